//! Photographs a model as a sprite: one ray for each pixel, a few steps of shade, and an outline.

use moonkeep_art::Canvas;
use moonkeep_art::palette::{EARTH, SHADOW};

use crate::material::{Grain, Material, PLANKS};
use crate::model::Model;
use crate::solid::{Shape, Solid};
use crate::space::{Point, p};

/// The side of a cell whose diamond is 64 pixels wide.
pub const CELL: f32 = 45.254_833;

#[derive(Clone, Copy)]
pub struct Camera {
    pub size: (i32, i32),
    /// The pixel at which the model's origin is seen.
    pub origin: (i32, i32),
    /// Degrees above the horizon.
    pub elevation: f32,
    /// Whether there is ground, which hides what is below it and takes a shadow.
    pub ground: bool,
}

#[derive(Clone, Copy)]
struct Sample {
    depth: f32,
    /// Fire and bare ground have no outline.
    outlined: bool,
    material: Material,
    steps: f32,
}

impl Camera {
    /// The game's view, with the bottom corner of a footprint `cells` square at the bottom edge.
    pub fn board(width: i32, height: i32, cells: i32) -> Camera {
        Camera {
            size: (width, height),
            origin: (width / 2, height - 16 * cells),
            elevation: 30.0,
            ground: true,
        }
    }

    /// The view of a thing in the air, centred on its origin.
    pub fn close_up(side: i32, elevation: f32) -> Camera {
        Camera { size: (side, side), origin: (side / 2, side / 2), elevation, ground: false }
    }

    pub fn shoot(self, model: &Model) -> Canvas {
        let (width, height) = self.size;
        let pixels = || (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
        let samples: Vec<_> = pixels().map(|(x, y)| self.sample(model, x, y)).collect();
        let sample = |x: i32, y: i32| {
            ((0..width).contains(&x) && (0..height).contains(&y))
                .then(|| samples[(y * width + x) as usize])?
        };
        let mut canvas = Canvas::new(width, height);
        for (x, y) in pixels() {
            let mut around = [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .into_iter()
                .filter_map(|(dx, dy)| sample(x + dx, y + dy).filter(|beside| beside.outlined));
            let colour = match sample(x, y) {
                Some(here) => {
                    let behind = here.outlined && around.any(|s| s.depth < here.depth - 6.0);
                    here.material.shade((here.steps - if behind { 1.6 } else { 0.0 }).round() as i32)
                }
                None if around.next().is_some() => EARTH[0],
                None if self.ground && shaded(model, self.ground_at(x, y)) => SHADOW,
                None => continue,
            };
            canvas.set(x, y, colour);
        }
        canvas
    }

    fn ray(self, x: i32, y: i32) -> (Point, Point) {
        let (sin, cos) = self.elevation.to_radians().sin_cos();
        let (right, away) = (p(1, -1, 0).unit(), p(-1, -1, 0).unit());
        let up = away * sin + p(0, 0, cos);
        let from = right * ((x - self.origin.0) as f32 + 0.5) + up * ((self.origin.1 - y) as f32 - 0.5);
        (from, away * cos - p(0, 0, sin))
    }

    fn ground_at(self, x: i32, y: i32) -> Point {
        let (from, along) = self.ray(x, y);
        from - along * (from.z / along.z)
    }

    fn sample(self, model: &Model, x: i32, y: i32) -> Option<Sample> {
        let (from, along) = self.ray(x, y);
        let hits = model.solids.iter().filter_map(|solid| Some((solid, solid.hit(from, along)?)));
        let (solid, hit) = hits.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance))?;
        let point = from + along * hit.distance;
        if self.ground && point.z < 0.0 {
            return None;
        }
        // Where a site is sliced off, it has a floor of boards.
        let material = if point.z > solid.ceiling - 0.01 { PLANKS } else { solid.material };
        let light = hit.normal.dot(p(-0.12, 0.7, 0.7));
        let steps = match material.1 {
            Grain::Glow => -hit.normal.dot(along) * 3.0 - 1.0,
            grain => {
                let glint = if grain == Grain::Metal { (light - 0.6).max(0.0) * 5.0 } else { 0.0 };
                let shadow = if light > 0.1 && shaded(model, point + hit.normal * 0.8) { 0.9 } else { 0.0 };
                let (across, up) = surface(solid, point, hit.normal);
                light * 2.1 - 1.15 + glint - shadow + material.grain(across, up)
            }
        };
        let outlined = material.1 != Grain::Glow && !(self.ground && point.z < 0.5);
        Some(Sample { depth: hit.distance, outlined, material, steps })
    }
}

/// The sun is high, so that shadows stay inside a sprite's cell.
fn shaded(model: &Model, point: Point) -> bool {
    let sun = p(-0.24, 0.2, 1).unit();
    let mut opaque = model.solids.iter().filter(|solid| solid.material.1 != Grain::Glow);
    opaque.any(|solid| solid.hit(point, sun).is_some_and(|hit| hit.distance > 0.0))
}

/// Coordinates on a surface that advance by about one for each pixel, so that a grain stays crisp.
fn surface(solid: &Solid, point: Point, normal: Point) -> (f32, f32) {
    let (flat, upright) = (0.5_f32.sqrt(), 0.75_f32.sqrt());
    let across = (point.x - point.y) * flat;
    if normal.z > 0.97 || matches!(solid.material.1, Grain::Rough | Grain::Leaves) {
        return (across, point.z * upright - (point.x + point.y) * flat / 2.0);
    }
    match solid.shape {
        Shape::Block(..) => {
            let along = if normal.x.abs() > normal.y.abs() { point.y } else { point.x };
            let run = normal.z.max(0.0) / (1.0 - normal.z * normal.z).max(0.05).sqrt();
            (along * flat, point.z * (upright + run * flat))
        }
        _ => {
            let out = point - solid.place.origin;
            let radius = solid.place.axes[0].length();
            (out.y.atan2(out.x) * radius * 0.8, point.z * (upright + normal.z.max(0.0) * 0.6))
        }
    }
}
