//! What belongs to this screen and never to the match: its keys, colours and preferences, and what it hears.

use std::collections::BTreeMap;
use std::sync::Arc;

use mlua::{LuaSerdeExt, Table};
use serde_json::{Map, Value as Json};

use super::score::{Score, Scores, Sound};
use super::{Scene, call, reading};
use crate::{Problem, Simulation};

/// The person's own settings, as far as view code meets them.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub struct Local {
    pub colour_blind: bool,
    /// Keys as the mods wrote them, each with the one that the person uses instead.
    pub keys: BTreeMap<String, String>,
    /// By `mod.name`.
    pub preferences: Map<String, Json>,
}

#[derive(Default)]
pub(super) struct Senses {
    local: Local,
    told: bool,
    preferred: Vec<(String, Json)>,
    scores: Scores,
    sounds: Vec<Sound>,
    music: Option<Arc<Score>>,
}

impl Senses {
    /// There is a new VM, which knows nothing of this yet.
    pub fn forget(&mut self) {
        (self.told, self.scores) = (false, Scores::default());
    }

    pub fn begin_frame(&mut self) {
        self.sounds.clear();
    }

    pub fn tell(&mut self, simulation: &Simulation) -> Result<(), Problem> {
        if std::mem::replace(&mut self.told, true) {
            return Ok(());
        }
        call(simulation, "localise", simulation.vm.lua.to_value(&self.local)?)
    }

    pub fn prefer(&mut self, simulation: &Simulation, request: &Table) -> mlua::Result<()> {
        let key = reading::text(request, "key")?.unwrap_or_default();
        let value: Json = simulation.vm.lua.from_value(request.raw_get("value")?)?;
        self.local.preferences.insert(key.clone(), value.clone());
        self.preferred.push((key, value));
        Ok(())
    }

    pub fn hear(&mut self, simulation: &Simulation, request: &Table) -> mlua::Result<()> {
        let score = self.scores.get(&simulation.vm.lua, simulation.sources(), &request.raw_get("score")?)?;
        let (volume, pan) = (request.raw_get("volume")?, request.raw_get("pan")?);
        self.sounds.push(Sound { score, volume, pan, vary: request.raw_get("vary")? });
        Ok(())
    }

    pub fn choose_music(&mut self, simulation: &Simulation, score: Option<Table>) -> mlua::Result<()> {
        let read = |score| self.scores.get(&simulation.vm.lua, simulation.sources(), &score);
        self.music = score.map(read).transpose()?;
        Ok(())
    }
}

impl Scene {
    /// It takes effect with the next frame.
    pub fn set_local(&mut self, local: Local) {
        self.senses.told &= self.senses.local == local;
        self.senses.local = local;
    }

    /// The preferences that view code has assigned since the last call.
    pub fn take_preferred(&mut self) -> Vec<(String, Json)> {
        std::mem::take(&mut self.senses.preferred)
    }

    /// What has been played since the frame began.
    pub fn sounds(&self) -> &[Sound] {
        &self.senses.sounds
    }

    pub fn music(&self) -> Option<&Arc<Score>> {
        self.senses.music.as_ref()
    }

    /// The game's keys as its mods wrote them, each with all that it does.
    pub fn keys(&mut self, simulation: &Simulation) -> Vec<(String, Vec<String>)> {
        self.step(simulation, |_| {
            let line = |line: Table| {
                let docs = line.raw_get::<Vec<mlua::LuaString>>("docs")?;
                let docs = docs.iter().map(mlua::LuaString::to_string_lossy).collect();
                Ok((reading::text(&line, "key")?.unwrap_or_default(), docs))
            };
            Ok(reading::list(&call(simulation, "help", ())?, line)?)
        })
    }
}
