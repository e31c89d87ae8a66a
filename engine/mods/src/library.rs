//! The mods that are installed, and the user's folders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::Dir;
use semver::Version;

use super::archive::{self, is_archive};
use super::version_choice::{Copies, Listing, best_copy};
use super::{Manifest, Package, Sources};
use moonkeep_base::{Problem, files, limits};

/// Where mods are looked for by name: in each folder in turn, and last among the built-in ones.
/// Of the copies in one folder, the newest that fits is taken.
#[derive(Clone, Debug, Default)]
pub struct Library {
    folders: Vec<PathBuf>,
    built_in: Option<&'static Dir<'static>>,
    examples: &'static [(&'static str, Dir<'static>)],
    home: PathBuf,
    /// Versions that go before newer zips.
    preferred: BTreeMap<String, Version>,
}

impl Library {
    /// `mods` and `base_game` under the current folder, then the user's own mods, then `built_in`.
    /// `MOONKEEP_HOME` moves the user's folder.
    pub fn standard(built_in: &'static Dir<'static>) -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", "moonkeep")?.data_dir().to_owned());
        let home = std::env::var_os("MOONKEEP_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default();
        let folders = vec!["mods".into(), "base_game".into(), home.join("mods")];
        Self { folders, built_in: Some(built_in), home, ..Self::default() }
    }

    /// Adds mods by name that are there only while no other has that name, whatever its version.
    pub fn with_examples(self, examples: &'static [(&'static str, Dir<'static>)]) -> Self {
        Self { examples, ..self }
    }

    /// Only these folders of mods, with the user's files under `home`.
    pub fn of_folders(folders: Vec<PathBuf>, home: PathBuf) -> Self {
        Self { folders, home, ..Self::default() }
    }

    /// The user's folder, which holds `mods`, `saves` and `replays`.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Every installed mod, by name. Of several copies, it is the preferred one.
    pub fn installed(&self) -> Vec<Listing> {
        self.copies(&self.folders).into_values().filter_map(|copies| copies.into_iter().next()).collect()
    }

    /// The same with all their copies, the preferred one first.
    pub fn every_copy(&self) -> BTreeMap<String, Vec<Listing>> {
        self.copies(&self.folders)
    }

    /// A library that takes these versions where an update has kept them.
    pub fn preferring(&self, versions: BTreeMap<String, Version>) -> Self {
        Self { preferred: versions, ..self.clone() }
    }

    /// Whether it is a zip under the name that installing gives it. Such zips are meant to lie side by side.
    fn is_kept_version(&self, copy: &Listing) -> bool {
        let path =
            |manifest: &Manifest| self.home.join(format!("mods/{}-{}.zip", manifest.name, manifest.version));
        copy.manifest.as_ref().is_ok_and(|manifest| copy.folder == Some(path(manifest)))
    }

    /// Whether a mod of this name comes with the program, wherever it is read from.
    pub fn is_bundled(&self, name: &str) -> bool {
        self.built_in.is_some_and(|all| all.get_dir(name).is_some())
    }

    fn copies(&self, folders: &[PathBuf]) -> Copies {
        let (mut unpacked, mut zipped, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (place, parent) in folders.iter().enumerate() {
            let entries = std::fs::read_dir(parent).into_iter().flatten().flatten();
            let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
            paths.sort();
            // One mod that is reached by two paths is not two copies.
            for path in
                paths.into_iter().filter(|path| path.canonicalize().is_ok_and(|real| seen.insert(real)))
            {
                let file = path.join("mod.json");
                if file.is_file() {
                    let manifest =
                        files::read(&file, limits::LUA_FILE).and_then(|bytes| Manifest::parse(&bytes));
                    unpacked
                        .push((place, Listing::of(&path, manifest.map_err(|problem| problem.in_file(file)))));
                } else if is_archive(&path) {
                    zipped.push((place, Listing::of(&path, archive::manifest(&path))));
                }
            }
        }
        let built_in = self.built_in.into_iter().flat_map(Dir::dirs).filter_map(Listing::built_in);
        unpacked.extend(built_in.map(|listing| (folders.len(), listing)));
        // A copy goes before one that is older and in no earlier place. So a folder wins over the zip that it came from.
        let mut found: BTreeMap<String, Vec<(usize, Listing)>> = BTreeMap::new();
        for (place, listing) in unpacked.into_iter().chain(zipped) {
            let copies = found.entry(listing.name.clone()).or_default();
            let beaten = copies.iter().position(|(at, other)| *at >= place && other.is_older_than(&listing));
            copies.insert(beaten.unwrap_or(copies.len()), (place, listing));
        }
        for listing in self.examples.iter().filter_map(|(_, folder)| Listing::built_in(folder)) {
            found.entry(listing.name.clone()).or_insert_with(|| vec![(folders.len(), listing)]);
        }
        found
            .into_iter()
            .map(|(name, copies)| (name, copies.into_iter().map(|copy| copy.1).collect()))
            .collect()
    }

    fn open(&self, listing: &Listing) -> Result<Package, Problem> {
        if let Some(folder) = &listing.folder {
            return if is_archive(folder) { Package::read_zip(folder) } else { Package::read(folder) };
        }
        let example = self.examples.iter().find(|(name, _)| *name == listing.name).map(|(_, folder)| folder);
        let root = self.built_in.and_then(|all| all.get_dir(&listing.name)).or(example);
        let depth = root.map_or(0, |root| root.path().iter().count());
        let (mut files, mut folders) = (Vec::new(), Vec::from_iter(root));
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|file| {
                let parts: Vec<_> =
                    file.path().iter().skip(depth).map(|part| part.to_string_lossy()).collect();
                (parts.join("/"), file.contents().to_vec())
            }));
        }
        Package::from_files(files, None)
    }

    /// Reads the copy of a mod that goes best with those that are loaded, and with those that are `named` to be.
    fn named(
        &self,
        name: &str,
        installed: &Copies,
        loaded: &[Arc<Package>],
        named: &[&str],
    ) -> Result<Package, Problem> {
        let Some(copies) = installed.get(name) else {
            let names = || installed.keys().map(String::as_str);
            return Err(Problem::new(format!("there is no mod \"{name}\""))
                .hint(format!("give a folder, or one of: {}", names().collect::<Vec<_>>().join(", ")))
                .suggest(name, names()));
        };
        let loaded: Vec<_> = loaded.iter().map(|package| &package.manifest).collect();
        let chosen = best_copy(copies, &loaded, named, installed);
        let is_preferred = |copy: &&Listing| {
            copy.manifest.as_ref().is_ok_and(|manifest| self.preferred.get(name) == Some(&manifest.version))
        };
        let kept = copies.iter().filter(|copy| self.is_kept_version(copy) && self.is_kept_version(chosen));
        if let Some(older) = kept.clone().find(is_preferred).filter(|older| older.folder != chosen.folder) {
            let mut package = self.open(older)?;
            let version = &package.manifest.version;
            let message =
                format!("This save does not fit the update of {name}, so it plays with version {version}.");
            package.warning = Some(Problem::warning(message));
            return Ok(package);
        }
        let mut package = self.open(chosen)?;
        let is_news = |copy: &&Listing| {
            copy.folder != chosen.folder && kept.clone().all(|kept| kept.folder != copy.folder)
        };
        let others = copies.iter().filter(|copy| copy.folder.is_some()).filter(is_news);
        let others: Vec<_> = others.map(Listing::describe).collect();
        package.warning = (!others.is_empty()).then(|| {
            let (used, unused) = (chosen.describe(), others.join(", or "));
            Problem::warning(format!(
                "mod \"{name}\" is installed more than once: using {used}, and not {unused}"
            ))
            .hint("remove the copies that you do not want, or give one's path")
        });
        Ok(package)
    }

    /// Reads one mod, given by name, by folder or as a zip file.
    pub fn package(&self, name_or_folder: &str) -> Result<Package, Problem> {
        let named = || self.named(name_or_folder, &self.copies(&self.folders), &[], &[]);
        by_path(name_or_folder).unwrap_or_else(named)
    }

    /// Reads a game and some more mods, each given by name or by folder, with all that they depend on.
    pub fn sources(&self, game: &str, mods: &[String]) -> Result<Sources, Problem> {
        let (mut packages, mut named) = (Vec::new(), Vec::new());
        for given in std::iter::once(game).chain(mods.iter().map(String::as_str)) {
            match by_path(given) {
                Some(package) => packages.push(Arc::new(package?)),
                None => named.push(given),
            }
        }
        let installed = self.copies(&self.folders);
        for name in &named {
            let package = Arc::new(self.named(name, &installed, &packages, &named)?);
            packages.insert(if *name == game { 0 } else { packages.len() }, package);
        }
        self.complete_from(packages, &installed)
    }

    /// Adds what these mods depend on. The first is the game.
    pub fn complete(&self, given: Vec<Arc<Package>>) -> Result<Sources, Problem> {
        self.complete_from(given, &self.copies(&self.folders))
    }

    fn complete_from(&self, given: Vec<Arc<Package>>, installed: &Copies) -> Result<Sources, Problem> {
        let mut packages = without_repeats(given)?;
        let mut next = 0;
        while let Some(package) = packages.get(next).cloned() {
            for name in package.manifest.depends.keys() {
                if packages.iter().any(|other| other.name() == name) {
                    continue;
                }
                // What is not installed may lie beside the mod that needs it.
                let beside = package.folder.iter().map(|folder| folder.join(".."));
                let beside =
                    beside.chain(package.zip.iter().map(|zip| Path::new(".").join(zip).with_file_name("")));
                let folders: Vec<_> = self.folders.iter().cloned().chain(beside).collect();
                let copies = if installed.contains_key(name) { installed } else { &self.copies(&folders) };
                let found = self.named(name, copies, &packages, &[]).map_err(|mut problem| {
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
            if let Some(fresh) = package.read_again()? {
                *package = Arc::new(fresh);
            }
        }
        self.complete(packages)
    }
}

impl Listing {
    /// One whose manifest cannot be read goes by its file's name.
    fn of(path: &Path, manifest: Result<Manifest, Problem>) -> Self {
        let file_name = || path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = manifest.as_ref().map_or_else(|_| file_name(), |manifest| manifest.name.clone());
        Self { name, manifest, folder: Some(path.to_owned()) }
    }

    fn built_in(folder: &Dir) -> Option<Self> {
        let file = folder.get_file(folder.path().join("mod.json"))?;
        let manifest = Manifest::parse(file.contents()).map_err(|problem| problem.in_file(file.path()));
        Some(Self { folder: None, ..Self::of(folder.path(), manifest) })
    }

    fn is_older_than(&self, other: &Self) -> bool {
        matches!((&self.manifest, &other.manifest), (Ok(own), Ok(other)) if own.version < other.version)
    }

    fn describe(&self) -> String {
        let version = self.manifest.as_ref().map_or("a damaged copy".into(), |it| it.version.to_string());
        match &self.folder {
            Some(folder) => format!("{version} in {}", folder.display()),
            None => format!("the built-in {version}"),
        }
    }
}

/// Reads a mod that is given as a folder or a zip; `None` if it is a name.
fn by_path(given: &str) -> Option<Result<Package, Problem>> {
    let path = Path::new(given);
    if path.join("mod.json").is_file() || path.is_dir() && !Manifest::is_name(given) {
        return Some(Package::read(path));
    }
    is_archive(path).then(|| Package::read_zip(path))
}

/// A mod may be given twice, but two different ones may not share a name.
fn without_repeats(given: Vec<Arc<Package>>) -> Result<Vec<Arc<Package>>, Problem> {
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
    Ok(packages)
}
