//! Warships and transports, with their bows toward x and their waterlines at z = 0.

use crate::figure::Moment;
use crate::masonry::{barrel, flag, tusk};
use crate::material::*;
use crate::model::Model;
use crate::space::{Point, at, p};
use crate::{gear, mounts};

const FOAM: Material = Material(0xc4e2ec, Grain::Plain);

/// A hull of this length, beam and height that carries `fittings` on its deck, and goes down by the stern.
fn hull(m: &mut Model, moment: Moment, size: Point, wood: Material, fittings: impl FnOnce(&mut Model)) {
    let sunk = moment.fallen();
    m.part(at(-2, 0, 0).stretch(p(size.x / size.y, 1, 1)), |m| {
        m.drum(p(0, 0, 0), 0.3, (size.y * 0.47, size.y * 0.47), FOAM);
    });
    m.part(at(0, 0, -30.0 * sunk * sunk).pitch(-38.0 * sunk).roll(14.0 * sunk), |m| {
        m.part(at(0, 0, 0).stretch(p(size.x / size.y, 1, 1)), |m| {
            let beam = size.y / 2.0;
            m.drum(p(0, 0, -6), size.z + 4.0, (beam * 0.62, beam), wood);
            m.drum(p(0, 0, size.z - 3.0), 3, (beam + 0.3, beam + 0.6), TEAM);
            m.drum(p(0, 0, size.z), 0.4, (beam - 1.6, beam - 1.6), PLANKS);
        });
        m.part(at(0, 0, size.z), fittings);
    });
}

/// A mast with a square sail, braced round so that it shows from every side.
fn sail(m: &mut Model, x: i32, height: f32, width: f32, cloth: Material) {
    m.drum(p(x, 0, 0), height + 4.0, (1.7, 1.1), TIMBER);
    m.part(at(x + 2, 0, 0).yaw(22), |m| {
        let drop = height * 0.62;
        m.rod(p(0, -width / 2.0 - 2.0, height), p(0, width / 2.0 + 2.0, height), 1.1, TIMBER);
        for (strip, material) in [cloth, TEAM, cloth, TEAM, cloth].into_iter().enumerate() {
            let aside = strip as f32 - 2.0;
            let foot = p(3.0 - aside * aside * 0.7, aside * width / 5.0, height - drop);
            m.wedge(foot, p(1.6, width / 5.0 + 0.4, drop), (1.0, 1.0), material);
        }
    });
}

fn oars(m: &mut Model, count: i32, beam: f32) {
    m.pair(|m| {
        for oar in 0..count {
            let x = 8 * oar - 4 * (count - 1);
            m.rod(p(x, beam - 2.0, -3), p(x - 4, beam + 10.0, -13), 0.9, SAWN);
        }
    });
}

pub fn galley(m: &mut Model, moment: Moment) {
    hull(m, moment, p(78, 26, 12), WOOD, |m| {
        oars(m, 4, 13.0);
        m.block(p(-25, 0, 0), p(18, 17, 10), PLANKS);
        m.block(p(-25, 0, 10), p(20, 19, 2), GOLD);
        flag(m, p(-31, 0, 12), 18.0);
        sail(m, -3, 44.0, 32.0, LINEN);
        m.taper(p(33, 0, -7), p(47, 0, -8), (3.4, 0.6), STEEL);
        m.drum(p(23, 0, 0), 6, (4.0, 2.5), TIMBER);
        m.part(at(25, 0, 8).pitch(-10).scale(0.6), mounts::bolt);
        m.pair(|m| m.limb(&[p(29, 0, 8), p(27, 6, 8), p(23, 11, 8)], (1.6, 0.9), TIMBER));
    });
}

pub fn ferry(m: &mut Model, moment: Moment) {
    hull(m, moment, p(66, 34, 10), WOOD, |m| {
        m.block(p(-17, 0, 0), p(18, 18, 9), PLANKS);
        m.wedge(p(-17, 0, 9), p(22, 22, 7), (1.0, 0.0), TEAM);
        sail(m, 4, 34.0, 24.0, LINEN);
        m.part(at(26, 0, 0).pitch(-35), |m| m.block(p(6, 0, 0), p(14, 14, 2), PLANKS));
        m.part(at(15, 8, 0).scale(0.7), |m| barrel(m, p(0, 0, 0)));
    });
}

pub fn longship(m: &mut Model, moment: Moment) {
    hull(m, moment, p(76, 24, 10), TIMBER, |m| {
        oars(m, 5, 12.0);
        m.limb(&[p(33, 0, -4), p(40, 0, 6), p(38, 0, 17)], (3.6, 2.2), TIMBER);
        m.part(at(40, 0, 19), |m| {
            gear::skull(m);
            m.part(at(0, 0, -1).scale(0.8), gear::horns);
        });
        m.limb(&[p(-33, 0, -3), p(-40, 0, 6), p(-36, 0, 16)], (3.4, 0.8), TIMBER);
        sail(m, -5, 42.0, 34.0, HIDE);
        m.beam(p(24, 0, 1), p(12, 0, 9), 2.6, WOOD);
        m.ball(p(12, 0, 11), 3.6, ROCK);
        m.pair(|m| {
            for x in [-16, -8, 0, 8, 16] {
                m.egg(p(x, 12 - x * x / 200, 0), p(3.4, 1.2, 3.4), if x % 16 == 0 { BONE } else { IRON });
            }
        });
    });
}

pub fn barge(m: &mut Model, moment: Moment) {
    hull(m, moment, p(64, 34, 9), TIMBER, |m| {
        oars(m, 3, 17.0);
        m.drum(p(-15, 0, 0), 18, (12.0, 1.0), HIDE);
        m.drum(p(-15, 0, 0), 4, (12.6, 10.2), TEAM);
        sail(m, 7, 32.0, 24.0, HIDE);
        m.pair(|m| m.part(at(26, 7, -2), |m| tusk(m, 18.0)));
    });
}
