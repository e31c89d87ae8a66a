//! What a mod's files are like at one moment, as far as can be told without reading them.

use std::collections::BTreeMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::package::is_read;
use moonkeep_base::limits;

#[derive(Default)]
pub(super) struct Scan {
    pub target: Option<Target>,
    /// By their paths inside the folder. A zip is one file, whose path is empty.
    files: BTreeMap<PathBuf, Stamp>,
}

/// The folder or zip that a path leads to. Another that is put in its place is not equal to it.
#[derive(PartialEq)]
pub(super) struct Target {
    pub real_path: PathBuf,
    is_folder: bool,
    identity: (u64, Option<SystemTime>),
}

#[derive(PartialEq)]
struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
    inode: u64,
}

#[cfg(unix)]
fn inode(about: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(about)
}

#[cfg(not(unix))]
fn inode(_: &Metadata) -> u64 {
    0
}

impl Target {
    pub fn at(path: &Path) -> Option<Self> {
        let (real_path, about) = (path.canonicalize().ok()?, path.metadata().ok()?);
        Some(Self { real_path, is_folder: about.is_dir(), identity: (inode(&about), about.created().ok()) })
    }
}

impl Stamp {
    fn of(about: std::io::Result<Metadata>) -> Option<Self> {
        let about = about.ok().filter(Metadata::is_file)?;
        Some(Self { bytes: about.len(), modified: about.modified().ok(), inode: inode(&about) })
    }
}

fn stamps_under(top: &Path) -> BTreeMap<PathBuf, Stamp> {
    let (mut files, mut folders, mut entries) = (BTreeMap::new(), vec![PathBuf::new()], 0);
    while let Some(folder) = folders.pop().filter(|_| entries <= limits::MOD_FILES) {
        for entry in std::fs::read_dir(top.join(&folder)).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name(), folder.join(entry.file_name()));
            let name = name.to_string_lossy();
            if !name.starts_with('.') && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(path);
            } else if is_read(&name) {
                // A listing's own answer is the quicker, but on Windows it lags behind a file that is being written.
                let is_listed = cfg!(unix) && entry.file_type().is_ok_and(|kind| kind.is_file());
                let about = if is_listed { entry.metadata() } else { entry.path().metadata() };
                files.extend(Stamp::of(about).map(|stamp| (path, stamp)));
            } else {
                continue;
            }
            entries += 1;
        }
    }
    files
}

impl Scan {
    pub fn of(target: Option<Target>) -> Self {
        let files = match &target {
            Some(folder) if folder.is_folder => stamps_under(&folder.real_path),
            Some(zip) => {
                Stamp::of(zip.real_path.metadata()).map(|stamp| (PathBuf::new(), stamp)).into_iter().collect()
            }
            None => BTreeMap::new(),
        };
        Self { target, files }
    }

    /// The real paths of the files that are new, gone or different.
    pub fn changes_since(&self, earlier: &Self) -> Vec<PathBuf> {
        let Some(target) = self.target.as_ref().or(earlier.target.as_ref()) else { return Vec::new() };
        if self.files == earlier.files {
            return Vec::new();
        }
        let all = self.files.keys().chain(earlier.files.keys());
        let changed = all.filter(|file| self.files.get(*file) != earlier.files.get(*file));
        changed.map(|file| target.real_path.join(file)).collect()
    }

    /// The files that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().filter(|(_, stamp)| stamp.bytes > 0).map(|(file, _)| file)
    }

    pub fn is_filled(&self, file: &Path) -> bool {
        self.files.get(file).is_some_and(|stamp| stamp.bytes > 0)
    }

    /// A real path as one inside this mod, unless it is elsewhere or hidden.
    pub fn inside<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        let inside = path.strip_prefix(&self.target.as_ref()?.real_path).ok()?;
        inside.iter().all(|part| !part.as_encoded_bytes().starts_with(b".")).then_some(inside)
    }

    /// Whether a file at this path inside the mod would be read.
    pub fn would_hold(&self, inside: &Path) -> bool {
        let is_zip = self.target.as_ref().is_some_and(|target| !target.is_folder);
        is_zip || inside.file_name().is_some_and(|name| is_read(&name.to_string_lossy()))
    }

    /// Git holds this lock from before the first file of a checkout until after the last.
    pub fn is_locked_by_git(&self) -> bool {
        let mut folders = self.target.iter().flat_map(|target| target.real_path.ancestors());
        folders.any(|folder| folder.join(".git/index.lock").exists())
    }
}
