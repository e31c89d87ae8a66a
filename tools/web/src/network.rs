//! The browser's way to a server.

use moonkeep_lobby::Network;
use moonkeep_net::lobby::RoomId;
use moonkeep_net::{Client, Heard, Identity, Invitation, Link};
use moonkeep_sim::{Library, Problem};
use serde_json::json;

use crate::page::{self, Socket};

pub struct Browser {
    /// The address of the page's folder.
    pub page: String,
}

impl Network for Browser {
    fn usual_server(&self) -> String {
        Invitation::read(&self.page).server
    }

    fn call(&self, server: &str, library: Library, identity: Identity) -> Result<Client, Problem> {
        let address = if server.contains("://") { server.to_owned() } else { format!("ws://{server}") };
        Ok(Client::new(PageLink { address, socket: None }, library, identity))
    }

    fn link(&self, server: &str, room: RoomId) -> String {
        Invitation::link(Some(&self.page), server, room)
    }

    fn note_place(&self, server: &str, place: Option<(RoomId, &str)>) {
        let place = place.map(|(room, token)| json!({ "link": self.link(server, room), "token": token }));
        page::tell("place", place.into());
    }
}

struct PageLink {
    address: String,
    socket: Option<Socket>,
}

impl Link for PageLink {
    fn open(&mut self) {
        self.socket = Some(Socket::open(&self.address));
    }

    fn send(&mut self, message: Vec<u8>) {
        self.socket.iter().for_each(|socket| socket.send(&message));
    }

    fn poll(&mut self) -> Option<Heard> {
        let mut bytes = self.socket.as_ref()?.take()?;
        Some(match bytes.pop()? {
            0 => Heard::Opened,
            1 => Heard::Message(bytes),
            _ => Heard::Closed(String::from_utf8_lossy(&bytes).into_owned()),
        })
    }
}
