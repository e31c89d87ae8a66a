//! A playtest plays what is open.

use egui::{Key, Modifiers};

use crate::screen::Screen;
use crate::{Home, value};

const LEVEL: &str = "require('dungeon.rules.match').level.info.name";

fn hall(screen: &mut Screen, seat: u8) -> String {
    let own = format!("function(it) return it.owner == world.players()[{seat}] end");
    screen.ask(&format!(
        "table.concat({{ require('core.rules.lists').find(world.all 'building', {own}):cell() }}, ' ')"
    ))
}

#[test]
fn a_level_that_is_in_no_campaign_is_played_from_its_page() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "dungeon", "quest");
    screen.make_map("Hut", (5, 4), "dungeon:flagstones");
    screen.make("Level", "Hovel", None);
    screen.press("Playtest");
    assert!(screen.shows("choose its Map or its Generator"));
    screen.press("OK");
    for (field, choice) in [("level.generator", "dungeon:chambers"), ("level.map", "quest:hut")] {
        screen.choose(field, choice);
        screen.press("Playtest");
        assert_eq!(screen.ask(LEVEL), "Hovel");
        assert_eq!(screen.ask("grid.size() == 5"), (field == "level.map").to_string());
        assert_eq!(screen.ask("require('dungeon.rules.match').turn.creature:suspended()"), "false");
        screen.press("Back to the editor");
    }
}

#[test]
fn a_game_that_is_built_on_the_rts_plays_the_open_map() {
    let home = Home::new();
    home.write("mods/raid/mod.json", r#"{"name": "raid", "version": "1.0.0", "depends": ["rts"]}"#);
    let game = r#"local match = require "rts.rules.match"
        game { tick_rate = 10, start = function()
          match.start { players = 2, people = 1, size = 48, team_1 = 1, team_2 = 2 }
        end }"#;
    home.write("mods/raid/init.lua", game);
    let mut screen = Screen::open(&home, "raid", "raid");
    screen.make_map("Isle", (20, 20), "rts:grass");
    assert_eq!(screen.problems(), [""; 0]);
    screen.paint("site", "rts:start", &[(3.0, 3.0), (14.0, 14.0)]);
    screen.press("Playtest");
    assert_eq!([hall(&mut screen, 1), hall(&mut screen, 2)], ["3 3", "14 14"]);
    assert_eq!(screen.ask("#world.all 'mine'"), "0");
    screen.play_until("world.tick() > 50");
}

#[test]
fn a_game_that_extends_the_rts_has_its_layers_and_its_setup() {
    let home = Home::new();
    home.write("mods/raid/mod.json", r#"{"name": "raid", "version": "1.0.0", "depends": ["rts"]}"#);
    home.write("mods/raid/init.lua", r#"game { extends = "rts", setup = { difficulty = "rts:hard" } }"#);
    let mut screen = Screen::open(&home, "raid", "raid");
    screen.make_map("Isle", (20, 20), "rts:grass");
    screen.paint("site", "rts:start", &[(3.0, 3.0), (14.0, 14.0)]);
    screen.press("Playtest");
    assert_eq!(
        screen.ask("world.setup().map.name .. ' ' .. world.setup().difficulty.name"),
        "raid:isle rts:hard"
    );
    assert_eq!(screen.ask("#world.all 'building'"), "2");
}

#[test]
fn each_player_begins_at_their_own_start_and_a_bad_one_is_a_problem() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "rts", "isle");
    screen.make_map("Ford", (24, 24), "rts:grass");
    assert!(screen.problems()[0].contains("this map has no Starts"));
    screen.press("Layer site");
    for (team, at) in [("Team 2", (3.0, 3.0)), ("Team 1", (17.0, 17.0))] {
        screen.choose("Team", team);
        screen.paint("site", "rts:start", &[at]);
    }
    assert_eq!(screen.problems(), [""; 0]);
    screen.press("Select");
    screen.click((5.0, 12.0));
    for (button, first) in [("Playtest", "17 17"), ("Play from here", "5 12")] {
        screen.press(button);
        assert_eq!([hall(&mut screen, 1), hall(&mut screen, 2)], [first, "3 3"]);
        screen.press("Back to the editor");
    }

    screen.paint("site", "rts:start", &[(22.0, 3.0)]);
    screen.paint("site", "rts:gold_mine", &[(15.0, 15.0)]);
    screen.paint("terrain", "rts:water", &[(5.0, 5.0)]);
    let expected =
        ["(3, 3): this Start is on Water", "(17, 17): this Start overlaps", "the edge", "team 1 has a Start"];
    let problems = screen.problems();
    assert_eq!(problems.len(), expected.len(), "{problems:?}");
    problems.iter().zip(expected).for_each(|(problem, part)| assert!(problem.contains(part), "{problem}"));
}

#[test]
fn undo_is_the_editors_from_an_edit_until_the_game_is_next_used() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("pond:minnow");
    screen.press("Playtest");
    assert!(screen.takes_shortcut("s") && !screen.takes_shortcut("z"));
    screen.press("Edit while playing");
    screen.enter("fish.weight", "3");
    screen.enter("fish.weight", "4");
    assert!(screen.takes_shortcut("z"));
    screen.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(screen.ask("world.all('fish')[1].fish.weight"), "3");

    screen.click_the_game();
    assert!(!screen.takes_shortcut("z"));
    screen.key(Modifiers::COMMAND, Key::Z);
    screen.key(Modifiers::COMMAND, Key::S);
    assert!(screen.shows("All saved") && value(&home.pond(), "pond:minnow", "fish.weight") == 3);
}
