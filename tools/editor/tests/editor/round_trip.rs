//! What is opened is saved as it was, and what is set is what the engine then loads.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use moonkeep_editor::field::{Field, Kind};
use moonkeep_editor::lua::Outline;
use moonkeep_editor::map::Piece;
use moonkeep_editor::value::{self, same};
use moonkeep_editor::{Origin, Template, Workspace};
use moonkeep_sim::{Manifest, Package};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::bad_input::TEXTS;
use crate::{Home, ROOT, text};

fn bundled() -> Vec<PathBuf> {
    let folders = ["base_game", "mods"].map(|parent| Path::new(ROOT).join(parent).read_dir().unwrap());
    let folders = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    folders.filter(|folder| folder.join("mod.json").is_file()).collect()
}

fn on_disk(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    Package::read_files(folder).unwrap().into_iter().collect()
}

/// Adds one to the first whole number that the mod has written out, and returns the line that it is on.
fn change_a_number(workspace: &mut Workspace) -> Option<(String, usize)> {
    let catalogue = workspace.catalogue().clone();
    catalogue.prototypes.values().find_map(|prototype| {
        workspace.origins(prototype).into_iter().find_map(|(key, origin)| {
            let ((trait_name, field), Origin::Own(line)) = (key.split_once('.')?, origin) else {
                return None;
            };
            let number = prototype.value(trait_name, field).as_i64()?;
            workspace.set(&prototype.name, trait_name, field, &json!(number + 1)).ok()?;
            Some((line.path, line.number))
        })
    })
}

#[test]
fn saving_a_bundled_mod_changes_no_byte_and_one_number_changes_one_line() {
    let (home, mut changed) = (Home::new(), 0);
    bundled().iter().for_each(|folder| home.copy(folder));
    for original in bundled() {
        let manifest = Manifest::parse(&std::fs::read(original.join("mod.json")).unwrap()).unwrap();
        let game = ["tower", "dungeon", "rts"].into_iter().find(|game| manifest.depends.contains_key(*game));
        let (mut workspace, name) =
            (home.open(game.unwrap_or(&manifest.name), &manifest.name), &manifest.name);
        let (folder, catalogue) = (home.path(&format!("mods/{name}")), workspace.catalogue().clone());
        assert!(workspace.is_sound(), "{name}: {:?}", workspace.problems());
        for (path, _) in workspace.draft.files().iter().filter(|(path, _)| path.ends_with(".lua")) {
            Outline::parse(text(&workspace, path)).unwrap();
        }
        for (map, _) in catalogue.definitions("map").filter(|(map, _)| value::mod_of(map) == name) {
            workspace.store_map("Nothing", map, &workspace.map(map).unwrap()).unwrap();
        }
        workspace.save().unwrap();
        let before = on_disk(&original);
        assert!(on_disk(&folder) == before, "{name}");

        let Some((path, line)) = change_a_number(&mut workspace) else { continue };
        assert_eq!(Vec::from_iter(workspace.draft.unsaved()), [&path]);
        let (old, new) = (std::str::from_utf8(&before[&path]).unwrap(), text(&workspace, &path));
        let differing = old.lines().zip(new.lines()).zip(1..).filter(|((old, new), _)| old != new);
        assert_eq!(Vec::from_iter(differing.map(|(_, number)| number)), [line], "{name}/{path}");
        let no_digits = |text: &str| text.replace(|each: char| each.is_ascii_digit(), "");
        assert_eq!(no_digits(old), no_digits(new));
        changed += 1;
    }
    assert!(changed >= 4);
}

#[test]
fn one_cell_of_a_bundled_map_is_one_line() {
    let home = Home::new();
    home.copy(&Path::new(ROOT).join("base_game/dungeon"));
    let mut dungeon = home.open("dungeon", "dungeon");
    let (before, mut map) =
        (text(&dungeon, "maps/town.json").to_owned(), dungeon.map("dungeon:town").unwrap());
    map.paint(0, [(1, 1)], Some(&Piece::of("dungeon:cobbles")));
    dungeon.store_map("Draw", "dungeon:town", &map).unwrap();
    assert_eq!(text(&dungeon, "maps/town.json"), before.replacen(" ''====", " o'====", 1));
}

/// A value that the field allows, often a small change to `old`.
fn any(field: &Field, old: &Value, names: &[String], rng: &mut Pcg32) -> Value {
    match &field.kind {
        Kind::Number { whole, min, max } => {
            let number = rng.random_range(min.unwrap_or(-1e6)..max.unwrap_or(1e6));
            value::number(if *whole { number.ceil() } else { number })
        }
        Kind::Boolean => rng.random_bool(0.5).into(),
        Kind::Text => json!(TEXTS.choose(rng)),
        Kind::Colour => format!("#{:06x}", rng.random_range(0..1 << 24)).into(),
        Kind::Choice(options) => json!(options.choose(rng)),
        Kind::Prototype(_) => json!(names.choose(rng).filter(|_| rng.random_bool(0.8))),
        Kind::Reference(_) => json!(rng.random_bool(0.5).then_some("pond:cove")),
        Kind::List(of) => {
            let mut list = value::items(old).to_vec();
            for _ in 0..rng.random_range(1..3) {
                let at = rng.random_range(0..=list.len());
                match rng.random_range(0..3) {
                    0 if at < list.len() => drop(list.remove(at)),
                    1 if at < list.len() => list[at] = any(of, &list[at], names, rng),
                    _ => list.insert(at, any(of, &Value::Null, names, rng)),
                }
            }
            list.into()
        }
        Kind::Map(of) => {
            let (mut map, key) = (old.clone(), ["market", "end", "two words", "]]"].choose(rng).unwrap());
            let item = if rng.random_bool(0.4) { Value::Null } else { any(of, &Value::Null, names, rng) };
            value::put(&mut map, key, item);
            map
        }
        Kind::Record(members) => {
            let member = |(key, member): &(String, Field)| {
                let keeps = !old[key].is_null() && rng.random_bool(0.5);
                (key.clone(), if keeps { old[key].clone() } else { any(member, &old[key], names, rng) })
            };
            members.iter().map(member).collect()
        }
        _ => [json!(1), json!("one"), json!([1, "two"]), json!({ "a": { "b": true } }), json!({ "c": 2 })]
            .choose(rng)
            .unwrap()
            .clone(),
    }
}

fn all_values(workspace: &Workspace) -> Value {
    workspace.catalogue().prototypes.iter().map(|(name, each)| (name, json!(each.traits))).collect()
}

fn edit_at_random(workspace: &mut Workspace, step: usize, rng: &mut Pcg32) {
    let catalogue = workspace.catalogue().clone();
    let names = Vec::from_iter(catalogue.with(Some("fish")).map(|each| each.name.clone()));
    let (name, fields) = (names.choose(rng).unwrap(), catalogue.traits["fish"].field.members());
    let ((key, field), prototype) = (fields.choose(rng).unwrap(), &catalogue.prototypes[name]);
    let typed = format!("fish {step}");
    match rng.random_range(0..16) {
        0 => drop(workspace.create(&typed, &Template::Extend(name.clone())).unwrap()),
        1 => {
            let copy = workspace.create(&typed, &Template::Duplicate(name.clone())).unwrap();
            let mut values = json!(workspace.catalogue().prototypes[&copy].traits);
            values["fish"]["name"] = prototype.value("fish", "name").clone();
            assert!(same(&values, &json!(prototype.traits)), "{values} is no copy of {prototype:?}");
        }
        2 if workspace.declares(name) => drop(workspace.rename(name, &typed).unwrap()),
        3 => workspace.reset(name, "fish", key).unwrap(),
        4 if prototype.traits.contains_key("glows") => workspace.remove_trait(name, "glows").unwrap(),
        4 => workspace.add_trait(name, "glows").unwrap(),
        _ => {
            let new = any(field, prototype.value("fish", key), &names, rng);
            workspace
                .set(name, "fish", key, &new)
                .unwrap_or_else(|why| panic!("{name} {key} = {new}: {why}"));
            let mut expected = prototype.traits.clone();
            value::put(expected.get_mut("fish").unwrap(), key, new);
            let got = json!(workspace.catalogue().prototypes[name].traits);
            assert!(same(&got, &json!(expected)), "{name}.{key}: {got} is not {expected:?}");
        }
    }
}

/// `EDITOR_SEEDS` makes it longer.
#[test]
fn random_edits_are_what_the_engine_loads_and_can_all_be_undone() {
    for seed in 0..std::env::var("EDITOR_SEEDS").map_or(6, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let (home, mut rng, name) =
            (Home::new(), Pcg32::seed_from_u64(seed), ["pond", "tank"][seed as usize % 2]);
        let mut workspace = home.open("pond", name);
        let before = workspace.draft.files().clone();
        (0..50).for_each(|step| edit_at_random(&mut workspace, step, &mut rng));
        workspace.save().unwrap();
        assert_eq!(all_values(&home.open("pond", name)), all_values(&workspace));
        for comment in ["-- The fish, smallest first.", "-- they grow up", "-- Never the young"] {
            assert!(home.read("mods/pond/content/fish.lua").contains(comment), "{comment}");
        }
        while workspace.draft.next_undo().is_some() {
            workspace.draft.undo();
        }
        assert!(*workspace.draft.files() == before);
    }
}
