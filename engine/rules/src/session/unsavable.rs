//! State that cannot be saved shows only when a snapshot is taken. This finds the tick and the line that made it.

use std::sync::Arc;

use super::timeline::{Cursor, Input, Moment, Timeline};
use crate::unsavable_trace::blame;
use crate::{Problem, Problems, Simulation, Snapshot, Sources, Tick};

/// Ticks and inputs between snapshots, in a first pass and then in a second.
const STRIDES: [usize; 2] = [64, 1];

/// The last moment that can be saved, before one that cannot.
pub(super) struct LastSavable {
    pub moment: Moment,
    snapshot: Snapshot,
    sources: Arc<Sources>,
}

/// Whether a problem is that a snapshot could not be taken.
pub(super) fn is_failure_to_save(problem: &Problem) -> bool {
    problem.message.ends_with("which cannot be saved") && problem.place.is_none()
}

pub(super) fn at_tick(tick: Tick, failure: Problem) -> Problem {
    Problem { message: format!("at tick {tick}, {}", failure.message), ..failure }
}

/// The input that follows a moment; with none, a tick does.
pub(super) fn input_after(timeline: &Timeline, moment: Moment) -> Option<&Input> {
    timeline.inputs.get(moment.applied).filter(|(tick, _)| *tick <= moment.tick).map(|(_, input)| input)
}

/// Runs what followed a snapshot again: this input, or with none a tick.
pub(super) fn go_on(
    simulation: &mut Simulation,
    from: &Snapshot,
    input: Option<&Input>,
) -> Result<(), Problem> {
    simulation.restore(from)?;
    match input {
        None => simulation.tick(),
        Some(Input::Commands(commands)) => simulation.perform(commands).map(drop),
        Some(Input::Seat(seating)) => simulation.assign(seating),
        // A line of the console is its own place, and a reload's migrations belong to other sources.
        Some(Input::Console(_) | Input::Rules(_) | Input::Bots) => Ok(()),
    }
}

impl LastSavable {
    /// Runs again, on the side, from the checkpoint before `bad`.
    pub fn before(timeline: &Timeline, bad: Moment) -> Result<Self, Problems> {
        let mut cursor = Cursor::at(timeline, timeline.checkpoint_before(bad).moment())?;
        let mut last = Self::at(&cursor)?;
        for stride in STRIDES {
            cursor.switch(&last.sources, &last.snapshot)?;
            cursor.applied = last.moment.applied;
            let is_on_its_way = |cursor: &Cursor| cursor.moment() < bad && !cursor.simulation.ended();
            while is_on_its_way(&cursor) {
                let mut went = Ok(());
                for _ in 0..stride {
                    went = match input_after(timeline, cursor.moment()) {
                        _ if went.is_err() || !is_on_its_way(&cursor) => break,
                        Some(input) => cursor.apply(input).map(drop),
                        None => cursor.simulation.tick().map_err(Problems::from),
                    };
                }
                match went.and_then(|()| Self::at(&cursor)) {
                    Ok(later) => last = later,
                    Err(_) => break,
                }
            }
        }
        Ok(last)
    }

    fn at(cursor: &Cursor) -> Result<Self, Problems> {
        let (snapshot, sources) = (cursor.simulation.snapshot()?, cursor.simulation.sources().clone());
        Ok(Self { moment: cursor.moment(), snapshot, sources })
    }

    /// Gives the failure to save the tick and the line of what came next.
    pub fn explain(&self, timeline: &Timeline, failure: Problem) -> Problem {
        let input = input_after(timeline, self.moment);
        let failure =
            blame(failure, &self.sources, None, |simulation| go_on(simulation, &self.snapshot, input));
        at_tick(Tick(self.moment.tick.0 + u32::from(input.is_none())), failure)
    }
}
