//! The open mod's files in memory, with undo, beside what is on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use moonkeep_sim::{Package, Problem, files};

/// By path within the mod, byte for byte.
pub type Files = BTreeMap<String, Arc<[u8]>>;

const MOST_UNDOS: usize = 1000;
const TAKE_IN: &str = "Take in changes from outside";
const JOIN: &str = "Join with the changes from outside";

pub struct Draft {
    folder: PathBuf,
    files: Files,
    /// As they were when last read or written.
    disk: Files,
    undo: Vec<(String, Files)>,
    redo: Vec<(String, Files)>,
    conflicts: BTreeSet<String>,
    /// What each file in conflict held, or that there was none, before the two sides parted.
    bases: BTreeMap<String, Option<Arc<[u8]>>>,
    /// Whether the folder had the mod, and no longer does.
    gone: bool,
    revision: u64,
}

/// Hidden files, such as git's or a half-written one, do not count.
pub(crate) fn holds_files(folder: &Path) -> bool {
    let Ok(entries) = std::fs::read_dir(folder) else { return folder.exists() };
    let mut shown = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    shown.any(|entry| !entry.file_type().is_ok_and(|kind| kind.is_dir()) || holds_files(&entry.path()))
}

fn read(folder: &Path) -> Result<Files, Problem> {
    if !holds_files(folder) {
        return Ok(Files::new());
    }
    Ok(Package::read_files(folder)?.into_iter().map(|(path, bytes)| (path, bytes.into())).collect())
}

pub(crate) fn differences<'a>(a: &'a Files, b: &'a Files) -> BTreeSet<&'a String> {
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
        let (undo, redo, conflicts, bases, gone) = Default::default();
        Ok(Draft { folder: folder.into(), files, disk, undo, redo, conflicts, bases, gone, revision: 0 })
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

    /// Whether the mod was in its folder at the last look.
    pub(crate) fn is_on_disk(&self) -> bool {
        !self.gone && !self.disk.is_empty()
    }

    /// Whether its folder has been deleted or moved. The draft stays as it was, until that is back or it is saved.
    pub(crate) fn is_gone(&self) -> bool {
        self.gone
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        std::str::from_utf8(self.files.get(path)?).ok()
    }

    /// Counts up with every change to the files, here or on disk.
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
        self.gone = now.is_empty() && !self.disk.is_empty();
        if self.gone || now == self.disk {
            return Ok(());
        }
        for path in differences(&self.disk, &now) {
            if self.files.get(path) == self.disk.get(path) {
                put(&mut files, path, now.get(path).cloned());
            } else if self.conflicts.insert(path.clone()) {
                self.bases.insert(path.clone(), self.disk.get(path).cloned());
            }
        }
        self.conflicts.retain(|path| files.get(path) != now.get(path));
        self.disk = now;
        self.revision += 1;
        self.take_in(files);
        Ok(())
    }

    /// Undo is for the user's own work. So a change from outside is a step only if it is to a file that has
    /// been edited here, where it may have overwritten that work.
    fn take_in(&mut self, files: Files) {
        let changed = differences(&self.files, &files);
        let is_untouched =
            |(_, step): &(String, Files)| changed.iter().all(|it| step.get(*it) == self.files.get(*it));
        if !self.undo.iter().chain(&self.redo).all(is_untouched) {
            return self.change(TAKE_IN, files);
        }
        for (_, step) in self.undo.iter_mut().chain(&mut self.redo) {
            changed.iter().for_each(|path| put(step, path, files.get(*path).cloned()));
        }
        self.files = files;
    }

    /// Whether the next undo would take out what another window or program has saved.
    pub(crate) fn undoes_others_work(&self) -> bool {
        matches!(self.next_undo(), Some(TAKE_IN | JOIN))
    }

    /// Files that were changed both here and outside. Nothing is saved until each is resolved.
    pub fn conflicts(&self) -> &BTreeSet<String> {
        &self.conflicts
    }

    /// For a conflict whose base is not known.
    pub(crate) fn note_conflict(&mut self, path: &str) {
        self.conflicts.insert(path.into());
        self.bases.remove(path);
    }

    pub(crate) fn base_of(&self, path: &str) -> Option<Option<&Arc<[u8]>>> {
        self.bases.get(path).map(Option::as_ref)
    }

    /// Whichever is kept, the next undo brings back the other.
    pub fn resolve(&mut self, path: &str, keep_mine: bool) {
        if self.conflicts.remove(path) {
            let (mine, theirs) = (self.files.get(path).cloned(), self.disk.get(path).cloned());
            self.write(&format!("Take {path} from disk"), path, theirs.as_deref(), false);
            if keep_mine {
                self.write(&format!("Keep my {path}"), path, mine.as_deref(), false);
            }
        }
    }

    /// Ends every conflict, with files that have both sides.
    pub(crate) fn resolve_all(&mut self, files: Files) {
        self.conflicts.clear();
        self.change(JOIN, files);
    }

    /// Writes the files that have changed, and no others.
    pub fn save(&mut self) -> Result<(), Problem> {
        self.look_at_disk()?;
        if std::mem::take(&mut self.gone) {
            (self.disk, self.conflicts) = Default::default();
            self.revision += 1;
        }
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

/// Whether a path names a file inside a mod that the engine would read.
pub(crate) fn is_inside(path: &str) -> bool {
    !path.contains([':', '\\']) && path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'))
}

/// Empty if the file is missing, or is not text.
pub(crate) fn text<'a>(files: &'a Files, path: &str) -> &'a str {
    files.get(path).and_then(|bytes| std::str::from_utf8(bytes).ok()).unwrap_or_default()
}
