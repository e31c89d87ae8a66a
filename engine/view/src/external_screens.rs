//! The screens that other crates supply, and the one that the window opens on.

use moonkeep_sim::{Library, LongWork, Problems, ProgressFolder, Session, Simulation, Start};
use moonkeep_ui::screen::{EditorScreen, RemoteMatch};

use crate::loading::{self, Begun};

/// The launcher offers those that it is given.
#[derive(Default)]
pub struct Screens {
    pub lobby: Option<Box<dyn RemoteMatch>>,
    pub editor: Option<Box<dyn EditorScreen>>,
}

#[non_exhaustive]
pub enum FirstScreen {
    Launcher,
    Lobby,
    Editor,
    /// A match or a replay.
    Play(Box<Session>),
    /// A match that has yet to make its world.
    Loading(Box<LongWork>),
}

impl FirstScreen {
    /// A new match, behind the loading screen if its start takes long.
    pub fn new_match(
        library: &Library,
        simulation: Simulation,
        start: Start,
        progress: ProgressFolder,
    ) -> Result<FirstScreen, Problems> {
        Ok(match loading::begin(library, simulation, start, progress)? {
            Begun::Now(session) => FirstScreen::Play(session),
            Begun::Later(work) => FirstScreen::Loading(work),
        })
    }
}
