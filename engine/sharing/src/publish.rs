//! Making a folder of zips an index.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use moonkeep_base::{Problem, files, limits};
use moonkeep_mods::Package;
use serde_json::Value as Json;

use crate::index::{self, Release, sha256};
use crate::pages::{self, ModPage};

const MOST_PICTURES: usize = 12;
const LONGEST_README: u64 = 200_000;

/// Writes the index and its pages, and returns the releases. `player` is the way from the folder to the web build.
pub fn publish(folder: &Path, player: Option<&str>) -> Result<Vec<Release>, Problem> {
    let by_name = read_releases(folder)?;
    let mut written = BTreeMap::new();
    let mut mods = Vec::new();
    for (name, releases) in &by_name {
        let releases: Vec<_> = releases.iter().rev().map(|(release, _)| release).collect();
        let bytes = files::read(&folder.join(&releases[0].file), limits::MOD_BYTES)?;
        let package = Package::from_zip(&bytes)?;
        let shown = package
            .files()
            .filter(|(path, _)| path.starts_with("pictures/") && path.to_lowercase().ends_with(".png"));
        let mut pictures = Vec::new();
        for (number, (_, picture)) in (1..=MOST_PICTURES).zip(shown) {
            pictures.push(format!("{name}.{number}.png"));
            written.insert(format!("{}/{name}.{number}.png", pages::FOLDER), picture.to_vec());
        }
        mods.push(ModPage { releases, pictures, readme: readme(&bytes).unwrap_or_default() });
    }
    written.insert(pages::FIRST.into(), pages::first(&mods).into_bytes());
    let names = by_name.keys().map(String::as_str).collect();
    for page in &mods {
        written.insert(format!("{}/{}", pages::FOLDER, page.file()), page.html(&names, player).into_bytes());
    }
    let stale = earlier_files(folder)?;
    written.iter().try_for_each(|(path, bytes)| files::write_whole(&folder.join(path), bytes))?;
    let all = || by_name.values().flatten().map(|(release, manifest)| (release, manifest));
    files::write_within(&folder.join(index::FILE), &index::write(all()), index::MOST_BYTES)?;
    let kept: BTreeSet<_> = written.keys().map(|path| folder.join(path)).collect();
    for path in stale.difference(&kept) {
        std::fs::remove_file(path)
            .map_err(|error| Problem::new(format!("cannot remove this old page: {error}")).in_file(path))?;
    }
    Ok(all().map(|(release, _)| release.clone()).collect())
}

fn files_in(folder: &Path) -> std::io::Result<BTreeSet<PathBuf>> {
    Ok(std::fs::read_dir(folder)?.flatten().map(|entry| entry.path()).filter(|path| path.is_file()).collect())
}

/// Each with its `mod.json`, by name and then by version.
fn read_releases(folder: &Path) -> Result<BTreeMap<String, Vec<(Release, Json)>>, Problem> {
    let mut by_name: BTreeMap<String, Vec<(Release, Json)>> = BTreeMap::new();
    let unreadable = |error| Problem::new(format!("cannot read this folder: {error}")).in_file(folder);
    for path in files_in(folder).map_err(unreadable)? {
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if file.starts_with('.') || !file.to_lowercase().ends_with(".zip") {
            continue;
        }
        let (package, bytes) = (Package::read_zip(&path)?, files::read(&path, limits::MOD_BYTES)?);
        let written =
            files::json(package.text("mod.json").unwrap_or_default().as_bytes(), "a mod's manifest")?;
        let release =
            Release { manifest: package.manifest, file, size: bytes.len() as u64, sha256: sha256(&bytes) };
        let releases = by_name.entry(release.manifest.name.clone()).or_default();
        match releases.binary_search_by(|(other, _)| other.manifest.version.cmp(&release.manifest.version)) {
            Err(place) => releases.insert(place, (release, written)),
            Ok(place) => {
                let (other, manifest) = (&releases[place].0.file, &release.manifest);
                return Err(Problem::new(format!(
                    "this and {other} are both {} {}",
                    manifest.name, manifest.version
                ))
                .hint("remove one, or give it a version of its own")
                .in_file(path));
            }
        }
    }
    Ok(by_name)
}

fn readme(zip: &[u8]) -> Option<String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip)).ok()?;
    let is_readme = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or_default().to_lowercase();
        path.matches('/').count() < 2 && ["readme", "readme.md", "readme.txt"].contains(&name.as_str())
    };
    let (path, mut bytes) = (
        archive.file_names().filter(is_readme).min_by_key(|path| (path.len(), *path))?.to_owned(),
        Vec::new(),
    );
    archive.by_name(&path).ok()?.take(LONGEST_README).read_to_end(&mut bytes).ok()?;
    files::text(String::from_utf8_lossy(&bytes).as_bytes()).ok()
}

/// The pages of an earlier run. What is in the way and was not written by one is refused.
fn earlier_files(folder: &Path) -> Result<BTreeSet<PathBuf>, Problem> {
    let (first, list, pages) =
        (folder.join(pages::FIRST), folder.join(index::FILE), folder.join(pages::FOLDER));
    let is_our_page =
        |path: &Path| std::fs::read_to_string(path).is_ok_and(|text| text.contains(pages::MARK));
    let is_our_list =
        || std::fs::read(&list).is_ok_and(|bytes| index::parse(&bytes, &mut Vec::new()).is_ok());
    let found = files_in(&pages).unwrap_or_default();
    // A picture is named after its mod's page.
    let is_ours =
        |path: &&PathBuf| is_our_page(path) || is_our_page(&path.with_extension("").with_extension("html"));
    let foreign =
        found.iter().find(|path| !is_ours(path) && path.extension().is_some_and(|kind| kind == "html"));
    let foreign = foreign.or((first.exists() && !is_our_page(&first)).then_some(&first));
    match foreign.or((list.exists() && !first.exists() && !is_our_list()).then_some(&list)) {
        Some(path) => Err(Problem::new("the index would overwrite this, which it did not write")
            .hint("move it away, or keep the zips in a folder of their own")
            .in_file(path)),
        None => Ok(found.iter().filter(is_ours).cloned().collect()),
    }
}
