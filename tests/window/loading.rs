//! The loading screen, for a start, a new level and a restart.

use crate::harness::Window;

const RULES: &str = "mods/deep/init.lua";

/// A level takes more than a tick's steps at once, since `<` is charged by length. A slow one then goes on for long.
const DEEP: &str = r#"local saved = state { level = 0 }
local long, short = ("a"):rep(2 ^ 23), ("a"):rep(1)
local function make(how)
  world.reset()
  for _ = 1, 5000 do assert(not (long < short)) end
  for turn = 1, how == "slow" and 1400 or 0 do
    world.loading(0.3 + turn / 2000, "Digging " .. saved.level + 1)
    local depth = 0
    for foot = 1, 1e6 do depth = (depth + foot) % 7 / 3 % 5 / 3 end
  end
  saved.level = saved.level + 1
end
command "descend" { apply = function() make 'slow' end }
game { title = "The Deep", start = function() make 'quick' end }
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
    window.edit(RULES, "make 'slow'", "make 'quick'");
    window.wait_for("Level 2");

    window.edit(RULES, "start = function() make 'quick'", "start = function() make 'slow'");
    window.press_all(&["Menu", "Restart", "Start again on this seed"]);
    window.wait_for("Digging 1");
    window.press("Cancel");
    window.wait_for("Level 2");

    window.press_all(&["Menu", "Restart", "Start again on this seed"]);
    window.wait_for("Digging 1");
    assert_eq!(window.interrupt(), Some(0));
}
