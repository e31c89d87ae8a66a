//! What to draw on the board for one frame, in pixels of the screen.

use crate::colour::Colour;
use crate::lighting::Lighting;
use crate::picture::PictureId;
use crate::rect::{Point, Rect};
use crate::style::{Pass, Style};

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

/// The index of no style.
const PLAIN: u32 = u32::MAX;

#[derive(Default)]
pub struct Frame {
    marks: Vec<Mark>,
    styles: Vec<Style>,
    /// A key made of z and depth; the mark's index, which settles ties; and its style's, if it has one.
    order: Vec<(u64, u32, u32)>,
}

impl Frame {
    /// From back to front.
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = &Mark> + ExactSizeIterator {
        self.order.iter().map(|&(_, index, _)| &self.marks[index as usize])
    }

    /// The same, with the style of each that is not drawn plainly.
    pub fn styled_marks(&self) -> impl Iterator<Item = (&Mark, Option<&Style>)> {
        self.order
            .iter()
            .map(|&(_, index, style)| (&self.marks[index as usize], self.styles.get(style as usize)))
    }

    /// None if the board is drawn as it is.
    pub fn lighting(&self) -> Option<&Lighting> {
        self.styles.iter().find_map(|style| match &style.pass {
            Some(Pass::Light(lighting)) => Some(&**lighting),
            _ => None,
        })
    }

    pub(crate) fn clear(&mut self) {
        self.marks.clear();
        self.styles.clear();
        self.order.clear();
    }

    #[inline]
    pub(crate) fn add(&mut self, z: f32, depth: f32, mark: Mark) {
        self.order.push((key(z, depth), self.marks.len() as u32, PLAIN));
        self.marks.push(mark);
    }

    #[inline]
    pub(crate) fn add_styled(&mut self, z: f32, depth: f32, mark: Mark, style: Option<&Style>) {
        let Some(style) = style else { return self.add(z, depth, mark) };
        if self.styles.last() != Some(style) {
            self.styles.push(style.clone());
        }
        self.order.push((key(z, depth), self.marks.len() as u32, self.styles.len() as u32 - 1));
        self.marks.push(mark);
    }

    pub(crate) fn add_pass(&mut self, z: f32, board: Rect, pass: Pass) {
        let style = Style { pass: Some(pass), ..Style::default() };
        self.add_styled(z, FRONT, Mark::flat(board.corners(), Colour::CLEAR), Some(&style));
    }

    pub(crate) fn sort(&mut self) {
        // The stable sort merges the runs that layers and overlays arrive in.
        self.order.sort_by_key(|&(key, ..)| key);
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
