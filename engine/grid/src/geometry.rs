//! Cells, fixed-point positions and the rectangles made of them.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// One cell, in the fixed-point unit of every position and length.
pub const ONE: i32 = 1024;
/// The farthest that a position may be from the origin, in cells. Squared distances then fit an `i64`.
pub const MAX_COORDINATE: i32 = 1_000_000;
/// The longest side of a grid.
pub const MAX_SIDE: u32 = 4096;
/// The most cells in a grid.
pub const MAX_CELLS: u32 = 1 << 22;

/// The square root, rounded down.
#[inline]
pub fn root(square: u64) -> u32 {
    // Up to here a float gives exactly the same answer, on every processor, several times sooner.
    if square < 1 << 50 { (square as i64 as f64).sqrt() as u32 } else { square.isqrt() as u32 }
}

/// A cell, or a step between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

/// A position in 1/1024 of a cell. Multiples of [`ONE`] are cell centres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

macro_rules! pair {
    ($name:ident) => {
        impl $name {
            #[inline]
            pub const fn new(x: i32, y: i32) -> Self {
                Self { x, y }
            }

            #[inline]
            pub fn dot(self, other: Self) -> i64 {
                i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
            }

            /// Positive if `other` points clockwise of this, with y growing downward.
            #[inline]
            pub fn cross(self, other: Self) -> i64 {
                i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
            }

            #[inline]
            pub fn length_squared(self) -> u64 {
                self.dot(self) as u64
            }
        }

        impl Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }

        impl Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }

        impl From<(i32, i32)> for $name {
            fn from((x, y): (i32, i32)) -> Self {
                Self { x, y }
            }
        }

        impl From<$name> for (i32, i32) {
            fn from(pair: $name) -> Self {
                (pair.x, pair.y)
            }
        }
    };
}
pair!(Cell);
pair!(Point);

impl Cell {
    /// The centre of this cell, or of the closest one in range.
    #[inline]
    pub fn centre(self) -> Point {
        let fixed = |value: i32| value.clamp(-MAX_COORDINATE, MAX_COORDINATE) * ONE;
        Point::new(fixed(self.x), fixed(self.y))
    }

    /// The length of this step in a king's moves.
    #[inline]
    pub fn chebyshev(self) -> u32 {
        self.x.unsigned_abs().max(self.y.unsigned_abs())
    }
}

impl Point {
    const LIMIT: i32 = MAX_COORDINATE * ONE;

    /// The cell that holds this point. Halves round up.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new((self.x + ONE / 2).div_euclid(ONE), (self.y + ONE / 2).div_euclid(ONE))
    }

    /// Whether both coordinates are within [`MAX_COORDINATE`] cells. Arithmetic on points assumes it.
    #[inline]
    pub fn in_range(self) -> bool {
        self.x.unsigned_abs().max(self.y.unsigned_abs()) <= Self::LIMIT as u32
    }

    /// The closest point in range.
    #[inline]
    pub fn clamped(self) -> Self {
        Self::new(self.x.clamp(-Self::LIMIT, Self::LIMIT), self.y.clamp(-Self::LIMIT, Self::LIMIT))
    }

    /// The length, rounded down.
    #[inline]
    pub fn length(self) -> u32 {
        root(self.length_squared())
    }

    /// This direction at another length; zero stays zero.
    #[inline]
    pub fn with_length(self, length: u32) -> Self {
        self.scaled(length, self.length())
    }

    /// This vector times `numerator / denominator`, rounded alike in every direction.
    #[inline]
    pub fn scaled(self, numerator: u32, denominator: u32) -> Self {
        let denominator = u64::from(denominator.max(1));
        let scale = |value: i32| {
            let product = u64::from(value.unsigned_abs()) * u64::from(numerator);
            ((product + denominator / 2) / denominator) as i32 * value.signum()
        };
        Self::new(scale(self.x), scale(self.y))
    }
}

/// The extent of a grid or of a footprint, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const UNIT: Self = Self::new(1, 1);

    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// Whether a grid may be this large.
    pub fn is_allowed(self) -> bool {
        self.width.max(self.height) <= MAX_SIDE && self.width * self.height <= MAX_CELLS
    }

    #[inline]
    pub fn count(self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (cell.x as u32) < self.width && (cell.y as u32) < self.height
    }

    /// Where a cell is kept, row by row, or `None` outside the grid.
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.offset(cell))
    }

    /// [`Self::index`] for a cell that is known to be inside.
    #[inline]
    pub fn offset(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        Cell::new((index as u32 % self.width) as i32, (index as u32 / self.width) as i32)
    }

    #[inline]
    pub fn area(self) -> Area {
        Area { min: Cell::new(0, 0), max: Cell::new(self.width as i32 - 1, self.height as i32 - 1) }
    }
}

/// A rectangle of cells, both corners included. It is empty if `max` is less than `min` on an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Cell,
    pub max: Cell,
}

impl Area {
    /// The smallest area that holds both cells.
    #[inline]
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { min: Cell::new(a.x.min(b.x), a.y.min(b.y)), max: Cell::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    #[inline]
    pub fn around(cell: Cell, radius: i32) -> Self {
        Self { min: cell, max: cell }.grown(radius)
    }

    #[inline]
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min - Cell::new(margin, margin), max: self.max + Cell::new(margin, margin) }
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: Cell::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: Cell::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    /// The smallest area that holds both, neither of which may be empty.
    pub fn union(self, other: Self) -> Self {
        Self { min: Self::between(self.min, other.min).min, max: Self::between(self.max, other.max).max }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.max.x < self.min.x || self.max.y < self.min.y
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x) && (self.min.y..=self.max.y).contains(&cell.y)
    }

    /// The cell of this area that is closest to `cell`.
    #[inline]
    pub fn closest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.max(self.min.x).min(self.max.x), cell.y.max(self.min.y).min(self.max.y))
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..self.max.y + 1)
            .flat_map(move |y| (self.min.x..self.max.x + 1).map(move |x| Cell::new(x, y)))
    }

    /// The outermost cells, each once.
    #[inline]
    pub fn border(self) -> impl Iterator<Item = Cell> {
        (self.min.y..self.max.y + 1).flat_map(move |y| {
            let whole = y == self.min.y || y == self.max.y;
            let stride = if whole { 1 } else { (self.max.x - self.min.x).max(1) };
            (self.min.x..self.max.x + 1).step_by(stride as usize).map(move |x| Cell::new(x, y))
        })
    }
}

/// What something stands on: `size` centres, a cell apart, from `origin` toward greater x and y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub origin: Point,
    pub size: Size,
}

impl From<Point> for Footprint {
    #[inline]
    fn from(origin: Point) -> Self {
        Self { origin, size: Size::UNIT }
    }
}

impl Footprint {
    /// The centre opposite the origin.
    #[inline]
    pub fn far(self) -> Point {
        self.origin + Point::new((self.size.width as i32 - 1) * ONE, (self.size.height as i32 - 1) * ONE)
    }

    /// The cells that it covers.
    #[inline]
    pub fn area(self) -> Area {
        Area { min: self.origin.cell(), max: self.far().cell() }
    }

    /// The shortest vector from one of these centres to one of `other`'s.
    #[inline]
    pub fn gap(self, other: Self) -> Point {
        let axis = |least: i32, most: i32| match (least, most) {
            (0.., _) => least,
            (_, ..=0) => most,
            _ => (least + ONE / 2).rem_euclid(ONE) - ONE / 2,
        };
        let (least, most) = (other.origin - self.far(), other.far() - self.origin);
        Point::new(axis(least.x, most.x), axis(least.y, most.y))
    }

    /// The square of the distance between the nearest centres.
    #[inline]
    pub fn distance_squared(self, other: Self) -> u64 {
        self.gap(other).length_squared()
    }
}
