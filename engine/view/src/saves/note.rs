//! What the window knows of a save that it wrote, in a file small enough to read for every row of a list.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use moonkeep_sim::{Problem, files};
use serde::{Deserialize, Serialize};

pub const FORMAT: u64 = 1;
pub const NOTES: &str = ".notes";
pub const HISTORY: &str = ".history";
const LARGEST_FILE: u64 = 1 << 20;

/// Drawn at random, so that two windows never draw the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(u64);

impl Id {
    pub fn draw() -> Id {
        // JSON's numbers hold 53 bits.
        Id(RandomState::new().hash_one(std::time::SystemTime::now()) >> 11)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Auto,
    Quick,
    Named,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Note {
    pub format: u64,
    pub kind: Kind,
    /// The same in every save of one match.
    #[serde(rename = "match")]
    pub match_id: Id,
    /// New with each writing, so a window can tell whether the file is still the one that it knows.
    pub stamp: Id,
    /// The size of the save. Another file that is put in its place has no note.
    pub bytes: u64,
    pub seconds: u32,
    /// How often a person has acted. With none, the match was only watched.
    pub commands: usize,
    /// Whether the match went on from here to its end.
    pub finished: bool,
}

/// The file of this save's name in one of the hidden folders beside it.
pub fn beside(save: &Path, folder: &str) -> PathBuf {
    save.with_file_name(folder).join(save.file_name().unwrap_or_default())
}

impl Note {
    pub fn of(save: &Path, bytes: u64) -> Option<Note> {
        let text = files::read(&beside(save, NOTES), LARGEST_FILE).ok()?;
        files::document::<Note>(&text, FORMAT, "a note").ok().filter(|note| note.bytes == bytes)
    }

    /// Whether a person played the match, or asked for this save of it.
    pub fn is_wanted(&self) -> bool {
        self.commands > 0 || self.kind != Kind::Auto
    }

    pub fn write(&self, save: &Path) -> Result<(), Problem> {
        files::write_whole(&beside(save, NOTES), &files::json_by_lines(&serde_json::json!(self)))
    }
}
