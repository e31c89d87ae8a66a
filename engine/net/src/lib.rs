//! Network play for any game. The server runs each match and tells its clients every input and every tick;
//! they run the same simulation, and check it against the server's checksums.
//!
//! The [`Client`] and the [`protocol`] use no thread, socket or clock: they reach the world through a [`Link`].
//! The `Server` and the `Socket` link are for the desktop only. It may use the simulation, and nothing that draws.
//!
//! ```
//! use moonkeep_net::{Client, Config, Identity, Server, Socket, Status};
//! use moonkeep_sim::Library;
//!
//! let library = Library::of_folders(Vec::new(), "nowhere".into());
//! let server = Server::start(Config::new("127.0.0.1:0", library.clone())).unwrap();
//! let socket = Socket::new(&server.address().to_string()).unwrap();
//! let (mut client, began) = (Client::new(socket, library, Identity::default()), std::time::Instant::now());
//! while *client.status() == Status::Connecting {
//!     client.update(began.elapsed());
//! }
//! assert_eq!(*client.status(), Status::Online);
//! ```

// The server is the only user of some of the protocol.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod client;
mod deprecated;
mod invitation;
pub mod limits;
mod link;
pub mod lobby;
mod mod_transfer;
pub mod protocol;
mod rate_limit;
mod refusal;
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
