//! The desktop's way to a server, and its own server.

use std::net::SocketAddr;

use moonkeep_lobby::{Host, Network};
use moonkeep_net::lobby::RoomId;
use moonkeep_net::{Client, Config, Identity, Invitation, Server, Socket};
use moonkeep_sim::{Library, Problem, Problems};

use crate::serve;

pub struct Desktop;

impl Network for Desktop {
    fn usual_server(&self) -> String {
        format!("ws://{}", serve::ADDRESS)
    }

    fn call(&self, server: &str, library: Library, identity: Identity) -> Result<Client, Problem> {
        Ok(Client::new(Socket::new(server)?, library, identity))
    }

    fn link(&self, server: &str, room: RoomId) -> String {
        Invitation::link(None, server, room)
    }

    fn usual_listen(&self) -> Option<&str> {
        Some(serve::ADDRESS)
    }

    fn host(&self, listen: &str, password: &str, library: Library) -> Result<Box<dyn Host>, Problems> {
        let config = Config { password: password.to_owned(), ..serve::config(listen, library) };
        Ok(Box::new(Own(Server::start(config)?)))
    }
}

struct Own(Server);

impl Host for Own {
    fn address(&self) -> SocketAddr {
        self.0.address()
    }

    fn holds(&self, token: &str) -> bool {
        self.0.holds(token)
    }
}
