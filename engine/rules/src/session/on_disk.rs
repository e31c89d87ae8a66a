//! What a session knows of its mods' folders.

use std::sync::Arc;

use crate::task::Task;
use crate::{Problems, Sources, Watcher};

pub(super) struct OnDisk {
    /// The newest rules that loaded.
    pub latest: Arc<Sources>,
    pub watcher: Option<Watcher>,
    pub refused: Option<Problems>,
    pub restart_check: Option<Task<bool>>,
    pub offers_restart: bool,
}

impl OnDisk {
    pub fn new(latest: Arc<Sources>) -> Self {
        Self { latest, watcher: None, refused: None, restart_check: None, offers_restart: false }
    }

    pub fn take_over(&mut self, earlier: &mut Self) {
        (self.watcher, self.refused) = (earlier.watcher.take(), earlier.refused.take());
    }
}
