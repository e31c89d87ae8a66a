//! Neutral camps, and the items that are found in them.

use std::io;

use moonkeep_art::{Random, Sheet};

use crate::camera::Camera;
use crate::figure::Part;
use crate::gear;
use crate::masonry::{barrel, flame, trophy, tusk};
use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};
use crate::terrain::boulder;

/// A wolves' den, a brigands' camp and an ogres' lair.
pub const CAMPS: [Part; 3] = [
    |m| {
        cave(m, 30.0, ROCK);
        m.rod(p(14, 14, 1), p(22, 8, 1), 1.3, BONE);
        m.part(at(20, -6, 3).yaw(40).scale(0.7), gear::skull);
    },
    |m| {
        m.drum(p(0, 0, 0), 0.3, (22.0, 22.0), EARTH);
        m.wedge(p(-7, -8, 0), p(32, 28, 26), (1.0, 0.0), HIDE);
        m.wedge(p(8.6, -8, 0), p(2, 14, 17), (1.0, 0.0), DARK);
        m.part(at(12, 14, 0), |m| m.ring(7, |m, _| m.ball(p(6, 0, 1), 2.2, ROCK)));
        flame(m, p(12, 14, 0), 4.0, FIRE);
        barrel(m, p(-14, 15, 0));
    },
    |m| {
        cave(m, 38.0, CRAG);
        m.part(at(0, 0, 0).yaw(45), |m| m.pair(|m| m.part(at(16, 11, 0).yaw(70), |m| tusk(m, 28.0))));
        trophy(m, at(6, 6, 30).yaw(-35), 1.3);
    },
];

fn cave(m: &mut Model, size: f32, rock: Material) {
    let random = &mut Random::new(5);
    m.drum(p(0, 0, 0), 0.3, (22.0, 22.0), EARTH);
    m.egg(p(-5, -5, 0), p(size * 0.6, size * 0.6, size * 0.8), rock);
    for foot in [p(-14, 12, 0), p(12, -14, 0)] {
        boulder(m, foot, size * 0.5, rock, random);
    }
    m.egg(p(size * 0.12, size * 0.12, 0), p(size * 0.3, size * 0.3, size * 0.5), DARK);
}

fn flask(m: &mut Model, colour: u32) {
    m.ball(p(0, 0, -5), 10, Material(colour, Grain::Metal));
    m.drum(p(0, 0, 3), 9, (3.6, 3.6), BLADE);
    m.drum(p(0, 0, 12), 4, (3.0, 4.0), WOOD);
}

/// Each is about 32 high, centred, and flat in x and z: two draughts, a blade, a shield, boots, an amulet and a chest.
pub const ITEMS: [Part; 7] = [
    |m| flask(m, 0xc23a36),
    |m| flask(m, 0x3478d7),
    |m| m.part(at(0, 0, 0).pitch(40).scale(1.7).then(at(0, 0, -8)), gear::sword),
    |m| {
        m.wedge(p(0, 0, -16), p(16, 3, 32), (1.4, 1.0), GOLD);
        m.wedge(p(0, 1, -14), p(12, 3, 28), (1.5, 1.0), STEEL);
        m.ball(p(0, 2, 2), 4, GOLD);
    },
    |m| {
        m.drum(p(-4, 0, -10), 22, (5.0, 6.4), LEATHER);
        m.egg(p(2, 0, -11), p(12, 5.6, 5), LEATHER);
        m.drum(p(-4, 0, 9), 4, (7.2, 7.2), GOLD);
        for feather in 0..3 {
            m.taper(p(-5, 6, 0), p(-17, 6, 11 - 6 * feather), (2.6, 0.8), LINEN);
        }
    },
    |m| {
        m.part(at(0, 0, 6).roll(90), |m| m.ring(14, |m, _| m.ball(p(10, 0, 0), 1.7, GOLD)));
        m.egg(p(0, 1, -8), p(8, 2, 9), GOLD);
        m.egg(p(0, 3, -8), p(5, 3, 6), SPIRIT);
    },
    |m| {
        m.block(p(0, 0, -13), p(28, 16, 14), STAKES);
        m.rod(p(-14, 0, 1), p(14, 0, 1), 8.0, WOOD);
        for x in [-9, 9] {
            m.block(p(x, 0, -13), p(3, 17, 14), GOLD);
            m.rod(p(x - 1, 0, 1), p(x + 2, 0, 1), 8.6, GOLD);
        }
        m.ball(p(0, 8, -1), 2.8, NUGGET);
    },
];

pub fn save() -> io::Result<()> {
    let mut camps = Sheet::new(80, 64, 3, 1);
    for (column, camp) in (0..).zip(CAMPS) {
        camps.put(column, 0, &Camera::board(80, 64, 1).shoot(&Model::of(camp)));
    }
    camps.save("rts", "camps")?;
    let mut items = Sheet::new(32, 48, 7, 1);
    for (column, item) in (0..).zip(ITEMS) {
        let lying = Model::of(|m| m.part(at(0, 0, 12).yaw(-35).scale(0.62), item));
        items.put(column, 0, &Camera::board(32, 48, 1).shoot(&lying));
    }
    items.save("rts", "items")
}
