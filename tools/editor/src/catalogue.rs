//! What the loaded mods declare: traits, prototypes and maps.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use moonkeep_sim::Sources;
use moonkeep_sim::board::Tiling;
use moonkeep_sim::scene::{CameraSpec, Messages, point};
use serde_json::Value;

use crate::advice::{Advice, LayerRule};
use crate::field::{Field, Kind};
pub use crate::prototype::{Line, Prototype};
use crate::value::{self, items, members, same, short, text};

#[derive(Debug)]
pub struct Trait {
    /// A record of its config and then its state, with the trait's doc.
    pub field: Field,
    pub state: BTreeSet<String>,
}

#[derive(Default)]
pub struct Catalogue {
    pub sources: Option<Arc<Sources>>,
    pub traits: BTreeMap<String, Trait>,
    pub prototypes: BTreeMap<String, Prototype>,
    pub setup: Field,
    pub camera: CameraSpec,
    pub(crate) tiling: Tiling,
    pub advice: Advice,
    /// The mod that declares each trait.
    trait_owners: BTreeMap<String, String>,
    definitions: Value,
}

impl Catalogue {
    pub fn read(mut definitions: Value, sources: Arc<Sources>) -> Catalogue {
        let mut catalogue = Catalogue::default();
        for (name, declared) in members(&definitions["traits"]) {
            let field = Field::record(&[&declared["config"], &declared["state"]]);
            let field = Field { doc: text(&declared["doc"]).into(), ..field };
            let state = members(&declared["state"]).map(|(name, _)| name.clone()).collect();
            catalogue.traits.insert(short(name).into(), Trait { field, state });
            catalogue.trait_owners.insert(short(name).into(), value::mod_of(name).into());
        }
        for package in sources.mods() {
            let declared = |kind: &str| {
                let declared = &definitions[format!("{kind}s")][format!("{}:{kind}", package.name())];
                if declared["enabled"] == false { &Value::Null } else { declared }
            };
            catalogue.advice.read(declared("editor"));
            catalogue.read_camera(declared("camera"));
        }
        // A game that says nothing still gets maps.
        if definitions["editors"].is_null() {
            catalogue.advice.layers = ["ground", "things"].map(LayerRule::open).into();
        }
        let game = &definitions["games"][text(&definitions["game"])];
        (catalogue.setup, catalogue.tiling) =
            (Field::record(&[&game["setup"]]), Tiling::named(text(&game["cells"])));
        if let Some(Value::Object(all)) = definitions.get_mut("prototypes").map(Value::take) {
            let read =
                |(name, declared): (String, Value)| (name.clone(), catalogue.read_prototype(name, declared));
            catalogue.prototypes = all.into_iter().map(read).collect();
        }
        let english = Messages::of(&sources, "en");
        catalogue.prototypes.values_mut().for_each(|it| it.title = english.expand(&it.title));
        Catalogue { sources: Some(sources), definitions, ..catalogue }
    }

    fn read_camera(&mut self, camera: &Value) {
        if let [Some(width), Some(height)] = [0, 1].map(|axis| camera["cell"][axis].as_f64()) {
            self.camera.cell = point(width.max(1.0) as f32, height.max(1.0) as f32);
        }
        if let Some(projection) = camera["projection"].as_str() {
            self.camera.isometric = projection == "isometric";
        }
        self.camera.y_up = camera["y_up"].as_bool().unwrap_or(self.camera.y_up);
    }

    fn read_prototype(&self, name: String, mut declared: Value) -> Prototype {
        let set_at =
            members(&declared["set_at"]).filter_map(|(key, at)| Some((key.clone(), Line::read(at)?)));
        let mut prototype = Prototype {
            extends: declared["extends"].as_str().map(str::to_owned),
            is_abstract: declared["abstract"] == true,
            doc: text(&declared["doc"]).into(),
            declared_at: Line::read(&declared["declared_at"]),
            set_at: set_at.collect(),
            ..Prototype::default()
        };
        if let Value::Object(all) = declared.take() {
            prototype.traits = all.into_iter().filter(|(key, _)| self.traits.contains_key(key)).collect();
        }
        let title =
            self.advice.title.as_ref().map(|(trait_name, field)| text(prototype.value(trait_name, field)));
        prototype.title = title.filter(|title| !title.is_empty()).unwrap_or(short(&name)).into();
        Prototype { name, ..prototype }
    }

    pub fn parent(&self, prototype: &Prototype) -> Option<&Prototype> {
        self.prototypes.get(prototype.extends.as_ref()?)
    }

    /// Sorts traits as forms show them: the title first, then the rarest, which say most of what a thing is.
    pub fn trait_rank(&self, name: &str) -> (bool, bool, usize) {
        let is_title = self.advice.title.as_ref().is_some_and(|(title, _)| title == name);
        (
            !is_title,
            self.definitions["traits"].get(format!("engine:{name}")).is_some(),
            self.with(Some(name)).count(),
        )
    }

    /// The prototypes that a field may name.
    pub fn with<'a>(&'a self, with: Option<&'a str>) -> impl Iterator<Item = &'a Prototype> {
        let fits = move |each: &&Prototype| {
            !each.is_abstract && with.is_none_or(|with| each.traits.contains_key(with))
        };
        self.prototypes.values().filter(fits)
    }

    /// The definitions of a kind such as `map`, by full name.
    pub fn definitions(&self, kind: &str) -> impl Iterator<Item = (&String, &Value)> {
        members(&self.definitions[format!("{kind}{}", if kind.ends_with('s') { "es" } else { "s" })])
    }

    pub(crate) fn definition(&self, kind: &str, name: &str) -> Option<&Value> {
        self.definitions[format!("{kind}s")].get(name)
    }

    /// A record of what a mod keeps in `state`.
    pub(crate) fn state_of(&self, mod_name: &str) -> Field {
        Field::record(&[&self.definitions["state"][mod_name]])
    }

    /// Each `trait.field` in which prototypes that are offered together should differ.
    pub(crate) fn distinct(&self) -> impl Iterator<Item = &str> {
        self.definitions("editor").flat_map(|(_, editor)| items(&editor["distinct"])).map(text)
    }

    /// Whether a trait's lists are offered to players by this field. Only the mod that declares both can say so.
    pub(crate) fn offers_by(&self, trait_name: &str, key: &str) -> bool {
        let editor = self.trait_owners.get(trait_name).map(|owner| format!("{owner}:editor"));
        editor.is_some_and(|editor| lists(&self.definitions["editors"][editor]["distinct"], key))
    }

    /// `rts_hero` as "Hero", or as "Hero (rts)" if another trait would be called that too.
    pub(crate) fn trait_label(&self, name: &str) -> String {
        let owner = self.trait_owners.get(name).map_or("", String::as_str);
        let stem = without_prefix(name, owner);
        let label = moonkeep_ui::text::capitalise(&stem.replace('_', " "));
        let is_shared = || {
            self.trait_owners.iter().any(|(other, its)| other != name && without_prefix(other, its) == stem)
        };
        if stem != name && is_shared() { format!("{label} ({owner})") } else { label }
    }

    /// Whether the mod that declares the game also says how to playtest it.
    pub(crate) fn game_has_playtest(&self) -> bool {
        let editor = format!("{}:editor", value::mod_of(text(&self.definitions["game"])));
        !self.definitions["editors"][editor]["playtest"].is_null()
    }

    pub fn has_maps(&self) -> bool {
        !self.advice.layers.is_empty() || self.definitions("map").next().is_some()
    }

    /// The mod and the path of a map's file.
    pub fn map_file(&self, map: &str) -> Option<(&str, &str)> {
        self.definitions["maps"][map]["file"].as_str()?.split_once(':')
    }

    /// The pictures and sounds of every mod, as `mod:path`.
    pub fn assets(&self) -> Vec<String> {
        let packages = self.sources.iter().flat_map(|sources| sources.mods());
        let files = packages.flat_map(|each| each.files().map(|(path, _)| format!("{}:{path}", each.name())));
        files.filter(|file| !file.ends_with(".lua") && !file.ends_with(".json")).collect()
    }

    pub(crate) fn footprint(&self, name: &str) -> (i32, i32) {
        self.prototypes.get(name).map_or((1, 1), Prototype::footprint)
    }

    /// The layer that a prototype is drawn on: the highest that takes it.
    pub fn layer_of(&self, name: &str) -> &str {
        let prototype = self.prototypes.get(name);
        let rule =
            self.advice.layers.iter().rfind(|rule| prototype.is_some_and(|prototype| rule.takes(prototype)));
        rule.map_or("things", |rule| &rule.name)
    }

    /// A value to begin with, for a new item or a field that must have one.
    pub fn starter(&self, field: &Field) -> Value {
        match &field.kind {
            _ if !field.default.is_null() => field.default.clone(),
            Kind::Number { min, max, .. } => {
                value::number(0f64.min(max.unwrap_or(0.0)).max(min.unwrap_or(f64::MIN)))
            }
            Kind::Boolean | Kind::Any => false.into(),
            Kind::Text => "".into(),
            Kind::Colour => "#ffffff".into(),
            Kind::Asset => self.assets().into_iter().next().into(),
            Kind::Choice(options) => options.first().cloned().into(),
            Kind::List(_) | Kind::Map(_) => Value::Array(Vec::new()),
            Kind::Record(all) => {
                let start = |member: &Field| {
                    if member.required { self.starter(member) } else { member.default.clone() }
                };
                all.iter()
                    .map(|(name, member)| (name, start(member)))
                    .filter(|(_, value)| !value.is_null())
                    .collect()
            }
            Kind::Prototype(with) => self.with(with.as_deref()).next().map(|first| &*first.name).into(),
            Kind::Reference(kind) => self.definitions(kind).next().map(|(name, _)| &**name).into(),
            Kind::Code => Value::Null,
        }
    }

    /// The members of a record that matter, given what is chosen in it. One that is set is never left out.
    pub fn members_that_matter(&self, record: &Field, value: &Value) -> Vec<(String, Field)> {
        let mut kept = record.members().to_vec();
        let is_set = |key: &str, field: &Field| !same(&value[key], &field.default);
        for (lead, field) in record.members() {
            match &field.kind {
                Kind::Choice(_) => {
                    let cases = self.advice.cases.get(lead).unwrap_or(&Value::Null);
                    let depends = |key| members(cases).any(|(_, listed)| lists(listed, key));
                    let case = &cases[text(&value[lead])];
                    let matters = |key| !depends(key) || lists(case, key);
                    let idle = record.members().iter().filter(|(key, it)| !matters(key) && !is_set(key, it));
                    idle.for_each(|(idle, _)| kept.retain(|(key, _)| key != idle));
                }
                Kind::Prototype(Some(with)) => {
                    let chosen = self.advice.choosers.get(with).zip(self.prototypes.get(text(&value[lead])));
                    let Some((chooser, prototype)) = chosen else { continue };
                    if let Some(shows) = chooser["shows"].as_str().map(|shows| prototype.value(with, shows)) {
                        kept.retain(|(key, member)| key == lead || lists(shows, key) || is_set(key, member));
                    }
                    for (key, member) in &mut kept {
                        let wanted = text(prototype.value(with, text(&chooser["narrows"][&*key])));
                        if self.traits.contains_key(wanted) {
                            member.kind = Kind::Prototype(Some(wanted.into()));
                        }
                    }
                }
                _ => {}
            }
        }
        kept
    }

    /// The kind of thing that maps are for, such as a level, with the trait and field that name its map.
    pub fn map_holder(&self) -> Option<(usize, &str, &str)> {
        self.advice.categories.iter().enumerate().find_map(|(index, category)| {
            let with = category.filter.with.first()?;
            let is_map = |field: &Field| matches!(&field.kind, Kind::Reference(kind) if kind == "map");
            let (key, _) = self.traits.get(with)?.field.members().iter().find(|(_, field)| is_map(field))?;
            Some((index, with.as_str(), key.as_str()))
        })
    }
}

fn without_prefix<'a>(name: &'a str, owner: &str) -> &'a str {
    let rest = name.strip_prefix(owner).and_then(|rest| rest.strip_prefix('_'));
    rest.filter(|rest| !rest.is_empty()).unwrap_or(name)
}

fn lists(list: &Value, key: &str) -> bool {
    items(list).iter().any(|item| item == key)
}
