//! One step in the history of a value.

use serde::Deserialize;
use serde_json::Value as Json;

use crate::Tick;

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
    /// `mod/path.lua`; none if the engine made it by itself, as it does when it moves an entity.
    pub file: Option<String>,
    pub line: Option<u32>,
    /// The calls, events and commands that led to that line, innermost first.
    pub causes: Vec<String>,
}
