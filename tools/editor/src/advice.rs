//! What the mods' `editor` declarations say: kinds of thing, map layers, and which fields of a record matter.

use serde_json::{Map, Value};

use crate::prototype::Prototype;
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
    /// What the game lays where a map has nothing.
    pub(crate) background: Option<String>,
    pub(crate) choosers: Map<String, Value>,
    pub(crate) cases: Map<String, Value>,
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

    /// Brushes are listed in the order of the layer's traits.
    pub(crate) fn rank(&self, prototype: &Prototype) -> Option<usize> {
        self.filter.with.iter().position(|with| prototype.traits.contains_key(with))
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
        if let Some(background) = editor["background"].as_str() {
            self.background = Some(background.into());
        }
        for (known, key) in [(&mut self.choosers, "choosers"), (&mut self.cases, "cases")] {
            known.extend(members(&editor[key]).map(|(name, value)| (name.clone(), value.clone())));
        }
    }

    /// Its place among the categories.
    pub fn category_of(&self, prototype: &Prototype) -> Option<usize> {
        self.categories.iter().position(|category| category.filter.takes(prototype))
    }
}
