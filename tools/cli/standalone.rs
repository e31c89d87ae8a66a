//! The program as an exported game, which it is when `moonkeep-game.json` lies beside it.

use std::path::{Path, PathBuf};

use moonkeep_sim::{Library, Problem, ProgressFolder, Simulation, Sources, Start, files};
use moonkeep_view::{FirstScreen, Resume};

use crate::failure::Failure;
use crate::{play, window};

pub const DESCRIPTION: &str = "moonkeep-game.json";
pub const MODS: &str = "mods";

#[derive(serde::Deserialize)]
pub struct Description {
    title: String,
    game: String,
    mods: Vec<String>,
    #[serde(default)]
    pub files: Vec<String>,
}

impl Description {
    pub fn read(folder: &Path) -> Result<Self, Problem> {
        let path = folder.join(DESCRIPTION);
        files::document(&files::read(&path, 1 << 20)?, 1, "an exported game").map_err(|it| it.in_file(path))
    }
}

/// Of the last mod that has one.
pub fn icon(sources: &Sources) -> Option<&[u8]> {
    sources.mods().iter().rev().find_map(|package| package.file("icon.png")).map(|bytes| &bytes[..])
}

pub fn folder() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(|program| program.canonicalize()).ok()?;
    program.parent().filter(|folder| folder.join(DESCRIPTION).is_file()).map(Into::into)
}

/// Only its own mods, and a user's folder of its own inside the usual one.
pub fn library(folder: &Path, usual: &Library) -> Result<Library, Problem> {
    let Description { title, game, .. } = Description::read(folder)?;
    // Two makers may each export the tower, under titles of their own.
    let name: String =
        format!("{game}-{title}").chars().filter(|each| each.is_alphanumeric() || *each == '-').collect();
    let home = usual.home().join("exported").join(name);
    Ok(Library::of_folders(vec![folder.join(MODS), home.join("mods")], home))
}

/// It goes on from the match that was left, if there is one.
pub fn play(folder: &Path, library: Library) -> Result<(), Failure> {
    let Description { title, game, mods, .. } = Description::read(folder)?;
    let (sources, mut platform) = (library.sources(&game, &mods)?, window::platform());
    (platform.title, platform.icon) = (Some(title), icon(&sources).map(Into::into));
    (platform.resume, platform.shared) = (Some(Resume::Shared(None)), Some((game, mods)));
    let (start, progress) =
        (Start { seed: play::fresh_seed(), ..Start::default() }, ProgressFolder::of_user(&library));
    let first = FirstScreen::new_match(&library, Simulation::load(sources.into())?, start, progress)?;
    window::open_on(platform, window::screens(&library), library, first).map(drop)
}
