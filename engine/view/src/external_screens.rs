//! The screens that other crates supply, and the one that the window opens on.

use moonkeep_sim::Session;
use moonkeep_ui::screen::{EditorScreen, RemoteMatch};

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
}
