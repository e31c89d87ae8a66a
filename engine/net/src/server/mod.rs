//! The server. Each room has a thread, and each connection two, so nothing that is slow or stuck delays the rest.

mod archive;
mod connection;
mod gathering;
mod http;
mod hub;
mod peer;
mod playing;
mod room;

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::Duration;

use hub::Hub;
use moonkeep_sim::{Library, Problem, Problems, Tick, Watcher};
use serde::{Deserialize, Serialize};

use crate::lobby::{Plan, Summary};

/// How often the server looks for a caller and for an edit.
const GLANCE: Duration = Duration::from_millis(10);

pub struct Config {
    /// `HOST:PORT`
    pub listen: String,
    /// The games and mods on offer. Saving one of their files reloads the matches that use it.
    pub library: Library,
    /// None is asked for if it is empty.
    pub password: String,
    /// A folder to serve over HTTP.
    pub files: Option<PathBuf>,
    /// Where a clean stop leaves running matches, for the next start to resume.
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

/// It runs until it is dropped, which is a clean stop.
pub struct Server {
    address: SocketAddr,
    hub: Arc<Hub>,
    stopping: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(config: Config) -> Result<Self, Problems> {
        // Each thread's heap would round up to huge pages, which nearly doubles what a room holds.
        #[cfg(target_os = "linux")]
        let _ = rustix::thread::disable_transparent_huge_pages(true);
        let unusable = |error| {
            let problem = Problem::new(format!("cannot listen on {}: {error}", config.listen));
            problem.hint("give a free address of this machine, as in --listen 127.0.0.1:7778")
        };
        let listener = TcpListener::bind(&config.listen).map_err(unusable)?;
        let address =
            listener.set_nonblocking(true).and_then(|()| listener.local_addr()).map_err(unusable)?;
        let hub = Arc::new(Hub::new(config, Watcher::new()?));
        let openings = hub.config.openings.iter().map(|opening| room::Record::opened(&hub, opening));
        let mut openings = openings.collect::<Result<Vec<_>, _>>()?;
        for record in archive::saved_rooms(&hub) {
            openings.retain(|opening| opening.opening != record.opening);
            hub.open(record, false).map_err(Problem::new)?;
        }
        for record in openings {
            hub.open(record, true).map_err(Problem::new)?;
        }
        let stopping = Arc::new(AtomicBool::new(false));
        let (stop, own) = (stopping.clone(), hub.clone());
        let thread = std::thread::spawn(move || {
            while !stop.load(Ordering::Relaxed) {
                match listener.accept() {
                    Ok((stream, _)) => connection::accept(&hub, stream),
                    Err(_) => std::thread::sleep(GLANCE),
                }
                hub.pass_on_edits();
            }
            drop(listener);
            hub.stop();
        });
        Ok(Self { address, hub: own, stopping, thread: Some(thread) })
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
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopping.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}
