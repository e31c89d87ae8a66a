//! Moonkeep without a window: all that a program needs to embed the engine. It gathers what the crates
//! beneath it export, and is the one of them whose names are kept from release to release.
//!
//! A [`Library`] finds mods and reads them into [`Sources`]. A [`Simulation`] loads those into a VM and runs ticks.
//! A [`Session`] adds the past, faults that roll back, and hot reload, all of which restore a [`Snapshot`] under
//! some rules. A [`scene::Scene`] makes frames of it, for a program that draws.
//!
//! ```
//! use moonkeep_sim::{Library, Session, Start, Tick};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::create_dir(folder.path().join("clock"))?;
//! std::fs::write(folder.path().join("clock/mod.json"), r#"{ "name": "clock", "version": "1.0.0" }"#)?;
//! std::fs::write(folder.path().join("clock/init.lua"), "game { start = function() end }")?;
//!
//! let library = Library::of_folders(vec![folder.path().into()], folder.path().into());
//! let sources = library.sources("clock", &[])?;
//! let mut session = Session::start(library, sources, Start::default())?;
//! for _ in 0..10 {
//!     session.tick()?;
//! }
//! session.seek(Tick(4))?;
//! assert_eq!(session.console("world.tick()")?, "4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arithmetic;

pub use arithmetic::check_arithmetic;
pub use moonkeep_base::{Place, Problem, Problems, Severity, files, limits};
pub use moonkeep_board as board;
pub use moonkeep_mods::{Library, Listing, Manifest, Package, Sources, Watcher};
pub use moonkeep_rules::{
    Checksum, Commands, Comparison, Difference, Ending, Form, Future, Input, PackedSnapshot, ProgressFolder,
    Reload, Replay, SIMULATION_VERSION, Seat, Seating, Session, Setting, Simulation, Snapshot, Start, Task,
    Tick, WhatIf, Write,
};
pub use moonkeep_rules::{History, LastWrite, Moment, MomentSearch, Reading};
pub use moonkeep_rules::{Loading, LongWork, is_deferred};
pub use moonkeep_scene as scene;
pub use moonkeep_scene::{Verdict, run_tests};
pub use moonkeep_script::{Sample, Sampled, on_growth};
pub use moonkeep_tooling::{Chart, Charts, Profile};
