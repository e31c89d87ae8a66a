//! What there is to see at a stop.

use std::sync::Arc;

use moonkeep_base::Problem;
use moonkeep_mods::Sources;
use moonkeep_rules::Tick;
use serde::Deserialize;

use crate::place::Place;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// It is the beginning.
    Entry,
    Step,
    Pause,
    Breakpoint,
    /// A watched value has just changed.
    Write,
    Fault(Problem),
    /// The rules were edited at a stop, so its tick has begun again under the new ones.
    Reload,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stop {
    pub reason: Reason,
    /// How a value changed, or why a condition failed.
    pub detail: Option<String>,
    /// The ids of those that were hit.
    pub breakpoints: Vec<u32>,
    pub tick: Tick,
    /// Innermost first. There are none at the end of a tick, when no mod's code is running.
    pub frames: Vec<Frame>,
    /// The rules of that time.
    pub sources: Arc<Sources>,
    pub(crate) place: Place,
    pub(crate) depth: Option<u32>,
    pub(crate) script: Option<u64>,
}

/// One call of a mod's function.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Frame {
    /// `mod/path.lua`
    pub file: String,
    pub line: u32,
    pub name: Option<String>,
    /// The system, event, command or script that the engine called it for.
    pub cause: Option<String>,
}

impl Frame {
    /// What to call it. The names of a declaration's options say less than the declaration does.
    pub fn title(&self) -> String {
        let is_option = |name| ["run", "tick", "apply", "check", "think"].contains(&name);
        match (self.name.as_deref(), &self.cause) {
            (Some(name), Some(cause)) if is_option(name) => format!("{name} of {cause}"),
            (Some(name), _) => name.to_owned(),
            (None, Some(cause)) => cause.clone(),
            (None, None) => self.file.clone(),
        }
    }
}

/// Locals, Upvalues, File, State or Entities.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Scope {
    pub name: String,
    pub reference: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub struct Variable {
    pub name: String,
    pub value: String,
    /// Lua's type, or "entity" or "handle".
    pub kind: String,
    /// What gives its parts until the next stop, or 0 if it has none.
    pub reference: u32,
}
