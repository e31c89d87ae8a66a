//! The debugger, as the window that runs a playtest knows it.

use moonkeep_debugger::Debugger;
use moonkeep_sim::Session;
use moonkeep_ui::screen::Supervisor;

#[derive(Default)]
pub struct Supervised(pub Debugger);

impl Supervisor for Supervised {
    fn attend(&mut self, session: &mut Session) {
        self.0.poll(Some(session));
    }

    fn holds_match(&self) -> bool {
        !self.0.is_running()
    }

    fn tick(&mut self, session: &mut Session) -> bool {
        self.0.tick(Some(session))
    }

    fn match_left(&mut self) {
        self.0.detach();
    }
}
