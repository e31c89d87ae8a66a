//! The editor's screens. They hold no part of the mod: each shows the workspace, and asks it for changes.

mod action;
mod bar;
mod bookmark;
mod code_page;
mod code_search;
mod completion;
mod conflicts;
mod debug_pane;
mod dialogs;
mod editor;
mod export;
mod file_chooser;
mod form;
mod highlight;
mod home_page;
mod importer;
mod live_editing;
mod map_page;
mod mod_chooser;
mod new_prototype;
mod piece_form;
mod playtest;
mod problems;
mod prototype_list;
mod prototype_page;
mod sprites;
mod state;
mod studio;
mod trigger_page;
mod widgets;

pub use editor::{Editor, Request};
pub use export::export_as_download;
pub use studio::Studio;
