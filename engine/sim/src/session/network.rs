//! What the two ends of a network match need of a session: a short memory, and taking another's word for the state.

use std::sync::Arc;

use super::Session;
use super::timeline::Timeline;
use crate::{Problems, Snapshot, Sources};

impl Session {
    /// Drops the checkpoints between the first and the last. The whole past can still be reached, but slowly.
    pub fn forget_checkpoints(&mut self) {
        let checkpoints = &mut self.timeline.checkpoints;
        checkpoints.drain(1..(checkpoints.len() - 1).max(1));
    }

    /// Carries on from a snapshot, forgetting the past and any fault. The screen keeps its state, and under
    /// the same rules its cues play on.
    pub fn adopt(&mut self, sources: &Arc<Sources>, snapshot: &Snapshot) -> Result<(), Problems> {
        if Arc::ptr_eq(self.simulation().sources(), sources) {
            let simulation = &mut self.cursor.simulation;
            let exported = simulation.call::<()>("view.remote", "export", ());
            let view = simulation.vm.host.graph.take().filter(|_| exported.is_ok());
            simulation.restore(snapshot)?;
            if view.is_some() {
                simulation.vm.host.graph.replace(view);
                simulation.call::<()>("view.remote", "import", ())?;
            }
            self.rebuilt();
        } else {
            self.carrying_view(|session| session.cursor.switch(sources, snapshot))?;
        }
        self.timeline = Timeline::new(snapshot.clone(), sources.clone());
        (self.follower.latest, self.cursor.applied, self.fault) = (sources.clone(), 0, None);
        Ok(())
    }
}
