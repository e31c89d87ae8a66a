//! The editor's screens. They hold no part of the mod: each shows the workspace, and asks it for changes.

mod bar;
mod bookmark;
mod browser;
mod code;
mod conflicts;
mod dialogs;
mod export;
mod file_chooser;
mod form;
mod highlight;
mod home;
mod importer;
mod map_page;
mod mod_chooser;
mod new_prototype;
mod piece_form;
mod playtest;
mod problems;
mod prototype_page;
mod sprites;
mod studio;
mod typing;
mod widgets;

use std::cell::RefCell;

use egui::{Context, Key, Modifiers};
use moonkeep_sim::{Problem, Session};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Workspace;
use crate::catalogue::Line;
use crate::map::Cell;
use browser::Browser;
use code::CodePage;
use dialogs::Dialog;
pub use export::export_as_download;
use map_page::MapPage;
use prototype_page::PrototypePage;
use sprites::Sprites;
pub use studio::Studio;

/// What the editor asks of the window that it is in.
pub enum Request {
    Play(Box<Session>),
    Close,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Tab {
    #[default]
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
    /// Asks first, if the step came from outside.
    AskToUndo,
    Undo,
    Redo,
    Export,
    /// Asks first, if anything is unsaved.
    AskToClose,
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
    imports: importer::Habits,
}

impl Desk {
    fn tell(&mut self, notice: Problem) {
        self.notice = Some((notice, self.workspace.draft.revision()));
    }

    fn say(&mut self, news: impl Into<String>) {
        self.tell(Problem::warning(news));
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
    conflicts: conflicts::Conflicts,
    live: playtest::Live,
    /// The place that was last noted.
    bookmark: bookmark::Bookmark,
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
            desk: Desk { workspace, sprites, actions, notice, setup, imports },
            tab: Tab::Prototypes,
            browser: Browser::default(),
            prototype: PrototypePage::default(),
            map: MapPage::default(),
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
        self.end(ctx, false)
    }

    fn begin(&mut self, ctx: &Context) {
        let is_restoring = !self.restored.is_empty();
        typing::begin_frame(ctx, std::mem::take(&mut self.restored));
        let desk = &mut self.desk;
        desk.workspace.poll();
        desk.notice.take_if(|(_, revision)| *revision != desk.workspace.draft.revision());
        // Text that comes back is an edit, which would put the news away at once.
        if !is_restoring && let Some(news) = desk.workspace.news.pop() {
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
            self.desk.actions.push(Action::AskToUndo);
        }
    }

    fn end(&mut self, ctx: &Context, beside: bool) -> Option<Request> {
        self.keep_place(typing::end_frame(ctx), beside);
        if !self.conflicts.show(ctx, &mut self.desk)
            && self.dialog.as_mut().is_some_and(|dialog| !dialog.show(ctx, &mut self.desk))
        {
            self.dialog = None;
        }
        let request = self.desk.actions.0.take().into_iter().filter_map(|action| self.act(action)).last();
        // There may be no next frame.
        self.desk.workspace.keep_safe();
        request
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
            Action::Save => match desk.workspace.save() {
                Ok(()) => desk.say(format!("Saved in {}", desk.workspace.draft.folder().display())),
                Err(problem) => desk.tell(problem),
            },
            Action::AskToUndo if desk.workspace.draft.undoes_others_work() => {
                self.dialog = Some(Dialog::undo())
            }
            Action::AskToUndo | Action::Undo | Action::Redo => {
                let draft = &mut desk.workspace.draft;
                // The step may be on another page, so it is named.
                let news = if !matches!(action, Action::Redo) {
                    draft.next_undo().map(|step| format!("Undone: {step}")).inspect(|_| draft.undo())
                } else {
                    draft.next_redo().map(|step| format!("Redone: {step}")).inspect(|_| draft.redo())
                };
                news.into_iter().for_each(|news| desk.say(news));
                // A stroke on a map is undone at once, and the engine catches up.
                if self.tab == Tab::Prototypes || self.live.shows_form() {
                    desk.workspace.refresh();
                }
            }
            Action::Playtest(cell) => return self.playtest(cell),
            Action::Export if export::is_download() => {
                let path = export::usual_path(&desk.workspace);
                let exported = export::export(&mut desk.workspace, &path);
                desk.tell(exported.map_or_else(|problem| problem, Problem::warning));
            }
            Action::Export => self.dialog = Some(Dialog::export(&desk.workspace)),
            Action::AskToClose if !desk.workspace.draft.unsaved().is_empty() => {
                self.dialog = Some(Dialog::close())
            }
            Action::AskToClose | Action::Close => {
                desk.workspace.discard();
                desk.workspace.recovery.keep_page(Value::Null);
                return Some(Request::Close);
            }
        }
        None
    }
}
