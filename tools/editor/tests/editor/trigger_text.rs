//! Triggers as text: how scripts read, what edits leave alone, and what the checks find.

use moonkeep_editor::Workspace;
use moonkeep_editor::map::Region;
use moonkeep_editor::trigger::{Edit, Sentence, check};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{Home, text};

const PHRASES: &str = r#"
game {}
trait "fish" {}
prototype "carp" { fish = {} }
map "cove" { file = "cove.json" }
map "bay" { file = "bay.json" }
event "splashed" {}
local function nothing() end
action "feed" {
  sentence = "Feed {who} at {at}",
  fields = { who = field.thing { required = true }, at = field.place {}, crumbs = field.integer { 1, min = 1 } },
  run = nothing,
}
action "stock" { sentence = "Stock {what}", fields = { what = field.prototype { with = "fish" } }, run = nothing }
local function quest(role) return { quest = field.name { kind = "quest", role = role, required = true } } end
action "begin" { sentence = "Begin {quest}", fields = quest "opens", run = nothing }
action "finish" { sentence = "Finish {quest}", fields = quest "closes", run = nothing }
condition "calm" { sentence = "The water of {region} is calm", fields = { region = field.region {} }, test = nothing }
trigger_event "splash" { sentence = "{who} splashes", fields = { who = field.thing {} }, event = "splashed" }
"#;

const MAP: &str = r#"{ "format": 1, "width": 9, "height": 9,
  "regions": [{ "name": "reeds", "x": 1, "y": 1, "width": 2 }],
  "things": [{ "prototype": "carp", "x": 4, "y": 4, "name": "gus" }] }"#;

/// Laid out as no formatter would.
const STORY: &str = r#"-- Before it.
script "story" { map = "cove", run = function() -- on the opening line
    -- A note
    -- of two lines.
    wait_for(when "splash" { who = "gus" }, "splash")

    act "feed" {   who='gus' ,at="reeds", crumbs = 3 } ; -- a trailing one
    if not holds "calm" { region = "reeds" } then wait(world.ticks(2)) elseif world.tick() > 9 then
      print [[one
  two]]
    else
      --[[ long ]]
      for turn = 1, 3 do
        wait(1)
      end
    end
    while true do
      wait_any { late = world.ticks(1), wet = when "splash" {} }
      act "stock" { what = "carp" }
    end
end }
-- After it: é.
"#;

fn with_story(home: &Home, story: &str) -> Workspace {
    home.write("mods/lake/mod.json", r#"{"name": "lake", "version": "1.0.0"}"#);
    for (path, text) in [("init.lua", PHRASES), ("cove.json", MAP), ("bay.json", MAP), ("story.lua", story)] {
        home.write(&format!("mods/lake/{path}"), text);
    }
    let workspace = home.open("lake", "lake");
    assert!(workspace.is_sound(), "{:?}", workspace.problems());
    workspace
}

fn of_steps(steps: &str) -> String {
    format!("script \"story\" {{ map = \"cove\", run = function()\n{steps}\nend }}\n")
}

fn sentences(workspace: &Workspace) -> Vec<Sentence> {
    workspace.sentences("lake:story").unwrap()
}

fn edit(workspace: &mut Workspace, edit: Edit) -> Option<Vec<usize>> {
    workspace.edit_trigger("Edit", "lake:story", &edit).unwrap()
}

#[test]
fn a_hand_written_script_reads_as_sentences_and_keeps_the_rest_as_code() {
    let home = Home::new();
    let line = |it: &Sentence| {
        format!("{}{it}{}", "  ".repeat(it.path.len() / 2), if it.has_code() { " *" } else { "" })
    };
    let expected = [
        "A note\nof two lines.",
        "When gus splashes",
        "Feed gus at reeds (crumbs: 3)",
        "If it is not so that the water of reeds is calm",
        "  Wait 2 seconds",
        "Otherwise, if world.tick() is more than 9 *",
        "  print [[one\n  two]] *",
        "Otherwise",
        "  --[[ long ]] *",
        "  For each turn from 1 to 3",
        "    Wait 1 tick",
        "Again and again",
        "  Wait 1 second (late), or until anything splashes (wet)",
        "  Stock carp",
    ];
    for story in [STORY.into(), format!("\u{feff}{}", STORY.replace('\n', "\r\n"))] {
        assert_eq!(Vec::from_iter(sentences(&with_story(&home, &story)).iter().map(line)), expected);
    }
}

#[test]
fn random_edits_of_steps_leave_every_other_byte_as_it_was() {
    let seeds = std::env::var("EDITOR_SEEDS").map_or(3, |count| count.parse().unwrap());
    let tall =
        STORY.replace("then wait(world.ticks(2)) elseif", "then\n      wait(world.ticks(2))\n    elseif");
    let new_steps =
        ["act \"feed\" { who = \"gus\" }", "if true then\n  wait(3)\nend", "wait_for \"splashed\" -- new"];
    for seed in 0..seeds {
        let (home, mut random) = (Home::new(), Pcg64::seed_from_u64(seed));
        let story =
            [tall.clone(), format!("\u{feff}{}", tall.replace('\n', "\r\n")), tall.replace("    ", "\t")];
        let workspace = &mut with_story(&home, &story[seed as usize % 3]);
        for _ in 0..8 {
            let (before, steps) = (text(workspace, "story.lua").to_owned(), sentences(workspace));
            let mut any_step = || steps.choose(&mut random).unwrap().path.clone();
            let (from, to) = (any_step(), any_step());

            let added =
                edit(workspace, Edit::Insert(to.clone(), new_steps[random.random_range(0..3)].into()));
            assert_eq!(added.as_ref(), Some(&to), "seed {seed}");
            edit(workspace, Edit::Delete(to.clone()));
            assert_eq!(text(workspace, "story.lua"), before, "seed {seed}: added and deleted at {to:?}");

            if to.starts_with(&from) {
                continue;
            }
            let words =
                |all: &[Sentence], path: &[usize]| all.iter().find(|it| it.path == path).unwrap().to_string();
            let moved = edit(workspace, Edit::Move(from.clone(), to)).unwrap();
            let (after, now) = (text(workspace, "story.lua"), sentences(workspace));
            let meaning = |words: String| words.replace("When", "Wait until");
            assert_eq!(meaning(words(&now, &moved)), meaning(words(&steps, &from)), "seed {seed}");
            let lines = |source: &str| {
                let mut all = Vec::from_iter(
                    source.split_inclusive('\n').map(|line| line.trim_start_matches([' ', '\t'])),
                );
                all.sort();
                all.concat()
            };
            assert_eq!(
                lines(after),
                lines(&before),
                "seed {seed}: only indents and the order of lines may change"
            );
            assert!(after.replace('\r', "").contains("[[one\n  two]]"), "seed {seed}");
        }
    }
}

#[test]
fn new_steps_follow_the_layout_and_get_labels_of_their_own() {
    let home = Home::new();
    let workspace =
        &mut with_story(&home, &of_steps("  wait(1, \"pause\")\n  if late then return end -- why"));
    edit(workspace, Edit::Insert(vec![1, 0, 1], "wait(1, \"pause\")".into()));
    edit(workspace, Edit::Insert(vec![2], "local first = wait_any { late = 5 }".into()));
    let steps = "  wait(1, \"pause\")\n  if late then\n    wait(1, \"pause_2\")\n    return\n  end -- why\n  \
        local first = wait_any({ late = 5 }, \"until\")";
    assert_eq!(text(workspace, "story.lua"), of_steps(steps));

    edit(workspace, Edit::Repeat(vec![1]));
    assert!(
        text(workspace, "story.lua")
            .contains("  while true do\n    if late then\n      wait(1, \"pause_2\")\n")
    );
    edit(workspace, Edit::Unwrap(vec![1]));
    for refused in [
        Edit::Insert(vec![1, 0, 0], "return".into()),
        Edit::Move(vec![1], vec![1, 0, 0]),
        Edit::Delete(vec![7]),
    ] {
        assert!(workspace.edit_trigger("Edit", "lake:story", &refused).is_err(), "{refused:?}");
    }
    assert_eq!(text(workspace, "story.lua"), of_steps(steps));
}

#[test]
fn a_new_name_on_a_map_follows_into_that_maps_triggers_alone() {
    let steps = |region: &str, thing: &str| {
        format!(
            "act 'feed' {{ who = {thing}, at = {region} }} print 'reeds'\ndo print(holds 'calm' {{ region = {region} }}) end"
        )
    };
    let other = of_steps(&steps("'reeds'", "'gus'")).replace("story", "other").replace("cove", "bay");
    let home = Home::new();
    let workspace = &mut with_story(&home, &(of_steps(&steps("'reeds'", "'gus'")) + &other));
    let (mut map, odd) = (workspace.map("lake:cove").unwrap(), "a \"ford\" ]] \\");
    map.regions[0] = Region::new(odd, (1, 1), (2, 1));
    workspace.rename_on_map("lake:cove", &map, true, ["reeds", odd]).unwrap();
    let mut thing = map.things()[0].clone();
    thing.piece.set_name("hero");
    map.amend(thing.layer, thing.cell, thing.piece);
    workspace.rename_on_map("lake:cove", &map, false, ["gus", "hero"]).unwrap();

    assert_eq!(text(workspace, "story.lua"), of_steps(&steps(r#"'a "ford" ]] \\'"#, "\"hero\"")) + &other);
    assert_eq!(workspace.map("lake:cove").unwrap(), map);
    assert_eq!(check(workspace.catalogue()), []);
    workspace.draft.undo();
    workspace.draft.undo();
    assert!(workspace.draft.unsaved().is_empty());
}

#[test]
fn a_prototypes_new_name_follows_into_steps() {
    let home = Home::new();
    let workspace =
        &mut with_story(&home, &of_steps("act 'stock' { what = 'carp' } act 'feed' { who = 'carp' }"));
    assert_eq!(workspace.rename("lake:carp", "koi").unwrap().1, []);
    assert_eq!(
        text(workspace, "story.lua"),
        of_steps("act 'stock' { what = \"koi\" } act 'feed' { who = 'carp' }")
    );
}

#[test]
fn regions_move_and_shrink_with_a_resized_map() {
    let home = Home::new();
    let mut map = with_story(&home, STORY).map("lake:cove").unwrap();
    map.resize(9, 9, (-2, 3)).unwrap();
    assert_eq!(map.regions, [Region::new("reeds", (0, 4), (0, 4))]);
    assert_eq!(map.things()[0].piece.name(), Some("gus"));
    map.resize(9, 4, (0, 0)).unwrap();
    assert_eq!(map.regions, []);
}

#[test]
fn the_checks_name_each_fault_at_its_line() {
    let faults = [
        ("if holds 'calm' { region = 'reed' } then end", "the map \"cove\" has no region \"reed\""),
        ("act 'feed' { who = 'hero' }", "the map \"cove\" has no thing called \"hero\""),
        ("act 'feed' { who = '' }", "this step has no thing yet"),
        ("act 'begin' { quest = 'supper' }", "nothing completes the quest \"supper\""),
        ("act 'finish' { quest = 'lunch' }", "no step makes the quest \"lunch\""),
        ("act 'fede' {}", "there is no action \"fede\""),
        ("act 'feed' {}", "action \"lake:feed\" needs a value for who"),
        ("act 'stock' { whom = 1 }", "action \"lake:stock\" has no field \"whom\""),
        (
            "act 'stock' { what = 'eel' }",
            "action \"lake:stock\" cannot take this what: there is no prototype \"eel\"",
        ),
        (
            "act 'feed' { who = 'gus', crumbs = 0 }",
            "action \"lake:feed\" cannot take this crumbs: it must be at least 1",
        ),
        ("act 'feed' { who = fish } local fish = 'gus'", "the variable \"fish\" is not set here"),
        ("while true do act 'stock' {} end", "this loop never waits and never ends"),
    ];
    let sound = "act 'begin' { quest = 'tea' } do act 'finish' { quest = 'tea' } end act 'feed' { who = 'gus', at = { x = 1, y = 2 } }";
    let home = Home::new();
    let steps = Vec::from_iter(faults.iter().map(|(lua, _)| *lua).chain([sound])).join("\n");
    let found = check(with_story(&home, &of_steps(&steps)).catalogue());
    let mut found =
        Vec::from_iter(found.iter().map(|it| (it.place.as_ref().unwrap().line.unwrap(), &*it.message)));
    found.sort();
    assert_eq!(found, Vec::from_iter((2..).zip(faults.map(|(_, message)| message))));
}

#[test]
fn a_mod_that_has_its_own_act_is_not_checked_by_the_engines() {
    let home = Home::new();
    let story = "function act() return print end\nscript 'story' { run = function() act 'mine' {} end }";
    assert_eq!(check(with_story(&home, story).catalogue()), []);
}

#[test]
fn the_bundled_triggers_read_whole_and_have_no_faults() {
    let home = Home::new();
    for game in ["dungeon", "tower", "marches"] {
        let workspace = home.open(game, "reader");
        let catalogue = workspace.catalogue();
        let triggers =
            catalogue.definitions("script").filter(|(_, it)| it["map"].is_string() || it["at_start"] == true);
        let all = Vec::from_iter(triggers.flat_map(|(name, _)| workspace.sentences(name).unwrap()));
        assert!(all.len() > 10, "{game}");
        assert_eq!(
            Vec::from_iter(all.iter().filter(|it| it.has_code()).map(Sentence::to_string)),
            [""; 0],
            "{game}"
        );
        assert_eq!(check(catalogue), [], "{game}");
    }
}
