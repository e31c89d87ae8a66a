//! Points and placements. Lengths are pixels; x and y follow the game's grid, and z is up.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// Takes whole numbers as well as fractions, which keeps models readable.
pub fn p(x: impl Into<f64>, y: impl Into<f64>, z: impl Into<f64>) -> Point {
    Point { x: x.into() as f32, y: y.into() as f32, z: z.into() as f32 }
}

impl Point {
    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, o: Point) -> Point {
        p(self.y * o.z - self.z * o.y, self.z * o.x - self.x * o.z, self.x * o.y - self.y * o.x)
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Point {
        self * (1.0 / self.length())
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        p(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        p(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// Where a part's own axes and origin lie. Each method works in the axes that the ones before it left.
#[derive(Clone, Copy)]
pub struct Place {
    pub axes: [Point; 3],
    pub origin: Point,
}

pub fn at(x: impl Into<f64>, y: impl Into<f64>, z: impl Into<f64>) -> Place {
    Place::of(p(x, y, z))
}

impl Place {
    pub fn of(origin: Point) -> Place {
        Place { axes: [p(1, 0, 0), p(0, 1, 0), p(0, 0, 1)], origin }
    }

    /// At `from`, with z reaching `to` in one unit.
    pub fn between(from: Point, to: Point) -> Place {
        let along = to - from;
        let aside = if along.unit().y.abs() < 0.9 { p(0, 1, 0) } else { p(1, 0, 0) };
        let x = aside.cross(along).unit();
        Place { axes: [x, along.cross(x).unit(), along], origin: from }
    }

    pub fn direction(self, local: Point) -> Point {
        self.axes[0] * local.x + self.axes[1] * local.y + self.axes[2] * local.z
    }

    pub fn point(self, local: Point) -> Point {
        self.origin + self.direction(local)
    }

    pub fn then(self, inner: Place) -> Place {
        Place { axes: inner.axes.map(|axis| self.direction(axis)), origin: self.point(inner.origin) }
    }

    pub fn stretch(self, by: Point) -> Place {
        Place { axes: [self.axes[0] * by.x, self.axes[1] * by.y, self.axes[2] * by.z], ..self }
    }

    pub fn scale(self, by: f32) -> Place {
        self.stretch(p(by, by, by))
    }

    /// Turns x toward y.
    pub fn yaw(self, degrees: impl Into<f64>) -> Place {
        self.turn(0, 1, degrees.into())
    }

    /// Tips z toward x.
    pub fn pitch(self, degrees: impl Into<f64>) -> Place {
        self.turn(2, 0, degrees.into())
    }

    /// Tips z toward y.
    pub fn roll(self, degrees: impl Into<f64>) -> Place {
        self.turn(2, 1, degrees.into())
    }

    fn turn(mut self, from: usize, toward: usize, degrees: f64) -> Place {
        let (sin, cos) = (degrees as f32).to_radians().sin_cos();
        let (a, b) = (self.axes[from], self.axes[toward]);
        self.axes[from] = a * cos + b * sin;
        self.axes[toward] = b * cos - a * sin;
        self
    }

    /// The rows of the inverse: a direction's dot products with them are its local coordinates.
    pub fn duals(self) -> [Point; 3] {
        let [x, y, z] = self.axes;
        let volume = x.dot(y.cross(z));
        [y.cross(z), z.cross(x), x.cross(y)].map(|dual| dual * (1.0 / volume))
    }
}
