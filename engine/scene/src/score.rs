//! Sounds and music as plain data, read from what `lua/view/sounds.lua` has checked.

use std::sync::Arc;

use mlua::{Lua, LuaSerdeExt, Table};
use moonkeep_mods::Sources;
use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::reading::{list, text};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
    Pluck,
    Bell,
}

/// How a voice's notes sound. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Tone {
    pub wave: Wave,
    pub volume: f32,
    pub attack: f32,
    /// How long a note takes to die away by itself; with none it holds.
    pub decay: Option<f32>,
    pub release: f32,
    /// Semitones a second.
    pub slide: f32,
    /// Semitones.
    pub vibrato: f32,
    /// The cutoff of a low-pass filter, in hertz.
    pub bright: Option<f32>,
    pub pan: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f64,
    pub seconds: f32,
    /// Above A4.
    pub semitones: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Voice {
    pub tone: Tone,
    /// In the order of their starts.
    pub notes: Vec<Note>,
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Voices(Vec<Voice>),
    /// A file's name and bytes.
    File(String, Arc<[u8]>),
    /// Loading has warned of it.
    Missing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub name: String,
    pub source: Source,
    pub volume: f32,
    pub echo: f32,
    pub repeats: bool,
}

/// One playing of a sound.
#[derive(Clone, Debug)]
pub struct Sound {
    pub score: Arc<Score>,
    pub volume: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// Semitones by which its pitch may stray.
    pub vary: f32,
}

/// The scores that have been read under these rules, by kind and name.
#[derive(Default)]
pub(crate) struct Scores(FxHashMap<String, Arc<Score>>);

impl Scores {
    pub fn get(&mut self, lua: &Lua, sources: &Sources, table: &Table) -> mlua::Result<Arc<Score>> {
        let name = text(table, "name")?.unwrap_or_default();
        let voice = |voice: Table| {
            let note = |note: Table| {
                Ok(Note { start: note.raw_get(1)?, seconds: note.raw_get(2)?, semitones: note.raw_get(3)? })
            };
            let (tone, notes) =
                (lua.from_value(voice.raw_get("tone")?)?, list(&voice.raw_get("notes")?, note)?);
            Ok(Voice { tone, notes, seconds: voice.raw_get("seconds")? })
        };
        let key = text(table, "key")?.unwrap_or_default();
        if let Some(score) = self.0.get(&key) {
            return Ok(score.clone());
        }
        let source = match text(table, "file")? {
            Some(file) => {
                sources.file(&file).map_or(Source::Missing, |bytes| Source::File(file, bytes.clone()))
            }
            None => Source::Voices(list(&table.raw_get("voices")?, voice)?),
        };
        let (volume, echo) = (table.raw_get("volume")?, table.raw_get("echo")?);
        let score = Arc::new(Score { name, source, volume, echo, repeats: table.raw_get("repeats")? });
        Ok(self.0.entry(key).or_insert(score).clone())
    }
}
