//! The editor with a mod open: its pages, its shortcuts, and what each action does.

use egui::{Context, Key, Modifiers};
use moonkeep_sim::{Problem, Session};
use moonkeep_ui::typing;
use serde::Deserialize;
use serde_json::{Value, json};

use super::action::{Action, Actions, Tab};
use super::bookmark::{Bookmark, Typing};
use super::code_page::CodePage;
use super::dialogs::Dialog;
use super::live_editing::{LiveEditing, Side};
use super::map_page::MapPage;
use super::prototype_list::PrototypeList;
use super::prototype_page::PrototypePage;
use super::state::EditorState;
use super::trigger_page::TriggerPage;
use super::{bar, conflicts, export, problems};
use crate::Workspace;
use crate::catalogue::Line;

/// What the editor asks of the window that it is in.
pub enum Request {
    Play(Box<Session>),
    Close,
}

pub struct Editor {
    pub(super) state: EditorState,
    pub(super) tab: Tab,
    list: PrototypeList,
    pub(super) prototype: PrototypePage,
    pub(super) map: MapPage,
    pub(super) triggers: TriggerPage,
    pub(super) code: CodePage,
    pub(super) dialog: Option<Dialog>,
    conflicts: conflicts::Conflicts,
    pub(super) live: LiveEditing,
    /// The place that was last noted.
    bookmark: Bookmark,
    /// Text for the first frame's boxes.
    restored: Vec<typing::Typed>,
}

impl Editor {
    pub fn new(workspace: Workspace) -> Editor {
        let broken = workspace.problems().first().and_then(|problem| workspace.locate(problem));
        let actions = Actions::default();
        actions.extend(broken.map(Action::ShowLine));
        let (sprites, notice, setup, imports) = Default::default();
        let mut editor = Editor {
            state: EditorState { workspace, sprites, actions, notice, setup, imports },
            tab: Tab::Prototypes,
            list: PrototypeList::default(),
            prototype: PrototypePage::default(),
            map: MapPage::default(),
            triggers: TriggerPage::default(),
            code: CodePage::default(),
            dialog: None,
            conflicts: Default::default(),
            live: Default::default(),
            bookmark: Default::default(),
            restored: Vec::new(),
        };
        editor.return_to_place();
        editor
    }

    pub fn workspace(&self) -> &Workspace {
        &self.state.workspace
    }

    pub fn show_map(&mut self, name: &str) {
        self.act(Action::ShowMap(name.into(), None));
    }

    /// Where a place on the open map is on the screen. Whole numbers are the centres of cells.
    pub fn place_on_screen(&self, x: f32, y: f32) -> egui::Pos2 {
        let view = if self.tab == Tab::Triggers { self.triggers.view() } else { &self.map.view };
        view.to_screen(x, y)
    }

    /// Shows the editor on the whole screen.
    pub fn frame(&mut self, ctx: &Context) -> Option<Request> {
        self.begin(ctx);
        self.shortcuts(ctx, self.tab == Tab::Code);
        bar::show(ctx, &mut self.state, self.tab);
        problems::show(ctx, &mut self.state);
        match self.tab {
            Tab::Prototypes => {
                self.list.show(ctx, &self.state, self.prototype.name.as_deref());
                self.prototype.show(ctx, &mut self.state);
            }
            Tab::Maps => self.map.show(ctx, &mut self.state, self.dialog.is_none()),
            Tab::Triggers => self.triggers.show(ctx, &mut self.state, self.dialog.is_none()),
            Tab::Code => self.code.show(ctx, &mut self.state),
        }
        self.end(ctx, false)
    }

    pub(super) fn begin(&mut self, ctx: &Context) {
        let is_restoring = !self.restored.is_empty();
        typing::begin_frame(ctx, std::mem::take(&mut self.restored));
        let state = &mut self.state;
        state.workspace.poll();
        state.notice.take_if(|(_, revision)| *revision != state.workspace.draft.revision());
        // Text that comes back is an edit, which would put the news away at once.
        if !is_restoring && let Some(news) = state.workspace.news.pop() {
            state.tell(news);
        }
        state.sprites.follow(state.workspace.catalogue());
    }

    pub(super) fn shortcuts(&mut self, ctx: &Context, in_code: bool) {
        // A box that is being typed in has an undo of its own; the code pane's is the mod's.
        let typing = ctx.wants_keyboard_input() && !in_code || self.dialog.is_some();
        let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::S) {
            ctx.memory_mut(|memory| memory.focused().filter(|_| typing).map(|id| memory.surrender_focus(id)));
            self.state.actions.push(Action::Save);
        }
        if !typing
            && (pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y))
        {
            self.state.actions.push(Action::Redo);
        }
        if !typing && pressed(Modifiers::COMMAND, Key::Z) {
            self.state.actions.push(Action::AskToUndo);
        }
    }

    pub(super) fn end(&mut self, ctx: &Context, beside: bool) -> Option<Request> {
        self.keep_place(typing::end_frame(ctx), beside);
        if !self.conflicts.show(ctx, &mut self.state)
            && self.dialog.as_mut().is_some_and(|dialog| !dialog.show(ctx, &mut self.state))
        {
            self.dialog = None;
        }
        let request = self.state.actions.0.take().into_iter().filter_map(|action| self.act(action)).last();
        // There may be no next frame.
        self.state.workspace.keep_safe();
        request
    }

    /// Notes the page, and what is being typed there. Beside a playtest, that is in a prototype's form or a trigger.
    fn keep_place(&mut self, boxes: Vec<typing::Typed>, beside: bool) {
        let page = Bookmark {
            tab: self.tab,
            prototype: self.prototype.name.clone(),
            map: self.map.bookmark(),
            trigger: self.triggers.bookmark(),
            file: self.code.file().map(|at| (at.mod_name.clone(), at.path.clone())),
            setup: self.state.setup.clone(),
        };
        let workspace = &mut self.state.workspace;
        let tab = match self.live.side {
            _ if !beside => page.tab,
            Some(Side::Triggers) => Tab::Triggers,
            _ => Tab::Prototypes,
        };
        workspace.typed = match boxes.is_empty() {
            true => Value::Null,
            false => json!(Typing { page: Bookmark { tab, ..page.clone() }, boxes }),
        };
        if self.bookmark != page {
            workspace.recovery.keep_page(json!(page));
            self.bookmark = page;
        }
    }

    fn return_to_place(&mut self) {
        let workspace = &self.state.workspace;
        let last_page = || Bookmark::deserialize(workspace.recovery.page()).unwrap_or_default();
        let Typing { page, boxes } = Typing::deserialize(&workspace.typed)
            .unwrap_or_else(|_| Typing { page: last_page(), boxes: Vec::new() });
        (self.bookmark, self.restored) = (page.clone(), boxes);
        (self.tab, self.prototype.name, self.state.setup) = (page.tab, page.prototype, page.setup);
        self.map.return_to(page.map);
        self.triggers.return_to(page.trigger);
        if let Some((mod_name, path)) = page.file {
            self.code.go_to(Line { mod_name, path, number: 0 });
        }
    }

    fn act(&mut self, action: Action) -> Option<Request> {
        let state = &mut self.state;
        match action {
            Action::ShowTab(tab) => {
                if tab == Tab::Triggers {
                    state.workspace.refresh();
                    self.triggers
                        .arrive(&state.workspace, self.map.open_map().filter(|_| self.tab == Tab::Maps));
                }
                self.tab = tab;
                self.map.open_any(&state.workspace);
            }
            Action::ShowHome => (self.tab, self.prototype.name) = (Tab::Prototypes, None),
            Action::ShowPrototype(name) => (self.tab, self.prototype.name) = (Tab::Prototypes, Some(name)),
            Action::ShowMap(name, cell) => {
                self.tab = Tab::Maps;
                self.map.open(name, cell);
            }
            Action::ShowLine(line) => {
                self.tab = Tab::Code;
                self.code.go_to(line);
            }
            Action::ShowStep(line) => {
                self.tab = Tab::Triggers;
                self.triggers.go_to(&state.workspace, &line);
            }
            Action::Open(request) => self.dialog = Some(Dialog::new(request, state)),
            Action::Save => match state.workspace.save() {
                Ok(()) => state.say(format!("Saved in {}", state.workspace.draft.folder().display())),
                Err(problem) => state.tell(problem),
            },
            Action::AskToUndo if state.workspace.draft.undoes_others_work() => {
                self.dialog = Some(Dialog::undo())
            }
            Action::AskToUndo | Action::Undo | Action::Redo => {
                let draft = &mut state.workspace.draft;
                // The step may be on another page, so it is named.
                let news = if !matches!(action, Action::Redo) {
                    draft.next_undo().map(|step| format!("Undone: {step}")).inspect(|_| draft.undo())
                } else {
                    draft.next_redo().map(|step| format!("Redone: {step}")).inspect(|_| draft.redo())
                };
                news.into_iter().for_each(|news| state.say(news));
                // A stroke on a map is undone at once, and the engine catches up.
                if matches!(self.tab, Tab::Prototypes | Tab::Triggers) || self.live.shows_form() {
                    state.workspace.refresh();
                }
            }
            Action::Playtest(cell) => return self.playtest(cell),
            Action::Export if export::is_download() => {
                let path = export::usual_path(&state.workspace);
                let exported = export::export(&mut state.workspace, &path);
                state.tell(exported.map_or_else(|problem| problem, Problem::warning));
            }
            Action::Export => self.dialog = Some(Dialog::export(&state.workspace)),
            Action::AskToClose if !state.workspace.draft.unsaved().is_empty() => {
                self.dialog = Some(Dialog::close())
            }
            Action::AskToClose | Action::Close => {
                state.workspace.discard();
                state.workspace.recovery.keep_page(Value::Null);
                return Some(Request::Close);
            }
        }
        None
    }
}
