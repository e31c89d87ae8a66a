//! Every part of the bundled dungeon is within reach of the forms and the brushes, with no Lua typed.

use moonkeep_editor::catalogue::{Catalogue, Prototype};
use moonkeep_editor::field::{Field, Kind};
use moonkeep_editor::map::{Map, rectangle};
use moonkeep_editor::value::{self, items, members, same, short};
use moonkeep_editor::{Template, lua};
use moonkeep_sim::Simulation;
use serde_json::{Value, json};

use crate::Home;

/// Fails unless the field's controls, starting from a blank, can be brought to this value.
fn assert_within_reach(catalogue: &Catalogue, field: &Field, value: &Value, at: &str) {
    let offered = match &field.kind {
        _ if same(value, &field.default) => true,
        Kind::Number { .. } => field.read_number(&value.to_string()).is_ok_and(|read| same(&read, value)),
        Kind::Boolean => value.is_boolean(),
        Kind::Text | Kind::Colour => value.is_string(),
        Kind::Asset => catalogue.assets().iter().any(|asset| value == asset),
        Kind::Choice(options) => options.contains(value),
        Kind::Prototype(with) => catalogue.with(with.as_deref()).any(|each| *value == each.name),
        Kind::Reference(kind) => catalogue.definitions(kind).any(|(name, _)| value == name),
        Kind::List(of) => {
            return items(value).iter().for_each(|item| assert_within_reach(catalogue, of, item, at));
        }
        Kind::Map(of) => {
            return members(value).for_each(|(_, item)| assert_within_reach(catalogue, of, item, at));
        }
        Kind::Record(all) => {
            let mut filled = catalogue.starter(field);
            for (key, _) in all.iter().filter(|(key, member)| !same(&value[key], &member.default)) {
                let shown = catalogue.members_that_matter(field, &filled);
                let (_, member) = shown
                    .iter()
                    .find(|(shown, _)| shown == key)
                    .unwrap_or_else(|| panic!("{at}.{key} is hidden"));
                assert_within_reach(catalogue, member, &value[key], &format!("{at}.{key}"));
                value::put(&mut filled, key, value[key].clone());
            }
            true
        }
        Kind::Code | Kind::Any => false,
    };
    assert!(offered, "no control gives {at} the value {value}");
}

fn content(catalogue: &Catalogue) -> impl Iterator<Item = &Prototype> {
    let is_content =
        |each: &&Prototype| each.declared_at.as_ref().is_some_and(|at| at.path.starts_with("content/"));
    catalogue.prototypes.values().filter(is_content)
}

#[test]
fn the_forms_reach_every_value_of_the_dungeons_content() {
    let workspace = Home::new().open("dungeon", "copy");
    let catalogue = workspace.catalogue();
    assert!(content(catalogue).count() > 150);
    for prototype in content(catalogue) {
        assert!(catalogue.advice.category_of(prototype).is_some(), "{} is of no kind", prototype.name);
        for (name, values) in &prototype.traits {
            assert_within_reach(
                catalogue,
                &catalogue.traits[name].field,
                values,
                &format!("{} {name}", prototype.name),
            );
        }
    }
}

#[test]
fn the_largest_of_each_kind_is_made_again_from_a_blank() {
    let home = Home::new();
    let mut workspace = home.open("dungeon", "copy");
    let catalogue = workspace.catalogue().clone();
    for (index, category) in catalogue.advice.categories.iter().enumerate() {
        let of_kind = content(&catalogue).filter(|each| catalogue.advice.category_of(each) == Some(index));
        let original = of_kind.max_by_key(|each| json!(each.traits).to_string().len()).unwrap();
        let name =
            workspace.create(&original.title, &Template::Trait(category.filter.with[0].clone())).unwrap();
        for (trait_name, values) in &original.traits {
            if !workspace.catalogue().prototypes[&name].traits.contains_key(trait_name) {
                workspace.add_trait(&name, trait_name).unwrap();
            }
            members(values).for_each(|(key, value)| workspace.set(&name, trait_name, key, value).unwrap());
        }
        assert!(
            same(&json!(workspace.catalogue().prototypes[&name].traits), &json!(original.traits)),
            "{name}"
        );
    }
}

#[test]
fn the_brushes_draw_every_map_of_the_dungeon_again() {
    let home = Home::new();
    let mut workspace = home.open("dungeon", "copy");
    let catalogue = workspace.catalogue().clone();
    let names = Vec::from_iter(catalogue.definitions("map").map(|(name, _)| name));
    assert!(names.len() >= 7);
    for name in &names {
        let original = workspace.map(name).unwrap();
        let (width, height) = original.size();
        let mut copy = Map::new(width.into(), height.into(), &catalogue).unwrap();
        for (layer, cell) in (0..original.layers().len())
            .flat_map(|layer| rectangle((0, 0), (width - 1, height - 1)).map(move |cell| (layer, cell)))
        {
            let Some(piece) = original.get(layer, cell) else { continue };
            let prototype = &catalogue.prototypes[&piece.prototype];
            let brush = catalogue.advice.layers.iter().position(|rule| rule.takes(prototype)).unwrap();
            assert!(piece.team.is_none() || catalogue.advice.layers[brush].teams);
            for (trait_name, values) in members(&piece.traits) {
                for (key, value) in members(values) {
                    assert!(prototype.traits.contains_key(trait_name));
                    assert_within_reach(
                        &catalogue,
                        catalogue.traits[trait_name].field.inner(key),
                        value,
                        name,
                    );
                }
            }
            copy.paint(brush, [cell], Some(&piece));
        }
        workspace.create_map(short(name), &copy).unwrap();
    }
    // The engine's reading of each is the judge.
    let read = r#"
        local function show(value)
          if type(value) ~= "table" or value.kind then return tostring(value) end
          local parts = {}
          for key, item in pairs(value) do parts[#parts + 1] = key ~= "layer" and key .. "=" .. show(item) or nil end
          return "{" .. table.concat(parts, ",") .. "}"
        end
        return function(map)
          local lines = {}
          for index, thing in ipairs(map.things) do lines[index] = show(thing) end
          table.sort(lines)
          return lines
        end"#;
    let check = r#"
        local read = require "read"
        for _, level in ipairs { LEVELS } do prototype(level.name) { pair = level.maps } end
        trait "pair" { config = { old = field.reference { kind = "map" }, new = field.reference { kind = "map" } } }
        validate "alike" { run = function(problem)
          for _, each in ipairs(prototypes.with "pair") do
            local old, new = read(each.pair.old), read(each.pair.new)
            problem(each.name .. (#old > 100 and table.concat(old) == table.concat(new) and " is alike" or " differs"))
          end
        end }"#;
    let pair = |name: &&String| {
        lua::write(&json!({ "name": short(name), "maps": { "old": name, "new": short(name) } }))
    };
    workspace.add_file("lib/read.lua", read.as_bytes()).unwrap();
    let check = check.replace("LEVELS", &Vec::from_iter(names.iter().map(pair)).join(", "));
    workspace.add_file("check.lua", check.as_bytes()).unwrap();
    let verdicts = Simulation::load_quietly(workspace.rules().unwrap()).unwrap().validate();
    assert_eq!(
        verdicts.iter().filter(|it| it.message.ends_with(" is alike")).count(),
        names.len(),
        "{verdicts:?}"
    );
}
