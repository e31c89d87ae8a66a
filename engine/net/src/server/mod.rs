//! The server. Each room has a thread, and each player's connection two, so nothing that is slow or stuck delays
//! the rest. One more thread answers HTTP.

mod archive;
mod connection;
mod hold;
mod http;
mod hub;
mod journal;
mod members;
mod memory;
mod metrics;
mod offers;
mod origin;
mod peer;
mod playing;
mod pregame;
mod record;
mod room;
mod saving;
mod site;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use archive::Archive;
use hub::Hub;
use moonkeep_sim::{Library, Problem, Problems, Tick, Watcher};
pub use origin::{NotAnOrigin, Origin};
use record::Record;
use serde::{Deserialize, Serialize};

use crate::lobby::{Plan, Stage, Summary};

pub struct Config {
    /// `HOST:PORT`
    pub listen: String,
    /// The games and mods on offer. Saving one of their files reloads the matches that use it.
    pub library: Library,
    /// None is asked for if it is empty.
    pub password: String,
    /// A folder to serve over HTTP.
    pub files: Option<PathBuf>,
    /// Where rooms are kept as they run, for the next start to resume.
    pub saves: Option<PathBuf>,
    /// Where each match leaves its replay.
    pub replays: Option<PathBuf>,
    pub most_rooms: usize,
    /// Ticks between checksums; by default half a second's.
    pub check_every: Option<u32>,
    pub openings: Vec<Opening>,
    pub log: Box<dyn Fn(&str) + Send + Sync>,
}

impl Config {
    /// A silent server that writes no files.
    pub fn new(listen: &str, library: Library) -> Self {
        Self {
            listen: listen.into(),
            library,
            password: String::new(),
            files: None,
            saves: None,
            replays: None,
            most_rooms: 64,
            check_every: None,
            openings: Vec::new(),
            log: Box::new(|_| {}),
        }
    }
}

/// What a server lets its rooms and its callers have.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Policy {
    /// Bytes that all rooms together may use; by default half of what the system lets this process have.
    pub memory: Option<usize>,
    /// The web pages that may connect, besides the server's own. With none, any may, but gets no console.
    pub origins: Vec<Origin>,
}

/// A room that the server opens itself. It has no host, and starts when it is full.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// Here the game and the mods may be folders.
    pub plan: Plan,
    /// The match ends at this tick, if it has not before.
    pub last_tick: Option<Tick>,
    /// Times real time.
    pub speed: f32,
}

/// It runs until it is stopped or dropped.
pub struct Server {
    address: SocketAddr,
    hub: Arc<Hub>,
    stopping: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(config: Config) -> Result<Self, Problems> {
        Self::start_with(config, Policy::default())
    }

    pub fn start_with(config: Config, policy: Policy) -> Result<Self, Problems> {
        // Each thread's heap would round up to huge pages, which nearly doubles what a room holds.
        #[cfg(target_os = "linux")]
        let _ = rustix::thread::disable_transparent_huge_pages(true);
        let listener = http::Listener::bind(&config.listen).map_err(|error| {
            let problem = Problem::new(format!("cannot listen on {}: {error}", config.listen));
            problem.hint("give a free address of this machine, as in --listen 127.0.0.1:7778")
        })?;
        let on_any_port = config.listen.ends_with(":0");
        let archive = config.saves.as_deref().map(|folder| Archive::open(folder, on_any_port)).transpose()?;
        let hub = Arc::new(Hub::new(config, policy, archive, Watcher::new()?));
        let mut server = Self { address: listener.address, hub, stopping: Arc::default(), thread: None };
        server.open_rooms()?;
        let (hub, stopping) = (server.hub.clone(), server.stopping.clone());
        server.thread = Some(std::thread::spawn(move || listener.serve(&hub, &stopping)));
        Ok(server)
    }

    /// Opens the rooms that the last run left, and then those of the server's own that are not among them.
    fn open_rooms(&self) -> Result<(), Problems> {
        let hub = &self.hub;
        let wanted = hub.config.openings.iter().map(|opening| Record::opened(hub, opening));
        let mut wanted = wanted.collect::<Result<Vec<_>, _>>()?;
        for saved in hub.archive.iter().flat_map(Archive::rooms) {
            let Ok(record) = saved.inspect_err(|problem| hub.log(&problem.to_string())) else { continue };
            let same = wanted.iter().position(|wanted| wanted.opening == record.opening);
            if let Some(index) = same.filter(|_| record.state.stage != Stage::Over) {
                wanted.remove(index);
            }
            hub.reopen(record).map_err(Problem::new)?;
        }
        Ok(wanted.into_iter().try_for_each(|record| hub.open(record).map(drop).map_err(Problem::new))?)
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Its rooms, as `/rooms` lists them.
    pub fn rooms(&self) -> Vec<Summary> {
        self.hub.summaries()
    }

    /// Whether a room has a place for this token.
    pub fn holds(&self, token: &str) -> bool {
        self.hub.room_holding(token).is_some()
    }

    /// Saves every room and hangs up, as dropping it does, and says what could not be saved.
    pub fn stop(mut self) -> Result<(), Problems> {
        self.shut_down()
    }

    fn shut_down(&mut self) -> Result<(), Problems> {
        self.stopping.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
        self.hub.stop()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Each room has logged its own failure.
        let _ = self.shut_down();
    }
}
