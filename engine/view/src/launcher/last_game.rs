//! The game that was last played or edited, on whose page the launcher opens.

use std::path::PathBuf;

use moonkeep_sim::{Library, files};

fn path(library: &Library) -> PathBuf {
    library.home().join(".last-game")
}

pub fn read(library: &Library) -> Option<String> {
    Some(files::text(&files::read(&path(library), 1 << 20).ok()?).ok()?.trim().to_owned())
}

pub fn write(library: &Library, game: &str) {
    if read(library).is_none_or(|last| last != game) {
        // Without it the launcher opens on its first game.
        let _ = files::write_whole(&path(library), game.as_bytes());
    }
}
