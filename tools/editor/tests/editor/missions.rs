//! A mission of the campaign, made from nothing with no Lua typed.

use egui::{Key, Modifiers};

use crate::screen::Screen;
use crate::{Home, text};

const STORY: &str = r#"script "outpost" {
  map = "outpost",
  run = function()
    wait_until(function()
      return not holds "core:alive" { who = "pickets" }
        and holds "core:objective" { objective = "clear", is = "open" }
    end, "until")
    act "marches:light" { who = "beacon" }
    act "core:complete" { objective = "clear" }
    act "core:win" {}
  end,
}

script "orders" {
  map = "outpost",
  run = function()
    act "core:objective" { objective = "clear", text = "Clear the outpost", at = "pickets" }
  end,
}
"#;

fn type_and_enter(screen: &mut Screen, text: &str) {
    screen.type_text(text);
    screen.key(Modifiers::NONE, Key::Enter);
}

fn draw_the_outpost(screen: &mut Screen) {
    screen.make_map("Outpost", (20, 16), "rts:grass");
    screen.enter("About the map", "A beacon by a pond.");
    screen.press("Brush of 5");
    screen.paint("terrain", "rts:water", &[(4.0, 3.0)]);
    screen.paint("site", "marches:beacon", &[(12.0, 5.0)]);
    screen.paint("unit", "rts:peon", &[(10.0, 9.0), (11.0, 10.0)]);
    screen.paint("unit", "marches:maren", &[(3.0, 12.0)]);
    screen.press("Select");
    screen.drag((9.0, 4.0), (13.0, 11.0));
    screen.enter("Name of each unit", "pickets");
    screen.choose("Team of each unit", "Team 3");
    screen.enter("Name of each site", "beacon");
}

fn write_its_story(screen: &mut Screen) {
    screen.press("Triggers");
    screen.press("New trigger");
    type_and_enter(screen, "Outpost");
    screen.choose("Add a wait", "until");
    screen.choose("condition", "core:alive");
    screen.choose("condition.who", "pickets");
    screen.press("Deny condition");
    screen.choose("Add and to condition", "core:objective");
    screen.choose("condition.2.objective", "Another name…");
    type_and_enter(screen, "clear");
    screen.choose("condition.2.is", "open");
    screen.choose("Add an action", "marches:light");
    screen.choose("who", "beacon");
    screen.choose("Add an action", "core:complete");
    screen.choose("objective", "Another name…");
    type_and_enter(screen, "clear");
    screen.choose("Add an action", "core:win");
    screen.press("New trigger");
    type_and_enter(screen, "Orders");
    screen.choose("Add an action", "core:objective");
    type_and_enter(screen, "Clear the outpost");
    screen.enter("objective", "clear");
    screen.choose("at", "pickets");
}

#[test]
fn a_seventh_mission_is_made_by_clicks_and_the_bot_wins_it() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "marches", "seventh");
    draw_the_outpost(&mut screen);
    let map = text(screen.workspace(), "maps/outpost.json");
    assert!(map.contains("A beacon by a pond."));
    assert_eq!([map.matches("gwwwg").count(), map.matches("gwwwwwg").count()], [2, 3], "a round pond");

    screen.press("Make a mission of it");
    screen.press("Create");
    assert!(screen.shows("Mission (marches)") && screen.shows("Plan") && !screen.shows("Marches plan"));
    screen.choose("Add to core_mission.after", "marches:ravensgate");
    screen.choose("Add to marches_mission.allows", "rts:farm");
    screen.choose("Add to marches_mission.allows", "rts:footman");
    screen.press("Maps");
    write_its_story(&mut screen);
    assert_eq!(text(screen.workspace(), "triggers/outpost.lua"), STORY);
    assert_eq!(screen.problems(), [""; 0], "the farm and the footman share a key, but no menu");

    screen.press("Playtest");
    screen.ask("world.players()[1].seat.bot = 'marches:warden'");
    screen.play_until("world.outcome() ~= nil");
    assert_eq!(screen.ask("world.outcome().result .. world.outcome().mission"), "won7");
}

#[test]
fn the_buttons_that_add_a_step_stay_in_sight_below_a_long_trigger() {
    let home = Home::new();
    let steps = "wait(1)\n".repeat(60);
    home.write("mods/pond/long.lua", &format!("script 'long' {{ run = function()\n{steps}end }}"));
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("Triggers");
    screen.click_on("Add a wait");
    assert!(screen.shows("Choose seconds"));
}
