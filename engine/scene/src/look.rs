//! A `look`: which part of a sheet shows a thing, and where that goes on the screen.

use std::f32::consts::TAU;

use crate::camera::Camera;
use crate::colour::Colour;
use crate::frame::Mark;
use crate::picture::{Cut, PictureId, Pictures};
use crate::rect::{Point, Rect, point};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Animation {
    pub cell: [u32; 2],
    pub frames: u32,
    pub fps: f32,
    pub once: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Look {
    pub sheet: u32,
    pub size: [u32; 2],
    pub span: [u32; 2],
    pub offset: Point,
    pub z: f32,
    pub variants: u32,
    pub directions: u32,
    /// The first is the look's own cell; the named ones follow.
    pub animations: Vec<Animation>,
    /// The one that plays while the entity moves, or 0.
    pub walk: usize,
    pub team_colour: bool,
    pub glide: f32,
    pub in_fog: bool,
}

/// How one thing wears its look at this moment.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pose {
    pub animation: usize,
    /// Since the animation began.
    pub seconds: f64,
    /// Picks the variant.
    pub seed: u32,
    /// A direction on the screen, or zero to face the viewer.
    pub facing: Point,
    pub team: Colour,
}

/// A picture with its place on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    pub picture: PictureId,
    pub rect: Rect,
    pub flip: bool,
    pub z: f32,
    pub depth: f32,
}

impl Placed {
    pub fn mark(self, tint: Colour) -> Mark {
        Mark::Picture { picture: self.picture, rect: self.rect, flip: self.flip, tint }
    }
}

/// Spreads neighbouring cells and ids over the variants with no visible pattern.
pub(crate) fn scatter(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}

impl Look {
    /// The furthest that a sprite can be from its footprint, in pixels of art.
    pub fn reach(&self) -> f32 {
        (self.size[0] * self.span[0]).max(self.size[1] * self.span[1]) as f32 + self.offset.length()
    }

    #[inline]
    pub fn picture(&self, pose: &Pose, pictures: &mut Pictures) -> PictureId {
        let animation = self.animations.get(pose.animation).unwrap_or(&self.animations[0]);
        let mut column = 0;
        if animation.frames > 1 {
            let frame = (pose.seconds * f64::from(animation.fps)) as u32;
            column = if animation.once { frame.min(animation.frames - 1) } else { frame % animation.frames };
        }
        if pose.animation == 0 && self.variants > 1 {
            column += pose.seed % self.variants * animation.frames;
        }
        let corner = [
            (animation.cell[0] + column * self.span[0]).saturating_mul(self.size[0]),
            (animation.cell[1] + self.row(pose.facing) * self.span[1]).saturating_mul(self.size[1]),
        ];
        let size = [self.size[0] * self.span[0], self.size[1] * self.span[1]];
        let team = if self.team_colour { pose.team } else { Colour::CLEAR };
        pictures.cut(Cut { sheet: self.sheet, corner, size, team })
    }

    fn row(&self, facing: Point) -> u32 {
        if self.directions < 4 {
            return 0;
        }
        if facing == Point::default() {
            return self.directions / 2;
        }
        let turn = facing.x.atan2(-facing.y) / TAU + 1.0;
        (turn * self.directions as f32).round() as u32 % self.directions
    }

    /// Stands a picture on a footprint that starts at `at`.
    #[inline]
    pub fn place(
        &self,
        picture: PictureId,
        flip: bool,
        (at, footprint): (Point, Point),
        camera: &Camera,
        pictures: &Pictures,
    ) -> Placed {
        let (spec, zoom) = (&camera.spec, camera.zoom());
        let centre = camera.to_screen(at + (footprint - point(1.0, 1.0)) * 0.5);
        let upright = (footprint.y - 1.0) * camera.pitch().y + 1.0;
        let rows = if spec.isometric { (footprint.x + footprint.y) / 2.0 } else { upright };
        let bottom = centre.y + rows * spec.cell.y / 2.0 * zoom;
        let art = pictures.get(picture);
        let left = if flip { art.size.x - art.trimmed.max.x } else { art.trimmed.min.x };
        let corner = point(left - art.size.x / 2.0, art.trimmed.min.y - art.size.y) + self.offset;
        let rect = Rect::new(point(centre.x, bottom) + corner * zoom, art.trimmed.size() * zoom);
        // A diamond's front corner is lower than things that stand before its sides, so its centre sorts it.
        Placed { picture, rect, flip, z: self.z, depth: if spec.isometric { centre.y } else { bottom } }
    }
}
