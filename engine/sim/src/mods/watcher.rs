//! Noticing that a mod's folder has changed.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use super::Sources;
use crate::Problem;

/// An editor empties, writes and renames in quick steps. This much quiet means that it has finished.
const QUIET: Duration = Duration::from_millis(12);

/// Watches folders rather than files, since editors save by renaming.
pub struct Watcher {
    watcher: RecommendedWatcher,
    folders: Vec<PathBuf>,
    events: Receiver<Instant>,
    last: Option<Instant>,
}

fn unwatchable(error: notify::Error) -> Problem {
    Problem::new(format!("cannot watch the mods for edits: {error}"))
}

impl Watcher {
    pub fn new() -> Result<Self, Problem> {
        let (sender, events) = channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                // Nobody is listening once the watcher is on its way out.
                let _ = sender.send(Instant::now());
            }
        });
        // An edit may have come between reading the mods and watching them.
        Ok(Self {
            watcher: watcher.map_err(unwatchable)?,
            folders: Vec::new(),
            events,
            last: Some(Instant::now()),
        })
    }

    /// Also watches the folders of these mods.
    pub fn add(&mut self, sources: &Sources) -> Result<(), Problem> {
        let mut folders = sources.mods().iter().filter_map(|package| package.folder.as_ref());
        folders.try_for_each(|folder| self.add_folder(folder))
    }

    pub fn add_folder(&mut self, folder: &Path) -> Result<(), Problem> {
        if !self.folders.iter().any(|known| known == folder) {
            self.watcher.watch(folder, RecursiveMode::Recursive).map_err(unwatchable)?;
            self.folders.push(folder.to_owned());
        }
        Ok(())
    }

    /// True once for each burst of changes, when it is over. Compare contents to see what it was.
    pub fn settled(&mut self) -> bool {
        self.last = self.events.try_iter().last().or(self.last);
        self.last.take_if(|last| last.elapsed() >= QUIET).is_some()
    }
}
