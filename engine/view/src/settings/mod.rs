//! The person's own settings, kept as `settings.json` in the user's folder. None of them reaches a match.

mod keys;
mod screen;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Id, Vec2, vec2};
pub(crate) use keys::{Keys, catch_key, key_title};
use moonkeep_sim::scene::Local;
use moonkeep_sim::{Library, Problem, Severity, Sources, files};
pub(crate) use screen::Options;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::language::{ENGLISH, Languages};
use crate::sound::Speakers;

/// Stands among the games in [`Settings::keys`].
pub const ENGINE: &str = "engine";
const FORMAT: u64 = 1;
const WHAT: &str = "a file of settings";
const LARGEST_FILE: u64 = 1 << 20;
const SCALES: [u16; 6] = [75, 100, 125, 150, 175, 200];
/// The interface is never enlarged so far that the window holds fewer points than this.
const LEAST_ROOM: Vec2 = vec2(1024.0, 576.0);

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

/// Why the settings could not be read or written, in egui's memory.
#[derive(Clone)]
struct Trouble(Problem);

/// The part of the window that follows the settings: their file, the scale, the language and the speakers.
pub(crate) struct Keeper {
    path: PathBuf,
    /// As they were last read or written; none before the first frame.
    kept: Option<Arc<Settings>>,
    /// Whether the file holds something that could not be read, which is moved aside and never written over.
    is_damaged: bool,
    languages: Languages,
    speakers: Speakers,
}

impl Keeper {
    pub fn new(library: &Library) -> Keeper {
        let (path, languages) = (library.home().join("settings.json"), Languages::new(library));
        Keeper { path, kept: None, is_damaged: false, languages, speakers: Speakers::open() }
    }

    fn complain(ctx: &Context, problem: Problem) {
        let problem = Problem { severity: Severity::Warning, ..problem };
        eprintln!("{problem}");
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Trouble(problem)));
    }

    pub fn begin_frame(&mut self, ctx: &Context, rules: Option<&Arc<Sources>>) {
        if self.kept.is_none() {
            let settings = Settings::read(&self.path).unwrap_or_else(|problem| {
                let hint = "the usual settings apply; changing one moves this file to settings.damaged.json";
                Keeper::complain(ctx, problem.hint(hint));
                self.is_damaged = true;
                Settings::default()
            });
            ctx.data_mut(|data| data.insert_temp(Id::NULL, self.kept.insert(settings.into()).clone()));
        }
        let settings = Settings::of(ctx);
        self.languages.begin_frame(ctx, &settings.language, rules);
        let window = vec2(macroquad::window::screen_width(), macroquad::window::screen_height());
        // In steps, since each new scale has the fonts drawn again.
        let most = (((window / LEAST_ROOM).min_elem() * 8.0).floor() / 8.0).max(1.0);
        let scale = (f32::from(settings.scale) / 100.0).min(most);
        ctx.set_pixels_per_point(macroquad::window::screen_dpi_scale() * scale);
    }

    pub fn end_frame(&mut self, ctx: &Context) {
        let settings = Settings::of(ctx);
        self.speakers.end_frame(ctx, &settings);
        // A slider is written once it is let go.
        if self.kept.as_ref() == Some(&settings) || ctx.input(|input| input.pointer.any_down()) {
            return;
        }
        self.is_damaged =
            self.is_damaged && std::fs::rename(&self.path, self.path.with_extension("damaged.json")).is_err();
        if let Some(Err(problem)) = (!self.is_damaged).then(|| settings.write(&self.path)) {
            Keeper::complain(ctx, problem);
        }
        self.kept = Some(settings);
    }
}
