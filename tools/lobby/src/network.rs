//! What the lobby needs of the system that it runs on.

use std::net::SocketAddr;

use moonkeep_net::lobby::RoomId;
use moonkeep_net::{Client, Identity};
use moonkeep_sim::{Library, Problem, Problems};

pub trait Network {
    /// The server that is offered to someone who has joined none yet.
    fn usual_server(&self) -> String;

    /// A client that is on its way to this server.
    fn call(&self, server: &str, library: Library, identity: Identity) -> Result<Client, Problem>;

    /// A link that brings a friend to this room.
    fn link(&self, server: &str, room: RoomId) -> String;

    /// The player has entered this room with this token, or left it.
    fn note_place(&self, _server: &str, _place: Option<(RoomId, &str)>) {}

    /// Where a server would usually listen. `None` if none can run here.
    fn usual_listen(&self) -> Option<&str> {
        None
    }

    /// Starts a server in this process. It resumes what it was running when it last stopped.
    fn host(&self, _listen: &str, _password: &str, _library: Library) -> Result<Box<dyn Host>, Problems> {
        Err(Problem::new("no server can run here").into())
    }
}

/// A running server, which stops when it is dropped.
pub trait Host {
    fn address(&self) -> SocketAddr;

    /// Whether it keeps a place for this token.
    fn holds(&self, token: &str) -> bool;
}
