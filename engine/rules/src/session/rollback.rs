//! Taking a match back to the moment before a fault.

use super::Session;
use super::timeline::{Moment, first_error};
use super::unsavable::{self, LastSavable};
use crate::{Problem, Problems};

impl Session {
    /// Rolls back to `good`, or with none to the last moment that can be saved, and stops there.
    pub(super) fn fail(&mut self, problems: Problems, mut good: Option<Moment>) -> Problem {
        let mut fault = first_error(problems);
        if unsavable::is_failure_to_save(&fault)
            && let Ok(last) = LastSavable::before(&self.timeline, self.cursor.moment())
        {
            (fault, good) = (last.explain(&self.timeline, fault), Some(last.moment));
        }
        if good == Some(self.cursor.moment()) {
            self.end_listing();
        }
        if self.until_checkpoint.is_some()
            && let Err(problems) = self.roll_back(good)
        {
            fault.message += &format!(" (and going back failed: {})", first_error(problems).message);
        }
        if let Some(good) = good.filter(|_| self.explains_faults) {
            fault = self.explained(fault, good);
        }
        self.fault.insert(fault).clone()
    }

    pub(super) fn roll_back(&mut self, good: Option<Moment>) -> Result<(), Problems> {
        self.carrying_view(|session| {
            let quiet = session.simulation().set_quiet(true);
            let (cursor, timeline) = (&mut session.cursor, &session.timeline);
            let rolled_back = (|| {
                if let Some(good) = good {
                    cursor.go_to(timeline, good, true)?;
                }
                // A reload needs a snapshot, so the match must rest where one can be taken.
                if cursor.simulation.snapshot().is_err() {
                    let good = LastSavable::before(timeline, cursor.moment())?.moment;
                    cursor.go_to(timeline, good, true)?;
                }
                Ok(())
            })();
            session.simulation().set_quiet(quiet);
            rolled_back
        })
    }
}
