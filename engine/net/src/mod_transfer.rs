//! Mods as they travel: files known by their digests, so that only those that a client lacks are sent.

use std::collections::BTreeMap;
use std::sync::Arc;

use moonkeep_sim::{Problem, Sources};
use sha2::{Digest as _, Sha256};

use crate::protocol::{Digest, FileList};

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(format!("{:x}", Sha256::digest(bytes)))
    }
}

/// Files by their digests.
#[derive(Default)]
pub(crate) struct Files(BTreeMap<Digest, Arc<[u8]>>);

impl Files {
    pub fn get(&self, digest: &Digest) -> Option<&Arc<[u8]>> {
        self.0.get(digest)
    }

    pub fn add(&mut self, bytes: Arc<[u8]>) -> Digest {
        let digest = Digest::of(&bytes);
        self.0.entry(digest.clone()).or_insert(bytes);
        digest
    }

    pub fn bytes(&self) -> usize {
        self.0.values().map(|file| file.len()).sum()
    }

    /// Adds the files of these rules, and lists them.
    pub fn list(&mut self, sources: &Sources) -> FileList {
        let files = sources.all_files().into_iter().map(|(file, bytes)| (file, self.add(bytes.clone())));
        FileList { game: sources.game().to_owned(), files: files.collect() }
    }

    /// The reverse of [`Self::list`]; `None` while a file is missing.
    pub fn sources(&self, listing: &FileList) -> Option<Result<Sources, Problem>> {
        let found = listing.files.iter().map(|(file, digest)| Some((file, self.get(digest)?)));
        let found: Vec<_> = found.collect::<Option<_>>()?;
        if found.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>() > moonkeep_sim::limits::MOD_BYTES {
            return Some(Err(too_large()));
        }
        Some(Sources::from_files(
            &listing.game,
            found.into_iter().map(|(file, bytes)| (file.clone(), bytes.to_vec())),
        ))
    }
}

pub(crate) fn too_large() -> Problem {
    let most = moonkeep_sim::limits::MOD_BYTES >> 20;
    Problem::new(format!("the server's mods are larger than the limit of {most} MiB"))
}
