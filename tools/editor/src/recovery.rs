//! A copy of the unsaved edits in the user's folder, so that a crash loses nothing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use base64::prelude::*;
use moonkeep_sim::{Problem, files, limits};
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

pub struct Recovery(PathBuf);

impl Recovery {
    pub fn new(home: &Path, name: &str, folder: &Path) -> Recovery {
        let folder = std::path::absolute(folder).unwrap_or_default();
        let key = xxh3_64(folder.as_os_str().as_encoded_bytes());
        Recovery(home.join("recovery").join(format!("{name}-{key:016x}.json")))
    }

    pub fn keep(&self, draft: &Draft) -> Result<(), Problem> {
        let unsaved = |path: &String| Unsaved {
            from: draft.on_disk().get(path).map(|bytes| xxh3_64(bytes)),
            bytes: draft.files().get(path).map(|bytes| BASE64_STANDARD.encode(bytes)),
            conflict: draft.conflicts().contains(path),
        };
        let files: BTreeMap<_, _> =
            draft.unsaved().into_iter().map(|path| (path.clone(), unsaved(path))).collect();
        if files.is_empty() {
            self.forget();
            return Ok(());
        }
        files::write_whole(
            &self.0,
            serde_json::json!(Document { format: FORMAT, files }).to_string().as_bytes(),
        )
    }

    pub fn forget(&self) {
        // Most often there is none to remove.
        let _ = std::fs::remove_file(&self.0);
    }

    /// Puts the edits back, as a step that can be undone, and returns whether there were any.
    pub fn restore(&self, draft: &mut Draft) -> Result<bool, Problem> {
        if !self.0.exists() {
            return Ok(false);
        }
        let document = files::json::<Document>(&files::read(&self.0, limits::SAVE_FILE)?, WHAT);
        let (mut restored, revision) = (draft.files().clone(), draft.revision());
        for (path, unsaved) in document.map_err(|problem| problem.in_file(&self.0))?.files {
            let bytes = unsaved.bytes.map(|bytes| BASE64_STANDARD.decode(bytes)).transpose();
            let (Ok(bytes), true) = (bytes, crate::workspace::is_inside(&path)) else {
                return Err(
                    Problem::new(format!("this is not {WHAT}: \"{path}\" is damaged")).in_file(&self.0)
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
        Ok(draft.revision() != revision)
    }
}
