//! Small programs in everyday Lua, each as a mod and under LuaJIT's interpreter.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use moonkeep_sim::{Simulation, Start};

use crate::outcome::Outcome;
use crate::ticks::{library, timed};

#[derive(clap::Args)]
pub struct Options {
    /// A folder of mods. Each does its work once a tick, and its init.lua does so arg[1] times under `luajit`
    folder: PathBuf,
    #[arg(long, default_value_t = 20)]
    ticks: u32,
    #[arg(long, default_value_t = 3)]
    rounds: u32,
}

/// Milliseconds for one turn of the work.
fn ours(program: &Path, ticks: u32) -> Outcome<f64> {
    let mut simulation =
        Simulation::load_quietly(Arc::new(library().sources(&program.to_string_lossy(), &[])?))?;
    simulation.start(&Start::default())?;
    let (ticked, time) = timed(|| (0..ticks).try_for_each(|_| simulation.tick()));
    ticked?;
    Ok(time / f64::from(ticks))
}

fn theirs(program: &Path, turns: u32) -> Outcome<f64> {
    let timer = format!("arg = {{ {turns} }} dofile(os.getenv 'PROGRAM') print(os.clock())");
    let mut luajit = Command::new("luajit");
    let output = luajit.args(["-joff", "-e", &timer]).env("PROGRAM", program.join("init.lua")).output();
    let said = String::from_utf8(output.map_err(|error| format!("cannot run luajit: {error}"))?.stdout)?;
    Ok(said.lines().last().ok_or("luajit printed no time")?.parse::<f64>()? * 1e3 / f64::from(turns))
}

/// The two take turns, and the best round of each counts.
pub fn run(options: &Options) -> Outcome {
    let mut programs =
        std::fs::read_dir(&options.folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    programs.retain(|program| program.is_dir());
    programs.sort();
    let mut logarithms = 0.0;
    for program in &programs {
        let (mut best, mut their_best) = (f64::MAX, f64::MAX);
        for _ in 0..options.rounds {
            best = best.min(ours(program, options.ticks)?);
            their_best = their_best.min(theirs(program, 5 * options.ticks)?);
        }
        let name = program.file_name().unwrap_or_default().display();
        println!(
            "{name:16} {best:8.2} ms, luajit -joff {their_best:6.2} ms: {:.1} times as long",
            best / their_best
        );
        logarithms += (best / their_best).ln();
    }
    println!("geometric mean: {:.2}", (logarithms / programs.len() as f64).exp());
    Ok(())
}
