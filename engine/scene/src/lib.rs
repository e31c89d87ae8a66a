//! One screen's picture of a match, as plain data: marks for the board and widget trees for the panels
//! come out, and clicks and keys go in.
//!
//! It runs the mods' view code (through `engine/rules/lua/scene`), which only reads the simulation, and needs no window.
//! The commands that view code sends wait in the simulation's outbox, for the session to record and apply.
//! It may use `rules` and the crates beneath that.
//!
//! ```
//! use moonkeep_rules::{Simulation, Start};
//! use moonkeep_scene::{Kind, Modifiers, Scene};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::create_dir(folder.path().join("sign"))?;
//! std::fs::write(folder.path().join("sign/mod.json"), r#"{ "name": "sign", "version": "1.0.0" }"#)?;
//! let lua = r#"game { start = function() end } panel "sign" { view = function() return ui.label "Hello" end }"#;
//! std::fs::write(folder.path().join("sign/init.lua"), lua)?;
//!
//! let sources = moonkeep_mods::Library::of_folders(vec![folder.path().into()], folder.path().into()).sources("sign", &[])?;
//! let mut simulation = Simulation::load(sources.into())?;
//! simulation.start(&Start::default())?;
//! let mut scene = Scene::default();
//! scene.begin(&simulation, 0.0, Modifiers::default());
//! assert!(matches!(&scene.panels(&simulation)[0].content.kind, Kind::Label { text, .. } if text == "Hello"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actors;
mod aseprite;
mod bridge;
mod camera;
mod camera_motion;
mod colour;
mod debug_draw;
mod details;
mod draw_context;
mod drawing;
mod edge_tiles;
mod edges;
mod fog;
mod frame;
mod ground;
mod hexes;
mod holding;
mod input;
mod interacting;
mod interface;
mod lighting;
mod lights;
mod local;
mod look;
mod map_scene;
mod messages;
mod panels;
mod picture;
mod player_io;
mod reading;
mod rect;
mod scene;
mod score;
mod shader;
mod shadows;
mod shapes;
mod style;
mod testing;
mod transfer_buffer;
mod widget;

pub use camera::{Camera, CameraSpec, Wheel};
pub use colour::{Colour, Theme};
pub use details::{Details, Handlers, Interaction, List, PanelDetails, RichText, Role, Slot, TextField};
pub use frame::{Frame, Mark};
pub use input::{Controls, DragPhase, Event, Guides, Modifiers, Pace, Request};
pub use interface::{Interface, MenuRequest, Skin};
pub use lighting::{LightVertex, Lighting};
pub use local::Local;
pub use map_scene::{MapScene, MapSprite};
pub use messages::{MessageFile, Messages, Wording};
pub use moonkeep_rules::Row;
pub use picture::{Picture, PictureId, Pictures, Sheet, dye};
pub use rect::{Point, Rect, point};
pub use scene::Scene;
pub use score::{Note, Score, Sound, Source, Tone, Voice, Wave};
pub use shader::{Shader, Shading};
pub use style::{Blend, Lettering, Pass, Style, Turn};
pub use testing::{Verdict, run_tests};
pub use widget::{Action, Button, Dock, Dot, Flow, Group, Icon, Kind, Minimap, Panel, Series, Use, Widget};
