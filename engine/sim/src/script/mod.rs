//! The Lua host: a Luau VM, the engine's own Lua (the prelude, in `lua/`), and the natives beneath it.

pub(crate) mod arguments;
mod compile;
pub(crate) mod growth;
pub(crate) mod host;
mod library;
mod meter;
mod natives;
pub(crate) mod order;
mod prelude;
pub(crate) mod raw;
mod relays;
mod rewrite;
mod vm;
mod waits;

pub(crate) use vm::Vm;
