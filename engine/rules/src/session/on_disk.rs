//! What a session knows of its mods' folders.

use std::sync::Arc;

use crate::task::Task;
use crate::{Problems, Simulation, Sources, Vm, Watcher};

pub(super) struct OnDisk {
    /// The newest rules that loaded.
    pub latest: Arc<Sources>,
    pub watcher: Option<Watcher>,
    pub refused: Option<Problems>,
    pub restart_check: Option<Task<bool>>,
    pub offers_restart: bool,
    /// While it watches, what a reload need not wait for is done between them: freeing the last VM, and running the
    /// prelude of the next.
    pub retired: Option<Simulation>,
    pub spare: Option<Vm>,
}

impl OnDisk {
    pub fn new(latest: Arc<Sources>) -> Self {
        Self {
            latest,
            watcher: None,
            refused: None,
            restart_check: None,
            offers_restart: false,
            retired: None,
            spare: None,
        }
    }

    pub fn take_over(&mut self, earlier: &mut Self) {
        (self.watcher, self.refused) = (earlier.watcher.take(), earlier.refused.take());
    }
}
