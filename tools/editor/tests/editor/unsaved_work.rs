//! Work outlasts a crash, a second window and a change from outside.

use egui::{Key, Modifiers};
use moonkeep_editor::Template;
use serde_json::json;

use crate::screen::Screen;
use crate::{Home, eventually, value};

fn has(screen: &Screen, prototype: &str) -> bool {
    screen.workspace().catalogue().prototypes.contains_key(prototype)
}

fn duplicate_the_perch(screen: &mut Screen, name: &str) {
    screen.press("pond:perch");
    screen.press("Duplicate");
    screen.enter("Its name", name);
}

#[test]
fn two_windows_that_add_to_one_file_keep_both() {
    for name in ["pond", "never_saved"] {
        let home = Home::new();
        let [mut first, mut second] = [(); 2].map(|()| Screen::open(&home, "pond", name));
        duplicate_the_perch(&mut first, "Eel");
        duplicate_the_perch(&mut second, "Carp");
        first.press("Save");
        second.wait_for("content/fish.lua has changed on disk");
        second.press("Keep both");
        second.press("Save");
        first.wait_for("Took in changes from outside, to content/fish.lua.");
        for screen in [&mut first, &mut second, &mut Screen::open(&home, "pond", name)] {
            assert_eq!(screen.problems(), [""; 0]);
            assert!(has(screen, &format!("{name}:eel")) && has(screen, &format!("{name}:carp")));
            assert!(screen.shows("All saved"));
        }
    }
}

#[test]
fn edits_to_different_lines_are_joined_and_rivals_are_not() {
    let (home, path) = (Home::new(), "mods/pond/content/fish.lua");
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("pond:perch");
    screen.enter("fish.weight", "3");
    home.write(path, &home.read(path).replace("weight = 0.5", "weight = 0.75"));
    screen.wait_for("The two fit together.");
    screen.press("Keep both");
    screen.press("Save");
    assert!(home.read(path).contains("weight = 0.75") && home.read(path).contains("weight = 3,"));

    screen.problems();
    screen.enter("fish.weight", "5");
    home.write(path, &home.read(path).replace("weight = 3,", "weight = 4,"));
    screen.wait_for("The two do not fit together.");
    assert!(!screen.shows("Keep both"));
    screen.press("Keep mine");
    screen.press("Undo");
    assert_eq!(value(screen.workspace(), "pond:perch", "fish.weight"), 4);
}

#[test]
fn each_window_has_its_own_unsaved_work() {
    let home = Home::new();
    let [mut first, mut second, mut third] = [(); 3].map(|()| Screen::open(&home, "pond", "pond"));
    duplicate_the_perch(&mut first, "Eel");
    duplicate_the_perch(&mut second, "Carp");
    first.crash();
    second.crash();
    third.press("Save");
    third.press("Close");

    let mut again = Screen::open(&home, "pond", "pond");
    assert!(again.shows("There is other unsaved work"));
    again.press("Bring it in");
    again.crash();
    let last = Screen::open(&home, "pond", "pond");
    assert!(has(&last, "pond:eel") && has(&last, "pond:carp") && !last.shows("other unsaved work"));
}

#[test]
fn a_window_keeps_its_work_safe_after_another_has_taken_it_over_and_dropped_it() {
    let home = Home::new();
    let mut first = home.pond();
    first.create("Eel", &Template::Trait("fish".into())).unwrap();
    let is_kept = || home.path("recovery").read_dir().is_ok_and(|mut files| files.next().is_some());
    for _ in 0..2 {
        eventually("its copy", || {
            first.poll();
            is_kept() && !first.is_checking()
        });
        let mut second = home.pond();
        assert!(second.catalogue().prototypes.contains_key("pond:eel"));
        second.discard();
    }
}

#[test]
fn typed_text_is_not_called_saved_and_comes_back() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("pond:perch");
    screen.write("fish.fins", "many");
    screen.write("fish.name", "Half a na");
    assert!(!screen.shows("All saved"));
    screen.crash();

    let mut screen = Screen::open(&home, "pond", "pond");
    assert_eq!(value(screen.workspace(), "pond:perch", "fish.name"), "Half a na");
    assert!(screen.shows("Your unsaved work is back."));
    screen.press("Save");
    assert!(screen.shows("many") && screen.shows("This must be a number.") && !screen.shows("All saved"));
}

#[test]
fn typed_text_comes_back_beside_a_playtest_and_on_a_map() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.make_map("Bay", (3, 3), "pond:perch");
    screen.press("Select");
    screen.click((1.0, 2.0));
    screen.press("Fish");
    screen.write("fish.weight", "9");
    screen.crash();

    let mut screen = Screen::open(&home, "pond", "pond");
    assert!(screen.shows("Cell 1, 2"));
    let map = screen.workspace().map("pond:bay").unwrap();
    assert_eq!(map.things()[0].piece.traits, json!({ "fish": { "weight": 9 } }));
    screen.press("Playtest");
    screen.press("Edit while playing");
    screen.choose("Prototype", "pond:minnow");
    screen.write("fish.weight", "7");
    screen.crash();
    assert_eq!(value(Screen::open(&home, "pond", "pond").workspace(), "pond:minnow", "fish.weight"), 7);
}

#[test]
fn closing_the_window_keeps_the_last_keystroke() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.write("Description", "A po");
    screen.type_text("nd");
    drop(screen);
    assert_eq!(Screen::open(&home, "pond", "pond").workspace().description(), "A pond");
}

#[test]
fn it_opens_where_it_was_unless_it_was_closed() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("pond:pike");
    screen.press("Code");
    screen.press("init.lua");
    screen.crash();

    let mut screen = Screen::open(&home, "pond", "pond");
    assert!(screen.shows("pond/init.lua") && screen.shows("All saved"));
    screen.press("Prototypes");
    assert!(screen.shows("Computed at"));
    screen.press("Close");
    assert!(Screen::open(&home, "pond", "pond").shows("What would you like to make?"));
}

#[test]
fn a_mod_that_is_deleted_while_it_is_open_can_be_saved_again() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "pond");
    let before = home.read("mods/pond/init.lua");
    std::fs::rename(home.path("mods/pond"), home.path("elsewhere")).unwrap();
    screen.wait_for("pond has been deleted or moved");
    assert!(!screen.shows("All saved"));
    screen.key(Modifiers::COMMAND, Key::S);
    assert!(screen.shows("All saved") && home.read("mods/pond/init.lua") == before);
    home.write("mods/pond/notes.txt", "It is watched again.");
    screen.wait_for("Took in changes from outside, to notes.txt.");
}

#[test]
fn unsaved_work_in_the_first_format_comes_back() {
    let home = Home::new();
    let key = xxhash_rust::xxh3::xxh3_64(home.path("mods/pond").as_os_str().as_encoded_bytes());
    let work = r#"{"format":1,"files":{"notes.txt":{"from":null,"bytes":"bWluZQ==","conflict":false}}}"#;
    home.write(&format!("recovery/pond-{key:016x}.json"), work);
    assert_eq!(home.pond().draft.text("notes.txt"), Some("mine"));
}

#[test]
fn undo_does_not_take_out_anothers_work_unasked() {
    let (home, path) = (Home::new(), "mods/pond/content/fish.lua");
    let mut screen = Screen::open(&home, "pond", "pond");
    screen.press("pond:perch");
    screen.enter("fish.weight", "3");
    home.write("mods/pond/notes.txt", "theirs");
    screen.wait_for("Took in changes from outside");
    screen.press("Undo");
    assert!(screen.shows("All saved") && screen.workspace().draft.text("notes.txt") == Some("theirs"));

    // A text editor that had the file open all along writes over what was saved here.
    let stale = home.read(path) + "-- theirs\n";
    screen.press("Redo");
    screen.press("Save");
    home.write(path, &stale);
    screen.wait_for("Took in changes from outside, to content/fish.lua");
    screen.key(Modifiers::COMMAND, Key::Z);
    assert!(screen.shows("Undo the changes from outside?") && screen.shows("All saved"));
    screen.press("Undo them");
    assert_eq!(value(screen.workspace(), "pond:perch", "fish.weight"), 3);
}
