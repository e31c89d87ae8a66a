//! What the editor keeps in `recovery/` of the user's folder, so that a crash or a reload loses nothing.
//!
//! Each window has a file of its own for its unsaved work. A window that opens a mod takes over the newest. If the
//! one that wrote it is still open, it finds its file gone and writes it again, so no lock is needed.

mod background_file;
mod unsaved_work;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use background_file::BackgroundFile;
use moonkeep_sim::{Problem, files, limits};
use serde_json::{Value, json};
pub use unsaved_work::UnsavedWork;
use unsaved_work::absolute;
use xxhash_rust::xxh3::xxh3_64;

use crate::Draft;

pub struct Recovery {
    /// What the names of this mod's files begin with.
    stem: PathBuf,
    work: BackgroundFile,
    /// The revision of the draft and the typed text that `work` has.
    kept: (u64, Value),
    has_work: bool,
    page: BackgroundFile,
}

/// What opening a mod found.
#[derive(Default)]
pub struct Found {
    pub typed: Value,
    /// Unsaved work that needs a question.
    pub others: Vec<UnsavedWork>,
    pub news: Vec<Problem>,
}

/// A mod that exists only as unsaved work.
pub struct NeverSaved {
    pub folder: PathBuf,
    pub file: PathBuf,
}

fn stem(home: &Path, name: &str, folder: &Path) -> PathBuf {
    let key = xxh3_64(absolute(folder).as_os_str().as_encoded_bytes());
    home.join("recovery").join(format!("{name}-{key:016x}"))
}

fn begins_with(file: &Path, stem: &Path) -> bool {
    file.as_os_str().as_encoded_bytes().starts_with(stem.as_os_str().as_encoded_bytes())
}

/// The files of unsaved work in a folder, newest first.
fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths = Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|it| it == "json")));
    paths.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|it| it.modified()).ok()));
    paths
}

/// Keeps a file where no editor looks. If that fails, the next opening tries again.
pub fn set_aside(file: &Path) {
    let folder = file.with_file_name("discarded");
    let _ = std::fs::create_dir_all(&folder)
        .and_then(|()| std::fs::rename(file, folder.join(file.file_name().unwrap_or_default())));
}

/// Whether any window has left unsaved work on this mod.
pub fn has_work(home: &Path, name: &str, folder: &Path) -> bool {
    let stem = stem(home, name, folder);
    list(&home.join("recovery")).iter().any(|file| begins_with(file, &stem))
}

/// With a game, only its mods.
pub fn never_saved(home: &Path, game: Option<&str>) -> Vec<NeverSaved> {
    let found = |file: PathBuf| {
        let work = UnsavedWork::read(&file).ok()?;
        let manifest = work.new_manifest().filter(|_| game.is_none_or(|game| work.is_new_mod_of(game)))?;
        let usual = || Some(home.join("mods").join(moonkeep_sim::Manifest::parse(manifest).ok()?.name));
        let folder = work.folder.as_ref().map(PathBuf::from).or_else(usual)?;
        (!folder.join("mod.json").exists()).then_some(NeverSaved { folder, file })
    };
    list(&home.join("recovery")).into_iter().filter_map(found).collect()
}

impl Recovery {
    pub fn new(home: &Path, name: &str, folder: &Path) -> Recovery {
        let (stem, window) = (stem(home, name, folder), RandomState::new().hash_one(()));
        let name = stem.file_name().unwrap_or_default().display();
        // The page is only a note, so it is hidden, and every window shares it.
        let [work, page] = [format!("{name}-{window:016x}.json"), format!(".{name}.page")]
            .map(|file| BackgroundFile::new(stem.with_file_name(file)));
        Recovery { stem, work, kept: (0, Value::Null), has_work: false, page }
    }

    /// Puts the newest unsaved work back in a draft that has just been opened.
    pub fn restore(&mut self, draft: &mut Draft) -> Found {
        let mut found = Found::default();
        let files = list(self.stem.parent().unwrap_or(&self.stem));
        for file in files.iter().filter(|file| begins_with(file, &self.stem)) {
            match UnsavedWork::read(file) {
                Err(problem) => {
                    found.news.push(problem);
                    set_aside(file);
                }
                // Its mod has been deleted, and this is a new one of the same name.
                Ok(work) if draft.on_disk().is_empty() && work.new_manifest().is_none() => set_aside(file),
                Ok(work) if !self.has_work && work.fits(draft) => {
                    work.restore(draft);
                    // If this fails, the work is offered once more.
                    let _ = std::fs::rename(file, self.work.path());
                    (self.has_work, self.kept.0, found.typed) = (true, u64::MAX, work.typed);
                }
                Ok(work) if work.over(draft.files()) == *draft.files() => {
                    // It adds nothing, so there is no harm if it stays.
                    let _ = std::fs::remove_file(file);
                }
                Ok(work) => found.others.push(work),
            }
        }
        if draft.next_undo().is_some() || !found.typed.is_null() {
            found.news.push(Problem::warning("Your unsaved work is back."));
        }
        found
    }

    pub fn is_behind(&self, draft: &Draft) -> bool {
        self.work.is_behind() || self.page.is_behind() || self.kept.0 != draft.revision()
    }

    /// Brings the files up to the draft, in the background. Call it often.
    pub fn keep(&mut self, draft: &Draft, typed: &Value) -> Result<(), Problem> {
        if (self.kept.0, &self.kept.1) != (draft.revision(), typed) {
            self.kept = (draft.revision(), typed.clone());
            let work = UnsavedWork::of(draft, typed);
            self.has_work = work.is_some();
            match work {
                Some(work) => self.work.set(move || json!(work).to_string()),
                None => self.work.remove(),
            }
        }
        self.page.poll().and(self.work.poll())
    }

    /// Returns once the draft is safe.
    pub fn keep_now(&mut self, draft: &Draft, typed: &Value) -> Result<(), Problem> {
        self.keep(draft, typed).and_then(|()| self.work.flush())
    }

    /// Writes the work again if another window has taken it over.
    pub fn check_file(&mut self) {
        if self.has_work && !self.work.is_behind() && !self.work.path().exists() {
            self.kept.0 = u64::MAX;
        }
    }

    /// Removes the unsaved work, until the draft next changes.
    pub fn forget(&mut self, draft: &Draft) {
        (self.kept, self.has_work) = ((draft.revision(), Value::Null), false);
        self.work.remove();
    }

    /// What the interface was showing, unless it was closed properly.
    pub fn page(&self) -> Value {
        let page = files::read(self.page.path(), limits::LUA_FILE).and_then(|it| files::json(&it, "a page"));
        page.unwrap_or_default()
    }

    /// Null forgets it.
    pub fn keep_page(&mut self, page: Value) {
        if page.is_null() { self.page.remove() } else { self.page.set(move || page.to_string()) }
    }
}
