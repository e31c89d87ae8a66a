//! What scripts cost while they wait, by the kind of their wait.

use std::sync::Arc;

use moonkeep_sim::{Simulation, Sources, Start};

use crate::outcome::Outcome;
use crate::ticks::timed;

const TICKS: u32 = 50;

/// Each is a loop's body. An event that nobody waits for is emitted in each tick.
const WAITS: [(&str, &str); 5] = [
    ("No scripts", "return"),
    ("`wait`, asleep", "wait(1000 + e.id)"),
    ("`wait_for`, asleep", "wait_for('ping', e)"),
    ("`wait(1)`", "wait(1)"),
    ("`wait_until`", "wait_until(function() return not e:alive() end)"),
];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 10_000)]
    scripts: u32,
}

pub fn run(Options { scripts }: &Options) -> Outcome {
    println!("| {scripts} in | A tick | Its steps | A snapshot | A restore |\n|---|---|---|---|---|");
    for (name, body) in WAITS {
        let lua = format!(
            "event 'ping' {{}} prototype 'frog' {{}}
             local life = script 'life' {{ run = function(e) while true do {body} end end }}
             system 'pinger' {{ run = function() emit 'ping' end }}
             game {{ start = function() for _ = 1, {scripts} do life:start_for(world.spawn 'frog') end end }}"
        );
        let files = [("pond/mod.json", r#"{"name": "pond", "version": "1.0.0"}"#), ("pond/init.lua", &lua)];
        let sources = Sources::from_files("pond", files.map(|(path, text)| (path.to_owned(), text.into())))?;
        let mut simulation = Simulation::load(Arc::new(sources))?;
        simulation.start(&Start::default())?;
        let (ticked, ticking) = timed(|| (0..TICKS).try_for_each(|_| simulation.tick()));
        let (snapshot, capturing) = timed(|| ticked.and_then(|()| simulation.snapshot()));
        let (snapshot, steps) = (snapshot?, simulation.steps());
        let (restored, restoring) = timed(|| simulation.restore(&snapshot));
        restored?;
        let tick = ticking / f64::from(TICKS);
        println!("| {name} | {tick:.3} ms | {steps} | {capturing:.0} ms | {restoring:.0} ms |");
    }
    Ok(())
}
