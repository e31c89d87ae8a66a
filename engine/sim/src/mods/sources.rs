//! The rules of a match: its mods, in load order.

use std::collections::BTreeMap;
use std::sync::Arc;

use semver::Version;

use super::Package;
use crate::Problem;

/// The simulation reads no disk: this is all that it sees of its mods.
#[derive(Clone, Debug, PartialEq)]
pub struct Sources {
    game: String,
    mods: Vec<Arc<Package>>,
}

impl Sources {
    /// Orders mods by their dependencies, ties by name. `game` names the one that is played.
    pub fn new(game: &str, packages: impl IntoIterator<Item = Arc<Package>>) -> Result<Self, Problem> {
        let mut waiting: BTreeMap<_, _> =
            packages.into_iter().map(|each| (each.name().to_owned(), each)).collect();
        if !waiting.contains_key(game) {
            return Err(Problem::new(format!("there is no mod \"{game}\"")));
        }
        waiting.values().try_for_each(|package| check_requirements(package, &waiting))?;
        let mut mods = Vec::new();
        while let Some(first) = waiting.values().next() {
            let ready = waiting.values().find(|package| first_awaited(package, &waiting).is_none());
            let name = ready.ok_or_else(|| cycle(first, &waiting))?.name().to_owned();
            mods.extend(waiting.remove(&name));
        }
        Ok(Self { game: game.to_owned(), mods })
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
    pub(crate) fn split<'a>(&self, file: &'a str) -> Option<(&Package, &'a str)> {
        let (package, path) = file.split_once('/')?;
        Some((self.package(package)?, path))
    }

    pub(crate) fn text(&self, file: &str) -> Option<&str> {
        self.split(file).and_then(|(package, path)| package.text(path))
    }

    pub(crate) fn versions(&self) -> BTreeMap<String, Version> {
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

type ByName = BTreeMap<String, Arc<Package>>;

fn first_awaited<'a>(package: &Package, waiting: &'a ByName) -> Option<&'a Arc<Package>> {
    package.manifest.depends.keys().chain(package.manifest.optional.keys()).find_map(|name| waiting.get(name))
}

fn cycle(first: &Arc<Package>, waiting: &ByName) -> Problem {
    let (mut chain, mut at) = (Vec::new(), first);
    while !chain.contains(&at.name()) {
        chain.push(at.name());
        at = first_awaited(at, waiting).unwrap_or(at);
    }
    let circle: Vec<_> = chain.into_iter().skip_while(|name| *name != at.name()).chain([at.name()]).collect();
    let problem = Problem::new(format!("these mods depend on each other in a cycle: {}", circle.join(" → ")));
    at.blame(
        problem.hint("remove one of the dependencies, or move what they share into a third mod"),
        circle[1],
    )
}

fn check_requirements(package: &Package, all: &ByName) -> Result<(), Problem> {
    let (name, manifest) = (package.name(), &package.manifest);
    let refuse = |message, hint: &str, word| Err(package.blame(Problem::new(message).hint(hint), word));
    let engine = Version::parse(env!("CARGO_PKG_VERSION")).ok();
    if let Some((wanted, engine)) =
        manifest.engine.as_ref().zip(engine).filter(|(wanted, is)| !wanted.matches(is))
    {
        let message = format!("mod \"{name}\" needs Moonkeep {wanted}, and this is {engine}");
        return refuse(message, "use another release, or change \"engine\"", "engine");
    }
    for (other, wanted) in manifest.depends.iter().chain(&manifest.optional) {
        match all.get(other).map(|other| &other.manifest.version) {
            None if manifest.depends.contains_key(other) => {
                return refuse(
                    format!("mod \"{name}\" needs \"{other}\", which is not loaded"),
                    "load it too",
                    other,
                );
            }
            Some(version) if !wanted.matches(version) && *wanted != semver::VersionReq::STAR => {
                let message =
                    format!("mod \"{name}\" needs \"{other}\" {wanted}, and the one here is {version}");
                return refuse(message, "install that version, or change the requirement", other);
            }
            _ => {}
        }
    }
    for (other, versions) in &manifest.conflicts {
        if all.get(other).is_some_and(|other| versions.matches(&other.manifest.version)) {
            return refuse(
                format!("mod \"{name}\" conflicts with \"{other}\""),
                "load only one of them",
                other,
            );
        }
    }
    Ok(())
}
