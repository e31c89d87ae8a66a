//! What a server is started with.

use std::path::PathBuf;
use std::time::Duration;

use moonkeep_sim::{Library, Tick};
use serde::{Deserialize, Serialize};

use super::origin::Origin;
use crate::lobby::Plan;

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
    /// The processor's time that a tick or an input may take; by default [`TICK_TIME`](moonkeep_sim::limits::TICK_TIME).
    pub tick_time: Option<Duration>,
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
