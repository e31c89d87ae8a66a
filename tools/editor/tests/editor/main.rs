//! The editor, through its workspace and through its interface. `tests/window` has it in the real window.

mod bad_input;
mod code_pane;
mod coverage;
mod debugging;
mod hexes;
mod interface;
mod killing;
mod making;
mod marks;
mod missions;
mod new_mods;
mod operations;
mod playtests;
mod round_trip;
mod screen;
mod tiled;
mod trigger_text;
mod triggers;
mod unsaved_work;

use std::path::{Path, PathBuf};

use moonkeep_editor::Workspace;
use moonkeep_sim::Library;
use serde_json::Value;
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A small game that has a field of every type.
const POND: [(&str, &str); 4] = [
    ("mod.json", r#"{"name": "pond", "version": "1.0.0"}"#),
    ("init.lua", include_str!("pond/init.lua")),
    ("content/fish.lua", include_str!("pond/content/fish.lua")),
    ("maps/cove.json", include_str!("pond/maps/cove.json")),
];

/// A user's folder, with the pond among its mods and the bundled games beside it.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        let home = Home(TempDir::new().unwrap());
        POND.iter().for_each(|(path, text)| home.write(&format!("mods/pond/{path}"), text));
        home
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    fn write(&self, relative: &str, text: &str) {
        moonkeep_sim::files::write_whole(&self.path(relative), text.as_bytes()).unwrap();
    }

    fn read(&self, relative: &str) -> String {
        std::fs::read_to_string(self.path(relative)).unwrap()
    }

    fn library(&self) -> Library {
        Library::of_folders(vec![self.path("mods"), Path::new(ROOT).join("base_game")], self.path(""))
    }

    fn open(&self, game: &str, name: &str) -> Workspace {
        Workspace::open(self.library(), game, Some(name)).unwrap()
    }

    fn pond(&self) -> Workspace {
        self.open("pond", "pond")
    }

    /// Copies a mod of the project here, where it is found first.
    fn copy(&self, folder: &Path) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        for (path, bytes) in moonkeep_sim::Package::read_files(folder).unwrap() {
            let file = self.path(&format!("mods/{name}/{path}"));
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, bytes).unwrap();
        }
    }
}

fn value(workspace: &Workspace, name: &str, path: &str) -> Value {
    let (trait_name, field) = path.split_once('.').unwrap();
    workspace.catalogue().prototypes[name].value(trait_name, field).clone()
}

fn text<'a>(workspace: &'a Workspace, path: &str) -> &'a str {
    workspace.draft.text(path).unwrap_or_else(|| panic!("the mod has no {path}"))
}

/// Tries again until it holds.
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !holds() {
        assert!(began.elapsed().as_secs() < 120, "waited in vain for {what}");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}
