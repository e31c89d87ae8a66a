//! Time by Lua function, as a file that speedscope opens.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use moonkeep_base::{Problem, Problems, files};
use moonkeep_mods::Sources;
use moonkeep_rules::{Session, Simulation};
use moonkeep_script::{Sample, Sampled, Samples};
use serde_json::{Value as Json, json};

/// Gathers the time of every simulation that it is given to. Clones share it.
#[derive(Clone, Default)]
pub struct Profile(Samples);

impl Profile {
    /// Loads mods as [`Simulation::load`] does, to be profiled.
    pub fn load(&self, sources: Arc<Sources>) -> Result<Simulation, Problems> {
        Simulation::load_sampled(sources, self.0.clone())
    }

    /// Has a session carry on in a VM whose time goes here, until [`Session::stop_sampling`].
    pub fn attach(&self, session: &mut Session) -> Result<(), Problems> {
        session.sample_into(self.0.clone())
    }

    /// The time so far, by call stack and line.
    pub fn samples(&self) -> Vec<Sample> {
        self.0.all()
    }

    pub fn clear(&self) {
        self.0.clear();
    }

    /// Whether this simulation's time goes here.
    pub fn is_fed_by(&self, simulation: &Simulation) -> bool {
        simulation.samples().is_some_and(|samples| samples.is(&self.0))
    }

    /// A sampled profile in speedscope's format, with one sample for each stack of functions.
    pub fn to_json(&self, title: &str) -> Json {
        let (all, mut stacks) = (self.samples(), BTreeMap::<Vec<_>, Duration>::new());
        for Sample { stack, time, .. } in &all {
            let functions = stack.iter().map(|Sampled { name, place, .. }| (name, place));
            *stacks.entry(functions.collect()).or_default() += *time;
        }
        let mut places: BTreeMap<_, usize> = stacks.keys().flatten().zip(0..).collect();
        places.values_mut().zip(0..).for_each(|(place, number)| *place = number);
        let frames = places.keys().map(|(name, place)| match place {
            Some((file, line)) => json!({ "name": name, "file": file, "line": line }),
            None => json!({ "name": name }),
        });
        let samples = stacks.keys().map(|stack| Vec::from_iter(stack.iter().map(|frame| places[frame])));
        let weights: Vec<_> = stacks.values().map(|time| time.as_micros() as u64).collect();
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
