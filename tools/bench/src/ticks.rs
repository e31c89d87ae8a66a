//! A game's ticks, and its snapshot at the end.

use std::sync::Arc;
use std::time::Instant;

use moonkeep_sim::{Library, Simulation, Sources, Start};

use crate::outcome::Outcome;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// A name or a folder
    game: String,
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<String>,
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1000)]
    pub ticks: u32,
    /// The game's bots take every seat
    #[arg(long)]
    bot: bool,
}

pub fn library() -> Library {
    Library::of_folders(vec!["mods".into(), "base_game".into()], "target".into())
}

impl Options {
    pub fn sources(&self) -> Outcome<Sources> {
        Ok(library().sources(&self.game, &self.mods)?)
    }

    pub fn start(&self) -> Start {
        let pairs = self.settings.iter().filter_map(|setting| setting.split_once('='));
        Start {
            seed: self.seed,
            setup: pairs.map(|(key, value)| (key.into(), value.into())).collect(),
            bots: self.bot,
        }
    }
}

/// The result of some work, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64() * 1e3)
}

/// "mean, median, worst" of some milliseconds.
pub fn spread(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let (mean, at) =
        (times.iter().sum::<f64>() / times.len() as f64, |place| times.get(place).copied().unwrap_or(0.0));
    format!(
        "mean {mean:.3} ms, median {:.3} ms, worst {:.3} ms",
        at(times.len() / 2),
        at(times.len().saturating_sub(1))
    )
}

/// The most memory that the process has held, where the system says.
pub fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.map_or("unknown".into(), |kilobytes| format!("{} MB", kilobytes / 1000))
}

pub fn run(options: &Options) -> Outcome {
    let mut simulation = Simulation::load_quietly(Arc::new(options.sources()?))?;
    simulation.start(&options.start())?;
    simulation.take_profile(true)?;
    let mut times = Vec::new();
    while times.len() < options.ticks as usize && !simulation.ended() {
        let (ticked, time) = timed(|| simulation.tick());
        times.push(ticked.map(|()| time)?);
    }
    let count = times.len();
    let mut slowest = Vec::from_iter((1..).zip(times.iter().copied()));
    slowest.sort_by(|a, b| b.1.total_cmp(&a.1));
    let slowest = Vec::from_iter(slowest.iter().take(8).map(|(tick, time)| format!("{tick} ({time:.0} ms)")));
    println!("{count} ticks: {}; peak memory {}", spread(times), peak_memory());
    println!("  the slowest: {}", slowest.join(", "));
    let mut profile = simulation.take_profile(false)?;
    profile.sort_by(|a, b| b.2.total_cmp(&a.2));
    for (name, kind, seconds) in profile.iter().take(6) {
        println!("  {:8.3} ms a tick in {kind} {name}", seconds * 1e3 / count as f64);
    }

    let (mut taking, mut restoring) = (Vec::new(), Vec::new());
    for _ in 0..9 {
        let (snapshot, time) = timed(|| simulation.snapshot());
        let snapshot = snapshot?;
        taking.push(time);
        let (restored, time) = timed(|| simulation.restore(&snapshot));
        restoring.push(restored.map(|()| time)?);
    }
    println!("snapshot: {}\nrestore: {}", spread(taking), spread(restoring));
    Ok(())
}
