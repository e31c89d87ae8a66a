//! The scripts that are running: the line at which each waits, what it waits for, and its locals.

use egui::{ScrollArea, Ui};
use moonkeep_sim::Session;
use moonkeep_ui::{report, text};

use super::inspector::{self, Lead};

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
        let tree = |ui: &mut Ui| inspector::tree(ui, rows.iter().map(|row| (row, None)), &mut self.toggled);
        let lead = ScrollArea::vertical().auto_shrink(false).show(ui, tree).inner;
        if let Some(Lead::Entity(id)) = lead { Some(id) } else { None }
    }
}
