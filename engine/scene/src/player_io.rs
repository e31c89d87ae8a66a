//! The person at this screen: their settings on the way to view code, and what they hear.

use std::sync::Arc;

use mlua::{LuaSerdeExt, Table};
use moonkeep_base::Problem;
use moonkeep_rules::{Serialized, Simulation};
use serde_json::Value as Json;

use crate::bridge::view;
use crate::score::{Score, Scores, Sound};
use crate::{Local, reading};

#[derive(Default)]
pub(crate) struct Listener {
    pub local: Local,
    pub told: bool,
    pub preferred: Vec<(String, Json)>,
    scores: Scores,
    pub sounds: Vec<Sound>,
    pub music: Option<Arc<Score>>,
}

impl Listener {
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
        view::localise(simulation.as_ref(), Serialized(&self.local))
    }

    pub fn prefer(&mut self, simulation: &Simulation, request: &Table) -> mlua::Result<()> {
        let key = reading::text(request, "key")?.unwrap_or_default();
        let value: Json = simulation.as_ref().lua().from_value(request.raw_get("value")?)?;
        self.local.preferences.insert(key.clone(), value.clone());
        self.preferred.push((key, value));
        Ok(())
    }

    pub fn hear(&mut self, simulation: &Simulation, request: &Table) -> mlua::Result<()> {
        let score =
            self.scores.get(simulation.as_ref().lua(), simulation.sources(), &request.raw_get("score")?)?;
        let (volume, pan) = (request.raw_get("volume")?, request.raw_get("pan")?);
        self.sounds.push(Sound { score, volume, pan, vary: request.raw_get("vary")? });
        Ok(())
    }

    pub fn choose_music(&mut self, simulation: &Simulation, score: Option<Table>) -> mlua::Result<()> {
        let read = |score| self.scores.get(simulation.as_ref().lua(), simulation.sources(), &score);
        self.music = score.map(read).transpose()?;
        Ok(())
    }
}
