//! Starting a playtest, and the editor's part of the screen while one runs.

use egui::{Context, SidePanel, TopBottomPanel};
use moonkeep_sim::{Problem, Problems, Session};

use super::{Editor, Request, Tab, bar, problems, widgets};
use crate::Playtest;
use crate::map::Cell;

#[derive(Default)]
pub struct Live {
    test: Playtest,
    /// The revision of the mod that the match has.
    revision: u64,
    form_is_open: bool,
}

fn first(problems: Problems) -> Problem {
    problems.0.into_iter().find(Problem::is_error).unwrap_or_default()
}

impl Editor {
    pub(super) fn playtest(&mut self, cell: Option<Cell>) -> Option<Request> {
        let (map, selected) = self.map.playtest().filter(|_| self.tab == Tab::Maps).unzip();
        let (prototype, setup) = (self.prototype.name.clone(), self.desk.setup.clone());
        self.live.test = Playtest { map, prototype, cell: cell.or(selected.flatten()), setup, seed: 1 };
        self.start()
    }

    fn start(&mut self) -> Option<Request> {
        let desk = &mut self.desk;
        (self.live.revision, desk.notice) = (desk.workspace.draft.revision(), None);
        let session = desk.workspace.playtest(&self.live.test).map_err(|problems| desk.tell(first(problems)));
        session.ok().map(|session| Request::Play(Box::new(session)))
    }

    /// Shows the editor's panels around a playtest, whose rules it keeps up with the edits.
    /// [`Request::Close`] ends the playtest.
    pub fn beside(&mut self, ctx: &Context, session: &mut Session) -> Option<Request> {
        self.begin(ctx);
        let (desk, live) = (&mut self.desk, &mut self.live);
        let (mut back, mut again) = (false, false);
        TopBottomPanel::bottom("playtest").frame(widgets::panel(ctx)).show(ctx, |ui| {
            ui.horizontal(|ui| {
                back = ui.add(widgets::main_button(ui, "Back to the editor")).clicked();
                again =
                    ui.button("Start again").on_hover_text("From the same place, with every edit").clicked();
                ui.separator();
                live.form_is_open ^=
                    ui.add(egui::Button::new("Edit while playing").selected(live.form_is_open)).clicked();
                bar::history(ui, desk);
                ui.separator();
                problems::summary(ui, desk);
            });
        });
        if live.form_is_open {
            let panel = SidePanel::right("live form")
                .frame(widgets::panel(ctx))
                .default_width(380.0)
                .min_width(320.0);
            panel.show(ctx, |ui| self.prototype.show_beside(ui, desk));
        }
        self.end(ctx);
        if again {
            return self.start();
        }
        let revision = self.desk.workspace.draft.revision();
        if std::mem::replace(&mut self.live.revision, revision) != revision {
            let reloaded = self.desk.workspace.rules().and_then(|rules| session.reload(rules));
            self.desk.tell(reloaded.map_or_else(first, |()| Problem::warning("The edit is live.")));
        }
        back.then_some(Request::Close)
    }
}
