//! The ways from a cell to its neighbours, and what they cost.

use std::collections::BTreeMap;

use crate::Cell;

/// The cost of a straight step.
pub const STRAIGHT: u32 = 70;
/// The cost of a diagonal step. 99/70 is close enough to √2 that no shortest route is missed.
pub const DIAGONAL: u32 = 99;
/// The greatest cost of one step or link.
pub const MAX_STEP_COST: u32 = 10_000 * STRAIGHT;

/// East, south, west and north, then the diagonal clockwise of each.
pub const DIRECTIONS: [Cell; 8] = [
    Cell::new(1, 0),
    Cell::new(0, 1),
    Cell::new(-1, 0),
    Cell::new(0, -1),
    Cell::new(1, 1),
    Cell::new(-1, 1),
    Cell::new(-1, -1),
    Cell::new(1, -1),
];
pub(crate) const EAST: u8 = 1;
pub(crate) const SOUTH: u8 = 2;
pub(crate) const WEST: u8 = 4;
pub(crate) const NORTH: u8 = 8;
pub(crate) const NORTH_WEST: u8 = 64;
pub(crate) const NORTH_EAST: u8 = 128;

/// The bit of a step among the [`DIRECTIONS`], which hold the six of any hex too; 0 for any other.
#[inline]
pub(crate) fn exit_bit(step: Cell) -> u8 {
    DIRECTIONS.iter().position(|&way| way == step).map_or(0, |way| 1 << way)
}

/// One-way steps between any two cells, with their costs.
pub type Links = BTreeMap<(Cell, Cell), u32>;

/// The cost of the cheapest way to cover an offset by straight steps and diagonals of the given cost.
#[inline]
pub(crate) fn span_cost(offset: Cell, diagonal: u32) -> u32 {
    let (x, y) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
    x.max(y) * STRAIGHT + x.min(y) * (diagonal - STRAIGHT)
}
