//! The open mod's files in memory, with undo, beside what is on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use moonkeep_sim::{Package, Problem, files};

/// By path within the mod, byte for byte.
pub type Files = BTreeMap<String, Arc<[u8]>>;

const MOST_UNDOS: usize = 1000;

pub struct Draft {
    folder: PathBuf,
    files: Files,
    /// As they were when last read or written.
    disk: Files,
    undo: Vec<(String, Files)>,
    redo: Vec<(String, Files)>,
    conflicts: BTreeSet<String>,
    revision: u64,
}

fn read(folder: &Path) -> Result<Files, Problem> {
    if std::fs::read_dir(folder).map_or(!folder.exists(), |mut entries| entries.next().is_none()) {
        return Ok(Files::new());
    }
    Ok(Package::read_files(folder)?.into_iter().map(|(path, bytes)| (path, bytes.into())).collect())
}

fn differences<'a>(a: &'a Files, b: &'a Files) -> BTreeSet<&'a String> {
    a.keys().chain(b.keys()).filter(|path| a.get(*path) != b.get(*path)).collect()
}

/// Sets a file, or removes it.
pub(crate) fn put(files: &mut Files, path: &str, bytes: Option<Arc<[u8]>>) {
    match bytes {
        Some(bytes) => files.insert(path.into(), bytes),
        None => files.remove(path),
    };
}

impl Draft {
    /// A folder that holds nothing yet starts with `fresh`, unsaved.
    pub fn open(folder: &Path, fresh: Files) -> Result<Draft, Problem> {
        let disk = read(folder)?;
        let files = if disk.is_empty() { fresh } else { disk.clone() };
        let (undo, redo, conflicts) = Default::default();
        Ok(Draft { folder: folder.into(), files, disk, undo, redo, conflicts, revision: 0 })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub(crate) fn on_disk(&self) -> &Files {
        &self.disk
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        std::str::from_utf8(self.files.get(path)?).ok()
    }

    /// Counts up with every change to the files.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn unsaved(&self) -> BTreeSet<&String> {
        differences(&self.files, &self.disk)
    }

    /// One step that can be undone.
    pub fn change(&mut self, label: &str, files: Files) {
        if files != self.files {
            self.undo.push((label.into(), std::mem::replace(&mut self.files, files)));
            self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDOS));
            self.redo.clear();
            self.revision += 1;
        }
    }

    /// Sets one file. With `goes_on`, it joins the last step if that had this label, as typing does.
    pub fn write(&mut self, label: &str, path: &str, bytes: Option<&[u8]>, goes_on: bool) {
        let mut files = self.files.clone();
        put(&mut files, path, bytes.map(Arc::from));
        let (joins, revision) = (goes_on && self.next_undo() == Some(label), self.revision);
        self.change(label, files);
        if joins && revision != self.revision {
            self.undo.pop();
        }
    }

    pub fn next_undo(&self) -> Option<&str> {
        self.undo.last().map(|(label, _)| label.as_str())
    }

    pub fn next_redo(&self) -> Option<&str> {
        self.redo.last().map(|(label, _)| label.as_str())
    }

    pub fn undo(&mut self) {
        if let Some((label, files)) = self.undo.pop() {
            self.redo.push((label, std::mem::replace(&mut self.files, files)));
            self.revision += 1;
        }
    }

    pub fn redo(&mut self) {
        if let Some((label, files)) = self.redo.pop() {
            self.undo.push((label, std::mem::replace(&mut self.files, files)));
            self.revision += 1;
        }
    }

    /// Takes in what has changed on disk. A file that has unsaved edits too becomes a conflict.
    pub fn look_at_disk(&mut self) -> Result<(), Problem> {
        let (now, mut files) = (read(&self.folder)?, self.files.clone());
        for path in differences(&self.disk, &now) {
            if self.files.get(path) == self.disk.get(path) {
                put(&mut files, path, now.get(path).cloned());
            } else {
                self.conflicts.insert(path.clone());
            }
        }
        self.conflicts.retain(|path| files.get(path) != now.get(path));
        self.disk = now;
        self.change("Take in changes from outside", files);
        Ok(())
    }

    /// Files that were changed both here and outside. Nothing is saved until each is resolved.
    pub fn conflicts(&self) -> &BTreeSet<String> {
        &self.conflicts
    }

    pub(crate) fn note_conflict(&mut self, path: &str) {
        self.conflicts.insert(path.into());
    }

    pub fn resolve(&mut self, path: &str, keep_mine: bool) {
        if self.conflicts.remove(path) && !keep_mine {
            let theirs = self.disk.get(path).cloned();
            self.write(&format!("Take {path} from disk"), path, theirs.as_deref(), false);
        }
    }

    /// Writes the files that have changed, and no others.
    pub fn save(&mut self) -> Result<(), Problem> {
        self.look_at_disk()?;
        if let Some(path) = self.conflicts.first() {
            return Err(Problem::new(format!("{path} was also changed outside the editor"))
                .hint("choose which one to keep, and save again"));
        }
        let mut unsaved: Vec<_> = self.unsaved().into_iter().cloned().collect();
        // With its manifest first, a new folder is a mod however far the saving gets.
        unsaved.sort_by_key(|path| path != "mod.json");
        for path in unsaved {
            let (file, bytes) = (self.folder.join(&path), self.files.get(&path).cloned());
            match &bytes {
                Some(bytes) => files::write_whole(&file, bytes)?,
                None => std::fs::remove_file(&file).map_err(|error| {
                    Problem::new(format!("cannot delete this file: {error}")).in_file(&file)
                })?,
            }
            put(&mut self.disk, &path, bytes);
        }
        Ok(())
    }
}
