//! Autosaves, saves, replays and settings: none is written over unasked, by another match or another window.

use moonkeep_sim::{Replay, Session, Tick};
use serde_json::Value;

use crate::engine::{RACE, RULES, race};
use crate::harness::Window;

fn names(window: &Window, folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(window.path(&format!("home/{folder}/race"))).into_iter().flatten();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

fn save_as(window: &mut Window, name: &str) {
    window.press_all(&["Menu", "Save"]);
    window.type_text(name);
    window.key("Return");
}

#[test]
fn ctrl_c_in_the_terminal_closes_the_window_and_loses_nothing() {
    let Some(mut window) = race(&["play", "race", "--save", "s.json", "--record", "r.json"]) else { return };
    window.press("Ten");
    window.wait_for("Clicks: 10.");
    assert_eq!(window.interrupt(), Some(0));
    let mut replayed = Replay::read(&window.path("r.json")).unwrap().check().unwrap();
    assert_eq!(replayed.evaluate("saved.clicks").unwrap(), "10");
    assert_eq!(names(&window, "saves"), ["autosave.json"]);
    window.launch(&["play", "race", "--load", "s.json"]);
    window.wait_for("Clicks: 10.");
}

#[test]
fn a_save_that_lacks_a_mod_says_so_in_one_sentence() {
    let Some(mut window) = race(&["play", "race"]) else { return };
    window.wait_for("Clicks: 0.");
    window.interrupt();
    window.write("mods/dials/mod.json", r#"{ "name": "dials", "version": "1.0.0", "depends": ["race"] }"#);
    window.write("mods/dials/init.lua", "settings { low = 1, high = 2 }");
    window.launch(&["play", "race", "--mod", "dials", "--save", "s.json"]);
    window.wait_for("Clicks: 0.");
    assert_eq!(window.interrupt(), Some(0));
    std::fs::remove_dir_all(window.path("mods/dials")).unwrap();
    window.launch(&["play", "race", "--load", "s.json"]);
    assert!(!window.wait_for("This save goes on without dials").shows("dormant"));
    window.press("Details");
    window.wait_for("setup.dials.low");
}

#[test]
fn progress_outlives_the_window_and_an_earlier_save_is_not_paid_again() {
    let Some(mut window) = race(&[]) else { return };
    let medals = r#"local kept = progress { medals = 0 }
        award "medal" { apply = function(progress) progress.medals = progress.medals + 1 end }
        patch.command "count" { apply = wrap(function(inner, ...) inner(...) earn "medal" end) }
        panel "medals" { dock = "bottom_right", view = function() return "Medals: " .. kept.medals end }"#;
    window.write("mods/race/medals.lua", medals);
    window.press_all(&["A Race", "Play", "Ten"]);
    save_as(&mut window, "early");
    window.press("Ten");
    window.wait_for("Medals: 2");
    window.launch(&[]);
    window.press_all(&["A Race", "early"]);
    window.wait_for("Medals: 1");
    window.press_all(&["Ten", "Ten"]);
    window.launch(&["play", "race"]);
    window.wait_for("Medals: 3");
}

#[test]
fn a_run_outlives_glances_other_matches_restarts_and_rewinds() {
    let Some(mut window) = race(&[]) else { return };
    window.press_all(&["A Race", "Play", "Ten", "Ten"]);
    window.key("F10");
    for choice in [&["Play"][..], &["Bots only", "Play"]] {
        window.press_all(choice);
        window.wait_for("Clicks: 0.");
        window.key("F10");
    }
    window.launch(&[]);
    window.wait_for("A match is waiting");
    window.screenshot("waiting-match");
    window.press("Continue");
    window.wait_for("Clicks: 20.");

    window.press_all(&[
        "Ten",
        "Workbench",
        "⏮",
        "One",
        "Menu",
        "Restart",
        "Start again on this seed",
        "One",
        "One",
    ]);
    window.key("F10");
    let kept = names(&window, "saves").into_iter().map(|name| {
        let save = std::fs::read_to_string(window.path(&format!("home/saves/race/{name}"))).unwrap();
        save.split("\"clicks\":").nth(2).unwrap().split([',', '}']).next().unwrap().parse::<u32>().unwrap()
    });
    let mut kept: Vec<_> = kept.filter(|clicks| *clicks > 0).collect();
    kept.sort();
    assert_eq!(kept, [1, 2, 30]);
}

#[test]
fn replays_never_overwrite_and_hold_the_match_from_before_a_continue() {
    let Some(mut window) = race(&[]) else { return };
    window.press_all(&["A Race", "Play", "Ten", "Menu", "Save", "Save a replay"]);
    window.key("F10");
    window.press_all(&["Continue", "One", "Menu", "Save", "Save a replay"]);
    window.wait_for("Saved the replay \"game 2\"");
    assert_eq!(names(&window, "replays"), ["game 1.json", "game 2.json"]);
    let replay = Replay::read(&window.path("home/replays/race/game 2.json")).unwrap();
    assert_eq!(replay.check().unwrap().evaluate("saved.clicks").unwrap(), "11");
    let session = Session::of_replay(Default::default(), replay).unwrap();
    assert_eq!((session.span().0, session.inputs().len()), (Tick(0), 2));
}

#[test]
fn two_windows_keep_each_others_saves_and_settings() {
    let Some(mut first) = race(&["play", "race"]) else { return };
    let mut second = first.beside();
    second.write("mods/race/mod.json", r#"{ "name": "race", "version": "1.0.0" }"#);
    second.write(RULES, RACE);
    second.launch(&["play", "race"]);
    first.press("One");
    second.press("Ten");
    save_as(&mut first, "wave 2.5! (a/b)");
    first.wait_for("Saved as \"wave 2.5! (a/b)\"");
    save_as(&mut second, "wave 2.5! (a/b)");
    second.wait_for("Saved as \"wave 2.5! (a/b) 2\"");

    for _ in 0..2 {
        first.key("F5");
        second.key("F5");
    }
    first.press("One");
    first.key("F9");
    first.wait_for("Clicks: 1.");
    assert_eq!(names(&first, "saves").iter().filter(|name| name.starts_with("quick save")).count(), 2);
    first.press_all(&["Menu", "Save", "wave 2.5! (a/b)"]);
    first.button("Save over it");
    first.screenshot("save-page");

    first.press("Settings");
    second.press_all(&["Menu", "Settings", "Colour-blind"]);
    first.press("Music");
    second.wait_for("50%");
    let kept: Value =
        serde_json::from_slice(&std::fs::read(first.path("home/settings.json")).unwrap()).unwrap();
    assert_eq!((&kept["music"], &kept["colour_blind"]), (&50.into(), &true.into()));
}
