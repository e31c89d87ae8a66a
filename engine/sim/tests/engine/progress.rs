//! Progress between matches: what is stored, by whom, and how often.

use std::path::Path;

use moonkeep_sim::{Input, ProgressFolder, Tick};
use serde_json::json;

use crate::*;

const POND: &str = r#"
kept = progress { wins = 0, best = 0, caught = field.list { of = field.prototype {} } }
prototype "carp" {}
award "win" { args = { score = 0, fish = field.prototype { "carp" } }, apply = function(progress, args)
  progress.wins, progress.best = progress.wins + 1, math.max(progress.best, args.score)
  table.insert(progress.caught, args.fish)
end }
command "win" { args = { score = 0 }, apply = function(_, args) earn("win", args) end }
system "clock" { run = function() if world.tick() == 5 then earn("win", { score = 5 }) end end }
game {}
"#;
const SCORES: &str = "kept.wins, kept.best";

fn version(name: &str, version: &str, lua: &str) -> Arc<Package> {
    package(&format!(r#"{{"name": "{name}", "version": "{version}"}}"#), &[("init.lua", lua)])
}

fn window_of(folder: &Path, mods: &[Arc<Package>]) -> Session {
    let simulation = Simulation::load_quietly(Arc::new(Sources::new(mods[0].name(), mods.to_vec()).unwrap()));
    let simulation = simulation.unwrap_or_else(|problems| panic!("{problems}"));
    Session::begin_with_progress(
        Library::default(),
        simulation,
        Start::default(),
        ProgressFolder::new(folder),
    )
    .unwrap_or_else(|problems| panic!("{problems}"))
}

fn window(folder: &Path) -> Session {
    window_of(folder, &[version("pond", "1.0.0", POND)])
}

fn win(session: &mut Session, score: u32) {
    let command = session.simulation().command(1, "win", &json!({ "score": score })).unwrap();
    assert_eq!(session.input(Input::Commands(command)).unwrap(), [""; 0]);
}

fn run(session: &mut Session, ticks: u32) {
    (0..ticks).for_each(|_| session.tick().unwrap());
}

/// As the next match sees it.
fn stored(folder: &Path) -> String {
    window(folder).console(SCORES).unwrap()
}

#[test]
fn a_match_starts_from_a_copy_and_two_windows_both_count() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (window(folder.path()), window(folder.path()));
    let unplayed = session(POND).snapshot().unwrap().checksum();
    assert_eq!(first.snapshot().unwrap().checksum(), unplayed);
    win(&mut first, 20);
    win(&mut second, 15);
    assert_eq!([&mut first, &mut second].map(|it| it.console(SCORES).unwrap()), ["1, 20", "1, 15"]);
    assert_eq!(stored(folder.path()), "2, 20");
    second.restart(Start::default()).unwrap();
    run(&mut second, 5);
    assert_eq!((second.console(SCORES).unwrap(), stored(folder.path())), ("3, 20".into(), "3, 20".into()));
}

#[test]
fn sessions_that_earn_at_the_same_moment_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let mut session = window(folder.path());
                (1..=10).for_each(|score| win(&mut session, score));
            });
        }
    });
    assert_eq!(stored(folder.path()), "30, 10");
}

#[test]
fn going_back_or_watching_a_replay_earns_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, save) = (window(folder.path()), folder.path().join("early.save"));
    session.verify().unwrap();
    run(&mut session, 2);
    session.save(&save).unwrap();
    win(&mut session, 9);
    run(&mut session, 6);
    assert_eq!(stored(folder.path()), "2, 9");
    let replay = session.replay().unwrap();

    session.seek(Tick(0)).unwrap();
    run(&mut session, 10);
    session.seek(Tick(1)).unwrap();
    win(&mut session, 50);
    run(&mut session, 10);
    session.load(&save).unwrap();
    win(&mut session, 50);
    run(&mut session, 10);
    assert_eq!((session.console(SCORES).unwrap(), stored(folder.path())), ("2, 50".into(), "2, 9".into()));
    win(&mut session, 11);
    assert_eq!(stored(folder.path()), "3, 11", "a third is new");

    std::fs::remove_file(folder.path().join("pond.json")).unwrap();
    assert_eq!(ask(&mut replay.check().unwrap(), SCORES), "2, 9");
    run(&mut Session::of_replay(Library::default(), replay).unwrap(), 10);
    session.seek(Tick(2)).unwrap();
    run(&mut session, 12);
    assert_eq!(stored(folder.path()), "0, 0");
}

#[test]
fn a_replay_holds_the_copy_that_its_match_started_from() {
    let folder = tempfile::tempdir().unwrap();
    win(&mut window(folder.path()), 7);
    let mut session = window(folder.path());
    run(&mut session, 6);
    let replay = moonkeep_sim::Replay::from_bytes(&session.replay().unwrap().to_bytes()).unwrap();
    assert_eq!(ask(&mut replay.check().unwrap(), SCORES), "2, 7");
}

#[test]
fn a_tick_that_fails_earns_nothing_until_it_is_mended() {
    let folder = tempfile::tempdir().unwrap();
    let broken = POND.replace("score = 5 })", "score = 5 }) error 'oops'");
    let mut session = window_of(folder.path(), &[version("pond", "1.0.0", &broken)]);
    run(&mut session, 4);
    assert!(session.tick().is_err());
    assert_eq!(stored(folder.path()), "0, 0");
    session.reload(pond(POND)).unwrap();
    run(&mut session, 1);
    assert_eq!(stored(folder.path()), "1, 5");
}

#[test]
fn stored_progress_and_a_save_migrate_alike_and_only_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut old = window(folder.path());
    win(&mut old, 7);
    let lua = POND
        .replace("best", "top")
        .replace("carp", "koi")
        .replace("wins = 0,", "wins = 0, rank = 'new',")
        + "migration '2.0.0' { was = 'pond', rename = { carp = 'koi' }, progress = function(progress, old)
            progress.top, progress.wins = old 'best', 10 * progress.wins end }";
    const ALL: &str = "kept.wins, kept.top, kept.rank, kept.caught[1].short";
    for name in ["lake", "pond"] {
        let newer = [version(name, "2.0.0", &lua)];
        let sources = Sources::new(name, newer.clone()).unwrap();
        let mut resumed = Session::resume(Library::default(), sources, &old.snapshot().unwrap()).unwrap();
        assert_eq!(resumed.console(ALL).unwrap(), r#"10, 7, "new", "koi""#);
        let mut session = window_of(folder.path(), &newer);
        assert_eq!(session.console(ALL).unwrap(), r#"10, 7, "new", "koi""#);
        win(&mut session, 8);
        assert_eq!(window_of(folder.path(), &newer).console(ALL).unwrap(), r#"11, 8, "new", "koi""#);
    }
    win(&mut window(folder.path()), 1);
    let mut session = window_of(folder.path(), &[version("pond", "2.0.0", &lua)]);
    assert_eq!(session.console("kept.wins, kept.top, #kept.caught").unwrap(), "12, 8, 3");
}

#[test]
fn what_names_a_missing_mod_lies_dormant_until_that_is_back() {
    let folder = tempfile::tempdir().unwrap();
    let both = [version("pond", "1.0.0", POND), version("weeds", "1.0.0", "prototype 'eel' {}")];
    let mut session = window_of(folder.path(), &both);
    session.console("earn('win', { fish = 'weeds:eel' }) earn 'win'").unwrap();
    session.reload(pond(POND)).unwrap();
    session.verify().unwrap();
    assert_eq!(session.console("kept.caught").unwrap(), "{ pond:carp }");
    win(&mut session, 1);
    run(&mut session, 3);
    assert_eq!(window(folder.path()).console("kept.caught").unwrap(), "{ pond:carp, pond:carp }");
    let caught = window_of(folder.path(), &both).console("kept.caught").unwrap();
    assert_eq!(caught, "{ pond:carp, pond:carp, weeds:eel }");
}

#[test]
fn a_damaged_file_is_reported_and_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pond.json");
    win(&mut window(folder.path()), 7);
    let whole = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, format!("\u{feff}{}", whole.replace('\n', "\r\n"))).unwrap();
    assert_eq!(stored(folder.path()), "1, 7");

    let damaged = [
        String::new(),
        whole[..40].to_owned(),
        whole.replace("\"format\": 1", "\"format\": 2"),
        whole.replace("1.0.0", "one"),
        whole.replace("\"dormant\":[]", "\"dormant\":7"),
        whole.replace("\"best\":7", "\"best\":{\"$entity\":1}"),
    ];
    for text in &damaged {
        std::fs::write(&path, text).unwrap();
        let mut session = window(folder.path());
        assert_says(&session.take_warnings()[0].to_string(), &["starts with no progress", "pond.json"]);
        win(&mut session, 2);
        assert_eq!(stored(folder.path()), "1, 2");
    }
    let files =
        std::fs::read_dir(folder.path()).unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()));
    let files: Vec<_> = files.flatten().collect();
    assert!(damaged.iter().all(|text| files.contains(text)));
}

#[test]
fn a_folder_that_cannot_be_written_is_a_warning_and_the_match_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut session = window(file.path());
    run(&mut session, 6);
    assert_says(&session.take_warnings()[0].message, &["is not stored", "cannot write"]);
    assert_eq!(session.console(SCORES).unwrap(), "1, 5");
}
