//! A copy of a timeline that a tool runs again on the side, one input or tick at a time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::timeline::{Checkpoint, Cursor, Input, Listed, Moment, Timeline};
use super::unsavable::input_after;
use super::{CHECKPOINT_EVERY, CHECKPOINT_THRIFT, Session};
use crate::debugging::Instruments;
use crate::{Problem, Problems, Simulation, Sources};

pub(super) struct Rerun {
    pub timeline: Timeline,
    pub cursor: Cursor,
    /// A past that came from a file has no checkpoints. These let the session jump to what the tool finds there.
    made: Vec<Checkpoint>,
    /// The lists of writes that it has made, and how many of them the session has been given.
    pub lists: Vec<Listed>,
    handed: usize,
    /// The work since the last checkpoint, and how much calls for another.
    worked: Duration,
    gap: Duration,
}

impl Rerun {
    /// One that makes no checkpoints. It is nowhere until it is told where to start.
    pub fn new(timeline: Timeline, rules: Arc<Sources>, instruments: Instruments) -> Result<Self, Problems> {
        let cursor = Cursor::new(Simulation::load_fitted(rules, true, None, instruments)?);
        Ok(Self {
            timeline,
            cursor,
            made: Vec::new(),
            lists: Vec::new(),
            handed: 0,
            worked: Duration::ZERO,
            gap: Duration::MAX,
        })
    }

    pub fn of(session: &Session, instruments: Instruments) -> Result<Self, Problems> {
        let mut timeline = session.timeline.clone();
        // An input that has failed is on the timeline, but has not happened.
        if session.fault.is_some() {
            timeline.cut(session.cursor.moment());
        }
        let gap = CHECKPOINT_EVERY * if instruments.traced { 12 } else { 4 };
        Ok(Self { gap, ..Self::new(timeline, session.simulation().sources().clone(), instruments)? })
    }

    pub fn end(&self) -> Moment {
        self.timeline.moment(self.timeline.end)
    }

    pub fn go_to(&mut self, moment: Moment) -> Result<(), Problems> {
        self.worked = Duration::ZERO;
        self.cursor.go_to(&self.timeline, moment, true)
    }

    /// The checkpoint need not be the timeline's.
    pub fn start_at(&mut self, checkpoint: &Checkpoint) -> Result<(), Problems> {
        let snapshot = checkpoint.snapshot.unpack();
        (self.worked, self.cursor.applied) = (Duration::ZERO, checkpoint.applied);
        match Arc::ptr_eq(self.cursor.simulation.sources(), &checkpoint.sources) {
            true => self.cursor.simulation.restore(&snapshot)?,
            false => self.cursor.switch(&checkpoint.sources, &snapshot)?,
        }
        self.list_writes();
        Ok(())
    }

    pub fn list_writes(&mut self) {
        self.lists.extend(self.cursor.take_writes());
    }

    pub fn checkpoint(&self) -> Result<Checkpoint, Problem> {
        let Cursor { simulation, applied, .. } = &self.cursor;
        Ok(Checkpoint {
            applied: *applied,
            snapshot: simulation.snapshot()?.pack(),
            sources: simulation.sources().clone(),
        })
    }

    /// The input that comes next; with none, a tick does.
    pub fn next_input(&self) -> Option<&Input> {
        input_after(&self.timeline, self.cursor.moment())
    }

    pub fn has_reached(&self, moment: Moment) -> bool {
        self.cursor.moment() >= moment || self.cursor.simulation.ended() && self.next_input().is_none()
    }

    pub fn step(&mut self) -> Result<(), Problems> {
        if matches!(self.next_input(), Some(Input::Rules(_))) && self.cursor.is_listing() {
            self.list_writes();
        }
        if let Some(input) = input_after(&self.timeline, self.cursor.moment()) {
            self.cursor.refusals.clear();
            return self.cursor.apply(input).map(drop);
        }
        let began = Instant::now();
        self.cursor.simulation.tick()?;
        self.worked += began.elapsed();
        let moment = self.cursor.moment();
        if self.timeline.checkpoint_before(moment).moment() == moment {
            self.worked = Duration::ZERO;
        } else if self.worked > self.gap {
            let began = Instant::now();
            self.made.push(self.checkpoint()?);
            self.list_writes();
            (self.worked, self.gap) = (Duration::ZERO, self.gap.max(began.elapsed() * CHECKPOINT_THRIFT));
        }
        Ok(())
    }

    /// Whether all of it is still the session's past.
    pub fn is_past_of(&self, session: &Session) -> bool {
        let (ours, theirs) = (&self.timeline, &session.timeline);
        let is_same = |((tick, input), (then, other)): (&(_, Input), &(_, Input))| {
            tick == then
                && match (input, other) {
                    (Input::Commands(ours), Input::Commands(theirs)) => ours.0.is(&theirs.0),
                    (Input::Rules(ours), Input::Rules(theirs)) => Arc::ptr_eq(ours, theirs),
                    (Input::Console(ours), Input::Console(theirs)) => ours == theirs,
                    (Input::Seat(ours), Input::Seat(theirs)) => ours == theirs,
                    (ours, theirs) => matches!((ours, theirs), (Input::Bots, Input::Bots)),
                }
        };
        ours.beginning().snapshot.is(&theirs.beginning().snapshot)
            && ours.end <= theirs.end
            && ours.inputs.len() <= theirs.inputs.len()
            && theirs.inputs.get(ours.inputs.len()).is_none_or(|(tick, _)| *tick >= ours.end)
            && ours.inputs.iter().zip(&theirs.inputs).all(is_same)
    }

    /// Gives the session the checkpoints and the lists that have been made.
    pub fn hand_over(&mut self, session: &mut Session) {
        let made = std::mem::take(&mut self.made);
        let lists = &self.lists[std::mem::replace(&mut self.handed, self.lists.len())..];
        if made.len() + lists.len() > 0 && session.until_checkpoint.is_some() && self.is_past_of(session) {
            lists.iter().for_each(|listed| session.timeline.keep_list(listed.clone()));
            made.into_iter().for_each(|checkpoint| session.timeline.keep(checkpoint));
        }
    }
}
