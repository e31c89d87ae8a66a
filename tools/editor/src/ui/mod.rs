//! The editor's screens. They hold no part of the mod: each shows the workspace, and asks it for changes.

mod bar;
mod browser;
mod code;
mod dialogs;
mod file_chooser;
mod form;
mod highlight;
mod home;
mod importer;
mod map_page;
mod new_prototype;
mod piece_form;
mod playtest;
mod problems;
mod prototype_page;
mod sprites;
mod studio;
mod widgets;

use std::cell::RefCell;

use egui::{Context, Key, Modifiers};
use moonkeep_sim::{Problem, Session};
use serde_json::Value;

use crate::Workspace;
use crate::catalogue::Line;
use crate::map::Cell;
use browser::Browser;
use code::CodePage;
use dialogs::Dialog;
use map_page::MapPage;
use prototype_page::PrototypePage;
use sprites::Sprites;
pub use studio::Studio;

/// What the editor asks of the window that it is in.
pub enum Request {
    Play(Box<Session>),
    Close,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Prototypes,
    Maps,
    Code,
}

/// These wait for the end of the frame, so that a value that is being typed lands first.
enum Action {
    ShowTab(Tab),
    ShowHome,
    ShowPrototype(String),
    ShowMap(String, Option<Cell>),
    ShowLine(Line),
    Open(Dialog),
    Playtest(Option<Cell>),
    Save,
    Undo,
    Redo,
    Close,
}

#[derive(Default)]
struct Actions(RefCell<Vec<Action>>);

impl Actions {
    fn push(&self, action: Action) {
        self.0.borrow_mut().push(action);
    }

    fn extend(&self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.push(action));
    }

    fn len(&self) -> usize {
        self.0.borrow().len()
    }
}

/// What every screen works with.
struct Desk {
    workspace: Workspace,
    sprites: Sprites,
    actions: Actions,
    /// The last thing that there was to say, and the revision at which it was said.
    notice: Option<(Problem, u64)>,
    /// Values for the game's setup in a playtest.
    setup: Value,
}

impl Desk {
    fn tell(&mut self, notice: Problem) {
        self.notice = Some((notice, self.workspace.draft.revision()));
    }

    fn report(&mut self, result: Result<(), Problem>) {
        if let Err(problem) = result {
            self.tell(problem);
        }
    }
}

pub struct Editor {
    desk: Desk,
    tab: Tab,
    browser: Browser,
    prototype: PrototypePage,
    map: MapPage,
    code: CodePage,
    dialog: Option<Dialog>,
    live: playtest::Live,
}

impl Editor {
    pub fn new(workspace: Workspace) -> Editor {
        let broken = workspace.problems().first().and_then(|problem| workspace.locate(problem));
        let actions = Actions::default();
        actions.extend(broken.map(Action::ShowLine));
        Editor {
            desk: Desk { workspace, sprites: Sprites::default(), actions, notice: None, setup: Value::Null },
            tab: Tab::Prototypes,
            browser: Browser::default(),
            prototype: PrototypePage::default(),
            map: MapPage::default(),
            code: CodePage::default(),
            dialog: None,
            live: Default::default(),
        }
    }

    pub fn workspace(&self) -> &Workspace {
        &self.desk.workspace
    }

    pub fn show_map(&mut self, name: &str) {
        self.act(Action::ShowMap(name.into(), None));
    }

    /// Where a place on the open map is on the screen. Whole numbers are the centres of cells.
    pub fn place_on_screen(&self, x: f32, y: f32) -> egui::Pos2 {
        self.map.board.to_screen(x, y)
    }

    /// Shows the editor on the whole screen.
    pub fn frame(&mut self, ctx: &Context) -> Option<Request> {
        self.begin(ctx);
        self.shortcuts(ctx, self.tab == Tab::Code);
        bar::show(ctx, &mut self.desk, self.tab);
        problems::show(ctx, &mut self.desk);
        match self.tab {
            Tab::Prototypes => {
                self.browser.show(ctx, &self.desk, self.prototype.name.as_deref());
                self.prototype.show(ctx, &mut self.desk);
            }
            Tab::Maps => self.map.show(ctx, &mut self.desk, self.dialog.is_none()),
            Tab::Code => self.code.show(ctx, &mut self.desk),
        }
        self.end(ctx)
    }

    fn begin(&mut self, ctx: &Context) {
        let desk = &mut self.desk;
        desk.workspace.poll();
        desk.notice.take_if(|(_, revision)| *revision != desk.workspace.draft.revision());
        if let Some(news) = desk.workspace.news.pop() {
            desk.tell(news);
        }
        desk.sprites.follow(ctx, desk.workspace.catalogue());
    }

    fn shortcuts(&mut self, ctx: &Context, in_code: bool) {
        // A box that is being typed in has an undo of its own; the code pane's is the mod's.
        let typing = ctx.wants_keyboard_input() && !in_code || self.dialog.is_some();
        let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::S) {
            ctx.memory_mut(|memory| memory.focused().filter(|_| typing).map(|id| memory.surrender_focus(id)));
            self.desk.actions.push(Action::Save);
        }
        if !typing
            && (pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y))
        {
            self.desk.actions.push(Action::Redo);
        }
        if !typing && pressed(Modifiers::COMMAND, Key::Z) {
            self.desk.actions.push(Action::Undo);
        }
    }

    fn end(&mut self, ctx: &Context) -> Option<Request> {
        if let Some(path) = self.desk.workspace.draft.conflicts().first().cloned() {
            dialogs::conflict(ctx, &mut self.desk, &path);
        } else if self.dialog.as_mut().is_some_and(|dialog| !dialog.show(ctx, &mut self.desk)) {
            self.dialog = None;
        }
        self.desk.actions.0.take().into_iter().filter_map(|action| self.act(action)).last()
    }

    fn act(&mut self, action: Action) -> Option<Request> {
        let desk = &mut self.desk;
        match action {
            Action::ShowTab(tab) => {
                self.tab = tab;
                self.map.open_any(&desk.workspace);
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
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::Save => {
                let saved = desk.workspace.save();
                let folder = desk.workspace.draft.folder().display();
                desk.tell(saved.err().unwrap_or_else(|| Problem::warning(format!("Saved in {folder}"))));
            }
            Action::Undo | Action::Redo => {
                let draft = &mut desk.workspace.draft;
                if matches!(action, Action::Undo) {
                    draft.undo()
                } else {
                    draft.redo()
                }
                // A stroke on a map is undone at once, and the engine catches up.
                if self.tab == Tab::Prototypes {
                    desk.workspace.refresh();
                }
            }
            Action::Playtest(cell) => return self.playtest(cell),
            Action::Close => return Some(Request::Close),
        }
        None
    }
}
