//! `mod.json`.

use std::collections::BTreeMap;

use semver::{Comparator, Op, Prerelease, Version, VersionReq};
use serde::{Deserialize, Deserializer};

use moonkeep_base::{Problem, files};

const KEYS: [&str; 8] =
    ["name", "version", "description", "depends", "optional", "conflicts", "engine", "format"];
const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Manifest {
    pub name: String,
    #[serde(deserialize_with = "version")]
    pub version: Version,
    #[serde(default)]
    pub description: String,
    /// Mods that must be loaded first.
    #[serde(default, deserialize_with = "requirements")]
    pub depends: BTreeMap<String, VersionReq>,
    /// Mods that are loaded first if they are loaded at all.
    #[serde(default, deserialize_with = "requirements")]
    pub optional: BTreeMap<String, VersionReq>,
    #[serde(default, deserialize_with = "requirements")]
    pub conflicts: BTreeMap<String, VersionReq>,
    /// The releases of the engine that it works with.
    #[serde(default)]
    pub engine: Option<VersionReq>,
}

fn version<'de, D: Deserializer<'de>>(input: D) -> Result<Version, D::Error> {
    let text = String::deserialize(input)?;
    Version::parse(text.trim()).map_err(|_| {
        serde::de::Error::custom(format!("version \"{text}\" must have three numbers, as in \"1.0.0\""))
    })
}

/// `{"tower": "^1.2"}`, or `["tower"]` for any version.
fn requirements<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeMap<String, VersionReq>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "mods are listed as {\"name\": \"*\"}, or with versions such as \">=1.2\"")]
    enum Listed {
        Versions(BTreeMap<String, VersionReq>),
        Names(Vec<String>),
    }
    Ok(match Listed::deserialize(input)? {
        Listed::Versions(versions) => versions,
        Listed::Names(names) => names.into_iter().map(|name| (name, VersionReq::STAR)).collect(),
    })
}

impl Manifest {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let what = "a mod's manifest";
        let document: serde_json::Value = files::json(bytes, what)?;
        let text = files::text(bytes)?;
        if document.get("format").is_some() {
            files::check_format(&document, FORMAT, what)?;
        }
        // Keys such as "author" are left alone, but one that is nearly ours is a slip.
        for key in document.as_object().into_iter().flat_map(|keys| keys.keys()) {
            let problem = Problem::new(format!("mod.json has no key \"{key}\""));
            let problem = match key.as_str() {
                "dependencies" | "requires" => problem.hint("did you mean \"depends\"?"),
                _ => problem.suggest(key, KEYS),
            };
            if problem.hint.is_some() && !KEYS.contains(&key.as_str()) {
                return Err(problem.at_line(line_of(&text, key), &text));
            }
        }
        let manifest: Self = files::json(bytes, what)?;
        if !Self::is_name(&manifest.name) {
            return Err(Problem::new(format!("\"{}\" cannot be the name of a mod", manifest.name))
                .hint("use up to 64 letters, digits, _ and -, and not \"engine\"")
                .at_line(line_of(&text, "name"), &text));
        }
        Ok(manifest)
    }

    /// Whether its version is among these. Unlike in Cargo, a pre-release is a version like any other:
    /// `1.2.0-beta` is among `*`, `^1` and `<1.2.0`.
    pub fn is_among(&self, versions: &VersionReq) -> bool {
        is_among(&self.version, versions)
    }

    /// Whether it works with this release of the engine.
    pub fn suits_engine(&self) -> bool {
        let engine = Version::parse(env!("CARGO_PKG_VERSION")).ok();
        self.engine.as_ref().zip(engine).is_none_or(|(wanted, engine)| is_among(&engine, wanted))
    }

    /// Whether all that it says of another mod allows that version of it.
    pub(super) fn goes_with(&self, other: &Self) -> bool {
        let mut wanted = self.depends.get(&other.name).into_iter().chain(self.optional.get(&other.name));
        wanted.all(|versions| other.is_among(versions))
            && !self.conflicts.get(&other.name).is_some_and(|versions| other.is_among(versions))
    }

    /// Whether a mod may be called this.
    pub fn is_name(name: &str) -> bool {
        let plain = name.chars().all(|each| each.is_ascii_alphanumeric() || matches!(each, '_' | '-'));
        plain && (1..=64).contains(&name.len()) && name != "engine"
    }
}

fn is_among(version: &Version, versions: &VersionReq) -> bool {
    let release = Version::new(version.major, version.minor, version.patch);
    versions.comparators.iter().all(|bound: &Comparator| {
        let is_at_bound = (bound.major, bound.minor, bound.patch)
            == (release.major, Some(release.minor), Some(release.patch));
        match (is_at_bound, version.pre != Prerelease::EMPTY && bound.pre == Prerelease::EMPTY) {
            (true, true) => matches!(bound.op, Op::Less | Op::LessEq),
            (true, false) => bound.matches(version),
            (false, _) => bound.matches(&release),
        }
    })
}

/// The first line that holds this word in quotes.
pub(super) fn line_of(text: &str, word: &str) -> u32 {
    let quoted = format!("\"{word}\"");
    text.lines().position(|line| line.contains(&quoted)).unwrap_or(0) as u32 + 1
}
