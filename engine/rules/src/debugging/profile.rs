//! Time by Lua function, as a file that speedscope opens.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use moonkeep_script::{Sampled, Samples};
use serde_json::{Value as Json, json};

use super::Instruments;
use crate::{Problem, Problems, Simulation, Sources, files};

/// Gathers the time of every simulation that it is given to. Clones share it.
#[derive(Clone, Default)]
pub struct Profile(Samples);

impl Profile {
    pub(crate) fn instruments(&self) -> Instruments {
        Instruments { samples: Some(self.0.clone()), ..Instruments::FRAMES }
    }

    /// Loads mods as [`Simulation::load`] does, to be profiled.
    pub fn load(&self, sources: Arc<Sources>) -> Result<Simulation, Problems> {
        Simulation::load_fitted(sources, false, None, self.instruments())
    }

    /// A sampled profile in speedscope's format, with one sample for each stack.
    pub fn to_json(&self, title: &str) -> Json {
        let stacks = self.0.stacks();
        let mut places: BTreeMap<&Sampled, usize> =
            stacks.iter().flat_map(|(stack, _)| stack).zip(0..).collect();
        places.values_mut().zip(0..).for_each(|(place, number)| *place = number);
        let frames = places.keys().map(|Sampled { name, place }| match place {
            Some((file, line)) => json!({ "name": name, "file": file, "line": line }),
            None => json!({ "name": name }),
        });
        let samples = stacks.iter().map(|(stack, _)| Vec::from_iter(stack.iter().map(|frame| places[frame])));
        let weights: Vec<_> = stacks.iter().map(|(_, time)| time.as_micros() as u64).collect();
        json!({
            "$schema": "https://www.speedscope.app/file-format-schema.json",
            "exporter": "moonkeep",
            "name": title,
            "shared": { "frames": Vec::from_iter(frames) },
            "profiles": [{
                "type": "sampled",
                "name": title,
                "unit": "microseconds",
                "startValue": 0,
                "endValue": weights.iter().sum::<u64>(),
                "samples": Vec::from_iter(samples),
                "weights": weights,
            }],
        })
    }

    pub fn write(&self, path: &Path, title: &str) -> Result<(), Problem> {
        files::write_whole(path, self.to_json(title).to_string().as_bytes())
    }
}
