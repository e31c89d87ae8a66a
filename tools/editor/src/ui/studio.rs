//! The editor as a window holds it: first the choice of a mod, and then that mod.

use egui::{CentralPanel, Context};
use moonkeep_sim::{Library, Problem, Session};

use super::mod_chooser::{ModChooser, WIDTH};
use super::{Editor, Request};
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

    pub fn open(&mut self, workspace: Workspace) {
        self.editor = Some(Editor::new(workspace));
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// Opens one of this match's mods, or a new one, to be shown [`Self::beside`] it.
    pub fn join(&mut self, session: &Session) -> Result<(), Problem> {
        self.editor = None;
        let workspace = Workspace::open_among(self.library.clone(), session.simulation().sources())?;
        self.editor.insert(Editor::new(workspace)).join();
        Ok(())
    }

    pub fn workspace_mut(&mut self) -> Option<&mut Workspace> {
        self.editor.as_mut().map(|editor| &mut editor.desk.workspace)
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
                back = ui.button("Back").clicked();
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
