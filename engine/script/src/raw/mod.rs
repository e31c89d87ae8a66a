//! The only unsafe code: Luau's C interface, for what mlua's safe one makes too slow or does not offer. That is
//! natives called for each entity and tick, the walk over all state, and the counting of steps and bytes.
//!
//! Luau raises errors as C++ exceptions, which unwind through these frames and run their destructors.
#![allow(unsafe_code)]
#![deny(clippy::undocumented_unsafe_blocks)]

mod layout;
mod stack;
#[cfg(test)]
mod tests;
mod vm;

pub use layout::{Prefetch, Raw, RawEntry, RawTable, RawText};
pub use stack::{Frame, Kept, Slot, Stack};
pub use vm::Vm;
