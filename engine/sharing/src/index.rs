//! `index.json`: the zips of an index, each with its manifest and its hash.

use moonkeep_base::{Problem, files, limits};
use moonkeep_mods::Manifest;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};

pub(crate) const FILE: &str = "index.json";
/// Room for about 50,000 releases.
pub(crate) const MOST_BYTES: u64 = 32 << 20;
const FORMAT: u64 = 1;
const WHAT: &str = "an index of mods";

/// One version of a mod.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Release {
    pub manifest: Manifest,
    /// The zip's name in the index's folder.
    pub file: String,
    pub size: u64,
    pub(crate) sha256: String,
}

#[derive(Deserialize)]
struct Written {
    mods: Vec<WrittenRelease>,
}

#[derive(Deserialize)]
struct WrittenRelease {
    file: String,
    size: u64,
    sha256: String,
    manifest: Json,
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

pub fn size_in_words(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => format!("{} kB", bytes.div_ceil(1000)),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

/// The name that a mod's zip is written and installed under.
pub(crate) fn zip_name(manifest: &Manifest) -> String {
    format!("{}-{}.zip", manifest.name, manifest.version)
}

/// A release that cannot be used is a warning, so that one for a later Moonkeep does not hide the rest.
pub(crate) fn parse(bytes: &[u8], warnings: &mut Vec<Problem>) -> Result<Vec<Release>, Problem> {
    if bytes.trim_ascii_start().starts_with(b"<") {
        return Err(Problem::new(format!("this is a web page, and not {WHAT}")).hint("check the address"));
    }
    let mut releases = Vec::new();
    for written in files::document::<Written>(bytes, FORMAT, WHAT)?.mods {
        match release(&written) {
            Ok(release) => releases.push(release),
            Err(cause) if warnings.len() < 10 => {
                warnings.push(Problem::warning(format!("{:?} is passed over: {cause}", written.file)));
            }
            Err(_) => {}
        }
    }
    Ok(releases)
}

fn release(written: &WrittenRelease) -> Result<Release, String> {
    let WrittenRelease { file, size, sha256, manifest } = written;
    if file.is_empty() || file.starts_with('.') || file.contains(['/', '\\', ':']) {
        return Err("it is not a file of the index's own folder".into());
    }
    if *size > limits::MOD_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", limits::MOD_BYTES >> 20));
    }
    let manifest = Manifest::parse(manifest.to_string().as_bytes()).map_err(|problem| problem.message)?;
    Ok(Release { manifest, file: file.clone(), size: *size, sha256: sha256.trim().to_ascii_lowercase() })
}

/// Each release comes with its `mod.json`.
pub(crate) fn write<'a>(releases: impl Iterator<Item = (&'a Release, &'a Json)>) -> Vec<u8> {
    let line = |(release, manifest): (&Release, &Json)| json!({ "file": release.file, "size": release.size, "sha256": release.sha256, "manifest": manifest });
    files::json_by_lines(&json!({ "format": FORMAT, "mods": releases.map(line).collect::<Vec<_>>() }))
}
