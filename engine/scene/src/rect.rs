//! Points and rectangles, on the screen or in cells.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn lerp(self, to: Point, fraction: f32) -> Point {
        self + (to - self) * fraction
    }

    /// The cell that holds this position.
    pub fn cell(self) -> (i32, i32) {
        ((self.x + 0.5).floor() as i32, (self.y + 0.5).floor() as i32)
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn new(min: Point, size: Point) -> Rect {
        Rect { min, max: min + size }
    }

    /// The smallest rectangle that holds all four points.
    pub fn around(corners: [Point; 4]) -> Rect {
        corners.iter().fold(Rect::new(corners[0], Point::default()), |rect, corner| Rect {
            min: point(rect.min.x.min(corner.x), rect.min.y.min(corner.y)),
            max: point(rect.max.x.max(corner.x), rect.max.y.max(corner.y)),
        })
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    /// Clockwise from the top left.
    #[inline]
    pub fn corners(self) -> [Point; 4] {
        [self.min, point(self.max.x, self.min.y), self.max, point(self.min.x, self.max.y)]
    }

    pub fn grow(self, by: f32) -> Rect {
        Rect { min: self.min - point(by, by), max: self.max + point(by, by) }
    }

    pub fn contains(self, at: Point) -> bool {
        (self.min.x..self.max.x).contains(&at.x) && (self.min.y..self.max.y).contains(&at.y)
    }

    pub fn touches(self, other: Rect) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }
}

pub(crate) fn in_cells(at: moonkeep_board::Point) -> Point {
    point(at.x as f32, at.y as f32) * (1.0 / moonkeep_board::ONE as f32)
}
