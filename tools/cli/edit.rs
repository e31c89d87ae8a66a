//! `moonkeep edit`, and the editor as a screen of the window.

use egui::Context;
use moonkeep_editor::{Request, Studio, Workspace};
use moonkeep_sim::{Library, Session};
use moonkeep_view::{Annexes, Opening, Visit, Workshop};

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Options {
    /// A name or a folder
    game: String,
    /// The mod to edit, which is started if there is none [default: the game itself, or my_GAME if that is built in]
    #[arg(long = "mod", value_name = "MOD")]
    open: Option<String>,
}

pub struct Editing(Studio);

impl Editing {
    pub fn new(library: Library) -> Editing {
        Editing(Studio::new(library))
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
}

pub fn edit(library: Library, options: &Options) -> Result<(), Failure> {
    let mut editing = Editing::new(library.clone());
    editing.0.open(Workspace::open(library.clone(), &options.game, options.open.as_deref())?);
    let annexes = Annexes { workshop: Some(Box::new(editing)), ..crate::annexes(&library) };
    crate::window(library, Opening::Workshop, annexes).map(drop)
}
