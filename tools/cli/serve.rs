//! `moonkeep serve`

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use moonkeep_net::lobby::Plan;
use moonkeep_net::{Config, Opening, Origin, Policy, Server, limits};
use moonkeep_sim::{Library, Problem, Tick};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::{Failure, note, say};

pub const ADDRESS: &str = "127.0.0.1:7777";

#[derive(clap::Args)]
pub struct Options {
    /// Port 0 takes any that is free, and 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = ADDRESS)]
    listen: String,
    /// Let in only those who give this [default: $MOONKEEP_PASSWORD]
    #[arg(long)]
    password: Option<String>,
    /// Serve this folder over HTTP [default: the web build, if there is one]
    #[arg(long = "static", value_name = "FOLDER")]
    files: Option<PathBuf>,
    /// Where rooms are kept, for the next start to resume [default: server/PORT in the user's folder]
    #[arg(long, value_name = "FOLDER")]
    saves: Option<PathBuf>,
    /// Write each match's replay here
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = 64)]
    rooms: usize,
    /// MiB that all rooms together may use [default: half of what the system allows]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(64..))]
    memory: Option<u32>,
    /// Stop a tick that has had this much of the processor; 0 for no limit [default: 4]
    #[arg(long, value_name = "N", value_parser = crate::match_options::tick_time)]
    tick_seconds: Option<Duration>,
    /// Let in no web pages but the server's own and this origin's; repeatable
    #[arg(long = "origin", value_name = "URL", value_delimiter = ',')]
    origins: Vec<Origin>,
    /// Ticks between checksums [default: half a second's]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    check_every: Option<u32>,

    /// Open one room for this game, which starts when it is full
    #[arg(long, help_heading = "One room")]
    game: Option<String>,
    /// How many it waits for
    #[arg(long, value_name = "N", default_value_t = 2, requires = "game", help_heading = "One room",
        value_parser = clap::value_parser!(u32).range(1..=i64::from(limits::SEATS)))]
    players: u32,
    /// End the match at this tick
    #[arg(long, value_name = "N", requires = "game", help_heading = "One room")]
    ticks: Option<u32>,
    /// Load this mod too; repeatable
    #[arg(long = "mod", value_name = "MOD", requires = "game", help_heading = "One room")]
    mods: Vec<String>,
    /// Set a field of the game's setup; repeatable
    #[arg(long = "set", value_name = "KEY=VALUE", requires = "game", help_heading = "One room",
        value_parser = crate::match_options::setting)]
    settings: Vec<(String, String)>,
    /// Seed of the random numbers [default: a fresh one]
    #[arg(long, value_name = "N", requires = "game", help_heading = "One room",
        value_parser = clap::value_parser!(u64).range(..=moonkeep_sim::limits::SEED))]
    seed: Option<u64>,
    /// Run this many times as fast as real time
    #[arg(long, value_name = "N", default_value_t = 1, requires = "game", help_heading = "One room",
        value_parser = clap::value_parser!(u16).range(1..=1000))]
    speed: u16,
}

/// A password on the command line shows in the list of processes, so the environment may hold it instead.
pub fn password(given: Option<String>) -> String {
    given.or_else(|| std::env::var("MOONKEEP_PASSWORD").ok()).unwrap_or_default()
}

/// A server that logs to standard error, and keeps its saves apart from those of servers on other ports.
pub fn config(listen: &str, library: Library) -> Config {
    let port = listen.rsplit(':').next().and_then(|port| port.parse::<u16>().ok()).unwrap_or_default();
    let saves = Some(library.home().join("server").join(port.to_string()));
    let files = crate::site::find(&library).ok();
    Config { saves, files, log: Box::new(|line| note(line)), ..Config::new(listen, library) }
}

pub fn serve(library: Library, options: Options) -> Result<(), Failure> {
    if let Some(folder) = options.files.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(Failure::Usage(
            Problem::new("--static needs a folder, and this is not one").in_file(folder),
        ));
    }
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, stop.clone()).map_err(|error| Problem::new(error.to_string()))?;
    }
    let opening = options.game.map(|game| {
        let (mods, setup) = (options.mods, options.settings.into_iter().collect());
        let plan = Plan { mods, setup, seed: options.seed, ..Plan::new(&game, options.players) };
        Opening { plan, last_tick: options.ticks.map(Tick), speed: options.speed.into() }
    });
    let usual = config(&options.listen, library);
    let files = options.files.or(usual.files);
    let has_site = files.is_some();
    let mut policy = Policy::default();
    policy.tick_time = options.tick_seconds;
    policy.memory = options.memory.map(|mebibytes| (mebibytes as usize).saturating_mul(1 << 20));
    policy.origins = options.origins;
    let config = Config {
        password: password(options.password),
        files,
        saves: options.saves.or(usual.saves),
        replays: options.replays,
        most_rooms: options.rooms,
        check_every: options.check_every,
        openings: opening.into_iter().collect(),
        ..usual
    };
    let server = Server::start_with(config, policy)?;
    say(format_args!("listening on ws://{}", server.address()));
    if has_site {
        note(format_args!("browsers play at http://{}", server.address()));
    }
    while !stop.load(Ordering::Relaxed) {
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(server.stop()?)
}
