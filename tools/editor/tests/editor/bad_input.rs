//! Nothing that the user has typed, or that is on disk, is lost or becomes code.

use moonkeep_editor::map::Map;
use moonkeep_editor::{Template, Workspace};
use serde_json::json;

use crate::{Home, eventually, text, value};

pub const TEXTS: [&str; 12] = [
    "",
    "\"both' kinds\"",
    "back\\slash\\",
    "\\n is not a line end",
    "one\ntwo\r\nthree\r",
    "]] ]=] --[[ -- x",
    "\" } } error(\"ran\") --",
    "`{error('ran')}`",
    "\u{0}1\u{7f}\t",
    "日本語 עברית 🐟",
    "\u{feff}end\u{2028}",
    "^ # for k in t do",
];

#[test]
fn any_text_comes_back_exactly_as_a_value_a_key_or_a_name() {
    let home = Home::new();
    let mut pond = home.pond();
    for (typed, number) in TEXTS.into_iter().zip(1..) {
        let name = pond.create(&format!("{number} {typed} x"), &Template::Trait("fish".into())).unwrap();
        pond.set(&name, "fish", "words", &json!([typed])).unwrap();
        pond.set(&name, "fish", "prices", &json!({ typed: 1 })).unwrap();
        pond.save().unwrap();
        let again = home.pond();
        assert_eq!(value(&again, &name, "fish.name"), format!("{number} {typed} x"));
        assert_eq!(value(&again, &name, "fish.words"), json!([typed]));
        assert_eq!(value(&again, &name, "fish.prices"), json!({ typed: 1 }));
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_are_kept() {
    let home = Home::new();
    let path = "mods/pond/content/fish.lua";
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let edit = || {
        let mut pond = home.pond();
        pond.set("pond:perch", "fish", "fins", &json!(3)).unwrap();
        pond.create("Eel", &Template::Duplicate("pond:perch".into())).unwrap();
        pond.delete("pond:eel").unwrap();
        pond.create("Carp", &Template::Duplicate("pond:perch".into())).unwrap();
        text(&pond, "content/fish.lua").to_owned()
    };
    let plain = edit();
    home.write(path, &windows(&home.read(path)));
    assert_eq!(edit(), windows(&plain));
}

#[test]
fn a_value_that_the_engine_refuses_changes_nothing() {
    let home = Home::new();
    let mut pond = home.pond();
    for (field, wrong) in [("weight", json!(501)), ("water", json!("dry")), ("eats", json!("pond:whale"))] {
        assert!(pond.set("pond:perch", "fish", field, &wrong).unwrap_err().message.contains(field));
    }
    assert!(pond.draft.next_undo().is_none());
}

#[test]
fn a_damaged_file_is_never_written_over() {
    let home = Home::new();
    home.write("mods/pond/maps/cove.json", "{\"format\": 1, \"layers\": [");
    let mut pond = home.pond();
    assert!(pond.problems()[0].place.as_ref().unwrap().file.ends_with("cove.json"));
    let blank = Map::new(2, 2, pond.catalogue()).unwrap();
    assert!(pond.store_map("Draw", "pond:cove", &blank).is_err());
    assert!(pond.create("Eel", &Template::Trait("fish".into())).is_err());
    assert!(pond.draft.unsaved().is_empty());
}

#[test]
fn a_change_from_outside_is_taken_in_unless_the_file_has_unsaved_edits() {
    let home = Home::new();
    let (mut pond, path) = (home.pond(), "mods/pond/content/fish.lua");
    home.write(path, &home.read(path).replace("weight = 2,", "weight = 4,"));
    eventually("the reload", || {
        pond.poll();
        value(&pond, "pond:perch", "fish.weight") == 4
    });

    pond.set("pond:perch", "fish", "weight", &json!(5)).unwrap();
    home.write(path, &home.read(path).replace("weight = 4,", "weight = 6,"));
    assert!(pond.save().unwrap_err().message.contains("also changed outside"));
    assert!(home.read(path).contains("weight = 6,"));
    pond.draft.resolve("content/fish.lua", true);
    pond.save().unwrap();
    assert!(home.read(path).contains("weight = 5,"));
}

/// Edits, gives the editor its frames, and ends with no chance to tidy up.
fn crash_after_an_edit(mut workspace: Workspace) {
    workspace.set("pond:perch", "fish", "weight", &json!(5)).unwrap();
    eventually("the check", || {
        workspace.poll();
        !workspace.is_checking()
    });
    std::mem::forget(workspace);
}

#[test]
fn unsaved_work_survives_a_crash() {
    let home = Home::new();
    for name in ["pond", "never_saved"] {
        crash_after_an_edit(home.open("pond", name));
        let mut again = home.open("pond", name);
        assert!(again.news[0].message.contains("unsaved work is back"));
        assert_eq!(value(&again, "pond:perch", "fish.weight"), 5);
        again.discard();
        assert_eq!(value(&home.open("pond", name), "pond:perch", "fish.weight"), 2);
    }

    crash_after_an_edit(home.pond());
    home.write("mods/pond/content/fish.lua", &(home.read("mods/pond/content/fish.lua") + "-- since\n"));
    assert_eq!(Vec::from_iter(home.pond().draft.conflicts()), ["content/fish.lua"]);
}

#[test]
fn a_game_or_a_mod_that_cannot_be_opened_is_refused_with_the_cause() {
    let home = Home::new();
    let refusal = |game, name| Workspace::open(home.library(), game, Some(name)).err().unwrap().to_string();
    assert!(refusal("pnod", "tank").contains("did you mean \"pond\""));
    assert!(refusal("pond", "a tank!").contains("cannot be called \"a tank!\""));
    home.write("mods/tank/notes.txt", "mine");
    assert!(refusal("pond", "tank").contains("no mod.json"));
}
