//! The system's word of changes to files. The watcher can do without it, so its failures are passed over.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use notify::event::{AccessKind, AccessMode, ModifyKind, RenameMode};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::event::Event;

/// Elsewhere, the end of a write cannot be told from its middle.
const REPORTS_CLOSING: bool = cfg!(target_os = "linux");

pub(super) struct Notifications {
    watcher: Option<RecommendedWatcher>,
    heard: Receiver<(Event, PathBuf)>,
}

fn meaning(kind: EventKind) -> Option<Event> {
    Some(match kind {
        EventKind::Access(AccessKind::Close(AccessMode::Write)) => Event::Finished,
        // Each half of a rename has an event of its own.
        EventKind::Access(_) | EventKind::Modify(ModifyKind::Name(RenameMode::Both)) => return None,
        EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(RenameMode::From)) => Event::Removed,
        EventKind::Modify(ModifyKind::Name(_)) => Event::Finished,
        _ if !REPORTS_CLOSING => Event::Finished,
        EventKind::Modify(ModifyKind::Data(_)) => Event::Writing,
        _ => Event::Other,
    })
}

impl Notifications {
    pub fn new() -> Self {
        let (sender, heard) = channel();
        let pass_on = move |event: notify::Result<notify::Event>| {
            let Ok(notify::Event { kind, paths, .. }) = event else { return };
            let Some(event) = meaning(kind) else { return };
            // Nobody is listening once the watcher is on its way out.
            let _ = paths.into_iter().try_for_each(|path| sender.send((event, path)));
        };
        let config = notify::Config::default().with_follow_symlinks(false);
        Self { watcher: RecommendedWatcher::new(pass_on, config).ok(), heard }
    }

    pub fn watch(&mut self, path: &Path) {
        let _ = self.watcher.as_mut().map(|watcher| watcher.watch(path, RecursiveMode::Recursive));
    }

    pub fn unwatch(&mut self, path: &Path) {
        let _ = self.watcher.as_mut().map(|watcher| watcher.unwatch(path));
    }

    pub fn next(&self) -> Option<(Event, PathBuf)> {
        self.heard.try_recv().ok()
    }
}
