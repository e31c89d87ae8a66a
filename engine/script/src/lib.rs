//! The Luau VM that mods run in: the rewriter that keeps their Lua deterministic, the meter that stops a runaway, and
//! a safe way to write natives. It knows nothing of the board or of the Lua API, and may use only `moonkeep-base` and
//! `moonkeep-luau`.
//!
//! ```
//! use moonkeep_script::Vm;
//!
//! let vm = Vm::new(2.0)?;
//! let scale = vm.native(|stack, factor| {
//!     stack.push_number(stack.to_number(1).ok_or("scale needs a number")? * factor);
//!     Ok(1)
//! })?;
//! assert_eq!(scale.call::<f64>(21)?, 42.0);
//! # Ok::<(), mlua::Error>(())
//! ```

mod compile;
mod error;
mod libraries;
mod marks;
mod memory_pressure;
mod meter;
mod parser_stack;
mod profile;
mod raw;
mod rewrite;
mod trampolines;
mod waits;
mod watchdog;

pub use compile::{Build, Bytecode, CASTS_LIKE_X86};
pub use error::{Error, Returns, SyntaxError};
pub use libraries::Role;
pub use marks::statement_lines;
pub use memory_pressure::on_growth;
pub use meter::{GRACE, Meter, OUT_OF_TIME, Reserve};
pub use profile::{Sample, Sampled, Samples};
pub use raw::{Frame, Kept, Prefetch, Raw, RawEntry, RawTable, RawText, Slot, Stack, Vm};
pub use trampolines::with_relays;
pub use waits::{Lost, Outline};
