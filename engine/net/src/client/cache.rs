//! Where a client finds the server's mods: among its own, in its cache, or last by asking.
//!
//! The cache names each file by its digest, so a server chooses no path, and nothing in it is ever installed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use moonkeep_sim::{Library, Manifest, Problem, Sources, files, limits};

use crate::mod_transfer::{Files, too_large};
use crate::protocol::{Digest, FileList};

pub(super) struct Cache {
    library: Library,
    files: Files,
    awaited: BTreeSet<Digest>,
    received: u64,
}

impl Cache {
    pub fn new(library: Library) -> Self {
        Self { library, files: Files::default(), awaited: BTreeSet::new(), received: 0 }
    }

    fn path(&self, digest: &Digest) -> PathBuf {
        self.library.home().join("cache").join(&digest.0)
    }

    /// How many files have been asked for and have not come.
    pub fn awaited(&self) -> usize {
        self.awaited.len()
    }

    /// A new connection will not answer what an old one was asked.
    pub fn stop_waiting(&mut self) {
        self.awaited.clear();
    }

    /// Looks for a listing's files, and returns those that must be asked for.
    pub fn gather(&mut self, listing: &FileList) -> Vec<Digest> {
        let (mut installed, mut wanted) = (BTreeMap::new(), Vec::new());
        for (file, digest) in &listing.files {
            if self.files.get(digest).is_some() || self.awaited.contains(digest) {
                continue;
            }
            let (name, path) = file.split_once('/').unwrap_or_default();
            let open = || Manifest::is_name(name).then(|| self.library.package(name).ok()).flatten();
            let own =
                installed.entry(name).or_insert_with(open).as_ref().and_then(|own| own.file(path).cloned());
            let fits = |bytes: &std::sync::Arc<[u8]>| Digest::of(bytes) == *digest;
            let cached =
                || files::read(&self.path(digest), limits::ASSET_FILE).ok().map(Into::into).filter(fits);
            match own.filter(fits).or_else(cached) {
                Some(bytes) => drop(self.files.add(bytes)),
                None => wanted.extend(self.awaited.insert(digest.clone()).then(|| digest.clone())),
            }
        }
        wanted
    }

    /// Keeps a file that the server has sent.
    pub fn receive(&mut self, bytes: Vec<u8>) -> Result<(), Problem> {
        self.received += bytes.len() as u64;
        if self.received > limits::MOD_BYTES {
            return Err(too_large());
        }
        let digest = self.files.add(bytes.as_slice().into());
        self.awaited.remove(&digest);
        // With no room on the disk it is only fetched again next time. A torn file fails its digest.
        let path = self.path(&digest);
        let _ = path.parent().map(std::fs::create_dir_all);
        let _ = std::fs::write(path, bytes);
        Ok(())
    }

    /// `None` while a file is missing.
    pub fn sources(&self, listing: &FileList) -> Option<Result<Sources, Problem>> {
        self.files.sources(listing)
    }
}
