//! Hexes on the screen: which one holds a position, their corners, and blocks of them.

use moonkeep_board::{self as board, Area, Cell, ONE, Tiling};

use crate::camera::Camera;
use crate::colour::Colour;
use crate::frame::Mark;
use crate::rect::{Point, Rect, point};

/// In cells from the centre, clockwise. The side in each of [`Tiling::directions`] starts at that corner.
const ROW_CORNERS: [Point; 6] = [
    point(0.5, -0.25),
    point(0.5, 0.25),
    point(0.0, 0.5),
    point(-0.5, 0.25),
    point(-0.5, -0.25),
    point(0.0, -0.5),
];
const COLUMN_CORNERS: [Point; 6] = [
    point(0.5, 0.0),
    point(0.25, 0.5),
    point(-0.25, 0.5),
    point(-0.5, 0.0),
    point(-0.25, -0.5),
    point(0.25, -0.5),
];

impl Camera {
    /// The cell that holds a position.
    pub fn cell(&self, at: Point) -> (i32, i32) {
        let fine = board::Point::new((at.x * ONE as f32) as i32, (at.y * ONE as f32) as i32);
        if self.tiling.is_hex() { self.tiling.cell(fine.clamped()).into() } else { at.cell() }
    }

    /// The pixels of art that a length of one cell takes up, across and down.
    pub(crate) fn round_cell(&self) -> Point {
        let (cell, squash) = (self.spec.cell, 0.75f32.sqrt());
        match self.tiling {
            Tiling::HexRows => point(cell.x, cell.y * squash),
            Tiling::HexColumns => point(cell.x * squash, cell.y),
            _ => cell,
        }
    }

    /// The corners on the screen of a hex that is centred on a position.
    pub fn hexagon(&self, at: Point) -> [Point; 6] {
        let corners = if self.tiling == Tiling::HexColumns { COLUMN_CORNERS } else { ROW_CORNERS };
        corners.map(|corner| self.place(self.project(at) + self.spec.project(corner)))
    }

    /// The marks that fill a block of cells, or with a `width` outline it. A part of a hex is a rectangle.
    pub fn mark_cells(
        &self,
        first: Point,
        size: Point,
        width: f32,
        colour: Colour,
        mut add: impl FnMut(Mark),
    ) {
        if !self.tiling.is_hex() || size.x.fract() != 0.0 || size.y.fract() != 0.0 {
            let corners = Rect::new(point(-0.5, -0.5), size).corners();
            let corners = corners.map(|corner| self.place(self.project(first) + self.spec.project(corner)));
            return add(match width > 0.0 {
                true => Mark::Line { points: corners.to_vec(), closed: true, width, colour },
                false => Mark::flat(corners, colour),
            });
        }
        let whole = |at: Point| Cell::from(point(at.x.clamp(-1e6, 1e6), at.y.clamp(-1e6, 1e6)).cell());
        let (seen, start) = (self.bounds(0.0), whole(first));
        let block = Area { min: start, max: start + whole(size) - Cell::new(1, 1) };
        for cell in block.intersection(Area::between(whole(seen.min), whole(seen.max))).cells() {
            let corners = self.hexagon(first + point((cell.x - start.x) as f32, (cell.y - start.y) as f32));
            if width <= 0.0 {
                add(Mark::flat([0, 1, 2, 3].map(|corner| corners[corner]), colour));
                add(Mark::flat([3, 4, 5, 0].map(|corner| corners[corner]), colour));
            } else if block.min == block.max {
                add(Mark::Line { points: corners.to_vec(), closed: true, width, colour });
            } else {
                for (side, _) in
                    self.tiling.neighbours(cell).enumerate().filter(|(_, it)| !block.contains(*it))
                {
                    let points = vec![corners[side], corners[(side + 1) % 6]];
                    add(Mark::Line { points, closed: false, width, colour });
                }
            }
        }
    }

    /// How to stretch a picture with a pixel for each cell over a grid: the corners of each strip, in pixels of art
    /// and as fractions of the picture. Squares need one strip, and hexes one for each row or column.
    pub fn strips(&self, grid: Point) -> impl Iterator<Item = ([Point; 4], [Point; 4])> {
        let (size, step, count) = match self.tiling {
            Tiling::HexRows => (point(grid.x, 1.0), point(0.0, 1.0), grid.y),
            Tiling::HexColumns => (point(1.0, grid.y), point(1.0, 0.0), grid.x),
            _ => (grid, Point::default(), 1.0),
        };
        let pitch = self.pitch();
        (0..count as u32).map(move |index| {
            let first = step * index as f32;
            let art = Rect::new(point(-0.5, -0.5), size).corners().map(|corner| {
                self.project(first) + self.spec.project(point(corner.x * pitch.x, corner.y * pitch.y))
            });
            (art, Rect::new(first, size).corners().map(|at| point(at.x / grid.x, at.y / grid.y)))
        })
    }
}
