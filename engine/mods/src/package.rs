//! One mod's files, in memory.

use std::collections::BTreeMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Manifest;
use super::manifest::line_of;
use moonkeep_base::{Problem, files, limits};

const TEXT: [&str; 6] = ["lua", "json", "txt", "csv", "glsl", "ftl"];
const BINARY: [&str; 7] = ["png", "wav", "ogg", "aseprite", "ase", "ttf", "otf"];

#[derive(Clone, Debug)]
pub struct Package {
    pub manifest: Manifest,
    /// Where it was read from; `None` if it is built in, or came in a replay.
    pub folder: Option<PathBuf>,
    files: BTreeMap<String, Arc<[u8]>>,
    /// The zip that it was read from.
    pub(super) zip: Option<PathBuf>,
    /// The current folder when it was first read. That may be the mod's own, and be replaced later.
    base: PathBuf,
    pub(super) warning: Option<Problem>,
}

impl PartialEq for Package {
    fn eq(&self, other: &Self) -> bool {
        self.files == other.files
    }
}

/// The extension, if the engine reads such files. Editors' scratch files have others, or are hidden.
fn extension(path: &str) -> Option<&'static str> {
    let (_, extension) = path.rsplit_once('.')?;
    let hidden = path.split('/').any(|part| part.is_empty() || part.starts_with('.'));
    TEXT.into_iter().chain(BINARY).find(|known| !hidden && known.eq_ignore_ascii_case(extension))
}

/// Whether the engine reads a file at this path in a mod.
pub(super) fn is_read(path: &str) -> bool {
    extension(path).is_some()
}

/// The most bytes that such a file may hold.
pub(super) fn size_limit(path: &str) -> u64 {
    if extension(path) == Some("lua") { limits::LUA_FILE } else { limits::ASSET_FILE }
}

impl Package {
    /// Makes a mod of files named by their paths inside it, with `/` between folders.
    pub fn from_files(
        given: impl IntoIterator<Item = (String, Vec<u8>)>,
        folder: Option<PathBuf>,
    ) -> Result<Self, Problem> {
        let shown = |path: &str| folder.as_deref().unwrap_or(Path::new("")).join(path);
        let mut files = BTreeMap::new();
        for (mut path, mut bytes) in given {
            let Some(extension) = extension(&path) else { continue };
            if TEXT.contains(&extension) {
                match files::text(&bytes) {
                    Ok(text) => bytes = text.into_bytes(),
                    Err(problem) if extension == "lua" => return Err(problem.in_file(shown(&path))),
                    // It may be a README. Whatever reads it will say what is wrong.
                    Err(_) => {}
                }
            }
            if extension == "lua" {
                path.replace_range(path.len() - 3.., extension);
            }
            files.insert(path, Arc::from(bytes));
        }
        let manifest = files.get("mod.json").ok_or_else(no_manifest).and_then(|bytes| Manifest::parse(bytes));
        let manifest = manifest.map_err(|problem| problem.in_file(shown("mod.json")))?;
        let base = std::env::current_dir().unwrap_or_default();
        Ok(Self { manifest, folder, files, zip: None, base, warning: None })
    }

    pub fn read(folder: &Path) -> Result<Self, Problem> {
        Self::from_files(Self::read_files(folder)?, Some(folder.to_owned()))
    }

    /// The absolute path of its folder or zip.
    pub(super) fn location(&self) -> Option<PathBuf> {
        self.folder.as_ref().or(self.zip.as_ref()).map(|path| self.base.join(path))
    }

    /// The same mod as it is on disk now, unless it did not come from there.
    pub(super) fn read_again(&self) -> Result<Option<Self>, Problem> {
        let Some(location) = self.location() else { return Ok(None) };
        if !(location.is_file() || location.join("mod.json").is_file()) {
            return Err(Problem::new(format!("mod \"{}\" is no longer here", self.name()))
                .hint("put it back, and it will be reloaded")
                .in_file(self.folder.as_ref().or(self.zip.as_ref()).unwrap_or(&location)));
        }
        let mut fresh = match &self.folder {
            Some(folder) => Self::from_files(Self::read_files(&location)?, Some(folder.clone()))?,
            None => Self::read_zip(&location)?,
        };
        // A timeline keeps the rules of every reload.
        for (path, bytes) in &mut fresh.files {
            if let Some(held) = self.files.get(path).filter(|held| held[..] == bytes[..]) {
                *bytes = held.clone();
            }
        }
        Ok(Some(Self { base: self.base.clone(), ..fresh }))
    }

    /// A mod's files, byte for byte as they are on disk.
    pub fn read_files(folder: &Path) -> Result<Vec<(String, Vec<u8>)>, Problem> {
        let unreadable = |error| Problem::new(format!("cannot read this folder: {error}")).in_file(folder);
        if !folder.join("mod.json").is_file() {
            return Err(no_manifest().in_file(folder));
        }
        let inside = folder.canonicalize().map_err(unreadable)?;
        let (mut found, mut bytes, mut entries) = (Vec::new(), 0, 0);
        let mut folders = vec![String::new()];
        while let Some(prefix) = folders.pop() {
            for entry in std::fs::read_dir(folder.join(&prefix)).map_err(unreadable)?.flatten() {
                let (name, disk) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
                let path = format!("{prefix}{name}");
                // A file that has gone since the listing was an editor's, in the middle of a save.
                let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
                let about = if is_link { disk.metadata() } else { entry.metadata() };
                let is_file = about.as_ref().is_ok_and(Metadata::is_file) && is_read(&path);
                if name.starts_with('.') || !(is_file || about.is_ok_and(|about| about.is_dir())) {
                    continue;
                }
                if is_link && !disk.canonicalize().is_ok_and(|real| is_file && real.starts_with(&inside)) {
                    return Err(Problem::new("a link in a mod may only lead to another file of that mod")
                        .hint("copy it into the mod instead")
                        .in_file(disk));
                }
                if is_file {
                    let contents = files::read(&disk, size_limit(&path))?;
                    bytes += contents.len() as u64;
                    found.push((path, contents));
                } else {
                    folders.push(path + "/");
                }
                entries += 1;
                if entries > limits::MOD_FILES || bytes > limits::MOD_BYTES {
                    let (files, size) = (limits::MOD_FILES, limits::MOD_BYTES >> 20);
                    return Err(Problem::new(format!("a mod holds at most {files} files and {size} MiB"))
                        .in_file(folder));
                }
            }
        }
        Ok(found)
    }

    pub fn name(&self) -> &str {
        &self.manifest.name
    }

    pub fn file(&self, path: &str) -> Option<&Arc<[u8]>> {
        self.files.get(path)
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        std::str::from_utf8(self.file(path)?).ok()
    }

    /// Every file, in path order.
    pub fn files(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes))
    }

    fn lua_files(&self) -> impl Iterator<Item = &str> {
        self.files().map(|(path, _)| path).filter(|path| path.ends_with(".lua"))
    }

    /// The files that load by themselves.
    pub fn scripts(&self) -> impl Iterator<Item = &str> {
        self.lua_files().filter(|path| !path.starts_with("tests/") && !path.starts_with("lib/"))
    }

    /// Whether it has any Lua under `lib/`.
    pub(super) fn has_libraries(&self) -> bool {
        let paths = self.files.range("lib/".to_owned()..).map(|(path, _)| path);
        paths.take_while(|path| path.starts_with("lib/")).any(|path| extension(path) == Some("lua"))
    }

    pub fn test_files(&self) -> impl Iterator<Item = &str> {
        self.lua_files().filter(|path| path.starts_with("tests/") && !path.starts_with("tests/lib/"))
    }

    /// The path of one of its files, as the user would open it.
    pub fn shown_path(&self, path: &str) -> String {
        self.folder.as_deref().unwrap_or(Path::new(self.name())).join(path).display().to_string()
    }

    /// Puts a problem at the line of the manifest that holds this word.
    pub fn blame(&self, problem: Problem, word: &str) -> Problem {
        let text = self.text("mod.json").unwrap_or_default();
        problem.at_line(line_of(text, word), text).in_file(self.shown_path("mod.json"))
    }
}

fn no_manifest() -> Problem {
    Problem::new("there is no mod.json here, so this is not a mod")
        .hint("add one: {\"name\": \"my_mod\", \"version\": \"1.0.0\"}")
}
