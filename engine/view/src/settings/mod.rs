//! The person's own settings, kept as `settings.json` in the user's folder. None of them reaches a match.

mod keeper;
mod keys;
mod screen;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use egui::{Context, Id};
pub(crate) use keeper::Keeper;
pub(crate) use keys::{Keys, catch_key, key_title};
use moonkeep_sim::scene::Local;
use moonkeep_sim::{Problem, files};
pub(crate) use screen::Options;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::language::ENGLISH;

/// Stands among the games in [`Settings::keys`].
pub const ENGINE: &str = "engine";
const FORMAT: u64 = 1;
const WHAT: &str = "a file of settings";
const LARGEST_FILE: u64 = 1 << 20;
const SCALES: [u16; 6] = [75, 100, 125, 150, 175, 200];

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
    fn merged(&self, base: &Settings, theirs: &Settings) -> Settings {
        let mut merged = serde_json::json!(theirs);
        carry_changes(&serde_json::json!(base), &serde_json::json!(self), &mut merged);
        serde_json::from_value(merged).unwrap_or_else(|_| self.clone())
    }

    pub(crate) fn of(ctx: &Context) -> Arc<Settings> {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// The change is written to the file when the frame ends.
    pub(crate) fn change(ctx: &Context, change: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::of(ctx);
        change(Arc::make_mut(&mut settings));
        ctx.data_mut(|data| data.insert_temp(Id::NULL, settings));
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
