//! The parts of the interface that making a game does not pass through.

use egui::{Key, Modifiers};
use moonkeep_editor::map::Piece;
use serde_json::json;

use crate::screen::Screen;
use crate::{Home, text, value};

fn rows(screen: &Screen, map: &str, layer: &str) -> Vec<String> {
    let mut map = screen.workspace().map(map).unwrap();
    let (layer, (width, height)) = (map.layer(layer), map.size());
    let initial = |piece: Piece| moonkeep_editor::value::short(&piece.prototype).chars().next();
    let row = |y| (0..width).map(|x| map.get(layer, (x, y)).and_then(initial).unwrap_or('.')).collect();
    (0..height).map(row).collect()
}

#[test]
fn an_invalid_value_is_refused_at_its_field() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("pond:perch");
    for (field, typed, reason) in [
        ("fish.weight", "501", "at most 500"),
        ("fish.weight", "-1", "at least 0"),
        ("fish.weight", "1e999", "must be a number"),
        ("fish.weight", "os.exit()", "must be a number"),
        ("fish.fins", "2.5", "a whole number"),
        ("fish.colour", "#12", "must be a colour"),
    ] {
        screen.enter(field, typed);
        assert!(screen.shows(reason), "{typed}");
        assert!(screen.workspace().draft.unsaved().is_empty());
    }
    screen.choose("extends", "pond:pike");
    assert!(screen.shows("Refused. Prototypes extend each other"));
    assert!(screen.workspace().draft.unsaved().is_empty());
}

#[test]
fn inherited_and_computed_values_are_marked_and_can_be_changed_and_reset() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    let before = text(screen.workspace(), "content/fish.lua").to_owned();
    screen.press("pond:pike");
    assert!(screen.shows("from minnow") && screen.shows("Computed at content/fish.lua:27"));
    assert!(!screen.is_enabled("fish.weight"));
    screen.press("Override fish.weight");
    screen.enter("fish.weight", "7");
    let patched = format!("{before}\npatch \"pike\" {{ fish = {{ weight = 7 }} }}\n");
    assert_eq!(text(screen.workspace(), "content/fish.lua"), patched);
    screen.press("Reset fish.weight");
    assert_eq!(text(screen.workspace(), "content/fish.lua"), before);

    screen.enter("fish.name", "\"Old\" ]] \\ 王\nsecond line");
    assert_eq!(value(screen.workspace(), "pond:pike", "fish.name"), "\"Old\" ]] \\ 王\nsecond line");
    screen.press("Remove the trait glows");
    screen.choose("Add a trait", "glows");
    screen.enter("Add to fish.prices", "dock.side");
    screen.enter("fish.prices.dock.side", "2.5");
    assert_eq!(value(screen.workspace(), "pond:pike", "fish.prices")["dock.side"], json!(2.5));
    (0..5).for_each(|_| screen.key(Modifiers::COMMAND, Key::Z));
    assert_eq!(text(screen.workspace(), "content/fish.lua"), before);
}

#[test]
fn the_browser_searches_renames_and_says_what_stops_a_deletion() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.write("Search", "MINN");
    assert!(screen.shows("pond:minnow") && !screen.shows("pond:perch"));
    screen.press("pond:minnow");
    screen.press("Rename");
    screen.enter("Its name", "Sprat");
    screen.press("Delete");
    screen.press("Delete it");
    assert!(screen.shows("sprat is still used by perch (extends), perch (fish.eats), the map cove"));
    screen.press("Cancel");
    screen.press("Duplicate");
    screen.enter("Its name", "Smelt");
    screen.press("Delete");
    assert!(screen.shows("Nothing refers to it."));
    screen.press("Delete it");
    assert!(!screen.workspace().catalogue().prototypes.contains_key("pond:smelt"));
}

#[test]
fn the_map_tools_fill_copy_paste_erase_resize_and_undo() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.make_map("Bay", (6, 3), "None");
    screen.brush("fish", "pond:minnow", "Paint");
    screen.drag((2.0, 0.0), (2.0, 2.0));
    screen.brush("fish", "pond:perch", "Fill");
    screen.click((0.0, 0.0));
    screen.press("Erase");
    screen.click((1.0, 0.0));
    assert_eq!(rows(&screen, "pond:bay", "fish"), ["p.m...", "ppm...", "ppm..."]);

    screen.press("Select");
    screen.drag((1.0, 0.0), (2.0, 1.0));
    screen.press("Cut");
    screen.press("Paste");
    screen.click((4.0, 1.0));
    assert_eq!(rows(&screen, "pond:bay", "fish"), ["p.....", "p....m", "ppm.pm"]);

    screen.press("Resize");
    screen.enter("Width", "5000");
    screen.press("Resize it");
    assert!(screen.shows("sides of 1 to 1024"));
    screen.enter("Width", "5");
    screen.enter("Move what is drawn by x", "-1");
    screen.press("Resize it");
    assert_eq!(rows(&screen, "pond:bay", "fish"), [".....", "....m", "pm.pm"]);
    (0..3).for_each(|_| screen.press("Undo"));
    assert_eq!(rows(&screen, "pond:bay", "fish"), ["p.m...", "ppm...", "ppm..."]);
    screen.press("Redo");
    assert_eq!(rows(&screen, "pond:bay", "fish"), ["p.....", "p.....", "ppm..."]);
}

#[test]
fn a_rectangle_of_walls_is_a_room_and_a_bare_map_is_played_from_the_pointer() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "dungeon", "hut");
    screen.make_map("Hut", (5, 4), "dungeon:flagstones");
    screen.brush("wall", "dungeon:wall_right", "Rectangle");
    screen.drag((1.0, 1.0), (3.0, 2.0));
    assert_eq!(rows(&screen, "hut:hut", "right_wall"), [".....", "w..w.", "w..w.", "....."]);
    assert_eq!(rows(&screen, "hut:hut", "bottom_wall"), [".www.", ".....", ".www.", "....."]);
    screen.hover((3.0, 2.0));
    screen.key(Modifiers::NONE, Key::P);
    assert_eq!(screen.ask("require('dungeon.rules.match').turn.creature:distance(3, 2)"), "0");
    assert_eq!(screen.ask("(grid.size())"), "5");
}

#[test]
fn an_effect_that_is_typed_in_the_code_pane_can_be_used_in_a_form() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "dungeon", "jinx");
    screen.press("Code");
    screen.press("New file");
    screen.enter("Path", "../jinx.lua");
    assert!(screen.shows("cannot be a file of a mod"));
    screen.enter("Path", "rules/jinx.lua");
    screen.write("Source", "-- A jinx.\nprototype \"jinx\" {\n  efect = {},\n}");
    assert!(screen.problems()[0].contains("efect"));
    screen.press("Prototypes");
    screen.press_containing("rules/jinx.lua:3");
    screen.write("Source", "prototype \"jinx\" { effect = { uses = { \"flag\" }, run = function() end } }");
    assert_eq!(screen.problems(), [""; 0]);

    screen.make("Spell", "Hex", None);
    screen.press("Add to spell.on_use");
    screen.choose("Add to spell.on_use.1.effects", "jinx:jinx");
    assert!(
        screen.shows("spell.on_use.1.effects.1.flag") && !screen.shows("spell.on_use.1.effects.1.amount")
    );
}

#[test]
fn code_that_is_typed_beside_a_playtest_goes_live_once_it_loads() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    let source = text(screen.workspace(), "content/fish.lua").to_owned();
    screen.press("Playtest");
    screen.press("Code");
    screen.write("Source", &source.replace("weight = 0.5", "weight = "));
    screen.wait_for("1 problem");
    assert_eq!(screen.ask("world.all('fish')[1].fish.weight"), "0.5");
    screen.write("Source", &source.replace("weight = 0.5", "weight = 8"));
    screen.wait_for("The edit is live.");
    assert_eq!(screen.ask("world.all('fish')[1].fish.weight"), "8");
}

#[test]
fn a_file_that_does_not_parse_opens_in_the_code_pane_and_is_left_alone() {
    let home = Home::new();
    home.write("mods/pond/content/eel.lua", "prototype \"eel\" {\n  fish = = 1\n");
    let mut screen = Screen::open(&home, "pond", "pond");
    assert!(screen.shows("pond/content/eel.lua") && screen.shows("content/eel.lua:2"));
    screen.press("Playtest");
    assert!(screen.shows("The playtest cannot start"));
    screen.press("OK");
    screen.press("Save");
    assert_eq!(home.read("mods/pond/content/eel.lua"), "prototype \"eel\" {\n  fish = = 1\n");
}

#[test]
fn the_user_chooses_between_unsaved_edits_and_a_change_from_outside() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    let outside = |weight| home.read("mods/pond/content/fish.lua").replace("weight = 2,", weight);
    screen.press("pond:perch");
    screen.enter("fish.weight", "3");
    home.write("mods/pond/content/fish.lua", &outside("weight = 4,"));
    screen.wait_for("content/fish.lua has changed on disk");
    screen.press("Take the one on disk");
    screen.problems();
    assert_eq!(value(screen.workspace(), "pond:perch", "fish.weight"), 4);
    screen.press("Undo");
    assert_eq!(value(screen.workspace(), "pond:perch", "fish.weight"), 3);

    screen.press("Close");
    screen.press("Save and close");
    assert!(screen.is_closed() && home.read("mods/pond/content/fish.lua").contains("weight = 3,"));
}

#[test]
fn a_tiled_map_is_imported_with_a_prototype_for_each_tile() {
    let home = Home::new();
    home.write("reef.tmx", crate::tiled::TMX);
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("Maps");
    screen.press("Import");
    screen.write("Path", home.path("reef.tmx").to_str().unwrap());
    screen.press("Next");
    screen.choose("sea   0", "Leave it out");
    screen.choose("Choose for all that are left out", "pond:minnow");
    screen.press("Create");
    assert_eq!(rows(&screen, "pond:reef", "fish"), ["mp.", ".pm"]);
}

#[test]
fn a_hidden_layer_is_imported_only_once_it_is_ticked() {
    let home = Home::new();
    home.write("reef.tmx", &crate::tiled::TMX.replace("name=\"fish\"", "name=\"fish\" visible=\"0\""));
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("Maps");
    screen.press("Import");
    screen.enter("Path", home.path("reef.tmx").to_str().unwrap());
    assert!(screen.shows("with 0 kinds of tile"));
    screen.press("Import fish");
    screen.press("sea   0");
    screen.key(Modifiers::NONE, Key::Escape);
    screen.press("Create");
    assert_eq!(rows(&screen, "pond:reef", "fish"), [".p.", ".p."]);
}

#[test]
fn a_new_file_takes_the_keyboard() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("Code");
    screen.press("New file");
    screen.type_text("eels");
    screen.key(Modifiers::NONE, Key::Enter);
    screen.type_text("-- Eels.");
    assert_eq!(text(screen.workspace(), "rules/eels.lua"), "-- Eels.");

    screen.press("Playtest");
    screen.press("Code");
    screen.press("New file");
    screen.enter("Path", "carp");
    screen.type_text("-- Carp.");
    assert_eq!(text(screen.workspace(), "carp.lua"), "-- Carp.");
}

#[test]
fn an_export_says_before_it_replaces_a_file() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("Export zip");
    screen.press("Export");
    assert!(screen.shows("Exported to") && home.path("exports/pond.zip").is_file());
    screen.press("Export zip");
    assert!(screen.shows("There is a file of that name already.") && screen.is_enabled("Replace it"));
}

#[test]
fn a_second_import_offers_to_replace_the_first_and_remembers_its_choices() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("Maps");
    for (tiles, button) in [("1,2,0,0,2", "Create"), ("0,1,1,1,0", "Replace it")] {
        home.write("reef.tmx", &crate::tiled::TMX.replace("1,2,0,0,2", tiles));
        screen.press("Import");
        screen.enter("Path", home.path("reef.tmx").to_str().unwrap());
        if button == "Create" {
            screen.choose("sea   0", "pond:minnow");
        }
        screen.press(button);
    }
    assert_eq!(rows(&screen, "pond:reef", "fish"), [".mm", "m.m"]);
    screen.press("Undo");
    assert_eq!(rows(&screen, "pond:reef", "fish"), ["mp.", ".pm"]);
}

#[test]
fn a_large_thing_is_put_down_once_and_is_selected_or_rubbed_out_by_any_of_its_cells() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "rts", "isle");
    screen.make_map("Ford", (6, 4), "rts:grass");
    screen.brush("site", "rts:gold_mine", "Paint");
    screen.drag((1.0, 1.0), (3.0, 1.0));
    assert_eq!(rows(&screen, "isle:ford", "site"), ["......", ".g....", "......", "......"]);
    screen.press("Erase");
    screen.click((4.0, 2.0));
    screen.press("Select");
    screen.click((2.0, 3.0));
    assert!(screen.shows("Cell 1, 1"));
    screen.press("Erase");
    screen.click((3.0, 3.0));
    assert_eq!(rows(&screen, "isle:ford", "site"), ["......"; 4]);
}

#[test]
fn a_small_window_shows_the_whole_bar_and_form() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("pond:perch");
    screen.resize(800.0, 600.0);
    assert!(!screen.rect("All saved").intersects(screen.rect("Playtest")));
    assert!(screen.rect("fish.name").width() > 200.0 && screen.rect("Add a trait").right() < 800.0);
    screen.press("Its Lua, and what uses it");
    assert!(screen.shows("Used by"));
}

#[test]
fn a_list_in_a_dialog_opens_in_front_of_it_the_second_time_too() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("Maps");
    for (name, fish, row) in [("bay", "pond:perch", "p"), ("inlet", "pond:minnow", "m")] {
        screen.click_on("New");
        screen.click_on("Ground");
        screen.click_on(&format!("Choose {fish}"));
        screen.enter("Its name", name);
        assert_eq!(rows(&screen, &format!("pond:{name}"), "fish")[0], row.repeat(24));
    }
}
