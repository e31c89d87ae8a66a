//! A server in this process with the game `pond`, and players whom a test moves one step at a time.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::time::{Duration, Instant};

use moonkeep_net::lobby::{Plan, RoomState};
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, Config, Identity, News, Policy, Server, Socket};
use moonkeep_sim::{Library, Session};
use serde_json::json;
use tempfile::TempDir;

use crate::processes::{PATIENCE, write};

pub const POND: &str = include_str!("pond/init.lua");

pub struct Table {
    pub server: Server,
    pub folder: TempDir,
}

pub fn install_pond(folder: &Path) {
    write(&folder.join("mods/pond/mod.json"), include_str!("pond/mod.json"));
    write(&folder.join("mods/pond/init.lua"), POND);
}

impl Table {
    pub fn new() -> Table {
        Table::with(Policy::default())
    }

    pub fn with(policy: Policy) -> Table {
        let folder = TempDir::new().unwrap();
        install_pond(folder.path());
        write(&folder.path().join("site/index.html"), "<p>Hello</p>");
        write(&folder.path().join("site/.hidden"), "secret");
        let library = Library::of_folders(vec![folder.path().join("mods")], folder.path().into());
        let (files, saves) = (Some(folder.path().join("site")), Some(folder.path().join("saves")));
        let config = Config { files, saves, ..Config::new("127.0.0.1:0", library) };
        Table { server: Server::start_with(config, policy).unwrap(), folder }
    }

    pub fn player(&self, name: &str) -> Player {
        Player::named(self.server.address(), name)
    }

    /// The host of a new room with this many seats.
    pub fn host(&self, seats: u32) -> Player {
        self.player("Ann").hosting(Plan::new("pond", seats))
    }

    /// A host and a guest in a running match.
    pub fn pair(&self) -> (Player, Player) {
        start(self.host(2), self.player("Bo"))
    }
}

pub fn start(mut host: Player, mut guest: Player) -> (Player, Player) {
    guest.enter(&host, false);
    guest.client.ask(Request::Ready(true));
    host.until("a ready guest", |host| host.room().members.iter().any(|member| member.ready));
    host.client.ask(Request::Start);
    for player in [&mut host, &mut guest] {
        player.until("the match", |player| player.session.is_some());
    }
    (host, guest)
}

pub struct Player {
    pub client: Client,
    pub session: Option<Session>,
    pub news: Vec<News>,
    began: Instant,
    _home: TempDir,
}

impl Player {
    /// It has no mods of its own.
    pub fn new(server: SocketAddr, identity: Identity) -> Player {
        let home = TempDir::new().unwrap();
        let library = Library::of_folders(Vec::new(), home.path().into());
        let client = Client::new(Socket::new(&server.to_string()).unwrap(), library, identity);
        Player { client, session: None, news: Vec::new(), began: Instant::now(), _home: home }
    }

    pub fn named(server: SocketAddr, name: &str) -> Player {
        Player::new(server, Identity { name: name.into(), ..Identity::default() })
    }

    pub fn hosting(mut self, plan: Plan) -> Player {
        self.client.ask(Request::Create { name: String::new(), plan });
        self.until("a room", |host| host.client.room().is_some());
        self
    }

    pub fn step(&mut self) {
        self.client.update(self.began.elapsed());
        self.session = self.client.take_match().or(self.session.take());
        if let Some(session) = &mut self.session {
            self.client.drive(session, None);
        }
        self.news.extend(self.client.take_news());
    }

    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Player) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(began.elapsed() < PATIENCE / 4, "no {what}: {:?}, {:?}", self.client.status(), self.news);
            std::thread::sleep(Duration::from_millis(2));
            self.step();
        }
    }

    /// Waits for news that holds these words, and forgets it and all before it.
    pub fn hears(&mut self, words: &str) {
        let place = |player: &Player| player.news.iter().position(|news| format!("{news:?}").contains(words));
        self.until(words, |player| place(player).is_some());
        let last = place(self).unwrap();
        self.news.drain(..=last).for_each(|news| assert!(!matches!(news, News::Parted(_)), "{news:?}"));
    }

    pub fn is_refused(&mut self, request: Request, words: &str) {
        self.client.ask(request);
        self.hears(words);
    }

    pub fn room(&self) -> &RoomState {
        self.client.room().unwrap()
    }

    pub fn enter(&mut self, other: &Player, watch: bool) {
        self.client.ask(Request::Enter { room: other.room().id, watch });
        self.until("a room", |player| player.client.room().is_some());
    }

    /// Sends a command in the name of a seat.
    pub fn command(&mut self, seat: u32, name: &str) {
        let session = self.session.as_mut().unwrap();
        let commands = session.simulation().command(seat, name, &json!({})).unwrap();
        self.client.command(session, commands);
    }

    pub fn read(&mut self, lua: &str) -> String {
        self.session.as_mut().unwrap().console(lua).unwrap()
    }

    pub fn sees(&mut self, lua: &str, value: &str) {
        self.until(&format!("{lua} = {value}"), |player| {
            player.session.is_some() && player.read(lua) == value
        });
    }

    /// Runs past a few checksums, which must all agree.
    pub fn plays_on(&mut self) {
        let now = |player: &Player| player.session.as_ref().unwrap().now().0;
        let began = now(self);
        self.until("more ticks", |player| now(player) > began + 25);
        assert!(!self.news.iter().any(|news| matches!(news, News::Parted(_))), "{:?}", self.news);
    }
}

/// A WebSocket with no client behind it, which sends whatever it is given.
pub struct Raw(pub TcpStream);

impl Raw {
    pub fn new(server: SocketAddr) -> Raw {
        Raw::at(server, "/", "")
    }

    /// Each of the headers ends its own line.
    pub fn at(server: SocketAddr, path: &str, headers: &str) -> Raw {
        let mut stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(PATIENCE / 4)).unwrap();
        let head =
            format!("GET {path} HTTP/1.1\r\nUpgrade: websocket\r\nSec-WebSocket-Key: a2V5\r\n{headers}\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        Raw(stream)
    }

    /// Reads until these words have come. Only a short message is sent as plain text.
    pub fn hears(&mut self, words: &str) {
        let (mut heard, mut byte) = (Vec::new(), [0]);
        while !heard.ends_with(words.as_bytes()) {
            assert!(
                self.0.read_exact(&mut byte).is_ok(),
                "no {words:?} in {}",
                String::from_utf8_lossy(&heard)
            );
            heard.extend(byte);
        }
    }

    pub fn send(&mut self, message: &[u8]) -> &mut Raw {
        let frame = [&[0x82, 0xff][..], &(message.len() as u64).to_be_bytes(), &[0; 4], message].concat();
        // The server may have hung up already.
        let _ = self.0.write_all(&frame);
        self
    }

    /// Reads until the server hangs up, and checks the reason that it gave.
    pub fn is_dismissed(&mut self, words: &str) {
        let mut heard = Vec::new();
        let _ = self.0.read_to_end(&mut heard);
        let heard = String::from_utf8_lossy(&heard);
        assert!(heard.split_once("\"dismissed\"").is_some_and(|(_, why)| why.contains(words)), "{heard}");
    }
}
