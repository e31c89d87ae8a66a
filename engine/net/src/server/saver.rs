//! The writes that keep a room on disk.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Instant;

use moonkeep_sim::{Problem, Snapshot, files};

use super::journal::{self, Entry, Recorder};
use super::memory::Reservation;
use super::storage::{self, JOURNAL, ROOM, SAVE};
use crate::lobby::Stage;

/// What of a room is on disk, or on its way there.
pub(super) struct Saver {
    pub writing: Option<JoinHandle<Result<(), Problem>>>,
    /// With none, the journal is written afresh.
    pub recorder: Option<Recorder>,
    pub record_is_stale: bool,
    pub save_is_stale: bool,
    /// The stage and the tokens. A client that has heard of others could not carry on after a crash.
    pub promised: Option<(Stage, Vec<String>)>,
    pub next_write: Instant,
    pub next_save: Instant,
    pub is_failing: bool,
}

impl Saver {
    pub fn new() -> Self {
        Self {
            writing: None,
            recorder: None,
            record_is_stale: true,
            save_is_stale: false,
            promised: None,
            next_write: Instant::now(),
            next_save: Instant::now(),
            is_failing: false,
        }
    }

    /// For a new match, or one that has gone back, so that the journal is not its past.
    pub fn start_journal(&mut self) {
        self.recorder = None;
    }
}

/// One write. Its order leaves files that fit together, wherever a crash comes.
#[derive(Default)]
pub(super) struct Batch {
    pub folder: PathBuf,
    pub entries: Vec<Entry>,
    pub is_new_journal: bool,
    pub save: Option<(Snapshot, Reservation)>,
    pub record: Option<Vec<u8>>,
    pub has_no_match: bool,
}

impl Batch {
    pub fn write(self) -> Result<(), Problem> {
        let Self { folder, entries, is_new_journal, save, record, has_no_match } = self;
        storage::make_folder(&folder)?;
        let (journal, lines) = (folder.join(JOURNAL), journal::lines(entries));
        if is_new_journal {
            files::write_whole(&journal, &lines)?;
            storage::sync_folder(&folder)?;
        } else if !lines.is_empty() {
            append(&journal, &lines).map_err(|error| storage::unwritable(&journal, error))?;
        }
        if let Some((snapshot, _reservation)) = save {
            snapshot.write(&folder.join(SAVE))?;
        }
        if let Some(record) = record {
            files::write_whole(&folder.join(ROOM), &record)?;
            storage::sync_folder(&folder)?;
        }
        if has_no_match {
            [JOURNAL, SAVE].into_iter().try_for_each(|file| storage::remove_file(&folder.join(file)))?;
        }
        Ok(())
    }
}

fn append(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    file.write_all(bytes)?;
    file.sync_data()
}
