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
