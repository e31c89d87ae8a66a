//! One gamepad at one moment, in the layout that browsers call standard.

use std::cell::RefCell;

/// By the names that Lua knows, which are those of an Xbox pad.
pub const BUTTONS: [&str; 16] = [
    "pad_a",
    "pad_b",
    "pad_x",
    "pad_y",
    "pad_lb",
    "pad_rb",
    "pad_lt",
    "pad_rt",
    "pad_back",
    "pad_start",
    "pad_ls",
    "pad_rs",
    "pad_up",
    "pad_down",
    "pad_left",
    "pad_right",
];

/// The default is one at rest, which also stands for one that has been unplugged.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[non_exhaustive]
pub struct Gamepad {
    /// A bit for each that is down, from the lowest.
    pub buttons: u32,
    /// Right and down for the left stick, and then for the right.
    pub axes: [f32; 4],
}

impl Gamepad {
    pub(super) fn named(buttons: u32) -> impl Iterator<Item = &'static str> {
        BUTTONS.into_iter().enumerate().filter(move |(bit, _)| buttons >> bit & 1 == 1).map(|(_, name)| name)
    }
}

thread_local! {
    pub(super) static POSTED: RefCell<Vec<Gamepad>> = const { RefCell::new(Vec::new()) };
}

/// For a platform that reads gamepads itself, as a browser's page does. They stay so until the next call.
pub fn set_gamepads(gamepads: Vec<Gamepad>) {
    POSTED.set(gamepads);
}
