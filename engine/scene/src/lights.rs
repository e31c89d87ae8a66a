//! Gathering lights while a frame is drawn, and making its [`Lighting`] of them.

use std::f32::consts::TAU;
use std::sync::Arc;

use moonkeep_board::{Board, VisionId};

use crate::camera::Camera;
use crate::colour::Colour;
use crate::frame::{FRONT, Frame, Mark};
use crate::lighting::{LightVertex, Lighting};
use crate::rect::{Point, Rect, point};
use crate::shadows::{Caster, Walls};
use crate::style::{Blend, Pass, Style};

/// Lights on the screen beyond this many are left out.
const MOST_LIGHTS: usize = 2048;
const LARGEST_RADIUS: f32 = 64.0;
/// The rings of a glow: how far out each lies, in radii of the light, and its strength.
const HALO: [(f32, f32); 4] = [(0.0, 1.0), (0.1, 0.5), (0.25, 0.15), (0.5, 0.0)];
const HALO_SIDES: u8 = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Light {
    pub radius: f32,
    pub colour: Colour,
    pub brightness: f32,
    /// The part of its brightness that comes and goes.
    pub flicker: f32,
    /// How strongly it shows in the air around it.
    pub glow: f32,
    pub shadows: bool,
}

/// What a game's `lighting` says of this frame.
#[derive(Clone, Copy)]
pub(crate) struct Ambience {
    pub ambient: Colour,
    pub z: f32,
    pub brightest: f32,
    pub shadows: Option<VisionId>,
}

impl Default for Ambience {
    fn default() -> Ambience {
        Ambience { ambient: Colour::WHITE, z: 0.0, brightest: 1.0, shadows: None }
    }
}

#[derive(Default)]
pub(crate) struct Lights {
    pub ambience: Ambience,
    shining: Vec<(Point, Light)>,
    caster: Caster,
    last_vertices: usize,
}

impl Lights {
    pub fn begin(&mut self, ambience: Ambience) {
        self.ambience = ambience;
        self.shining.clear();
    }

    /// A colour as it shows where no light falls.
    pub fn unlit(&self, Colour(colour): Colour) -> Colour {
        let Colour([r, g, b, _]) = self.ambience.ambient;
        let light = [r, g, b, 255];
        Colour(std::array::from_fn(|i| (f32::from(colour[i]) * f32::from(light[i]) / 255.0).round() as u8))
    }

    /// `seconds` is the light's own clock, which its flicker follows.
    pub fn add(&mut self, camera: &Camera, at: Point, light: Light, seconds: f64) {
        let radius = light.radius.min(LARGEST_RADIUS);
        let cells =
            Rect::new(at, Point::default()).grow(if camera.tiling.is_hex() { radius / 0.75 } else { radius });
        let is_seen = Rect::around(cells.corners().map(|at| camera.to_screen(at))).touches(camera.viewport());
        if is_seen && radius > 0.0 && at.length() < 1e6 && self.shining.len() < MOST_LIGHTS {
            let waves = (7.3 * seconds).sin() + 0.6 * (13.1 * seconds).sin() + 0.4 * (23.7 * seconds).sin();
            let brightness = light.brightness * (1.0 - light.flicker * (0.5 + waves as f32 / 4.0));
            self.shining.push((at, Light { radius, brightness, ..light }));
        }
    }

    /// Adds the pass that lights the frame, unless it would change nothing.
    pub fn finish(&mut self, frame: &mut Frame, camera: &Camera, board: &Board) {
        let Ambience { ambient, z, brightest, shadows } = self.ambience;
        if self.shining.is_empty() && ambient == Colour::WHITE {
            return;
        }
        let walls = shadows.and_then(|vision| Walls::of(board, vision));
        let (is_hex, unit) = (camera.tiling.is_hex(), camera.round_cell() * camera.zoom());
        let [_, along_x, along_y] =
            if is_hex { [Point::default(), point(unit.x, 0.0), point(0.0, unit.y)] } else { camera.axes() };
        let middle = camera.to_screen(Point::default());
        let hexagon = camera
            .hexagon(Point::default())
            .map(|at| point((at.x - middle.x) / unit.x, (at.y - middle.y) / unit.y));
        let mut vertices = Vec::with_capacity(self.last_vertices);
        for &(at, light) in &self.shining {
            let (centre, Colour([r, g, b, a])) = (camera.to_screen(at), light.colour);
            let colour = |part: f32| {
                let factor = part * light.brightness * f32::from(a) / 255.0 / Lighting::RANGE;
                [r, g, b, 0].map(|channel| (f32::from(channel) * factor + 0.5) as u8)
            };
            let vertex = |from_light: Point, colour: [u8; 4]| {
                let place = centre + along_x * from_light.x + along_y * from_light.y;
                let offset = from_light * (1.0 / light.radius);
                LightVertex { at: [place.x, place.y], offset: [offset.x, offset.y], colour }
            };
            let square = |middle: Point, reach: f32, colour: [u8; 4]| {
                let corners = Rect::new(middle, Point::default()).grow(reach).corners();
                let [a, b, c, d] = corners.map(|corner| vertex(corner, colour));
                [a, b, c, a, c, d]
            };
            let full = colour(1.0);
            let Some(walls) = walls.as_ref().filter(|_| light.shadows) else {
                vertices.extend(square(Point::default(), light.radius, full));
                continue;
            };
            match is_hex {
                true => self.caster.cast_on_hexes(walls, camera, at, light.radius),
                false => self.caster.cast(walls, at, light.radius),
            }
            let middle = vertex(Point::default(), full);
            for &[from, to] in &self.caster.fan {
                vertices.extend([middle, vertex(from, full), vertex(to, full)]);
            }
            for &(wall, lit) in &self.caster.walls {
                if is_hex {
                    let [a, b, c, d, e, f] = hexagon.map(|corner| vertex(wall + corner, colour(lit)));
                    vertices.extend([a, b, c, a, c, d, a, d, e, a, e, f]);
                } else {
                    vertices.extend(square(wall, 0.5, colour(lit)));
                }
            }
        }
        self.last_vertices = vertices.len();
        frame.add_pass(
            z,
            camera.viewport(),
            Pass::Light(Arc::new(Lighting { ambient, brightest, vertices })),
        );
        for (at, light) in self.shining.iter().filter(|(_, light)| light.glow > 0.0) {
            halo(frame, z, camera.to_screen(*at), camera.spec.cell.y * camera.zoom() * light.radius, light);
        }
    }
}

fn halo(frame: &mut Frame, z: f32, centre: Point, radius: f32, light: &Light) {
    let style = Style { blend: Blend::Add, ..Style::default() };
    for (side, rings) in (0..HALO_SIDES).flat_map(|side| HALO.windows(2).map(move |rings| (side, rings))) {
        let corners = [(side, rings[0]), (side, rings[1]), (side + 1, rings[1]), (side + 1, rings[0])];
        let place = |(side, (distance, _)): (u8, (f32, f32))| {
            let (sin, cos) = (TAU * f32::from(side) / f32::from(HALO_SIDES)).sin_cos();
            centre + point(cos, sin) * (distance * radius)
        };
        let colours =
            corners.map(|(_, (_, strength))| light.colour.faded(strength * light.glow * light.brightness));
        frame.add_styled(z, FRONT, Mark::Quad { corners: corners.map(place), colours }, Some(&style));
    }
}
