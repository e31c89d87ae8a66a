//! What the engine must tell a modder, over the board: faults, refused edits and the offer to restart.

use egui::{Align2, Area, Color32, Context, Id, Rect, RichText, Ui, vec2};
use moonkeep_sim::scene::Scene;
use moonkeep_sim::{Problem, Session};
use moonkeep_ui::controls::button;
use moonkeep_ui::language::say;
use moonkeep_ui::report;
use moonkeep_ui::theme::{ALARM, Shades};

use crate::action::MatchAction;

const WIDTH: f32 = 680.0;

#[derive(Default)]
pub struct Notices {
    /// What the last save, load or restart ran into, and the warnings of restoring.
    pub problems: Vec<Problem>,
    /// Whether a refused edit has been put away; the bar still says so.
    pub edit_hidden: bool,
    /// Whether the warnings that a missing mod leads to are shown.
    shows_details: bool,
}

impl Notices {
    pub fn show(
        &mut self,
        ctx: &Context,
        session: &mut Session,
        scene: &mut Scene,
        board: Rect,
        is_remote: bool,
    ) -> Option<MatchAction> {
        let accent = Shades::of(ctx).accent;
        let refused = session.refused_edit().filter(|_| !self.edit_hidden).cloned();
        // In a remote match a fault here is only a sign of being out of step, which the server mends.
        let fault = session.fault().filter(|_| !is_remote).cloned();
        let is_calm = refused.is_none() && fault.is_none() && !session.offers_restart();
        if is_calm && self.problems.is_empty() && scene.problems().is_empty() {
            return None;
        }
        let (width, mut action) = (WIDTH.min(ctx.screen_rect().width() - 60.0), None);
        let area = Area::new(Id::new("notices")).order(egui::Order::Foreground).pivot(Align2::CENTER_BOTTOM);
        area.fixed_pos(board.center_bottom() - vec2(0.0, 12.0)).show(ctx, |ui| {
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
                        session.try_again();
                    }
                });
            }
            if !scene.problems().is_empty() {
                let mut hidden = false;
                let (colour, title) = match scene.problems().iter().any(Problem::is_error) {
                    true => (ALARM, "Part of the view failed"),
                    false => (accent, "Take note"),
                };
                card(ui, colour, title, scene.problems(), |ui| hidden = button("Hide").show(ui));
                if hidden {
                    scene.dismiss_problems();
                }
            }
            if !self.problems.is_empty() {
                let (failed, mut hidden) = (self.problems.iter().any(Problem::is_error), false);
                let (colour, title) =
                    if failed { (ALARM, "That did not work") } else { (accent, "Take note") };
                let missing = Vec::from_iter(self.problems.iter().filter_map(missing_mod)).join(", ");
                let is_summed_up = !failed && !missing.is_empty();
                let summary = format!("This save goes on without {missing}, and loses nothing of it");
                let details = if is_summed_up && !self.shows_details { &[] } else { &self.problems[..] };
                card(ui, colour, if is_summed_up { &summary } else { title }, details, |ui| {
                    hidden = button("Hide").show(ui);
                    self.shows_details ^= is_summed_up && button("Details").show(ui);
                });
                if hidden {
                    (self.problems, self.shows_details) = (Vec::new(), false);
                }
            }
            if session.offers_restart() {
                card(ui, accent, "This edit changes how a match starts", &[], |ui| {
                    if button("Keep playing").show(ui) {
                        session.decline_restart();
                    }
                    action = button("Restart on the same seed").show(ui).then_some(MatchAction::Restart);
                });
            }
        });
        action
    }
}

/// The mod that a warning of restoring says is gone.
fn missing_mod(warning: &Problem) -> Option<&str> {
    warning.message.strip_prefix("this match was played with mod \"")?.split('"').next()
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
