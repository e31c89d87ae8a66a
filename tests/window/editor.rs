//! The editor, from the launcher to a playtest and back, with the pointer and the keyboard.

use crate::harness::{Spot, Window};

/// egui's own controls take a click only where the pointer was in the frame before.
fn click(window: &mut Window, spot: Spot) {
    window.hover(spot);
    window.click(spot);
}

fn choose(window: &mut Window, text: &str) {
    window.text(text);
    // A dialog moves into place in its second frame.
    window.settle();
    let spot = window.text(text);
    click(window, spot);
}

/// Types over what the box beside a label holds.
fn enter(window: &mut Window, label: &str, text: &str) {
    let Spot(x, y) = window.text(label);
    click(window, Spot(x + 125.0, y));
    window.key("ctrl+a");
    window.type_text(text);
    window.key("Return");
}

fn name_it(window: &mut Window, name: &str) {
    window.wait_for("Its name");
    window.settle();
    window.type_text(name);
    window.key("Return");
    window.wait_until_gone("Cancel");
}

/// From the toolbar's "x 3, y 4".
fn cell_under_the_pointer(window: &mut Window) -> (i32, i32) {
    let frame = window.wait_for(", y ");
    let (x, y) =
        frame.texts().into_iter().find_map(|text| text.strip_prefix("x ")?.split_once(", y ")).unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

#[test]
fn a_monster_and_a_map_are_made_played_changed_and_saved() {
    let Some(mut window) = Window::open(&[]) else { return };
    window.press("The Hollow Crown");
    window.press("Edit");
    choose(&mut window, "Start");
    window.wait_for("What would you like to make?");

    // The wheel still scrolls after Ctrl has been let go.
    window.hover(Spot(120.0, 500.0));
    window.act(1, "keydown ctrl keydown z keyup z keyup ctrl");
    window.wheel(-6);
    window.wait_until_gone("Barbarian");

    choose(&mut window, "Creature");
    name_it(&mut window, "Cave troll");
    enter(&mut window, "Defence", "2.5");
    window.wait_for("This must be a whole number.");
    enter(&mut window, "Defence", "5");
    window.wait_for("creature = { defence = 5 }");
    window.screenshot("editor-form");

    choose(&mut window, "Maps");
    choose(&mut window, "New");
    name_it(&mut window, "Lair");
    choose(&mut window, "Creature");
    choose(&mut window, "Cave troll");
    click(&mut window, Spot(830.0, 400.0));
    let (x, y) = cell_under_the_pointer(&mut window);
    window.hover(Spot(760.0, 400.0));
    window.screenshot("editor-map");
    window.key("p");
    window.press("Begin");
    window.click(window.cell(x, y));
    window.wait_for("Cave troll: 3 dice against 5");

    choose(&mut window, "Edit while playing");
    enter(&mut window, "Defence", "4");
    window.wait_for("The edit is live.");
    window.screenshot("editor-playtest");
    choose(&mut window, "Edit while playing");
    window.key("Escape");
    window.click(window.cell(x, y));
    window.wait_for("Cave troll: 3 dice against 4");

    choose(&mut window, "Back to the editor");
    choose(&mut window, "Close");
    choose(&mut window, "Save and close");
    window.button("Play");
    let written = std::fs::read_to_string(window.path("home/mods/my_dungeon/content/creatures.lua")).unwrap();
    assert!(written.contains("  creature = { defence = 4 },\n"), "{written}");
    assert!(!window.path("home/saves").exists(), "a playtest was autosaved");
}
