//! Network play for any game. The server runs each match and tells its clients every input and every tick;
//! they run the same simulation, and check it against the server's checksums.
//!
//! The [`Client`] and the [`protocol`] use no thread, socket or clock: they reach the world through a [`Link`].
//! The `Server` and the `Socket` link are for the desktop only.

// The server is the only user of some of the protocol.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod client;
mod invitation;
pub mod limits;
mod link;
pub mod lobby;
pub mod protocol;
mod rate_limit;
mod rules;
#[cfg(not(target_family = "wasm"))]
mod server;
#[cfg(not(target_family = "wasm"))]
mod socket;
pub mod wire;

pub use client::{Client, Identity, News, Status};
pub use invitation::Invitation;
pub use link::{Heard, Link};
#[cfg(not(target_family = "wasm"))]
pub use server::{Config, NotAnOrigin, Opening, Origin, Policy, Server};
#[cfg(not(target_family = "wasm"))]
pub use socket::Socket;
