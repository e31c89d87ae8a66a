//! Stopping a tick or an input that takes too long, although it has steps left.
//!
//! Only the first run of one is timed. What has been recorded runs again for as long as it needs, on any machine.

use std::time::Duration;

use super::Session;
use super::timeline::Cursor;

impl Session {
    /// From now on, a new tick or input faults once it has had this much of the processor; a new level has
    /// fifty times as much. Set it only where the match is decided, and not where it follows a server.
    pub fn limit_time(&mut self, limit: Option<Duration>) {
        self.time_limit = limit;
    }

    /// [Dismisses the fault](Self::dismiss_fault). If time ran out, this may be a slow machine, so the limit doubles.
    pub fn try_again(&mut self) {
        if self.fault.as_ref().is_some_and(|fault| fault.message.ends_with(moonkeep_script::OUT_OF_TIME)) {
            self.time_limit = self.time_limit.map(|limit| limit.saturating_mul(2));
        }
        self.dismiss_fault();
    }

    pub(super) fn timed<T>(&mut self, is_new: bool, work: impl FnOnce(&mut Cursor) -> T) -> T {
        self.simulation().vm.meter().limit_time(self.time_limit.filter(|_| is_new));
        let done = work(&mut self.cursor);
        self.simulation().vm.meter().limit_time(None);
        done
    }
}
