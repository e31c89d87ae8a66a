//! The mods that are installed, and the user's folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::Dir;

use super::archive::is_archive;
use super::{Manifest, Package, Sources};
use crate::{Problem, files, limits};

/// Where mods are looked for by name: in each folder in turn, and last among the built-in ones.
#[derive(Clone, Debug, Default)]
pub struct Library {
    folders: Vec<PathBuf>,
    built_in: Option<&'static Dir<'static>>,
    home: PathBuf,
}

/// An installed mod.
#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub manifest: Result<Manifest, Problem>,
    /// Its folder or zip file; `None` if it is built in.
    pub folder: Option<PathBuf>,
}

impl Library {
    /// `mods` and `base_game` under the current folder, then the user's own mods, then `built_in`.
    /// `MOONKEEP_HOME` moves the user's folder.
    pub fn standard(built_in: &'static Dir<'static>) -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", "moonkeep")?.data_dir().to_owned());
        let home = std::env::var_os("MOONKEEP_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default();
        let folders = vec!["mods".into(), "base_game".into(), home.join("mods")];
        Self { folders, built_in: Some(built_in), home }
    }

    /// Only these folders of mods, with the user's files under `home`.
    pub fn of_folders(folders: Vec<PathBuf>, home: PathBuf) -> Self {
        Self { folders, built_in: None, home }
    }

    /// The user's folder, which holds `mods`, `saves` and `replays`.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Every installed mod, by name.
    pub fn installed(&self) -> Vec<Listing> {
        self.listings(&self.folders).into_values().collect()
    }

    /// Whether a mod of this name comes with the program, wherever it is read from.
    pub fn is_bundled(&self, name: &str) -> bool {
        self.built_in.is_some_and(|all| all.get_dir(name).is_some())
    }

    fn listings(&self, folders: &[PathBuf]) -> BTreeMap<String, Listing> {
        let mut found = BTreeMap::new();
        let mut note = |path: &Path, bytes: Result<Vec<u8>, Problem>, folder| {
            let manifest = bytes.and_then(|bytes| Manifest::parse(&bytes));
            let manifest = manifest.map_err(|problem| problem.in_file(path.join("mod.json")));
            let folder_name = || path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let name = manifest.as_ref().map_or_else(|_| folder_name(), |manifest| manifest.name.clone());
            found.entry(name.clone()).or_insert(Listing { name, manifest, folder });
        };
        let mut archives = Vec::new();
        for parent in folders {
            let entries = std::fs::read_dir(parent).into_iter().flatten().flatten();
            let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
            paths.sort();
            for path in paths.iter().filter(|path| path.join("mod.json").is_file()) {
                note(path, files::read(&path.join("mod.json"), limits::LUA_FILE), Some(path.clone()));
            }
            archives.extend(paths.into_iter().filter(|path| is_archive(path)));
        }
        for folder in self.built_in.into_iter().flat_map(Dir::dirs) {
            if let Some(file) = folder.get_file(folder.path().join("mod.json")) {
                note(folder.path(), Ok(file.contents().to_vec()), None);
            }
        }
        for path in archives {
            let manifest = Package::read_zip(&path).map(|package| package.manifest);
            let file_name = || path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let name = manifest.as_ref().map_or_else(|_| file_name(), |manifest| manifest.name.clone());
            found.entry(name.clone()).or_insert(Listing { name, manifest, folder: Some(path) });
        }
        found
    }

    fn open(&self, listing: &Listing) -> Result<Package, Problem> {
        if let Some(folder) = &listing.folder {
            return if is_archive(folder) { Package::read_zip(folder) } else { Package::read(folder) };
        }
        let mut files = Vec::new();
        let mut folders: Vec<_> =
            self.built_in.and_then(|all| all.get_dir(&listing.name)).into_iter().collect();
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|file| {
                let parts: Vec<_> = file.path().iter().skip(1).map(|part| part.to_string_lossy()).collect();
                (parts.join("/"), file.contents().to_vec())
            }));
        }
        Package::from_files(files, None)
    }

    fn named(&self, name: &str, listings: &BTreeMap<String, Listing>) -> Result<Package, Problem> {
        let Some(listing) = listings.get(name) else {
            let names = || listings.keys().map(String::as_str);
            return Err(Problem::new(format!("there is no mod \"{name}\""))
                .hint(format!("give a folder, or one of: {}", names().collect::<Vec<_>>().join(", ")))
                .suggest(name, names()));
        };
        self.open(listing)
    }

    /// Reads one mod, given by name, by folder or as a zip file.
    pub fn package(&self, name_or_folder: &str) -> Result<Package, Problem> {
        let path = Path::new(name_or_folder);
        if path.join("mod.json").is_file() {
            return Package::read(path);
        }
        if is_archive(path) {
            return Package::read_zip(path);
        }
        let named = self.named(name_or_folder, &self.listings(&self.folders));
        if named.is_err() && path.is_dir() && !Manifest::is_name(name_or_folder) {
            Package::read(path)
        } else {
            named
        }
    }

    /// Reads a game and some more mods, each given by name or by folder, with all that they depend on.
    pub fn sources(&self, game: &str, mods: &[String]) -> Result<Sources, Problem> {
        let given = std::iter::once(game).chain(mods.iter().map(String::as_str));
        self.complete(given.map(|each| self.package(each).map(Arc::new)).collect::<Result<_, _>>()?)
    }

    /// Adds what these mods depend on. The first is the game.
    pub fn complete(&self, given: Vec<Arc<Package>>) -> Result<Sources, Problem> {
        let mut packages: Vec<Arc<Package>> = Vec::new();
        for package in given {
            match packages.iter().find(|other| other.name() == package.name()) {
                None => packages.push(package),
                Some(other) if *other == package => {}
                Some(other) => {
                    let message = format!("mod \"{}\" is also in {}", other.name(), other.shown_path(""));
                    return Err(package.blame(Problem::new(message).hint("load one, or rename one"), "name"));
                }
            }
        }
        let installed = self.listings(&self.folders);
        let mut next = 0;
        while let Some(package) = packages.get(next).cloned() {
            for name in package.manifest.depends.keys() {
                if packages.iter().any(|other| other.name() == name) {
                    continue;
                }
                // What is not installed may lie beside the mod that needs it.
                let beside = package.folder.iter().map(|folder| folder.join(".."));
                let folders: Vec<_> = self.folders.iter().cloned().chain(beside).collect();
                let listings =
                    if installed.contains_key(name) { &installed } else { &self.listings(&folders) };
                let found = self.named(name, listings).map_err(|mut problem| {
                    if problem.place.is_some() {
                        return problem;
                    }
                    problem.message =
                        format!("mod \"{}\" needs \"{name}\", which is not installed", package.name());
                    package.blame(problem, name)
                });
                packages.push(Arc::new(found?));
            }
            next += 1;
        }
        let game = packages.first().map(|game| game.name().to_owned()).unwrap_or_default();
        Sources::new(&game, packages)
    }

    /// The same mods as they are on disk now.
    pub fn read_again(&self, sources: &Sources) -> Result<Sources, Problem> {
        let mut packages = sources.mods().to_vec();
        packages.sort_by_key(|package| package.name() != sources.game());
        for package in &mut packages {
            if let Some(folder) = &package.folder {
                *package = Arc::new(Package::read(folder)?);
            }
        }
        self.complete(packages)
    }
}
