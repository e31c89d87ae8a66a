//! An add-on's settings and changes, and a save that gains or loses it.

use serde_json::json;

use crate::*;

const POND: &str = r#"
local saved = state { ticks = 0 }
trait "fish" { config = { speed = 1 } }
prototype "carp" { fish = {} }
event "fed" {}
system "count" { run = function() saved.ticks = saved.ticks + 1 end }
game { start = function() world.spawn "carp" end }
"#;

const WEEDS: &str = r#"
local chosen = settings { growth = field.integer { 2, min = 1, max = 9 } }
local saved = state { weeds = 0 }
trait "weeds_tangled" { state = { turns = 0 } }
patch "pond:carp" { fish = { speed = scale(3) }, weeds_tangled = {} }
on("pond:fed", function() end)
system "grow" { run = function()
  saved.weeds = saved.weeds + chosen.growth
  world.all("fish")[1].weeds_tangled.turns = saved.weeds
end }
"#;

fn with_weeds(lua: &str) -> Arc<Sources> {
    let weeds =
        package(r#"{"name": "weeds", "version": "1.0.0", "depends": ["pond"]}"#, &[("init.lua", lua)]);
    Arc::new(Sources::new("pond", pond(POND).mods().iter().cloned().chain([weeds])).unwrap())
}

fn weedy(setup: serde_json::Value) -> Simulation {
    let mut simulation = Simulation::load_quietly(with_weeds(WEEDS)).unwrap();
    simulation.start(&Start { setup: setup.as_object().unwrap().clone(), ..Start::default() }).unwrap();
    simulation
}

const TURNS: &str = "world.all('fish')[1].weeds_tangled.turns";

#[test]
fn a_setting_is_part_of_the_setup_and_so_is_saved_and_hashed() {
    let (usual, chosen) = (weedy(json!({})), weedy(json!({ "weeds.growth": "5" })));
    assert_ne!(usual.snapshot().unwrap().checksum(), chosen.snapshot().unwrap().checksum());
    let mut loaded = through_json(&chosen, with_weeds(WEEDS));
    loaded.tick().unwrap();
    assert_eq!(ask(&mut loaded, TURNS), "5");

    let too_much =
        Start { setup: json!({ "weeds.growth": 10 }).as_object().unwrap().clone(), ..Start::default() };
    assert!(usual.check_start(&too_much).unwrap_err().message.contains("weeds.growth"));
}

#[test]
fn a_setting_that_is_misused_says_how() {
    for (more, words) in [
        ("print(chosen.growth)", "reading a setting is not allowed while the mod is loading"),
        ("system 'a' { run = function() chosen.growth = 1 end }", "cannot change"),
        ("system 'a' { run = function() print(chosen.grwth) end }", "did you mean \"growth\"?"),
        ("settings { growth = 1 }", "already among"),
        ("settings { kinds = field.list {} }", "must be a boolean"),
    ] {
        let text = failure_of(with_weeds(&format!("{WEEDS}{more}")));
        assert!(text.contains(words) && text.contains("init.lua:11"), "{more}: {text}");
    }
}

#[test]
fn a_removed_mod_lies_dormant_says_so_and_wakes_as_it_was() {
    let mut played = weedy(json!({ "weeds.growth": 5 }));
    played.tick().unwrap();
    let mut without = through_json(&played, pond(POND));
    let said = moonkeep_sim::Problems(without.take_warnings()).to_string();
    for words in
        ["mod \"weeds\", which is not loaded", "state of weeds", "weeds_tangled.turns", "weeds.growth"]
    {
        assert!(said.contains(words), "{words}: {said}");
    }
    without.tick().unwrap();
    assert_eq!(ask(&mut without, "saved.ticks, world.all('fish')[1].fish.speed"), "2, 1");

    let mut again = through_json(&without, with_weeds(WEEDS));
    assert_eq!(ask(&mut again, TURNS), "5");
    again.tick().unwrap();
    assert_eq!(ask(&mut again, TURNS), "10");
}

#[test]
fn what_a_mod_does_to_another_is_listed_with_its_line() {
    let change = |kind, target, part: Option<&str>, how, line: u32| {
        let mut change = json!({ "mod": "weeds", "kind": kind, "target": target, "how": how });
        change["at"] = format!("weeds/init.lua:{line}").into();
        part.inspect(|part| change["part"] = (*part).into());
        change
    };
    let wanted = [
        change("prototype", "pond:carp", Some("fish.speed"), "scale", 5),
        change("prototype", "pond:carp", Some("weeds_tangled"), "set", 5),
        change("event", "pond:fed", None, "hear", 6),
    ];
    assert_eq!(weedy(json!({})).definitions().unwrap()["changes"], json!(wanted));
}
