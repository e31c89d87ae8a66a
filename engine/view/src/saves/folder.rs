//! One game's saves, or its replays.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use moonkeep_sim::{Library, Problem};

use super::names::{file_name, name_of};
use super::note::{HISTORY, Id, NOTES, Note, beside};

/// Another window may write here too.
const READ_EVERY: Duration = Duration::from_millis(700);

pub struct SaveFile {
    pub name: String,
    pub path: PathBuf,
    pub modified: SystemTime,
    pub note: Option<Note>,
}

pub struct SaveFolder {
    pub(super) path: PathBuf,
    /// The newest first.
    pub(super) files: Vec<SaveFile>,
    read_at: Instant,
}

fn json_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json"))
}

impl SaveFolder {
    pub fn saves(library: &Library, game: &str) -> SaveFolder {
        SaveFolder::read(library.home().join("saves").join(game))
    }

    pub fn replays(library: &Library, game: &str) -> SaveFolder {
        SaveFolder::read(library.home().join("replays").join(game))
    }

    fn read(folder: PathBuf) -> SaveFolder {
        let file = |path: PathBuf| {
            let about = path.metadata().ok()?;
            let (modified, note) = (about.modified().ok()?, Note::of(&path, about.len()));
            Some(SaveFile { name: name_of(&path), path, modified, note })
        };
        let mut files: Vec<_> = json_files(&folder).filter_map(file).collect();
        files.sort_by(|a, b| (b.modified, &b.name).cmp(&(a.modified, &a.name)));
        SaveFolder { path: folder, files, read_at: Instant::now() }
    }

    /// Reads the folder again now and then. Call it often.
    pub fn follow(&mut self) {
        if self.read_at.elapsed() > READ_EVERY {
            *self = SaveFolder::read(std::mem::take(&mut self.path));
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.path.join(file_name(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    /// The name itself if it is free. Otherwise "game 1" gives "game 2", and "keep" gives "keep 2".
    pub fn free_name(&self, name: &str) -> String {
        let numbered = name.rsplit_once(' ').and_then(|(stem, number)| Some((stem, number.parse().ok()?)));
        let (stem, number): (&str, u16) = numbered.unwrap_or((name, 1));
        let later = (u32::from(number) + 1..).map(|count| format!("{stem} {count}"));
        std::iter::once(name.to_owned()).chain(later).find(|name| !self.has(name)).unwrap_or_default()
    }

    pub fn named(&self, name: &str) -> Option<&SaveFile> {
        self.files.iter().find(|file| file.name == name)
    }

    pub fn files(&self) -> &[SaveFile] {
        &self.files
    }

    pub fn newest(&self) -> Option<&SaveFile> {
        self.files.first()
    }

    pub(super) fn newest_of(&self, match_id: Id) -> Option<(&SaveFile, Note)> {
        self.notes().find(|(_, note)| note.match_id == match_id)
    }

    pub(super) fn stamped(&self, stamp: Option<Id>) -> Option<&SaveFile> {
        self.notes().find(|(_, note)| Some(note.stamp) == stamp).map(|(file, _)| file)
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = (&SaveFile, Note)> {
        self.files.iter().filter_map(|file| Some((file, file.note?)))
    }

    /// The newest save of a match that someone has played in, and not to its end.
    pub fn waiting(&self) -> Option<&SaveFile> {
        let is_finished = |match_id| self.newest_of(match_id).is_some_and(|(_, newest)| newest.finished);
        let waits = |note: Note| note.is_wanted() && !is_finished(note.match_id);
        self.files.iter().find(|file| file.note.is_none_or(waits))
    }

    /// Renames a save, with its note and its history.
    pub(super) fn rename(&self, from: &Path, name: &str) -> Result<(), Problem> {
        let to = self.path(name);
        std::fs::rename(from, &to)
            .map_err(|error| Problem::new(format!("cannot rename this file: {error}")).in_file(from))?;
        for folder in [NOTES, HISTORY] {
            // It may have neither.
            let _ = std::fs::rename(beside(from, folder), beside(&to, folder));
        }
        Ok(())
    }

    /// Removes the notes and histories of saves that have gone. What cannot be removed does no harm.
    pub(super) fn sweep(&self) {
        for path in [NOTES, HISTORY]
            .into_iter()
            .flat_map(|folder| json_files(&self.path.join(folder)).collect::<Vec<_>>())
        {
            if !self.path.join(path.file_name().unwrap_or_default()).exists() {
                let _ = std::fs::remove_file(path);
            }
        }
    }
}
