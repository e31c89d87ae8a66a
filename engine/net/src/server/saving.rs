//! Keeping a room on disk as it runs. Another thread does the writing, so that a slow disk delays no tick.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use moonkeep_sim::Problem;

use super::journal::{Entry, Recorder};
use super::memory::LARGE;
use super::room::Room;
use super::saver::Batch;
use super::storage::{self, JOURNAL, ROOM, SAVE};
use crate::lobby::Stage;

/// A room waits for one write before it begins the next, so a crash loses at most twice this, and whatever
/// ticks the room was making up.
const WRITE_EVERY: Duration = Duration::from_millis(500);
const RETRY_EVERY: Duration = Duration::from_secs(5);
/// A save only shortens the part of the journal that a restart runs again.
const SAVE_EVERY: Duration = Duration::from_secs(30);
/// Turning a snapshot into a save takes this many times its own memory.
const SAVE_OVERHEAD: usize = 5;

impl Room<'_> {
    pub fn folder(&self) -> Option<PathBuf> {
        self.hub.archive.as_ref().map(|archive| archive.folder_of(self.record.state.id))
    }

    pub fn save_if_due(&mut self) {
        if Instant::now() >= self.saver.next_write {
            self.begin_write(Instant::now() >= self.saver.next_save);
        }
    }

    /// Notes a change to the room before its members hear of it, and waits for the disk if they will rely on it.
    pub fn save_change(&mut self) {
        self.saver.record_is_stale = true;
        let promise = Some((self.record.state.stage, self.record.tokens()));
        if self.saver.promised != promise {
            self.saver.promised = promise;
            self.begin_write(false);
            // The room goes on, and tries again.
            let _ = self.finish_write();
        }
    }

    /// Writes all of the room, and waits for the disk.
    pub fn save_now(&mut self) -> Result<(), Problem> {
        self.saver.record_is_stale = true;
        self.begin_write(true);
        self.finish_write()
    }

    fn begin_write(&mut self, with_save: bool) {
        self.saver.next_write = Instant::now() + WRITE_EVERY;
        let Some(folder) = self.folder() else { return };
        if self.finish_write().is_err() || self.saver.is_failing {
            self.saver.next_write = Instant::now() + RETRY_EVERY;
        }
        let mut batch = self.match_batch(with_save);
        if std::mem::take(&mut self.saver.record_is_stale) || batch.save.is_some() {
            batch.record = Some(storage::record_bytes(&self.record));
        }
        if batch.record.is_some() || !batch.entries.is_empty() {
            let batch = Batch { folder, has_no_match: self.record.state.stage == Stage::Gathering, ..batch };
            self.saver.writing = Some(std::thread::spawn(|| batch.write()));
        }
    }

    fn match_batch(&mut self, with_save: bool) -> Batch {
        // First, since state that cannot be saved takes the match back.
        let (saver, session) = (&self.saver, self.running.as_ref().map(|running| &running.session));
        let is_behind = |recorder: &Recorder| session.is_some_and(|session| recorder.is_behind(session));
        let wants_save = saver
            .recorder
            .as_ref()
            .is_none_or(|recorder| with_save && (saver.save_is_stale || is_behind(recorder)));
        let bytes = self.simulation_bytes();
        let may_fit = || bytes < LARGE || self.hub.memory.try_reserve(bytes * SAVE_OVERHEAD).is_some();
        let snapshot = if wants_save && may_fit() { self.snapshot() } else { None };
        let (Some(running), saver) = (&self.running, &mut self.saver) else { return Batch::default() };
        let mut batch = Batch { is_new_journal: saver.recorder.is_none(), ..Batch::default() };
        let recorder = saver.recorder.get_or_insert_default();
        if batch.is_new_journal {
            batch.entries = recorder.begin(&running.session);
        }
        recorder.catch_up(&running.session, &mut batch.entries);
        saver.save_is_stale |= !batch.entries.is_empty();
        if let Some(snapshot) = snapshot {
            let mebibytes = snapshot.weight() as u64 >> 20;
            saver.next_save = Instant::now() + SAVE_EVERY + Duration::from_secs(mebibytes);
            // The journal alone is enough to resume from.
            if let Some(reservation) = self.hub.memory.try_reserve(snapshot.weight() * SAVE_OVERHEAD) {
                batch.entries.push(Entry::Saved { checksum: snapshot.checksum().0 });
                (batch.save, saver.save_is_stale) = (Some((snapshot, reservation)), false);
            }
        }
        batch
    }

    fn finish_write(&mut self) -> Result<(), Problem> {
        let Some(writing) = self.saver.writing.take() else { return Ok(()) };
        let written = writing.join().unwrap_or_else(|_| Err(Problem::new("writing met a bug in the engine")));
        match (&written, std::mem::replace(&mut self.saver.is_failing, written.is_err())) {
            (Err(problem), false) => {
                self.log(&format!("cannot be saved, so a crash would lose it:\n{problem}"))
            }
            (Ok(()), true) => self.log("is being saved again"),
            _ => {}
        }
        if written.is_err() {
            self.hub.metrics.save_failures.add(1);
            (self.saver.recorder, self.saver.record_is_stale) = (None, true);
        }
        written
    }

    /// Saves the room and its replay, since the server is stopping.
    pub fn put_away(&mut self) -> Result<(), Problem> {
        let saved = self.save_now();
        if let (Ok(()), Some(folder), Some(_)) = (&saved, self.folder(), &self.running) {
            self.log(&format!("saved at tick {} in {}", self.record.tick, folder.display()));
        }
        saved.and(self.close_match())
    }

    /// Removes the room's files. Of a match that nobody chose to end, the save is kept.
    pub fn close(&mut self) {
        let is_abandoned = self.record.state.stage == Stage::Playing && !self.record.guests.is_empty();
        let is_held = self.is_held();
        // Failures are logged, and the room closes all the same.
        let _ = if is_abandoned { self.save_now() } else { self.finish_write() };
        let _ = self.close_match();
        let files: &[&str] = match (is_held, is_abandoned) {
            (true, _) => &[ROOM],
            (false, true) => &[ROOM, JOURNAL],
            (false, false) => &[ROOM, JOURNAL, SAVE],
        };
        let removed = self.hub.archive.as_ref().map(|archive| archive.remove(self.record.state.id, files));
        match (removed, self.folder().filter(|_| !files.contains(&SAVE))) {
            (Some(Err(problem)), _) => self.log(&format!("closed, but its files stay:\n{problem}")),
            (_, Some(folder)) => self.log(&format!("closed; its save is kept in {}", folder.display())),
            (_, None) => self.log("closed"),
        }
    }

    /// Gives files of a match that cannot be resumed names that no later match takes.
    pub fn set_aside(&mut self, files: &[&str]) {
        let Some(folder) = self.folder() else { return };
        // A failure has been logged.
        let _ = self.finish_write();
        let now = now_in_milliseconds();
        for file in files {
            let kept = folder.join(format!("{now}-{file}"));
            if std::fs::rename(folder.join(file), &kept).is_ok() {
                self.log(&format!("kept {}", kept.display()));
            }
        }
    }

    /// A match has one file, which is written again when there is more of it.
    pub fn write_replay(&mut self) -> Result<(), Problem> {
        let (Some(folder), Some(running)) = (&self.hub.config.replays, &mut self.running) else {
            return Ok(());
        };
        let game = running.session.simulation().sources().game();
        let path = folder.join(format!("{game}-{}-room-{}.json", self.record.began, self.record.state.id));
        let written = running.session.replay().and_then(|replay| replay.write(&path));
        let written = written.and_then(|()| storage::sync_folder(folder));
        match &written {
            Ok(()) => self.log(&format!("wrote {}", path.display())),
            Err(problem) => self.log(&problem.to_string()),
        }
        written.inspect_err(|_| self.hub.metrics.save_failures.add(1))
    }
}

pub(super) fn now_in_milliseconds() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}
