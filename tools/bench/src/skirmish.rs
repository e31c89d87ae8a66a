//! The scripting benchmark: two crowds that fight for ever, here and in a program written for LuaJIT.

use std::process::Command;
use std::sync::Arc;

use moonkeep_sim::{Simulation, Start};

use crate::Outcome;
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
}

pub fn run(Options { folder, units, ticks }: &Options) -> Outcome {
    let mut simulation = Simulation::load_quietly(Arc::new(library().sources(folder, &[])?))?;
    simulation.start(&Start {
        setup: [("units".into(), (*units).into())].into_iter().collect(),
        ..Start::default()
    })?;
    let (ticked, ours) = timed(|| (0..*ticks).try_for_each(|_| simulation.tick()));
    ticked?;
    let (kills, each) =
        (simulation.evaluate("saved.kills")?, |time: f64| time * 1e6 / f64::from(*units) / f64::from(*ticks));
    println!(
        "Moonkeep: {:.0} ns for each unit and tick, {kills} kills, peak memory {}",
        each(ours),
        peak_memory()
    );

    let program =
        format!("local UNITS, TICKS = {units}, {ticks}\n{}", PEER.split_once('\n').unwrap_or_default().1);
    let Ok(output) = Command::new("luajit").args(["-e", &program]).output() else {
        println!("LuaJIT: skipped, since `luajit` is not installed");
        return Ok(());
    };
    let said = String::from_utf8(output.stdout)?;
    let (their_kills, theirs) = said.trim().split_once(' ').ok_or("luajit printed no result")?;
    let theirs = theirs.parse::<f64>()? * 1e3;
    println!(
        "LuaJIT: {:.0} ns, {their_kills} kills; Moonkeep is {:.2} times as fast",
        each(theirs),
        theirs / ours
    );
    if kills == their_kills { Ok(()) } else { Err("the kills do not agree".into()) }
}
