//! What a page asks of the editor.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use crate::Template;
use crate::catalogue::Line;
use crate::map::{Cell, Map};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Prototypes,
    Maps,
    Triggers,
    Code,
}

/// These wait for the end of the frame, so that a value that is being typed lands first.
pub enum Action {
    ShowTab(Tab),
    ShowHome,
    ShowPrototype(String),
    ShowMap(String, Option<Cell>),
    ShowLine(Line),
    /// The step of a trigger that is on this line.
    ShowStep(Line),
    Open(DialogRequest),
    Playtest(Option<Cell>),
    Save,
    /// Asks first, if the step came from outside.
    AskToUndo,
    Undo,
    Redo,
    Export,
    /// Asks first, if anything is unsaved.
    AskToClose,
    Close,
}

#[derive(Clone)]
pub enum DialogRequest {
    /// Of this category.
    NewPrototype(Option<usize>),
    /// A thing of the category that has a map, such as a level.
    NewHolder {
        category: usize,
        map: String,
    },
    Like(Template),
    Rename(String),
    Delete(String),
    NewMap,
    CopyMap(Map),
    Resize {
        map: String,
        size: Cell,
    },
    Import,
    NewFile,
    AddPicture,
    Setup,
}

#[derive(Default)]
pub struct Actions(pub RefCell<Vec<Action>>);

impl Actions {
    pub fn push(&self, action: Action) {
        self.0.borrow_mut().push(action);
    }

    pub fn extend(&self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.push(action));
    }

    pub fn len(&self) -> usize {
        self.0.borrow().len()
    }
}
