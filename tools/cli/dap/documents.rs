//! Between the client's paths and the engine's `mod/path`.
//!
//! A file is given back as the client spelled it, links and all. One that is not on disk as it ran, because it is
//! built in, zipped, from a replay or edited since, is given as text.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use moonkeep_sim::{Library, Problem, Sources, files, limits};
use serde_json::{Value as Json, json};

/// A file of a mod, in one of its versions.
#[derive(Clone, PartialEq)]
pub struct Document {
    /// `mod/path`
    pub file: String,
    pub text: String,
}

#[derive(Default)]
pub struct Documents {
    /// As the client spells them, by `mod/path`.
    paths: BTreeMap<String, PathBuf>,
    /// Each mod's, by its name.
    folders: BTreeMap<String, PathBuf>,
    /// A source's reference is its place here, from 1.
    given: Vec<Document>,
}

pub fn read(path: &Path) -> Result<String, Problem> {
    files::text(&files::read(path, limits::LUA_FILE)?)
}

fn is_same(first: &str, second: &str) -> bool {
    first.trim_start_matches('\u{feff}').lines().eq(second.trim_start_matches('\u{feff}').lines())
}

/// The name of the mod that a file is in, its folder, and the path from there.
fn locate(path: &Path) -> Option<(String, PathBuf, String)> {
    path.ancestors().skip(1).find_map(|folder| {
        let bytes = files::read(&folder.join("mod.json"), limits::LUA_FILE).ok()?;
        let name = files::json::<Json>(&bytes, "a manifest").ok()?["name"].as_str()?.to_owned();
        let parts = path.strip_prefix(folder).ok()?.iter().map(|part| part.to_string_lossy());
        Some((name, folder.to_owned(), Vec::from_iter(parts).join("/")))
    })
}

impl Documents {
    /// What the client means by a `Source`.
    pub fn open(&mut self, source: &Json, running: Option<&Sources>) -> Result<Document, Problem> {
        if let Some(reference) = source["sourceReference"].as_u64().filter(|reference| *reference > 0) {
            return self.by_reference(reference).cloned();
        }
        let given = source["path"].as_str().ok_or_else(|| Problem::new("this source has no path"))?;
        // A replay's mod need not be on disk, and then goes by the name that its frames have.
        if let Some(text) =
            running.and_then(|sources| sources.text(given)).filter(|_| !Path::new(given).exists())
        {
            return Ok(Document { file: given.into(), text: text.into() });
        }
        let path = std::path::absolute(given).unwrap_or_else(|_| given.into());
        let is_plain = |(.., rest): &(String, PathBuf, String)| !rest.split('/').any(|part| part == "..");
        let found = locate(&path).filter(is_plain).or_else(|| locate(&path.canonicalize().ok()?));
        let (name, folder, rest) = found.ok_or_else(|| Problem::new("this file is in no mod"))?;
        let (file, text) = (format!("{name}/{rest}"), read(&path)?);
        self.folders.insert(name, folder);
        self.paths.insert(file.clone(), path);
        Ok(Document { file, text })
    }

    pub fn by_reference(&self, reference: u64) -> Result<&Document, Problem> {
        let found = usize::try_from(reference).ok().and_then(|number| self.given.get(number.checked_sub(1)?));
        found.ok_or_else(|| Problem::new(format!("there is no source {reference}")))
    }

    /// Notes where the mods that run are. A replay's have no folders, but may be installed.
    pub fn note_folders(&mut self, sources: &Sources, library: &Library) {
        for package in sources
            .mods()
            .iter()
            .filter(|package| !self.folders.contains_key(package.name()))
            .collect::<Vec<_>>()
        {
            let folder = package.folder.clone().or_else(|| library.package(package.name()).ok()?.folder);
            let folder = folder.and_then(|folder| std::path::absolute(folder).ok());
            // A mod beside another is reached through `..`, which editors take for another file.
            let has_dots = |folder: &PathBuf| folder.iter().any(|part| part == "..");
            let folder = folder
                .and_then(|folder| if has_dots(&folder) { folder.canonicalize().ok() } else { Some(folder) });
            self.folders.extend(folder.map(|folder| (package.name().to_owned(), folder)));
        }
    }

    pub fn path_of(&self, file: &str) -> Option<PathBuf> {
        let in_folder = || {
            let (name, rest) = file.split_once('/')?;
            Some(rest.split('/').fold(self.folders.get(name)?.clone(), |path, part| path.join(part)))
        };
        self.paths.get(file).cloned().or_else(in_folder)
    }

    /// The `Source` for a file as it is under these rules.
    pub fn source(&mut self, file: &str, sources: &Sources) -> Json {
        let (name, text) = (file.rsplit('/').next(), sources.text(file).unwrap_or_default());
        if let Some(path) = self.path_of(file).filter(|path| read(path).is_ok_and(|now| is_same(&now, text)))
        {
            return json!({ "name": name, "path": path.to_string_lossy() });
        }
        let document = Document { file: file.into(), text: text.into() };
        let place = self.given.iter().position(|other| *other == document).unwrap_or_else(|| {
            self.given.push(document);
            self.given.len() - 1
        });
        json!({ "name": name, "path": file, "sourceReference": place + 1, "origin": "as it ran" })
    }
}
