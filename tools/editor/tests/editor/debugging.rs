//! Breakpoints and steps in the code pane.

use crate::Home;
use crate::screen::Screen;

const SUMS: &str = "local saved = state { sum = 0 }
system 'sum' { run = function()
  local twice = 2 * world.tick()

  saved.sum = saved.sum + twice
end }
game { start = function() grid.resize(2, 2) end }";

#[test]
fn a_click_in_the_gutter_stops_a_playtest_which_then_steps_both_ways() {
    let home = Home::new();
    home.write("mods/sums/mod.json", r#"{"name": "sums", "version": "1.0.0"}"#);
    home.write("mods/sums/init.lua", SUMS);
    let mut screen = Screen::open(&home, "sums", "sums");
    screen.press("Code");
    screen.press("init.lua");
    screen.press("Breakpoint at 4");
    screen.press("Playtest");
    screen.play_until("world.tick() > 5");
    screen.wait_for("Tick 1: the lit line runs next");
    assert!(screen.shows("sums/init.lua:5") && screen.shows("twice"));

    screen.press("Step over");
    assert!(screen.shows("Tick 2") && screen.shows("sums/init.lua:3"));
    screen.press("Step back");
    assert!(screen.shows("Tick 1") && screen.shows("sums/init.lua:5"));

    screen.press("Open Upvalues");
    screen.press("Open Upvalues saved");
    screen.press("Watch Upvalues saved sum");
    screen.press("Continue");
    assert!(screen.shows("Tick 1: sums.state.sum: 0 became 2"));

    screen.press("Stop watching sums.state.sum");
    screen.press("Breakpoint at 5");
    screen.press("Continue");
    assert!(!screen.is_enabled("Step over"));
    screen.play_until("saved.sum > 200");
    screen.press("Break");
    assert!(screen.shows("sums/init.lua:3"));
}
