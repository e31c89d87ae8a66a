//! Things held in a fist at the origin, with the haft along z and the edge toward x.

use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};

pub fn sword(m: &mut Model) {
    m.rod(p(0, 0, -4), p(0, 0, 3), 1.1, LEATHER);
    m.block(p(0, 0, 2), p(8, 2.5, 2), GOLD);
    m.block(p(0, 0, 4), p(3.6, 2, 12), BLADE);
    m.wedge(p(0, 0, 16), p(3.6, 2, 4), (0.0, 0.3), BLADE);
}

pub fn cleaver(m: &mut Model) {
    m.rod(p(0, 0, -4), p(0, 0, 4), 1.3, TIMBER);
    m.wedge(p(0.5, 0, 3), p(3.5, 2, 17), (2.0, 1.0), STEEL);
    m.wedge(p(2, 0, 20), p(4, 2, 4), (0.0, 0.3), STEEL);
}

pub fn hatchet(m: &mut Model) {
    m.rod(p(0, 0, -3), p(0, 0, 13), 1.1, WOOD);
    m.part(at(-1.5, 0, 10.5).pitch(90), |m| m.wedge(p(0, 0, 0), p(3, 2.6, 7), (2.3, 0.5), BLADE));
}

pub fn battle_axe(m: &mut Model) {
    m.rod(p(0, 0, -5), p(0, 0, 19), 1.2, TIMBER);
    for side in [90, -90] {
        m.part(at(0, 0, 14).pitch(side), |m| m.wedge(p(0, 0, 0), p(3, 2.8, 7), (3.4, 0.5), STEEL));
    }
}

pub fn pick(m: &mut Model) {
    m.rod(p(0, 0, -3), p(0, 0, 14), 1.1, WOOD);
    for reach in [8, -8] {
        m.taper(p(0, 0, 13.5), p(reach, 0, 11), (1.9, 0.6), STEEL);
    }
}

pub fn hammer(m: &mut Model) {
    m.rod(p(0, 0, -3), p(0, 0, 10), 1.1, WOOD);
    m.block(p(0, 0, 9), p(8, 4.5, 4.5), IRON);
}

pub fn lance(m: &mut Model) {
    m.taper(p(0, 0, -8), p(0, 0, 24), (1.6, 1.0), SAWN);
    m.drum(p(0, 0, 2), 5, (3.6, 1.2), STEEL);
    m.drum(p(0, 0, 23), 6, (1.8, 0.2), BLADE);
    m.part(at(0, 0, 19).pitch(-90), |m| m.wedge(p(0, 0, 0), p(6, 1.5, 10), (0.1, 1.0), TEAM));
}

pub fn bow(m: &mut Model) {
    m.limb(&[p(-5, 0, -13), p(-1, 0, -7), p(1, 0, 0), p(-1, 0, 7), p(-5, 0, 13)], (1.3, 1.3), SAWN);
    m.rod(p(-5, 0, -13), p(-5, 0, 13), 0.45, LINEN);
}

pub fn crozier(m: &mut Model) {
    m.rod(p(0, 0, -15), p(0, 0, 20), 1.1, WOOD);
    m.part(at(0, 0, 23).pitch(90), |m| m.ring(8, |m, _| m.ball(p(4, 0, 0), 1.5, GOLD)));
    m.ball(p(0, 0, 23), 2.4, LAMP);
}

pub fn spirit_staff(m: &mut Model) {
    m.rod(p(0, 0, -15), p(0, 0, 18), 1.2, TIMBER);
    m.pair(|m| m.limb(&[p(0, 0, 17), p(0, 4, 20), p(0, 3, 26)], (1.5, 0.6), BONE));
    m.ball(p(0, 0, 22), 2.9, SPIRIT);
}

pub fn shield(m: &mut Model) {
    m.part(at(3, -1, 2).yaw(-25), |m| {
        m.egg(p(0, 0, 0), p(1.2, 6.4, 8.4), STEEL);
        m.egg(p(0.7, 0, 0), p(1.8, 5.2, 7.2), TEAM);
        m.ball(p(2, 0, 0.5), 1.6, GOLD);
    });
}

pub fn sack(m: &mut Model) {
    m.egg(p(-9, -1, 3), p(7.5, 6, 6.5), Material(0xc9a55a, Grain::Rough));
    for nugget in [p(-9, -1, 9), p(-6, 1, 8), p(-12, 1, 8), p(-8, -4, 8)] {
        m.ball(nugget, 2.6, NUGGET);
    }
}

pub fn firewood(m: &mut Model) {
    for (y, z) in [(-1.0, 2.5), (3.5, 2.5), (1.2, 6.5)] {
        m.rod(p(-17, y, z - 2.0), p(7, y, z + 1.0), 2.6, WOOD);
        m.rod(p(-17.4, y, z - 2.0), p(7.4, y, z + 1.0), 1.8, SAWN);
    }
}

pub fn skull(m: &mut Model) {
    m.ball(p(0, 0, 0), 4, BONE);
    m.block(p(1.5, 0, -5), p(3.5, 4, 3), BONE);
    m.pair(|m| m.ball(p(3.2, 1.7, 0.4), 1.2, DARK));
}

pub fn horns(m: &mut Model) {
    m.pair(|m| m.limb(&[p(0, 4, 3), p(0, 9, 4.5), p(1, 10, 10)], (2.0, 0.5), BONE));
}
