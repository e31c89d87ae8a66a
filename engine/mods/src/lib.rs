//! Finding mods, reading their files into memory, putting them in order, and noticing when they are saved.
//! No Lua runs here, and it uses only `moonkeep-base`.
//!
//! ```
//! use moonkeep_mods::Sources;
//!
//! let files = [
//!     ("pond/mod.json", r#"{"name": "pond", "version": "1.0.0"}"#),
//!     ("algae/mod.json", r#"{"name": "algae", "version": "1.0.0", "depends": ["pond"]}"#),
//! ];
//! let sources = Sources::from_files("pond", files.map(|(path, text)| (path.into(), text.into())))?;
//! let order: Vec<_> = sources.mods().iter().map(|package| package.name()).collect();
//! assert_eq!(order, ["pond", "algae"]);
//! # Ok::<(), moonkeep_base::Problem>(())
//! ```

mod archive;
mod library;
mod load_order;
mod manifest;
mod mod_set;
mod package;
mod version_choice;
mod watcher;

pub use library::Library;
pub use manifest::Manifest;
pub use mod_set::Sources;
pub use package::Package;
pub use version_choice::Listing;
pub use watcher::Watcher;
