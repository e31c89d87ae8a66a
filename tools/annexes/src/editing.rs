//! The editor as a screen of the window.

use std::path::PathBuf;

use egui::Context;
use moonkeep_editor::{Request, Studio, Workspace};
use moonkeep_sim::{Library, Problem, Problems, Session};
use moonkeep_view::{Visit, Workshop};

pub struct Editing(Studio);

impl Editing {
    pub fn new(library: Library) -> Editing {
        Editing(Studio::new(library))
    }

    /// One that opens on a mod of this game, as `moonkeep edit` does.
    pub fn of(library: Library, game: &str, open: Option<&str>) -> Result<Editing, Problems> {
        let mut editing = Editing::new(library.clone());
        editing.0.open(Workspace::open(library, game, open)?);
        Ok(editing)
    }
}

fn visit(request: Option<Request>) -> Visit {
    match request {
        None => Visit::Stay,
        Some(Request::Close) => Visit::Back,
        Some(Request::Play(session)) => Visit::Play(session),
    }
}

impl Workshop for Editing {
    fn enter(&mut self, game: &str) {
        self.0.ask_which_mod(game);
    }

    fn show(&mut self, ctx: &Context) -> Visit {
        visit(self.0.frame(ctx))
    }

    fn show_beside(&mut self, ctx: &Context, session: &mut Session) -> Visit {
        visit(self.0.beside(ctx, session))
    }

    fn join(&mut self, session: &Session) -> Result<(), Problem> {
        self.0.join(session)
    }

    fn save(&mut self) -> Result<PathBuf, Problem> {
        let workspace = self.0.workspace_mut().ok_or_else(|| Problem::new("no mod is open"))?;
        workspace.save().map(|()| workspace.draft.folder().into())
    }

    fn open_mod(&self) -> Option<(String, String)> {
        let workspace = self.0.editor()?.workspace();
        Some((workspace.game_name().into(), workspace.name().into()))
    }

    fn takes_shortcut(&self, key: &str) -> bool {
        self.0.editor().is_some_and(|editor| editor.takes_shortcut(key))
    }
}
