//! The user's saves and replays: `saves/GAME/NAME.json` and `replays/GAME/NAME.json`.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use egui::{Align, Layout, ScrollArea, Ui};
use moonkeep_sim::Library;

use crate::controls::{HEIGHT, button};
use crate::theme;

pub const QUICK_SAVE: &str = "quick save";
pub const AUTOSAVE: &str = "autosave";

pub struct Shelf {
    folder: PathBuf,
    /// The newest first.
    files: Vec<(SystemTime, PathBuf)>,
}

impl Shelf {
    pub fn saves(library: &Library, game: &str) -> Shelf {
        Shelf::of(library.home().join("saves").join(game))
    }

    pub fn replays(library: &Library, game: &str) -> Shelf {
        Shelf::of(library.home().join("replays").join(game))
    }

    fn of(folder: PathBuf) -> Shelf {
        let entries = std::fs::read_dir(&folder).into_iter().flatten().flatten();
        let entries =
            entries.filter(|entry| entry.path().extension().is_some_and(|extension| extension == "json"));
        let mut files: Vec<_> = entries
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        files.sort_by(|a, b| b.cmp(a));
        Shelf { folder, files }
    }

    /// Where a file of this name goes. Whatever could leave the folder is dropped from it.
    pub fn path(&self, name: &str) -> PathBuf {
        let name: String =
            name.chars().filter(|&each| each.is_alphanumeric() || " -_".contains(each)).take(60).collect();
        self.folder.join(format!("{}.json", if name.trim().is_empty() { "unnamed" } else { name.trim() }))
    }

    /// The first of "`stem` 1", "`stem` 2" and so on that is not taken.
    pub fn free_name(&self, stem: &str) -> String {
        (1..)
            .map(|count| format!("{stem} {count}"))
            .find(|name| !self.path(name).exists())
            .unwrap_or_default()
    }

    pub fn newest(&self) -> Option<&Path> {
        self.files.first().map(|(_, path)| path.as_path())
    }

    /// Lists the files as buttons, and returns the one that was pressed.
    pub fn show(&self, ui: &mut Ui, when_empty: &str) -> Option<PathBuf> {
        if self.files.is_empty() {
            theme::note(ui, when_empty);
        }
        let mut chosen = None;
        ScrollArea::vertical().id_salt(&self.folder).max_height(220.0).min_scrolled_height(220.0).show(
            ui,
            |ui| {
                for (modified, path) in &self.files {
                    ui.horizontal(|ui| {
                        let name = path.file_stem().unwrap_or_default().to_string_lossy();
                        let row = button(&name).size(ui.available_width().min(400.0) - 110.0, HEIGHT);
                        let row = if [QUICK_SAVE, AUTOSAVE].contains(&&*name) { row } else { row.verbatim() };
                        if row.show(ui) {
                            chosen = Some(path.clone());
                        }
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            theme::note(ui, age(*modified))
                        });
                    });
                }
            },
        );
        chosen
    }
}

fn age(then: SystemTime) -> String {
    match then.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

/// A seed that is short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    (macroquad::miniquad::date::now() * 1e6) as u64 % 999_983
}
