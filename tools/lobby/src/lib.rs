//! The screens of network play: joining or hosting, a server's rooms, one room, and what lies over its match.
//!
//! It may use `moonkeep_net`'s client and `moonkeep_ui`. The desktop and the browser each supply a [`Network`].
//!
//! ```
//! use moonkeep_lobby::{Lobby, Network};
//! use moonkeep_net::{Client, Identity, Invitation, Socket, lobby::RoomId};
//! use moonkeep_sim::{Library, Problem};
//! use moonkeep_ui::screen::{RemoteMatch, Transition};
//!
//! struct Desktop;
//!
//! impl Network for Desktop {
//!     fn usual_server(&self) -> String {
//!         "ws://127.0.0.1:7777".into()
//!     }
//!
//!     fn call(&self, server: &str, library: Library, identity: Identity) -> Result<Client, Problem> {
//!         Ok(Client::new(Socket::new(server)?, library, identity))
//!     }
//!
//!     fn link(&self, server: &str, room: RoomId) -> String {
//!         Invitation::link(None, server, room)
//!     }
//! }
//!
//! let mut lobby = Lobby::new(Library::of_folders(Vec::new(), "nowhere".into()), Desktop);
//! let _ = egui::Context::default().run(Default::default(), |ctx| {
//!     assert!(matches!(lobby.show(ctx), Transition::Stay));
//! });
//! ```

mod chat;
mod confirmation;
mod connect;
mod kept_seats;
mod lobby;
mod network;
mod overlay;
mod room;
mod room_list;

pub use lobby::Lobby;
pub use network::{Host, Network};
