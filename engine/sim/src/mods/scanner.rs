//! The [`Watcher`] of a browser, where nothing reports a change, and the files are in memory and cheap to look at.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::Sources;
use crate::Problem;

const EVERY: Duration = Duration::from_millis(200);

pub struct Watcher {
    folders: Vec<PathBuf>,
    seen: Option<Vec<(PathBuf, u64, Option<SystemTime>)>>,
    looked: Instant,
}

impl Watcher {
    pub fn new() -> Result<Self, Problem> {
        Ok(Self { folders: Vec::new(), seen: None, looked: Instant::now() })
    }

    /// Also watches the folders of these mods.
    pub fn add(&mut self, sources: &Sources) -> Result<(), Problem> {
        let mut folders = sources.mods().iter().filter_map(|package| package.folder.as_ref());
        folders.try_for_each(|folder| self.add_folder(folder))
    }

    pub fn add_folder(&mut self, folder: &Path) -> Result<(), Problem> {
        if !self.folders.iter().any(|known| known == folder) {
            self.folders.push(folder.to_owned());
        }
        Ok(())
    }

    /// True once for each burst of changes. Compare contents to see what it was.
    pub fn settled(&mut self) -> bool {
        if self.looked.elapsed() < EVERY {
            return false;
        }
        self.looked = Instant::now();
        let (mut folders, mut files) = (self.folders.clone(), Vec::new());
        while let Some(folder) = folders.pop() {
            for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
                match entry.metadata() {
                    Ok(about) if about.is_dir() => folders.push(entry.path()),
                    Ok(about) => files.push((entry.path(), about.len(), about.modified().ok())),
                    Err(_) => {}
                }
            }
        }
        self.seen.replace(files) != self.seen
    }
}
