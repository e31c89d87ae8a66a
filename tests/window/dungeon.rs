//! The dungeon game, played with the pointer.

use crate::harness::Window;

/// Plans with one click, and carries the plan out with another.
fn twice(window: &mut Window, x: f64, y: f64, plan: &str) {
    window.click(window.cell(x, y));
    window.wait_for(plan);
    window.click(window.cell(x, y));
}

/// Waits for a walk to end, and for the camera to come to rest.
fn stand_still(window: &mut Window) {
    window
        .wait("the walk to end", |frame| frame.button("End turn").is_some_and(|end| end["enabled"] == true));
    while window.settle().0["board"] != window.settle().0["board"] {}
}

fn end_turn(window: &mut Window) {
    stand_still(window);
    window.press("End turn");
}

#[test]
fn the_first_fight_is_won_by_clicks() {
    let Some(mut window) = Window::open(&["play", "dungeon", "--seed", "1"]) else { return };
    window.wait_for("Kill Snagtooth");
    window.screenshot("dungeon-introduction");
    window.press("Begin");

    window.click(window.cell(7, 7));
    window.wait_for("Nobody has seen that place.");
    twice(&mut window, 4.4, 7.0, "open the door");
    stand_still(&mut window);

    window.click(window.cell(7, 7));
    window.wait_for("strike Goblin: 3 dice against 1");
    window.screenshot("dungeon-plan");
    window.click(window.cell(7, 7));
    window.wait_for("Goblin is slain.");
    window.screenshot("dungeon-dice");
    end_turn(&mut window);

    // The wizard goes before the dwarf, and burns the other goblin from the doorway.
    window.press("Wizard");
    window.wait_for("Mind 6");
    stand_still(&mut window);
    twice(&mut window, 4.0, 7.0, "Walk 3");
    stand_still(&mut window);
    window.press("Ember");
    window.wait_for("Click a marked target.");
    twice(&mut window, 9.0, 9.0, "At Goblin");
    let frame = window.wait_for("Ember wounds Goblin for 1.");
    assert_eq!(frame.texts().iter().filter(|text| **text == "Goblin is slain.").count(), 2);
    window.screenshot("dungeon-spell");

    for _ in 0..3 {
        end_turn(&mut window);
    }
    window.wait_for("Round 2");
}
