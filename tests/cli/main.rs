//! The real binary, with no window.

mod campaign;
mod commands;
mod debugging;
mod games;
mod manual;
mod messages;
mod patching;
mod released;
mod saving;
mod sharing;
mod translating;
mod watching;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value as Json;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const GAMES: [&str; 3] = ["tower", "dungeon", "rts"];

/// An empty folder to run in, which is the user's folder too. The games come from the binary itself.
struct Desk(tempfile::TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        moonkeep_sim::files::write_whole(&self.path(path), text.as_bytes()).unwrap();
    }

    /// A mod of one file, in a folder of its name.
    fn add_mod(&self, name: &str, lua: &str) {
        self.write(&format!("{name}/mod.json"), &format!(r#"{{"name": "{name}", "version": "1.0.0"}}"#));
        self.write(&format!("{name}/init.lua"), lua);
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_moonkeep"));
        command.args(arguments).current_dir(self.0.path()).env("MOONKEEP_HOME", self.path("home"));
        command
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// Runs words that are split at spaces, which must succeed.
    #[track_caller]
    fn ok(&self, words: &str) -> Ran {
        self.run(&words.split(' ').collect::<Vec<_>>()).with_status(0)
    }
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn with_status(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn complains(self, words: &str) -> Self {
        assert!(self.err.contains(words), "{words:?} is not in:\n{}", self.err);
        self
    }

    fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }

    fn json(&self) -> Json {
        serde_json::from_str(self.last_line()).unwrap()
    }
}

/// The folders of the mods under one of the project's folders.
fn mods_in(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.join("mod.json").exists()).map(|path| path.display().to_string()).collect()
}
