//! The Horde builds in logs, hides and bone, and hangs its colour over them.

use moonkeep_art::Random;

use crate::figure::{Action, Moment};
use crate::masonry::*;
use crate::material::*;
use crate::model::Model;
use crate::space::{Place, Point, at, p};
use crate::terrain::boulder;
use crate::{gear, mounts};

/// A round hut whose roof has a skirt of the owner's colour, and ribs that cross at the top.
fn hut(m: &mut Model, foot: Point, radius: f32, height: f32, walls: Material, roof: Material) {
    let (eaves, rise) = (radius + 5.0, radius * 0.85);
    m.part(Place::of(foot), |m| {
        m.drum(p(0, 0, 0), height, (radius + 1.5, radius), walls);
        m.drum(p(0, 0, height), rise, (eaves, radius * 0.12), roof);
        m.drum(p(0, 0, height - 2.0), rise * 0.25 + 2.0, (eaves + 1.5, eaves * 0.79), TEAM);
        m.part(at(0, 0, 0).yaw(15), |m| {
            m.ring(6, |m, _| {
                m.rod(p(eaves + 2.0, 0, height), p(-4, 0, height + rise * 1.24 + 2.0), 1.6, TIMBER)
            });
        });
    });
}

/// A log house with a ridge along x, and crossed tusks at its ends.
fn longhouse(m: &mut Model, size: Point, rise: f32, roof: Material) {
    house(m, size, rise, LOGS, roof);
    m.part(at(0, 0, 1.4), |m| gable(m, p(size.x * 0.3, size.y, size.z), rise, TEAM));
    m.pair(|m| {
        for x in [-size.x / 2.0 - 3.0, size.x / 2.0 + 3.0] {
            m.beam(p(x, size.y / 2.0 + 4.0, size.z - 1.0), p(x, 0, size.z + rise + 2.0), 3.6, TIMBER);
            m.part(at(x, 0, size.z + rise).yaw(90), |m| tusk(m, 17.0));
        }
    });
}

fn totem(m: &mut Model, x: i32, y: i32, height: i32) {
    m.drum(p(x, y, 0), height, (2.0, 1.6), TIMBER);
    banner(m, left(x, y + 1, height - 6).yaw(-25), BONE);
    trophy(m, at(x, y, height + 1), 1.0);
}

fn gate(m: &mut Model, place: Place, width: f32) {
    door(m, place, width, TIMBER, DARK);
    m.part(place.yaw(90), |m| m.pair(|m| m.part(at(6, width * 0.6, 0).yaw(80), |m| tusk(m, width * 1.9))));
    trophy(m, place.then(at(0, 4, width * 1.5 + 6.0)), width / 12.0);
}

pub fn great_hall(m: &mut Model) {
    yard(m, 3, MUD);
    m.drum(p(-4, -6, 0), 9, (54.0, 52.0), BASALT);
    hut(m, p(-4, -6, 0), 48.0, 36.0, STAKES, HIDE);
    hut(m, p(-4, -6, 58), 19.0, 22.0, STAKES, HIDE);
    m.part(at(-4, -6, 38).yaw(45), |m| m.ring(6, |m, _| m.part(at(49, 0, 0), |m| tusk(m, 24.0))));
    m.part(at(-4, 40, 0).yaw(90), |m| house(m, p(26, 36, 26), 14.0, LOGS, HIDE));
    gate(m, left(-4, 53, 0), 17.0);
    totem(m, 54, 30, 44);
    brazier(m, p(30, 54, 0), FIRE);
    brazier(m, p(-40, 54, 0), FIRE);
}

pub fn stronghold(m: &mut Model) {
    yard(m, 3, MUD);
    m.wedge(p(0, 0, 0), p(104, 104, 36), (0.88, 0.88), BASALT);
    m.block(p(0, 0, 36), p(92, 92, 1), STAKES);
    m.ring(4, |m, _| {
        palisade(m, p(-36, 45, 32), p(36, 45, 32), 9.0);
        m.drum(p(46, 46, 0), 50, (16.0, 12.0), BASALT);
        m.drum(p(46, 46, 50), 20, (17.0, 1.0), TEAM);
        m.drum(p(46, 46, 66), 14, (2.6, 0.2), BONE);
        m.part(at(46, 46, 44), |m| m.ring(5, |m, _| m.part(at(12, 0, 0), |m| tusk(m, 14.0))));
    });
    hut(m, p(-4, -4, 36), 30.0, 44.0, BASALT, Material(0x55555e, Grain::Patches));
    m.part(at(-4, -4, 80), |m| m.ring(6, |m, _| m.part(at(32, 0, 0), |m| tusk(m, 26.0))));
    flame(m, p(-4, -4, 110), 6.0, FIRE);
    for turn in [-10, -45, -80] {
        m.part(at(-4, -4, 58).yaw(turn), |m| m.block(p(0, 30, 0), p(5, 3, 10), FIRE));
    }
    gate(m, left(0, 52, 0), 18.0);
    for y in [-15, 15] {
        banner(m, right(50, y, 32), BONE);
    }
}

pub fn pig_farm(m: &mut Model) {
    yard(m, 2, MUD);
    hut(m, p(-15, -16, 0), 22.0, 19.0, STAKES, REEDS);
    door(m, left(-11, 6, 0).yaw(-10), 9.0, TIMBER, DARK);
    for pig in [at(22, -4, 0).yaw(70), at(14, 22, 0).yaw(-20), at(-16, 26, 0).yaw(120).scale(0.75)] {
        m.part(pig, |m| {
            m.egg(p(0, 0, 8), p(9, 5.6, 5.6), PINK);
            m.ball(p(8, 0, 8.5), 4.2, PINK);
            m.rod(p(9, 0, 8), p(14, 0, 7.5), 2.0, Material(0xb86f68, Grain::Plain));
            m.pair(|m| {
                m.taper(p(7, 2.4, 11), p(8, 4, 15), (1.8, 0.3), PINK);
                m.ball(p(11, 2.2, 10), 0.8, DARK);
                for x in [-5, 4] {
                    m.drum(p(x, 3, 0), 6, (1.4, 2.0), PINK);
                }
            });
        });
    }
    for (from, to) in
        [((12, -38), (39, -38)), ((39, -38), (39, 39)), ((39, 39), (-38, 39)), ((-38, 39), (-38, 8))]
    {
        fence(m, p(from.0, from.1, 0), p(to.0, to.1, 0));
    }
}

pub fn barracks(m: &mut Model) {
    yard(m, 3, MUD);
    m.part(at(-20, -8, 0).yaw(90), |m| longhouse(m, p(92, 64, 30), 34.0, HIDE));
    gate(m, left(-20, 38, 0), 17.0);
    hut(m, p(38, -38, 0), 16.0, 48.0, STAKES, HIDE);
    palisade(m, p(59, -22, 0), p(59, 58, 0), 14.0);
    palisade(m, p(53, 58, 0), p(22, 58, 0), 14.0);
    for y in [2, 14, 26] {
        m.part(at(32, y, 8).pitch(-14).yaw(90).scale(1.3), gear::battle_axe);
    }
    totem(m, -54, 54, 42);
}

pub fn war_mill(m: &mut Model) {
    yard(m, 2, MUD);
    m.part(at(-6, -16, 0), |m| longhouse(m, p(58, 40, 24), 22.0, REEDS));
    door(m, left(-18, 4, 0), 12.0, BONE, DARK);
    trophy(m, right(25, -16, 28), 1.3);
    m.block(p(18, 26, 0), p(38, 13, 8), STAKES);
    saw(m, p(18, 26, 11));
    m.part(at(-22, 28, 0), |m| logs(m, 26.0, 3));
    m.part(at(33, -12, 0).yaw(90), |m| logs(m, 30.0, 2));
}

pub fn blacksmith(m: &mut Model) {
    yard(m, 2, MUD);
    m.part(at(-10, -12, 0), |m| {
        m.egg(p(0, 0, 0), p(30, 30, 36), Material(0x645c5a, Grain::Rough));
        m.drum(p(0, 0, 26), 34, (15.0, 9.0), BASALT);
        m.drum(p(0, 0, 46), 7, (12.6, 11.4), TEAM);
        m.drum(p(0, 0, 60), 4, (9.0, 12.0), IRON);
        flame(m, p(0, 0, 62), 6.5, FIRE);
        m.ring(5, |m, _| m.part(at(20, 0, 22), |m| tusk(m, 20.0)));
        door(m, left(4, 28, 0).yaw(-10), 13.0, IRON, FIRE);
    });
    m.part(at(26, -14, 24).pitch(18), |m| m.block(p(0, 0, 0), p(28, 40, 2), TEAM));
    for y in [-32, 4] {
        m.drum(p(38, y, 0), 26, (1.8, 1.4), TIMBER);
    }
    barrel(m, p(30, -8, 0));
    m.part(at(22, 26, 0).yaw(-45), anvil);
    m.part(at(-28, 30, 22).pitch(172), gear::cleaver);
}

pub fn bestiary(m: &mut Model) {
    yard(m, 3, MUD);
    let random = &mut Random::new(6);
    for (x, y, size) in [(-26, -26, 68.0), (20, -38, 44.0), (-40, 16, 40.0), (46, -44, 24.0)] {
        boulder(m, p(x, y, 0), size, CRAG, random);
    }
    m.part(at(-6, -2, 0).yaw(60), |m| longhouse(m, p(40, 44, 22), 20.0, HIDE));
    door(m, left(4, 15, 0).yaw(-30), 17.0, BONE, DARK);
    m.part(at(26, 36, 0).yaw(-30).scale(0.9), |m| mounts::wolf(m, Moment(Action::Idle, 0)));
    for rib in 0..4 {
        m.part(at(-46 + rib * 9, 46, 0).yaw(90), |m| tusk(m, 20.0));
    }
    palisade(m, p(59, -26, 0), p(59, 58, 0), 6.0);
    palisade(m, p(53, 59, 0), p(-8, 59, 0), 6.0);
    m.part(at(-26, -26, 48), |m| totem(m, 0, 0, 40));
}

pub fn guard_tower(m: &mut Model) {
    yard(m, 2, MUD);
    m.drum(p(0, 0, 0), 12, (30.0, 25.0), BASALT);
    m.ring(4, |m, _| {
        m.rod(p(19, 19, 0), p(14, 14, 92), 3.0, TIMBER);
        for (low, high) in [(12, 36), (36, 60)] {
            m.beam(p(-18, 18, low), p(16, 17, high), 2.6, WOOD);
            m.beam(p(18, 18, low), p(-16, 17, high), 2.6, WOOD);
        }
        palisade(m, p(-20, 20, 58), p(14, 20, 58), 10.0);
        m.part(at(19, 19, 86).yaw(45), |m| tusk(m, 16.0));
    });
    m.block(p(0, 0, 58), p(42, 42, 4), STAKES);
    m.wedge(p(0, 0, 87), p(46, 46, 8), (0.7, 0.7), TEAM);
    m.wedge(p(0, 0, 95), p(32, 32, 15), (0.0, 0.0), HIDE);
    banner(m, left(0, 23, 66), BONE);
    trophy(m, right(24, 0, 65), 1.2);
}

pub fn altar(m: &mut Model) {
    yard(m, 3, MUD);
    for (side, z) in [(100, 0), (76, 9), (52, 18)] {
        m.wedge(p(0, 0, z), p(side, side, 9), (0.95, 0.95), BASALT);
    }
    m.wedge(p(0, 0, 0), p(20, 122, 27.6), (1.0, 0.4), TEAM);
    m.ring(4, |m, _| {
        m.wedge(p(48, 48, 0), p(15, 15, 44), (0.6, 0.6), ROCK);
        m.block(p(48, 48, 28), p(12.4, 12.4, 6), TEAM);
        m.part(at(22, 22, 24).yaw(45), |m| tusk(m, 48.0));
    });
    for (x, y) in [(48, 48), (-48, 48), (48, -48)] {
        flame(m, p(x, y, 44), 4.4, SPIRIT);
    }
    m.wedge(p(-8, -8, 27), p(24, 24, 52), (0.6, 0.6), ROCK);
    trophy(m, at(-6, -6, 86).yaw(-25), 3.2);
    m.drum(p(10, 10, 27), 9, (6.0, 11.0), IRON);
    flame(m, p(10, 10, 35), 7.5, SPIRIT);
}
