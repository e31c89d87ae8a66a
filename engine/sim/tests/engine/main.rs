//! The simulation through its public interface, on mods that are made in memory.

mod atomic;
mod bad_input;
mod costs;
mod debugging;
mod determinism;
mod futures;
mod fuzz;
mod headless;
mod hexes;
mod history;
mod iteration;
mod libraries;
mod library;
mod limits;
mod loading;
mod long_work;
mod map_things;
mod missing_mods;
mod modifiers;
mod mods;
mod patches;
mod prediction;
mod programs;
mod progress;
mod reload;
mod rewriting;
mod rules;
mod saves;
mod scripts;
mod settings;
mod time_limit;
mod timeline;
mod zips;

use std::sync::Arc;

use moonkeep_sim::{Library, Package, Session, Simulation, Snapshot, Sources, Start};

fn package(manifest: &str, files: &[(&str, &str)]) -> Arc<Package> {
    let files = files.iter().copied().chain([("mod.json", manifest)]);
    Arc::new(Package::from_files(files.map(|(path, text)| (path.to_owned(), text.into())), None).unwrap())
}

/// A mod called "pond" of one file.
fn pond(lua: &str) -> Arc<Sources> {
    pond_of(&[("init.lua", lua)])
}

fn pond_of(files: &[(&str, &str)]) -> Arc<Sources> {
    Arc::new(Sources::new("pond", [package(r#"{"name": "pond", "version": "1.0.0"}"#, files)]).unwrap())
}

fn started(lua: &str) -> Simulation {
    let mut simulation = Simulation::load_quietly(pond(lua)).unwrap_or_else(|problems| panic!("{problems}"));
    simulation.start(&Start::default()).unwrap_or_else(|problem| panic!("{problem}"));
    simulation
}

fn session(lua: &str) -> Session {
    let session = Session::start(Library::default(), Sources::clone(&pond(lua)), Start::default());
    session.unwrap_or_else(|problems| panic!("{problems}"))
}

/// What a line of Lua gives, as the console shows it.
fn ask(simulation: &mut Simulation, line: &str) -> String {
    simulation.evaluate(line).unwrap_or_else(|problem| panic!("{problem}"))
}

/// The same match under these rules, through JSON and a fresh VM.
fn through_json(simulation: &Simulation, sources: Arc<Sources>) -> Simulation {
    let saved = simulation.snapshot().unwrap_or_else(|problem| panic!("{problem}")).to_bytes();
    let mut loaded = Simulation::load_quietly(sources).unwrap_or_else(|problems| panic!("{problems}"));
    loaded.restore(&Snapshot::from_bytes(&saved).unwrap()).unwrap_or_else(|problem| panic!("{problem}"));
    loaded
}

/// What goes wrong in loading these rules, starting them, running a tick or taking a snapshot.
fn failure_of(sources: Arc<Sources>) -> String {
    let mut simulation = match Simulation::load_quietly(sources) {
        Ok(simulation) => simulation,
        Err(problems) => return problems.to_string(),
    };
    let ran = simulation.start(&Start::default()).and_then(|()| simulation.tick());
    ran.and_then(|()| simulation.snapshot()).err().expect("it should have failed").to_string()
}

#[track_caller]
fn assert_says(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "{word:?} is not in:\n{text}");
    }
}

/// The rules must fail at the line that is marked `--!`, with all these words.
#[track_caller]
fn assert_fails(lua: &str, words: &[&str]) {
    let failure = failure_of(pond(lua));
    if let Some(line) = lua.lines().position(|line| line.contains("--!")) {
        assert_says(&failure, &[&format!("init.lua:{}\n", line + 1)]);
    }
    assert_says(&failure, words);
}

/// Rules whose every tick runs `body`, which starts on a line of its own.
fn ticking(before: &str, body: &str) -> String {
    format!("{before}\nsystem 'each' {{ run = function()\n{body}\nend }}\ngame {{}}")
}
