//! The gamepads that a browser's page has read.

use super::state::{Gamepad, POSTED};

#[derive(Default)]
pub struct Source {}

impl Source {
    pub fn read(&mut self, _time: f64) -> Vec<Gamepad> {
        POSTED.with_borrow(Vec::clone)
    }
}
