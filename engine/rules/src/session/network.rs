//! What the two ends of a network match need of a session: a short memory, predictions, and taking another's word for the state.

use std::sync::Arc;

use mlua::state::{GcIncParams, GcMode};

use super::timeline::Timeline;
use super::{Input, Replay, Session};
use crate::{Commands, Problem, Problems, SIMULATION_VERSION, Simulation, Snapshot, Sources, Tick, bridge};

/// Lua's heap as a percentage of what is alive, and a pace of collecting that can hold it there. Luau's own are 200.
const EAGER_GOAL: i32 = 130;
const EAGER_PACE: i32 = 400;

impl Replay {
    /// The replay of a match that was recorded piece by piece: its [`Session::beginning`], its inputs, and the
    /// state that they led to.
    pub fn assemble(
        (beginning, rules): (&Snapshot, Arc<Sources>),
        inputs: Vec<(Tick, Input)>,
        end: &Snapshot,
    ) -> Self {
        let timeline = Timeline { inputs, end: end.tick(), ..Timeline::new(beginning, rules) };
        Self { timeline, simulation_version: SIMULATION_VERSION, last: end.checksum() }
    }
}

impl Session {
    /// The state and the rules that [`Self::inputs`] start from.
    pub fn beginning(&self) -> (Snapshot, Arc<Sources>) {
        let beginning = self.timeline.beginning();
        (beginning.snapshot.unpack(), beginning.sources.clone())
    }

    /// Spends a little time to hold a third less, as one of many matches should. It lasts until the VM is replaced.
    pub fn collect_eagerly(&self) {
        let lua = self.simulation().vm.lua();
        lua.gc_set_mode(GcMode::Incremental(
            GcIncParams::default().goal(EAGER_GOAL).step_multiplier(EAGER_PACE),
        ));
        if !lua.gc_is_running() {
            lua.gc_restart();
        }
    }

    /// Drops the checkpoints between the first and the last. The whole past can still be reached, but slowly.
    pub fn forget_checkpoints(&mut self) {
        self.timeline.lists.clear();
        let checkpoints = &mut self.timeline.checkpoints;
        checkpoints.drain(1..(checkpoints.len() - 1).max(1));
    }

    /// Applies commands without recording them, until [`Self::retract`], the next tick, or an input other than a line of Lua. If one
    /// fails, all are taken back.
    pub fn predict(&mut self, commands: &Commands) -> Result<(), Problem> {
        let simulation = &mut self.cursor.simulation;
        simulation.mark()?;
        simulation.perform(commands).map(drop).or_else(|_| self.retract())
    }

    pub fn is_predicting(&self) -> bool {
        self.simulation().is_marked()
    }

    /// A line of Lua sees what the screen shows, and is taken back with it.
    pub(super) fn evaluate_in_prediction(&mut self, source: &str) -> Result<Option<String>, Problem> {
        let answer =
            self.cursor.simulation.evaluate(source).or_else(|problem| self.retract().and(Err(problem)))?;
        Ok(Some(answer).filter(|answer| !answer.is_empty()))
    }

    /// Takes back what has been predicted, in a time that follows what Lua wrote.
    pub fn retract(&mut self) -> Result<(), Problem> {
        if self.is_predicting() {
            self.under_running_view(Simulation::undo)?;
            self.generation += 1;
        }
        Ok(())
    }

    /// Changes the state beneath a screen, which keeps its own, and whose cues play on.
    fn under_running_view(
        &mut self,
        change: impl FnOnce(&mut Simulation) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let simulation = &mut self.cursor.simulation;
        let view =
            simulation.has_view().then(|| bridge::view::export_with_cues(&simulation.vm).ok()).flatten();
        change(simulation)?;
        view.map_or(Ok(()), |view| bridge::view::import_with_cues(&simulation.vm, view))
    }

    /// Carries on from a snapshot, forgetting the past and any fault. The screen keeps its state, and under
    /// the same rules its cues play on.
    pub fn adopt(&mut self, sources: &Arc<Sources>, snapshot: &Snapshot) -> Result<(), Problems> {
        if Arc::ptr_eq(self.simulation().sources(), sources) {
            self.under_running_view(|simulation| simulation.restore(snapshot))?;
            self.rebuilt();
        } else {
            self.carrying_view(|session| session.cursor.switch(sources, snapshot))?;
        }
        self.timeline = Timeline::new(snapshot, sources.clone());
        (self.on_disk.latest, self.cursor.applied, self.fault) = (sources.clone(), 0, None);
        Ok(())
    }
}
