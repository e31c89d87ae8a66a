//! Libraries under `lib/`: small ones with the habits of real ones, and real ones if `LUA_LIBRARIES_DIR` has them.

mod edits;
mod habits;
mod looking;

use std::path::{Path, PathBuf};

use moonkeep_sim::Tick;

use crate::*;

pub(crate) const LIBRARIES: [(&str, &str); 3] = [
    ("lib/alarms.lua", include_str!("lib/alarms.lua")),
    ("lib/kinds.lua", include_str!("lib/kinds.lua")),
    ("lib/maze.lua", include_str!("lib/maze.lua")),
];
/// It shares the first line of the rules.
const HEAD: &str = "local Alarms, Kind, Maze = require 'alarms', require 'kinds', require 'maze' \
    local saved = state { said = '', kept = false } local function say(text) saved.said ..= tostring(text) .. ' ' end ";

/// A mod with those libraries and these files.
fn with_files(rules: &str, files: &[(&str, &str)]) -> Arc<Sources> {
    let rules = format!("{HEAD}{rules}");
    pond_of(&[&LIBRARIES[..], files, &[("init.lua", &rules)]].concat())
}

fn rules(rules: &str) -> Arc<Sources> {
    with_files(rules, &[])
}

fn begin(sources: Arc<Sources>) -> Simulation {
    let mut simulation = Simulation::load_quietly(sources).unwrap_or_else(|problems| panic!("{problems}"));
    simulation.start(&Start::default()).unwrap_or_else(|problem| panic!("{problem}"));
    simulation
}

fn run(simulation: &mut Simulation, ticks: u32) {
    (0..ticks).try_for_each(|_| simulation.tick()).unwrap_or_else(|problem| panic!("{problem}"));
}

fn said(simulation: &mut Simulation) -> String {
    ask(simulation, "saved.said").trim_matches(['"', ' ']).to_owned()
}

/// Plays on in one VM, and beside it in a fresh one for each tick. Both must take the same steps to the same state.
#[track_caller]
fn played(sources: Arc<Sources>, ticks: u32) -> Simulation {
    let mut warm = begin(sources.clone());
    for tick in 1..=ticks {
        let mut cold = through_json(&warm, sources.clone());
        run(&mut warm, 1);
        run(&mut cold, 1);
        let [ours, theirs] =
            [&warm, &cold].map(|each| each.snapshot().unwrap_or_else(|problem| panic!("{problem}")));
        assert_eq!(ours.checksum(), theirs.checksum(), "tick {tick}: {:?}", ours.differences(&theirs, 4));
        assert_eq!(warm.steps(), cold.steps(), "the steps of tick {tick}");
    }
    through_json(&warm, sources)
}

fn lua_files(folder: &Path, path: &str, found: &mut Vec<(String, String)>) {
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let path = format!("{path}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            lua_files(&entry.path(), &path, found);
        } else if path.ends_with(".lua") {
            found.push((path, std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
}

#[test]
fn real_libraries_work_unchanged() {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/lua-libraries");
    let folder = PathBuf::from(std::env::var_os("LUA_LIBRARIES_DIR").unwrap_or(beside.into()));
    if !folder.exists() {
        return eprintln!("skipped: LUA_LIBRARIES_DIR does not name a folder");
    }
    let mut files = Vec::new();
    for (name, path) in
        [("bump", "lib"), ("classic", "lib"), ("hump", "lib/hump"), ("jumper", "lib"), ("middleclass", "lib")]
    {
        lua_files(&folder.join(name), path, &mut files);
    }
    let with = |rules: &str| {
        let files = files.iter().map(|(path, text)| (&path[..], &text[..]));
        pond_of(&Vec::from_iter(files.chain([("init.lua", rules)])))
    };
    let rules = include_str!("outside.lua");
    let wanted = "\"box1 ring1 box2 box3 four ring2 tweened ring3 -32 wall; 9 true; peeled Lemon true 1; \
        9 (20,0); 4 8 3 8\"";
    assert_eq!(ask(&mut played(with(rules), 6), "report()"), wanted);

    let mut session =
        Session::start(Library::default(), Sources::clone(&with(rules)), Start::default()).unwrap();
    (0..6).for_each(|_| session.tick().unwrap());
    session.seek(Tick(3)).unwrap();
    let above = "local Dot = require('classic'):extend() require('hump.timer').every(99, function() end)";
    session.reload(with(&format!("{above}\n{rules}"))).unwrap_or_else(|problems| panic!("{problems}"));
    (3..6).for_each(|_| session.tick().unwrap());
    assert_eq!(session.console("report()").unwrap(), wanted);
}
