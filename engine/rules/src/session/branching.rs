//! Replacing the recorded future, and going back to one that was replaced.

use super::timeline::first_error;
use super::{Future, Session};
use crate::Problem;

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
