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

#[test]
fn a_rule_is_edited_beside_a_match_on_a_new_mod_and_what_if_runs_on_to_the_defeat() {
    let Some(mut window) = Window::prepare() else { return };
    window.launch(&["play", "tower", "--seed", "1", "--set", "menu=false"]);
    window.press("Spire");
    window.drag(window.cell(8, 0), window.cell(8, 2));
    window.press("Turret");
    window.click(window.cell(8, 3));
    window.press_all(&["Start wave", "Pause", "Workbench", "Edit a rule"]);
    choose(&mut window, "Code");
    window.wait_for("This mod has no Lua yet.");
    // As another program would, since typing it takes long.
    window.key("ctrl+s");
    window.wait_for("Saved in");
    window.write(
        "home/mods/my_tower/init.lua",
        r#"patch "tower:goblin" { health = { max = 5000 }, enemy = { attack = 50 } }"#,
    );
    window.wait_for("The edit is live.");
    window.press_all(&["What if", "Run from tick 0"]);
    let frame = window.wait_for("Now: defeat");
    assert!(frame.shows("Now it ends") && frame.shows("Then: undecided at tick"));
    window.screenshot("what-if-beside-code");
    let edge = |side: usize| frame.0["board"]["rect"][side].as_f64().unwrap();
    assert!(edge(2) - edge(0) > 250.0 && edge(3) - edge(1) > 250.0, "{}", frame.0["board"]);

    window.press_all(&["⏭", "Make a test", "Save as test"]);
    window.wait_for("Wrote");
    assert!(window.path("home/mods/my_tower/tests/it_plays_out_as_it_did.lua").exists());
    window.key("F10");
    window.text("Playtest");
    let first = std::fs::read_to_string(window.path("home/saves/tower/autosave.json")).unwrap();
    assert!(!first.contains("my_tower"), "the match from before the edit is kept");
}

#[test]
fn a_killed_window_loses_neither_a_new_mod_nor_its_page_nor_what_was_being_typed() {
    let Some(mut window) = Window::prepare() else { return };
    window.launch(&["edit", "tower", "--mod", "imps"]);
    choose(&mut window, "Enemy");
    name_it(&mut window, "Imp");
    let Spot(x, y) = window.text("Bounty");
    click(&mut window, Spot(x + 125.0, y));
    window.key("ctrl+a");
    window.type_text("77");
    let recovery = window.path("home/recovery");
    window.wait("the typing to be kept", |_| {
        let files = recovery.read_dir().into_iter().flatten().flatten();
        let named = files.filter(|file| file.file_name().to_string_lossy().starts_with("imps"));
        named.filter_map(|file| std::fs::read_to_string(file.path()).ok()).any(|text| text.contains("\"77\""))
    });

    window.launch(&[]);
    window.press_all(&["The Wizard", "Edit"]);
    window.wait_for("Never saved");
    choose(&mut window, "imps");
    window.wait_for("enemy = { bounty = 77 }");
}

#[test]
fn undo_in_a_playtest_goes_to_whichever_was_last_used() {
    let Some(mut window) = Window::prepare() else { return };
    window.launch(&["edit", "tower"]);
    choose(&mut window, "Enemy");
    name_it(&mut window, "Imp");
    choose(&mut window, "Playtest");
    window.wait_for("48 gold");
    window.press("Spire");
    window.click(window.cell(8, 0));
    window.wait_for("45 gold");

    choose(&mut window, "Edit while playing");
    enter(&mut window, "Bounty", "77");
    window.wait_for("The edit is live.");
    window.key("ctrl+z");
    window.wait_until_gone("77");
    window.key("ctrl+s");
    window.wait_for("All saved");
    assert!(window.shows("45 gold"), "the game's own undo was not used");

    window.press("Select");
    window.key("ctrl+z");
    window.wait_for("48 gold");
    assert!(window.shows("All saved"));
}

#[test]
fn two_windows_on_one_mod_keep_both_their_work() {
    let Some(mut first) = Window::open(&["edit", "dungeon", "--mod", "crypt"]) else { return };
    choose(&mut first, "Save");
    first.wait_for("Saved in");
    let mut second = first.beside();
    second.launch(&["edit", "dungeon", "--mod", "crypt"]);
    for (window, creature) in [(&mut second, "Bat"), (&mut first, "Adder")] {
        choose(window, "Creature");
        name_it(window, creature);
    }
    choose(&mut first, "Save");
    choose(&mut second, "Keep both");
    choose(&mut second, "Save");
    second.wait_for("All saved");
    first.text("Bat");
    let written = std::fs::read_to_string(first.path("home/mods/crypt/content/creatures.lua")).unwrap();
    assert!(written.contains("\"bat\"") && written.contains("\"adder\""), "{written}");
}

#[test]
fn playtest_on_a_new_levels_page_plays_that_level() {
    let Some(mut window) = Window::prepare() else { return };
    window.write(
        "home/mods/quest/mod.json",
        r#"{ "name": "quest", "version": "1.0.0", "depends": ["dungeon"] }"#,
    );
    let level =
        r#"prototype "hovel" { info = { name = "Hovel" }, level = { generator = "dungeon:chambers" } }"#;
    window.write("home/mods/quest/content/levels.lua", level);
    window.launch(&["edit", "dungeon", "--mod", "quest"]);
    window.wait_for("Goblin");
    choose(&mut window, "Search");
    window.type_text("hov");
    choose(&mut window, "Hovel");
    choose(&mut window, "Playtest");
    window.button("Begin");
    assert!(window.shows("Hovel"));
}

#[test]
fn a_map_shows_the_games_grass_where_it_has_nothing() {
    let Some(mut window) = Window::prepare() else { return };
    window.write("home/mods/mere/mod.json", r#"{ "name": "mere", "version": "1.0.0", "depends": ["rts"] }"#);
    window.write("home/mods/mere/init.lua", r#"map "mere" { file = "mere.json" }"#);
    let rows = ["", "", "", "   ~~~", "   ~~~", "   ~~~"];
    let layer = serde_json::json!({ "name": "terrain", "legend": { "~": "rts:water" }, "rows": rows });
    let map = serde_json::json!({ "format": 1, "width": 9, "height": 9, "layers": [layer] });
    window.write("home/mods/mere/mere.json", &map.to_string());
    window.launch(&["edit", "rts", "--mod", "mere"]);
    choose(&mut window, "Maps");
    window.wait_for("no Starts");
    let ([_, green, blue], [red, grass, _]) =
        (window.pixel(Spot(778.0, 390.0)), window.pixel(Spot(1080.0, 390.0)));
    assert!(blue > green && grass > red.max(80), "water {green} {blue}, grass {red} {grass}");
}
