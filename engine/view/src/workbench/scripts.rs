//! The scripts that are running: the line at which each waits, what it waits for, and its locals.

use egui::{ScrollArea, Ui};
use moonkeep_sim::Session;
use moonkeep_ui::{report, text};

use super::inspector;

#[derive(Default)]
pub struct Scripts {
    toggled: Vec<String>,
}

impl Scripts {
    /// Returns an entity that was clicked.
    pub fn show(&mut self, ui: &mut Ui, session: &Session) -> Option<u32> {
        text::heading(ui, "Scripts", 18.0);
        let listed = session.simulation().inspect_scripts(&self.toggled);
        let rows = listed.map_err(|problem| report::show(ui, &[problem])).ok()?;
        if rows.is_empty() {
            text::note(ui, "No script is running at this tick.");
        }
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| inspector::tree(ui, &rows, &mut self.toggled))
            .inner
    }
}
