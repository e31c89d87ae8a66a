//! Finding mods, reading their files into memory, and putting them in order. No Lua runs here.

mod archive;
mod library;
mod load_order;
mod manifest;
mod package;
mod selection;
mod sources;
mod watcher;

pub use library::{Library, Listing};
pub use manifest::Manifest;
pub use package::Package;
pub use sources::Sources;
pub use watcher::Watcher;
