//! From Tiled's pixels to cells.

use egui::emath::Rot2;
use egui::{Vec2, vec2};
use serde_json::Value;

use super::document::number;
use crate::map::Cell;

/// Tiled's positions are decimals, so a point on a cell's edge may read as just short of it.
const SLACK: f32 = 1e-3;

#[derive(Clone, Copy)]
pub struct Geometry {
    /// In pixels on the screen.
    pub cell: Vec2,
    pub isometric: bool,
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
        let nearest = |cells: f32| (cells.abs() - 0.5).ceil().copysign(cells) as i32;
        let cells = self.cells(offset);
        (nearest(cells.x), nearest(cells.y))
    }

    /// The cell of the point that is this far across the screen from an object's position.
    fn cell_of(self, object: &Value, pixels: Vec2) -> Cell {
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
