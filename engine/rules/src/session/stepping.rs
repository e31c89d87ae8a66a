//! Moving a match by one input or one tick, as a debugger does.

use super::Session;
use super::timeline::Moment;
use super::unsavable::input_after;
use crate::{Problem, Start, Tick};

#[doc(hidden)]
impl Session {
    pub fn moment(&self) -> Moment {
        self.cursor.moment()
    }

    /// What the match started from, if that alone would start it again.
    pub fn repeatable_start(&self) -> Option<&Start> {
        self.start.as_ref().filter(|_| self.progress.folder.is_none())
    }

    /// Applies the recorded input that is due, or with none runs a tick.
    pub fn advance(&mut self) -> Result<(), Problem> {
        match input_after(&self.timeline, self.moment()).cloned() {
            Some(input) if self.fault.is_none() => {
                self.apply_recorded(&input, false)?;
                self.store_earnings(false);
                self.cursor.refusals.clear();
                Ok(())
            }
            _ => self.tick_alone(),
        }
    }

    /// Makes the last few ticks quick to reach, by keeping a checkpoint this many back if none is near.
    pub fn keep_checkpoint_behind(&mut self, ticks: u32) -> Result<(), Problem> {
        let here = self.moment();
        let behind = |ticks| self.timeline.moment(Tick(here.tick.0.saturating_sub(ticks)));
        if self.timeline.checkpoint_before(behind(1)).moment().tick >= behind(2 * ticks).tick {
            return Ok(());
        }
        let (target, fault) = (behind(ticks), self.fault.take());
        self.seek_moment(target)?;
        self.keep_checkpoint(&self.simulation().snapshot()?);
        self.seek_moment(here)?;
        self.fault = fault;
        Ok(())
    }

    /// As [`Self::seek`], but it may stop between a tick's inputs. Where it is already, a fault stays.
    pub fn seek_moment(&mut self, moment: Moment) -> Result<(), Problem> {
        let from = self.moment();
        if from == moment {
            return Ok(());
        }
        self.fault = None;
        self.travel(moment).map_err(|problems| self.fail(problems, Some(from.min(moment))))
    }
}
