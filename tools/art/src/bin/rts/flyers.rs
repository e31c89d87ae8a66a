//! Gryphons and wyverns, facing x, high over their shadows.

use crate::figure::Moment;
use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};
use crate::troops::{ARCHER, RAIDER};

pub const ALTITUDE: f32 = 46.0;

const TAWNY: Material = Material(0xb98d4e, Grain::Plain);
const PLUMES: Material = Material(0xe6e0cf, Grain::Plain);
const SCALES: Material = Material(0x6b5a86, Grain::Plain);

/// Lifts a body, or lets it fall, and beats a pair of wings that reach along y.
fn aloft(m: &mut Model, moment: Moment, wing: impl Fn(&mut Model), body: impl FnOnce(&mut Model)) {
    let (beat, fallen) = (moment.phase().sin(), moment.fallen());
    let height = (ALTITUDE - 2.0 * beat) * (1.0 - fallen) + 6.0 * fallen;
    m.part(at(0, 0, height).roll(40.0 * fallen), |m| {
        m.pair(|m| m.part(at(3, 4, 3).roll(-14.0 - 32.0 * beat - 30.0 * fallen), &wing));
        body(m);
    });
}

pub fn gryphon(m: &mut Model, moment: Moment) {
    let wing = |m: &mut Model| {
        m.limb(&[p(2, 0, 0), p(7, 13, 1), p(3, 28, 0)], (3.0, 1.4), TAWNY);
        for feather in 0..5 {
            m.part(at(4, 5 + 5 * feather, 0).yaw(-13 * feather), |m| {
                m.egg(p(-7, 0, 0), p(10, 3.6, 1.1), if feather < 2 { TAWNY } else { PLUMES });
            });
        }
    };
    aloft(m, moment, wing, |m| {
        m.egg(p(-3, 0, 0), p(15, 6, 6), TAWNY);
        m.limb(&[p(8, 0, 1), p(15, 0, 6), p(19, 0, 8)], (6.4, 4.0), PLUMES);
        m.ball(p(19, 0, 8), 4.6, PLUMES);
        m.limb(&[p(22, 0, 8), p(27, 0, 7), p(28, 0, 4)], (2.6, 0.5), GOLD);
        m.limb(&[p(-16, 0, 1), p(-23, 0, 0), p(-28, 0, 4)], (1.8, 1.0), TAWNY);
        m.ball(p(-28, 0, 4), 2.2, TIMBER);
        m.pair(|m| {
            m.ball(p(21.5, 3.2, 9.6), 0.9, DARK);
            m.limb(&[p(8, 4, -3), p(7, 4, -9), p(12, 4, -11)], (2.8, 1.4), GOLD);
            m.limb(&[p(-11, 4, -2), p(-13, 4, -8), p(-19, 4, -9)], (3.6, 1.6), TAWNY);
        });
        m.egg(p(-3, 0, 2), p(7, 6.8, 5.4), TEAM);
        m.part(at(-2, 0, 7).scale(0.66), |m| ARCHER.ride(m, moment));
    });
}

pub fn wyvern(m: &mut Model, moment: Moment) {
    let wing = |m: &mut Model| {
        m.limb(&[p(2, 0, 0), p(9, 14, 1), p(0, 32, 0)], (2.6, 0.9), SCALES);
        m.taper(p(9, 14, 1), p(14, 15, 2), (1.3, 0.2), BONE);
        for (y, turn, length) in [(6, 0, 11), (15, -18, 12), (23, -45, 8)] {
            m.part(at(6, y, 0).yaw(turn), |m| m.egg(p(-8, 0, 0), p(length, 6, 0.9), TEAM));
        }
    };
    aloft(m, moment, wing, |m| {
        m.egg(p(0, 0, 0), p(13, 5.6, 5.6), SCALES);
        m.limb(&[p(9, 0, 1), p(16, 0, 6), p(22, 0, 7)], (4.4, 2.8), SCALES);
        m.egg(p(25, 0, 7), p(6, 3.4, 3), SCALES);
        m.limb(&[p(-10, 0, 0), p(-20, 0, -2), p(-28, 0, 1), p(-31, 0, 7)], (4.0, 1.0), SCALES);
        m.taper(p(-31, 0, 6), p(-29, 0, 13), (2.2, 0.2), BONE);
        m.pair(|m| {
            m.taper(p(22, 2, 9), p(16, 4, 14), (1.4, 0.2), BONE);
            m.ball(p(26, 2.6, 8.6), 1.0, LAMP);
            m.limb(&[p(-5, 4, -2), p(-2, 4, -9), p(-9, 4, -12)], (3.2, 1.2), SCALES);
        });
        m.part(at(-1, 0, 6).scale(0.6), |m| RAIDER.ride(m, moment));
    });
}
