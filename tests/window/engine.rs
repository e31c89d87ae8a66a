//! The engine's own screens: the launcher, the menu, notices and the workbench.

use std::process::Command;

use crate::harness::{Spot, Window};

pub const RULES: &str = "mods/race/init.lua";

/// A game with no sprites: a runner who starts when told, and wins or loses at the fortieth tick after that.
pub const RACE: &str = r#"local saved = state { clicks = 0, left = false }

trait "runner" { config = { stride = 0.1 } }
prototype "hare" { runner = {} }

command "go" {
  apply = function()
    saved.left = 40
  end,
}
command "count" {
  args = { by = 1 },
  apply = function(_, args)
    saved.clicks = saved.clicks + args.by
  end,
}

system "race" {
  run = function()
    if not saved.left then return end
    local hare = world.all("runner")[1]
    local x, y = hare:position()
    hare:set_position(x + hare.runner.stride, y)
    saved.left = saved.left - 1
    if saved.left == 0 then world.finish(x > 8 and "won" or "lost") end
  end,
}

game {
  title = "A Race",
  tick_rate = 20,
  setup = { lane = field.integer { 2, min = 0, max = 5 }, weather = field.choice { "dry", "wet" } },
  start = function(setup)
    grid.resize(16, 6)
    world.spawn("hare", { x = 1, y = setup.lane, team = 1 })
  end,
}

input "board" {
  on_click = function(me)
    me:command("count", { by = 100 })
  end,
}

panel "controls" {
  view = function()
    return ui.column {
      ui.label("Lane " .. world.setup().lane .. ", " .. world.setup().weather),
      ui.label("Clicks: " .. saved.clicks .. "."),
      ui.button { "One", command = "count", args = { by = 1 } },
      ui.button { "Ten", command = "count", args = { by = 10 } },
      ui.button { "Go", command = "go" },
      world.outcome() and ui.heading("The hare " .. world.outcome()),
    }
  end,
}
"#;

pub fn race(arguments: &[&str]) -> Option<Window> {
    let mut window = Window::prepare()?;
    window
        .write("mods/race/mod.json", r#"{ "name": "race", "version": "1.0.0", "description": "One hare." }"#);
    window.write(RULES, RACE);
    window.write(
        "mods/cheer/mod.json",
        r#"{ "name": "cheer", "version": "1.0.0", "depends": { "race": "*" } }"#,
    );
    window.write(
        "mods/cheer/init.lua",
        r#"panel "cheer" { into = "race:controls", view = function() return "Hurrah" end }"#,
    );
    window.launch(arguments);
    Some(window)
}

#[test]
fn the_launcher_starts_a_game_from_its_form_and_opens_its_saves_and_replays() {
    let Some(mut window) = race(&[]) else { return };
    window.press("The Wizard's Tower");
    window.wait_for("Gold at the start of the run.");
    window.screenshot("launcher");
    window.press("A Race");
    for button in ["+", "Dry", "Wet", "cheer", "Play"] {
        window.press(button);
    }
    window.wait_for("Lane 3, wet");
    assert!(window.shows("Hurrah"));

    window.press("Ten");
    for button in ["Menu", "Save", "Save a replay", "Menu", "Save", "Save the game", "One"] {
        window.press(button);
    }
    window.wait_for("Clicks: 11.");
    for button in ["Menu", "Load"] {
        window.press(button);
    }
    window.screenshot("menu");
    window.press("game 1");
    window.wait_for("Clicks: 10.");

    window.press("Ten");
    window.key("F10");
    window.press("autosave");
    window.wait_for("Clicks: 20.");

    // The last button of that name is the replay's.
    window.key("F10");
    window.press("game 1");
    window.wait_for("Clicks: 10.");
    window.press("One");
    window.wait_for("This is a replay");
    window.press("Take over");
    window.press("One");
    window.wait_for("Clicks: 11.");
}

#[test]
fn clicks_in_one_burst_all_count_and_those_on_panels_stay_off_the_board() {
    let Some(mut window) = race(&["play", "race"]) else { return };
    let (one, ten, board) = (window.button("One"), window.button("Ten"), window.cell(8, 4));
    let label = Spot(one.0, one.1 - 26.0);
    let clicks = [one, ten, board, label, one, ten, one]
        .map(|spot| format!("mousemove {} {} click --delay 0 1", spot.0 as i32, spot.1 as i32));
    window.act(7, &format!("{} mousemove 900 700", clicks.join(" ")));
    window.wait_for("Clicks: 123.");

    let hare = window.cell(1, 2);
    assert_eq!(window.pixel(hare), [0x40, 0x78, 0xe0], "a game with no sprites shows dots in team colours");
}

#[test]
fn a_broken_edit_shows_its_line_and_the_old_rules_go_on() {
    let Some(mut window) = race(&["play", "race"]) else { return };
    window.press("Ten");
    window.edit(RULES, "runner = {}", "runner = { strid = 1 }");
    let frame = window.wait_for("the old rules are still running");
    for text in ["init.lua:4", "prototype \"hare\" { runner = { strid = 1 } }", "did you mean \"stride\"?"] {
        window.wait_for(text);
    }
    window.wait("ticks", |later| later.tick() > frame.tick());
    window.screenshot("reload-error");

    window.edit(RULES, "strid = 1", "stride = 0.2");
    window.wait_for("Reloaded race/init.lua");
    window.wait_until_gone("did you mean");
    assert!(window.shows("Clicks: 10."));

    window.edit(RULES, "x = 1, y", "x = 3, y");
    window.press("Restart on the same seed");
    window.wait_for("Clicks: 0.");
}

#[test]
fn a_fault_holds_the_match_until_its_fix_is_saved() {
    let Some(mut window) = race(&["play", "race"]) else { return };
    window.edit(RULES, "saved.left - 1", "saved.left - nothing");
    window.wait_for("Reloaded");
    window.press("Go");
    let stopped = window.wait_for("Save a fix to go on").tick();
    window.wait_for("saved.left = saved.left - nothing");
    window.screenshot("fault");
    assert_eq!(window.settle().tick(), stopped);
    window.edit(RULES, "nothing", "1");
    assert_eq!(window.wait_for("The hare lost").tick(), stopped + 40);
}

#[test]
fn the_workbench_rewinds_and_shows_another_ending_under_an_edited_rule() {
    let Some(mut window) = race(&["play", "race"]) else { return };
    window.press("Go");
    let end = window.wait_for("The hare lost").tick();
    window.key("F8");
    window.press("What if");
    window.press("⏮");
    window.wait("the beginning", |frame| frame.tick() == 0 && !frame.shows("The hare lost"));
    window.press("Run from tick 0");
    window.wait_for(&format!("Nothing differs from tick 0 to tick {end}."));

    window.edit(RULES, "stride = 0.1", "stride = 0.3");
    window.wait_for("Out of date: the rules have been edited");
    window.press("Run from tick 0");
    for text in ["Another ending", "Then: lost", "Now: won", &format!("First differs at tick {}", end - 39)] {
        window.wait_for(text);
    }
    window.press("▶");
    assert_eq!(window.wait_for("The hare won").tick(), end);
    window.press("timeline");
    assert!(window.frame().tick().abs_diff(end / 2) <= 1);
}

#[test]
fn the_workbench_lists_scripts_and_follows_them_through_an_edit() {
    const LAPS: &str = "local laps = script 'laps' { run = function(hare, names)
        for lap = 1, 3 do
          wait_for('despawned', hare)
        end
    end }
    on('started', function() laps:start_for(world.all('runner')[1], { 'Hazel' }) end)";
    let Some(mut window) = Window::prepare() else { return };
    window.write("mods/race/mod.json", r#"{ "name": "race", "version": "1.0.0" }"#);
    window.write(RULES, RACE);
    window.write("mods/race/laps.lua", LAPS);
    window.launch(&["play", "race"]);
    window.key("F8");
    window.press("Scripts");
    window.wait_for("race/laps.lua:3, for engine:despawned to race:hare #1");
    window.wait_for("lap 1");
    window.edit("mods/race/laps.lua", "for lap =", "\nfor round =");
    window.wait_for("race/laps.lua:4");
    window.wait_for("round 1");
    window.screenshot("scripts");
    window.press("hare");
    window.wait_for("Entity 1");
}

#[test]
fn the_workbench_inspects_runs_lua_profiles_and_writes_a_test_that_passes() {
    let Some(mut window) = race(&["play", "race"]) else { return };
    window.key("F8");
    window.press("Inspect");
    window.press("Pick an entity");
    window.click(window.cell(1, 2));
    window.wait_for("stride 0.1\nthe default, race/init.lua:3");
    assert!(window.shows("Clicks: 0."), "the click was the inspector's");
    window.screenshot("inspector");

    window.press("Console");
    window.type_text("saved.clicks = 6 * 7");
    window.key("Return");
    window.wait_for("Clicks: 42.");

    window.press("Profile");
    window.wait_for("system race:race");
    window.press("Go");
    window.wait_for("The hare lost");
    window.press("Make a test");
    window.press("Save as test");
    window.wait_for("Wrote");
    window.screenshot("save-as-test");
    let tested = Command::new(env!("CARGO_BIN_EXE_moonkeep"))
        .args(["test", "race"])
        .current_dir(window.path(""))
        .output();
    assert!(String::from_utf8(tested.unwrap().stdout).unwrap().contains("1 passed, 0 failed"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_does_not_panic() {
    let output = Command::new(env!("CARGO_BIN_EXE_moonkeep")).env_remove("DISPLAY").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(errors.contains("there is no display") && !errors.contains("panicked"), "{errors}");
}

#[test]
fn a_lost_wave_is_rewound_to_the_same_state_and_a_better_turret_puts_off_the_defeat() {
    let Some(mut window) = Window::prepare() else { return };
    window.write(
        "mods/trial/mod.json",
        r#"{ "name": "trial", "version": "1.0.0", "depends": { "tower": "*" } }"#,
    );
    window.write(
        "mods/trial/init.lua",
        r#"patch "tower:goblin" { health = { max = 90 }, enemy = { attack = 15 } }
           patch "tower:turret" { weapon = { damage = 5 } }"#,
    );
    window.launch(&["play", "tower", "--mod", "trial", "--seed", "1", "--set", "menu=false"]);
    window.press("Spire");
    window.drag(window.cell(8, 0), window.cell(8, 2));
    window.press("Turret");
    window.click(window.cell(8, 3));
    window.press("Start wave");
    window.key("F4");
    let end = window.wait("the defeat", |frame| frame.0["ended"] == true).tick();
    let saved = |window: &mut Window| {
        window.key("F5");
        std::fs::read_to_string(window.path("home/saves/tower/quick save.json")).unwrap()
    };
    let straight = saved(&mut window);

    window.key("F8");
    window.press("⏮");
    assert!(saved(&mut window) != straight);
    window.press("⏭");
    assert!(saved(&mut window) == straight, "going back and on again changes nothing");

    window.press("⏮");
    window.edit("mods/trial/init.lua", "damage = 5", "damage = 60");
    window.wait_for("Reloaded trial/init.lua");
    window.press("What if");
    window.press("Run from tick 0");
    for text in
        ["The same result, 0:0", " later", "Then: defeat", "Now: defeat", "wizard.health.left, in all"]
    {
        window.wait_for(text);
    }
    window.press("Go there");
    window.wait("the toasts to fade", |frame| frame.0["toasts"][0].is_null());
    window.screenshot("what-if");
    window.press("▶");
    window.wait("the match to outlast its old end", |frame| frame.tick() > end);
}

#[test]
fn the_console_reads_in_the_past_and_a_replaced_future_comes_back() {
    let Some(mut window) = race(&["play", "race"]) else { return };
    window.press_all(&["Ten", "Ten", "Pause", "Workbench"]);
    let end = window.frame().tick();
    window.press_all(&["⏮", "Console"]);
    window.type_text("world.tick() + 77");
    window.key("Return");
    window.text("77");
    window.wait_for(&format!("tick 0 of {end}"));

    window.press("One");
    assert!(window.wait_for("kept in the workbench, under Futures").shows("Clicks: 1."));
    window.press_all(&["Futures", &format!("Return to tick {end}")]);
    window.wait_for("Clicks: 20.");
    window.screenshot("futures");
    window.press("Return to tick 0");
    window.wait_for("Clicks: 1.");
}

#[test]
fn a_wrong_setup_is_said_plainly_in_a_small_window() {
    let Some(mut window) = race(&[]) else { return };
    let refusals = r#"if setup.lane == 3 then error("That lane is flooded.", 0) end
        if setup.lane == 4 then grid.size = nothing.at_all end grid.resize"#;
    window.edit(RULES, "grid.resize", refusals);
    window.press("A Race");
    window.resize(800, 600);
    window.press_all(&["+", "Play"]);
    assert!(!window.wait_for("That lane is flooded.").shows(".lua"));
    window.screenshot("small-launcher");
    let frame = window.frame();
    let is_readable = |(text, rect): (&str, &serde_json::Value)| {
        text.len() < 20 || rect[2].as_f64().unwrap() - rect[0].as_f64().unwrap() > 60.0
    };
    assert!(frame.texts().into_iter().zip(frame.0["text_rects"].as_array().unwrap()).all(is_readable));
    window.press("+");
    window.wait_until_gone("flooded");
    window.press("Play");
    assert!(!window.wait_for("The game cannot start with this setup.").shows("at_all"));
    window.press("Details");
    window.wait_for("nothing.at_all");

    window.resize(1280, 650);
    window.press_all(&["Settings", "100%", "150% (125% here)"]);
    window.wait_for("This window has room for 125%.");
    window.screenshot("scale");
}
