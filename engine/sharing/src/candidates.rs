//! The versions of each mod that can be had: those that are here, and those that an index offers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use moonkeep_base::{Problem, files, limits};
use moonkeep_mods::{Library, Listing, Manifest};
use semver::Version;

use crate::catalogue::Catalogue;
use crate::index::{Release, sha256};
use crate::record::Record;

/// How a mod stands on this machine.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Standing {
    Missing,
    /// From an index, with its newest version here.
    Installed(Version),
    /// It comes with the program.
    Bundled,
    /// A folder, or a zip that is not as any index had it. Nothing is ever put in its place.
    Own(PathBuf),
}

pub(crate) struct Candidate<'a> {
    pub manifest: &'a Manifest,
    /// None if it is here already.
    pub release: Option<&'a Release>,
}

/// The copies of mods that are on this machine.
pub(crate) struct Local {
    library: Library,
    copies: BTreeMap<String, Vec<Listing>>,
    pub record: Record,
}

impl Local {
    pub fn read(library: &Library) -> Result<Self, Problem> {
        Ok(Self {
            library: library.clone(),
            copies: library.every_copy(),
            record: Record::read(library.home())?,
        })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.copies.keys().map(String::as_str)
    }

    pub fn copies(&self, name: &str) -> &[Listing] {
        self.copies.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether it is a zip in the user's folder, just as an index had it.
    pub fn is_from_index(&self, name: &str, path: &Path, catalogue: &Catalogue) -> bool {
        let is_installed_zip = path.is_file() && path.starts_with(self.library.home().join("mods"));
        let Some(Ok(bytes)) = is_installed_zip.then(|| files::read(path, limits::MOD_BYTES)) else {
            return false;
        };
        let recorded = self.record.installed.get(name).into_iter().flat_map(|origin| &origin.sha256);
        let offered = catalogue.offers.get(name).into_iter().flat_map(|offer| offer.releases());
        let hash = sha256(&bytes);
        recorded.chain(offered.map(|release| &release.sha256)).any(|known| *known == hash)
    }

    /// Whether its only copy is inside the program.
    pub fn is_example(&self, name: &str) -> bool {
        matches!(self.copies(name), [only] if only.folder.is_none())
    }

    pub fn standing(&self, name: &str, catalogue: &Catalogue) -> Standing {
        let copies = self.copies(name);
        let mut paths = copies.iter().filter_map(|copy| copy.folder.as_ref());
        let newest = copies.iter().flat_map(|copy| &copy.manifest).map(|manifest| &manifest.version).max();
        match paths.find(|path| !self.is_from_index(name, path, catalogue)) {
            _ if self.library.is_bundled(name) || self.is_example(name) => Standing::Bundled,
            Some(path) => Standing::Own(path.clone()),
            None => newest.cloned().map_or(Standing::Missing, Standing::Installed),
        }
    }

    /// The oldest first.
    pub fn candidates<'a>(&'a self, name: &str, catalogue: &'a Catalogue) -> Vec<Candidate<'a>> {
        let here = self.copies(name).iter().flat_map(|copy| &copy.manifest);
        let mut all: Vec<_> = here.map(|manifest| Candidate { manifest, release: None }).collect();
        if matches!(self.standing(name, catalogue), Standing::Missing | Standing::Installed(_)) {
            let offered = catalogue.offers.get(name).into_iter().flat_map(|offer| offer.releases());
            all.extend(
                offered.map(|release| Candidate { manifest: &release.manifest, release: Some(release) }),
            );
        }
        all.sort_by(|a, b| a.manifest.version.cmp(&b.manifest.version));
        all.dedup_by(|later, earlier| later.manifest.version == earlier.manifest.version);
        all
    }
}
