//! A match that is in memory, with what its clients may still ask for.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use moonkeep_sim::{PackedSnapshot, Seating, Session};

use crate::mod_transfer::Files;
use crate::protocol::FileList;

pub(super) struct Match {
    pub session: Session,
    pub rules: Arc<FileList>,
    /// Those of earlier rules too, which a client that is behind may still ask for.
    pub files: Files,
    pub recent_snapshots: VecDeque<PackedSnapshot>,
    /// What each seat was last told to be.
    pub seats: Vec<Option<Seating>>,
    pub due: Instant,
    /// Roughly what the recorded commands and lines of Lua hold.
    pub input_bytes: usize,
}

impl Match {
    /// Roughly the bytes that it holds besides its simulation.
    pub fn history_bytes(&self) -> usize {
        let recent_snapshots: usize = self.recent_snapshots.iter().map(PackedSnapshot::weight).sum();
        self.session.timeline_bytes() + recent_snapshots + self.files.bytes() + self.input_bytes
    }
}
