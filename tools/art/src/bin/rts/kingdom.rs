//! The Kingdom builds in dressed stone and plaster, under tiles of its colour.

use crate::figure::{Action, Moment};
use crate::masonry::*;
use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};
use crate::{gear, mounts};

pub fn town_hall(m: &mut Model) {
    yard(m, 3, COBBLES);
    m.part(at(-2, -16, 0), |m| {
        m.block(p(0, 0, 0), p(104, 62, 24), MASONRY);
        m.part(at(0, 0, 24), |m| {
            house(m, p(108, 66, 22), 30.0, PLASTER, TEAM_TILES);
            half_timber(m, p(108, 66, 22), 6);
        });
        for x in [-45, 45] {
            window(m, left(x, 33, 30), LAMP);
            window(m, left(x, 31, 8), DARK);
        }
        for place in [right(54, 0, 30), right(54, 0, 52), right(52, 16, 8), right(52, -16, 8)] {
            window(m, place, LAMP);
        }
        m.block(p(0, 0, 66), p(22, 22, 30), PLASTER);
        m.part(at(0, 0, 78), |m| half_timber(m, p(22, 22, 18), 1));
        m.rod(p(0, 0, 87), p(0, 12.4, 87), 5.0, GOLD);
        m.wedge(p(0, 0, 96), p(30, 30, 20), (0.0, 0.0), SLATE);
        flag(m, p(0, 0, 112), 22.0);
    });
    m.part(at(-2, 24, 0).yaw(90), |m| house(m, p(44, 44, 34), 22.0, MASONRY, TEAM_TILES));
    door(m, left(-2, 46, 3), 18.0, STONE, STAKES);
    window(m, left(-2, 46, 38), LAMP);
    m.wedge(p(-2, 50, 0), p(34, 22, 4), (0.85, 0.6), STONE);
    barrel(m, p(34, 26, 0));
    barrel(m, p(44, 30, 0));
    m.block(p(-44, 30, 0), p(13, 13, 11), PLANKS);
    flag(m, p(52, 52, 0), 36.0);
}

pub fn keep(m: &mut Model) {
    yard(m, 3, COBBLES);
    m.block(p(0, 0, 0), p(98, 98, 36), MASONRY);
    battlements(m, p(0, 0, 36), 102.0, MASONRY);
    m.block(p(-6, -6, 36), p(50, 50, 50), MASONRY);
    battlements(m, p(-6, -6, 86), 56.0, MASONRY);
    m.wedge(p(-6, -6, 91), p(38, 38, 26), (0.0, 0.0), TEAM_TILES);
    flag(m, p(-6, -6, 113), 24.0);
    m.ring(4, |m, _| turret(m, p(48, 48, 0), 13.0, 52.0));
    m.block(p(0, 50, 0), p(38, 14, 38), MASONRY);
    door(m, left(0, 57, 0), 19.0, STONE, STAKES);
    for place in [right(49, 16, 32), right(49, -16, 32), left(-6, 19, 80)] {
        banner(m, place, GOLD);
    }
    for place in [right(19, 4, 66), right(19, -16, 66)] {
        window(m, place, LAMP);
    }
}

pub fn farm(m: &mut Model) {
    yard(m, 2, EARTH);
    m.part(at(-10, -17, 0), |m| {
        house(m, p(52, 36, 21), 20.0, PLASTER, THATCH);
        half_timber(m, p(52, 36, 21), 3);
        door(m, left(0, 18, 0), 10.0, TIMBER, TEAM);
        window(m, right(26, 0, 8), LAMP);
        m.block(p(-14, -4, 30), p(9, 9, 20), MASONRY);
        m.block(p(0, 0, 42), p(62, 5, 3), TEAM);
    });
    for row in 0..3 {
        for stalk in 0..7 {
            let foot = p(-14 + stalk * 7, 14 + row * 9, 0);
            m.drum(foot, 9 + (stalk + row) % 3, (2.2, 3.6), Material(0xd9b545, Grain::Thatch));
        }
    }
    m.egg(p(30, -22, 3), p(9, 9, 15), THATCH);
    fence(m, p(39, -6, 0), p(39, 39, 0));
    fence(m, p(-38, 8, 0), p(-38, 38, 0));
    flag(m, p(-28, 30, 0), 28.0);
}

pub fn barracks(m: &mut Model) {
    yard(m, 3, EARTH);
    m.part(at(6, -34, 0), |m| house(m, p(100, 46, 34), 22.0, MASONRY, TEAM_TILES));
    m.part(at(-36, 14, 0).yaw(90), |m| house(m, p(80, 42, 30), 20.0, MASONRY, TEAM_TILES));
    m.block(p(-36, -34, 0), p(48, 48, 70), MASONRY);
    battlements(m, p(-36, -34, 70), 54.0, MASONRY);
    flag(m, p(-36, -34, 75), 34.0);
    door(m, left(18, -11, 0), 16.0, STONE, DARK);
    door(m, left(-36, 54, 0), 13.0, STONE, STAKES);
    banner(m, right(56, -34, 40), STEEL);
    window(m, left(42, -11, 14), DARK);
    for y in [14, 38] {
        window(m, right(-15, y, 12), DARK);
    }
    for foot in [at(20, 38, 0), at(44, 20, 0)] {
        m.part(foot.yaw(60), |m| {
            m.drum(p(0, 0, 0), 26, (1.5, 1.5), TIMBER);
            m.rod(p(0, -10, 19), p(0, 10, 19), 1.4, WOOD);
            m.egg(p(0, 0, 16), p(4, 5, 7), THATCH);
            m.ball(p(0, 0, 26), 4, STEEL);
            m.part(at(0, -7, 13), gear::shield);
        });
    }
    fence(m, p(60, -4, 0), p(60, 58, 0));
    fence(m, p(60, 58, 0), p(24, 58, 0));
}

pub fn lumber_mill(m: &mut Model) {
    yard(m, 2, EARTH);
    m.part(at(-14, -8, 0).yaw(90), |m| house(m, p(58, 44, 28), 22.0, LOGS, TEAM_TILES));
    door(m, left(-14, 21, 0), 15.0, SAWN, DARK);
    window(m, left(-14, 21, 32), LAMP);
    m.part(at(22, -14, 23).pitch(16), |m| m.block(p(0, 0, 0), p(34, 44, 2.6), SHINGLE));
    for y in [-33, 5] {
        m.block(p(35, y, 0), p(3.4, 3.4, 20), TIMBER);
    }
    m.part(at(26, -14, 0), |m| logs(m, 26.0, 3));
    m.block(p(18, 29, 0), p(36, 12, 8), PLANKS);
    saw(m, p(18, 29, 9));
    m.part(at(-22, 33, 0), |m| logs(m, 24.0, 2));
}

pub fn blacksmith(m: &mut Model) {
    yard(m, 2, COBBLES);
    m.part(at(-8, -14, 0), |m| house(m, p(58, 44, 26), 20.0, MASONRY, SLATE));
    m.wedge(p(26, -14, 0), p(24, 26, 40), (0.62, 0.58), BASALT);
    m.block(p(26, -14, 40), p(14, 14, 26), BASALT);
    m.block(p(26, -14, 66), p(17, 17, 3), STONE);
    flame(m, p(26, -14, 68), 4.0, FIRE);
    door(m, right(36, -14, 2), 9.0, DARK, FIRE);
    door(m, left(-20, 8, 0), 12.0, STONE, FIRE);
    m.part(at(-10, 19, 21).roll(16), |m| m.block(p(0, 0, 0), p(54, 22, 2), TEAM_TILES));
    for x in [-34, 14] {
        m.block(p(x, 27, 0), p(3, 3, 19), TIMBER);
    }
    m.part(at(27, 27, 0).yaw(-45), anvil);
    barrel(m, p(33, 8, 0));
}

pub fn stable(m: &mut Model) {
    yard(m, 3, EARTH);
    m.part(at(0, -30, 0), |m| {
        house(m, p(108, 54, 30), 28.0, PLANKS, THATCH);
        m.block(p(0, 0, 0), p(110, 56, 7), MASONRY);
        m.block(p(0, 0, 59), p(118, 6, 3), TEAM);
        for x in [-36, 0, 36] {
            door(m, left(x, 27, 0), 14.0, TIMBER, DARK);
            m.block(p(x, 29, 0), p(15, 3, 10), TEAM);
        }
        banner(m, right(54, 0, 44), GOLD);
        m.block(p(0, 0, 56), p(16, 16, 16), PLANKS);
        m.wedge(p(0, 0, 72), p(24, 24, 13), (0.0, 0.0), TEAM_TILES);
    });
    m.part(at(14, 30, 0).yaw(-20).scale(0.9), |m| mounts::horse(m, Moment(Action::Idle, 0)));
    m.egg(p(-42, 24, 3), p(12, 12, 17), THATCH);
    m.block(p(-26, 42, 0), p(16, 10, 8), THATCH);
    fence(m, p(59, 2, 0), p(59, 59, 0));
    fence(m, p(59, 59, 0), p(-59, 59, 0));
    fence(m, p(-59, 59, 0), p(-59, 2, 0));
}

pub fn tower(m: &mut Model) {
    yard(m, 2, COBBLES);
    m.wedge(p(0, 0, 0), p(56, 56, 20), (0.76, 0.76), MASONRY);
    m.block(p(0, 0, 20), p(42, 42, 50), MASONRY);
    m.wedge(p(0, 0, 62), p(42, 42, 8), (1.24, 1.24), STONE);
    battlements(m, p(0, 0, 70), 52.0, MASONRY);
    m.block(p(0, 0, 75), p(24, 24, 16), STAKES);
    m.wedge(p(0, 0, 91), p(36, 36, 22), (0.0, 0.0), TEAM_TILES);
    door(m, left(0, 26, 0), 11.0, STONE, STAKES);
    banner(m, left(0, 21, 56), GOLD);
    for z in [28, 48] {
        m.block(p(21, 0, z), p(2, 4, 10), DARK);
    }
}

pub fn church(m: &mut Model) {
    const PALE: Material = Material(0xc9c2ae, Grain::Bricks);
    const GLASS: Material = Material(0x79b4d8, Grain::Glow);
    yard(m, 3, COBBLES);
    m.part(at(4, -14, 0), |m| {
        house(m, p(104, 54, 40), 34.0, PALE, TEAM_TILES);
        for x in [-2, 24, 50] {
            m.wedge(p(x, 29, 0), p(6, 14, 34), (1.0, 0.2), STONE);
        }
        for x in [11, 37] {
            door(m, left(x, 27, 15), 8.0, STONE, GLASS);
        }
        m.rod(p(50, 0, 46), p(53, 0, 46), 11.0, STONE);
        m.rod(p(50, 0, 46), p(53.6, 0, 46), 8.0, GLASS);
        m.part(at(53, 0, 46).pitch(90), |m| m.ring(6, |m, _| m.block(p(4, 0, 0), p(8, 1.2, 1.4), GOLD)));
        door(m, right(52, 0, 0), 15.0, STONE, STAKES);
    });
    m.part(at(-30, 28, 0), |m| {
        m.block(p(0, 0, 0), p(34, 34, 88), PALE);
        for z in [40, 62, 86] {
            m.block(p(0, 0, z), p(37, 37, 3), STONE);
        }
        m.wedge(p(0, 0, 89), p(38, 38, 50), (0.0, 0.0), SLATE);
        m.ball(p(0, 0, 141), 4, NUGGET);
        door(m, left(0, 17, 0), 14.0, STONE, STAKES);
        door(m, left(0, 17, 67), 10.0, STONE, DARK);
        door(m, right(17, 0, 67), 10.0, STONE, DARK);
        m.drum(p(0, 18, 70), 8, (4.0, 1.6), NUGGET);
        banner(m, left(0, 18, 58), GOLD);
    });
    for (x, y) in [(16, 44), (34, 50), (48, 36)] {
        door(m, left(x, y, 0), 5.0, STONE, ROCK);
    }
}
