//! A VM for `moonkeep-debugger`, which must reach it before any mod runs.

use std::sync::Arc;

use super::Instruments;
use crate::loading::load_mods;
use crate::{Problem, Problems, Simulation, Sources, Vm};

impl Vm {
    /// One with no mod yet, in which mods will report each statement to `debugger/tracer.lua`.
    pub fn stepped(sources: Arc<Sources>, quiet: bool) -> Result<Self, Problem> {
        Self::fitted(sources, quiet, Instruments { stepped: true, ..Instruments::FRAMES })
    }

    /// A quiet one with no mod yet, and no instruments.
    pub fn plain(sources: Arc<Sources>) -> Result<Self, Problem> {
        Self::new(sources, true)
    }

    /// Runs the mods' files. The VM can still be looked at if that is cut short.
    pub fn run_files(&self, test_file: Option<&str>) -> Result<(), Problems> {
        load_mods(self, test_file).map(drop)
    }

    /// Loads the mods, to run a match or a test.
    pub fn into_simulation(self, test_file: Option<&str>) -> Result<Simulation, Problems> {
        Simulation::load_into(self, test_file)
    }
}
