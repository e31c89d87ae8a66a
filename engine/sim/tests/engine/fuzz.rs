//! Damaged files are refused or read, and never crash. `FUZZ_SCALE` multiplies the number of cases.

use moonkeep_sim::{Input, Replay};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value as Json, json};

use crate::*;

pub struct Dice(Pcg32);

impl Dice {
    /// One for each case.
    pub fn cases(count: u64) -> impl Iterator<Item = Dice> {
        let scale = std::env::var("FUZZ_SCALE").map_or(1, |scale| scale.parse().unwrap());
        (0..count * scale).map(|seed| Dice(Pcg32::seed_from_u64(seed)))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    fn spoil_bytes(&mut self, bytes: &[u8]) -> Vec<u8> {
        let (mut bytes, at) = (bytes.to_vec(), self.below(bytes.len()));
        let end = bytes.len().min(at + 1 + self.below(12));
        match self.below(5) {
            0 => bytes.truncate(at),
            1 => drop(bytes.drain(at..end)),
            2 => bytes[at..end].fill(0xff),
            3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
            _ => bytes[at] ^= 1 << self.below(8),
        }
        bytes
    }

    /// Mostly it stays JSON, with one value replaced by junk or by another of its own values.
    fn spoil_json(&mut self, document: &Json) -> Vec<u8> {
        fn pointers(json: &Json, here: String, found: &mut Vec<String>) {
            let step = |name: &str| format!("{here}/{}", name.replace('~', "~0").replace('/', "~1"));
            match json {
                Json::Object(members) => {
                    members.iter().for_each(|(name, it)| pointers(it, step(name), found))
                }
                Json::Array(items) => {
                    (0..).zip(items).for_each(|(at, it)| pointers(it, step(&at.to_string()), found))
                }
                _ => {}
            }
            found.push(here);
        }
        if self.below(4) == 0 {
            return self.spoil_bytes(document.to_string().as_bytes());
        }
        let junk = json!([null, true, 0, -1, 0.5, 255, 4096, 4e9, 1e300, "", "x", "../x", "é*9", [], [[]], {},
            { "$entity": 1 }, { "$entity": 99 }, { "$table": 7 }, { "$handle": "prototype x" }, { "$class": "x" }]);
        let (mut places, mut spoilt) = (Vec::new(), document.clone());
        pointers(document, String::new(), &mut places);
        let own = document.pointer(self.pick(&places).as_str()).unwrap();
        let with = if self.below(3) == 0 { own } else { self.pick(junk.as_array().unwrap()) };
        *spoilt.pointer_mut(self.pick(&places).as_str()).unwrap() = with.clone();
        spoilt.to_string().into_bytes()
    }
}

/// Some cases must get through and some not, or the damage tests nothing.
#[track_caller]
fn assert_mixed(results: impl Iterator<Item = Result<(), String>>) {
    let (read, refused): (Vec<_>, Vec<_>) = results.partition(Result::is_ok);
    assert!(
        !read.is_empty() && refused.len() > read.len() / 4,
        "{} read, {} refused",
        read.len(),
        refused.len()
    );
    for said in refused.into_iter().filter_map(Result::err) {
        assert!(!said.contains("[engine]") && !said.contains("host failed"), "the engine is blamed: {said}");
    }
}

const POND: &str = "local saved = state { caught = {} } layer 'mud' {} navigation 'swim' { blocked_by = 'mud' }
    trait 'fish' { config = { weight = 1 }, state = { hunger = 0 }, on = { nibble = function(self) self.fish.hunger = 0 end } }
    event 'nibble' {}
    prototype 'carp' { fish = {}, mover = { navigation = 'swim' }, sight = {} }
    command 'catch' { args = { fish = field.entity { with = 'fish' } },
      apply = function(_, c) table.insert(saved.caught, c.fish) c.fish:despawn() end }
    game { start = function()
      grid.resize(5, 2) grid.set('mud', 2, 0, 1)
      for y = 0, 1 do
        local carp = world.spawn('carp', { y = y, team = 1 })
        carp:move_to(4, y) carp:after(5, 'nibble') carp:modify('fish.weight', { add = 1, seconds = 0.2 })
      end
    end }";

fn played() -> Session {
    let mut session = session(POND);
    session.tick().unwrap();
    let catch = session.simulation().command(1, "catch", &json!({ "fish": { "$entity": 1 } })).unwrap();
    assert!(session.input(Input::Commands(catch)).unwrap().is_empty());
    session.reload(pond(&POND.replace("weight = 1", "weight = 2"))).unwrap();
    session.console("saved.caught[2] = saved.caught").unwrap();
    session.tick().unwrap();
    session
}

#[test]
fn saves() {
    let whole = played().snapshot().unwrap().to_json();
    let mut simulation = started(POND);
    assert_mixed(Dice::cases(1500).map(|mut dice| {
        let opened =
            Snapshot::from_bytes(&dice.spoil_json(&whole)).and_then(|saved| simulation.restore(&saved));
        // Damage that still makes a state may be found only when the rules trip over it.
        let _ = opened.is_ok() && (0..6).all(|_| simulation.tick().is_ok()) && simulation.snapshot().is_ok();
        opened.map_err(|problem| problem.to_string())
    }));
}

#[test]
fn replays() {
    let whole: Json = serde_json::from_slice(&played().replay().unwrap().to_bytes()).unwrap();
    assert_mixed(Dice::cases(400).map(|mut dice| {
        let replay = Replay::from_bytes(&dice.spoil_json(&whole)).map_err(|problem| problem.to_string())?;
        replay.check().map(drop).map_err(|problems| problems.to_string())
    }));
}

#[test]
fn maps() {
    let whole = json!({ "format": 1, "width": 4, "height": 2, "doc": "A pond.",
        "layers": [{ "name": "bed", "legend": { "c": "carp" }, "rows": [" cc", "c"] }],
        "things": [{ "prototype": "carp", "x": 3, "y": 1, "team": 2, "traits": { "fish": { "hunger": 2, "weight": 3 } } }] });
    let lua = format!("{POND} map 'pond' {{ file = 'pond.json' }}");
    assert_mixed(Dice::cases(300).map(|mut dice| {
        let map = String::from_utf8_lossy(&dice.spoil_json(&whole)).into_owned();
        let loaded = Simulation::load_quietly(pond_of(&[("init.lua", &lua), ("pond.json", &map)]));
        loaded
            .map(drop)
            .map_err(|problems| problems.to_string())
            .inspect_err(|said| assert_says(said, &["pond.json"]))
    }));
}

#[test]
fn manifests() {
    let whole = json!({ "name": "pond", "version": "1.0.0", "description": "Fish.", "engine": "*",
        "depends": {}, "optional": { "reeds": ">=1.2" }, "conflicts": ["drain"] });
    assert_mixed(Dice::cases(3000).map(|mut dice| {
        let read = Package::from_files([("mod.json".to_owned(), dice.spoil_json(&whole))], None);
        let ordered = read.and_then(|package| Sources::new(package.clone().name(), [Arc::new(package)]));
        ordered
            .map(drop)
            .map_err(|problem| problem.to_string())
            .inspect_err(|said| assert_says(said, &["mod.json"]))
    }));
}

#[test]
fn zips() {
    let (whole, folder) = (pond(POND).mods()[0].to_zip().unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("pond.zip");
    assert_mixed(Dice::cases(2000).map(|mut dice| {
        std::fs::write(&path, dice.spoil_bytes(&whole)).unwrap();
        let read = Package::read_zip(&path);
        read.map(drop)
            .map_err(|problem| problem.to_string())
            .inspect_err(|said| assert_says(said, &["pond.zip"]))
    }));
}

#[test]
fn lua_files() {
    assert_mixed(Dice::cases(400).map(|mut dice| {
        let lua = String::from_utf8_lossy(&dice.spoil_bytes(POND.as_bytes())).into_owned();
        let loaded = Simulation::load_quietly(pond(&lua));
        loaded
            .map(drop)
            .map_err(|problems| problems.to_string())
            .inspect_err(|said| assert_says(said, &["init.lua:"]))
    }));
}
