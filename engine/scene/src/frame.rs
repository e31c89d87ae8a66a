//! What to draw on the board for one frame, in pixels of the screen.

use crate::colour::Colour;
use crate::picture::PictureId;
use crate::rect::{Point, Rect};

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Picture {
        picture: PictureId,
        rect: Rect,
        flip: bool,
        tint: Colour,
    },
    /// The colour blends between the corners.
    Quad {
        corners: [Point; 4],
        colours: [Colour; 4],
    },
    Line {
        points: Vec<Point>,
        closed: bool,
        width: f32,
        colour: Colour,
    },
    /// A width of 0 fills it.
    Ellipse {
        centre: Point,
        radii: Point,
        width: f32,
        colour: Colour,
    },
    Text {
        text: Box<str>,
        centre: Point,
        size: f32,
        colour: Colour,
        /// Whether it lies on a dark plate, which is kept on the screen.
        plate: bool,
    },
}

impl Mark {
    pub(crate) fn flat(corners: [Point; 4], colour: Colour) -> Mark {
        Mark::Quad { corners, colours: [colour; 4] }
    }
}

/// The depth of a shape: in front of the sprites that share its `z`.
pub(crate) const FRONT: f32 = f32::INFINITY;

#[derive(Default)]
pub struct Frame {
    marks: Vec<Mark>,
    /// A key made of z and depth, and the mark's index, which settles ties.
    order: Vec<(u64, u32)>,
}

impl Frame {
    /// From back to front.
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = &Mark> + ExactSizeIterator {
        self.order.iter().map(|&(_, index)| &self.marks[index as usize])
    }

    pub(crate) fn clear(&mut self) {
        self.marks.clear();
        self.order.clear();
    }

    #[inline]
    pub(crate) fn add(&mut self, z: f32, depth: f32, mark: Mark) {
        self.order.push((key(z, depth), self.marks.len() as u32));
        self.marks.push(mark);
    }

    pub(crate) fn sort(&mut self) {
        // The stable sort merges the runs that layers and overlays arrive in.
        self.order.sort_by_key(|&(key, _)| key);
    }
}

/// An integer that sorts as z does, and then as depth does.
#[inline]
pub(crate) fn key(z: f32, depth: f32) -> u64 {
    let ordered = |value: f32| {
        let bits = (value + 0.0).to_bits();
        u64::from(if bits >> 31 == 1 { !bits } else { bits | 1 << 31 })
    };
    ordered(z) << 32 | ordered(depth)
}
