//! Futures: what had been recorded after a tick, kept when something else happened there instead.

use super::timeline::{Timeline, first_error};
use super::{Input, Session};
use crate::{Problem, Tick};

/// Past this many, the shortest goes.
const MOST_KEPT: usize = 64;

/// A way that the match went, which [`Session::return_to`] brings back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Future {
    pub end: Tick,
    /// How many times commands were sent, from the beginning of the match.
    pub commands: usize,
    /// Whether an edit of the rules replaced it, and not a command.
    pub is_before_edit: bool,
}

#[derive(Default)]
pub(super) struct Futures {
    kept: Vec<(Future, Timeline)>,
    ever_kept: u64,
}

impl Future {
    fn of(timeline: &Timeline, is_before_edit: bool) -> Self {
        let commands = timeline.inputs.iter().filter(|(_, input)| matches!(input, Input::Commands(_)));
        Self { end: timeline.end, commands: commands.count(), is_before_edit }
    }
}

impl Futures {
    fn keep(&mut self, mut timeline: Timeline, is_before_edit: bool) {
        if self.kept.len() == MOST_KEPT {
            let shortest = (0..MOST_KEPT).min_by_key(|place| self.kept[*place].0.end);
            self.kept.remove(shortest.unwrap_or(0));
        }
        timeline.checkpoints.drain(1..(timeline.checkpoints.len() - 1).max(1));
        self.kept.push((Future::of(&timeline, is_before_edit), timeline));
        self.ever_kept += 1;
    }
}

impl Session {
    /// The futures that a command or an edit in the past has replaced, the oldest first.
    pub fn futures(&self) -> Vec<Future> {
        let kept = self.futures.kept.iter().map(|(future, _)| *future);
        kept.chain(self.original.iter().map(|original| Future::of(original, true))).collect()
    }

    /// Counts up whenever what had been recorded is replaced.
    pub fn branches(&self) -> u64 {
        self.futures.ever_kept + u64::from(self.original.is_some())
    }

    /// Goes to the end of one of [`Self::futures`]. The way that the match has gone since becomes one of them.
    pub fn return_to(&mut self, place: usize) -> Result<(), Problem> {
        let Some(future) = self.futures().get(place).copied() else {
            return Err(Problem::new("there is no such future"));
        };
        let timeline = match self.original.take_if(|_| place == self.futures.kept.len()) {
            Some(original) => {
                self.futures.ever_kept += 1;
                original
            }
            None => self.futures.kept.remove(place).1,
        };
        self.keep_original();
        let left = std::mem::replace(&mut self.timeline, timeline);
        self.futures.keep(left, false);
        self.fault = None;
        let (beginning, end) = (self.timeline.beginning().moment(), self.timeline.moment(future.end));
        self.go_to(end, true).map_err(|problems| self.fail(problems, Some(beginning)))?;
        self.use_latest_rules().map_err(first_error)
    }

    /// Makes this moment the end of the timeline.
    pub(super) fn cut_future(&mut self) {
        let moment = self.cursor.moment();
        self.keep_original();
        if self.timeline.end > moment.tick {
            self.futures.keep(self.timeline.clone(), false);
        }
        self.timeline.cut(moment);
    }

    fn keep_original(&mut self) {
        if let Some(original) = self.original.take() {
            self.futures.keep(original, true);
        }
    }

    /// Runs a line of Lua, and returns its answer if it changed nothing. Otherwise the change is undone.
    pub(super) fn query(&mut self, source: &str) -> Result<Option<String>, Problem> {
        let (moment, before) = (self.cursor.moment(), self.snapshot()?.checksum());
        let simulation = &mut self.cursor.simulation;
        let ran = simulation.evaluate(source).and_then(|answer| Ok((answer, simulation.snapshot()?)));
        let outcome = match ran {
            Ok((answer, after)) if after.checksum() == before => return Ok(Some(answer)),
            Ok(_) => {
                // It will run again, and print again.
                simulation.take_printed();
                Ok(None)
            }
            Err(problem) => Err(problem),
        };
        self.go_to(moment, true).map_err(first_error)?;
        outcome
    }
}
