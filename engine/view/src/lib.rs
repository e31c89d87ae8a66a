//! Moonkeep's window: the launcher, the board and a game's panels, and the modder's workbench.
//!
//! It draws what [`moonkeep_sim::scene`] describes, and changes a match only through its `Session`. It may use
//! `moonkeep_ui` and macroquad. The lobby and the editor are given to it as [`Screens`].
//!
//! [`open_window`] runs the window. [`Offscreen`] does a frame's work with none:
//!
//! ```
//! use moonkeep_sim::{Simulation, Sources};
//!
//! let files = [
//!     ("pond/mod.json", r#"{ "name": "pond", "version": "1.0.0" }"#),
//!     ("pond/init.lua", "game { title = 'Pond' }"),
//! ];
//! let sources = Sources::from_files("pond", files.map(|(path, text)| (path.into(), text.into()))).unwrap();
//! let mut simulation = Simulation::load(sources.into()).unwrap();
//! simulation.start(&Default::default()).unwrap();
//!
//! let mut screen = moonkeep_view::Offscreen::default();
//! screen.frame(&simulation, [640.0, 480.0], 1.0);
//! assert_eq!(screen.scene.title(), "Pond");
//! ```

mod action;
mod alt_gr;
mod app;
mod clock;
mod deprecated;
mod external_screens;
mod gamepad;
mod icon;
mod input;
mod keys;
mod late_ctrl;
mod launcher;
mod loading;
mod offscreen;
mod other_mods;
mod panel;
mod platform;
mod play;
mod render;
mod saves;
pub mod settings;
pub mod sound;
mod toasts;
mod window;
mod workbench;

#[allow(deprecated)]
pub use deprecated::root::*;
pub use external_screens::{FirstScreen, Screens};
pub use gamepad::{Gamepad, set_gamepads};
pub use offscreen::{Cost, Offscreen};
pub use platform::{Caret, Place, Platform, PlatformEvent, Resume, post_event, set_covered, set_touch};
pub use window::{close, open_window};
