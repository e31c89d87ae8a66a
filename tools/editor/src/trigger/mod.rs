//! Triggers: scripts that are read as sentences and changed a step at a time. Their Lua is the only truth.
//!
//! A step is one statement. Its *path* is its number in its block, after the numbers of the step and the block
//! that hold it: `[2, 1, 0]` is the first step of the second block of the third step.

pub(crate) mod cache;
mod check;
mod edit;
pub(crate) mod index;
pub(crate) mod labels;
pub(crate) mod phrases;
pub(crate) mod reading;
mod sentence;
pub(crate) mod templates;

pub use check::check;
pub use edit::Edit;
pub(crate) use edit::{Splice, change_table, copy, indent_at, laid_from, neighbour, set_key, splice};
pub use sentence::Sentence;
pub(crate) use sentence::{OPERATORS, Tone};
