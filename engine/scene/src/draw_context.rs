//! What everything that draws shares: the camera, the looks and their pictures, and the frame being made.

use crate::camera::Camera;
use crate::frame::Frame;
use crate::look::{Look, Placed, Pose};
use crate::picture::Pictures;
use crate::rect::Point;

#[derive(Default)]
pub(crate) struct Stage {
    pub camera: Camera,
    pub pictures: Pictures,
    /// Lua numbers them from 1, in the order that it first meets them.
    pub looks: Vec<Look>,
    pub frame: Frame,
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
        Some(look.place(picture, flip, footprint, &self.camera, &self.pictures))
    }

    /// How far beyond the viewport a thing can stand and still be seen, in pixels of art.
    pub fn reach(&self) -> f32 {
        self.looks.iter().map(Look::reach).fold(self.camera.spec.cell.length(), f32::max)
    }
}
