//! What can be set, and its file.

use std::collections::BTreeMap;
use std::path::Path;

use moonkeep_sim::scene::Local;
use moonkeep_sim::{Problem, files};
use moonkeep_ui::language::ENGLISH;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::keys::key_title;

/// Stands among the games in [`Settings::keys`].
pub const ENGINE: &str = "engine";
const FORMAT: u64 = 1;
const WHAT: &str = "a file of settings";
const LARGEST_FILE: u64 = 1 << 20;
pub(super) const SCALES: [u16; 6] = [75, 100, 125, 150, 175, 200];

pub(super) const ENGINE_KEYS: [(&str, &str); 14] = [
    ("f1", "The menu"),
    ("f2", "Pause"),
    ("f3", "Slower"),
    ("f4", "Faster"),
    ("f5", "Quick save"),
    ("f6", "One tick"),
    ("f8", "Developer mode"),
    ("f9", "Quick load"),
    ("f10", "Quit to the launcher"),
    ("f11", "Full screen"),
    ("left", "Scroll left"),
    ("right", "Scroll right"),
    ("up", "Scroll up"),
    ("down", "Scroll down"),
];

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    format: u64,
    /// These four are percentages.
    pub volume: u16,
    pub music: u16,
    pub effects: u16,
    pub scale: u16,
    pub language: String,
    pub colour_blind: bool,
    /// By game: keys as they were written, each with the one that is used instead.
    pub keys: BTreeMap<String, BTreeMap<String, String>>,
    /// By game: the add-ons that the launcher switches on.
    pub mods: BTreeMap<String, Vec<String>>,
    /// By `mod.name`: what the launcher gives to mods' `settings`, and what their `preferences` hold.
    pub mod_settings: Map<String, Value>,
    pub preferences: Map<String, Value>,
    /// What this version does not know, and so writes back as it was.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format: FORMAT,
            volume: 90,
            music: 60,
            effects: 100,
            scale: 100,
            language: ENGLISH.into(),
            colour_blind: false,
            keys: BTreeMap::new(),
            mods: BTreeMap::new(),
            mod_settings: Map::new(),
            preferences: Map::new(),
            rest: Map::new(),
        }
    }
}

impl Settings {
    /// With no file, the defaults.
    pub fn read(path: &Path) -> Result<Settings, Problem> {
        if !path.exists() {
            return Ok(Settings::default());
        }
        let read = || files::document(&files::read(path, LARGEST_FILE)?, FORMAT, WHAT);
        let mut settings: Settings = read().map_err(|problem| problem.in_file(path))?;
        for volume in [&mut settings.volume, &mut settings.music, &mut settings.effects] {
            *volume = (*volume).min(100);
        }
        settings.scale = settings.scale.clamp(SCALES[0], SCALES[SCALES.len() - 1]);
        Ok(settings)
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        files::write_whole(path, format!("{:#}\n", serde_json::json!(self)).as_bytes())
    }

    /// `theirs`, with each change that led from `base` to these.
    pub(super) fn merged(&self, base: &Settings, theirs: &Settings) -> Settings {
        let mut merged = serde_json::json!(theirs);
        carry_changes(&serde_json::json!(base), &serde_json::json!(self), &mut merged);
        serde_json::from_value(merged).unwrap_or_else(|_| self.clone())
    }

    /// The key that does the job of this one.
    pub fn bound_to<'a>(&'a self, game: &str, written: &'a str) -> &'a str {
        self.keys.get(game).and_then(|keys| keys.get(written)).map_or(written, String::as_str)
    }

    /// What to call one of the engine's keys in a hint.
    pub(crate) fn engine_key_title(&self, written: &str) -> String {
        key_title(self.bound_to(ENGINE, written))
    }

    /// Which of the engine's keys this one stands for.
    pub(crate) fn engine_key(&self, pressed: &str) -> Option<&'static str> {
        ENGINE_KEYS.iter().map(|(key, _)| *key).find(|key| self.bound_to(ENGINE, key) == pressed)
    }

    /// Moves a job to another key. If one of `others` was there, the two change places.
    pub fn bind(&mut self, game: &str, written: &str, chosen: &str, others: &[&str]) {
        let vacated = self.bound_to(game, written).to_owned();
        let moved = self.keys.get(game).into_iter().flat_map(|keys| keys.keys().map(String::as_str));
        let mut known = others.iter().copied().chain(moved);
        let displaced = known.find(|other| self.bound_to(game, other) == chosen).map(str::to_owned);
        let keys = self.keys.entry(game.into()).or_default();
        keys.extend(displaced.map(|other| (other, vacated)));
        keys.insert(written.into(), chosen.into());
        keys.retain(|written, chosen| written != chosen);
        self.keys.retain(|_, keys| !keys.is_empty());
    }

    /// What a game's view is told.
    pub(crate) fn local(&self, game: &str) -> Local {
        let keys = self.keys.get(game).cloned().unwrap_or_default();
        Local { colour_blind: self.colour_blind, keys, preferences: self.preferences.clone() }
    }
}

fn carry_changes(base: &Value, ours: &Value, onto: &mut Value) {
    match (ours, onto) {
        _ if ours == base => {}
        (Value::Object(ours), Value::Object(onto)) => {
            onto.retain(|key, _| ours.contains_key(key) || base.get(key).is_none());
            for (key, value) in ours.iter().filter(|(key, value)| base.get(key) != Some(value)) {
                carry_changes(&base[key], value, onto.entry(key).or_insert(Value::Null));
            }
        }
        (_, onto) => *onto = ours.clone(),
    }
}
