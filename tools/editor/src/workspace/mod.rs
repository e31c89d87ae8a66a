//! The open mod, and what the engine makes of it.

mod attach;
mod disk;
mod maps;
mod merging;
mod naming;
mod opening;
mod playtest;
mod prototypes;
mod references;
mod scripts;
mod triggers;
mod unique_values;
mod value_diff;
mod values;

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use moonkeep_sim::{Library, Package, Problem, Problems, Simulation, Sources, Task, Watcher, files};
pub(crate) use naming::ModNames;
pub use playtest::Playtest;
pub use prototypes::Template;
pub use references::Reference;
pub use values::Origin;

use crate::catalogue::{Catalogue, Line};
use crate::edit_buffers::is_inside;
use crate::lua::Outline;
use crate::map::Map;
use crate::recovery::{Recovery, UnsavedWork};
use crate::{Draft, Files};

/// A check waits for this long a pause in typing or painting, since a browser cannot run it in the background.
const QUIET: Duration = Duration::from_millis(300);

pub struct Workspace {
    pub draft: Draft,
    loader: Loader,
    /// From the last files that loaded.
    catalogue: Arc<Catalogue>,
    /// What there would be without the open mod, once that is asked for.
    original: OnceCell<Option<Catalogue>>,
    /// Why the files do not load.
    errors: Vec<Problem>,
    /// The revision of the draft that those two speak of.
    loaded: u64,
    /// What the game's own checks found, and the revision that they last began on.
    advice: (Vec<Problem>, Option<u64>),
    check: Option<Task<Checked>>,
    outlines: RefCell<HashMap<u64, Arc<Outline>>>,
    triggers: RefCell<crate::trigger::cache::TriggerCache>,
    /// A file and the map that it holds, so that a stroke of the brush need not read it again.
    last_map: RefCell<Option<(Arc<[u8]>, Map)>>,
    watcher: Option<Watcher>,
    next_glance: Instant,
    pub(crate) recovery: Recovery,
    /// What the interface has in its boxes, which is kept with the unsaved work.
    pub(crate) typed: serde_json::Value,
    other_work: Vec<UnsavedWork>,
    /// The last revision that was polled, and since when.
    seen: (u64, Instant),
    /// Things to tell the user once.
    pub news: Vec<Problem>,
}

/// All that it takes to load some files as the open mod, on any thread.
#[derive(Clone)]
struct Loader {
    library: Library,
    /// `None` if the open mod is the game.
    game: Option<String>,
    name: String,
    folder: PathBuf,
}

struct Checked {
    revision: u64,
    result: Result<(Arc<Catalogue>, Vec<Problem>), Problems>,
}

impl Loader {
    fn package(&self, files: &Files) -> Result<Package, Problem> {
        let files = files.iter().map(|(path, bytes)| (path.clone(), bytes.to_vec()));
        let package = Package::from_files(files, Some(self.folder.clone()))?;
        if package.name() != self.name {
            return Err(Problem::new(format!("the open mod must keep its name, \"{}\"", self.name))
                .hint("to rename it, save, close the editor and open it again")
                .in_file(self.folder.join("mod.json")));
        }
        Ok(package)
    }

    fn sources(&self, files: &Files) -> Result<Sources, Problem> {
        let game = self.game.iter().map(|game| self.library.package(game));
        let packages = game.chain([self.package(files)]).map(|package| package.map(Arc::new));
        self.library.complete(packages.collect::<Result<_, _>>()?)
    }

    fn load(&self, files: &Files) -> Result<(Simulation, Catalogue), Problems> {
        load(self.sources(files)?)
    }
}

fn load(sources: Sources) -> Result<(Simulation, Catalogue), Problems> {
    let simulation = Simulation::load_quietly(Arc::new(sources))?;
    let catalogue = Catalogue::read(simulation.definitions()?, simulation.sources().clone());
    Ok((simulation, catalogue))
}

fn manifest_text(manifest: &serde_json::Value) -> String {
    format!("{manifest:#}\n")
}

fn first_error(problems: Problems) -> Problem {
    problems.0.into_iter().find(Problem::is_error).unwrap_or_default()
}

impl Workspace {
    /// The name of the open mod.
    pub fn name(&self) -> &str {
        &self.loader.name
    }

    /// Whether it is the game, and not an add-on.
    pub fn is_the_game(&self) -> bool {
        self.loader.game.is_none()
    }

    pub fn library(&self) -> &Library {
        &self.loader.library
    }

    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.catalogue
    }

    /// `None` if the open mod is the game.
    pub(crate) fn original(&self) -> Option<&Catalogue> {
        let without_it = || {
            let sources = self.catalogue.sources.as_ref().filter(|_| !self.is_the_game())?;
            let others = sources.mods().iter().filter(|package| package.name() != self.name());
            Some(load(Sources::new(sources.game(), others.cloned()).ok()?).ok()?.1)
        };
        self.original.get_or_init(without_it).as_ref()
    }

    /// Whether the files load. While they do not, only their text can be edited.
    pub fn is_sound(&self) -> bool {
        self.errors.is_empty()
    }

    /// Whether the engine has seen the last edit.
    pub fn is_loaded(&self) -> bool {
        self.loaded == self.draft.revision()
    }

    pub fn problems(&self) -> &[Problem] {
        if self.is_sound() { &self.advice.0 } else { &self.errors }
    }

    /// Whether [`Self::problems`] is still being worked out, or the last edit is not yet safe from a crash.
    pub fn is_checking(&self) -> bool {
        self.check.is_some()
            || self.recovery.is_behind(&self.draft)
            || self.advice.1 != Some(self.draft.revision())
    }

    /// A file of the open mod, or of any that is loaded with it.
    pub fn file(&self, mod_name: &str, path: &str) -> Option<&Arc<[u8]>> {
        if mod_name == self.name() {
            return self.draft.files().get(path);
        }
        self.catalogue.sources.as_ref()?.package(mod_name)?.file(path)
    }

    pub fn locate(&self, problem: &Problem) -> Option<Line> {
        let place = problem.place.as_ref()?;
        let others = self.catalogue.sources.iter().flat_map(|sources| sources.mods());
        let others = others.map(|package| (package.name(), PathBuf::from(package.shown_path(""))));
        [(self.name(), self.loader.folder.clone())].into_iter().chain(others).find_map(|(name, folder)| {
            let parts = Path::new(&place.file).strip_prefix(folder).ok()?.iter();
            let path = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            Some(Line { mod_name: name.into(), path, number: place.line.unwrap_or(1) as usize })
        })
    }

    /// Brings the catalogue up to the files now, without waiting for [`Self::poll`].
    pub fn refresh(&mut self) {
        if self.loaded != self.draft.revision() {
            self.take_in(self.loader.load(self.draft.files()).map(|(_, catalogue)| catalogue.into()));
        }
    }

    fn take_in(&mut self, loaded: Result<Arc<Catalogue>, Problems>) {
        self.loaded = self.draft.revision();
        match loaded {
            Ok(catalogue) => (self.catalogue, self.errors) = (catalogue, Vec::new()),
            Err(problems) => self.errors = problems.0,
        }
    }

    /// The catalogue for an edit to start from.
    fn current(&mut self) -> Result<Arc<Catalogue>, Problem> {
        self.refresh();
        match self.errors.first() {
            None => Ok(self.catalogue.clone()),
            Some(_) => Err(Problem::new("the mod does not load").hint("mend the problems in the list first")),
        }
    }

    /// What these files would mean. It changes nothing.
    fn try_out(&self, files: &Files) -> Result<Catalogue, Problem> {
        self.loader.load(files).map(|(_, catalogue)| catalogue).map_err(first_error)
    }

    /// Takes files that have been tried out.
    fn accept(&mut self, label: &str, files: Files, catalogue: Catalogue) {
        self.draft.change(label, files);
        self.take_in(Ok(catalogue.into()));
    }

    /// Takes the files if the engine does.
    fn commit(&mut self, label: &str, files: Files) -> Result<(), Problem> {
        let catalogue = self.try_out(&files)?;
        self.accept(label, files, catalogue);
        Ok(())
    }

    /// Follows the disk, keeps unsaved work safe, and checks the mod in the background. Call it often.
    pub fn poll(&mut self) {
        self.follow_disk();
        if let Some(Checked { revision, result }) = self.check.as_ref().and_then(Task::poll) {
            self.check = None;
            if revision == self.draft.revision() {
                let loaded = result.map(|(catalogue, advice)| {
                    self.advice.0 = [advice, self.clashes(&catalogue)].concat();
                    catalogue
                });
                self.take_in(loaded);
            }
        }
        let revision = self.draft.revision();
        if self.seen.0 != revision {
            self.seen = (revision, Instant::now());
        }
        self.keep_safe();
        let is_quiet = self.seen.1.elapsed() >= QUIET;
        if is_quiet && self.check.is_none() && self.advice.1.replace(revision) != Some(revision) {
            let (loader, files) = (self.loader.clone(), self.draft.files().clone());
            self.check = Some(Task::start(move || {
                let result = loader.load(&files).map(|(mut simulation, catalogue)| {
                    let catalogue = Arc::new(catalogue);
                    let found = [simulation.validate(), crate::trigger::check(&catalogue)].concat();
                    (catalogue, found)
                });
                Checked { revision, result }
            }));
        }
    }

    /// What the launcher says of the mod.
    pub fn description(&self) -> &str {
        let package = self.catalogue.sources.as_ref().and_then(|sources| sources.package(self.name()));
        package.map_or("", |package| &package.manifest.description)
    }

    pub fn describe(&mut self, description: &str) -> Result<(), Problem> {
        self.current()?;
        let mut files = self.draft.files().clone();
        let mut manifest =
            files::json(crate::edit_buffers::text(&files, "mod.json").as_bytes(), "a manifest")?;
        crate::value::put(&mut manifest, "description", description.into());
        files.insert("mod.json".into(), manifest_text(&manifest).into_bytes().into());
        self.commit("Describe the mod", files)
    }

    /// Adds an empty Lua file, or a copy of a picture or a sound.
    pub fn add_file(&mut self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        if !is_inside(path)
            || ![".lua", ".png", ".wav", ".ogg", ".aseprite", ".ase", ".glsl"]
                .iter()
                .any(|ending| path.ends_with(ending))
        {
            return Err(Problem::new(format!("\"{path}\" cannot be a file of a mod")).hint(
                "give a path inside it that ends in .lua, .png, .wav or .ogg, such as rules/frost.lua",
            ));
        }
        // Some systems ignore case, and none has a file and a folder of one name.
        let folder_of = |path: &str| path.to_lowercase() + "/";
        let nests = |a: &str, b: &str| folder_of(a).starts_with(&folder_of(b));
        if let Some(known) = self.draft.files().keys().find(|known| nests(known, path) || nests(path, known))
        {
            return Err(Problem::new(format!("the mod already has {known}")));
        }
        self.draft.write(&format!("Add {path}"), path, Some(bytes), false);
        Ok(())
    }
}
