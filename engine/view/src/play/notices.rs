//! What the engine must tell a modder, over the board: faults, refused edits and the offer to restart.

use egui::{Align2, Area, Color32, Context, Id, RichText, Ui, vec2};
use moonkeep_sim::Problem;

use super::{Order, Play};
use crate::controls::button;
use crate::language::say;
use crate::report;
use crate::theme::{ALARM, Shades};

const WIDTH: f32 = 680.0;

impl Play {
    pub(super) fn show_notices(&mut self, ctx: &Context) -> Option<Order> {
        let (session, accent) = (&mut self.session, Shades::of(ctx).accent);
        let refused = session.refused_edit().filter(|_| !self.edit_hidden).cloned();
        // In a driven match a fault here is only a sign of being out of step, which the venue mends.
        let fault = session.fault().filter(|_| self.driven.is_none()).cloned();
        let is_calm = refused.is_none() && fault.is_none() && !session.offers_restart();
        if is_calm && self.troubles.is_empty() && self.scene.problems().is_empty() {
            return None;
        }
        let (width, mut order) = (WIDTH.min(ctx.screen_rect().width() - 60.0), None);
        let area = Area::new(Id::new("notices")).order(egui::Order::Foreground).pivot(Align2::CENTER_BOTTOM);
        area.fixed_pos(self.board.center_bottom() - vec2(0.0, 12.0)).show(ctx, |ui| {
            ui.set_width(width);
            if let Some(refused) = refused {
                card(
                    ui,
                    ALARM,
                    "This edit did not load, so the old rules are still running",
                    &refused.0,
                    |ui| {
                        self.edit_hidden = button("Hide").show(ui);
                    },
                );
            } else if let Some(fault) = fault {
                let title = format!(
                    "A script failed, so the match waits at tick {}. Save a fix to go on",
                    session.now()
                );
                card(ui, ALARM, &title, &[fault], |ui| {
                    if button("Try again")
                        .hint("Goes on with no fix, without the command that failed")
                        .show(ui)
                    {
                        session.dismiss_fault();
                    }
                });
            }
            if !self.scene.problems().is_empty() {
                let mut hidden = false;
                let (colour, title) = match self.scene.problems().iter().any(Problem::is_error) {
                    true => (ALARM, "Part of the view failed"),
                    false => (accent, "Take note"),
                };
                card(ui, colour, title, self.scene.problems(), |ui| hidden = button("Hide").show(ui));
                if hidden {
                    self.scene.dismiss_problems();
                }
            }
            if !self.troubles.is_empty() {
                let (failed, mut hidden) = (self.troubles.iter().any(Problem::is_error), false);
                let (colour, title) =
                    if failed { (ALARM, "That did not work") } else { (accent, "Take note") };
                card(ui, colour, title, &self.troubles, |ui| hidden = button("Hide").show(ui));
                if hidden {
                    self.troubles.clear();
                }
            }
            if session.offers_restart() {
                card(ui, accent, "This edit changes how a match starts", &[], |ui| {
                    if button("Keep playing").show(ui) {
                        session.decline_restart();
                    }
                    order = button("Restart on the same seed").show(ui).then_some(Order::Restart);
                });
            }
        });
        order
    }
}

fn card(ui: &mut Ui, colour: Color32, title: &str, problems: &[Problem], buttons: impl FnOnce(&mut Ui)) {
    let shades = Shades::of(ui.ctx());
    shades.floating().fill(shades.panel.to_opaque()).stroke((1.5, colour)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(say(ui.ctx(), title)).color(colour).size(15.0));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), buttons);
        });
        if !problems.is_empty() {
            report::show(ui, problems);
        }
    });
}
