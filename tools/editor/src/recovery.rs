//! A copy of the unsaved edits in the user's folder, so that a crash loses nothing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use base64::prelude::*;
use moonkeep_sim::{Problem, Task, files, limits};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::draft::{self, Draft};

const FORMAT: u64 = 1;
const WHAT: &str = "a copy of unsaved work";

#[derive(Serialize, Deserialize)]
struct Document {
    format: u64,
    files: BTreeMap<String, Unsaved>,
}

#[derive(Serialize, Deserialize)]
struct Unsaved {
    /// The checksum of the file that was edited; none for a new file.
    from: Option<u64>,
    /// In base64; none for a deleted file.
    bytes: Option<String>,
    conflict: bool,
}

pub struct Recovery {
    file: PathBuf,
    /// The revision of the draft that the file has, or is being given.
    revision: u64,
    writing: Option<Task<Result<(), Problem>>>,
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.writing.take().and_then(Task::wait);
    }
}

impl Recovery {
    pub fn new(home: &Path, name: &str, folder: &Path) -> Recovery {
        let folder = std::path::absolute(folder).unwrap_or_default();
        let key = xxh3_64(folder.as_os_str().as_encoded_bytes());
        Recovery {
            file: home.join("recovery").join(format!("{name}-{key:016x}.json")),
            revision: 0,
            writing: None,
        }
    }

    pub fn is_behind(&self, draft: &Draft) -> bool {
        self.writing.is_some() || self.revision != draft.revision()
    }

    /// Brings the file up to the draft, in the background, since a disk is slower than a frame. Call it often.
    pub fn keep(&mut self, draft: &Draft) -> Result<(), Problem> {
        if let Some(writing) = &self.writing {
            return writing.poll().inspect(|_| self.writing = None).unwrap_or(Ok(()));
        }
        if std::mem::replace(&mut self.revision, draft.revision()) == draft.revision() {
            return Ok(());
        }
        let unsaved = |path: &String| Unsaved {
            from: draft.on_disk().get(path).map(|bytes| xxh3_64(bytes)),
            bytes: draft.files().get(path).map(|bytes| BASE64_STANDARD.encode(bytes)),
            conflict: draft.conflicts().contains(path),
        };
        let files =
            BTreeMap::from_iter(draft.unsaved().into_iter().map(|path| (path.clone(), unsaved(path))));
        if files.is_empty() {
            self.forget(draft);
        } else {
            let (file, document) = (self.file.clone(), Document { format: FORMAT, files });
            let write = move || files::write_whole(&file, serde_json::json!(document).to_string().as_bytes());
            self.writing = Some(Task::start(write));
        }
        Ok(())
    }

    /// Removes the file, until the draft next changes.
    pub fn forget(&mut self, draft: &Draft) {
        self.writing.take().and_then(Task::wait);
        self.revision = draft.revision();
        // Most often there is none to remove.
        let _ = std::fs::remove_file(&self.file);
    }

    /// Puts the edits back, as a step that can be undone, and returns whether there were any.
    pub fn restore(&mut self, draft: &mut Draft) -> Result<bool, Problem> {
        if !self.file.exists() {
            return Ok(false);
        }
        let document = files::json::<Document>(&files::read(&self.file, limits::SAVE_FILE)?, WHAT);
        let (mut restored, revision) = (draft.files().clone(), draft.revision());
        for (path, unsaved) in document.map_err(|problem| problem.in_file(&self.file))?.files {
            let bytes = unsaved.bytes.map(|bytes| BASE64_STANDARD.decode(bytes)).transpose();
            let (Ok(bytes), true) = (bytes, crate::workspace::is_inside(&path)) else {
                return Err(
                    Problem::new(format!("this is not {WHAT}: \"{path}\" is damaged")).in_file(&self.file)
                );
            };
            let on_disk = draft.on_disk().get(&path);
            let moved_on = unsaved.conflict || on_disk.map(|bytes| xxh3_64(bytes)) != unsaved.from;
            if moved_on && on_disk.map(|bytes| &bytes[..]) != bytes.as_deref() {
                draft.note_conflict(&path);
            }
            draft::put(&mut restored, &path, bytes.map(Into::into));
        }
        draft.change("Recover unsaved work", restored);
        self.revision = draft.revision();
        Ok(draft.revision() != revision)
    }
}
