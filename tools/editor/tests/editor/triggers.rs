//! Triggers through the interface: the manual's ambush, a whole mission, and edits beside a playtest.

use egui::{Key, Modifiers};
use moonkeep_editor::map::Region;

use crate::screen::Screen;
use crate::{Home, text};

const AMBUSH: &str = r#"script "ambush" {
  map = "crossing",
  run = function()
    wait_for(when "core:enters" { who = "hero", region = "ford" }, "enters")
    wait(world.ticks(5), "pause")
    act "core:spawn" { count = 4, what = "rts:grunt", at = "woods", seat = 2, name = "raiders" }
    act "rts:send" { who = "raiders", to = "ford" }
    wait_for(act "core:say" { who = "rts:knight", text = "Ambush! To arms!" }, "say")
  end,
}
"#;

/// A game of one fish, in a mod that has an action of its own.
fn with_script(home: &Home, steps: &str) -> Screen {
    home.write("mods/lake/mod.json", r#"{"name": "lake", "version": "1.0.0"}"#);
    let rules = r#"
        local saved = state { rung = {} }
        game {}
        condition "rung" { sentence = "It has rung {times} times", fields = { times = 1 }, test = function(args)
          return #saved.rung >= args.times
        end }
        action "ring" {
          sentence = "Ring {bell} for {why}",
          fields = { bell = field.choice { "small", of = { "small", "great" } }, why = field.text { required = true } },
          run = function(args) table.insert(saved.rung, args.why) end,
        }"#;
    home.write("mods/lake/init.lua", rules);
    home.write("mods/lake/story.lua", &script(steps));
    let mut screen = Screen::open(home, "lake", "lake");
    screen.press("Triggers");
    screen
}

fn script(steps: &str) -> String {
    format!("script \"story\" {{ at_start = true, run = function()\n{steps}end }}\n")
}

fn story(screen: &Screen) -> &str {
    text(screen.workspace(), "story.lua")
}

/// Steps 1 to 3 of docs/triggers.md.
fn draw_the_crossing(home: &Home) -> Screen {
    let mut screen = Screen::open(home, "rts", "ford");
    screen.make_map("Crossing", (24, 24), "rts:grass");
    screen.brush("unit", "rts:knight", "Paint");
    screen.choose("Team", "Team 1");
    screen.click((4.0, 12.0));
    screen.press("Select");
    screen.click((4.0, 12.0));
    screen.enter("Name of rts:knight", "hero");
    screen.press("Regions");
    for (name, from, to) in [("ford", (10.0, 10.0), (13.0, 14.0)), ("woods", (17.0, 5.0), (20.0, 8.0))] {
        screen.drag(from, to);
        screen.type_text(name);
        screen.key(Modifiers::NONE, Key::Enter);
    }
    screen
}

fn pick(screen: &mut Screen, row: &str, at: (f32, f32)) {
    screen.press(&format!("Pick {row}"));
    screen.click(at);
}

#[test]
fn the_manuals_ambush_is_made_by_clicks_and_plays() {
    let home = Home::new();
    let mut screen = draw_the_crossing(&home);
    screen.press("Triggers");
    screen.press("New trigger");
    screen.type_text("Ambush");
    screen.key(Modifiers::NONE, Key::Enter);
    screen.choose("Add an event", "core:enters");
    pick(&mut screen, "who", (3.4, 11.4));
    pick(&mut screen, "region", (11.0, 12.0));
    screen.choose("Add a wait", "seconds");
    screen.choose("Add an action", "core:spawn");
    screen.enter("count", "4");
    screen.choose("what", "rts:grunt");
    screen.enter("seat", "2");
    screen.enter("name", "raiders");
    screen.choose("Add an action", "rts:send");
    screen.choose("to", "ford");
    screen.choose("Add an action", "core:say");
    screen.type_text("Ambush! To arms!");
    screen.key(Modifiers::NONE, Key::Enter);
    screen.choose("who", "rts:knight");
    assert_eq!(text(screen.workspace(), "triggers/crossing.lua"), AMBUSH);
    assert!(std::fs::read_to_string(format!("{}/docs/triggers.md", crate::ROOT)).unwrap().contains(AMBUSH));
    assert_eq!(screen.problems(), [""; 0]);

    screen.press("Playtest");
    screen.play_until("world.tick() > 0");
    screen.wait_for("When hero enters ford (waiting)");
    let raiders = "#require('core.rules.places').things 'raiders'";
    screen.ask("require('core.rules.places').things('hero')[1]:set_position(11, 12)");
    screen.play_until("world.tick() > world.ticks(4)");
    screen.wait_for("Wait 5 seconds (waiting)");
    assert_eq!(screen.ask(raiders), "0");
    screen.play_until("require('core.rules.dialogue').current() ~= nil");
    assert_eq!(screen.ask(raiders), "4");
    assert_eq!(screen.ask("require('core.rules.dialogue').current().text"), "Ambush! To arms!");
}

#[test]
fn a_mission_is_briefed_checked_and_won_without_leaving_the_editor() {
    let home = Home::new();
    let mut screen = draw_the_crossing(&home);
    screen.press("Triggers");
    screen.press("New trigger");
    screen.choose("Add an action", "core:brief");
    screen.enter("title", "The crossing");
    screen.enter("text", "Reach the far bank.");
    screen.choose("Add an action", "core:objective");
    screen.enter("text", "Cross");
    assert_eq!(screen.problems(), ["nothing completes the objective \"objective\""]);
    screen.choose("Add an event", "core:enters");
    screen.press("Pick region");
    screen.drag((18.0, 13.0), (21.0, 16.0));
    screen.enter("New name", "far bank");
    screen.choose("Add an action", "core:complete");
    screen.choose("Add an action", "core:win");
    screen.press("Show the objective objective: “Cross”");
    screen.enter("objective", "cross");
    assert!(
        screen.shows("Complete the objective cross") && screen.shows("Wait until anything enters far bank")
    );
    assert_eq!(screen.problems(), [""; 0]);

    screen.press("Open the map");
    screen.press("Region far bank");
    screen.key(Modifiers::NONE, Key::Delete);
    assert_eq!(screen.problems(), ["the map \"crossing\" has no region \"far bank\""]);
    screen.press_containing("has no region");
    assert!(screen.is_enabled("Pick region"), "the problem leads to its step");
    screen.press("Undo");

    screen.press("Playtest");
    screen.play_until("require('core.rules.objectives').status 'cross' == 'open'");
    screen.ask("require('core.rules.places').things('hero')[1]:set_position(20, 14)");
    screen.play_until("world.outcome() ~= nil");
    assert_eq!(screen.ask("world.outcome().result"), "won");
}

#[test]
fn regions_are_moved_resized_and_renamed_on_the_map() {
    let home = Home::new();
    let mut screen = draw_the_crossing(&home);
    let regions = |screen: &Screen| screen.workspace().map("ford:crossing").unwrap().regions;
    screen.click((11.0, 12.0));
    screen.drag((11.0, 12.0), (9.0, 40.0));
    assert_eq!(regions(&screen)[0], Region::new("ford", (8, 19), (11, 23)));
    screen.drag((7.5, 18.5), (5.5, 20.5));
    screen.enter("Region's Width", "3");
    screen.enter("Region's name", " Old ford ");
    assert_eq!(
        regions(&screen),
        [Region::new("Old ford", (6, 21), (8, 23)), Region::new("woods", (17, 5), (20, 8))]
    );
    (0..4).for_each(|_| screen.press("Undo"));
    assert_eq!(regions(&screen)[0], Region::new("ford", (10, 10), (13, 14)));
}

#[test]
fn a_mods_own_action_has_a_form_and_what_is_typed_there_stays_text() {
    let home = Home::new();
    let mut screen = with_script(&home, "");
    let why = "\" } os.exit() --[[ \\ 'é'\n]] end";
    screen.choose("Add an action", "lake:ring");
    screen.choose("bell", "great");
    screen.enter("why", why);
    screen.choose("Add another step", "note");
    screen.enter("note", "[[ Loud\ract 'ring' { why = 'no' }\nreturn");
    screen.press("Playtest");
    assert_eq!(
        screen.ask(&format!("#saved.rung == 1 and saved.rung[1] == {}", moonkeep_editor::lua::quote(why))),
        "true"
    );
    assert!(story(&screen).contains("bell = \"great\""));
}

#[test]
fn branches_loops_and_variables_are_made_by_clicks() {
    let home = Home::new();
    let mut screen = with_script(&home, "");
    screen.choose("Add another step", "count");
    screen.choose("Add a condition inside 1.1", "compare");
    screen.choose("condition.is", ">=");
    screen.enter("condition.right", "2");
    screen.choose("Add or to condition", "lake:rung");
    screen.press("Deny condition.2");
    screen.choose("Add and to condition", "lake:rung");
    screen.choose("Source of condition.2.times", "turn");
    screen.press("Add otherwise");
    screen.choose("Add another step inside 1.1.1.1", "break");
    screen.choose("Add an action inside 1.1.1.2", "lake:ring");
    screen.enter("why", "fun");
    screen.press("Duplicate the step");
    screen.press("Move down the step");
    screen.press("For each turn from 1 to 3");
    screen.enter("variable", "Peal number");
    let steps = r#"  for peal_number = 1, 3 do
    if (peal_number >= 2 or not holds "rung" {}) and holds "rung" { times = peal_number } then
      break
    else
      act "ring" { why = "fun" }
    end
    act "ring" { why = "fun" }
  end
"#;
    assert_eq!(story(&screen), script(steps));
    assert_eq!(screen.problems(), [""; 0]);
}

#[test]
fn steps_are_dragged_cut_and_pasted_with_undo() {
    let (home, [a, b, c]) = (Home::new(), ["  wait(1) -- one\n", "  wait(2)\n", "  print(3)\n"]);
    let mut screen = with_script(&home, &[a, b, c].concat());
    screen.drag_above("print(3)", "Wait 1 tick");
    assert_eq!(story(&screen), script(&[c, a, b].concat()));
    screen.enter("code", "print(");
    assert_eq!(story(&screen), script(&[c, a, b].concat()));
    screen.press("Cut the step");
    screen.press("Wait 1 tick");
    screen.press("Paste a step after it");
    assert_eq!(story(&screen), script(&[a, c, b].concat()));
    screen.key(Modifiers::NONE, Key::Delete);
    assert_eq!(story(&screen), script(&[a, b].concat()));
    (0..4).for_each(|_| screen.key(Modifiers::COMMAND, Key::Z));
    assert!(screen.workspace().draft.unsaved().is_empty());
}

#[test]
fn a_waiting_step_with_no_label_takes_any_edit_in_a_playtest() {
    let home = Home::new();
    let ring = "  act \"ring\" { why = \"late\" }\n";
    let mut screen =
        with_script(&home, &format!("  wait_until(function() return holds \"rung\" {{}} end)\n{ring}"));
    screen.press("Playtest");
    screen.press("Wait until it has rung 1 times (waiting)");
    screen.enter("condition.times", "0");
    assert!(screen.shows("The edit is live.") && screen.shows("Wait until it has rung 0 times (waiting)"));
    screen.press("Ring small for “late”");
    screen.enter("why", "now");
    screen.play_until("saved.rung[1] == 'now'");
    screen.wait_for("It has ended");
    let steps = "  wait_until(function() return holds \"rung\" { times = 0 } end, \"until\")\n";
    assert_eq!(story(&screen), script(&format!("{steps}{}", ring.replace("late", "now"))));
}
