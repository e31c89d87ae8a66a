//! Where an index is.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use moonkeep_base::Problem;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const IN_A_NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Address {
    /// It ends in a slash.
    Web(String),
    Folder(PathBuf),
}

/// A file's name, as part of a link.
pub(crate) fn link_to(name: &str) -> String {
    utf8_percent_encode(name, IN_A_NAME).to_string()
}

/// It takes what people paste: with or without the last slash, or the address of the index's first page.
impl FromStr for Address {
    type Err = Problem;

    fn from_str(given: &str) -> Result<Self, Problem> {
        let refuse = |cause: &str| {
            Problem::new(format!("\"{given}\" is not the address of an index: {cause}"))
                .hint("give a folder, or an address that starts with https:// or http://")
        };
        let Some((scheme, rest)) = given.trim().split_once("://") else {
            return folder(Path::new(given.trim())).map_err(|error| refuse(&error.to_string()));
        };
        let (scheme, rest) = (scheme.to_ascii_lowercase(), rest.split(['?', '#']).next().unwrap_or_default());
        match scheme.as_str() {
            "http" | "https" if rest.is_empty() || rest.starts_with('/') => Err(refuse("it names no host")),
            "http" | "https" => {
                let rest = ["/index.json", "/index.html"]
                    .iter()
                    .find_map(|page| rest.strip_suffix(page))
                    .unwrap_or(rest);
                Ok(Self::Web(format!("{scheme}://{}/", rest.trim_end_matches('/').replace(' ', "%20"))))
            }
            "file" => {
                let path = percent_decode_str(rest).decode_utf8_lossy();
                let path = if cfg!(windows) { path.trim_start_matches('/') } else { &path };
                folder(Path::new(path)).map_err(|error| refuse(&error.to_string()))
            }
            _ => Err(refuse("that kind of address cannot be read")),
        }
    }
}

fn folder(path: &Path) -> std::io::Result<Address> {
    let mut path: PathBuf = std::path::absolute(path)?.components().collect();
    if path.ends_with("index.json") || path.ends_with("index.html") {
        path.pop();
    }
    Ok(Address::Folder(path))
}

impl Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Web(url) => url.fmt(out),
            Self::Folder(path) => path.display().fmt(out),
        }
    }
}
