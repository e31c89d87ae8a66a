//! What everything that draws shares: the camera, the looks and their pictures, and the frame being made.

use std::sync::Arc;

use crate::camera::Camera;
use crate::colour::Colour;
use crate::frame::Frame;
use crate::lights::Lights;
use crate::look::{Look, Placed, Pose};
use crate::picture::Pictures;
use crate::rect::{Point, point};
use crate::shader::Shading;
use crate::style::Style;

#[derive(Default)]
pub(crate) struct Stage {
    pub camera: Camera,
    pub pictures: Pictures,
    /// Lua numbers them from 1, in the order that it first meets them.
    pub looks: Vec<Look>,
    /// Each shader with its defaults. Lua numbers them from 1.
    pub shaders: Vec<Arc<Shading>>,
    pub frame: Frame,
    pub lights: Lights,
    /// Seconds of animation, which stand still while the game is paused.
    pub clock: f64,
}

impl Stage {
    #[inline]
    pub fn look(&self, number: u32) -> Option<&Look> {
        self.looks.get((number as usize).wrapping_sub(1))
    }

    /// Places a sprite on a footprint, given as its first cell and its size.
    #[inline]
    pub fn place(
        &mut self,
        number: u32,
        pose: &Pose,
        flip: bool,
        footprint: (Point, Point),
    ) -> Option<Placed> {
        let look = self.looks.get((number as usize).wrapping_sub(1))?;
        let picture = look.picture(pose, &mut self.pictures);
        let flip = flip != (look.directions == 2 && pose.facing.x < 0.0);
        let mut placed = look.place(picture, flip, footprint, &self.camera, &self.pictures);
        placed.look = number;
        if look.turns {
            placed.turn.radians = pose.facing.y.atan2(pose.facing.x);
        }
        Some(placed)
    }

    /// Adds a sprite to the frame, if it is in view. A style that is given replaces that of its look.
    #[inline]
    pub fn put(&mut self, placed: Placed, tint: Colour, style: Option<&Style>) {
        if !placed.bounds().touches(self.camera.viewport()) {
            return;
        }
        let style = style.or(self.looks[placed.look as usize - 1].style.as_ref());
        let turned = (placed.turn.radians != 0.0)
            .then(|| Style { turn: placed.turn, ..style.cloned().unwrap_or_default() });
        self.frame.add_styled(placed.z, placed.depth, placed.mark(tint), turned.as_ref().or(style));
    }

    /// Adds the light of a look that has one, in the middle of its footprint.
    #[inline]
    pub fn shine(&mut self, number: u32, pose: &Pose, (at, size): (Point, Point)) {
        if let Some(light) = self.look(number).and_then(|look| look.light) {
            let middle = at + (size - point(1.0, 1.0)) * 0.5;
            self.lights.add(&self.camera, middle, light, self.clock + f64::from(pose.seed % 1024));
        }
    }

    /// How far beyond the viewport a thing can stand and still be seen, in pixels of art.
    pub fn reach(&self) -> f32 {
        self.looks.iter().map(Look::reach).fold(self.camera.spec.cell.length(), f32::max)
    }
}
