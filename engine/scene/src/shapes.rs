//! What overlays and visuals drew, turned from cells into marks. `lua/scene/canvas.lua` writes the records.

use std::f32::consts::{SQRT_2, TAU};

use crate::actors::Actors;
use crate::colour::Colour;
use crate::draw_context::Stage;
use crate::frame::{FRONT, Mark};
use crate::look::{Pose, scatter};
use crate::rect::{Point, Rect, point};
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

const BAR_GROUND: Colour = Colour::packed(0x0c0a10d8);

/// Each record starts with its kind and a colour. `texts` holds the words of the text records, in order.
pub(crate) fn draw(stage: &mut Stage, actors: &Actors, bytes: &[u8], texts: Vec<String>) {
    let (mut records, mut texts) = (records(bytes), texts.into_iter());
    let (mut pen, mut points) = (Pen { stage, z: 0.0, origin: Point::default() }, Vec::new());
    while let Some(record) = records.next() {
        let (camera, colour) = (&pen.stage.camera, record.colour(1));
        let (at, zoom) = (camera.to_screen(pen.origin + record.point(2)), camera.zoom());
        match record.whole(0) {
            LAYER => (pen.z, pen.origin) = (record.number(2), Point::default()),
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
                pen.stage.frame.add(pen.z, FRONT, line);
            }
            SPRITE => pen.sprite(record, records.next().unwrap_or_default(), actors),
            TEXT => {
                let (text, size) =
                    (texts.next().unwrap_or_default(), record.number(6).round().clamp(6.0, 128.0));
                let centre = at + record.point(4) * zoom;
                let bounds = Rect::new(centre, Point::default()).grow(size * text.len() as f32);
                let plate = record.whole(7) == 1;
                pen.add(bounds, Mark::Text { text: text.into(), centre, size, colour, plate });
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
}

impl Pen<'_> {
    #[inline]
    fn add(&mut self, bounds: Rect, mark: Mark) {
        if bounds.touches(self.stage.camera.viewport()) {
            self.stage.frame.add(self.z, FRONT, mark);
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

    fn sprite(&mut self, record: Record, more: Record, actors: &Actors) {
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
        if let Some(animation) = (record.whole(7) as usize / 2).checked_sub(1) {
            pose.animation = animation;
        }
        if more.number(7) >= 0.0 {
            pose.seconds = more.number(7).into();
        }
        pose.team = more.colour(2);
        let Some(mut placed) = self.stage.place(look, &pose, record.whole(7) % 2 == 1, footprint) else {
            return;
        };
        placed.rect =
            Rect::new(placed.rect.min + more.point(0) * self.stage.camera.zoom(), placed.rect.size());
        if placed.rect.touches(self.stage.camera.viewport()) {
            let (z, depth) =
                if more.number(3).is_nan() { (self.z, FRONT) } else { (more.number(3), placed.depth) };
            self.stage.frame.add(z, depth, placed.mark(record.colour(1)));
        }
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
