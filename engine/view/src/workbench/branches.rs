//! The futures that commands and edits in the past have replaced, to return to.

use egui::{ScrollArea, Ui};
use moonkeep_sim::Session;
use moonkeep_ui::controls::button;
use moonkeep_ui::text;

use crate::action::MatchAction;
use crate::clock::clock_time;

pub fn show(ui: &mut Ui, session: &Session) -> Option<MatchAction> {
    text::heading(ui, "Futures", 18.0);
    text::note(
        ui,
        "A command or an edit in the past starts another future. The one that it replaces is kept here \
         until you leave the match.",
    );
    let (futures, mut action) = (session.futures(), None);
    if futures.is_empty() {
        text::note(ui, "There are none yet.");
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (place, future) in futures.iter().enumerate().rev() {
            ui.horizontal_wrapped(|ui| {
                let text = format!("Return to tick {}", future.end);
                if button(&text).hint("The way that the match has gone since is kept here in turn").show(ui) {
                    action = Some(MatchAction::ReturnTo(place));
                }
                let time = clock_time(future.end, session.simulation().tick_rate());
                let commands = if future.commands == 1 { "command" } else { "commands" };
                let rules = if future.is_before_edit { ", before an edit" } else { "" };
                text::note(ui, format!("{time}, {} {commands}{rules}", future.commands));
            });
        }
    });
    action
}
