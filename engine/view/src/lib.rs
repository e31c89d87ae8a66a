//! Moonkeep's window: the launcher, the board and a game's panels, and the modder's workbench.
//!
//! It draws what [`moonkeep_sim::scene`] describes, and changes a match only through its `Session`.

mod app;
mod atlas;
mod board;
pub mod controls;
mod form;
mod input;
mod keys;
pub mod language;
mod launcher;
mod offscreen;
mod other_mods;
mod paint;
mod panel;
mod platform;
mod play;
mod probe;
pub mod report;
mod saves;
pub mod settings;
pub mod sound;
pub mod theme;
mod toasts;
mod venue;
mod window;
mod workbench;

pub use offscreen::{Cost, Offscreen};
pub use panel::drop_down;
pub use platform::{Nudge, Place, Platform, Resume, nudge, set_covered};
pub use venue::{Annexes, Beat, Opening, Venue, Visit, Wish, Workshop};
pub use window::{close, open, open_on};
