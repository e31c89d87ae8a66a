//! What belongs to this screen and never to the match: its keys, colours and preferences.

use std::collections::BTreeMap;

use serde_json::{Map, Value as Json};

/// The person's own settings, as far as view code meets them.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub struct Local {
    pub colour_blind: bool,
    /// Keys as the mods wrote them, each with the one that the person uses instead.
    pub keys: BTreeMap<String, String>,
    /// By `mod.name`.
    pub preferences: Map<String, Json>,
}
