//! Horses, wolves and siege engines, facing x.

use std::f32::consts::PI;

use crate::figure::{Action, Moment};
use crate::gear;
use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};
use crate::troops::{KNIGHT, RAIDER};

const COAT: Material = Material(0xcfc6b4, Grain::Plain);

fn legs(m: &mut Model, moment: Moment, height: f32, coat: Material) {
    for (x, y, lag) in [(11.0, 4.0, 0.0), (11.0, -4.0, PI), (-11.0, 4.0, PI), (-11.0, -4.0, 0.0)] {
        let swing = moment.phase() + lag;
        let lift = if moment.0 == Action::Walk { swing.cos().max(0.0) * 5.0 } else { 0.0 };
        let (hip, foot) = (p(x, y, height), p(x + 7.0 * swing.sin(), y, lift + 2.0));
        m.limb(&[hip, (hip + foot) * 0.5 + p(lift, 0, 0), foot], (3.8, 1.7), coat);
        m.ball(foot, 2.3, BOOT);
    }
}

pub fn horse(m: &mut Model, moment: Moment) {
    legs(m, moment, 17.0, COAT);
    m.part(at(0, 0, 20.0 + moment.bob()), |m| {
        m.egg(p(0, 0, 0), p(17, 7, 7.5), COAT);
        m.limb(&[p(11, 0, 2), p(18, 0, 13), p(26, 0, 8)], (5.6, 2.4), COAT);
        m.limb(&[p(16.5, 0, 15.5), p(12, 0, 12), p(8, 0, 7)], (2.0, 2.2), TIMBER);
        m.limb(&[p(-16, 0, 3), p(-20, 0, 0), p(-21, 0, -10)], (2.4, 1.2), TIMBER);
        m.pair(|m| {
            m.taper(p(17, 2, 15), p(16.5, 2.6, 21), (1.4, 0.3), COAT);
            m.ball(p(21, 3, 12.6), 0.9, DARK);
        });
    });
}

pub fn knight(m: &mut Model, moment: Moment) {
    m.part(at(0, -18.0 * moment.fallen(), 4.0 * moment.fallen()).roll(85.0 * moment.fallen()), |m| {
        horse(m, moment);
        m.part(at(0, 0, 20.0 + moment.bob()), |m| {
            m.part(at(-1, 0, -8).stretch(p(1.9, 1, 1)), |m| {
                m.drum(p(0, 0, 0), 2, (9.2, 9.0), GOLD);
                m.drum(p(0, 0, 2), 11, (9.0, 7.4), TEAM);
            });
            m.taper(p(19, 0, 14), p(26, 0, 9.6), (3.0, 2.0), STEEL);
            m.part(at(-1, 0, 8).scale(0.92), |m| KNIGHT.ride(m, moment));
        });
    });
}

pub fn wolf(m: &mut Model, moment: Moment) {
    legs(m, moment, 14.0, FUR);
    m.part(at(0, 0, 16.0 + moment.bob()), |m| {
        m.egg(p(-1, 0, 0), p(16, 6.4, 6.5), FUR);
        m.egg(p(10, 0, 2), p(9, 8, 8.5), FUR);
        m.ball(p(19, 0, 4), 5.6, FUR);
        m.taper(p(21, 0, 3.5), p(29, 0, 2.5), (3.4, 2.0), Material(0xb5afa4, Grain::Plain));
        m.taper(p(21, 0, 0), p(27, 0, moment.attacking([-3, -5, -1, -1], -1)), (2.4, 1.2), GINGER);
        m.ball(p(29, 0, 3.4), 1.5, DARK);
        m.limb(&[p(-15, 0, 2), p(-21, 0, 2), p(-28, 0, -2)], (3.4, 1.2), FUR);
        m.pair(|m| {
            m.taper(p(17, 3.2, 7), p(16, 4.4, 14), (2.4, 0.3), FUR);
            m.ball(p(23, 2.8, 6.6), 1.0, LAMP);
        });
    });
}

pub fn raider(m: &mut Model, moment: Moment) {
    m.part(at(0, -18.0 * moment.fallen(), 4.0 * moment.fallen()).roll(85.0 * moment.fallen()), |m| {
        wolf(m, moment);
        m.egg(p(-4, 0, 18.0 + moment.bob()), p(9, 7.6, 6), TEAM);
        m.part(at(-3, 0, 24.0 + moment.bob()).scale(0.92), |m| RAIDER.ride(m, moment));
    });
}

/// A frame on four wheels that carries `engine`, and falls apart in dying.
fn carriage(m: &mut Model, moment: Moment, wood: Material, engine: impl FnOnce(&mut Model)) {
    let fallen = moment.fallen();
    m.pair(|m| {
        for x in [-12, 12] {
            let wheel = at(x, 12.0 + 5.0 * fallen, 7.0 - 5.0 * fallen).roll(90.0 + 80.0 * fallen);
            m.part(wheel.yaw(moment.phase().to_degrees() / -4.0), |m| {
                m.drum(p(0, 0, 0), 3, (7.0, 7.0), IRON);
                m.drum(p(0, 0, -0.4), 3.8, (5.6, 5.6), TIMBER);
                m.ring(4, |m, _| m.block(p(3, 0, -0.8), p(5, 1.8, 4.6), SAWN));
            });
        }
    });
    let recoil = moment.attacking([0, 0, -3, -1], 0);
    m.part(at(recoil, 0, 7.0 - 7.0 * fallen).roll(20.0 * fallen), |m| {
        m.pair(|m| m.block(p(0, 9, -1), p(38, 4, 5), wood));
        for x in [-16, 0, 16] {
            m.block(p(x, 0, 0), p(4, 20, 3), wood);
        }
        engine(m);
    });
}

pub fn ballista(m: &mut Model, moment: Moment) {
    carriage(m, moment, WOOD, |m| {
        m.wedge(p(0, 0, 2), p(14, 12, 10), (0.5, 0.5), TIMBER);
        m.wedge(p(18, 0, 0), p(3, 22, 11), (1.0, 0.8), TEAM);
        m.rod(p(-17, -9, 3), p(-17, -9, 32), 0.9, TIMBER);
        m.block(p(-21.5, -9, 24), p(9, 1.4, 7), TEAM);
        m.part(at(0, 0, 13).pitch(-12.0 + 25.0 * moment.fallen()), |m| {
            let (nock, tips) = moment.attacking([(-8, 7), (-15, 4), (9, 11), (3, 10)], (-10, 6));
            m.block(p(0, 0, -1), p(38, 5, 3), WOOD);
            m.pair(|m| {
                m.limb(&[p(15, 0, 1), p(13, 11, 1), p(tips, 21, 1)], (2.6, 1.3), TIMBER);
                m.ball(p(13, 11, 1), 2.8, TEAM);
                m.rod(p(tips, 21, 1), p(nock, 0, 3), 0.6, LINEN);
            });
            if nock < 0 {
                m.part(at(nock + 17, 0, 3.6), bolt);
            }
        });
    });
}

pub fn catapult(m: &mut Model, moment: Moment) {
    carriage(m, moment, Material(0x74502f, Grain::Plain), |m| {
        m.pair(|m| {
            m.beam(p(6, 9, 2), p(6, 8, 22), 3.6, TIMBER);
            m.beam(p(17, 9, 2), p(7, 8, 19), 3.0, TIMBER);
            m.taper(p(18, 9, 2), p(27, 10, 6), (2.2, 0.3), BONE);
            m.wedge(p(9, 10.6, 4), p(12, 1.4, 13), (0.4, 1.0), TEAM);
        });
        m.rod(p(6, -11, 21), p(6, 11, 21), 3.0, TEAM);
        m.part(at(18, 0, 7), gear::skull);
        let swing = moment.attacking([-66, -78, 4, -25], -66);
        m.part(at(1, 0, 4).pitch(swing), |m| {
            m.beam(p(0, 0, 0), p(0, 0, 24), 3.4, WOOD);
            m.taper(p(-2, 0, 26), p(3, 0, 26), (3.4, 6.0), IRON);
            if swing < -50 {
                m.ball(p(5, 0, 26), 4.6, ROCK);
            }
        });
    });
}

/// A ballista's missile, centred and pointing along x.
pub fn bolt(m: &mut Model) {
    m.rod(p(-16, 0, 0), p(12, 0, 0), 1.3, SAWN);
    m.taper(p(11, 0, 0), p(20, 0, 0), (3.0, 0.2), BLADE);
    m.taper(p(-17, 0, 0), p(-10, 0, 0), (3.0, 1.0), LINEN);
}
