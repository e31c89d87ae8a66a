//! The folder of saves. Each room has a folder in it, named by its number, which holds up to three files.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use moonkeep_sim::{Problem, files, limits};
use serde_json::{Value as Json, json};

use super::saved_room::Record;
use super::threads::lock;
use crate::lobby::RoomId;

/// The room and its people.
pub(super) const ROOM: &str = "room.json";
/// An ordinary save, from some time in the match.
pub(super) const SAVE: &str = "save.json";
/// The whole match, up to a moment ago.
pub(super) const JOURNAL: &str = "journal.jsonl";
/// The highest number of a room whose folder is gone.
const LAST_ROOM: &str = "last-room";
const LOCK: &str = "lock";
const FORMAT: u64 = 1;

pub(super) struct Archive {
    folder: PathBuf,
    /// None if the folder cannot be written, which each room then reports.
    lock: Option<File>,
    last_closed: Mutex<RoomId>,
}

impl Archive {
    /// Takes the folder for this server alone. Servers that listen `on_any_port` have no address to name their
    /// folders by, so a second one takes a folder inside the first's.
    pub fn open(folder: &Path, on_any_port: bool) -> Result<Self, Problem> {
        let lock = std::fs::create_dir_all(folder)
            .and_then(|()| File::options().write(true).create(true).truncate(false).open(folder.join(LOCK)))
            .ok();
        if lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock))) {
            let problem = Problem::new("another server is keeping its rooms in this folder");
            return match on_any_port {
                true => Self::open(&folder.join("next"), true),
                false => Err(problem.hint("give each server its own --saves").in_file(folder)),
            };
        }
        let last = std::fs::read_to_string(folder.join(LAST_ROOM)).unwrap_or_default();
        let last_closed = Mutex::new(RoomId(last.trim().parse().unwrap_or(0)));
        Ok(Self { folder: folder.to_owned(), lock, last_closed })
    }

    pub fn unlock(&self) {
        // It ends with the process anyway.
        self.lock.iter().for_each(|lock| drop(lock.unlock()));
    }

    pub fn folder_of(&self, room: RoomId) -> PathBuf {
        self.folder.join(room.to_string())
    }

    fn numbers(&self) -> Vec<RoomId> {
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut numbers: Vec<_> =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok().map(RoomId)).collect();
        numbers.sort();
        numbers.dedup();
        numbers
    }

    /// The highest number that any room has had.
    pub fn last_room(&self) -> RoomId {
        self.numbers().pop().unwrap_or_default().max(*lock(&self.last_closed))
    }

    /// The rooms that the last run left. One that cannot be read stays where it is.
    pub fn rooms(&self) -> Vec<Result<Record, Problem>> {
        let paths = self.numbers().into_iter().map(|id| (id, self.folder_of(id).join(ROOM)));
        let read = |(id, path): (RoomId, PathBuf)| {
            remove_scratch_files(&self.folder_of(id));
            read_record(id, &path).map_err(|problem| problem.in_file(&path))
        };
        paths.filter(|(_, path)| path.is_file()).map(read).collect()
    }

    /// Removes these files of a room, and its folder if that leaves it empty. Its number stays taken.
    pub fn remove(&self, room: RoomId, files: &[&str]) -> Result<(), Problem> {
        let (mut last, folder) = (lock(&self.last_closed), self.folder_of(room));
        if *last < room {
            files::write_whole(&self.folder.join(LAST_ROOM), format!("{room}\n").as_bytes())?;
            sync_folder(&self.folder)?;
            *last = room;
        }
        files.iter().try_for_each(|file| remove_file(&folder.join(file)))?;
        // It fails if a save is kept there.
        let _ = std::fs::remove_dir(folder);
        Ok(())
    }
}

pub(super) fn record_bytes(record: &Record) -> Vec<u8> {
    files::json_by_lines(&json!({ "format": FORMAT, "room": record }))
}

fn read_record(id: RoomId, path: &Path) -> Result<Record, Problem> {
    let mut document: Json = files::document(&files::read(path, limits::LUA_FILE)?, FORMAT, "a saved room")?;
    let damaged =
        |what: String| Problem::new(format!("this saved room is damaged: {what}")).hint("delete its folder");
    let mut record: Record =
        serde_json::from_value(document["room"].take()).map_err(|error| damaged(error.to_string()))?;
    if !(0.01..=1e4).contains(&record.state.pace.speed) {
        return Err(damaged("its speed is out of range".into()));
    }
    record.state.members.iter_mut().for_each(|member| member.present = false);
    (record.state.id, record.state.problem) = (id, None);
    Ok(record)
}

/// A crash in the middle of a write leaves one behind.
fn remove_scratch_files(folder: &Path) {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let hidden = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"."));
    hidden.for_each(|entry| drop(std::fs::remove_file(entry.path())));
}

pub(super) fn unwritable(path: &Path, error: io::Error) -> Problem {
    Problem::new(format!("cannot write here: {error}"))
        .hint("check the folder's permissions and free space")
        .in_file(path)
}

/// Makes a room's folder if it is missing. It is private, since it holds its members' tokens.
pub(super) fn make_folder(folder: &Path) -> Result<(), Problem> {
    if folder.is_dir() {
        return Ok(());
    }
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(|error| unwritable(folder, error))?;
    folder.parent().map_or(Ok(()), sync_folder)
}

pub(super) fn remove_file(path: &Path) -> Result<(), Problem> {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(unwritable(path, error)),
        _ => Ok(()),
    }
}

/// A file's name outlasts a power cut only once its folder has reached the disk too.
pub(super) fn sync_folder(folder: &Path) -> Result<(), Problem> {
    if cfg!(unix) {
        File::open(folder).and_then(|open| open.sync_all()).map_err(|error| unwritable(folder, error))?;
    }
    Ok(())
}
