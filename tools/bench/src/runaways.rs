//! Random calls of the API in awkward worlds, each in a loop, to find those that take longest for the steps they cost.

use std::collections::BTreeMap;
use std::sync::Arc;

use moonkeep_sim::{Package, Simulation, Sources, Start, limits};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::Outcome;
use crate::ticks::timed;

const RULES: &str = include_str!("../mods/runaways.lua");
/// A loop is made longer until it takes this many milliseconds.
const LONG_ENOUGH: f64 = 8.0;

#[derive(clap::Args)]
pub struct Options {
    /// Each has its own grid, crowd and text, and tries every call
    #[arg(long, default_value_t = 20)]
    worlds: u64,
    /// Only the calls that hold this text
    #[arg(long, default_value = "")]
    only: String,
    #[arg(long, default_value_t = 12)]
    shown: usize,
}

/// The seconds that a loop of this call would take to reach a limit, or did.
fn seconds_to_limit(simulation: &mut Simulation, call: usize, seed: u32) -> Outcome<f64> {
    let before = simulation.snapshot()?;
    let mut turns = 1u64;
    loop {
        simulation.evaluate(&format!("saved.call, saved.seed, saved.turns = {call}, {seed}, 0"))?;
        let (_, warming) = timed(|| simulation.tick());
        let (idle_steps, (_, idle)) = (simulation.steps(), timed(|| simulation.tick()));
        simulation.evaluate(&format!("saved.turns = {turns}"))?;
        let (ticked, time) = timed(|| simulation.tick());
        let steps = simulation.steps().saturating_sub(idle_steps).max(1);
        if ticked.is_ok() && time < LONG_ENOUGH + 2.0 * idle.min(warming) || ticked.is_ok() && turns < 16 {
            turns *= 4;
            continue;
        }
        simulation.restore(&before)?;
        let whole = if ticked.is_ok() { (time - idle) * limits::STEPS as f64 / steps as f64 } else { time };
        return Ok(whole / 1e3);
    }
}

pub fn run(options: &Options) -> Outcome {
    let files = [("mod.json", r#"{ "name": "runaways", "version": "1.0.0" }"#), ("init.lua", RULES)];
    let package = Package::from_files(files.map(|(path, text)| (path.to_owned(), text.into())), None)?;
    let mut simulation = Simulation::load_quietly(Arc::new(Sources::new("runaways", [Arc::new(package)])?))?;
    let mut worst = BTreeMap::<String, (f64, String)>::new();
    for seed in 0..options.worlds {
        simulation.start(&Start { seed, ..Start::default() })?;
        let (world, mut dice) = (simulation.evaluate("saved.world")?, Pcg32::seed_from_u64(seed));
        for call in 1..=simulation.evaluate("#calls")?.parse()? {
            let name = simulation.evaluate(&format!("calls[{call}][1]"))?;
            if name.contains(&options.only) {
                let seconds = seconds_to_limit(&mut simulation, call, dice.next_u32() % 1000)?;
                let held = worst.entry(name).or_default();
                if seconds > held.0 {
                    *held = (seconds, format!("world {seed}: {world}"));
                }
            }
        }
    }
    let mut ranked = Vec::from_iter(worst);
    ranked.sort_by(|a, b| b.1.0.total_cmp(&a.1.0));
    for (name, (seconds, world)) in ranked.iter().take(options.shown) {
        println!("{seconds:6.2} s  {name}, in {world}");
    }
    Ok(())
}
