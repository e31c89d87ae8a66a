//! Scripts that wait.

mod edits;
mod migrations;
mod mistakes;
mod patches;
mod random_edits;
mod syntax;
mod triggers;
mod waits;

use crate::*;

/// It is one line, so that a test's own lines keep their numbers but for the first.
const KIT: &str = "local saved = state { log = '', n = 0, held = false } \
    local function say(...) for i = 1, select('#', ...) do saved.log ..= tostring((select(i, ...))) .. ' ' end end \
    local function note(what) say(what .. '@' .. world.tick()) end \
    event 'ping' {} event 'pong' {} prototype 'frog' {} game {} ";

fn rules(lua: &str) -> String {
    format!("{KIT}{lua}")
}

/// Rules with one script, "tale", which starts with the match. Its body starts on line 1.
fn tale(body: &str) -> String {
    rules(&format!(
        "tale = script 'tale' {{ run = function(...) {body}\nend }}
         on('started', function() saved.held = tale:start('a', nil, 'c') end)"
    ))
}

/// Runs ticks, going through a save before each.
#[track_caller]
fn run(simulation: &mut Simulation, ticks: u32) {
    for _ in 0..ticks {
        let saved = simulation.snapshot().unwrap_or_else(|problem| panic!("{problem}")).to_bytes();
        let ran = simulation.restore(&Snapshot::from_bytes(&saved).unwrap()).and_then(|()| simulation.tick());
        ran.unwrap_or_else(|problem| panic!("{problem}"));
    }
}

fn log(simulation: &mut Simulation) -> String {
    ask(simulation, "saved.log").trim_matches(['"', ' ']).to_owned()
}

/// What these rules say in 40 ticks, which must not depend on saving.
#[track_caller]
fn told(lua: &str) -> String {
    let mut simulation = started(lua);
    run(&mut simulation, 40);
    let with_saves = (log(&mut simulation), simulation.snapshot().unwrap().checksum());
    simulation.start(&Start::default()).unwrap();
    (0..40).for_each(|_| simulation.tick().unwrap());
    assert_eq!(with_saves, (log(&mut simulation), simulation.snapshot().unwrap().checksum()));
    with_saves.0
}

/// The match under other rules, or why they refuse it.
fn carried(simulation: &Simulation, sources: Arc<Sources>) -> Result<Simulation, String> {
    let saved = Snapshot::from_bytes(&simulation.snapshot().unwrap().to_bytes()).unwrap();
    let mut fresh = Simulation::load_quietly(sources).map_err(|problems| problems.to_string())?;
    fresh.restore(&saved).map_err(|problem| problem.to_string())?;
    Ok(fresh)
}
