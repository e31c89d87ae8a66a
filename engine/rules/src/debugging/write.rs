//! One step in the history of a value.

use serde::Deserialize;
use serde_json::Value as Json;

use crate::{Sources, Tick};

const LONGEST_LINE: usize = 200;

/// One write that changed a value.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Write {
    /// The tick that it was in, or that the command came after.
    pub tick: Tick,
    /// As plain JSON. Nil is null.
    pub old: Json,
    pub new: Json,
    /// As `inspect` shows them, on one line.
    pub old_text: String,
    pub new_text: String,
    /// `mod/path.lua`; none if the engine made it by itself, as it does when it moves an entity.
    pub file: Option<String>,
    pub line: Option<u32>,
    /// That line's text, as the rules then were.
    pub source: Option<String>,
    /// The calls, events and commands that led to that line, innermost first.
    pub causes: Vec<String>,
}

/// A watched value at one moment.
#[derive(Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Reading {
    pub value: Json,
    pub text: String,
    /// What may have been meant, if the path looks misspelt or names a whole table.
    pub advice: Option<String>,
}

impl Reading {
    /// Whether it is a table that can change in place.
    pub(crate) fn is_table(&self) -> bool {
        self.advice.is_some() && !self.value.is_null()
    }
}

impl Write {
    pub(crate) fn of_reload(tick: Tick, old: Reading, new: Reading) -> Self {
        let (old_text, new_text, causes) = (old.text, new.text, vec!["a reload".into()]);
        Self { tick, old: old.value, new: new.value, old_text, new_text, causes, ..Self::default() }
    }

    pub(crate) fn with_source(self, rules: &Sources) -> Self {
        let line = || rules.text(self.file.as_ref()?)?.lines().nth(self.line?.checked_sub(1)? as usize);
        Self { source: line().map(|line| line.trim().chars().take(LONGEST_LINE).collect()), ..self }
    }
}
