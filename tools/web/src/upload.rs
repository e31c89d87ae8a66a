//! An uploaded file is read through before anything is written, and never overwrites the only copy of another.

use std::path::{Path, PathBuf};

use moonkeep_sim::{Manifest, Package, Problem, Replay, Snapshot, files, limits};
use serde_json::Value as Json;

const FOR_THE_EDITOR: [&str; 9] = ["png", "wav", "ogg", "tmx", "tmj", "tsx", "tsj", "tx", "tj"];

/// Puts a file in its place under `home`, and says where that is.
pub fn admit(home: &Path, file: &Path) -> Result<String, Problem> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "zip" => install(home, &Package::read_zip(file)?),
        "json" => add_save_or_replay(home, file).map_err(|problem| problem.in_file(file)),
        other if FOR_THE_EDITOR.contains(&other) => keep_for_the_editor(home, file),
        _ => Err(Problem::new("this is no kind of file that Moonkeep reads").in_file(file).hint(format!(
            "upload a mod as .zip, a save or a replay as .json, or for the editor .{}",
            FOR_THE_EDITOR.join(", .")
        ))),
    }
}

/// A map finds its tilesets and pictures by name, so the new file takes the name and the old one moves aside.
fn keep_for_the_editor(home: &Path, file: &Path) -> Result<String, Problem> {
    let (name, bytes) = (file.file_name().unwrap_or_default(), files::read(file, limits::ASSET_FILE)?);
    let place = home.join("uploads").join(name);
    let mut said = format!("The editor can now import {}.", name.display());
    if let Some(old) = std::fs::read(&place).ok().filter(|old| *old != bytes) {
        said +=
            &format!(" The one that it replaces is kept as {}.", keep(&home.join("replaced"), file, &old)?);
    }
    files::write_whole(&place, &bytes).map(|()| said)
}

fn add_save_or_replay(home: &Path, file: &Path) -> Result<String, Problem> {
    let bytes = files::read(file, limits::SAVE_FILE)?;
    let document: Json = files::json(&bytes, "a save or a replay")?;
    if ["map", "tileset", "template"].iter().any(|kind| document["type"] == *kind) {
        return keep_for_the_editor(home, file);
    }
    let (what, folder) = if document.get("inputs").is_some() {
        Replay::read(file).map(|_| ("replay", "replays"))?
    } else {
        Snapshot::from_json(&document).map(|_| ("save", "saves"))?
    };
    let game = document["game"].as_str().filter(|game| Manifest::is_name(game));
    let game = game.ok_or_else(|| Problem::new(format!("this {what} does not name its game")))?;
    let name = keep(&home.join(folder).join(game), &file.with_extension("json"), &bytes)?;
    Ok(format!("{name} is now among the {folder} of {game}."))
}

/// A mod is unpacked, so that it can be edited.
fn install(home: &Path, package: &Package) -> Result<String, Problem> {
    let (name, mods) = (package.name(), home.join("mods"));
    let (folder, scratch) = (mods.join(name), mods.join(".upload"));
    let mut said = format!("The mod {name} is installed.");
    let failed = |error| Problem::new(format!("cannot install mod \"{name}\": {error}"));
    let written =
        package.files().try_for_each(|(path, bytes)| files::write_whole(&scratch.join(path), bytes));
    let installed = written.and_then(|()| {
        if folder.exists() {
            let old = Package::read(&folder).map_err(|problem| {
                problem.hint("a mod of this name is here already: mend or delete it first")
            })?;
            if !old.files().eq(package.files()) {
                let kept = keep(&home.join("replaced"), Path::new(&format!("{name}.zip")), &old.to_zip()?)?;
                said += &format!(" The one that it replaces is kept as {kept}.");
            }
            std::fs::remove_dir_all(&folder).map_err(failed)?;
        }
        std::fs::rename(&scratch, &folder).map_err(failed)
    });
    if installed.is_err() && scratch.exists() {
        std::fs::remove_dir_all(&scratch).map_err(failed)?;
    }
    installed.map(|()| said)
}

/// Writes a file under its own name, or under the next that is free, and returns that name.
fn keep(folder: &Path, like: &Path, bytes: &[u8]) -> Result<String, Problem> {
    let [stem, extension] =
        [like.file_stem(), like.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let name = |count| {
        if count == 1 { format!("{stem}.{extension}") } else { format!("{stem} {count}.{extension}") }
    };
    let is_free = |path: PathBuf| std::fs::read(path).map_or(true, |there| there == bytes);
    let name = (1..).map(name).find(|name| is_free(folder.join(name))).unwrap_or_default();
    files::write_whole(&folder.join(&name), bytes)?;
    Ok(name)
}
