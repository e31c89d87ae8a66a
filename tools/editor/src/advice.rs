//! What the mods' `editor` declarations say: kinds of thing, map layers, and which fields of a record matter.

use serde_json::{Map, Value};

use crate::catalogue::{Catalogue, Prototype};
use crate::field::{Field, Kind};
use crate::value::{items, members, same, short, text};

/// Picks out prototypes by their traits and values.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Any one of these traits will do.
    pub with: Vec<String>,
    values: Value,
}

/// A kind of thing that people make, such as a creature or a level.
#[derive(Clone, Debug, Default)]
pub struct Category {
    pub name: String,
    pub filter: Filter,
    /// What a new one extends.
    pub from: Option<String>,
    pub doc: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Right,
    Bottom,
}

/// What may be drawn on a layer of a map.
#[derive(Clone, Debug, Default)]
pub struct LayerRule {
    pub name: String,
    filter: Filter,
    pub edge: Option<Edge>,
    pub teams: bool,
}

#[derive(Default)]
pub struct Advice {
    /// The trait and field that hold a prototype's title.
    pub title: Option<(String, String)>,
    pub categories: Vec<Category>,
    pub layers: Vec<LayerRule>,
    choosers: Map<String, Value>,
    cases: Map<String, Value>,
}

impl Filter {
    fn read(declared: &Value) -> Filter {
        let with = items(&declared["with"]).iter().map(|with| short(text(with)).into()).collect();
        Filter { with, values: declared["where"].clone() }
    }

    pub fn takes(&self, prototype: &Prototype) -> bool {
        let has = |(path, wanted): (&String, &Value)| {
            let (trait_name, field) = path.split_once('.').unwrap_or_default();
            let held = prototype.value(trait_name, field);
            same(held, wanted) || items(held).iter().any(|item| same(item, wanted))
        };
        (self.with.is_empty() || self.with.iter().any(|with| prototype.traits.contains_key(with)))
            && members(&self.values).all(has)
    }
}

impl LayerRule {
    /// A layer that takes anything that can be seen.
    pub fn open(name: &str) -> LayerRule {
        let filter = Filter { with: vec!["look".into()], values: Value::Null };
        LayerRule { name: name.into(), filter, edge: None, teams: true }
    }

    pub fn takes(&self, prototype: &Prototype) -> bool {
        !prototype.is_abstract && self.filter.takes(prototype)
    }
}

impl Advice {
    /// Adds one mod's declaration.
    pub(crate) fn read(&mut self, editor: &Value) {
        if let Some((trait_name, field)) = text(&editor["title"]).split_once('.') {
            self.title = Some((trait_name.into(), field.into()));
        }
        self.categories.extend(items(&editor["kinds"]).iter().map(|declared| Category {
            name: text(&declared["name"]).into(),
            filter: Filter::read(declared),
            from: declared["from"].as_str().map(str::to_owned),
            doc: text(&declared["doc"]).into(),
        }));
        let edges = [("right", Edge::Right), ("bottom", Edge::Bottom)];
        self.layers.extend(items(&editor["layers"]).iter().map(|declared| LayerRule {
            name: text(&declared["name"]).into(),
            filter: Filter::read(declared),
            edge: edges.into_iter().find(|(name, _)| declared["edge"] == *name).map(|(_, edge)| edge),
            teams: declared["teams"] == true,
        }));
        for (known, key) in [(&mut self.choosers, "choosers"), (&mut self.cases, "cases")] {
            known.extend(members(&editor[key]).map(|(name, value)| (name.clone(), value.clone())));
        }
    }

    /// Its place among the categories.
    pub fn category_of(&self, prototype: &Prototype) -> Option<usize> {
        self.categories.iter().position(|category| category.filter.takes(prototype))
    }
}

fn lists(list: &Value, key: &str) -> bool {
    items(list).iter().any(|item| item == key)
}

impl Catalogue {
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
