//! The tower game, played with the pointer.

use crate::harness::Window;

#[test]
fn a_tower_is_built_manned_and_edited_in_mid_wave() {
    let Some(mut window) = Window::open(&["play", "tower", "--seed", "1", "--set", "gold=70"]) else {
        return;
    };
    window.screenshot("tower-menu");
    window.press("Begin");
    window.wait_for("70 gold");

    window.press("Barracks");
    window.click(window.cell(11, 0));
    window.press("Slot");
    window.click(window.cell(12, 0));
    window.wait_for("50 gold");

    window.press("Spire");
    window.drag(window.cell(11, 1), window.cell(11, 4));
    window.wait_for("37 gold");

    window.click(window.cell(14, 3));
    window.wait_for("It must touch the tower along a side.");
    assert!(window.shows("37 gold"));
    window.screenshot("tower-refused");

    window.press("Undo");
    window.wait_for("50 gold");
    window.drag(window.cell(11, 1), window.cell(11, 2));
    window.press("Turret");
    window.click(window.cell(11, 3));
    window.wait_for("34 gold");

    window.key("Escape");
    window.click(window.cell(11, 0));
    window.press("Recruit");
    window.wait_for("Soldiers: 1 of 5");
    window.wait_for("28 gold");
    window.screenshot("tower-recruited");

    // Slow goblins keep the wave open for as long as this machine needs.
    window.edit("base_game/tower/content/enemies.lua", "speed = 3,", "speed = 0.01,");
    window.wait_for("Reloaded");
    window.press("Start wave");
    window.click(window.cell(11, 3));
    window.wait_for("5 damage each 0.9 s, within 3");
    let began = window.wait_for("Enemies left: 3").tick();
    let waiting = window.wait("all three goblins", |frame| frame.tick() > began + 120);
    assert!(waiting.shows("Enemies left: 3") && waiting.shows("20 / 20"), "nothing is in range yet");
    window.screenshot("tower-wave");

    let turret = "damage = 5, reload = 0.9, range = 3, mana = 1";
    window.edit(
        "base_game/tower/content/rooms.lua",
        turret,
        "damage = 50, reload = 0.5, range = 30, mana = 1",
    );
    let after = window.wait_for("Choose an omen for wave 2");
    assert!(after.tick() > waiting.tick(), "the same match went on");
    assert!(after.shows("40 gold"), "28 were left, and three bounties and the wave pay 12");
    window.screenshot("tower-map");
}
