//! The editor's screens. They hold no part of the mod: each shows the workspace, and asks it for changes.

mod bar;
mod board;
mod browser;
mod code;
mod dialogs;
mod file_chooser;
mod form;
mod highlight;
mod importer;
mod map_page;
mod map_tools;
mod piece_form;
mod problems;
mod prototype_page;
mod sprites;
mod widgets;

use egui::{Context, Key, Modifiers, SidePanel, TopBottomPanel};
use moonkeep_sim::{Problem, Problems, Session};
use serde_json::Value;

use crate::catalogue::Line;
use crate::map::Cell;
use crate::{Playtest, Workspace};
use browser::Browser;
use code::CodePage;
use dialogs::Dialog;
use map_page::MapPage;
use prototype_page::PrototypePage;
use sprites::Sprites;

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

/// What every screen works with.
struct Desk {
    workspace: Workspace,
    sprites: Sprites,
    actions: Vec<Action>,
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
    /// The revision that the playtest has, and whether the form is open beside it.
    live: (u64, bool),
}

impl Editor {
    pub fn new(workspace: Workspace) -> Editor {
        let broken = workspace.problems().first().and_then(|problem| workspace.locate(problem));
        let actions = broken.map(Action::ShowLine).into_iter().collect();
        Editor {
            desk: Desk { workspace, sprites: Sprites::default(), actions, notice: None, setup: Value::Null },
            tab: Tab::Prototypes,
            browser: Browser::default(),
            prototype: PrototypePage::default(),
            map: MapPage::default(),
            code: CodePage::default(),
            dialog: None,
            live: (0, false),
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
        self.shortcuts(ctx);
        bar::show(ctx, &mut self.desk, self.tab);
        problems::show(ctx, &mut self.desk);
        match self.tab {
            Tab::Prototypes => {
                self.browser.show(ctx, &mut self.desk, self.prototype.name.as_deref());
                self.prototype.show(ctx, &mut self.desk);
            }
            Tab::Maps => self.map.show(ctx, &mut self.desk, self.dialog.is_none()),
            Tab::Code => self.code.show(ctx, &mut self.desk),
        }
        self.end(ctx)
    }

    /// Shows the editor's part of the screen during a playtest, whose rules it keeps up with the edits.
    /// It returns whether the playtest goes on.
    pub fn beside(&mut self, ctx: &Context, session: &mut Session) -> bool {
        self.begin(ctx);
        let (desk, mut goes_on) = (&mut self.desk, true);
        TopBottomPanel::bottom("playtest").show(ctx, |ui| {
            ui.horizontal(|ui| {
                goes_on = !ui.button("Back to the editor").clicked();
                ui.toggle_value(&mut self.live.1, "Edit while playing");
                bar::history(ui, desk);
                problems::summary(ui, desk);
            });
        });
        if self.live.1 {
            SidePanel::right("live form").default_width(400.0).show(ctx, |ui| self.prototype.show_beside(ui, desk));
        }
        self.end(ctx);
        let (revision, workspace) = (self.desk.workspace.draft.revision(), &mut self.desk.workspace);
        if std::mem::replace(&mut self.live.0, revision) != revision {
            let reloaded = workspace.rules().and_then(|rules| session.reload(rules));
            self.desk.tell(reloaded.map_or_else(first, |()| Problem::warning("The edit is live.")));
        }
        goes_on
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

    fn shortcuts(&mut self, ctx: &Context) {
        // A box that is being typed in has an undo of its own; the code pane's is the mod's.
        let typing = ctx.wants_keyboard_input() && self.tab != Tab::Code || self.dialog.is_some();
        let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::S) {
            ctx.memory_mut(|memory| memory.focused().filter(|_| typing).map(|id| memory.surrender_focus(id)));
            self.desk.actions.push(Action::Save);
        }
        if !typing && (pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y)) {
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
        std::mem::take(&mut self.desk.actions).into_iter().filter_map(|action| self.act(action)).last()
    }

    fn act(&mut self, action: Action) -> Option<Request> {
        let desk = &mut self.desk;
        match action {
            Action::ShowTab(tab) => self.tab = tab,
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
                if matches!(action, Action::Undo) { draft.undo() } else { draft.redo() }
                if self.tab == Tab::Prototypes {
                    desk.workspace.refresh();
                }
            }
            Action::Playtest(cell) => return self.playtest(cell),
            Action::Close => return Some(Request::Close),
        }
        None
    }

    fn playtest(&mut self, cell: Option<Cell>) -> Option<Request> {
        let (map, selected) = self.map.playtest().filter(|_| self.tab == Tab::Maps).unzip();
        let desk = &mut self.desk;
        let test = Playtest { map, cell: cell.or(selected.flatten()), setup: desk.setup.clone(), seed: 1 };
        (self.live.0, desk.notice) = (desk.workspace.draft.revision(), None);
        let session = desk.workspace.playtest(&test).map_err(|problems| desk.tell(first(problems)));
        session.ok().map(|session| Request::Play(Box::new(session)))
    }
}

fn first(problems: Problems) -> Problem {
    problems.0.into_iter().find(Problem::is_error).unwrap_or_default()
}
