//! Moonkeep's window: the launcher, the board and a game's panels, and the modder's workbench.
//!
//! It draws what [`moonkeep_sim::scene`] describes, and changes a match only through its `Session`.

mod atlas;
mod board;
mod controls;
mod input;
mod keys;
mod launcher;
mod paint;
mod panel;
mod play;
mod probe;
mod report;
mod shelf;
mod theme;
mod toasts;
mod window;
mod workbench;

use moonkeep_sim::{Library, Session};

/// Opens the launcher, and returns when the window is closed.
pub fn launcher(library: Library) -> Result<(), String> {
    window::open(library, None).map(drop)
}

/// Plays a match or shows a replay, until the window is closed. It returns the match that was open last.
pub fn play(library: Library, session: Session) -> Result<Option<Session>, String> {
    window::open(library, Some(session))
}
