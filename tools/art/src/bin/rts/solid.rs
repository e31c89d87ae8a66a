//! The three shapes that every model is made of, and where a ray meets them.

use crate::material::Material;
use crate::space::{Place, Point, p};

/// Blocks and cones stand on z = 0, are 1 high, and reach 1 to each side at their base.
#[derive(Clone, Copy)]
pub enum Shape {
    Ball,
    /// The top's reach in x and y: (1, 1) is a box, (1, 0) a gable and (0, 0) a pyramid.
    Block(f32, f32),
    /// The top's radius: 1 is a cylinder.
    Cone(f32),
}

pub struct Solid {
    pub shape: Shape,
    pub place: Place,
    pub material: Material,
    /// The height above which nothing of it is left.
    pub ceiling: f32,
    duals: [Point; 3],
    centre: Point,
    reach: f32,
}

pub struct Hit {
    pub distance: f32,
    pub normal: Point,
}

/// The stretch of a ray that is inside a convex shape, narrowed one surface at a time.
struct Span {
    enter: f32,
    leave: f32,
    normal: Point,
}

impl Span {
    fn cut(&mut self, from: Point, along: Point, normal: Point, offset: f32) {
        let (speed, gap) = (along.dot(normal), offset - from.dot(normal));
        if speed.abs() < 1e-7 {
            self.leave = if gap < 0.0 { f32::MIN } else { self.leave };
        } else if speed > 0.0 {
            self.leave = self.leave.min(gap / speed);
        } else if gap / speed > self.enter {
            (self.enter, self.normal) = (gap / speed, normal);
        }
    }
}

/// The roots of a·t² + 2b·t + c, the lesser first.
fn roots(a: f32, b: f32, c: f32) -> Option<(f32, f32)> {
    let root = Some(b * b - a * c).filter(|square| *square >= 0.0)?.sqrt();
    let (one, other) = ((-b - root) / a, (-b + root) / a);
    Some((one.min(other), one.max(other)))
}

impl Solid {
    pub fn new(shape: Shape, place: Place, material: Material) -> Solid {
        let (centre, corner) = match shape {
            Shape::Ball => (p(0, 0, 0), p(1, 1, 1)),
            Shape::Block(x, y) => (p(0, 0, 0.5), p(x.max(1.0), y.max(1.0), 0.5)),
            Shape::Cone(top) => (p(0, 0, 0.5), p(top.max(1.0), top.max(1.0), 0.5)),
        };
        let reach = place.stretch(corner).axes.iter().map(|axis| axis.length()).sum();
        Solid {
            shape,
            place,
            material,
            ceiling: f32::INFINITY,
            duals: place.duals(),
            centre: place.point(centre),
            reach,
        }
    }

    /// Where the whole line through `from` enters the solid. `along` has length 1.
    pub fn hit(&self, from: Point, along: Point) -> Option<Hit> {
        // Starting beside the solid keeps the quadratics precise.
        let skipped = (self.centre - from).dot(along);
        let from = from + along * skipped;
        if (from - self.centre).length() > self.reach {
            return None;
        }
        let [x, y, z] = self.duals;
        let local = |world: Point| p(world.dot(x), world.dot(y), world.dot(z));
        let mut span = self.span(local(from - self.place.origin), local(along))?;
        span.normal = x * span.normal.x + y * span.normal.y + z * span.normal.z;
        span.cut(from, along, p(0, 0, 1), self.ceiling);
        (span.enter < span.leave).then(|| Hit { distance: skipped + span.enter, normal: span.normal.unit() })
    }

    fn span(&self, from: Point, along: Point) -> Option<Span> {
        let mut span = Span { enter: f32::MIN, leave: f32::MAX, normal: p(0, 0, 1) };
        match self.shape {
            Shape::Ball => {
                let (enter, leave) = roots(along.dot(along), from.dot(along), from.dot(from) - 1.0)?;
                return Some(Span { enter, leave, normal: from + along * enter });
            }
            Shape::Block(x, y) => {
                for side in [-1.0, 1.0] {
                    span.cut(from, along, p(side, 0, 1.0 - x), 1.0);
                    span.cut(from, along, p(0, side, 1.0 - y), 1.0);
                }
            }
            Shape::Cone(top) => {
                let slope = top - 1.0;
                let (radius, growth) = (1.0 + slope * from.z, slope * along.z);
                let a = along.x * along.x + along.y * along.y - growth * growth;
                let b = from.x * along.x + from.y * along.y - radius * growth;
                let (near, far) = roots(a, b, from.x * from.x + from.y * from.y - radius * radius)?;
                (span.enter, span.leave) = match (a > 0.0, growth > 0.0) {
                    (true, _) => (near, far),
                    (false, true) => (far, f32::MAX),
                    (false, false) => (f32::MIN, near),
                };
                let on = from + along * span.enter.max(-1e6);
                span.normal = p(on.x, on.y, -slope * (1.0 + slope * on.z));
            }
        }
        span.cut(from, along, p(0, 0, 1), 1.0);
        span.cut(from, along, p(0, 0, -1), 0.0);
        Some(span)
    }
}
