//! The engine's API, from the same declarations as the reference.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use moonkeep_sim::{Simulation, Sources};
use serde::Deserialize;
use serde_json::Value;

use crate::field::{Field, Kind};
use crate::value::{items, members, text};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Signature {
    /// Such as `world.spawn` or `Entity:position`.
    pub name: String,
    pub parameters: Option<String>,
    results: String,
    pub doc: String,
}

#[derive(Default, Deserialize)]
pub struct EngineApi {
    pub signatures: Vec<Signature>,
    /// By kind.
    pub declarations: BTreeMap<String, Value>,
}

/// It is asked of an empty mod, since the open one may not load.
pub static API: LazyLock<EngineApi> = LazyLock::new(|| {
    let read = || {
        let files =
            [("blank/mod.json", r#"{ "name": "blank", "version": "1.0.0" }"#), ("blank/init.lua", "")];
        let sources =
            Sources::from_files("blank", files.map(|(path, text)| (path.into(), text.into()))).ok()?;
        serde_json::from_value(Simulation::load_quietly(sources.into()).ok()?.api().ok()?).ok()
    };
    read().unwrap_or_default()
});

impl Signature {
    /// As the reference writes it.
    pub fn in_full(&self) -> String {
        let parameters = self.parameters.as_ref().map(|list| format!("({list})")).unwrap_or_default();
        let colon = if self.results.is_empty() { "" } else { ": " };
        format!("{}{parameters}{colon}{}", self.name, self.results)
    }

    /// The kind of definition that an argument names, which its parameter is called after.
    pub fn kind_named_by(&self, argument: usize) -> Option<&str> {
        let (name, written) = self.parameters.as_ref()?.split(", ").nth(argument)?.split_once(": ")?;
        written.starts_with("Name").then(|| name.trim_end_matches('?'))
    }
}

impl EngineApi {
    /// Those of a library or a class, each with its own name.
    pub fn members(&self, owner: &str, sign: char) -> impl Iterator<Item = (&str, &Signature)> + use<'_> {
        let prefix = format!("{owner}{sign}");
        self.signatures.iter().filter_map(move |each| Some((each.name.strip_prefix(&prefix)?, each)))
    }

    pub fn has_owner(&self, owner: &str) -> bool {
        self.members(owner, '.').chain(self.members(owner, ':')).next().is_some()
    }

    /// What `kind "name" { … }` takes.
    pub fn options(&self, kind: &str) -> Option<Field> {
        let option = |(name, option): (&String, &Value)| {
            let kind = match (option["names"].as_str(), items(&option["choices"])) {
                (Some(kind), _) => Kind::Reference(kind.into()),
                (None, []) => Kind::Any,
                (None, choices) => Kind::Choice(choices.to_vec()),
            };
            let doc = format!("{}\nIts type: {}", text(&option["doc"]), text(&option["type"]));
            (name.clone(), Field { kind, doc: doc.trim().into(), ..Field::default() })
        };
        let options = members(&self.declarations.get(kind)?["options"]).map(option).collect();
        Some(Field { kind: Kind::Record(options), ..Field::default() })
    }
}
