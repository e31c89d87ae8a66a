//! The past of a match that was loaded from a save, which holds only its last moment.

use std::sync::Arc;
use std::time::Instant;

use super::timeline::Moment;
use super::{CHECKPOINT_EVERY, CHECKPOINT_THRIFT, Input, Replay, Session};
use crate::{Problems, Simulation, Snapshot, Start, Tick};

/// A long journey looks at the clock this many ticks apart.
const LEG: u32 = 32;

impl Session {
    /// Gives a session that has just been loaded from `save` the replay that led there, so that it can go
    /// back to the beginning. It returns false, and changes nothing, if the replay ends anywhere else.
    pub fn prepend(&mut self, history: Replay, save: &Snapshot) -> bool {
        let is_fresh = self.timeline.inputs.is_empty() && self.span() == (save.tick(), save.tick());
        if !is_fresh || history.timeline.end != save.tick() || history.version_warning().is_some() {
            return false;
        }
        let (mut here, mut timeline) = (self.timeline.beginning().clone(), history.timeline);
        timeline.checkpoints.truncate(1);
        let reloaded = timeline.inputs.iter_mut().rev().find_map(|(_, input)| match input {
            Input::Rules(sources) => Some(sources),
            _ => None,
        });
        let last_rules = reloaded.unwrap_or(&mut timeline.checkpoints[0].sources);
        let has_same_rules = *last_rules == here.sources;
        // A snapshot that was read from a file has its checksum only once it has been restored.
        let as_saved = || {
            let mut simulation = Simulation::load_quietly(last_rules.clone()).ok()?;
            simulation.restore(save).and_then(|()| simulation.snapshot()).ok()
        };
        let saved = if has_same_rules { self.simulation().snapshot().ok() } else { as_saved() };
        if saved.is_none_or(|saved| saved.checksum() != history.last) {
            return false;
        }
        if has_same_rules {
            // Rules are told apart by address, and these know their folders.
            *last_rules = Arc::clone(&here.sources);
        } else {
            timeline.inputs.push((save.tick(), Input::Rules(here.sources.clone())));
        }
        (here.applied, self.cursor.applied) = (timeline.inputs.len(), timeline.inputs.len());
        timeline.keep(here);
        self.timeline = timeline;
        true
    }

    /// The seed and the setup, as the state remembers them.
    pub(super) fn start_in_state(&self) -> Start {
        let (simulation, seed) = (self.simulation(), self.timeline.beginning().snapshot.seed());
        let bots = simulation.seats().is_ok_and(|seats| seats.iter().all(|seat| seat.bot));
        let setup =
            crate::bridge::host::setup(&simulation.vm).ok().and_then(|setup| setup.0.as_object().cloned());
        let start = Start { seed, setup: setup.unwrap_or_default(), bots };
        // The rules may have changed since, and no longer take it.
        if simulation.check_start(&start).is_ok() { start } else { Start { seed, bots, ..Start::default() } }
    }

    /// Goes to a moment. A past that came from a file has no checkpoints, so a long way leaves some behind.
    pub(super) fn travel(&mut self, to: Moment) -> Result<(), Problems> {
        self.carrying_view(|session| {
            let quiet = session.simulation().set_quiet(true);
            let reached = session.travel_by_legs(to);
            session.simulation().set_quiet(quiet);
            session.cursor.simulation.take_warnings();
            reached
        })
    }

    fn travel_by_legs(&mut self, to: Moment) -> Result<(), Problems> {
        let (checkpoint, here) = (self.timeline.checkpoint_before(to).moment(), self.cursor.moment());
        let from = if (checkpoint..=to).contains(&here) { here } else { checkpoint };
        let mut since = Instant::now();
        let mut gap = 3 * CHECKPOINT_EVERY.max(self.last_checkpoint_took * CHECKPOINT_THRIFT);
        for tick in (from.tick.0.saturating_add(LEG)..to.tick.0).step_by(LEG as usize) {
            self.cursor.go_to(&self.timeline, self.timeline.moment(Tick(tick)), false)?;
            if self.simulation().ended() {
                return Ok(());
            }
            if self.until_checkpoint.is_some() && since.elapsed() > gap {
                since = Instant::now();
                self.keep_checkpoint(&self.simulation().snapshot()?);
                gap = gap.max(since.elapsed() * CHECKPOINT_THRIFT);
            }
        }
        self.cursor.go_to(&self.timeline, to, false)
    }
}
