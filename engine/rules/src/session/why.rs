//! The writes of one value: a match is run again, and the value is looked at after each statement.

use serde_json::Value as Json;

use super::rerun::Rerun;
use super::{Input, Replay};
use crate::Problems;
use crate::bridge::why;
use crate::debugging::{Instruments, Reading, Write};

impl Rerun {
    /// Takes a step in which [`why::watch`] is on for this path, and reports what it wrote.
    pub(super) fn watched_step(&mut self, path: &str, mut report: impl FnMut(Write)) -> Result<(), Problems> {
        if matches!(self.next_input(), Some(Input::Rules(_))) {
            let old = why::watch(&self.cursor.simulation.vm, path)?.0;
            self.step()?;
            let new = why::watch(&self.cursor.simulation.vm, path)?.0;
            if new.value != old.value && !(old.is_table() && new.is_table()) {
                report(Write::of_reload(self.cursor.simulation.now(), old, new));
            }
            return Ok(());
        }
        let went = self.step();
        let simulation = &self.cursor.simulation;
        for write in why::take(&simulation.vm)?.0 {
            report(write.with_source(simulation.sources()));
        }
        went
    }
}

impl Replay {
    /// Reports each write that changed the value at a path, such as `#73.health.left` or `pond.state.list[1]`.
    /// Returns the value at the end.
    pub fn why(&self, path: &str, report: impl FnMut(Write)) -> Result<Json, Problems> {
        self.history(path, report).map(|last| last.value)
    }

    /// The same, and says more of the value at the end.
    pub fn history(&self, path: &str, mut report: impl FnMut(Write)) -> Result<Reading, Problems> {
        // An edit may have added the path's mod or layer.
        let edited = self.timeline.inputs.iter().rev().find_map(|(_, input)| match input {
            Input::Rules(sources) => Some(sources.clone()),
            _ => None,
        });
        let open = |rules| -> Result<Rerun, Problems> {
            let rerun = Rerun::new(self.timeline.clone(), rules, Instruments::TRACED)?;
            why::clues(&rerun.cursor.simulation.vm, path)?;
            Ok(rerun)
        };
        let mut rerun = open(self.sources()).or_else(|problems| edited.map_or(Err(problems), open))?;
        rerun.go_to(self.timeline.beginning().moment())?;
        why::watch(&rerun.cursor.simulation.vm, path)?;
        while !rerun.has_reached(rerun.end()) {
            rerun.watched_step(path, &mut report)?;
        }
        Ok(why::watch(&rerun.cursor.simulation.vm, path)?.0)
    }
}
