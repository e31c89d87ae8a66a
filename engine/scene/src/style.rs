//! What changes how a mark is drawn: its turn, its blending, its shader and the setting of its text.

use std::sync::Arc;

use crate::colour::Colour;
use crate::lighting::Lighting;
use crate::rect::{Point, point};
use crate::shader::Shading;

/// How a mark's colour meets what is behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    #[default]
    Alpha,
    Add,
    Multiply,
}

impl Blend {
    /// By its place in `lua/view/blends.lua`.
    pub(crate) fn numbered(number: u32) -> Blend {
        match number {
            2 => Blend::Add,
            3 => Blend::Multiply,
            _ => Blend::Alpha,
        }
    }
}

/// A turn about a point of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// Clockwise.
    pub radians: f32,
    pub pivot: Point,
}

impl Turn {
    #[inline]
    pub fn apply(self, at: Point) -> Point {
        if self.radians == 0.0 {
            return at;
        }
        let ((sin, cos), arm) = (self.radians.sin_cos(), at - self.pivot);
        self.pivot + point(arm.x * cos - arm.y * sin, arm.x * sin + arm.y * cos)
    }

    pub(crate) fn undo(self, at: Point) -> Point {
        Turn { radians: -self.radians, ..self }.apply(at)
    }
}

/// How a text is set.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Lettering {
    /// The width at which lines break, in pixels.
    pub wrap: Option<f32>,
    /// Where the text's place is along each line: -1 at its start, 0 in the middle, 1 at its end.
    pub align: i8,
    /// With none, black or white, whichever the text stands out from.
    pub outline: Option<Colour>,
}

impl Lettering {
    /// The outline of a text in this colour. It is clear if there is none.
    pub fn outline_of(self, Colour([r, g, b, a]): Colour) -> Colour {
        let is_dark = 0.3 * f32::from(r) + 0.59 * f32::from(g) + 0.11 * f32::from(b) < 56.0;
        let contrast = if is_dark { Colour::WHITE } else { Colour::packed(0x000000ff) };
        self.outline.unwrap_or(contrast).faded(f32::from(a) / 255.0)
    }
}

/// Work on all that lies behind a mark. The mark itself is a clear quad over the board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Pass {
    /// Multiplies it by the light.
    Light(Arc<Lighting>),
    /// Draws it again through a shader.
    Effect(Arc<Shading>),
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// For a picture.
    pub turn: Turn,
    pub blend: Blend,
    pub shading: Option<Arc<Shading>>,
    pub lettering: Lettering,
    pub pass: Option<Pass>,
}
