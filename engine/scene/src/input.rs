//! What the window tells the scene, and what the game's view asks of the window.

use crate::rect::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragPhase {
    Start,
    Move,
    End,
}

/// Places are pixels of the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Click {
        at: Point,
        right: bool,
        double: bool,
    },
    Drag {
        from: Point,
        at: Point,
        right: bool,
        phase: DragPhase,
    },
    /// A key's name, without its modifiers.
    Key(String),
}

/// How the match is running. The game's view reads these from `me`, and may set the first two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub paused: bool,
    pub speed: f32,
    pub developer: bool,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { paused: false, speed: 1.0, developer: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Toast(String),
    /// Why a command was refused.
    Refusal(String),
    /// With no seed, a fresh one.
    Restart {
        seed: Option<u64>,
        setup: serde_json::Map<String, serde_json::Value>,
    },
    Quit,
}

/// What the workbench draws over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Guides {
    pub routes: bool,
    pub sight: bool,
    /// An entity to outline. Sight is then shown for it alone.
    pub chosen: Option<u32>,
}

/// What is held on the keyboard and the mouse, or on one gamepad.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Controls {
    /// 0 for the keyboard and the mouse, or a gamepad's number.
    pub device: u8,
    /// By the names that Lua knows, before any rebinding.
    pub keys: Vec<String>,
    /// The left and the right: how far each leans right and down, from -1 to 1.
    pub sticks: [[f32; 2]; 2],
}

impl Controls {
    pub fn new(device: u8, keys: Vec<String>, sticks: [[f32; 2]; 2]) -> Controls {
        Controls { device, keys, sticks }
    }
}
