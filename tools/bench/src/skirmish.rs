//! The scripting benchmark: two crowds that fight for ever, here and in a program written for LuaJIT.

use std::process::Command;
use std::sync::Arc;

use moonkeep_sim::{Simulation, Start};

use crate::outcome::Outcome;
use crate::ticks::{library, peak_memory, timed};

const PEER: &str = include_str!("../peers/skirmish.lua");

#[derive(clap::Args)]
pub struct Options {
    /// The folder of the skirmish mod
    folder: String,
    #[arg(long, default_value_t = 10_000)]
    units: u32,
    #[arg(long, default_value_t = 100)]
    ticks: u32,
    #[arg(long, default_value_t = 5)]
    rounds: u32,
}

/// Milliseconds, and the kills.
type Battle = (f64, String);

fn ours(Options { folder, units, ticks, .. }: &Options) -> Outcome<Battle> {
    let mut simulation = Simulation::load_quietly(Arc::new(library().sources(folder, &[])?))?;
    simulation.start(&Start {
        setup: [("units".into(), (*units).into())].into_iter().collect(),
        ..Start::default()
    })?;
    let (ticked, time) = timed(|| (0..*ticks).try_for_each(|_| simulation.tick()));
    ticked?;
    Ok((time, simulation.evaluate("saved.kills")?))
}

fn theirs(Options { units, ticks, .. }: &Options) -> Outcome<Battle> {
    let program = format!(
        "local N, TICKS, seed = {units}, {ticks}, 1\n{}",
        PEER.split_once('\n').unwrap_or_default().1
    );
    let output = Command::new("luajit").args(["-e", &program]).output();
    let said = String::from_utf8(output.map_err(|error| format!("cannot run luajit: {error}"))?.stdout)?;
    let (kills, seconds) = said.trim().split_once(' ').ok_or("luajit printed no result")?;
    Ok((seconds.parse::<f64>()? * 1e3, kills.into()))
}

/// The two take turns, so that a busy machine slows both alike.
pub fn run(options: &Options) -> Outcome {
    let each = |time: f64| time * 1e6 / f64::from(options.units) / f64::from(options.ticks);
    for _ in 0..options.rounds {
        let (time, kills) = ours(options)?;
        println!(
            "Moonkeep: {:.0} ns for each unit and tick, {kills} kills, peak memory {}",
            each(time),
            peak_memory()
        );
        let (their_time, their_kills) = theirs(options)?;
        println!("  LuaJIT: {:.0} ns; Moonkeep is {:.2} times as fast", each(their_time), their_time / time);
        if kills != their_kills {
            return Err(format!("the kills do not agree: LuaJIT has {their_kills}").into());
        }
    }
    Ok(())
}
