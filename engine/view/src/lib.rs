//! Moonkeep's window: the launcher, the board and a game's panels, and the modder's workbench.
//!
//! It draws what [`moonkeep_sim::scene`] describes, and changes a match only through its `Session`.

mod atlas;
mod board;
pub mod controls;
mod input;
mod keys;
mod launcher;
mod offscreen;
mod paint;
mod panel;
mod play;
mod probe;
pub mod report;
mod shelf;
pub mod theme;
mod toasts;
mod venue;
mod window;
mod workbench;

use moonkeep_sim::{Library, Session};
pub use offscreen::{Cost, Offscreen};
pub use panel::drop_down;
pub use venue::{Beat, Venue, Visit, Wish};

/// Opens the launcher, and returns when the window is closed.
pub fn launcher(library: Library, venue: Box<dyn Venue>) -> Result<(), String> {
    window::open(library, None, Some((venue, false))).map(drop)
}

/// The same, but it opens on the venue's screen.
pub fn visit(library: Library, venue: Box<dyn Venue>) -> Result<(), String> {
    window::open(library, None, Some((venue, true))).map(drop)
}

/// Plays a match or shows a replay, until the window is closed. It returns the match that was open last.
pub fn play(library: Library, session: Session) -> Result<Option<Session>, String> {
    window::open(library, Some(session), None)
}
