//! A heap of solids, and the vocabulary for piling them up.

use crate::material::Material;
use crate::solid::{Shape, Solid};
use crate::space::{Place, Point, at, p};

pub struct Model {
    pub solids: Vec<Solid>,
    place: Place,
}

impl Model {
    pub fn of(build: impl FnOnce(&mut Model)) -> Model {
        let mut model = Model { solids: Vec::new(), place: at(0, 0, 0) };
        build(&mut model);
        model
    }

    /// Builds a part in axes of its own.
    pub fn part(&mut self, place: Place, build: impl FnOnce(&mut Model)) {
        let outer = self.place;
        self.place = outer.then(place);
        build(self);
        self.place = outer;
    }

    /// Builds a part, and its mirror image in y.
    pub fn pair(&mut self, build: impl Fn(&mut Model)) {
        build(self);
        self.part(at(0, 0, 0).stretch(p(1, -1, 1)), build);
    }

    /// Builds a part `count` times, turned evenly about z.
    pub fn ring(&mut self, count: i32, build: impl Fn(&mut Model, i32)) {
        for index in 0..count {
            self.part(at(0, 0, 0).yaw(f64::from(360 * index) / f64::from(count)), |m| build(m, index));
        }
    }

    /// Slices off the top of all that has been built so far.
    pub fn cut_above(&mut self, height: f32) {
        for solid in &mut self.solids {
            solid.ceiling = height;
        }
    }

    fn add(&mut self, shape: Shape, place: Place, material: Material) {
        self.solids.push(Solid::new(shape, self.place.then(place), material));
    }

    pub fn ball(&mut self, centre: Point, radius: impl Into<f64> + Copy, material: Material) {
        self.egg(centre, p(radius, radius, radius), material);
    }

    pub fn egg(&mut self, centre: Point, radii: Point, material: Material) {
        self.add(Shape::Ball, Place::of(centre).stretch(radii), material);
    }

    /// A box of this whole size, standing on `foot`.
    pub fn block(&mut self, foot: Point, size: Point, material: Material) {
        self.wedge(foot, size, (1.0, 1.0), material);
    }

    /// A box whose top is narrowed to these shares of its base.
    pub fn wedge(&mut self, foot: Point, size: Point, top: (f32, f32), material: Material) {
        let place = Place::of(foot).stretch(p(size.x / 2.0, size.y / 2.0, size.z));
        self.add(Shape::Block(top.0, top.1), place, material);
    }

    /// A round length between two points, with a radius at each end.
    pub fn taper(&mut self, from: Point, to: Point, radii: (f32, f32), material: Material) {
        let place = Place::between(from, to).stretch(p(radii.0, radii.0, 1));
        self.add(Shape::Cone(radii.1 / radii.0), place, material);
    }

    pub fn rod(&mut self, from: Point, to: Point, radius: f32, material: Material) {
        self.taper(from, to, (radius, radius), material);
    }

    /// An upright `taper`.
    pub fn drum(&mut self, foot: Point, height: impl Into<f64>, radii: (f32, f32), material: Material) {
        self.taper(foot, foot + p(0, 0, height), radii, material);
    }

    /// A square length between two points.
    pub fn beam(&mut self, from: Point, to: Point, width: f32, material: Material) {
        let place = Place::between(from, to).stretch(p(width / 2.0, width / 2.0, 1));
        self.add(Shape::Block(1.0, 1.0), place, material);
    }

    /// A jointed length through the points, whose radius runs evenly from the first to the second.
    pub fn limb(&mut self, points: &[Point], radii: (f32, f32), material: Material) {
        let radius = |index: usize| radii.0 + (radii.1 - radii.0) * index as f32 / (points.len() - 1) as f32;
        for (index, ends) in points.windows(2).enumerate() {
            self.ball(ends[0], radius(index), material);
            self.taper(ends[0], ends[1], (radius(index), radius(index + 1)), material);
        }
    }
}
