//! Moonkeep's editor. It knows no game: forms come from the mods' fields, and what it writes is an ordinary mod.
//!
//! A [`Workspace`] is the open mod, and has no interface. Its files are the only truth: each edit changes
//! their text, and the engine is asked what they now mean. [`Editor`] is the interface, in plain egui.

pub mod advice;
pub mod catalogue;
mod draft;
pub mod field;
pub mod lua;
pub mod map;
mod recovery;
mod ui;
pub mod value;
mod workspace;

pub use draft::{Draft, Files};
pub use ui::{Editor, Request, Studio, export_as_download};
pub use workspace::{Origin, Playtest, Reference, Template, Workspace};
