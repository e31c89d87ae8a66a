//! Making something for each game with nothing but the interface, and then playing it.

use std::path::Path;

use egui::{Key, Modifiers};
use moonkeep_sim::{Input, Package};
use serde_json::json;

use crate::screen::Screen;
use crate::{Home, ROOT};

#[test]
fn a_tower_room_beats_a_wave_of_a_new_enemy() {
    let home = Home::new();
    let mut screen = Screen::at_the_chooser(&home, "tower");
    screen.press("Start");
    screen.make("Room", "Hail gun", None);
    screen.enter("weapon.damage", "40");
    screen.enter("piece.cost", "7");
    screen.make("Enemy", "Imp", None);
    screen.enter("enemy.waves.1", "2");
    screen.press("tower:goblin");
    screen.enter("enemy.waves.1", "0");
    assert_eq!(screen.problems(), [""; 0]);

    screen.press("Playtest");
    screen.command("place", json!({ "piece": "my_tower:hail_gun", "x": 10, "y": 0 }));
    screen.command("start_wave", json!({}));
    screen.play_until("#world.all 'enemy' > 0");
    assert_eq!(screen.ask("world.all('enemy')[1].info.name"), "Imp");
    assert_eq!(screen.ask("require('tower.rules.waves').remaining()"), "2");

    screen.press("Edit while playing");
    screen.choose("Prototype", "my_tower:hail_gun");
    screen.enter("weapon.range", "9");
    assert_eq!(screen.ask("world.all('room')[1].weapon.range"), "9");
    screen.play_until("require('tower.rules.run').phase() ~= 'attack'");
    assert_eq!(screen.ask("require('tower.rules.run').wave()"), "2");

    screen.press("Back to the editor");
    screen.press("Save");
    assert!(home.read("mods/my_tower/content/patches.lua").starts_with("patch \"tower:goblin\" {"));
}

#[test]
fn an_rts_unit_is_trained_and_fights_on_a_drawn_map() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "rts", "isle");
    screen.make("Unit", "Pikeman", None);
    screen.enter("health.max", "300");
    screen.enter("price.key", "p");
    screen.press("rts:town_hall");
    screen.choose("Add to producer.makes", "isle:pikeman");

    screen.make_map("Ford", (32, 32), "rts:grass");
    screen.brush("terrain", "rts:water", "Rectangle");
    screen.drag((15.0, 0.0), (16.0, 12.0));
    screen.paint("site", "rts:start", &[(3.0, 3.0)]);
    screen.press("Playtest");
    assert!(screen.shows("has 1 starts for 2 players"));
    screen.press("OK");
    screen.click((26.0, 26.0));
    screen.paint("site", "rts:gold_mine", &[(3.0, 10.0), (26.0, 19.0)]);
    screen.press("Layer unit");
    screen.choose("Team", "Team 1");
    screen.paint("unit", "isle:pikeman", &[(10.0, 28.0)]);
    screen.choose("Team", "Team 2");
    screen.paint("unit", "rts:worker", &[(11.0, 28.0)]);
    screen.press("Setup");
    screen.choose("setup.faction_1", "rts:kingdom");
    screen.press("Done");

    screen.hover((8.0, 5.0));
    screen.key(Modifiers::NONE, Key::P);
    let hall = "world.at(8, 5)[1]";
    assert_eq!(screen.ask(&format!("{hall}.info.name")), "Town Hall");
    assert_eq!(screen.ask("grid.get('rts:terrain', 16, 12).name"), "rts:water");
    let (pikeman, victim) = ("world.all('unit')[1]", screen.ask("world.all('unit')[2].id"));
    assert_eq!(screen.ask(&format!("{pikeman}.health.left")), "300");

    let id: u64 = screen.ask(&format!("{hall}.id")).parse().unwrap();
    screen.command("train", json!({ "building": { "$entity": id }, "unit": "isle:pikeman" }));
    screen.play_until(&format!("world.all('unit')[2].id ~= {victim}"));
    let pikemen = "#require('core.rules.lists').filter(world.all 'unit', function(it) return it.prototype:is 'isle:pikeman' end)";
    screen.play_until(&format!("{pikemen} == 2"));
}

fn make_the_things(screen: &mut Screen) {
    screen.make("Creature", "Flour goblin", None);
    screen.enter("info.description", "It has been at the sacks, and is too full to dodge.");
    screen.enter("creature.defence", "0");

    screen.make("Creature", "The Old Miller", Some("dungeon:mummy"));
    screen.enter("info.description", "He never stopped grinding.");
    screen.enter("health.max", "4");
    screen.press("Add to tags.list");
    screen.enter("tags.list.2", "miller");

    screen.make("Spell", "Chaff storm", None);
    screen.enter("info.description", "Deals 1 to every foe in sight.");
    screen.enter("spell.school", "air");
    screen.enter("spell.colour", "#e8d8a0");
    screen.pick_cell("Picture", 2.0, 1.0);
    screen.press("Add to spell.on_use");
    assert!(!screen.shows("spell.on_use.1.pick"));
    screen.choose("spell.on_use.1.target", "sight");
    screen.choose("spell.on_use.1.pick", "all");
    screen.choose("spell.on_use.1.relation", "foe");
    screen.choose("Add to spell.on_use.1.effects", "dungeon:damage");
    assert!(!screen.shows("spell.on_use.1.effects.1.flag"));
    screen.enter("spell.on_use.1.effects.1.amount", "1");

    screen.make("Trap", "Swinging sack", None);
    screen.enter("info.description", "Deals 1, once. The goblins know to duck.");
    screen.press("Add to trigger.teams");
    screen.enter("trigger.on_enter.1.effects.1.dice", "0");
    screen.enter("trigger.on_enter.1.effects.1.amount", "1");
}

fn make_the_cellar(screen: &mut Screen) {
    screen.make_map("Cellar", (13, 7), "None");
    screen.brush("floor", "dungeon:planks", "Rectangle");
    screen.drag((1.0, 1.0), (5.0, 5.0));
    screen.brush("floor", "dungeon:flagstones", "Rectangle");
    screen.drag((6.0, 1.0), (11.0, 5.0));
    screen.brush("wall", "dungeon:wall_right", "Paint");
    screen.drag((5.45, 1.0), (5.45, 5.0));
    screen.paint("wall", "dungeon:locked_door_right", &[(5.45, 3.0)]);
    screen.paint("trigger", "dungeon:arrival", &[(2.0, 3.0)]);
    screen.paint("trigger", "dungeon:exit", &[(11.0, 3.0)]);
    screen.paint("trigger", "mill:swinging_sack", &[(6.0, 3.0)]);
    screen.paint("furniture", "dungeon:barrel", &[(1.0, 1.0), (1.0, 5.0), (11.0, 1.0)]);
    screen.paint("furniture", "dungeon:chest", &[(4.0, 1.0)]);
    screen.paint("creature", "mill:flour_goblin", &[(9.0, 2.0), (9.0, 4.0)]);
    screen.press("Make a level of it");
    screen.enter("Its name", "The Mill Cellar");
    screen.enter("info.description", "The mill turns at night with no wind. Somebody has locked the cellar.");

    // The game's own check sees that there is no key, and its problem leads to the map.
    assert!(screen.problems()[0].contains("this exit cannot be reached"));
    screen.press_containing("this exit cannot be reached");
    screen.press("Select");
    screen.click((4.0, 1.0));
    screen.press("Pack");
    screen.choose("Add to pack.contents", "dungeon:iron_key");
}

fn make_the_tomb(screen: &mut Screen) {
    screen.make_map("Tomb", (11, 7), "None");
    screen.brush("floor", "dungeon:crypt", "Rectangle");
    screen.drag((1.0, 2.0), (4.0, 4.0));
    screen.drag((5.0, 1.0), (9.0, 5.0));
    screen.brush("wall", "dungeon:wall_right", "Paint");
    screen.drag((4.45, 2.0), (4.45, 4.0));
    screen.paint("wall", "dungeon:door_right", &[(4.45, 3.0)]);
    screen.paint("trigger", "dungeon:arrival", &[(1.0, 3.0)]);
    screen.paint("furniture", "dungeon:brazier", &[(9.0, 1.0), (9.0, 5.0)]);
    screen.paint("creature", "mill:flour_goblin", &[(7.0, 1.0), (7.0, 5.0)]);
    screen.paint("creature", "mill:the_old_miller", &[(8.0, 3.0)]);
    screen.press("Make a level of it");
    screen.enter("Its name", "The Miller's Tomb");
    screen.enter("info.description", "Below the cellar, a stone wheel is turning.");
    screen.choose("level.goals.1.goal", "kill");
    screen.enter("level.goals.1.keyword", "miller");
    screen.enter("level.goals.1.text", "Lay the Old Miller to rest");
}

/// This is how `mods/mill` was made.
#[test]
fn a_dungeon_campaign_of_two_levels_is_made_and_won() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "dungeon", "mill");
    screen
        .enter("Description", "Under the Mill: a quest of two levels, made in the editor with no Lua typed.");
    make_the_things(&mut screen);
    make_the_cellar(&mut screen);
    make_the_tomb(&mut screen);
    screen.make("Campaign", "Under the Mill", None);
    screen.enter("info.description", "A short quest for four heroes.");
    screen.choose("Add to campaign.levels", "mill:the_millers_tomb");
    screen.choose("Add to campaign.levels", "mill:the_mill_cellar");
    screen.press("Move up campaign.levels.2");
    assert_eq!(screen.problems(), [""; 0]);
    screen.press("Save");

    screen.press("Setup");
    screen.press("setup.animated");
    screen.press("Done");
    screen.press("Playtest");
    assert_eq!(screen.ask("require('dungeon.rules.match').level.info.name"), "The Mill Cellar");
    screen.session().input(Input::Bots).unwrap();
    screen.play_until("world.outcome() ~= nil");
    let outcome = screen.session().simulation().outcome().unwrap();
    assert_eq!((&outcome["result"], &outcome["level"]), (&json!("won"), &json!(2)));

    let made = |folder: &Path| {
        let mut files = Package::read_files(folder).unwrap_or_default();
        files.retain(|(path, _)| !path.starts_with("tests/"));
        files.sort();
        Vec::from_iter(files.into_iter().map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap())))
    };
    if made(&home.path("mods/mill")) != made(&Path::new(ROOT).join("mods/mill")) {
        panic!("the editor no longer writes what mods/mill has; see {}", home.0.keep().display());
    }
}
