//! Random calls of the API in awkward worlds, each in a loop, to find those that take longest for the steps they cost.

use std::collections::BTreeMap;
use std::sync::Arc;

use moonkeep_sim::{Package, Simulation, Sources, Start, limits};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::outcome::Outcome;
use crate::ticks::timed;

const RULES: &str = include_str!("../mods/runaways.lua");
/// A trial's loop is made longer until it takes this many milliseconds.
const LONG_ENOUGH: f64 = 10.0;

#[derive(clap::Args)]
pub struct Options {
    /// Each has its own grid, crowd and text, and tries every call
    #[arg(long, default_value_t = 20)]
    worlds: u64,
    /// Only the calls whose names hold one of these
    #[arg(long, value_delimiter = ',', default_value = "")]
    only: Vec<String>,
}

/// One call with its arguments, in one world.
#[derive(Clone, Copy, Default)]
struct Case {
    world: u64,
    call: usize,
    arguments: u32,
}

/// Runs a tick with so many turns of the loop. Returns its milliseconds, and its steps unless a limit stopped it.
fn run_loop(simulation: &mut Simulation, case: Case, turns: u64) -> Outcome<(f64, Option<u64>)> {
    simulation.evaluate(&format!(
        "saved.call, saved.seed, saved.turns = {}, {}, {turns}",
        case.call, case.arguments
    ))?;
    let (ticked, time) = timed(|| simulation.tick());
    Ok((time, ticked.ok().map(|()| simulation.steps())))
}

/// The milliseconds that a runaway would last, going by a short loop.
fn estimate(simulation: &mut Simulation, case: Case) -> Outcome<f64> {
    run_loop(simulation, case, 1)?;
    let ((idle, idle_steps), mut turns) = (run_loop(simulation, case, 0)?, 2);
    loop {
        let (time, Some(steps)) = run_loop(simulation, case, turns)? else { return Ok(f64::MIN_POSITIVE) };
        if time > LONG_ENOUGH + 2.0 * idle {
            let steps = steps.saturating_sub(idle_steps.unwrap_or(0)).max(1);
            return Ok((time - idle) * limits::STEPS as f64 / steps as f64);
        }
        turns *= 3;
    }
}

/// Finds the worst world for each call by short trials, and there lets it run until it is stopped.
pub fn run(options: &Options) -> Outcome {
    let files = [("mod.json", r#"{ "name": "runaways", "version": "1.0.0" }"#), ("init.lua", RULES)];
    let package = Package::from_files(files.map(|(path, text)| (path.to_owned(), text.into())), None)?;
    let sources = Arc::new(Sources::new("runaways", [Arc::new(package)])?);
    let started = |seed| -> Outcome<_> {
        let mut simulation = Simulation::load_quietly(sources.clone())?;
        simulation.start(&Start { seed, ..Start::default() })?;
        Ok(simulation)
    };
    let mut worst = BTreeMap::<String, (f64, Case)>::new();
    for world in 0..options.worlds {
        let (mut simulation, mut dice) = (started(world)?, Pcg32::seed_from_u64(world));
        let before = simulation.snapshot()?;
        for call in 1..=simulation.evaluate("#calls")?.parse()? {
            let name = simulation.evaluate(&format!("calls[{call}][1]"))?;
            let case = Case { world, call, arguments: dice.next_u32() % 1000 };
            if options.only.iter().any(|part| name.contains(part)) {
                let (time, held) = (estimate(&mut simulation, case)?, worst.entry(name).or_default());
                if time > held.0 {
                    *held = (time, case);
                }
                simulation.restore(&before)?;
            }
        }
    }
    let mut longest = 0.0;
    for (name, (_, case)) in &worst {
        let mut simulation = started(case.world)?;
        let world = simulation.evaluate("saved.world")?;
        let seconds = run_loop(&mut simulation, *case, 1 << 50)?.0 / 1e3;
        println!("{seconds:6.2} s  {name}, in world {}: {world}", case.world);
        longest = seconds.max(longest);
    }
    println!("the longest of {} runaways took {longest:.2} s", worst.len());
    Ok(())
}
