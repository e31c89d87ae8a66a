//! The editor as a window holds it: first the choice of a mod, and then that mod.

use std::path::PathBuf;

use egui::{CentralPanel, Context};
use moonkeep_sim::{Library, Problem, Problems, Session, Sources};
use moonkeep_ui::controls::button;
use moonkeep_ui::screen::{EditorScreen, OpenMod, SharedSupervisor, Transition};

use super::editor::{Editor, Request};
use super::mod_chooser::{ModChooser, WIDTH};
use crate::Workspace;

pub struct Studio {
    library: Library,
    chooser: ModChooser,
    editor: Option<Editor>,
}

impl Studio {
    pub fn new(library: Library) -> Studio {
        Studio { library, chooser: ModChooser::default(), editor: None }
    }

    /// One that opens on a mod of this game, as `moonkeep edit` does.
    pub fn of(library: Library, game: &str, open: Option<&str>) -> Result<Studio, Problems> {
        let editor = Some(Editor::new(Workspace::open(library.clone(), game, open)?));
        Ok(Studio { editor, ..Studio::new(library) })
    }

    /// Goes straight to a playtest with this setup, and shows a line of the open mod beside it.
    pub fn play_beside(&mut self, path: &str, line: usize, setup: serde_json::Value) {
        if let Some(editor) = &mut self.editor {
            editor.play_beside(path, line, setup);
        }
    }

    pub fn open(&mut self, workspace: Workspace) {
        self.editor = Some(Editor::new(workspace));
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// Offers this game's mods, and a new one.
    pub fn ask_which_mod(&mut self, game: &str) {
        // The open one goes first, so that its unsaved work is listed.
        self.editor = None;
        self.chooser = ModChooser::new(&self.library, game);
    }

    /// Shows it on the whole screen.
    pub fn frame(&mut self, ctx: &Context) -> Option<Request> {
        if let Some(editor) = &mut self.editor {
            let request = editor.frame(ctx);
            self.editor.take_if(|_| matches!(request, Some(Request::Close)));
            return request;
        }
        let (mut chosen, mut back) = (None, false);
        CentralPanel::default().show(ctx, |ui| {
            let room = ui.max_rect();
            let column =
                room.shrink2(egui::vec2((room.width() - WIDTH).max(0.0) / 2.0, room.height() * 0.14));
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                chosen = self.chooser.show(ui, &self.library);
                ui.add_space(12.0);
                back = button("Back").show(ui);
            });
        });
        if let Some(workspace) = chosen {
            self.open(workspace);
        }
        back.then_some(Request::Close)
    }

    /// Shows its part of the screen during a playtest, which [`Request::Close`] ends.
    pub fn beside(&mut self, ctx: &Context, session: &mut Session) -> Option<Request> {
        self.editor.as_mut().map_or(Some(Request::Close), |editor| editor.beside(ctx, session))
    }
}

fn transition(request: Option<Request>) -> Transition {
    match request {
        None => Transition::Stay,
        Some(Request::Close) => Transition::Back,
        Some(Request::Play(session)) => Transition::Play(session),
    }
}

impl EditorScreen for Studio {
    fn enter(&mut self, game: &str) {
        self.ask_which_mod(game);
    }

    fn show(&mut self, ctx: &Context) -> Transition {
        transition(self.frame(ctx))
    }

    fn show_beside(&mut self, ctx: &Context, session: &mut Session) -> Transition {
        transition(self.beside(ctx, session))
    }

    fn join(&mut self, session: &Session) -> Result<(), Problem> {
        self.editor = None;
        let workspace = Workspace::open_among(self.library.clone(), session.simulation().sources())?;
        self.editor.insert(Editor::new(workspace)).join();
        Ok(())
    }

    fn show_line(&mut self, rules: &Sources, file: &str, line: u32) {
        self.editor.iter_mut().for_each(|editor| editor.show_line(rules, file, line as usize));
    }

    fn save(&mut self) -> Result<PathBuf, Problem> {
        let workspace =
            &mut self.editor.as_mut().ok_or_else(|| Problem::new("no mod is open"))?.state.workspace;
        workspace.save().map(|()| workspace.draft.folder().into())
    }

    fn supervisor(&self) -> Option<SharedSupervisor> {
        Some(self.editor()?.code.debugger.supervisor())
    }

    fn open_mod(&self) -> Option<OpenMod> {
        let workspace = self.editor()?.workspace();
        Some(OpenMod { game: workspace.game_name().into(), name: workspace.name().into() })
    }

    fn takes_shortcut(&self, key: &str) -> bool {
        self.editor().is_some_and(|editor| editor.takes_shortcut(key))
    }
}
