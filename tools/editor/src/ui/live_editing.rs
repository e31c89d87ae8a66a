//! The state of editing beside a running match.

use crate::Playtest;

#[derive(Default)]
pub struct LiveEditing {
    pub test: Playtest,
    /// The revision of the mod that the match has.
    pub revision: u64,
    pub side: Option<Side>,
    /// Whether the editor was used since the game last was. Undo and redo are then the editor's.
    pub in_use: bool,
    /// Whether the match was under way before the editor came.
    pub has_joined: bool,
}

impl LiveEditing {
    pub fn shows_form(&self) -> bool {
        matches!(self.side, Some(Side::Form | Side::Triggers))
    }
}

/// What is open beside the match.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Form,
    Triggers,
    Code,
}
