//! The rules of a match: the Lua API, the tick, snapshots and the timeline. It may use `base`, `mods`, `board` and
//! `script`, and opens no window. Programs use it through `moonkeep-sim`.
//!
//! The API that mods see is the prelude, in `lua/`. Rust calls it through `bridge.rs`, and it calls Rust through
//! `natives/`.
//!
//! ```
//! use moonkeep_rules::{Simulation, Start};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::create_dir(folder.path().join("dice"))?;
//! std::fs::write(folder.path().join("dice/mod.json"), r#"{ "name": "dice", "version": "1.0.0" }"#)?;
//! std::fs::write(folder.path().join("dice/init.lua"), "game { start = function() end }")?;
//!
//! let sources = moonkeep_mods::Library::of_folders(vec![folder.path().into()], folder.path().into()).sources("dice", &[])?;
//! let mut simulation = Simulation::load(sources.into())?;
//! simulation.start(&Start { seed: 7, ..Start::default() })?;
//! let before = simulation.snapshot()?;
//! let roll = simulation.evaluate("math.random(1000)")?;
//! simulation.restore(&before)?;
//! assert_eq!(simulation.evaluate("math.random(1000)")?, roll);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bridge;
mod compatibility;
mod debugging;
mod graph_handle;
mod inspection;
mod journal;
mod library;
mod loading;
mod long_work;
mod native_state;
mod natives;
mod next_key;
mod order;
mod patch_prepass;
mod prelude;
mod progress;
mod reference;
mod rng;
mod seating;
mod session;
mod simulation;
mod snapshot;
mod stack;
mod task;
mod tick;
mod unsavable_trace;
mod vm;
mod walks;
mod write_list;
mod write_log;

pub use debugging::{Reading, Write};
pub use debugging::{divert_printing, take_diverted, with_locals};
pub use inspection::Row;
pub use long_work::{Loading, is_deferred};
use moonkeep_base::{Problem, Problems, Severity, files, limits};
use moonkeep_board as board;
use moonkeep_mods::{Library, Package, Sources, Watcher};
pub use progress::ProgressFolder;
pub use seating::{Form, Seat, Seating, Setting};
pub use session::LongWork;
pub use session::Moment;
pub use session::{Comparison, Ending, Future, Input, Reload, Replay, Session, WhatIf};
pub use session::{History, LastWrite, MomentSearch};
pub use simulation::{Commands, Simulation, Start};
pub use snapshot::{Checksum, Difference, PackedSnapshot, SIMULATION_VERSION, Snapshot};
pub use task::Task;
pub use tick::Tick;
pub use unsavable_trace::blame;
pub use vm::{Serialized, Vm};
