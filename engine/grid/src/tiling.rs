//! The shape of cells: squares, or hexes in staggered rows or columns.
//!
//! On hexes too, whole positions are centres. Between two rows the stagger grows evenly, so the straight line from a
//! centre to its neighbour's is straight in positions as well. Columns are rows with x and y swapped.

use crate::steps::DIRECTIONS;
use crate::{Area, Cell, Footprint, ONE, Point, root};

/// How far apart two rows of hexes are on the ground: √3/2 of a cell.
const PITCH: u32 = 887;

/// The steps out of cell (0, 0), clockwise. The first three cross the edges that a cell's walls stand on.
const ROW_STEPS: [Cell; 6] = [
    Cell::new(1, 0),
    Cell::new(0, 1),
    Cell::new(-1, 1),
    Cell::new(-1, 0),
    Cell::new(-1, -1),
    Cell::new(0, -1),
];
const COLUMN_STEPS: [Cell; 6] = [
    Cell::new(1, 0),
    Cell::new(0, 1),
    Cell::new(-1, 0),
    Cell::new(-1, -1),
    Cell::new(0, -1),
    Cell::new(1, -1),
];

/// The shape of a grid's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tiling {
    #[default]
    Squares,
    /// Each odd row lies half a cell to the right.
    HexRows,
    /// Each odd column lies half a cell lower.
    HexColumns,
}

/// How far to the right the row at `y` lies.
#[inline]
fn stagger(y: i32) -> i32 {
    (ONE - (y.rem_euclid(2 * ONE) - ONE).abs()) / 2
}

/// The length of a way across rows in steps, given how far it goes along them and across them.
#[inline]
fn hex_length(along: i64, across: i64) -> u64 {
    across.unsigned_abs().max(along.unsigned_abs() + across.unsigned_abs() / 2)
}

impl Tiling {
    /// From a game's `cells`. Anything else is squares.
    pub fn named(name: &str) -> Self {
        match name {
            "hex_rows" => Self::HexRows,
            "hex_columns" => Self::HexColumns,
            _ => Self::Squares,
        }
    }

    #[inline]
    pub fn is_hex(self) -> bool {
        self != Self::Squares
    }

    /// Makes columns rows, or back.
    #[inline]
    fn turn<T: From<(i32, i32)> + Into<(i32, i32)>>(self, pair: T) -> T {
        let (x, y) = pair.into();
        if self == Self::HexColumns { (y, x) } else { (x, y) }.into()
    }

    /// The steps from cell (0, 0) to its neighbours. Take them from another cell with [`Self::step`].
    #[inline]
    pub fn directions(self) -> &'static [Cell] {
        match self {
            Self::Squares => &DIRECTIONS,
            Self::HexRows => &ROW_STEPS,
            Self::HexColumns => &COLUMN_STEPS,
        }
    }

    /// The cell that lies from `cell` as `offset` does from (0, 0).
    #[inline]
    pub fn step(self, cell: Cell, offset: Cell) -> Cell {
        match self {
            Self::Squares => cell + offset,
            Self::HexRows => cell + offset + Cell::new(cell.y & offset.y & 1, 0),
            Self::HexColumns => cell + offset + Cell::new(0, cell.x & offset.x & 1),
        }
    }

    /// The offset that [`Self::step`] takes from one cell to another. It is also the cell from which the offset
    /// `from` leads to `to`.
    #[inline]
    pub fn offset(self, from: Cell, to: Cell) -> Cell {
        to - (self.step(from, to - from) - to) - from
    }

    /// The cells that share a side with this one, on any grid or off it.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let sides = if self.is_hex() { 6 } else { 4 };
        self.directions()[..sides].iter().map(move |&offset| self.step(cell, offset))
    }

    /// The fewest steps between two cells, where squares have diagonals.
    #[inline]
    pub fn steps(self, from: Cell, to: Cell) -> u32 {
        if !self.is_hex() {
            return (to - from).chebyshev();
        }
        let way = self.axial(to) - self.axial(from);
        way.chebyshev().max((way.x + way.y).unsigned_abs())
    }

    /// The fewest steps from a cell to any of an area.
    #[inline]
    pub(crate) fn steps_into(self, from: Cell, area: Area) -> u32 {
        self.steps(from, area.closest(from))
    }

    /// A hex on two axes that are 60° apart, where steps add up as they do on squares.
    #[inline]
    pub(crate) fn axial(self, cell: Cell) -> Cell {
        let Cell { x, y } = self.turn(cell);
        Cell::new(x - (y >> 1), y)
    }

    #[inline]
    pub(crate) fn hex_at(self, axial: Cell) -> Cell {
        self.turn(Cell::new(axial.x + (axial.y >> 1), axial.y))
    }

    /// The way from one hex to another, as a direction, the steps to take in it, and those in the next clockwise.
    pub(crate) fn sextant(self, from: Cell, to: Cell) -> (usize, i32, i32) {
        let way = self.axial(to) - self.axial(from);
        let split = |side: usize| {
            let [first, second] = [side, (side + 1) % 6].map(|side| self.axial(self.directions()[side]));
            let sign = first.cross(second);
            (side, (way.cross(second) * sign) as i32, (first.cross(way) * sign) as i32)
        };
        (0..6).map(split).find(|&(_, first, second)| first >= 0 && second >= 0).unwrap_or_default()
    }

    /// The direction of each step of the straight line between two hexes. Where it runs between two, it keeps to
    /// its right if `clockwise`, and otherwise to its left.
    pub(crate) fn line_steps(self, from: Cell, to: Cell, clockwise: bool) -> impl Iterator<Item = usize> {
        let (side, first, second) = self.sextant(from, to);
        let count = i64::from(first + second);
        let turns =
            move |steps| (2 * i64::from(second) * steps + count - i64::from(!clockwise)) / (2 * count);
        (0..count).map(move |step| (side + (turns(step + 1) - turns(step)) as usize) % 6)
    }

    /// The hexes of a straight line, both ends included, each a neighbour of the last. For hexes only.
    pub fn line(self, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
        let rest = self.line_steps(from, to, true).scan(from, move |cell, side| {
            *cell = self.step(*cell, self.directions()[side]);
            Some(*cell)
        });
        std::iter::once(from).chain(rest)
    }

    /// Takes the stagger out of a position, so that straight lines are straight. Rows stay a whole cell apart.
    #[inline]
    fn straighten(self, point: Point, sign: i32) -> Point {
        let Point { x, y } = self.turn(point);
        self.turn(Point::new(x + sign * stagger(y), y))
    }

    /// Where a position is on the ground, on which neighbouring centres are a cell apart in every direction.
    #[inline]
    pub fn to_ground(self, point: Point) -> Point {
        if !self.is_hex() {
            return point;
        }
        let straight = self.turn(self.straighten(point, 1));
        self.turn(Point::new(straight.x, straight.scaled(PITCH, ONE as u32).y))
    }

    /// The position of a point on the ground. On hexes it may be off by the least unit, except at centres.
    #[inline]
    pub fn to_position(self, ground: Point) -> Point {
        if !self.is_hex() {
            return ground;
        }
        let ground = self.turn(ground);
        self.straighten(self.turn(Point::new(ground.x, ground.scaled(ONE as u32, PITCH).y)), -1).clamped()
    }

    /// Goes straight toward a position, by at most `stride`. Returns where that ends, and the whole way's length.
    #[inline]
    pub fn advance(self, from: Point, to: Point, stride: u32) -> (Point, u32) {
        if !self.is_hex() {
            let length = (to - from).length();
            return (from + (to - from).scaled(stride.min(length), length), length);
        }
        let start = self.straighten(from, 1);
        let way = self.straighten(to, 1) - start;
        let across = u64::from(self.turn(way).y.unsigned_abs());
        let length = root(way.length_squared() - across * across / 4);
        (self.straighten(start + way.scaled(stride.min(length), length), -1).clamped(), length)
    }

    /// The cell that holds a position.
    #[inline]
    pub fn cell(self, point: Point) -> Cell {
        if self.is_hex() { self.closest_hex(point) } else { point.cell() }
    }

    fn closest_hex(self, point: Point) -> Cell {
        let Point { x, y } = self.turn(self.straighten(point, 1));
        let closest_in = |row: i32| {
            let along = x - (row & 1) * ONE / 2;
            let column = (along + ONE / 2).div_euclid(ONE);
            (4 * (along - column * ONE).pow(2) + 3 * (y - row * ONE).pow(2), Cell::new(column, row))
        };
        let above = y.div_euclid(ONE);
        let (first, second) = (closest_in(above), closest_in(above + 1));
        self.turn(if first.0 < second.0 { first.1 } else { second.1 })
    }

    /// The cells that a footprint covers.
    #[inline]
    pub fn area(self, footprint: Footprint) -> Area {
        if !self.is_hex() {
            return footprint.area();
        }
        let min = self.closest_hex(footprint.origin);
        Area { min, max: min + Cell::new(footprint.size.width as i32 - 1, footprint.size.height as i32 - 1) }
    }

    /// The square of the distance between the nearest centres of two footprints. On squares that is as the crow
    /// flies. On hexes it is in steps, so that all within a distance is a hexagon.
    #[inline]
    pub fn distance_squared(self, a: Footprint, b: Footprint) -> u64 {
        if self.is_hex() { self.hex_distance(a, b).saturating_pow(2) } else { a.distance_squared(b) }
    }

    fn hex_distance(self, a: Footprint, b: Footprint) -> u64 {
        // No other row is nearer: it gains half a cell of stagger at most, and costs that to reach.
        let across = self.turn(a.gap(b)).y;
        let row = self.turn(b.origin).y.clamp(self.turn(a.origin).y, self.turn(a.far()).y);
        let row = row - (row - self.turn(a.origin).y + ONE / 2) % ONE + ONE / 2;
        let shift = self.turn(Point::new(stagger(row + across) - stagger(row), 0));
        let along = self.turn(a.gap(Footprint { origin: b.origin + shift, ..b })).x;
        hex_length(along.into(), across.into())
    }
}
