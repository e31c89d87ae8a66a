//! The rules of a match: its mods, in load order.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use semver::Version;

use super::Package;
use super::load_order::{ByName, in_load_order};
use moonkeep_base::Problem;

/// The simulation reads no disk: this is all that it sees of its mods.
#[derive(Clone, Debug, PartialEq)]
pub struct Sources {
    game: String,
    mods: Vec<Arc<Package>>,
}

impl Sources {
    /// Orders mods by their dependencies, ties by name. `game` names the one that is played.
    pub fn new(game: &str, packages: impl IntoIterator<Item = Arc<Package>>) -> Result<Self, Problem> {
        let all: ByName = packages.into_iter().map(|each| (each.name().to_owned(), each)).collect();
        if !all.contains_key(game) {
            return Err(Problem::new(format!("there is no mod \"{game}\"")));
        }
        Ok(Self { game: game.to_owned(), mods: in_load_order(all)? })
    }

    /// One of these mods as the game, with only what it depends on.
    pub fn needed_by(&self, name: &str) -> Option<Self> {
        let (mut needed, mut mods) = (BTreeSet::from([name]), Vec::new());
        for package in self.mods.iter().rev() {
            if needed.contains(package.name()) {
                needed.extend(package.manifest.depends.keys().map(String::as_str));
                mods.push(package.clone());
            }
        }
        Self::new(name, mods).ok()
    }

    /// Whether this mod has Lua under `lib/`, or a mod that it builds on has.
    pub fn uses_libraries(&self, name: &str) -> bool {
        let mut needed = BTreeSet::from([name]);
        self.mods.iter().rev().any(|package| {
            let is_needed = needed.contains(package.name());
            let others = package.manifest.depends.keys().chain(package.manifest.optional.keys());
            needed.extend(others.filter(|_| is_needed).map(String::as_str));
            is_needed && package.has_libraries()
        })
    }

    /// What is worth saying of how these mods were chosen.
    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        self.mods.iter().filter_map(|package| package.warning.clone())
    }

    /// The name of the mod that is played.
    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn mods(&self) -> &[Arc<Package>] {
        &self.mods
    }

    pub fn package(&self, name: &str) -> Option<&Arc<Package>> {
        self.mods.iter().find(|package| package.name() == name)
    }

    /// The file `"mod:path"`.
    pub fn file(&self, name: &str) -> Option<&Arc<[u8]>> {
        let (package, path) = name.split_once(':')?;
        self.package(package)?.file(path)
    }

    /// The mod and the path inside it of `"mod/path"`, which is how Lua names files on every machine.
    pub fn split<'a>(&self, file: &'a str) -> Option<(&Package, &'a str)> {
        let (package, path) = file.split_once('/')?;
        Some((self.package(package)?, path))
    }

    /// The text of the file `"mod/path"`.
    pub fn text(&self, file: &str) -> Option<&str> {
        self.split(file).and_then(|(package, path)| package.text(path))
    }

    /// Each mod's version, by its name.
    pub fn versions(&self) -> BTreeMap<String, Version> {
        self.mods.iter().map(|each| (each.name().to_owned(), each.manifest.version.clone())).collect()
    }

    /// The files, as `"mod/path"`, that are new, gone or different in `newer`.
    pub fn changes(&self, newer: &Self) -> Vec<String> {
        let (old, new) = (self.all_files(), newer.all_files());
        let gone = old.keys().filter(|file| !new.contains_key(*file));
        new.keys().filter(|file| old.get(*file) != new.get(*file)).chain(gone).cloned().collect()
    }

    /// Every file, as `"mod/path"`.
    pub fn all_files(&self) -> BTreeMap<String, &Arc<[u8]>> {
        let files =
            self.mods.iter().flat_map(|package| package.files().map(move |file| (package.name(), file)));
        files.map(|(package, (path, bytes))| (format!("{package}/{path}"), bytes)).collect()
    }

    /// The reverse of [`Self::all_files`].
    pub fn from_files(
        game: &str,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Self, Problem> {
        let mut by_mod: BTreeMap<String, Vec<_>> = BTreeMap::new();
        for (file, bytes) in files {
            let (package, path) = file.split_once('/').unwrap_or_default();
            by_mod.entry(package.to_owned()).or_default().push((path.to_owned(), bytes));
        }
        let packages = by_mod.into_values().map(|files| Package::from_files(files, None).map(Arc::new));
        Self::new(game, packages.collect::<Result<Vec<_>, _>>()?)
    }
}
