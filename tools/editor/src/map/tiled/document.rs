//! Finding and reading Tiled's files, and the values in them.

use std::io::Read;
use std::path::{Path, PathBuf};

use base64::prelude::*;
use moonkeep_sim::{Problem, files, limits};
use serde_json::Value;

use crate::value::{items, text};

/// The bits of a tile's number that flip and turn it.
const FLIPS: u32 = 0xf000_0000;

/// `kind` is `map`, `tileset` or `template`.
pub fn read(path: &Path, kind: &str) -> Result<Value, Problem> {
    let bytes = files::read(path, limits::ASSET_FILE)?;
    let parse = |source: String| match source.trim_start().starts_with('{') {
        true => files::json(&bytes, "JSON"),
        false => super::xml::parse(&source),
    };
    // Before version 1.0, JSON did not say what it was.
    let check = |document: Value| match text(&document["type"]) {
        "" if document.get("tilewidth").is_some() => Ok(document),
        "" => Err(Problem::new("it is not a file of Tiled's")),
        found if found == kind => Ok(document),
        found => Err(Problem::new(format!("it is a {found}"))),
    };
    files::text(&bytes).and_then(parse).and_then(check).map_err(|problem| {
        let message = format!("cannot read this as a Tiled {kind}: {}", problem.message);
        let usual = Some("save it again from Tiled, as XML or JSON".into());
        Problem { message, hint: problem.hint.clone().or(usual), ..problem }.in_file(path)
    })
}

/// The file that `from` refers to. Uploads and copies lose their folders, so it is also looked for beside `from`.
pub fn find(from: &Path, reference: &str) -> Result<PathBuf, Problem> {
    let (folder, reference) = (from.parent().unwrap_or(Path::new("")), reference.replace('\\', "/"));
    let name = reference.rsplit('/').next().unwrap_or_default();
    let found = [folder.join(&reference), folder.join(name)].into_iter().find(|path| path.is_file());
    found.map(|path| path.canonicalize().unwrap_or(path)).ok_or_else(|| {
        let user = from.file_name().unwrap_or_default().display();
        let hint = match cfg!(target_family = "wasm") {
            true => format!("upload {name} too, under Files"),
            false => format!("put {name} there, or beside {user}"),
        };
        Problem::new(format!("{user} needs {reference}, which is not there")).hint(hint)
    })
}

/// XML gives numbers as text.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| text(value).trim().parse().ok()).filter(|number| number.is_finite())
}

/// 0 if it is absent.
pub fn whole(value: &Value) -> u32 {
    number(value).unwrap_or_default() as u32
}

pub fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| number(value).map(|number| number != 0.0))
}

/// Version 1.9 alone calls it `class`.
pub fn class(value: &Value) -> &str {
    value["class"].as_str().unwrap_or(text(&value["type"]))
}

/// A tile's number on its map, where 0 is none.
pub fn gid(value: &Value) -> u32 {
    whole(value) & !FLIPS
}

/// The first `count` tiles of a layer or of one of its chunks.
pub fn gids(layer: &Value, data: &Value, count: usize) -> Result<Vec<u32>, Problem> {
    let not_a_tile =
        |found: &dyn std::fmt::Display| Problem::new(format!("{found:.40} is not a tile's number"));
    let mut gids: Vec<u32> = match (data.as_str(), text(&layer["encoding"])) {
        (None, _) => {
            let read = |item: &Value| number(item).map(|it| it as u32).ok_or_else(|| not_a_tile(item));
            items(data).iter().map(read).collect::<Result<_, _>>()?
        }
        (Some(data), "csv") => {
            let words = data.split([',', '\n']).map(str::trim).filter(|word| !word.is_empty());
            words.map(|word| word.parse().map_err(|_| not_a_tile(&word))).collect::<Result<_, _>>()?
        }
        (Some(data), "base64") => {
            let bytes = unpack(data, text(&layer["compression"]), count as u64 * 4)
                .map_err(|error| Problem::new(format!("its tiles cannot be unpacked: {error}")))?;
            bytes.as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes)).collect()
        }
        (_, other) => return Err(Problem::new(format!("its encoding, \"{other}\", is not one of Tiled's"))),
    };
    if gids.len() < count {
        return Err(Problem::new("it has fewer tiles than its size says"));
    }
    gids.truncate(count);
    Ok(gids.into_iter().map(|gid| gid & !FLIPS).collect())
}

fn unpack(base64: &str, compression: &str, most: u64) -> std::io::Result<Vec<u8>> {
    let packed = BASE64_STANDARD.decode(String::from_iter(base64.split_ascii_whitespace()));
    let packed = &packed.map_err(std::io::Error::other)?[..];
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        #[cfg(target_family = "wasm")]
        "zstd" => {
            return Err(std::io::Error::other("a browser cannot read Zstandard, so choose zlib in Tiled"));
        }
        #[cfg(not(target_family = "wasm"))]
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(std::io::Error::other)?),
        other => return Err(std::io::Error::other(format!("\"{other}\" is not a compression of Tiled's"))),
    };
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
