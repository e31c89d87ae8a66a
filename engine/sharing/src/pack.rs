//! A mod as the zip that is published.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use moonkeep_base::{Problem, files, limits};
use moonkeep_mods::Package;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use crate::index::zip_name;

/// The engine does not read these, but people do. They may have any extension.
const FOR_PEOPLE: [&str; 6] = ["readme", "license", "licence", "copying", "changelog", "credits"];

/// Writes `NAME-VERSION.zip` into a folder, and returns its path.
pub fn pack(package: &Package, out: &Path) -> Result<PathBuf, Problem> {
    let mut all: BTreeMap<_, _> =
        package.files().map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect();
    for entry in package.folder.iter().flat_map(std::fs::read_dir).flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let stem = name.split(['.', '-']).next().unwrap_or_default().to_lowercase();
        let is_plain_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if FOR_PEOPLE.contains(&stem.as_str()) && is_plain_file && !name.ends_with('~') {
            let bytes = files::read(&entry.path(), limits::ASSET_FILE)?;
            all.entry(name).or_insert(files::text(&bytes).map_or(bytes, String::into_bytes));
        }
    }
    refuse_twins(package, all.keys())?;
    let inside = all.iter().map(|(path, bytes)| (format!("{}/{path}", package.name()), &bytes[..]));
    let path = out.join(zip_name(&package.manifest));
    files::write_within(&path, &zip_of(inside)?, limits::MOD_BYTES).map(|()| path)
}

/// Whoever unpacks them on Windows or macOS would lose one.
fn refuse_twins<'a>(package: &Package, paths: impl Iterator<Item = &'a String>) -> Result<(), Problem> {
    let mut seen = BTreeMap::new();
    for path in paths {
        if let Some(twin) = seen.insert(path.to_lowercase(), path) {
            let problem =
                Problem::new(format!("this differs from {twin} only in its capitals")).hint("rename one");
            return Err(problem.in_file(package.shown_path(path)));
        }
    }
    Ok(())
}

/// The same files give the same bytes, whenever and wherever they were written.
pub fn zip_of<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Result<Vec<u8>, Problem> {
    let options =
        SimpleFileOptions::default().last_modified_time(DateTime::default()).unix_permissions(0o644);
    let write = || -> zip::result::ZipResult<_> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            writer.start_file(path, options)?;
            writer.write_all(bytes)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    write().map_err(|error| Problem::new(format!("cannot make a zip: {error}")))
}
