//! One window's unsaved edits to one mod, as a file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::prelude::*;
use moonkeep_sim::{Manifest, Problem, files, limits};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use crate::edit_buffers::{self, Draft, Files};

const FORMAT: u64 = 1;
const WHAT: &str = "a copy of unsaved work";

#[derive(Serialize, Deserialize)]
pub struct UnsavedWork {
    format: u64,
    /// The mod's.
    #[serde(default)]
    pub folder: Option<String>,
    /// The paths that the mod had on disk.
    #[serde(default)]
    saved: Vec<String>,
    files: BTreeMap<String, Edit>,
    /// What the interface had in its boxes, and not yet in the mod.
    #[serde(default)]
    pub typed: Value,
    /// Where this was read from.
    #[serde(skip)]
    pub file: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Edit {
    /// The checksum of the file that was edited; none for a new file.
    from: Option<u64>,
    /// None for a deleted file.
    bytes: Option<Base64>,
    conflict: bool,
}

struct Base64(Arc<[u8]>);

impl Serialize for Base64 {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Base64 {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Base64, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(input)?);
        bytes.map(|bytes| Base64(bytes.into())).map_err(serde::de::Error::custom)
    }
}

pub(super) fn absolute(folder: &Path) -> PathBuf {
    std::path::absolute(folder).unwrap_or_default().components().collect()
}

impl UnsavedWork {
    /// `None` if there is none.
    pub fn of(draft: &Draft, typed: &Value) -> Option<UnsavedWork> {
        let edit = |path: &String| Edit {
            from: draft.on_disk().get(path).map(|bytes| xxh3_64(bytes)),
            bytes: draft.files().get(path).cloned().map(Base64),
            conflict: draft.conflicts().contains(path),
        };
        let files = BTreeMap::from_iter(draft.unsaved().into_iter().map(|path| (path.clone(), edit(path))));
        (!files.is_empty() || !typed.is_null()).then(|| UnsavedWork {
            format: FORMAT,
            folder: absolute(draft.folder()).to_str().map(str::to_owned),
            saved: draft.on_disk().keys().cloned().collect(),
            files,
            typed: typed.clone(),
            file: PathBuf::new(),
        })
    }

    pub fn read(file: &Path) -> Result<UnsavedWork, Problem> {
        let work: UnsavedWork = files::document(&files::read(file, limits::SAVE_FILE)?, FORMAT, WHAT)
            .map_err(|problem| problem.in_file(file))?;
        match work.files.keys().find(|path| !edit_buffers::is_inside(path)) {
            Some(path) => {
                Err(Problem::new(format!("this is not {WHAT}: \"{path}\" is damaged")).in_file(file))
            }
            None => Ok(UnsavedWork { file: file.into(), ..work }),
        }
    }

    /// Each file that was edited, with what it then held.
    pub fn edits(&self) -> impl Iterator<Item = (&String, Option<&Arc<[u8]>>)> {
        self.files.iter().map(|(path, edit)| (path, edit.bytes.as_ref().map(|bytes| &bytes.0)))
    }

    /// The manifest, if the mod had never been saved.
    pub fn new_manifest(&self) -> Option<&[u8]> {
        let edit = self.files.get("mod.json").filter(|edit| edit.from.is_none())?;
        edit.bytes.as_ref().map(|bytes| &bytes.0[..])
    }

    /// Whether it had never been saved, and is for this game.
    pub fn is_new_mod_of(&self, game: &str) -> bool {
        // One whose manifest is damaged could be for any.
        let is_for_it = |bytes| Manifest::parse(bytes).map_or(true, |it| it.depends.contains_key(game));
        self.new_manifest().is_some_and(is_for_it)
    }

    /// Whether all the files that the mod had are still there. If not, it may be another of the same name.
    pub fn fits(&self, draft: &Draft) -> bool {
        let edited = self.files.iter().filter(|(_, edit)| edit.from.is_some()).map(|(path, _)| path);
        edited.chain(&self.saved).all(|path| draft.on_disk().contains_key(path))
    }

    /// Whether the file on disk is still the one that was edited.
    pub fn is_based_on_disk(&self, path: &str, draft: &Draft) -> bool {
        let on_disk = draft.on_disk().get(path).map(|bytes| xxh3_64(bytes));
        self.files.get(path).is_some_and(|edit| !edit.conflict && edit.from == on_disk)
    }

    /// These files with its edits.
    pub fn over(&self, files: &Files) -> Files {
        let mut files = files.clone();
        self.edits().for_each(|(path, bytes)| edit_buffers::put(&mut files, path, bytes.cloned()));
        files
    }

    /// Puts the edits in the draft, as a step that can be undone. A file that has moved on is a conflict.
    pub fn restore(&self, draft: &mut Draft) {
        for (path, bytes) in self.edits() {
            if !self.is_based_on_disk(path, draft) && draft.on_disk().get(path) != bytes {
                draft.note_conflict(path);
            }
        }
        draft.change("Recover unsaved work", self.over(draft.files()));
    }
}
