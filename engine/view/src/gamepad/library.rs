//! Gamepads on Windows and macOS. On Linux, gilrs could not be built without libudev's headers.

use gilrs::{Axis, Button, Gilrs};

use super::state::Gamepad;

/// In the order of [`BUTTONS`](super::state::BUTTONS).
const STANDARD: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

pub struct Source(Option<Gilrs>);

impl Default for Source {
    fn default() -> Source {
        Source(Gilrs::new().ok())
    }
}

impl Source {
    pub fn read(&mut self, _time: f64) -> Vec<Gamepad> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        while gilrs.next_event().is_some() {}
        let mut pads = Vec::new();
        for (id, pad) in gilrs.gamepads() {
            let bits = STANDARD
                .into_iter()
                .enumerate()
                .map(|(bit, button)| u32::from(pad.is_pressed(button)) << bit);
            let [left_x, left_y, right_x, right_y] =
                [Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY]
                    .map(|axis| pad.value(axis));
            let number = usize::from(id);
            pads.resize(pads.len().max(number + 1), Gamepad::default());
            pads[number] = Gamepad { buttons: bits.sum(), axes: [left_x, -left_y, right_x, -right_y] };
        }
        pads
    }
}
