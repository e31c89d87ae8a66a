//! A game as a static site.

use std::collections::BTreeMap;
use std::path::Path;

use moonkeep_sim::{Library, Problem, Sources, files, limits};
use serde_json::{Value as Json, json};

use crate::failure::{Failure, note};
use crate::site::{self, DESCRIPTION};

const ENGINE: &str = "engine.bin";
/// It names the site where it is installed.
const APP: &str = "app.json";

pub fn export(library: &Library, sources: &Sources, title: &str, place: &Path) -> Result<(), Failure> {
    let folder = site::find(library)?;
    let version = description(&folder)?["version"].clone();
    if version != env!("CARGO_PKG_VERSION") {
        let message =
            format!("this web build is of version {version}, and this is {}", env!("CARGO_PKG_VERSION"));
        return Err(Problem::new(message).hint("build it again with tools/web/build").in_file(folder).into());
    }
    let mut site = BTreeMap::new();
    let unreadable = |error| Problem::new(format!("cannot read this folder: {error}")).in_file(&folder);
    for entry in
        std::fs::read_dir(&folder).map_err(unreadable)?.flatten().filter(|entry| entry.path().is_file())
    {
        site.insert(
            entry.file_name().to_string_lossy().into_owned(),
            files::read(&entry.path(), limits::MOD_BYTES)?,
        );
    }
    // The site's own games.
    site.remove("mods.bin");
    if let Some(bytes) = site.get_mut(APP) {
        let mut app: Json = files::json(bytes, "a web app's manifest")?;
        app["name"] = title.into();
        *bytes = files::json_by_lines(&app);
    }
    // The number keeps apart two names that differ only in case.
    for (number, package) in (1..).zip(sources.mods()) {
        site.insert(format!("mods/{number}-{}.zip", package.name()), package.to_zip()?);
    }
    let fetched = site.iter().filter(|(path, _)| *path == ENGINE || path.starts_with("mods/"));
    let described = json!({
        "version": version,
        "title": title,
        "game": sources.game(),
        "mods": sources.mods().iter().map(|package| package.name()).collect::<Vec<_>>(),
        "files": fetched.map(|(path, bytes)| (path, bytes.len())).collect::<BTreeMap<_, _>>(),
    });
    if place.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && !place.is_dir() {
        site.insert(DESCRIPTION.into(), files::json_by_lines(&described));
        return write_zip(&site, place);
    }
    let earlier = earlier_mods(place).map_err(Failure::Usage)?;
    site.remove(DESCRIPTION);
    // This goes first, so that a folder which is left half written can be exported into again.
    files::write_whole(&place.join(DESCRIPTION), &files::json_by_lines(&described))?;
    site.iter().try_for_each(|(path, bytes)| files::write_whole(&place.join(path), bytes))?;
    for stale in earlier.iter().filter(|path| !site.contains_key(*path)).map(|path| place.join(path)) {
        let failed = |error| Problem::new(format!("cannot remove this, of the earlier export: {error}"));
        std::fs::remove_file(&stale).map_err(|error| failed(error).in_file(stale))?;
    }
    let (size, place) = (site.values().map(Vec::len).sum::<usize>() as f64 / 1e6, place.display());
    note(format_args!(
        "wrote {place}, of {size:.1} MB\nput it on any static host, or try it: moonkeep serve --static {place}"
    ));
    Ok(())
}

/// With `index.html` at its top. It overwrites only an earlier export.
fn write_zip(site: &BTreeMap<String, Vec<u8>>, path: &Path) -> Result<(), Failure> {
    let is_export = |file| zip::ZipArchive::new(file).is_ok_and(|zip| zip.index_for_name(ENGINE).is_some());
    if std::fs::File::open(path).is_ok_and(|file| !is_export(file)) {
        let problem = Problem::new("this is not an earlier export").hint("give --web another name");
        return Err(Failure::Usage(problem.in_file(path)));
    }
    files::write_whole(
        path,
        &moonkeep_sharing::zip_of(site.iter().map(|(name, bytes)| (name.clone(), &bytes[..])))?,
    )?;
    note(format_args!("wrote {}\non itch.io, upload it as a project of the kind HTML", path.display()));
    Ok(())
}

fn description(folder: &Path) -> Result<Json, Problem> {
    let path = folder.join(DESCRIPTION);
    files::json(&files::read(&path, limits::LUA_FILE)?, "a site's description")
        .map_err(|problem| problem.in_file(path))
}

/// The mods that an earlier export left in this folder. Any other folder must be empty.
fn earlier_mods(folder: &Path) -> Result<Vec<String>, Problem> {
    let names = |folder: &Path| {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned())
    };
    match description(folder) {
        Ok(earlier) if earlier["game"].is_string() => {
            let paths = names(&folder.join("mods")).map(|name| format!("mods/{name}"));
            Ok(paths.filter(|path| earlier["files"].get(path).is_some()).collect())
        }
        _ if !folder.is_file() && names(folder).all(|name| name.starts_with('.')) => Ok(Vec::new()),
        _ => Err(Problem::new("this holds files that are not an earlier export")
            .hint("give --web a new or empty folder")
            .in_file(folder)),
    }
}
