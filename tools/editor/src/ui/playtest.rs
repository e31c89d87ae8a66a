//! Starting a playtest, and the editor's part of the screen while one runs.

use egui::{Context, Key, Modifiers, SidePanel, TopBottomPanel};
use moonkeep_sim::{Problem, Problems, Session, Sources};
use moonkeep_ui::controls::button;

use super::action::{Action, Tab};
use super::dialogs::Dialog;
use super::editor::{Editor, Request};
use super::live_editing::{LiveEditing, Side};
use super::{bar, problems, widgets};
use crate::Playtest;
use crate::catalogue::Line;
use crate::map::Cell;

fn first(problems: Problems) -> Problem {
    problems.0.into_iter().find(Problem::is_error).unwrap_or_default()
}

impl Editor {
    pub(super) fn playtest(&mut self, cell: Option<Cell>) -> Option<Request> {
        let mut map = self.map.open_map().filter(|_| self.tab == Tab::Maps);
        if self.tab == Tab::Triggers {
            self.triggers.select(None);
            (map, self.live.side) = (self.triggers.map(&self.state.workspace), Some(Side::Triggers));
        }
        let exists = |name: &String| self.state.workspace.catalogue().prototypes.contains_key(name);
        let (prototype, setup) = (self.prototype.name.clone().filter(exists), self.state.setup.clone());
        self.live.test = Playtest { map, prototype, cell, setup, seed: 1 };
        self.live.has_joined = false;
        self.start(None)
    }

    /// Has the next frame start a playtest, with a line of the open mod beside it.
    pub(super) fn play_beside(&mut self, path: &str, number: usize, setup: serde_json::Value) {
        self.code.go_to(Line { mod_name: self.state.workspace.name().into(), path: path.into(), number });
        (self.tab, self.live.side, self.state.setup) = (Tab::Code, Some(Side::Code), setup);
        self.state.actions.push(Action::Playtest(None));
    }

    /// Gets ready to be shown beside a match that is under way.
    pub(super) fn join(&mut self) {
        let draft = &self.state.workspace.draft;
        // Work that was recovered is not in the match yet.
        let is_news = draft.unsaved().into_iter().any(|path| path != "mod.json");
        let revision = if is_news { u64::MAX } else { draft.revision() };
        self.live = LiveEditing {
            revision,
            side: Some(Side::Form),
            in_use: true,
            has_joined: true,
            ..LiveEditing::default()
        };
    }

    /// Opens the code pane at a line of these rules. If the mod has been edited since, that line may have moved.
    pub(super) fn show_line(&mut self, rules: &Sources, file: &str, number: usize) {
        let Some((mod_name, path)) = file.split_once('/') else { return };
        let wanted = rules.text(file).and_then(|text| text.lines().nth(number.checked_sub(1)?));
        let workspace = &self.state.workspace;
        let edited = workspace.draft.text(path).filter(|_| mod_name == workspace.name()).unwrap_or_default();
        let same =
            edited.lines().zip(1usize..).filter(|(line, _)| Some(line.trim()) == wanted.map(str::trim));
        let number = same.map(|(_, at)| at).min_by_key(|at| at.abs_diff(number)).unwrap_or(number);
        self.state.actions.push(Action::ShowLine(Line {
            mod_name: mod_name.into(),
            path: path.into(),
            number,
        }));
        self.live.side = Some(Side::Code);
    }

    /// Starts the playtest, or else the match that was `joined` from its beginning.
    fn start(&mut self, joined: Option<&Session>) -> Option<Request> {
        let state = &mut self.state;
        (self.live.revision, self.live.in_use, state.notice) =
            (state.workspace.draft.revision(), false, None);
        let session = match joined {
            None => state.workspace.playtest(&self.live.test),
            Some(joined) => state.workspace.rules_among(joined.simulation().sources()).and_then(|rules| {
                Session::start(joined.library().clone(), Sources::clone(&rules), joined.how_it_began())
            }),
        };
        let session = session.map_err(|problems| self.dialog = Some(Dialog::no_playtest(first(problems))));
        session.iter().for_each(|session| self.code.debugger.begin(session));
        session.ok().map(|session| Request::Play(Box::new(session)))
    }

    /// Whether this key, with Ctrl held, is the editor's during a playtest. The game must then not hear it.
    pub fn takes_shortcut(&self, key: &str) -> bool {
        key == "s"
            || self.live.in_use && matches!(key, "z" | "y")
            || self.live.side == Some(Side::Code) && key == "f"
    }

    /// Shows the editor's panels around a playtest, whose rules it keeps up with the edits.
    /// [`Request::Close`] ends the playtest.
    pub fn beside(&mut self, ctx: &Context, session: &mut Session) -> Option<Request> {
        self.begin(ctx);
        let (whole, before) = (ctx.available_rect(), self.state.workspace.draft.revision());
        if self.live.in_use {
            self.shortcuts(ctx, self.live.side == Some(Side::Code));
        } else if ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
            self.state.actions.push(Action::Save);
        }
        let (state, live) = (&mut self.state, &mut self.live);
        if let Some(file) = self.code.debugger.follow(session, state, live.side == Some(Side::Code)) {
            live.side = Some(Side::Code);
            file.into_iter().for_each(|file| self.code.go_to(file));
        }
        let (mut back, mut again) = (false, false);
        TopBottomPanel::bottom("playtest").frame(widgets::panel(ctx)).show(ctx, |ui| {
            ui.horizontal(|ui| {
                back = button("Back to the editor").primary().show(ui);
                again = button("Start again").hint("From the same place, with every edit").show(ui);
                ui.separator();
                for (side, text) in
                    [(Side::Form, "Edit while playing"), (Side::Triggers, "Triggers"), (Side::Code, "Code")]
                {
                    if button(text).selected(live.side == Some(side)).show(ui) {
                        live.side = Some(side).filter(|_| live.side != Some(side));
                    }
                }
                ui.separator();
                bar::history(ui, state);
                ui.separator();
                problems::summary(ui, state);
            });
        });
        if let Some(side) = live.side {
            let width = if side == Side::Code { 520.0 } else { 380.0 };
            let panel = SidePanel::right(egui::Id::new(("beside", side as u8))).frame(widgets::panel(ctx));
            panel.default_width(width).min_width(320.0).show(ctx, |ui| {
                ui.set_min_width(ui.available_width());
                if side == Side::Code
                    && let Some(file) = self.code.debugger.show(ui, state)
                {
                    self.code.go_to(file);
                }
                match side {
                    Side::Form => self.prototype.show_beside(ui, state),
                    Side::Triggers => self.triggers.show_beside(ui, state, session),
                    Side::Code => self.code.show_beside(ui, state, session.simulation().sources()),
                }
            });
        }
        self.follow_pointer(ctx, whole);
        self.live.in_use |=
            self.state.workspace.draft.revision() != before && !ctx.input(|it| it.pointer.any_pressed());
        let wants_code =
            self.state.actions.0.borrow().iter().any(|action| matches!(action, Action::ShowLine(_)));
        if wants_code {
            self.live.side = Some(Side::Code);
        }
        back |= matches!(self.end(ctx, true), Some(Request::Close));
        if again {
            return self.start(self.live.has_joined.then_some(session));
        }
        let revision = self.state.workspace.draft.revision();
        if self.state.workspace.is_loaded()
            && std::mem::replace(&mut self.live.revision, revision) != revision
        {
            let rules = match self.live.has_joined {
                true => self.state.workspace.rules_among(session.simulation().sources()),
                false => self.state.workspace.rules(),
            };
            let reloaded = rules.and_then(|rules| session.reload(rules));
            self.state.tell(reloaded.map_or_else(first, |()| Problem::warning("The edit is live.")));
        }
        if back {
            self.code.debugger.end();
        }
        back.then_some(Request::Close)
    }

    /// Call it after the editor's panels have taken their part of `whole`.
    fn follow_pointer(&mut self, ctx: &Context, whole: egui::Rect) {
        let pressed = ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_pressed()));
        if let Some(at) = pressed {
            let in_panels = whole.contains(at) && !ctx.available_rect().contains(at);
            self.live.in_use = in_panels || self.live.in_use && ctx.memory(|memory| memory.any_popup_open());
        }
    }
}
