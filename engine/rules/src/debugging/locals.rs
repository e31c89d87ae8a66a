//! Giving a fault the locals of its frames, and the entity, event or command that it was about.

use std::sync::Arc;

use super::Instruments;
use crate::{Problem, Simulation, Sources, bridge};

/// `run` must take a fresh simulation to the same fault again. If it does not, the fault stays as it is.
pub fn with_locals(
    fault: Problem,
    sources: &Arc<Sources>,
    test_file: Option<&str>,
    run: impl FnOnce(&mut Simulation) -> Result<(), Problem>,
) -> Problem {
    // A runaway would take longer than it did, and stop somewhere else.
    if fault.stack.is_empty() || fault.message.starts_with("stopped at the") {
        return fault;
    }
    let again = || {
        let mut simulation =
            Simulation::load_fitted(sources.clone(), true, test_file, Instruments::FRAMES).ok()?;
        bridge::locals::watch(&simulation.vm).ok()?;
        run(&mut simulation).err().filter(|again| again.message == fault.message)
    };
    match again() {
        Some(again) => Problem { stack: again.stack, ..fault },
        None => fault,
    }
}
