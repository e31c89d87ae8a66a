//! Installing, updating and removing mods. Each version is a zip of its own in the user's folder, so an update
//! overwrites nothing.

use std::path::PathBuf;
use std::rc::Rc;

use moonkeep_base::{Problem, files};
use moonkeep_mods::{Library, Package};

use crate::address::Address;
use crate::candidates::{Local, Standing};
use crate::catalogue::Catalogue;
use crate::index::{Release, sha256, zip_name};
use crate::job::{Downloader, Job};
use crate::record::Record;
use crate::solver::{Request, Solver};

/// All of a plan is held in memory until it has been checked.
const MOST_BYTES: u64 = 1 << 30;

#[derive(Clone)]
pub struct Installer {
    library: Library,
    downloader: Rc<dyn Downloader>,
}

/// What would be downloaded.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    pub downloads: Vec<(Address, Release)>,
    /// What is left as it is, and why.
    pub notes: Vec<String>,
}

impl Installer {
    pub fn new(library: Library, downloader: Rc<dyn Downloader>) -> Self {
        Self { library, downloader }
    }

    /// Those that the user has added.
    pub fn indexes(&self) -> Result<Vec<Address>, Problem> {
        Record::read(self.library.home())?.indexes()
    }

    pub fn add_index(&self, index: &Address) -> Result<(), Problem> {
        let mut record = Record::read(self.library.home())?;
        record.add_index(index);
        record.write(self.library.home())
    }

    /// Its mods stay.
    pub fn remove_index(&self, index: &Address) -> Result<(), Problem> {
        let mut record = Record::read(self.library.home())?;
        match record.remove_index(index) {
            true => record.write(self.library.home()),
            false => Err(Problem::new(format!("{index} is not among your indexes"))),
        }
    }

    /// Reads these indexes, and those that the user has added.
    pub fn catalogue(&self, also: &[Address]) -> Job<Catalogue> {
        let (given, record) = (also.to_vec(), Record::read(self.library.home()));
        Job::new(&self.downloader, 0, async |fetcher| Catalogue::fetch(fetcher, given, record?).await)
    }

    /// How each mod of a catalogue stands, in its order.
    pub fn standings(&self, catalogue: &Catalogue) -> Result<Vec<(String, Standing)>, Problem> {
        let local = Local::read(&self.library)?;
        Ok(catalogue.offers.keys().map(|name| (name.clone(), local.standing(name, catalogue))).collect())
    }

    /// For these mods to be played together.
    pub fn plan(&self, catalogue: &Catalogue, requests: &[Request]) -> Result<Plan, Problem> {
        let (local, mut plan) = (Local::read(&self.library)?, Plan::default());
        let is_unknown = |name: &&str| local.copies(name).is_empty() && !catalogue.offers.contains_key(*name);
        if let Some(name) = requests.iter().map(|request| request.name.as_str()).find(is_unknown) {
            let problem =
                Problem::new(format!("no index has a mod \"{name}\"")).hint("add the index that has it");
            return Err(problem.suggest(name, catalogue.offers.keys().map(String::as_str)));
        }
        plan.extend(&local, catalogue, requests)?;
        for Request { name, .. } in requests {
            let is_new = plan.downloads.iter().any(|(_, release)| release.manifest.name == *name);
            plan.notes.extend(match local.standing(name, catalogue) {
                Standing::Bundled => Some(format!("{name} comes with Moonkeep.")),
                Standing::Own(path) => Some(own_copy(name, path)),
                _ => (!is_new).then(|| format!("{name} is installed already.")),
            });
        }
        Ok(plan)
    }

    /// For the newest versions of these installed mods, or of all.
    pub fn plan_update(&self, catalogue: &Catalogue, names: &[String]) -> Result<Plan, Problem> {
        let (local, mut plan) = (Local::read(&self.library)?, Plan::default());
        if let Some(name) = names.iter().find(|name| local.copies(name).is_empty()) {
            return Err(not_installed(name, &local));
        }
        for name in local.names().filter(|name| names.is_empty() || names.iter().any(|each| each == name)) {
            let Some(newest) = catalogue.offers.get(name).map(|offer| &offer.newest().manifest.version)
            else {
                plan.notes.extend((!names.is_empty()).then(|| format!("{name} is in no index.")));
                continue;
            };
            match local.standing(name, catalogue) {
                Standing::Own(path) => plan.notes.push(own_copy(name, path)),
                // Each by itself, since they may be for different games. A match takes the newest that fit it.
                Standing::Installed(here) => {
                    let fitted = plan.extend(&local, catalogue, &[format!("{name}@>={here}").parse()?]);
                    let latest = [format!("{name}@{}", newest.max(&here)).parse()?];
                    let held_back = fitted.and(Solver::solve(&local, catalogue, &latest).map(drop));
                    plan.notes.extend(
                        held_back.err().map(|problem| format!("{name} is held back: {}", problem.message)),
                    );
                }
                _ => {}
            }
        }
        Ok(plan)
    }

    /// Downloads and checks everything, and only then installs it. It adds the indexes that were used.
    pub fn apply(&self, plan: Plan) -> Job<Plan> {
        let (home, total) = (self.library.home().to_owned(), plan.size());
        Job::new(&self.downloader, total, async move |fetcher| {
            if total > MOST_BYTES {
                return Err(Problem::new("this is more than the limit of 1 GiB at once")
                    .hint("install fewer mods at a time"));
            }
            let mut zips = Vec::new();
            for (index, release) in &plan.downloads {
                let bytes = fetcher.get(index, &release.file, release.size).await?;
                check(release, &bytes).map_err(|cause| {
                    Problem::new(format!("{} from {index} {cause}", release.file)).hint(
                        "nothing was installed: try again, and if it is the same, ask the index's keeper to run `moonkeep index`",
                    )
                })?;
                zips.push((home.join("mods").join(zip_name(&release.manifest)), bytes));
            }
            let mut record = Record::read(&home)?;
            for (index, release) in &plan.downloads {
                record.add_index(index);
                let origin = record.installed.entry(release.manifest.name.clone()).or_default();
                origin.index = index.to_string();
                origin.sha256.push(release.sha256.clone());
            }
            if !zips.is_empty() {
                write_all(&zips, || record.write(&home))?;
            }
            Ok(plan)
        })
    }

    /// Removes the versions that came from an index, and returns their files.
    pub fn uninstall(&self, requests: &[Request], catalogue: &Catalogue) -> Result<Vec<PathBuf>, Problem> {
        let (mut local, mut doomed) = (Local::read(&self.library)?, Vec::new());
        for Request { name, versions } in requests {
            let copies = local.copies(name).iter();
            let meant = copies.filter(|copy| copy.manifest.as_ref().map_or(true, |it| it.is_among(versions)));
            let paths: Vec<_> = meant.filter_map(|copy| copy.folder.clone()).collect();
            let before = doomed.len();
            doomed.extend(paths.iter().filter(|path| local.is_from_index(name, path, catalogue)).cloned());
            match paths.first() {
                _ if doomed.len() > before => {}
                _ if self.library.is_bundled(name) || local.is_example(name) => {
                    return Err(Problem::new(format!("{name} comes with Moonkeep")));
                }
                Some(path) => {
                    return Err(Problem::new(own_copy(name, path.clone()))
                        .hint("delete it yourself, if you are sure"));
                }
                None => return Err(not_installed(name, &local)),
            }
        }
        doomed.sort();
        doomed.dedup();
        refuse_if_needed(&local, &doomed)?;
        for path in &doomed {
            std::fs::remove_file(path)
                .map_err(|error| Problem::new(format!("cannot remove this file: {error}")).in_file(path))?;
        }
        let left = self.library.every_copy();
        local.record.installed.retain(|name, _| left.contains_key(name));
        local.record.write(self.library.home()).map(|()| doomed)
    }
}

impl Plan {
    pub fn size(&self) -> u64 {
        self.downloads.iter().map(|(_, release)| release.size).sum()
    }

    fn extend(&mut self, local: &Local, catalogue: &Catalogue, requests: &[Request]) -> Result<(), Problem> {
        for release in Solver::solve(local, catalogue, requests)?.into_iter().filter_map(|each| each.release)
        {
            if self.downloads.iter().all(|(_, known)| known.manifest != release.manifest) {
                self.downloads
                    .push((catalogue.offers[&release.manifest.name].index.clone(), release.clone()));
            }
        }
        Ok(())
    }
}

fn own_copy(name: &str, path: PathBuf) -> String {
    format!("{name} is left as it is, since {} is your own or has been edited.", path.display())
}

fn not_installed(name: &str, local: &Local) -> Problem {
    match local.copies(name).is_empty() {
        true => Problem::new(format!("mod \"{name}\" is not installed")).suggest(name, local.names()),
        false => Problem::new(format!("that version of mod \"{name}\" is not installed")),
    }
}

/// Says how a zip is not what its index promised.
fn check(release: &Release, bytes: &[u8]) -> Result<(), String> {
    if (bytes.len() as u64) < release.size {
        return Err(format!("is cut short: it has {} bytes of {}", bytes.len(), release.size));
    }
    if sha256(bytes) != release.sha256 {
        return Err("does not have the hash that the index gives".into());
    }
    match Package::from_zip(bytes) {
        Ok(package) if package.manifest == release.manifest => Ok(()),
        Ok(_) => Err("has another mod.json than the index says".into()),
        Err(problem) => Err(format!("is not a mod: {}", problem.message)),
    }
}

/// Writes new files and then finishes, or else leaves none of them.
fn write_all(
    zips: &[(PathBuf, Vec<u8>)],
    finish: impl FnOnce() -> Result<(), Problem>,
) -> Result<(), Problem> {
    if let Some((path, _)) = zips.iter().find(|(path, _)| path.exists()) {
        return Err(Problem::new("something else has this name")
            .hint("move it away, and try again")
            .in_file(path));
    }
    let written =
        zips.iter().try_for_each(|(path, bytes)| files::write_whole(path, bytes)).and_then(|()| finish());
    // Those after the one that failed are not there to remove.
    written.inspect_err(|_| zips.iter().for_each(|(path, _)| drop(std::fs::remove_file(path))))
}

fn refuse_if_needed(local: &Local, doomed: &[PathBuf]) -> Result<(), Problem> {
    let manifests = |name: &str, stays: bool| {
        let copies = local.copies(name).iter();
        let chosen = copies
            .filter(move |copy| stays != copy.folder.as_ref().is_some_and(|path| doomed.contains(path)));
        chosen.flat_map(|copy| &copy.manifest)
    };
    for user in local.names().flat_map(|name| manifests(name, true)) {
        for (name, versions) in &user.depends {
            let has = |stays| manifests(name, stays).any(|manifest| manifest.is_among(versions));
            if has(false) && !has(true) {
                return Err(Problem::new(format!("{} {} needs {name}", user.name, user.version))
                    .hint(format!("uninstall {} too, or first", user.name)));
            }
        }
    }
    Ok(())
}
