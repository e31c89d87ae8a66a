//! Progress between matches, as a folder with a file for each mod. A match starts from a copy, and what it earns is
//! applied to the file as that is by then. `save/progress_files.lua` knows what the values mean.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use moonkeep_mods::Manifest;
use semver::Version;
use serde_json::{Value as Json, json};

use crate::bridge::{Source, progress as lua};
use crate::graph_handle::GraphHandle;
use crate::snapshot::{Graph, Value};
use crate::vm::Serialized;
use crate::{Library, Problem, Simulation, files, limits};

const FORMAT: u64 = 1;
const WHAT: &str = "a mod's progress";

/// Where a person's progress is kept. Any number of sessions and processes may share one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgressFolder(PathBuf);

pub(crate) struct Stored {
    pub source: Source,
    graph: Arc<Graph>,
}

/// What a session knows of progress.
#[derive(Default)]
pub(crate) struct Progress {
    pub folder: Option<ProgressFolder>,
    /// Tells this match from others, through its saves, so that it is paid only once.
    pub match_id: Option<String>,
    pub warnings: Vec<Problem>,
}

impl ProgressFolder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The one in the user's folder.
    pub fn of_user(library: &Library) -> Self {
        Self(library.home().join("progress"))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.json"))
    }

    /// The first of a mod's names that has a file.
    pub(crate) fn find<'a>(&self, names: &'a [String]) -> Option<&'a str> {
        names.iter().map(String::as_str).find(|name| Manifest::is_name(name) && self.path(name).exists())
    }

    pub(crate) fn read(&self, name: &str, simulation: &Simulation) -> Result<Stored, Problem> {
        let path = self.path(name);
        let decode = |bytes: Vec<u8>| {
            let document: Json = files::document(&bytes, FORMAT, WHAT)?;
            let stored = Stored::decode(name, &document);
            let checked = stored.and_then(|it| lua::check(&simulation.vm, it.graph_handle()).map(|()| it));
            checked.map_err(|problem| Problem::new(format!("this progress is damaged: {}", problem.message)))
        };
        files::read(&path, limits::PROGRESS_FILE).and_then(decode).map_err(|problem| problem.in_file(path))
    }

    /// Other processes wait while this is held. A browser has no locks, and its tabs keep both of two clashing writes.
    fn lock(&self) -> Option<File> {
        std::fs::create_dir_all(&self.0).ok()?;
        File::create(self.0.join(".lock")).ok().filter(|file| file.lock().is_ok())
    }

    /// Applies what has just been earned to one mod's file.
    pub(crate) fn update(
        &self,
        names: &[String],
        match_id: &str,
        simulation: &Simulation,
    ) -> Result<(), Problem> {
        let (name, _lock) = (&names[0], self.lock());
        let stored = match self.find(names).map(|found| (found, self.read(found, simulation))) {
            Some((_, Ok(stored))) => Some(stored),
            Some((found, Err(_))) => move_aside(&self.path(found)).map(|()| None)?,
            None => None,
        };
        let (source, graph_handle) =
            stored.as_ref().map(|it| (Serialized(&it.source), it.graph_handle())).unzip();
        let Some(GraphHandle(graph)) = lua::update(&simulation.vm, name, match_id, source, graph_handle)?
        else {
            return Ok(());
        };
        // An older copy of the mod must not make a migration run twice.
        let written = stored.filter(|it| it.source.name == *name).map(|it| it.source.version);
        let version = written.max(simulation.sources().versions().remove(name));
        let mut document = json!({ "format": FORMAT, "version": version });
        if let Some(members) = document.as_object_mut() {
            members.extend(graph.to_json());
        }
        files::write_within(&self.path(name), &files::json_by_lines(&document), limits::PROGRESS_FILE)
    }
}

/// Gives a file that cannot be read a name that nothing else has.
fn move_aside(path: &Path) -> Result<(), Problem> {
    let number = |count| if count > 1 { format!(".{count}") } else { String::new() };
    let places = (1..).map(|count| path.with_extension(format!("damaged{}.json", number(count))));
    std::fs::rename(path, places.into_iter().find(|place| !place.exists()).unwrap_or_default())
        .map_err(|error| Problem::new(format!("cannot move this file: {error}")).in_file(path))
}

impl Stored {
    fn decode(name: &str, document: &Json) -> Result<Self, Problem> {
        let version = document["version"].as_str().and_then(|version| Version::parse(version).ok());
        let version = version.ok_or_else(|| Problem::new("it has no \"version\" of its mod"))?;
        let graph = Graph::from_json(document)?;
        if graph.entries.iter().any(|entry| matches!(entry, (Value::Entity(_), _) | (_, Value::Entity(_))))
            || graph.has_code()
            || graph
                .tables
                .iter()
                .any(|table| table.class.is_some() || table.frozen || table.origin.is_some())
        {
            return Err(Problem::new("it holds something of a match"));
        }
        Ok(Self { source: Source { name: name.into(), version }, graph: Arc::new(graph) })
    }

    pub fn graph_handle(&self) -> GraphHandle {
        GraphHandle(self.graph.clone())
    }
}
