//! A mod in a zip file. It is read into memory and never unpacked, so it can write nowhere.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::package::{is_read, size_limit};
use super::{Manifest, Package};
use moonkeep_base::{Problem, limits};

pub(super) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && path.is_file()
}

impl Package {
    /// Reads a zip whose `mod.json` is at the top, or in a folder there.
    pub fn read_zip(path: &Path) -> Result<Self, Problem> {
        let mut package = read_some(path, is_read)?;
        package.zip = Some(path.to_owned());
        Ok(package)
    }

    /// The same, for a zip that is in memory.
    pub fn from_zip(bytes: &[u8]) -> Result<Self, Problem> {
        Self::from_files(unpack(ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, is_read)?, None)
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

pub(super) fn manifest(path: &Path) -> Result<Manifest, Problem> {
    read_some(path, |inside| inside == "mod.json").map(|package| package.manifest)
}

fn read_some(path: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Package, Problem> {
    let unreadable = |error| Problem::new(format!("cannot read this file: {error}"));
    let file = File::open(path).map_err(unreadable).map(BufReader::new);
    let unpacked = file.and_then(|file| unpack(ZipArchive::new(file).map_err(damaged)?, is_wanted));
    Package::from_files(unpacked.map_err(|problem| problem.in_file(path))?, None).map_err(|mut problem| {
        if let Some(place) = &mut problem.place {
            place.file = path.join(&place.file).display().to_string();
        }
        problem
    })
}

fn leads_outside(name: &str) -> Problem {
    Problem::new(format!("\"{name}\" in this zip leads outside the mod"))
        .hint("zip the mod's folder again, with no links in it")
}

/// The path with `/` alone between its parts, and no `.` or `..`; `None` if it leaves the folder that it starts in.
fn normalised(path: &str) -> Option<String> {
    let has_drive = path.get(1..2) == Some(":");
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    (!has_drive && !path.starts_with(['/', '\\'])).then(|| parts.join("/"))
}

/// The place in the archive of each of the mod's files, by its path inside the mod.
fn index(archive: &mut ZipArchive<impl Read + Seek>) -> Result<BTreeMap<String, usize>, Problem> {
    let mut all = BTreeMap::new();
    for place in 0..archive.len() {
        let entry = archive.by_index_raw(place).map_err(damaged)?;
        // macOS writes UTF-8 without saying so.
        let name = std::str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        match normalised(name) {
            Some(path) if !entry.is_dir() => drop(all.insert(path, place)),
            None if is_read(name.rsplit(['/', '\\']).next().unwrap_or(name)) => {
                return Err(leads_outside(name));
            }
            _ => {}
        }
    }
    let tops = all.keys().filter_map(|name| name.strip_suffix("mod.json"));
    let is_top = |top: &&str| top.is_empty() || top.find('/') == Some(top.len() - 1);
    let top = tops.filter(is_top).min_by_key(|top| top.len()).unwrap_or_default();
    Ok(all.iter().filter_map(|(name, place)| Some((name.strip_prefix(top)?.to_owned(), *place))).collect())
}

/// Files that are not wanted are not unpacked, so nothing about them can refuse the mod.
fn unpack(
    mut archive: ZipArchive<impl Read + Seek>,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<(String, Vec<u8>)>, Problem> {
    let index = index(&mut archive)?;
    let (mut found, mut room) = (Vec::new(), limits::MOD_BYTES);
    for (path, place) in index.iter().filter(|(path, _)| is_wanted(path)) {
        if found.len() == limits::MOD_FILES {
            return Err(Problem::new(format!("a mod holds at most {} files", limits::MOD_FILES)));
        }
        let most = room.min(size_limit(path));
        let contents = match read_entry(&mut archive, *place, path, most)? {
            Entry::File(contents) => contents,
            Entry::Link(target) => {
                let target = normalised(&format!("{path}/../{target}")).filter(|_| !target.starts_with('/'));
                let place =
                    target.and_then(|target| index.get(&target)).ok_or_else(|| leads_outside(path))?;
                match read_entry(&mut archive, *place, path, most)? {
                    Entry::File(contents) => contents,
                    Entry::Link(_) => return Err(leads_outside(path)),
                }
            }
        };
        room -= contents.len() as u64;
        found.push((path.clone(), contents));
    }
    Ok(found)
}

enum Entry {
    File(Vec<u8>),
    Link(String),
}

fn read_entry(
    archive: &mut ZipArchive<impl Read + Seek>,
    place: usize,
    path: &str,
    most: u64,
) -> Result<Entry, Problem> {
    let entry = archive.by_index(place).map_err(damaged)?;
    let (is_link, mut contents) = (entry.is_symlink(), Vec::new());
    // The sizes that a zip states may be false, so only what comes out is counted.
    entry.take(most + 1).read_to_end(&mut contents).map_err(damaged)?;
    if contents.len() as u64 > most {
        let [lua, other, all] =
            [limits::LUA_FILE, limits::ASSET_FILE, limits::MOD_BYTES].map(|size| size >> 20);
        return Err(Problem::new(format!("\"{path}\" in this zip unpacks to more than is allowed")).hint(
            format!("the limits are {lua} MiB of Lua in a file, {other} for others, and {all} in all"),
        ));
    }
    Ok(if is_link { Entry::Link(String::from_utf8_lossy(&contents).into()) } else { Entry::File(contents) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Library;

    const MANIFEST: &[u8] = br#"{"name": "pond", "version": "1.0.0"}"#;

    fn read(entries: &[(&str, &[u8])]) -> Result<Package, Problem> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in entries {
            let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
            if let Some(target) = bytes.strip_prefix(b"-> ") {
                writer.add_symlink(*name, std::str::from_utf8(target).unwrap(), options).unwrap();
                continue;
            }
            writer.start_file(*name, options).unwrap();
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
    fn however_a_tool_spells_the_paths_it_is_the_same_mod() {
        let plain = read(&[("mod.json", MANIFEST), ("rules/fish.lua", b"-- fish")]).unwrap();
        for (top, between) in [("./", "/"), ("./pond/", "/"), ("pond\\", "\\"), (".\\pond//", "/./")] {
            let (manifest, fish) = (format!("{top}mod.json"), format!("{top}rules{between}fish.lua"));
            assert_eq!(read(&[(&manifest, MANIFEST), (&fish, b"-- fish")]).unwrap(), plain, "{fish}");
        }
    }

    #[test]
    fn files_that_are_never_used_do_not_refuse_a_mod() {
        let large = vec![0; limits::ASSET_FILE as usize + 1];
        let package = read(&[
            ("pond/mod.json", MANIFEST),
            ("pond/art/source.psd", &large),
            ("pond/fish.png:Zone.Identifier", b"[ZoneTransfer]"),
            ("pond/README.txt", b"caf\xe9"),
            ("pond/notes.json", b"\xff\xfe{\0}\0"),
            ("pond/LICENSE", b"-> ../LICENSE"),
            ("pond/.git/hook.lua", b"\xff"),
            ("__MACOSX/pond/._mod.json", b"\0\x05\x16\x07"),
            ("beside.lua", b"\xff"),
        ]);
        let package = package.unwrap();
        let paths: Vec<_> = package.files().map(|(path, _)| path).collect();
        assert_eq!(paths, ["README.txt", "mod.json", "notes.json"]);
    }

    #[test]
    fn a_link_may_lead_only_to_another_file_of_the_mod() {
        let linked = |target: &[u8]| {
            read(&[("p/mod.json", MANIFEST), ("p/a.lua", b"-- a"), ("out.lua", b""), ("p/lib/b.lua", target)])
        };
        assert_eq!(linked(b"-> ../a.lua").unwrap().text("lib/b.lua"), Some("-- a"));
        for target in ["-> ../../out.lua", "-> /../a.lua", "-> b.lua"] {
            assert!(linked(target.as_bytes()).unwrap_err().message.contains("leads outside"), "{target}");
        }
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
