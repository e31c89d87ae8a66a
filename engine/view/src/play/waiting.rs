//! A match that is waiting for its next level, or for its restart, to be made on the side.

use egui::Context;
use moonkeep_sim::Problems;

use super::MatchState;
use crate::action::MatchAction;
use crate::loading::Outcome;

impl MatchState {
    /// Shows the loading screen if the match is waiting, and says whether it did.
    pub(super) fn show_waiting(&mut self, ctx: &Context) -> bool {
        self.try_to_show_waiting(ctx).unwrap_or_else(|Problems(problems)| {
            self.notices.problems = problems;
            true
        })
    }

    fn try_to_show_waiting(&mut self, ctx: &Context) -> Result<bool, Problems> {
        // An edit may be the fix for a runaway, so the work begins again.
        if let Some(stale) = self.waiting.take_if(|waiting| waiting.generation != self.session.generation())
            && let Some(start) = stale.screen.work.starts()
        {
            self.wait_for(self.session.deferred_restart(start.clone()));
        }
        if self.waiting.is_none()
            && let Some(work) = self.session.deferred_step()?
        {
            self.wait_for(work);
        }
        let Some(mut waiting) = self.waiting.take() else { return Ok(false) };
        let is_restart = waiting.screen.work.starts().is_some();
        match waiting.screen.frame(ctx) {
            None => self.waiting = Some(waiting),
            Some(Outcome::Cancelled) if is_restart => {}
            Some(Outcome::Cancelled) => self.apply(MatchAction::Leave),
            Some(Outcome::Done(done)) => {
                self.session.finish(&waiting.screen.work, done)?;
                self.session.fault().iter().for_each(|fault| eprintln!("{fault}"));
                if is_restart {
                    self.restarted();
                }
            }
        }
        Ok(true)
    }
}
