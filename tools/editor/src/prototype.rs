//! A prototype as the engine has resolved it, and the lines that made it so.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;

/// A line of a mod's file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub mod_name: String,
    pub path: String,
    pub number: usize,
}

impl Line {
    /// From `mod/path:LINE`.
    pub(crate) fn read(place: &Value) -> Option<Line> {
        let (file, number) = place.as_str()?.rsplit_once(':')?;
        let (mod_name, path) = file.split_once('/')?;
        Some(Line { mod_name: mod_name.into(), path: path.into(), number: number.parse().ok()? })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}:{}", self.mod_name, self.path, self.number)
    }
}

#[derive(Debug, Default)]
pub struct Prototype {
    pub name: String,
    /// The name that people know it by.
    pub title: String,
    pub extends: Option<String>,
    pub is_abstract: bool,
    pub doc: String,
    pub declared_at: Option<Line>,
    /// The final values, by trait.
    pub traits: BTreeMap<String, Value>,
    /// The line that last set each `trait.field`.
    pub set_at: BTreeMap<String, Line>,
}

impl Prototype {
    pub fn value(&self, trait_name: &str, field: &str) -> &Value {
        self.traits.get(trait_name).map_or(&Value::Null, |values| &values[field])
    }

    /// The columns and rows that it covers, from its own cell.
    pub(crate) fn footprint(&self) -> (i32, i32) {
        ["width", "height"]
            .map(|side| self.value("body", side).as_f64().unwrap_or(1.0).max(1.0) as i32)
            .into()
    }
}
