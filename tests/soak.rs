//! Bot games with saves, loads, rewinds and reloads at random ticks end as the straight run does, and leak nothing.
//! It has a process to itself, so that the memory is its own.
//!
//! `SOAK_GAMES` is how many are played, taking the games in turn, and `SOAK_TICKS` the most ticks of each.

use std::path::{Path, PathBuf};

use moonkeep_sim::{Library, Session, Snapshot, Sources, Start, Tick};

/// The campaign brings scripts and patches, and `banners` hexes.
const GAMES: [&str; 5] = ["tower", "dungeon", "rts", "marches", "banners"];
/// What the allocator may keep beyond its peak in the first third of the games.
const SLACK_MB: u64 = 40;

fn setting(name: &str, default: u32) -> u32 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Nothing, where the system does not say.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? / 1000)
}

fn play(library: &Library, game: &str, seed: u64, end: u32) {
    let sources = library.sources(game, &[]).unwrap();
    let open =
        || Session::start(library.clone(), sources.clone(), Start { seed, bots: true, ..Start::default() });
    let (mut straight, mut session, mut bits) = (open().unwrap(), open().unwrap(), seed);
    let mut below = |count: u32| {
        bits = bits.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (bits >> 33) as u32 % count
    };
    (0..end).for_each(|_| straight.tick().unwrap());
    let end = straight.now().0;
    while session.now().0 < end && !session.simulation().ended() {
        match below(6) {
            0 => {
                let saved = Snapshot::from_bytes(&session.snapshot().unwrap().to_bytes()).unwrap();
                session = Session::resume(library.clone(), sources.clone(), &saved).unwrap();
            }
            1 => session.seek(Tick(session.now().0.saturating_sub(below(1 + end / 10)))).unwrap(),
            2 => {
                let files = sources.all_files().into_iter().map(|(file, bytes)| (file, bytes.to_vec()));
                let comment =
                    (format!("{game}/comment.lua"), format!("local _ = {{}} -- {}", below(99)).into());
                session.reload(Sources::from_files(game, files.chain([comment])).unwrap().into()).unwrap();
            }
            _ => (0..below(2 + end / 7).min(end - session.now().0)).for_each(|_| session.tick().unwrap()),
        }
    }
    let (ours, theirs) = (session.snapshot().unwrap(), straight.snapshot().unwrap());
    assert_eq!(ours.checksum(), theirs.checksum(), "{game}, seed {seed}: {:?}", ours.differences(&theirs, 5));
}

#[test]
fn saves_loads_rewinds_and_reloads_change_nothing() {
    let folders = ["base_game", "mods"].map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let library = Library::of_folders(folders.into(), PathBuf::new());
    let (games, mut warm) = (setting("SOAK_GAMES", 15), None);
    for (seed, game) in (1..=games).zip(GAMES.into_iter().cycle()) {
        play(&library, game, seed.into(), setting("SOAK_TICKS", 1500));
        if seed == games / 3 {
            warm = peak_megabytes();
        }
    }
    if let Some((warm, last)) = warm.zip(peak_megabytes()) {
        println!("peak memory: {warm} MB after {} games, and {last} MB after {games}", games / 3);
        assert!(last <= warm + SLACK_MB);
    }
}
