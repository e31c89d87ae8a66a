//! What the parts of the trigger page ask of it, and what its forms remember between frames.

use serde_json::Value;

use crate::trigger::Edit;
use crate::trigger::phrases::Meaning;

/// These wait for the end of the frame, so that a value that is being typed lands first.
pub enum Request {
    /// With its label for Undo.
    Edit(&'static str, Edit),
    Select(Option<Vec<usize>>),
    Copy(String),
    /// Something that a step makes has another name: the old, and the new.
    RenameMade(Meaning, [String; 2]),
    Open(String),
    New,
    Rename(String),
    Duplicate,
    Delete,
}

/// Rows of a form are known by their names.
#[derive(Default)]
pub struct Inputs {
    /// The row that waits for a click on the map, and what it takes.
    pub picking: Option<(String, Meaning)>,
    pub picked: Option<(String, Value)>,
    /// Whether the step is new, so that its first row with no value begins to take one.
    pub is_new: bool,
    /// A row that is typed as Lua, though it holds a plain value.
    pub as_lua: Option<String>,
    /// A row in which a name is being typed that no step makes yet.
    pub naming: Option<String>,
    /// Whether that row has yet to take the keyboard.
    pub is_naming_new: bool,
    /// Whether there is a map to pick from.
    pub has_map: bool,
}
