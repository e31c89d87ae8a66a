//! The manual's hunt for a bug, click by click. Its pictures are cut from these screenshots.

use crate::harness::{Frame, Window};

const RULES: &str = "mods/henhouse/init.lua";

fn henhouse() -> Option<Window> {
    let page = include_str!("../../docs/bug-hunt.md");
    let mut window = Window::prepare()?;
    window.write("mods/henhouse/mod.json", include_str!("../manual/henhouse/mod.json"));
    window.write(RULES, page.split("```lua henhouse\n").nth(1).unwrap().split("```").next().unwrap());
    window.launch(&["play", "henhouse"]);
    Some(window)
}

#[test]
fn a_bug_is_hunted_from_its_symptom_to_its_line() {
    let Some(mut window) = henhouse() else { return };
    window.key("F4");
    window.wait_for("3 hens");
    window.key("F2");
    window.key("F8");
    window.press("Find");
    window.type_text("#world.all 'belly' < 4");
    window.key("Return");
    assert_eq!(window.wait_for("It first holds at tick 125.").tick(), 125);
    window.screenshot("hunt-find");

    window.press_all(&["−1", "Inspect", "Pick an entity"]);
    window.click(window.cell(3, 1));
    window.wait_for("food -2");
    window.screenshot("hunt-inspect");
    window.press("Its life");
    window.wait_for("henhouse:hen #2 → nil");
    window.press_all(&["Back", "food"]);
    window.wait_for("event \"henhouse:laid\", for henhouse:hen #2, with { yolks = 2 }");
    window.wait_until_gone("Searching");
    window.screenshot("hunt-why");

    window.press("henhouse/init.lua:12");
    assert_eq!(window.wait_for("local function feed(hen)").tick(), 120);
    window.screenshot("hunt-line");
    window.key("End");
    window.type_text(" + hen.belly.f");
    window.wait_for("Tab completes it");
    window.key("Escape");
    window.wait_until_gone("Tab completes it");
    window.key("ctrl+space");
    window.wait_for("Tab completes it");
    window.key("Tab");
    window.wait_for("food = -2 + hen.belly.food\n");
    window.wait_for("The edit is live.");
    window.wait_for("The match has been changed since.");
    window.press("Search again");
    window.wait_until_gone("The match has been changed since.");
}

#[test]
fn the_flame_graph_zooms_and_leads_to_a_line() {
    let Some(mut window) = henhouse() else { return };
    let slow = "local function spin(turns)\n  local sum = 0\n  for turn = 1, turns do sum = sum + turn end\n  return sum\nend\n\
        system 'slow' { run = function() spin(50000) end }\n\
        panel 'slow' { view = function() return spin(50000) > 0 and 'Spun' end }\n";
    window.write("mods/henhouse/slow.lua", slow);
    window.wait_for("Spun");
    window.key("F8");
    window.press_all(&["Profile", "Flame graph"]);
    let tick = window.wait_for("spin slow.lua").tick();
    window.wait("a graph that has settled", |frame| frame.tick() > tick + 30);
    window.press_all(&["run slow.lua", "spin slow.lua"]);
    window.wait_for("Click to open its code.");
    window.screenshot("flame-graph");
    window.press("View");
    window
        .wait("the view's own", |frame: &Frame| frame.shows("view slow.lua") && !frame.shows("run slow.lua"));
    window.press("henhouse/slow.lua:3");
    window.wait_for("return sum\nend");
    assert_eq!(window.frame().0["problems"], serde_json::json!([]));
}
