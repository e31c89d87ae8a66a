//! `moonkeep new`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use moonkeep_sim::{Library, Manifest, Problem, Simulation, files};
use serde_json::json;

use crate::failure::{Failure, say};
use crate::types;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tools/cli/templates");

const LAUNCH_SETTINGS: &str = ".vscode/launch.json";

#[derive(clap::Args)]
pub struct Options {
    /// A new or empty folder. Its name becomes the mod's
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The game that the mod adds to [default: it is a game of its own]
    #[arg(long = "for", value_name = "GAME")]
    game: Option<String>,
}

/// A folder's name as an identifier, since the mod's traits start with it.
fn name_for(folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let written = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = written.split(|each: char| !each.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join("_").chars().take(48).collect();
    match name.starts_with(|first: char| first.is_ascii_alphabetic()) && Manifest::is_name(&name) {
        true => name,
        false => format!("my_mod_{name}").trim_end_matches('_').to_owned(),
    }
}

/// For VS Code's debugger. Neovim's reads the same file.
fn launch_settings(game: Option<&str>) -> serde_json::Value {
    const HERE: &str = "${workspaceFolder}";
    let mut play = json!({ "type": "moonkeep", "request": "launch", "name": "Play", "game": HERE });
    if let Some(game) = game {
        // The debugger will start in another folder than this command did.
        let as_folder = Path::new(game).canonicalize().ok().filter(|_| !Manifest::is_name(game));
        (play["game"], play["mods"]) =
            (json!(as_folder.as_deref().and_then(Path::to_str).unwrap_or(game)), json!([HERE]));
    }
    let test = json!({ "type": "moonkeep", "request": "launch", "name": "Test", "game": HERE, "test": "${input:test}" });
    let question =
        json!({ "id": "test", "type": "promptString", "description": "A test's name, or a part of it" });
    json!({ "version": "0.2.0", "configurations": [play, test], "inputs": [question] })
}

pub fn new(library: &Library, options: &Options) -> Result<(), Failure> {
    let folder = &options.folder;
    let is_visible = |entry: std::fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    if folder.is_file() || std::fs::read_dir(folder).is_ok_and(|entries| entries.flatten().any(is_visible)) {
        return Err(Problem::new("there is something here already")
            .hint("name a new folder")
            .in_file(folder)
            .into());
    }
    let game = options.game.as_ref().map(|game| library.sources(game, &[]).map(Arc::new)).transpose()?;
    if let Some(game) = game
        .as_ref()
        .filter(|game| Simulation::load_quietly(Arc::clone(game)).is_ok_and(|it| !it.is_playable()))
    {
        return Err(Problem::new(format!("\"{}\" is not a game", game.game()))
            .hint("give --for a game")
            .into());
    }
    let mut name = name_for(folder);
    while game.as_ref().is_some_and(|game| game.package(&name).is_some()) {
        name += "_mod";
    }

    let mut manifest =
        json!({ "name": name, "version": "0.1.0", "description": "A tiny game: catch the fireflies." });
    if let Some(game) = &game {
        manifest["description"] = json!(format!("An add-on for {}.", game.game()));
        manifest["depends"] = json!({ game.game(): "*" });
    }
    let write = |path: &str, text: &str| files::write_whole(&folder.join(path), text.as_bytes());
    write("mod.json", &format!("{manifest:#}\n"))?;
    let template = if game.is_some() { "add_on" } else { "game" };
    for path in ["init.lua", "tests/rules.lua"] {
        let text = TEMPLATES.get_file(format!("{template}/{path}")).and_then(|file| file.contents_utf8());
        write(path, &text.unwrap_or_default().replace("my_mod", &name))?;
    }
    if !folder.join(".luarc.json").exists() {
        let settings = json!({ "runtime.version": "Lua 5.1", "workspace.library": [types::FOLDER] });
        write(".luarc.json", &format!("{settings:#}\n"))?;
    }
    if !folder.join(LAUNCH_SETTINGS).exists() {
        write(LAUNCH_SETTINGS, &format!("{:#}\n", launch_settings(options.game.as_deref())))?;
    }
    let given = options.game.iter().map(|game| library.package(game));
    let packages = std::iter::once(moonkeep_sim::Package::read(folder)).chain(given);
    let sources =
        library.complete(packages.map(|package| package.map(Arc::new)).collect::<Result<_, _>>()?)?;
    types::write(sources, Some(&folder.join(types::FOLDER)), None)?;

    let shown = format!("{:?}", folder.display().to_string());
    let played = options.game.as_ref().map_or(shown.clone(), |game| format!("{game} --mod {shown}"));
    say(format_args!("Made the mod \"{name}\". Try it, and edit init.lua while it runs:"));
    say(format_args!("  moonkeep play {played}\n  moonkeep test {shown}"));
    Ok(())
}
