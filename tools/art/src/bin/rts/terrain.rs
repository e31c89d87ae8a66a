//! The ground, and what grows and lies on it.
//!
//! Open tiles overhang their diamonds with a ragged edge, and the game stacks them from water up to grass,
//! so that any two kinds blend with no transition tiles. Only shores have those, to round them off. A tile's front edges have a darker bank, which
//! the next tile of the same kind covers.

use std::io;

use moonkeep_art::palette::CLEAR;
use moonkeep_art::{Canvas, Random, Sheet};

use crate::camera::Camera;
use crate::material::*;
use crate::model::Model;
use crate::noise::{cloud, speck};
use crate::space::{Point, at, p};

const VARIANTS: i32 = 12;
const GRASS: Material = Material(0x62803f, Grain::Plain);
const DIRT: Material = Material(0x8a6f48, Grain::Plain);
const SAND: Material = Material(0xc2a970, Grain::Plain);
const SHALLOWS: Material = Material(0x4f8c9a, Grain::Plain);
const FOAM: Material = Material(0xbcd6d2, Grain::Plain);
const WATER: Material = Material(0x35617c, Grain::Plain);

/// How far a pixel of an 80 by 48 tile is from its centre along the grid's axes, in cells.
fn on_grid(x: i32, y: i32) -> (f32, f32) {
    let (across, down) = ((x as f32 - 39.5) / 64.0, (y as f32 - 23.5) / 32.0);
    (down + across, down - across)
}

/// A shade between the steps of light, for mottling that must not draw the eye.
fn faint(ground: Material, steps: i32) -> moonkeep_art::Colour {
    ground.shade(steps).alpha(84).over(ground.shade(0))
}

fn tile(ground: Material, seed: i32, overhang: f32) -> Canvas {
    Canvas::from_fn(80, 48, |x, y| {
        let (u, v) = on_grid(x, y);
        let past = |along: f32| (along.abs() - 0.34).max(0.0);
        let ragged = cloud(x as f32 / 5.0, y as f32 / 2.5, seed) * overhang;
        let beyond = past(u).hypot(past(v)) - 0.16 - overhang * 0.55 - ragged;
        let mottle = cloud(x as f32 / 9.0, y as f32 / 4.5, seed + 50) + (speck(x / 2, y, seed) - 0.5) * 0.45;
        if beyond > 0.0 && u.abs().max(v.abs()) > 0.52 {
            CLEAR
        } else if beyond > -0.06 && u.max(v) > 0.54 && u.min(v) > -0.4 {
            ground.shade(-1)
        } else {
            faint(ground, i32::from(mottle > 0.72) - i32::from(mottle < 0.3))
        }
    })
}

/// Lays a small picture at some places inside the diamond.
fn scatter(canvas: &mut Canvas, random: &mut Random, count: i32, thing: &Canvas) {
    for _ in 0..count {
        let (u, v) = (random.unit() * 0.7 - 0.4, random.unit() * 0.7 - 0.4);
        canvas.blit(thing, 38 + ((u - v) * 32.0) as i32, 22 + ((u + v) * 16.0) as i32);
    }
}

fn mark(rows: &[&str], material: Material) -> Canvas {
    Canvas::from_rows(rows, &[('-', material.shade(-1)), ('o', material.shade(0)), ('+', material.shade(1))])
}

fn open_ground(ground: Material, variant: i32) -> Canvas {
    let mut canvas = tile(ground, variant, 0.14);
    let random = &mut Random::new(variant as u32 + ground.0);
    let pebble = mark(&[".+o", "+oo-", ".--"], ROCK);
    if ground == GRASS {
        scatter(&mut canvas, random, 2 + variant % 3, &mark(&["+..+", "-.+-", ".--"], GRASS));
        scatter(&mut canvas, random, 3, &mark(&["+", "-"], GRASS));
        match variant {
            3 => scatter(&mut canvas, random, 3, &mark(&["oo"], LINEN)),
            7 => scatter(&mut canvas, random, 2, &mark(&["oo"], GOLD)),
            _ => {}
        }
    } else if ground == DIRT {
        scatter(&mut canvas, random, 5, &mark(&["++", ".--"], DIRT));
        scatter(&mut canvas, random, i32::from(variant % 4 == 0), &pebble);
    } else {
        scatter(&mut canvas, random, 3, &mark(&["..+++", "++...+"], SAND));
        scatter(&mut canvas, random, 3, &mark(&["-"], SAND));
    }
    canvas
}

fn water(variant: i32) -> Canvas {
    let mut canvas = tile(WATER, variant, 0.0);
    let random = &mut Random::new(variant as u32);
    scatter(&mut canvas, random, 2, &mark(&["..++++", "++....++"], WATER));
    scatter(&mut canvas, random, variant % 2, &mark(&["oooo"], Material(0x6f9fae, Grain::Plain)));
    canvas
}

/// Lies over the corner where four cells meet. `wet` has a bit for each that is water, clockwise from the least.
fn shore(wet: i32) -> Canvas {
    let [a, b, c, d] = [0, 1, 2, 3].map(|bit| (wet >> bit & 1) as f32);
    Canvas::from_fn(80, 48, |x, y| {
        let (u, v) = on_grid(x, y);
        let (along, across) = (u + 0.5, v + 0.5);
        let mixed = (a + (b - a) * along) * (1.0 - across) + (d + (c - d) * along) * across;
        // A plain mix would scallop a diagonal shore. This straightens it, and leaves the borders as they are.
        let wetness =
            mixed + (a + b + c + d - 2.0).clamp(-1.0, 1.0) * 0.6 * (0.5 - u.abs()) * (0.5 - v.abs());
        let depth = wetness + (cloud(x as f32 / 6.0, y as f32 / 3.0, wet) - 0.5) * 0.06;
        let nearest = [[a, b], [d, c]][usize::from(v > 0.0)][usize::from(u > 0.0)];
        let fleck = i32::from(speck(x / 2, y, wet) > 0.8);
        match depth {
            _ if u.abs().max(v.abs()) > 0.51 => CLEAR,
            0.92.. => CLEAR,
            0.8.. => SHALLOWS.shade(0).alpha(80).over(WATER.shade(0)),
            0.66.. => SHALLOWS.shade(0).alpha(170).over(WATER.shade(0)),
            0.53.. => faint(SHALLOWS, fleck),
            0.48.. => FOAM.shade(-fleck),
            0.36.. => SAND.shade(-1),
            _ if depth > 0.1 || nearest > 0.0 => faint(SAND, fleck),
            _ => CLEAR,
        }
    })
}

fn pine(m: &mut Model, height: f32, needles: Material) {
    m.drum(p(0, 0, 0), 14, (3.2, 2.4), TIMBER);
    for tier in 0..4 {
        let share = tier as f32 / 4.0;
        let radius = 17.0 - 13.0 * share;
        m.drum(p(0, 0, 9.0 + (height - 18.0) * share), height * 0.36, (radius, radius * 0.1), needles);
    }
}

fn oak(m: &mut Model, height: f32, leaves: Material, random: &mut Random) {
    m.drum(p(0, 0, 0), height * 0.5, (4.2, 2.8), TIMBER);
    m.ball(p(0, 0, height - 18.0), 12, leaves);
    let turn = random.unit() * 90.0;
    m.part(at(0, 0, height - 28.0).yaw(turn), |m| {
        m.ring(5, |m, index| m.ball(p(10, 0, 3 * (index % 2)), 9.5 - f64::from(index % 3), leaves));
    });
}

fn forest(variant: i32) -> Model {
    let random = &mut Random::new(variant as u32);
    let pines = [0x35603f, 0x3d6a40, 0x2f573e].map(|colour| Material(colour, Grain::Leaves));
    let oaks = [0x55803a, 0x6b8a3a, 0x4a7639].map(|colour| Material(colour, Grain::Leaves));
    Model::of(|m| {
        let mut jitter = || random.unit() * 8.0 - 4.0;
        let side = if variant % 2 == 0 { 1.0 } else { -1.0 };
        let (back, front) = (
            at(-9.0 + 7.0 * side, -9.0 - 7.0 * side, 0),
            at(jitter() + 5.0 - 4.0 * side, jitter() + 5.0 + 4.0 * side, 0),
        );
        m.part(back.scale(0.85), |m| pine(m, 56.0, pines[(variant as usize + 1) % 3]));
        let height = 52.0 + random.unit() * 14.0;
        m.part(front, |m| match variant % 4 {
            1 => oak(m, height - 4.0, oaks[variant as usize % 3], random),
            _ => pine(m, height, pines[variant as usize % 3]),
        });
    })
}

pub fn boulder(m: &mut Model, foot: Point, size: f32, rock: Material, random: &mut Random) {
    for share in [1.0, 0.8] {
        let place =
            at(foot.x, foot.y, foot.z - 3.0).yaw(random.unit() * 90.0).pitch(random.unit() * 16.0 - 8.0);
        let top = (0.35 + random.unit() * 0.3, 0.35 + random.unit() * 0.3);
        m.part(place, |m| m.wedge(p(0, 0, 0), p(size, size * 0.9, size * share * 0.85), top, rock));
    }
}

fn stones(variant: i32) -> Model {
    let random = &mut Random::new(variant as u32 + 40);
    Model::of(|m| {
        for (x, y, size) in [(-4, -4, 27.0), (11, -8, 13.0), (-8, 11, 15.0), (11, 10, 9.0)] {
            boulder(m, p(x, y, 0), size + random.unit() * 9.0, ROCK, random);
        }
    })
}

fn stumps(variant: i32) -> Model {
    let random = &mut Random::new(variant as u32 + 80);
    Model::of(|m| {
        for (x, y) in [(-9.0, -5.0), (5.0, 4.0)] {
            let foot = p(x + random.unit() * 8.0 - 4.0, y + random.unit() * 12.0 - 6.0, 0);
            m.drum(foot, 4, (4.4, 3.4), TIMBER);
            m.drum(foot, 4.4, (2.6, 2.6), SAWN);
        }
    })
}

pub fn save() -> io::Result<()> {
    let (mut flat, mut tall) = (Sheet::new(80, 48, VARIANTS, 7), Sheet::new(80, 96, VARIANTS, 2));
    for variant in 0..VARIANTS {
        for (row, ground) in (0..).zip([GRASS, DIRT, SAND]) {
            flat.put(variant, row, &open_ground(ground, variant));
        }
        flat.put(variant, 3, &water(variant));
        flat.put(variant, 4, &open_ground(GRASS, variant));
        flat.put(variant, 4, &Camera::board(80, 40, 1).shoot(&stumps(variant)));

        // These are sorted among the units, so their ground must not overhang anybody's feet.
        for (row, ground, model) in [(0, GRASS, forest(variant)), (1, GRASS, stones(variant))] {
            let floor = tile(ground, variant, 0.0).cropped(0, -56, 80, 96);
            tall.put(variant, row, &floor);
            tall.put(variant, row, &Camera::board(80, 96, 1).shoot(&model));
        }
    }
    for wet in 1..15 {
        flat.put(wet % 8, 5 + wet / 8, &shore(wet));
    }
    flat.save("rts", "ground")?;
    tall.save("rts", "scenery")
}
