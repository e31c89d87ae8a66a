//! Naming a new mod, and finding one that was never saved.

use std::path::Path;

use moonkeep_editor::Workspace;
use moonkeep_sim::Library;

use crate::screen::Screen;
use crate::{Home, ROOT, value};

fn edit_and_crash(mut screen: Screen) {
    screen.press("pond:perch");
    screen.enter("fish.weight", "5");
    screen.crash();
}

fn weight(screen: &Screen) -> serde_json::Value {
    value(screen.workspace(), "pond:perch", "fish.weight")
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let home = Home::new();
    home.write("mods/Notes/list.txt", "not a mod");
    let mut screen = Screen::at_the_chooser(&home, "pond");
    for (typed, reason) in [
        ("tower", "called \"tower\" already"),
        ("Pond", "called \"pond\" already"),
        ("notes", "called \"notes\" already"),
        ("engine", "is reserved"),
        ("?!", "needs a letter or a digit"),
        (&"a".repeat(65), "at most 64"),
    ] {
        screen.enter("Its name", typed);
        assert!(screen.is_at_the_chooser() && screen.shows(reason), "{typed}");
    }
}

#[test]
fn a_name_in_any_script_gives_a_folder_in_plain_letters() {
    for (typed, name) in
        [("Drachenhöhle", "drachenhohle"), ("E\u{301}PÉE große", "epee_grosse"), ("Пещера 2", "my_pond")]
    {
        let home = Home::new();
        let mut screen = Screen::at_the_chooser(&home, "pond");
        screen.write("Its name", typed);
        assert!(screen.shows(&format!("will be {name}.")), "{typed}");
        screen.press("Start");
        screen.press("Save");
        assert!(home.read(&format!("mods/{name}/mod.json")).contains(typed));
    }
}

#[test]
fn one_that_was_never_saved_is_offered_until_it_is_discarded() {
    let home = Home::new();
    let mut screen = Screen::at_the_chooser(&home, "pond");
    screen.enter("Its name", "Tank");
    edit_and_crash(screen);
    assert!(!Screen::at_the_chooser(&home, "tower").shows("tank"));

    let mut screen = Screen::at_the_chooser(&home, "pond");
    screen.enter("Its name", "Tank");
    assert!(screen.shows("called \"tank\" already"));
    screen.press("tank");
    assert_eq!(weight(&screen), 5);
    screen.crash();

    let mut screen = Screen::at_the_chooser(&home, "pond");
    screen.press("Discard tank");
    screen.press("Discard it");
    screen.press("Start");
    assert!(!Screen::at_the_chooser(&home, "pond").shows("tank"));
}

#[test]
fn a_deleted_mods_unsaved_work_stays_out_of_a_new_one_of_its_name() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "pond", "tank");
    screen.press("Save");
    edit_and_crash(screen);
    std::fs::remove_dir_all(home.path("mods/tank")).unwrap();
    let mut screen = Screen::at_the_chooser(&home, "pond");
    screen.enter("Its name", "tank");
    assert_eq!(weight(&screen), 2);
    screen.press("Save");
    assert_eq!(weight(&Screen::open(&home, "pond", "tank")), 2);
}

#[test]
fn unsaved_work_on_a_mod_that_another_has_replaced_is_only_offered() {
    let home = Home::new();
    home.write("mods/tank/mod.json", r#"{"name": "tank", "version": "1.0.0", "depends": ["pond"]}"#);
    home.write("mods/tank/old.lua", "");
    edit_and_crash(Screen::open(&home, "pond", "tank"));
    std::fs::rename(home.path("mods/tank/old.lua"), home.path("mods/tank/new.lua")).unwrap();
    let mut screen = Screen::open(&home, "pond", "tank");
    assert!(weight(&screen) == 2 && screen.shows("or on another mod of this name"));
    screen.press("Discard it");
    assert!(!Screen::open(&home, "pond", "tank").shows("other unsaved work"));
}

#[test]
fn a_mod_that_is_started_beside_a_match_loads_after_its_add_ons() {
    let home = Home::new();
    let library = Library::of_folders(vec![Path::new(ROOT).join("base_game")], home.path(""));
    let manifest = r#"{"name": "zealous", "version": "1.0.0", "depends": ["tower"]}"#;
    let add_on = moonkeep_sim::Package::from_files([("mod.json".to_owned(), manifest.into())], None).unwrap();
    let mut mods = library.sources("tower", &[]).unwrap().mods().to_vec();
    // With no folder, none of them is the user's own to edit.
    mods.iter_mut().for_each(|package| std::sync::Arc::make_mut(package).folder = None);
    let running = moonkeep_sim::Sources::new("tower", mods.into_iter().chain([add_on.into()])).unwrap();
    let rules = Workspace::open_among(library, &running).unwrap().rules_among(&running).unwrap();
    let order: Vec<_> = rules.mods().iter().map(|package| package.name()).collect();
    assert_eq!(order, ["core", "tower", "zealous", "my_tower"]);
}
