//! The RTS, played by mouse and keys.

use crate::harness::{Frame, Spot, Window};

/// The RTS with another `start`: a hall, three workers, a mine, a wood, and the enemy's last farm.
const DRILL: &str = r#"
local terrain = require "rts.rules.terrain"

game {
  tick_rate = 10,
  start = function()
    terrain.level(48, 48, prototypes.get "rts:grass")
    for y = 20, 26 do terrain.set(16, y, prototypes.get "rts:forest") end
    local blue = world.add_player("rts:player", { name = "Blue", team = 1, commander = { faction = prototypes.get "rts:kingdom" } })
    local red = world.add_player("rts:player", { name = "Red", team = 2, commander = { faction = prototypes.get "rts:horde" } })
    world.spawn("rts:town_hall", { x = 20, y = 20, owner = blue })
    world.spawn("rts:gold_mine", { x = 21, y = 14 })
    for x = 23, 25 do world.spawn("rts:worker", { x = x, y = 24, owner = blue }) end
    world.spawn("rts:pig_farm", { x = 28, y = 21, owner = red, health = { left = 30 } })
  end,
}
"#;

const GOLD: usize = 0;
const WOOD: usize = 1;

/// The stores are the first bare numbers on the screen.
fn store(frame: &Frame, which: usize) -> u32 {
    frame.texts().iter().filter_map(|text| text.parse().ok()).nth(which).unwrap_or(0)
}

#[test]
fn a_player_selects_gathers_builds_trains_and_attacks() {
    let Some(mut w) = Window::open(&[]) else { return };
    w.write("mods/drill/mod.json", r#"{ "name": "drill", "version": "1.0.0", "depends": { "rts": "*" } }"#);
    w.write("mods/drill/init.lua", DRILL);
    w.launch(&["play", "drill"]);
    w.wait_for("Idle workers: 3");

    w.drag(w.cell(21, 24), w.cell(27, 24));
    w.wait_for("3 selected");
    w.key("ctrl+1");
    w.right_click(w.cell(22, 15));
    w.wait_for("Idle workers: 0");
    w.wait("the first gold", |frame| store(frame, GOLD) > 2000);
    w.screenshot("rts-gathering");

    w.key("b");
    w.key("b");
    w.hover(w.cell(21, 21));
    w.wait_for("Click where to build the Barracks.");
    w.screenshot("rts-ghost");
    w.click(w.cell(21, 21));
    w.wait_for("That site is blocked");
    w.click(w.cell(22, 26));
    w.wait("the wood to be paid", |frame| store(frame, WOOD) == 850);
    w.wait_for("Barracks finished.");

    w.key("i");
    w.right_click(w.cell(16, 23));
    w.click(w.cell(21.5, 25.5));
    let footman = w.button("Footman");
    w.hover(footman);
    w.wait_for("Cheap armoured foot soldier.");
    w.screenshot("rts-tooltip");
    w.press("Footman");
    w.key("f");
    w.screenshot("rts-training");
    w.wait_for("Army: 2");
    w.wait("the first wood", |frame| store(frame, WOOD) > 850);

    w.key("1");
    w.wait_for("3 selected");
    w.key("q");
    w.wait_for("2 selected");
    w.key("a");
    w.click(w.cell(28.5, 21.5));
    w.screenshot("rts-attack");
    w.wait_for("Victory");
    w.press("Workers");
    w.screenshot("rts-victory");
}

#[test]
fn the_minimap_the_wheel_and_the_keys_move_the_camera() {
    let Some(mut w) = Window::open(&["play", "rts", "--seed", "1"]) else { return };
    let board = |frame: &Frame, name: &str| frame.0["board"][name][0].as_f64().unwrap();
    let minimap = w.button("minimap");
    w.click(minimap);
    let (rect, middle) = (w.frame().0["board"]["rect"].clone(), w.cell(31.5, 31.5));
    let across = (rect[0].as_f64().unwrap() + rect[2].as_f64().unwrap()) / 2.0;
    assert!((middle.0 - across).abs() < 40.0, "the middle of the map is at {middle:?}");

    w.hover(middle);
    w.wheel(2);
    w.wait("a closer view", |frame| board(frame, "x_axis") > 32.0);

    let before = board(&w.settle(), "origin");
    w.hover(Spot(1279.0, 400.0));
    w.wait("the edge to scroll", |frame| board(frame, "origin") < before - 100.0);
    w.hover(middle);

    w.key("Tab");
    w.wait_for("1200 / 1200");
}
