//! The launcher and two games on a phone's screen, upright and on its side.

use std::path::Path;

use serde_json::Value;

use crate::harness::{Spot, Window, copy};

const SIZES: [(u32, u32); 2] = [(390, 844), (844, 390)];

fn edges(rect: &Value) -> [f64; 4] {
    std::array::from_fn(|index| rect[index].as_f64().unwrap())
}

/// Checks the screen once it shows this text. What scrolls may be cut off above and below, but not at the sides.
fn check(window: &mut Window, name: &str, text: &str) {
    window.wait_for(text);
    let frame = window.settle();
    let [width, height] = [0, 1].map(|axis| frame.0["window"][axis].as_f64().unwrap());
    for button in frame.0["buttons"].as_array().unwrap() {
        let ([left, top, right, bottom], seen) = (edges(&button["whole"]), edges(&button["rect"]));
        assert!(right - left > 39.9 && bottom - top > 39.9, "{name}: too small: {button}");
        let is_whole = seen[0] - left < 1.0 && right - seen[2] < 1.0;
        let is_on_screen = left >= 0.0 && right <= width && seen[1] >= 0.0 && seen[3] <= height;
        assert!(is_whole && is_on_screen, "{name}: off the screen: {button}");
    }
    for (index, text) in frame.texts().into_iter().enumerate() {
        assert!(frame.0["text_sizes"][index].as_f64().unwrap() >= 12.0, "{name}: too small: {text}");
    }
}

/// Drags the list at this spot upwards until a button is wholly in view, and presses that.
fn scroll_to(window: &mut Window, from: Spot, text: &str) {
    for _ in 0..20 {
        if window.settle().button(text).is_some_and(|button| button["rect"] == button["whole"]) {
            return window.press(text);
        }
        window.hover(from);
        window.xdotool("mousedown 1");
        // A finger takes several frames over it.
        window.hover(Spot(from.0, from.1 - 20.0));
        window.hover(Spot(from.0, from.1 - 90.0));
        window.act(1, "mouseup 1");
    }
    panic!("scrolling never brought {text:?} into view");
}

/// It waits for the camera to come to rest.
fn tap_cell(window: &mut Window, x: f64, y: f64) {
    while window.settle().0["board"] != window.settle().0["board"] {}
    window.click(window.cell(x, y));
}

fn launcher(window: &mut Window) {
    check(window, "games", "Get mods");
    window.press("Settings");
    check(window, "settings", "Volume");
    window.press_all(&["Back", "Get mods"]);
    check(window, "get-mods", "Add index");
    window.press("Back");
    scroll_to(window, Spot(200.0, 300.0), "The Wizard");
    check(window, "page", "New game");
    scroll_to(window, Spot(60.0, 360.0), "Manage");
    check(window, "mods", "All that are on");
    window.press_all(&["Back", "Games"]);
    window.wait_until_gone("New game");
}

fn tower(window: &mut Window) {
    check(window, "tower-title", "Begin");
    window.press("Begin");
    check(window, "tower", "70 gold");
    let list = window.button("Select");
    scroll_to(window, list, "Spire");
    window.wait_for("A long press takes one back.");
    window.click(window.cell(12, 0));
    check(window, "tower-built", "67 gold");
    window.press("Details");
    check(window, "tower-details", "Tap or drag to build.");
    assert!(window.frame().button("Spire").is_none(), "one drawer is open at a time");
    window.press("Research");
    check(window, "tower-research", "Each wave brings lore");
    window.press("Menu");
    check(window, "menu", "Volume");
    window.press("Save");
    check(window, "save", "Save the game");
    window.press_all(&["Resume", "Workbench"]);
    window.wait("the whole workbench, drawn smaller", |frame| {
        let reaches = |button: &Value| edges(&button["rect"])[2] > 1000.0;
        frame.button("What if").is_some() && frame.button("Workbench").is_some_and(reaches)
    });
}

fn dungeon(window: &mut Window) {
    check(window, "dungeon-introduction", "Kill Snagtooth");
    scroll_to(window, Spot(380.0, 250.0), "Begin");
    check(window, "dungeon", "one tap on the floor");
    tap_cell(window, 4.4, 7.0);
    check(window, "dungeon-plan", "open the door");
    window.press("Do it");
    window.wait_for("Moves 5");
    window
        .wait("the walk to end", |frame| frame.button("End turn").is_some_and(|end| end["enabled"] == true));
    tap_cell(window, 5.0, 7.0);
    window.wait_for("Walk 1");
    window.press("Do it");
    check(window, "dungeon-moved", "Moves 4");
    window.press("Quest");
    check(window, "dungeon-quest", "Round 1");
}

#[test]
fn a_phone_can_read_and_press_all_that_it_needs_to_play() {
    let Some(mut window) = Window::prepare_screen("1280x844x24") else { return };
    for folder in ["base_game", "mods/gentle"] {
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &window.path(folder));
    }
    window.is_touch = true;
    for (width, height) in SIZES {
        let open = |window: &mut Window, arguments: &[&str]| {
            let _ = std::fs::remove_dir_all(window.path("home"));
            window.launch(arguments);
            window.resize(width, height);
        };
        open(&mut window, &["play", "tower", "--seed", "1", "--set", "gold=70"]);
        tower(&mut window);
        open(&mut window, &["play", "dungeon", "--seed", "1"]);
        dungeon(&mut window);
    }
    window.launch(&[]);
    for (width, height) in SIZES {
        window.resize(width, height);
        launcher(&mut window);
    }
}
