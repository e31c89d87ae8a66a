//! From Tiled's pixels to cells.

use egui::emath::Rot2;
use egui::{Vec2, vec2};
use moonkeep_sim::board::{self, ONE, Point, Tiling};
use serde_json::Value;

use super::document::number;
use crate::map::Cell;
use crate::value::text;

/// Tiled's positions are decimals, so a point on a cell's edge may read as just short of it.
const SLACK: f32 = 1e-3;
/// Far outside any map, and near enough that sums cannot overflow.
const FARTHEST: i32 = 1 << 29;

#[derive(Clone, Copy)]
pub struct Geometry {
    /// In pixels on the screen.
    pub cell: Vec2,
    pub isometric: bool,
    pub tiling: Tiling,
    /// How far apart the columns and rows of hexes are, in pixels.
    pitch: Vec2,
    /// What is added to every cell. Where Tiled shifts the even rows, one more row on top makes them the odd ones.
    pub margin: Cell,
}

pub fn pair(value: &Value, keys: [&str; 2]) -> Vec2 {
    keys.map(|key| number(&value[key]).unwrap_or_default() as f32).into()
}

fn cell_at(place: Vec2) -> Cell {
    ((place.x + SLACK).floor() as i32, (place.y + SLACK).floor() as i32)
}

fn turn(object: &Value) -> Rot2 {
    Rot2::from_angle(number(&object["rotation"]).unwrap_or_default().to_radians() as f32)
}

impl Geometry {
    pub fn of(map: &Value) -> Geometry {
        let (cell, orientation) = (pair(map, ["tilewidth", "tileheight"]), text(&map["orientation"]));
        let side = number(&map["hexsidelength"]).unwrap_or_default().max(0.0) as f32;
        let even = i32::from(text(&map["staggerindex"]) == "even");
        let (tiling, pitch, margin) = match (orientation, text(&map["staggeraxis"])) {
            ("hexagonal", "x") => (Tiling::HexColumns, vec2((cell.x + side) / 2.0, cell.y), (even, 0)),
            ("hexagonal", _) => (Tiling::HexRows, vec2(cell.x, (cell.y + side) / 2.0), (0, even)),
            _ => (Tiling::Squares, cell, (0, 0)),
        };
        Geometry { cell, isometric: orientation == "isometric", tiling, pitch, margin }
    }

    /// The hex that is this many columns and rows, not staggered, from the centre of (0, 0).
    fn hex_at(self, place: Vec2) -> Cell {
        let squash = 0.75f32.sqrt();
        let ground =
            place * if self.tiling == Tiling::HexRows { vec2(1.0, squash) } else { vec2(squash, 1.0) };
        let fine = Point::new((ground.x * ONE as f32) as i32, (ground.y * ONE as f32) as i32).clamped();
        self.tiling.cell(self.tiling.to_position(fine)).into()
    }

    /// The cell of a layer's tile, given the layer's [shift](Self::shift).
    pub fn tile(self, (x, y): Cell, shift: Cell) -> Cell {
        let near =
            |(x, y): Cell| board::Cell::new(x.clamp(-FARTHEST, FARTHEST), y.clamp(-FARTHEST, FARTHEST));
        self.tiling.step(near((x, y)) + self.margin.into(), near(shift)).into()
    }

    /// A way across the screen, in cells.
    fn cells(self, pixels: Vec2) -> Vec2 {
        let by = pixels / self.cell;
        if self.isometric { vec2(by.y + by.x, by.y - by.x) } else { by }
    }

    fn pixels(self, cells: Vec2) -> Vec2 {
        self.cell * if self.isometric { vec2(cells.x - cells.y, cells.x + cells.y) / 2.0 } else { cells }
    }

    /// An isometric map measures objects both ways in tile heights.
    fn object_unit(self) -> Vec2 {
        if self.isometric { Vec2::splat(self.cell.y) } else { self.cell }
    }

    /// How far a tile layer's offset moves its tiles. Half a cell moves nothing.
    pub fn shift(self, offset: Vec2) -> Cell {
        if self.tiling.is_hex() {
            return self.hex_at(offset / self.pitch);
        }
        let nearest = |cells: f32| (cells.abs() - 0.5).ceil().copysign(cells) as i32;
        let cells = self.cells(offset);
        (nearest(cells.x), nearest(cells.y))
    }

    /// The cell of the point that is this far across the screen from an object's position.
    fn cell_of(self, object: &Value, pixels: Vec2) -> Cell {
        if self.tiling.is_hex() {
            let from_centre = pair(object, ["x", "y"]) + pixels - self.cell / 2.0;
            return self.hex_at(from_centre / self.pitch + vec2(self.margin.0 as f32, self.margin.1 as f32));
        }
        cell_at(pair(object, ["x", "y"]) / self.object_unit() + self.cells(pixels))
    }

    /// A shape is in the cell that holds most of it, or of its first cell's worth if it is larger.
    pub fn shape(self, object: &Value, offset: Vec2) -> Cell {
        let size = pair(object, ["width", "height"]) / self.object_unit();
        self.cell_of(object, offset + turn(object) * self.pixels(size.min(Vec2::splat(1.0)) / 2.0))
    }

    /// A tile object stands on the cell at its bottom left, or its bottom middle if the map is isometric.
    /// Returns that, and how many rows the object covers.
    pub fn tile_object(self, object: &Value, offset: Vec2, size: Vec2, anchor: Vec2) -> (Cell, i32) {
        let half = size.min(self.cell) / 2.0;
        let foot = vec2(if self.isometric { size.x / 2.0 } else { half.x }, size.y - half.y);
        let cell = self.cell_of(object, offset + turn(object) * (foot - anchor * size));
        (cell, if self.isometric { 1 } else { (size.y / self.cell.y).round().max(1.0) as i32 })
    }
}
