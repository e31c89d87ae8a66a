//! What a library has saved meets files that have been edited.

use super::*;

const ALARMS: &str = "local WORD = 'old'
    Alarms.after(3, function() say 'loaded' end)
    game { start = function()
      local number = 7
      Alarms.after(2, function() say(WORD .. number) end)
      Alarms.after(4, function() say 'last' end)
    end }
    system 'each' { run = function() Alarms.turn() say(world.tick()) end }";

fn after_edit(lua: &str, edits: &[(&str, &str)]) -> Result<Simulation, String> {
    let mut simulation = begin(rules(lua));
    run(&mut simulation, 1);
    let edited = edits.iter().fold(lua.to_owned(), |lua, (old, new)| {
        assert!(lua.contains(old), "{old}");
        lua.replace(old, new)
    });
    let mut loaded = Simulation::load_quietly(rules(&edited)).unwrap_or_else(|problems| panic!("{problems}"));
    let saved = Snapshot::from_bytes(&simulation.snapshot().unwrap().to_bytes()).unwrap();
    loaded.restore(&saved).map_err(|problem| problem.to_string())?;
    Ok(loaded)
}

#[test]
fn a_waiting_closure_takes_an_edit() {
    let another = "local number = 7 Alarms.after(1, function() say 'never' end)";
    for (edits, wanted) in [
        (&[("'old'", "'new'")][..], "1 new7 2 loaded 3 last 4"),
        (&[("WORD .. number", "-number")], "1 -7 2 loaded 3 last 4"),
        (&[("local number = 7", another)], "1 old7 2 loaded 3 last 4"),
        (&[("say(WORD", "number += 1 say(WORD")], "1 old8 2 loaded 3 last 4"),
        (&[("number = 7", "number, more = 7, 1"), ("WORD .. number", "more")], "1 nil 2 loaded 3 last 4"),
        (
            &[
                ("game { start = function()", "local function start()"),
                ("end }\n", "end game { start = start }\n"),
            ],
            "1 old7 2 loaded 3 last 4",
        ),
        (&[("'loaded'", "'edited'")], "1 old7 2 edited 3 last 4"),
        (
            &[("local WORD", "Alarms.after(3, function() say 'above' end) local WORD")],
            "1 old7 2 loaded 3 above last 4",
        ),
    ] {
        let mut simulation = after_edit(ALARMS, edits).unwrap_or_else(|refusal| panic!("{refusal}"));
        run(&mut simulation, 3);
        assert_eq!(said(&mut simulation), wanted, "{edits:?}");
    }
}

#[test]
fn a_closure_that_cannot_be_told_from_its_neighbours_is_refused() {
    let edits = [
        ("local number = 7", "local number = 7 Alarms.after(1, function() end)"),
        ("WORD .. number", "number"),
    ];
    let refusal = after_edit(ALARMS, &edits).err().unwrap();
    assert_says(&refusal, &["pond/init.lua", "game/start/Alarms:after", "two edits"]);
}

const FISH: &str = "local Fish = Kind:extend 'fish' Fish.speed = 1 function Fish:swim() return self.speed end
    local maze = Maze.new(4)
    game { start = function() saved.kept = Fish:new() maze:search(1, 4) end }
    function look() return saved.kept:swim(), Fish.count, select(2, maze:search(1, 1)) end";

#[test]
fn an_edit_shows_in_every_key_that_the_match_has_not_changed() {
    let above = "local Eel, other = Kind:extend 'eel', Maze.new(4) local Fish =";
    let mut simulation = after_edit(FISH, &[("speed = 1", "speed = 5"), ("local Fish =", above)]).unwrap();
    assert_eq!(ask(&mut simulation, "look()"), "5, 1, 4");
}

#[test]
fn a_class_that_is_gone_is_refused_with_advice_that_works() {
    let refusal = after_edit(FISH, &[("Fish", "Carp")]).err().unwrap();
    assert_says(&refusal, &["pond/init.lua Fish", "local Old = New"]);
    let mut simulation =
        after_edit(FISH, &[("Fish", "Carp"), ("local maze", "local Fish = Carp local maze")]).unwrap();
    assert_eq!(ask(&mut simulation, "look()"), "1, 1, 4");
}

#[test]
fn a_table_that_is_gone_and_was_only_a_key_is_left_out() {
    let mut simulation = after_edit(FISH, &[("Maze.new(4)", "Maze.new(3)")]).unwrap();
    assert_says(&simulation.take_warnings()[0].to_string(), &["maze.nodes[4]", "left out"]);
    assert_eq!(ask(&mut simulation, "look()"), "1, 1, 3");
}

#[test]
fn a_missing_mods_libraries_lie_dormant() {
    let game = || package(r#"{"name": "pond", "version": "1.0.0"}"#, &[("init.lua", "game {}")]);
    let lua = format!(
        "{HEAD} local Fish = Kind:extend 'fish' system 'each' {{ run = function() Alarms.turn() \
           if saved.kept then assert(saved.kept[1].name == 'fish' and Fish.count == 1) return end \
           saved.kept = {{ Fish:new(), setmetatable({{}}, {{}}) }} Alarms.after(1, function() world.finish 'rang' end) end }}"
    );
    let files = [&LIBRARIES[..], &[("init.lua", &lua)]].concat();
    let add_on = package(r#"{"name": "reeds", "version": "1.0.0", "depends": {"pond": "*"}}"#, &files);
    let both = Arc::new(Sources::new("pond", [game(), add_on]).unwrap());
    let mut simulation = begin(both.clone());
    run(&mut simulation, 1);
    let mut without = through_json(&simulation, Arc::new(Sources::new("pond", [game()]).unwrap()));
    run(&mut without, 3);
    let mut with = through_json(&without, both);
    run(&mut with, 1);
    assert_eq!(with.outcome().unwrap(), "rang");
}
