//! A `look`: which part of a sheet shows a thing, and where that goes on the screen.

use std::f32::consts::{PI, TAU};

use crate::aseprite::Clip;
use crate::camera::Camera;
use crate::colour::Colour;
use crate::edges::Edges;
use crate::frame::Mark;
use crate::lights::Light;
use crate::picture::{Cut, PictureId, Pictures};
use crate::rect::{Point, Rect, point};
use crate::style::{Style, Turn};

#[derive(Clone, Debug, Default)]
pub(crate) struct Animation {
    pub cell: [u32; 2],
    pub frames: u32,
    pub fps: f32,
    pub once: bool,
    /// The pages of an Aseprite file that it runs through.
    pub clip: Option<Clip>,
}

#[derive(Clone, Debug, Default)]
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
    /// What it turns and grows about, in pixels from its top left; with none, its middle.
    pub pivot: Option<Point>,
    /// Whether it turns to point the way that it faces.
    pub turns: bool,
    pub style: Option<Style>,
    pub edges: Option<Edges>,
    pub light: Option<Light>,
    /// The light's radius, in pixels of art.
    pub light_reach: f32,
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
    /// The edge tile that stands in for the sprite.
    pub edge: Option<u32>,
}

/// A picture with its place on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    pub picture: PictureId,
    pub rect: Rect,
    pub flip: bool,
    pub z: f32,
    pub depth: f32,
    pub look: u32,
    pub turn: Turn,
}

impl Placed {
    /// Scales it and then turns it, about its pivot. A negative scale mirrors it.
    pub fn transform(&mut self, radians: f32, scale: Point) {
        let (radians, scale) = if scale.y < 0.0 { (radians + PI, scale * -1.0) } else { (radians, scale) };
        let pivot = self.turn.pivot;
        let scaled = |at: Point| pivot + point((at.x - pivot.x) * scale.x, (at.y - pivot.y) * scale.y);
        self.rect = Rect::around(self.rect.corners().map(scaled));
        self.flip ^= scale.x < 0.0;
        self.turn.radians += if radians.is_finite() { radians } else { 0.0 };
    }

    pub fn shift(&mut self, by: Point) {
        self.rect = Rect::new(self.rect.min + by, self.rect.size());
        self.turn.pivot = self.turn.pivot + by;
    }

    /// The box around it, as it is turned.
    #[inline]
    pub fn bounds(&self) -> Rect {
        match self.turn.radians == 0.0 {
            true => self.rect,
            false => Rect::around(self.rect.corners().map(|corner| self.turn.apply(corner))),
        }
    }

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
        let longest = (self.size[0] * self.span[0]).max(self.size[1] * self.span[1]);
        (longest as f32 + self.offset.length()).max(self.light_reach)
    }

    #[inline]
    pub fn picture(&self, pose: &Pose, pictures: &mut Pictures) -> PictureId {
        let animation = self.animations.get(pose.animation).unwrap_or(&self.animations[0]);
        let mut column = 0;
        if animation.frames > 1 {
            let frame = (pose.seconds * f64::from(animation.fps)) as u32;
            column = if animation.once { frame.min(animation.frames - 1) } else { frame % animation.frames };
        }
        let edge = pose.edge.and_then(|tile| Some(self.edges?.cell(tile, column)));
        if pose.animation == 0 && self.variants > 1 {
            column += pose.seed % self.variants * animation.frames;
        }
        let [column, row] = edge.unwrap_or([
            animation.cell[0] + column * self.span[0],
            animation.cell[1] + self.row(pose.facing) * self.span[1],
        ]);
        let page = animation.clip.as_ref().map_or(0, |clip| clip.page(pose.seconds, animation.once));
        let corner =
            [column.saturating_mul(self.size[0]), row.saturating_mul(self.size[1]).saturating_add(page)];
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
        (turn * self.directions as f32 + 0.5) as u32 % self.directions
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
        let pivot = self.pivot.unwrap_or(art.size * 0.5);
        let aside = (pivot.x - art.size.x / 2.0) * if flip { -1.0 } else { 1.0 };
        let pivot = point(centre.x, bottom) + (point(aside, pivot.y - art.size.y) + self.offset) * zoom;
        // A diamond's front corner is lower than things that stand before its sides, so its centre sorts it.
        let depth = if spec.isometric { centre.y } else { bottom };
        Placed { picture, rect, flip, z: self.z, depth, look: 0, turn: Turn { radians: 0.0, pivot } }
    }
}
