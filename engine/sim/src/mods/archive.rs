//! A mod in a zip file. It is read into memory and never unpacked, so it can write nowhere.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::Package;
use crate::{Problem, files, limits};

pub(super) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && path.is_file()
}

impl Package {
    /// Reads a zip whose `mod.json` is at the top, or in a folder there.
    pub fn read_zip(path: &Path) -> Result<Self, Problem> {
        let unpacked =
            unpack(files::read(path, limits::MOD_BYTES)?).map_err(|problem| problem.in_file(path))?;
        Self::from_files(unpacked, None).map_err(|mut problem| {
            if let Some(place) = &mut problem.place {
                place.file = path.join(&place.file).display().to_string();
            }
            problem
        })
    }

    /// The same bytes for the same files, under a folder of the mod's name.
    pub fn to_zip(&self) -> Result<Vec<u8>, Problem> {
        let pack = || -> zip::result::ZipResult<_> {
            let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
            for (path, bytes) in self.files() {
                writer.start_file(format!("{}/{path}", self.name()), SimpleFileOptions::default())?;
                writer.write_all(bytes)?;
            }
            Ok(writer.finish()?.into_inner())
        };
        pack().map_err(|error| Problem::new(format!("cannot make a zip of mod \"{}\": {error}", self.name())))
    }
}

fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::new(format!("cannot read this zip: {error}")).hint("get a fresh copy, or give the mod's folder")
}

fn unpack(bytes: Vec<u8>) -> Result<Vec<(String, Vec<u8>)>, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > limits::MOD_FILES {
        return Err(Problem::new(format!("a mod holds at most {} files", limits::MOD_FILES)));
    }
    let (mut found, mut room) = (Vec::new(), limits::MOD_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let name = entry.name().replace('\\', "/");
        let climbs = name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..");
        if climbs || entry.is_symlink() {
            return Err(Problem::new(format!("\"{name}\" in this zip leads outside the mod"))
                .hint("zip the mod's folder again, with no links in it"));
        }
        let is_lua = name.to_lowercase().ends_with(".lua");
        let most = room.min(if is_lua { limits::LUA_FILE } else { limits::ASSET_FILE });
        // The sizes that a zip states may be false, so only what comes out is counted.
        let mut contents = Vec::new();
        entry.take(most + 1).read_to_end(&mut contents).map_err(damaged)?;
        if contents.len() as u64 > most {
            let [lua, other, all] =
                [limits::LUA_FILE, limits::ASSET_FILE, limits::MOD_BYTES].map(|size| size >> 20);
            return Err(Problem::new(format!("\"{name}\" in this zip unpacks to more than is allowed"))
                .hint(format!(
                    "the limits are {lua} MiB of Lua in a file, {other} for others, and {all} in all"
                )));
        }
        room -= contents.len() as u64;
        found.push((name, contents));
    }
    let tops = found.iter().filter_map(|(name, _)| name.strip_suffix("mod.json"));
    let is_top = |top: &&str| top.is_empty() || top.find('/') == Some(top.len() - 1);
    let top = tops.filter(is_top).min_by_key(|top| top.len()).unwrap_or_default().to_owned();
    Ok(found
        .into_iter()
        .filter_map(|(name, bytes)| Some((name.strip_prefix(&top)?.to_owned(), bytes)))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Library;

    const MANIFEST: &[u8] = br#"{"name": "pond", "version": "1.0.0"}"#;

    fn read(entries: &[(&str, &[u8])]) -> Result<Package, Problem> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in entries {
            writer.start_file(*name, SimpleFileOptions::default()).unwrap();
            writer.write_all(bytes).unwrap();
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pond.zip");
        std::fs::write(&path, writer.finish().unwrap().into_inner()).unwrap();
        Library::default().package(path.to_str().unwrap())
    }

    #[test]
    fn a_zip_holds_the_mod_at_its_top_or_in_one_folder() {
        let flat = read(&[("mod.json", MANIFEST), ("rules/fish.lua", b"-- fish")]).unwrap();
        let nested = read(&[("pond-1/mod.json", MANIFEST), ("pond-1/rules/fish.lua", b"-- fish")]).unwrap();
        assert_eq!(flat.text("rules/fish.lua"), Some("-- fish"));
        assert_eq!(flat, nested);
        assert!(read(&[("a/b/mod.json", MANIFEST)]).unwrap_err().message.contains("no mod.json"));
    }

    #[test]
    fn a_zip_among_the_mods_is_installed() {
        let (package, folder) = (read(&[("mod.json", MANIFEST)]).unwrap(), tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("pond-1.0.zip"), package.to_zip().unwrap()).unwrap();
        std::fs::write(folder.path().join("torn.zip"), b"PK").unwrap();
        let library = Library::of_folders(vec![folder.path().into()], folder.path().into());
        assert_eq!(library.package("pond").unwrap(), package);
        assert!(library.package("torn.zip").unwrap_err().message.contains("cannot read this zip"));
    }

    #[test]
    fn paths_that_leave_the_mod_are_refused() {
        for name in ["../up.lua", "pond/../../up.lua", "/top.lua", "C:\\top.lua", "..\\up.lua"] {
            let problem = read(&[("mod.json", MANIFEST), (name, b"")]).unwrap_err();
            assert!(problem.message.contains("leads outside"), "{name}: {problem}");
        }
    }

    #[test]
    fn unpacking_stops_at_the_limit() {
        let large = vec![b' '; limits::LUA_FILE as usize + 1];
        let problem = read(&[("mod.json", MANIFEST), ("large.lua", &large)]).unwrap_err();
        assert!(problem.message.contains("\"large.lua\" in this zip unpacks to more"), "{problem}");
    }
}
