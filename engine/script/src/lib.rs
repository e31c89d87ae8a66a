//! The Luau VM that mods run in: the rewriter that keeps their Lua deterministic, the meter that stops a runaway, and
//! a safe way to write natives. It knows nothing of the board or of the Lua API, and may use only `moonkeep-base`.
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
mod growth;
mod libraries;
mod meter;
mod parser_stack;
mod profile;
mod raw;
mod relays;
mod rewrite;
mod waits;

pub use compile::{Build, Bytecode};
pub use error::{Error, Returns, SyntaxError};
pub use growth::on_growth;
pub use libraries::Role;
pub use meter::{GRACE, Meter, Reserve};
pub use profile::{Sampled, Samples};
pub use raw::{Frame, Kept, KeyId, Prefetch, Slot, Stack, Vm};
pub use relays::with_relays;
pub use waits::{Lost, Outline};
