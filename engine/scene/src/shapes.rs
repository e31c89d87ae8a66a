//! What overlays and visuals drew, turned from cells into marks. `lua/scene/canvas.lua` writes the records.

use std::f32::consts::{SQRT_2, TAU};
use std::sync::Arc;

use earcut::Earcut;

use crate::actors::Actors;
use crate::colour::Colour;
use crate::draw_context::Stage;
use crate::frame::{FRONT, Mark};
use crate::lights::Light;
use crate::look::{Pose, scatter};
use crate::rect::{Point, Rect, point};
use crate::shader::Shading;
use crate::style::{Blend, Lettering, Pass, Style};
use crate::transfer_buffer::{Record, records};

const LAYER: u32 = 0;
const RECT: u32 = 1;
const CIRCLE: u32 = 2;
const POINT: u32 = 3;
const PATH: u32 = 4;
const SPRITE: u32 = 5;
const TEXT: u32 = 6;
const BAR: u32 = 7;
const SCREEN_RECT: u32 = 8;
const GRADIENT: u32 = 9;
const PARTICLES: u32 = 10;
const ANCHOR: u32 = 11;
const POLYGON: u32 = 20;
const LIGHT: u32 = 21;
const BLEND: u32 = 22;
const SHADER: u32 = 23;
const EFFECT: u32 = 24;

const BAR_GROUND: Colour = Colour::packed(0x0c0a10d8);

/// Each record starts with its kind and a colour. `texts` holds the words of the text records, in order.
pub(crate) fn draw(stage: &mut Stage, actors: &Actors, bytes: &[u8], texts: Vec<String>) {
    let (mut records, mut texts) = (records(bytes), texts.into_iter());
    let (mut pen, mut points) = (Pen { stage, z: 0.0, origin: Point::default(), style: None }, Vec::new());
    while let Some(record) = records.next() {
        let (camera, colour) = (&pen.stage.camera, record.colour(1));
        let (at, zoom) = (camera.to_screen(pen.origin + record.point(2)), camera.zoom());
        match record.whole(0) {
            LAYER => (pen.z, pen.origin, pen.style) = (record.number(2), Point::default(), None),
            ANCHOR => pen.origin = actors.place(record.whole(4)).unwrap_or(record.point(2)),
            RECT if camera.tiling.is_hex() => {
                let (first, Stage { camera, frame, .. }) = (pen.origin + record.point(2), &mut *pen.stage);
                let add = |mark| frame.add(pen.z, FRONT, mark);
                camera.mark_cells(first, record.point(4), record.number(6), colour, add);
            }
            RECT => {
                let cells = Rect::new(pen.origin + record.point(2) - point(0.5, 0.5), record.point(4));
                pen.quad(cells.corners().map(|corner| camera.to_screen(corner)), record.number(6), colour);
            }
            CIRCLE => {
                let across = if camera.spec.isometric { SQRT_2 / 2.0 } else { 1.0 };
                let radii = camera.round_cell() * (record.number(4).abs() * zoom * across);
                let ellipse = Mark::Ellipse { centre: at, radii, width: record.number(5), colour };
                pen.add(Rect { min: at - radii, max: at + radii }, ellipse);
            }
            POINT => points.push(at),
            PATH => {
                let mut points = std::mem::take(&mut points);
                points.dedup();
                let line = Mark::Line { points, closed: false, width: record.number(4), colour };
                pen.stage.frame.add_styled(pen.z, FRONT, line, pen.style.as_ref());
            }
            POLYGON => pen.polygon(std::mem::take(&mut points), record.number(4), colour),
            SPRITE => {
                let more = records.next().unwrap_or_default();
                let transform = (record.whole(7) & 2 != 0).then(|| records.next()).flatten();
                pen.sprite(record, more, transform, actors);
            }
            LIGHT => {
                let (radius, brightness, flicker) = (record.number(4), record.number(5), record.number(6));
                let (glow, shadows) = (record.number(7) % 2.0, record.whole(7) >= 2);
                let light = Light { radius, colour, brightness, flicker, glow, shadows };
                // Its clock follows its cell, so that a row of torches does not flicker in step.
                let (x, y) = record.point(2).cell();
                let seconds = pen.stage.clock + f64::from(scatter(x, y) % 1024);
                pen.stage.lights.add(&pen.stage.camera, pen.origin + record.point(2), light, seconds);
            }
            BLEND => pen.restyle(|style| style.blend = Blend::numbered(record.whole(4))),
            SHADER => {
                let shading = pen.shading(record, &mut records);
                pen.restyle(|style| style.shading = shading);
            }
            EFFECT => {
                if let Some(shading) = pen.shading(record, &mut records) {
                    pen.stage.frame.add_pass(pen.z, pen.stage.camera.viewport(), Pass::Effect(shading));
                }
            }
            TEXT => {
                let (text, size) =
                    (texts.next().unwrap_or_default(), record.number(6).round().clamp(6.0, 128.0));
                let centre = at + record.point(4) * zoom;
                let bounds = Rect::new(centre, Point::default()).grow(size * text.len() as f32);
                let plate = record.whole(7) == 1;
                let more = records.next().unwrap_or_default();
                let lettering = Lettering {
                    wrap: Some(more.number(0)).filter(|&width| width > 0.0),
                    align: more.number(1) as i8,
                    outline: (more.number(2) >= 0.0).then(|| more.colour(2)),
                };
                if bounds.touches(camera.viewport()) {
                    let text = Mark::Text { text: text.into(), centre, size, colour, plate };
                    let style = Style { lettering, ..Style::default() };
                    pen.stage.frame.add_styled(pen.z, FRONT, text, Some(&style));
                }
            }
            BAR => {
                let more = records.next().unwrap_or_default();
                pen.bar(at + record.point(4) * zoom, more.point(0) * zoom, record.number(6), colour);
            }
            SCREEN_RECT => {
                pen.quad(Rect::new(record.point(2), record.point(4)).corners(), record.number(6), colour)
            }
            GRADIENT => {
                let (screen, bottom) = (camera.viewport(), record.colour(2));
                pen.add(
                    screen,
                    Mark::Quad { corners: screen.corners(), colours: [colour, colour, bottom, bottom] },
                );
            }
            PARTICLES => pen.particles(at, record, records.next().unwrap_or_default()),
            _ => {}
        }
    }
}

struct Pen<'a> {
    stage: &'a mut Stage,
    z: f32,
    /// What cells are counted from.
    origin: Point,
    /// The blending and the shader that have been chosen, if any has.
    style: Option<Style>,
}

impl Pen<'_> {
    #[inline]
    fn add(&mut self, bounds: Rect, mark: Mark) {
        if bounds.touches(self.stage.camera.viewport()) {
            self.stage.frame.add_styled(self.z, FRONT, mark, self.style.as_ref());
        }
    }

    fn restyle(&mut self, change: impl FnOnce(&mut Style)) {
        change(self.style.get_or_insert_default());
        self.style.take_if(|style| *style == Style::default());
    }

    /// The shader that a record names, with the values of its uniforms from the records that follow.
    fn shading(&self, record: Record, more: &mut impl Iterator<Item = Record>) -> Option<Arc<Shading>> {
        let count = record.whole(5) as usize;
        let numbers = more.take(count.div_ceil(8)).flat_map(|record| (0..8).map(move |at| record.number(at)));
        let values = numbers.take(count).collect();
        let shader = self.stage.shaders.get((record.whole(4) as usize).wrapping_sub(1))?.shader.clone();
        Some(Arc::new(Shading { shader, values }))
    }

    /// A width of 0 fills it, with a quad for each triangle.
    fn polygon(&mut self, mut points: Vec<Point>, width: f32, colour: Colour) {
        points.dedup();
        points.truncate(points.len() - usize::from(points.len() > 1 && points.first() == points.last()));
        if !points.iter().all(|at| at.length().is_finite()) {
            return;
        }
        if width > 0.0 {
            let line = Mark::Line { points, closed: true, width, colour };
            return self.stage.frame.add_styled(self.z, FRONT, line, self.style.as_ref());
        }
        let mut triangles: Vec<u32> = Vec::new();
        Earcut::new().earcut(points.iter().map(|at| [at.x, at.y]), &[], &mut triangles);
        for &[a, b, c] in triangles.as_chunks::<3>().0 {
            self.quad([a, b, c, c].map(|index| points[index as usize]), 0.0, colour);
        }
    }

    fn fill(&mut self, rect: Rect, colour: Colour) {
        self.add(rect, Mark::flat(rect.corners(), colour));
    }

    /// A width of 0 fills it.
    fn quad(&mut self, corners: [Point; 4], width: f32, colour: Colour) {
        let mark = match width > 0.0 {
            true => Mark::Line { points: corners.to_vec(), closed: true, width, colour },
            false => Mark::flat(corners, colour),
        };
        self.add(Rect::around(corners).grow(width), mark);
    }

    fn bar(&mut self, centre: Point, size: Point, fraction: f32, colour: Colour) {
        let size = point(size.x.round(), size.y.round().max(2.0));
        let corner = point((centre.x - size.x / 2.0).round(), (centre.y - size.y / 2.0).round());
        self.fill(Rect::new(corner, size).grow(1.0), BAR_GROUND);
        self.fill(Rect::new(corner, point((size.x * fraction.clamp(0.0, 1.0)).ceil(), size.y)), colour);
    }

    fn sprite(&mut self, record: Record, more: Record, transform: Option<Record>, actors: &Actors) {
        let (footprint, look) = ((self.origin + record.point(2), record.point(4)), record.whole(6));
        let (x, y) = footprint.0.cell();
        let mut pose = Pose { seconds: self.stage.clock, seed: scatter(x, y), ..Pose::default() };
        let (facing, entity) = (more.point(4), more.whole(6));
        if let Some(worn) = actors.pose(entity) {
            pose = worn;
        }
        if facing != Point::default() {
            pose.facing = self.stage.camera.spec.heading(facing);
        }
        // The animation's number is offset by one, so that 0 can mean the entity's own.
        if let Some(animation) = (record.whole(7) as usize / 4).checked_sub(1) {
            pose.animation = animation;
        }
        if more.number(7) >= 0.0 {
            pose.seconds = more.number(7).into();
        }
        pose.team = more.colour(2);
        let Some(mut placed) = self.stage.place(look, &pose, record.whole(7) % 2 == 1, footprint) else {
            return;
        };
        placed.shift(more.point(0) * self.stage.camera.zoom());
        let mut style = self.style.clone();
        if let Some(transform) = transform {
            placed.transform(transform.number(0), transform.point(1));
            if transform.whole(3) > 0 {
                style.get_or_insert_default().blend = Blend::numbered(transform.whole(3));
            }
        }
        (placed.z, placed.depth) =
            if more.number(3).is_nan() { (self.z, FRONT) } else { (more.number(3), placed.depth) };
        self.stage.put(placed, record.colour(1), style.as_ref());
    }

    /// Each particle's flight follows from the cue's number and its age, so nothing is kept between frames.
    fn particles(&mut self, at: Point, record: Record, more: Record) {
        let (seed, seconds, progress) = (record.whole(4) as i32, record.number(5), record.number(6));
        let (count, speed, size, gravity) = (more.whole(0), more.number(1), more.number(2), more.number(3));
        let (spec, zoom) = (self.stage.camera.spec, self.stage.camera.zoom());
        let (cell, side) = (spec.cell.y * zoom, (size * zoom).round().max(1.0));
        let start = at + more.point(4) * zoom + point(0.0, gravity * seconds * seconds / 2.0 * cell);
        let colour = record.colour(1).faded((2.5 * (1.0 - progress)).min(1.0));
        for index in 0..count as i32 {
            let chance = |salt: i32| (scatter(seed, 2 * index + salt) % 1024) as f32 / 1024.0;
            let angle = (index as f32 + chance(0)) / count as f32 * TAU;
            let flown = speed * (0.35 + 0.65 * chance(1)) * seconds * (1.0 - progress / 3.0) * cell;
            let centre = start + point(angle.cos(), angle.sin()) * flown;
            self.fill(Rect::new(centre - point(side, side) * 0.5, point(side, side)), colour);
        }
    }
}
