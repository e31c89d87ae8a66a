//! Drawing one cell of a layer, with the edge tiles that its neighbours call for.

use crate::colour::Colour;
use crate::draw_context::Stage;
use crate::edges::Kind;
use crate::frame::FRONT;
use crate::look::Pose;
use crate::rect::{Point, point};

/// Clockwise from the cell before in y, so that each odd one is a corner between its two neighbours here.
const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
/// The four cells that meet at a corner, clockwise from the one with the least x and y.
const MEETING: [(i32, i32); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

/// For each set of neighbours, its place among the 47 that differ: a corner counts only between two sides.
const BLOBS: [u8; 256] = {
    let (mut places, mut count, mut mask) = ([0; 256], 0, 0usize);
    while mask < 256 {
        let sides = mask as u8 & 0b0101_0101;
        let counted = (sides | mask as u8 & sides.rotate_left(1) & sides.rotate_right(1)) as usize;
        if counted == mask {
            places[mask] = count;
            count += 1;
        } else {
            places[mask] = places[counted];
        }
        mask += 1;
    }
    places
};

/// What lies in a cell, for the tiles around it.
#[derive(Clone, Copy)]
pub(crate) enum Neighbour {
    /// Off the grid or unexplored. No edge is drawn against it.
    Unknown,
    /// A look's number, or 0.
    Look(u32),
}

impl Stage {
    /// Draws one cell of a layer. `neighbour` is asked about cells by their distance from this one.
    #[inline]
    pub fn tile(
        &mut self,
        number: u32,
        mut pose: Pose,
        footprint: (Point, Point),
        tint: Colour,
        neighbour: impl Fn(i32, i32) -> Neighbour,
    ) {
        if let Some(edges) = self.look(number).and_then(|look| look.edges) {
            let joins = |x: i32, y: i32| match neighbour(x, y) {
                Neighbour::Unknown => None,
                Neighbour::Look(other) => {
                    let group = self.look(other).and_then(|look| look.edges?.group);
                    Some(other == number || group.is_some() && group == edges.group)
                }
            };
            let near = [-1, 0, 1].map(|y| [-1, 0, 1].map(|x| joins(x, y)));
            let joins = |x: i32, y: i32| near[(y + 1) as usize][(x + 1) as usize];
            let around = AROUND.map(|(x, y)| joins(x, y));
            match edges.kind {
                Kind::Sides => pose.edge = Some(mask(around.into_iter().step_by(2))),
                Kind::Blob => pose.edge = Some(BLOBS[mask(around) as usize].into()),
                Kind::Corners => self.corner_tiles(number, pose, footprint, tint, joins),
            }
        }
        if let Some(placed) = self.place(number, &pose, false, footprint) {
            self.shine(number, &pose, footprint);
            self.put(placed, tint, None);
        }
    }

    /// Lays a tile over each corner of a cell at which its terrain ends.
    fn corner_tiles(
        &mut self,
        number: u32,
        pose: Pose,
        (at, size): (Point, Point),
        tint: Colour,
        joins: impl Fn(i32, i32) -> Option<bool>,
    ) {
        for (own, (x, y)) in MEETING.into_iter().enumerate() {
            let meeting = MEETING.map(|(other_x, other_y)| joins(other_x - x, other_y - y));
            let is_first = meeting.iter().position(|&joins| joins == Some(true)) == Some(own);
            // A cell that is not known goes on as the one beside it does.
            let beside = |cell: usize| meeting[cell].or(meeting[cell ^ 1]).or(meeting[3 - cell]);
            let tile = mask((0..4).map(beside));
            if is_first && tile != 15 {
                let corner = at + point(0.5 - x as f32, 0.5 - y as f32);
                if let Some(mut placed) =
                    self.place(number, &Pose { edge: Some(tile), ..pose }, false, (corner, size))
                {
                    let z = self.look(number).and_then(|look| look.edges?.z);
                    (placed.z, placed.depth) = (z.unwrap_or(placed.z), FRONT);
                    self.put(placed, tint, None);
                }
            }
        }
    }
}

/// A bit for each cell that joins, or is not known.
fn mask(cells: impl IntoIterator<Item = Option<bool>>) -> u32 {
    cells.into_iter().enumerate().map(|(bit, joins)| u32::from(joins != Some(false)) << bit).sum()
}
