//! Where the editor is, so that it opens there again after a crash or a reload.

use moonkeep_ui::typing::Typed;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::action::Tab;
use super::{map_page, trigger_page};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    pub tab: Tab,
    pub prototype: Option<String>,
    pub map: map_page::Bookmark,
    pub trigger: trigger_page::Bookmark,
    /// A mod, and a path in it.
    pub file: Option<(String, String)>,
    pub setup: Value,
}

/// Typed text, with the page that has its boxes.
#[derive(Serialize, Deserialize)]
pub struct Typing {
    pub page: Bookmark,
    pub boxes: Vec<Typed>,
}
