//! The server. Each room has a thread, and each player's connection two, so nothing that is slow or stuck delays
//! the rest. One more thread answers HTTP.

mod config;
mod connection;
mod dry_run;
mod http;
mod hub;
mod journal;
mod live_match;
mod mailbox;
mod members;
mod memory;
mod metrics;
mod metrics_page;
mod offers;
mod origin;
mod peer;
mod playing;
mod pregame;
mod room;
mod saved_room;
mod saver;
mod saving;
mod secrets;
mod site;
mod storage;
mod suspension;
mod threads;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

pub use config::{Config, Opening, Policy};
use hub::Hub;
use moonkeep_sim::{Problem, Problems, Watcher};
pub use origin::{NotAnOrigin, Origin};
use storage::Archive;

use crate::lobby::{Stage, Summary};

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
        let hub = Arc::new(Hub::new(config, policy, archive, Watcher::new()?, room::run));
        let mut server = Self { address: listener.address, hub, stopping: Arc::default(), thread: None };
        server.open_rooms()?;
        let (hub, stopping) = (server.hub.clone(), server.stopping.clone());
        server.thread = Some(std::thread::spawn(move || listener.serve(&hub, &stopping)));
        Ok(server)
    }

    /// Opens the rooms that the last run left, and then those of the server's own that are not among them.
    fn open_rooms(&self) -> Result<(), Problems> {
        let hub = &self.hub;
        let wanted = hub.config.openings.iter().map(|opening| dry_run::own_room(hub, opening));
        let mut wanted = wanted.collect::<Result<Vec<_>, _>>()?;
        for saved in hub.archive.iter().flat_map(Archive::rooms) {
            let Ok(record) = saved.inspect_err(|problem| hub.log(&problem.to_string())) else { continue };
            let same = wanted.iter().position(|wanted| wanted.opening == record.opening);
            if let Some(index) = same.filter(|_| record.state.stage != Stage::Over) {
                wanted.remove(index);
            }
            hub.reopen(record).map_err(|refusal| Problem::new(refusal.0))?;
        }
        Ok(wanted
            .into_iter()
            .try_for_each(|record| hub.open(record).map(drop).map_err(|refusal| Problem::new(refusal.0)))?)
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
