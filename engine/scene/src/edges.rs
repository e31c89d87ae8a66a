//! Terrain that picks its own edge tiles, by which of its neighbours are of its group.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde_json::Value as Json;

use crate::colour::Colour;
use crate::draw_context::Stage;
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Sides,
    Blob,
    Corners,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edges {
    kind: Kind,
    /// With none, the look joins only itself.
    group: Option<u64>,
    cell: [u32; 2],
    columns: u32,
    rows: u32,
}

/// What lies in a cell, for the tiles around it.
#[derive(Clone, Copy)]
pub(crate) enum Neighbour {
    /// Off the grid or unexplored. No edge is drawn against it.
    Unknown,
    /// A look's number, or 0.
    Look(u32),
}

impl Edges {
    /// From the `edges` of a look whose own cell is `cell`.
    pub fn read(edges: &Json, cell: [u32; 2]) -> Option<Edges> {
        let (kind, count) = match edges["kind"].as_str()? {
            "blob" => (Kind::Blob, 47),
            "corners" => (Kind::Corners, 16),
            _ => (Kind::Sides, 16u32),
        };
        let whole = |number: &Json| number.as_f64().map(|number| u32::from(number as u16));
        let columns = whole(&edges["columns"]).unwrap_or(count).max(1);
        Some(Edges {
            kind,
            group: edges["group"].as_str().map(|name| FxBuildHasher.hash_one(name)),
            cell: [0, 1].map(|axis| whole(&edges["cell"][axis]).unwrap_or(cell[axis])),
            columns,
            rows: count.div_ceil(columns),
        })
    }

    /// The sheet's cell for a tile. Each frame of an animation has its rows below those of the last.
    pub fn cell(&self, tile: u32, frame: u32) -> [u32; 2] {
        [self.cell[0] + tile % self.columns, self.cell[1] + tile / self.columns + frame * self.rows]
    }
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
                    placed.depth = FRONT;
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
