//! Reports on a match, which the match itself never needs: where its time goes, and how an edit would have changed
//! its numbers. It may use `rules` and the crates beneath that. Programs use it through `moonkeep-sim`.
//!
//! ```
//! let files = [("idle/mod.json", r#"{ "name": "idle", "version": "1.0.0" }"#), ("idle/init.lua", "game {}")];
//! let sources = moonkeep_mods::Sources::from_files("idle", files.map(|(path, text)| (path.into(), text.into())))?;
//! let profile = moonkeep_tooling::Profile::default();
//! let simulation = profile.load(sources.into())?;
//! assert!(profile.is_fed_by(&simulation));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod charts;
mod profile;

pub use charts::{Chart, Charts};
pub use profile::Profile;
