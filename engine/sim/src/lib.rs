//! Moonkeep's simulation: mods, the Lua host, the tick, snapshots and the timeline. It opens no window.
//!
//! A [`Library`] finds mods and reads them into [`Sources`]. A [`Simulation`] loads those into a VM and
//! runs ticks. A [`Session`] adds the past, faults that roll back, and hot reload, all of which restore
//! a [`Snapshot`] under some rules.

pub mod board;
mod compatibility;
mod generator;
mod reference;

pub mod scene;
mod script;
mod seating;
mod session;
mod simulation;
mod snapshot;
mod survey;
mod task;
mod testing;
mod tracing;

pub use moonkeep_base::{Place, Problem, Problems, Severity, files, limits};
pub use moonkeep_mods::{Library, Listing, Manifest, Package, Sources, Watcher};
pub use script::growth::on_growth;
pub use seating::{Form, Seat, Seating, Setting};
pub use session::{Chart, Comparison, Ending, Future, Input, Reload, Replay, Session, WhatIf};
pub use simulation::{Commands, Simulation, Start, Tick};
pub use snapshot::{Checksum, Difference, PackedSnapshot, SIMULATION_VERSION, Snapshot};
pub use task::Task;
pub use testing::{Verdict, run_tests};
