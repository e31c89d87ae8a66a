//! The open mod and the disk: following it, saving to it, and keeping unsaved work safe on it.

use std::path::Path;
use std::time::{Duration, Instant};

use moonkeep_sim::{Problem, Watcher, files};
use serde_json::Value;

use super::Workspace;

/// How often to look for what no watcher reports.
const GLANCE: Duration = Duration::from_secs(1);
/// A large mod is read less often, so that reading it takes at most this part of the time.
const GLANCE_SHARE: u32 = 50;

impl Workspace {
    pub(super) fn follow_disk(&mut self) {
        let (began, reported) = (Instant::now(), self.watcher.as_mut().is_some_and(Watcher::settled));
        if reported {
            self.look_at_disk();
            // Another mod may be what changed.
            (self.advice.1, self.original) = Default::default();
        }
        if began >= self.next_glance {
            // A browser has no watcher, and a folder that is not there cannot have one.
            if cfg!(target_family = "wasm") || !self.draft.is_on_disk() {
                self.look_at_disk();
            }
            self.recovery.check_file();
            self.next_glance = began + GLANCE.max(began.elapsed() * GLANCE_SHARE);
        }
    }

    fn look_at_disk(&mut self) {
        let (before, was_on_disk) = (self.draft.files().clone(), self.draft.is_on_disk());
        self.news.extend(self.draft.look_at_disk().err());
        let changed = crate::edit_buffers::differences(&before, self.draft.files());
        if let Some(first) = changed.first() {
            let more =
                if changed.len() > 1 { format!(" and {} more", changed.len() - 1) } else { String::new() };
            self.news.push(Problem::warning(format!("Took in changes from outside, to {first}{more}.")));
        }
        if self.draft.is_on_disk() && !was_on_disk {
            self.watcher = None;
            let watched = self.watch();
            self.news.extend(watched.err());
        }
    }

    pub(super) fn watch(&mut self) -> Result<(), Problem> {
        let mut watcher = self.watcher.take().map_or_else(Watcher::new, Ok)?;
        let others = self.catalogue.sources.iter().flat_map(|sources| sources.mods());
        let folders = others.filter_map(|package| package.folder.as_ref()).chain([&self.loader.folder]);
        let watched =
            folders.filter(|folder| folder.is_dir()).try_for_each(|folder| watcher.add_folder(folder));
        self.watcher = Some(watcher);
        watched
    }

    /// Starts to copy the last edit to where a crash cannot take it.
    pub(crate) fn keep_safe(&mut self) {
        self.news.extend(self.recovery.keep(&self.draft, &self.typed).err());
    }

    pub fn save(&mut self) -> Result<(), Problem> {
        self.watcher.take_if(|_| !self.draft.is_on_disk());
        let saved = self.draft.save().inspect(|()| self.recovery.forget(&self.draft));
        saved.and(self.watch())
    }

    /// Gives up the unsaved work for good, on closing.
    pub fn discard(&mut self) {
        self.typed = Value::Null;
        self.recovery.forget(&self.draft);
    }

    /// Writes the mod as it is now, saved or not, as a zip that `--mod` takes.
    pub fn export(&mut self, path: &Path) -> Result<(), Problem> {
        self.current()?;
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
            return Err(Problem::new("the file's name must end in .zip"));
        }
        files::write_whole(path, &self.loader.package(self.draft.files())?.to_zip()?)
    }
}
