//! A session that is being debugged: its faults show their locals, and its time may be sampled.

use moonkeep_script::Samples;

use super::timeline::{Cursor, Moment};
use super::unsavable::{go_on, input_after};
use super::{Input, Session};
use crate::debugging::{Instruments, with_locals};
use crate::{Problem, Problems, Simulation};

impl Session {
    /// From now on, what faults is run again on the side, so that its stack can show each frame's locals and the entity,
    /// event or command that it was about. That takes a load of the mods, and a second copy of the match.
    pub fn explain_faults(&mut self) {
        self.explains_faults = true;
    }

    /// `good` is the moment just before the fault.
    pub(super) fn explained(&self, fault: Problem, good: Moment) -> Problem {
        let input = input_after(&self.timeline, good);
        if !matches!(input, None | Some(Input::Commands(_) | Input::Seat(_))) {
            return fault;
        }
        with_locals(fault, self.simulation().sources(), None, |again| {
            // A match that keeps its past has been taken back already.
            let before = match self.until_checkpoint {
                Some(_) => self.simulation().snapshot()?,
                None => {
                    Cursor::at(&self.timeline, good).map_err(super::first_error)?.simulation.snapshot()?
                }
            };
            go_on(again, &before, input)
        })
    }

    /// Carries on in a VM whose time goes to these samples.
    pub fn sample_into(&mut self, samples: Samples) -> Result<(), Problems> {
        self.refit(Instruments::sampled(samples))
    }

    /// Carries on in an ordinary VM again.
    pub fn stop_sampling(&mut self) -> Result<(), Problems> {
        self.refit(Instruments::default())
    }

    fn refit(&mut self, instruments: Instruments) -> Result<(), Problems> {
        let (sources, quiet) = (self.simulation().sources().clone(), self.simulation().vm.host().quiet.get());
        let mut fresh = Simulation::load_fitted(sources, true, None, instruments)?;
        fresh.restore(&self.snapshot()?)?;
        fresh.take_warnings();
        fresh.set_quiet(quiet);
        self.carrying_view(|session| {
            session.cursor.simulation = fresh;
            Ok(())
        })
    }
}
