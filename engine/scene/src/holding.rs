//! Keys, buttons and sticks that are held. The window says what is held in each frame, and not what has changed, so a
//! release cannot be lost to a reload, a menu or another window.

use moonkeep_rules::{Serialized, Simulation};

use crate::bridge::view;
use crate::scene::vm;
use crate::{Controls, Scene};

impl Scene {
    /// Takes all that is held in a frame of this length, after [`begin`](Self::begin). A key of the keyboard is
    /// also pressed through [`input`](Self::input); a button of the mouse or of a gamepad needs only this.
    pub fn hold(&mut self, simulation: &Simulation, mut held: Vec<Controls>, seconds: f32) {
        held.retain(|controls| !controls.keys.is_empty() || controls.sticks != [[0.0; 2]; 2]);
        let before = std::mem::replace(&mut self.held, held);
        self.drawn.take_if(|_| before != self.held);
        if !before.is_empty() || !self.held.is_empty() {
            self.step(simulation, |scene| {
                view::hold(vm(simulation), Serialized(&before), Serialized(&scene.held), seconds)
            });
        }
    }

    /// Whether the game would now hear this key, or `"stick_left"`.
    pub fn hears(&mut self, simulation: &Simulation, key: &str) -> bool {
        self.step(simulation, |_| view::hears(vm(simulation), key))
    }
}
