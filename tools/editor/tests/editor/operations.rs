//! What each operation writes.

use moonkeep_editor::map::Piece;
use moonkeep_editor::{Origin, Playtest, Template, Workspace};
use moonkeep_sim::{Session, Start};
use serde_json::json;

use crate::{Home, text, value};

#[test]
fn a_change_to_another_mod_is_a_patch_that_says_no_more_than_it_must() {
    let home = Home::new();
    let mut tank = home.open("pond", "tank");
    tank.set("pond:minnow", "fish", "words", &json!(["small", "quick", "silver"])).unwrap();
    tank.set("pond:perch", "fish", "mouth", &json!({ "teeth": 12, "motto": "Bite" })).unwrap();
    tank.remove_trait("pond:pike", "glows").unwrap();
    assert_eq!(
        text(&tank, "content/patches.lua"),
        r#"patch "pond:minnow" { fish = { words = append { "silver" } } }

patch "pond:perch" { fish = { mouth = { motto = "Bite" } } }

patch "pond:pike" { glows = remove }
"#
    );
    assert_eq!(value(&tank, "pond:pike", "fish.words"), json!(["small", "quick", "silver", "striped"]));
    tank.reset("pond:minnow", "fish", "words").unwrap();
    tank.reset("pond:perch", "fish", "mouth").unwrap();
    tank.add_trait("pond:pike", "glows").unwrap();
    assert_eq!(Vec::from_iter(tank.draft.files().keys()), ["mod.json"]);
    assert!(tank.rename("pond:pike", "luce").unwrap_err().message.contains("belongs to another mod"));
}

#[test]
fn an_extension_follows_its_parent_and_a_duplicate_does_not() {
    let home = Home::new();
    let mut tank = home.open("pond", "tank");
    tank.create("Sea perch", &Template::Extend("pond:perch".into())).unwrap();
    tank.create("Twin", &Template::Duplicate("pond:perch".into())).unwrap();
    let start =
        "prototype \"sea_perch\" {\n  extends = \"pond:perch\",\n  fish = { name = \"Sea perch\" },\n}\n";
    assert!(text(&tank, "content/fish.lua").starts_with(start));
    for field in ["fish.words", "fish.moods", "fish.mouth", "fish.eats"] {
        assert_eq!(value(&tank, "tank:twin", field), value(&tank, "pond:perch", field));
    }
    tank.set("pond:perch", "fish", "weight", &json!(9)).unwrap();
    assert_eq!(
        [value(&tank, "tank:sea_perch", "fish.weight"), value(&tank, "tank:twin", "fish.weight")],
        [9, 2]
    );
    assert!(tank.create("twin", &Template::Trait("fish".into())).unwrap_err().message.contains("already"));
    assert!(tank.create("?!", &Template::Trait("fish".into())).unwrap_err().message.contains("a letter"));
}

#[test]
fn references_follow_a_new_name_in_declarations_maps_and_code() {
    let home = Home::new();
    home.write(
        "mods/pond/notes.lua",
        "local WORD = \"minnow\"\nprototype \"bait\" { fish = { name = \"minnow\" } }\n",
    );
    let mut pond = home.pond();
    let (name, doubtful) = pond.rename("pond:minnow", "Sprat").unwrap();
    assert_eq!(
        (&*name, doubtful.len(), doubtful[0].to_string()),
        ("pond:sprat", 1, "pond/notes.lua:1".into())
    );
    assert_eq!(value(&pond, "pond:perch", "fish.eats"), "pond:sprat");
    assert_eq!(value(&pond, "pond:bait", "fish.name"), "minnow");
    assert!(!text(&pond, "maps/cove.json").contains("minnow") && !text(&pond, "init.lua").contains("minnow"));
    assert_eq!(pond.map("pond:cove").unwrap().get(0, (0, 0)), Some(Piece::of("pond:sprat")));
    pond.playtest(&Playtest::default()).unwrap();
    pond.draft.undo();
    assert!(pond.draft.unsaved().is_empty());
}

#[test]
fn what_a_loop_declares_is_computed_and_is_overridden_by_a_patch() {
    let home = Home::new();
    let mut pond = home.pond();
    let origin =
        |pond: &Workspace| pond.origins(&pond.catalogue().prototypes["pond:fry_2"])["fish.fins"].clone();
    assert!(matches!(origin(&pond), Origin::Computed(line) if line.number == 30));
    pond.set("pond:fry_2", "fish", "fins", &json!(5)).unwrap();
    assert!(text(&pond, "content/fish.lua").ends_with("end\n\npatch \"fry_2\" { fish = { fins = 5 } }\n"));
    assert!(matches!(origin(&pond), Origin::Own(_)));
    assert!(pond.delete("pond:fry_2").unwrap_err().message.contains("the code at pond/content/fish.lua:30"));
}

#[test]
fn an_exported_zip_is_a_mod_with_the_unsaved_edits_in_it() {
    let home = Home::new();
    let mut tank = home.open("pond", "tank");
    tank.set("pond:minnow", "fish", "fins", &json!(7)).unwrap();
    assert!(tank.export(&home.path("tank.tar")).unwrap_err().message.contains(".zip"));
    tank.export(&home.path("mods/tank.zip")).unwrap();
    for given in ["tank", home.path("mods/tank.zip").to_str().unwrap()] {
        let sources = home.library().sources("pond", &[given.into()]).unwrap();
        let mut session = Session::start(home.library(), sources, Start::default()).unwrap();
        assert_eq!(session.console("world.all('fish')[1].fish.fins").unwrap(), "7");
    }
}
