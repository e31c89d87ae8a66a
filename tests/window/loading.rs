//! The loading screen, for a start, a new level and a restart.

use crate::harness::Window;

const RULES: &str = "mods/deep/init.lua";

/// Making a level lasts until the screen is left or the file is edited, or else for a little over a tick's steps.
const DEEP: &str = r#"local saved = state { level = 0 }
local function make(turns)
  world.reset()
  for turn = 1, turns do
    world.loading(turn / turns, "Digging " .. saved.level + 1)
    local depth = 0
    for foot = 1, 1e6 do depth = (depth + foot) % 7 / 3 end
  end
  saved.level = saved.level + 1
end
command "descend" { apply = function() make(1400) end }
game { title = "The Deep", start = function() make(35) end }
panel "stairs" {
  view = function() return ui.column { ui.label("Level " .. saved.level), ui.button { "Down", command = "descend" } } end,
}
"#;

#[test]
fn a_long_start_and_a_long_level_show_how_far_they_are_and_the_window_lives() {
    let Some(mut window) = Window::prepare() else { return };
    window.write("mods/deep/mod.json", r#"{ "name": "deep", "version": "1.0.0" }"#);
    window.write(RULES, DEEP);
    window.launch(&["play", "deep"]);
    window.wait_for("Level 1");
    window.press("Down");
    window.wait_for("Digging 2");
    window.screenshot("loading");
    window.edit(RULES, "make(1400)", "make(35)");
    window.wait_for("Level 2");

    window.edit(RULES, "start = function() make(35)", "start = function() make(1400)");
    window.press_all(&["Menu", "Restart", "Start again on this seed"]);
    window.wait_for("Digging 1");
    window.press("Cancel");
    window.wait_for("Level 2");

    window.press_all(&["Menu", "Restart", "Start again on this seed"]);
    window.wait_for("Digging 1");
    assert_eq!(window.interrupt(), Some(0));
}
