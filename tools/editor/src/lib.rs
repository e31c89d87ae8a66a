//! Moonkeep's editor. It knows no game: forms come from the mods' fields, and what it writes is an ordinary mod.
//!
//! A [`Workspace`] is the open mod, and has no interface. Its files are the only truth: each edit changes
//! their text, and the engine is asked what they now mean. [`Editor`] is the interface.
//! It may use the simulation and `moonkeep_ui`, and opens no window of its own.
//!
//! ```
//! use moonkeep_editor::{Template, Workspace};
//! use moonkeep_sim::{Library, files};
//!
//! let home = tempfile::tempdir().unwrap();
//! let pond = home.path().join("mods/pond");
//! files::write_whole(&pond.join("mod.json"), br#"{ "name": "pond", "version": "1.0.0" }"#).unwrap();
//! let rules = "game {} trait 'fish' { config = { fins = field.integer(2) } } prototype 'carp' { fish = {} }";
//! files::write_whole(&pond.join("init.lua"), rules.as_bytes()).unwrap();
//!
//! let library = Library::of_folders(vec![home.path().join("mods")], home.path().into());
//! let mut workspace = Workspace::open(library, "pond", Some("deep")).unwrap();
//! let pike = workspace.create("Pike", &Template::Extend("pond:carp".into())).unwrap();
//! workspace.set(&pike, "fish", "fins", &6.into()).unwrap();
//! assert_eq!(workspace.catalogue().prototypes["deep:pike"].value("fish", "fins"), 6);
//! ```

pub mod advice;
pub mod catalogue;
mod edit_buffers;
pub mod lua;
pub mod map;
mod prototype;
mod recovery;
pub mod trigger;
mod ui;
mod workspace;

pub use edit_buffers::{Draft, Files};
pub use moonkeep_ui::{field, value};
pub use ui::{Editor, Request, Studio, export_as_download};
pub use workspace::{Origin, Playtest, Reference, Template, Workspace};
