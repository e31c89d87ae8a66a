//! Parts that buildings share. The faces that are seen look toward y (on the left) and x (on the right).

use crate::gear;
use crate::material::*;
use crate::model::Model;
use crate::noise::speck;
use crate::space::{Place, Point, at, p};

/// On the left face of something, with y out of the wall.
pub fn left(x: i32, y: i32, z: i32) -> Place {
    at(x, y, z)
}

/// On the right face of something, with y out of the wall.
pub fn right(x: i32, y: i32, z: i32) -> Place {
    at(x, y, z).yaw(-90)
}

/// Trodden ground over a footprint `cells` square.
pub fn yard(m: &mut Model, cells: i32, ground: Material) {
    let edge = cells * 45 / 2 - 11;
    m.block(p(0, 0, 0), p(2 * edge, 2 * edge, 0.3), ground);
    m.ring(4, |m, side| {
        for along in (-edge..edge).step_by(7) {
            let radius = 5.0 + 6.0 * speck(along, side, cells);
            m.drum(p(along, edge, 0), 0.3, (radius, radius), ground);
        }
    });
}

/// Walls under a roof whose ridge runs along x.
pub fn house(m: &mut Model, size: Point, rise: f32, walls: Material, roof: Material) {
    m.block(p(0, 0, 0), size, walls);
    m.wedge(p(0, 0, size.z), p(size.x, size.y, rise), (1.0, 0.0), walls);
    gable(m, p(size.x, size.y, size.z), rise, roof);
}

/// Two slopes that overhang walls of this size.
pub fn gable(m: &mut Model, size: Point, rise: f32, roof: Material) {
    let (slope, length) = (rise.atan2(size.y / 2.0).to_degrees(), rise.hypot(size.y / 2.0) + 5.0);
    m.pair(|m| {
        m.part(at(0, 0, size.z + rise).roll(slope), |m| {
            m.block(p(0, length / 2.0, 0), p(size.x + 8.0, length, 2.6), roof);
        });
    });
    m.block(p(0, 0, size.z + rise + 0.5), p(size.x + 9.0, 3.5, 2.6), TIMBER);
}

/// Dark beams over walls of this size.
pub fn half_timber(m: &mut Model, size: Point, bays: i32) {
    for z in [0.0, size.z - 2.5] {
        m.block(p(0, 0, z), p(size.x + 1.2, size.y + 1.2, 2.5), TIMBER);
    }
    for bay in 0..=bays {
        let share = bay as f32 / bays as f32 - 0.5;
        m.pair(|m| m.block(p(size.x * share, size.y / 2.0 - 0.6, 0), p(2.6, 2.6, size.z), TIMBER));
    }
    m.pair(|m| m.block(p(0, size.y / 6.0, 0), p(size.x + 1.4, 2.6, size.z), TIMBER));
}

pub fn door(m: &mut Model, place: Place, width: f32, frame: Material, leaf: Material) {
    m.part(place, |m| {
        for (reach, out, material) in [(width / 2.0 + 2.5, 1.5, frame), (width / 2.0, 2.0, leaf)] {
            m.block(p(0, 0, 0), p(reach * 2.0, out * 2.0, width), material);
            m.rod(p(0, -out, width), p(0, out, width), reach, material);
        }
    });
}

pub fn window(m: &mut Model, place: Place, glass: Material) {
    m.part(place, |m| {
        m.block(p(0, 0, -1.5), p(8, 2, 11), TIMBER);
        m.block(p(0, 0, 0), p(5, 2.6, 8), glass);
    });
}

/// A hanging in the owner's colour, whose top is at the place.
pub fn banner(m: &mut Model, place: Place, emblem: Material) {
    m.part(place, |m| {
        m.block(p(0, 1, -16), p(11, 2, 16), TEAM);
        m.part(at(0, 1, -16).pitch(180), |m| m.wedge(p(0, 0, 0), p(11, 2, 6), (0.0, 1.0), TEAM));
        m.block(p(0, 1.5, -1), p(14, 2.4, 2), TIMBER);
        m.ball(p(0, 1, -9), 2.6, emblem);
    });
}

pub fn flag(m: &mut Model, foot: Point, height: f32) {
    m.drum(foot, height, (1.1, 1.1), TIMBER);
    m.ball(foot + p(0, 0, height + 1.0), 1.8, GOLD);
    m.part(at(foot.x, foot.y, foot.z + height - 11.0).yaw(-30), |m| {
        m.block(p(5, 0, 0), p(9, 1.4, 10), TEAM);
        m.part(at(9, 0, -1).yaw(-35), |m| m.wedge(p(4.5, 0, 0), p(9, 1.4, 10), (0.8, 1.0), TEAM));
    });
}

/// A square top with battlements, `side` across.
pub fn battlements(m: &mut Model, foot: Point, side: f32, stone: Material) {
    m.part(Place::of(foot), |m| {
        m.block(p(0, 0, 0), p(side, side, 5), stone);
        m.block(p(0, 0, 5), p(side - 8.0, side - 8.0, 0.3), COBBLES);
        let teeth = (side / 12.0).round() as i32;
        m.ring(4, |m, _| {
            for tooth in 0..teeth {
                let along = (side - 6.0) * (tooth as f32 / teeth as f32 - 0.5);
                m.block(p(along, side / 2.0 - 3.0, 5), p(6, 6, 6), STONE);
            }
        });
    });
}

pub fn turret(m: &mut Model, foot: Point, radius: f32, height: f32) {
    m.part(Place::of(foot), |m| {
        m.drum(p(0, 0, 0), height, (radius + 1.0, radius), MASONRY);
        m.drum(p(0, 0, height - 5.0), 5, (radius, radius + 2.5), STONE);
        m.drum(p(0, 0, height), radius * 2.0, (radius + 4.0, 0.4), TEAM_TILES);
        m.part(at(0, 0, height - 18.0).yaw(-30), |m| m.block(p(0, radius, 0), p(3, 2.4, 8), DARK));
    });
}

/// Posts and two rails between two points.
pub fn fence(m: &mut Model, from: Point, to: Point) {
    let posts = ((to - from).length() / 13.0).round().max(1.0);
    for post in 0..=posts as i32 {
        m.block(from + (to - from) * (post as f32 / posts), p(2.8, 2.8, 12), WOOD);
    }
    for z in [4, 9] {
        m.beam(from + p(0, 0, z), to + p(0, 0, z), 1.8, SAWN);
    }
}

/// Sharpened logs, side by side between two points.
pub fn palisade(m: &mut Model, from: Point, to: Point, height: f32) {
    let logs = ((to - from).length() / 6.0).round().max(1.0);
    for log in 0..=logs as i32 {
        let (foot, height) = (from + (to - from) * (log as f32 / logs), height + (log * 7 % 4) as f32);
        m.drum(foot, height, (3.1, 3.1), Material(0x74502f, Grain::Plain));
        m.drum(foot + p(0, 0, height), 6, (3.1, 0.3), SAWN);
    }
}

/// A heap of logs that lie along x.
pub fn logs(m: &mut Model, length: f32, base: i32) {
    for layer in 0..base {
        for log in 0..base - layer {
            let y = 7.0 * (log as f32 - (base - layer - 1) as f32 / 2.0);
            let middle = p(0, y, 3.5 + 6.0 * layer as f32);
            let half = p(length / 2.0, 0, 0);
            m.rod(middle - half, middle + half, 3.6, WOOD);
            m.rod(middle, middle + half + p(0.5, 0, 0), 2.7, Material(0xf0cf8e, Grain::Plain));
        }
    }
}

pub fn barrel(m: &mut Model, foot: Point) {
    m.drum(foot, 11, (4.8, 4.8), PLANKS);
    for z in [2, 8] {
        m.drum(foot + p(0, 0, z), 1.2, (5.2, 5.2), IRON);
    }
}

pub fn anvil(m: &mut Model) {
    m.drum(p(0, 0, 0), 6, (6.0, 5.4), WOOD);
    m.wedge(p(0, 0, 6), p(8, 6, 4), (0.5, 0.6), IRON);
    m.block(p(0, 0, 10), p(12, 6, 3.6), STEEL);
    m.taper(p(6, 0, 12), p(13, 0, 13), (2.0, 0.4), STEEL);
}

pub fn flame(m: &mut Model, foot: Point, size: f32, fire: Material) {
    m.part(Place::of(foot).scale(size), |m| {
        m.ball(p(0, 0, 0.6), 0.9, fire);
        m.drum(p(0, 0, 0.8), 2.2, (0.85, 0.05), fire);
        m.taper(p(0.5, -0.4, 0.6), p(0.9, -0.7, 2.1), (0.5, 0.05), fire);
        m.egg(p(0.55, 0.55, 0.9), p(0.4, 0.4, 0.7), LAMP);
    });
}

pub fn brazier(m: &mut Model, foot: Point, fire: Material) {
    m.drum(foot, 12, (2.6, 1.4), IRON);
    m.drum(foot + p(0, 0, 12), 4, (2.0, 5.4), IRON);
    flame(m, foot + p(0, 0, 15), 4.0, fire);
}

/// A great tusk, rooted at the origin, that leans out along x and curves up.
pub fn tusk(m: &mut Model, length: f32) {
    let curve = [p(0, 0, 0), p(0.3, 0, 0.3), p(0.38, 0, 0.65), p(0.22, 0, 1)].map(|point| point * length);
    m.limb(&curve, (length * 0.11 + 0.6, 0.5), BONE);
}

/// A horned skull that looks along y.
pub fn trophy(m: &mut Model, place: Place, size: f32) {
    m.part(place.yaw(80).scale(size), |m| {
        gear::skull(m);
        m.part(at(0, 0, -1).scale(0.8), gear::horns);
    });
}

/// A round blade, whose axle runs along y.
pub fn saw(m: &mut Model, centre: Point) {
    m.part(Place::of(centre).roll(90), |m| {
        m.drum(p(0, 0, -1), 2, (10.0, 10.0), BLADE);
        m.drum(p(0, 0, -2), 4, (2.4, 2.4), IRON);
        m.ring(12, |m, _| m.taper(p(9, 0, 0), p(13.5, 2, 0), (2.0, 0.2), BLADE));
    });
}
