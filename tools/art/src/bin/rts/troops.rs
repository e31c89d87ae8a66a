//! How each people looks.

use crate::figure::{Figure, Style};
use crate::gear;
use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};

fn belt(m: &mut Model) {
    m.egg(p(0, 0, 3), p(5.6, 6.7, 2), BOOT);
    m.ball(p(5.2, 0, 3), 1.3, GOLD);
}

fn orc_face(m: &mut Model) {
    m.egg(p(2.5, 0, -3), p(4.6, 4.8, 3), ORC);
    m.pair(|m| {
        m.taper(p(6.4, 2.8, -3), p(7.4, 3.2, 0.2), (1.2, 0.4), BONE);
        m.taper(p(0, 5, 0), p(-2, 10, 2.5), (2.0, 0.3), ORC);
    });
}

pub const WORKER: Figure = Figure {
    skin: SKIN,
    shirt: TEAM,
    sleeves: LINEN,
    trousers: LEATHER,
    bulk: 0.95,
    hunch: 0.0,
    style: Style::Swing,
    head: |m| {
        m.egg(p(-1.8, 0, 0), p(5, 6.2, 5), LEATHER);
        m.drum(p(-0.6, 0, 3.6), 2, (8.2, 5.0), Material(0xd8b862, Grain::Plain));
        m.egg(p(-0.6, 0, 5.5), p(4.6, 4.6, 3), Material(0xd8b862, Grain::Plain));
    },
    clothes: belt,
    right: gear::hatchet,
    left: |_| {},
};

pub const FOOTMAN: Figure = Figure {
    shirt: STEEL,
    sleeves: STEEL,
    trousers: IRON,
    bulk: 1.1,
    head: |m| {
        m.egg(p(-1.2, 0, 1), p(6.2, 6.7, 6.2), STEEL);
        m.egg(p(0.3, 0, 3.4), p(6.6, 6.6, 2.6), STEEL);
        m.egg(p(-2, 0, 7.5), p(5, 1.6, 3), TEAM);
    },
    clothes: |m| {
        m.wedge(p(0, 0, -4), p(11.6, 8, 16), (0.85, 0.9), TEAM);
        m.egg(p(0, 0, 3), p(6.6, 6.9, 1.6), BOOT);
        m.pair(|m| m.egg(p(0, 7, 13.5), p(4, 3.8, 3), STEEL));
    },
    right: gear::sword,
    left: gear::shield,
    ..WORKER
};

pub const ARCHER: Figure = Figure {
    sleeves: HUNTER,
    trousers: HUNTER,
    style: Style::Shoot,
    head: |m| {
        m.egg(p(-1.6, 0, 1), p(6.2, 6.7, 6.5), HUNTER);
        m.taper(p(-3, 0, 3), p(-10, 0, 7), (4.0, 0.5), HUNTER);
    },
    clothes: |m| {
        belt(m);
        m.wedge(p(-4.5, 0, -5), p(3, 14, 19), (1.0, 0.75), TEAM);
        m.rod(p(-7, -3, 4), p(-7, 4, 16), 2.3, LEATHER);
        m.taper(p(-7, 4, 16), p(-7, 6.5, 20), (1.6, 2.6), LINEN);
    },
    right: |_| {},
    left: gear::bow,
    ..WORKER
};

pub const KNIGHT: Figure = Figure {
    skin: STEEL,
    trousers: STEEL,
    style: Style::Thrust,
    head: |m| {
        m.drum(p(0, 0, -5), 10, (6.4, 6.0), STEEL);
        m.block(p(4.2, 0, 0), p(4.6, 7, 1.6), DARK);
        m.drum(p(0, 0, 4.6), 1.4, (6.3, 6.3), GOLD);
        m.limb(&[p(0, 0, 7), p(-4, 0, 9), p(-9, 0, 5)], (2.8, 1.6), TEAM);
    },
    right: gear::lance,
    ..FOOTMAN
};

pub const CLERIC: Figure = Figure {
    shirt: LINEN,
    trousers: LINEN,
    style: Style::Cast,
    head: |m| {
        m.egg(p(3.4, 0, -4.5), p(3, 3.8, 4.4), LINEN);
        m.egg(p(-1.8, 0, 0), p(5, 6.2, 4.6), LINEN);
        m.drum(p(0, 0, 3), 2, (5.8, 5.8), GOLD);
        m.egg(p(0, 0, 6.5), p(4.4, 5.4, 6), TEAM);
    },
    clothes: |m| {
        m.drum(p(0, 0, -11), 18, (9.0, 5.4), LINEN);
        m.drum(p(0, 0, -11), 2.4, (9.4, 9.0), TEAM);
        m.egg(p(0, 0, 12), p(6.2, 9.4, 4), TEAM);
        m.rod(p(5.4, 0, 10), p(8, 0, -8), 1.6, TEAM);
    },
    right: gear::crozier,
    ..WORKER
};

pub const PEON: Figure = Figure {
    skin: ORC,
    shirt: ORC,
    sleeves: ORC,
    bulk: 1.05,
    hunch: 16.0,
    head: |m| {
        orc_face(m);
        m.limb(&[p(-1, 0, 6), p(-3, 0, 8), p(-6, 0, 6)], (2.0, 1.4), DARK);
    },
    clothes: |m| {
        m.drum(p(0, 0, -3), 12, (7.2, 6.0), TEAM);
        m.pair(|m| m.egg(p(0, 3.4, 10), p(5.2, 1.4, 6), TEAM));
    },
    ..WORKER
};

pub const GRUNT: Figure = Figure {
    bulk: 1.35,
    hunch: 10.0,
    trousers: TEAM,
    head: |m| {
        orc_face(m);
        m.egg(p(-0.5, 0, 3.2), p(6.2, 6.3, 3.8), IRON);
        gear::horns(m);
    },
    clothes: |m| {
        belt(m);
        m.part(at(0, 0, 9).roll(40), |m| m.egg(p(0, 0, 0), p(5.6, 1.4, 7.8), LEATHER));
        m.pair(|m| {
            m.egg(p(0, 7, 14), p(4.2, 4, 3.6), TEAM);
            m.taper(p(0, 8, 16), p(0, 10, 21), (1.3, 0.2), BONE);
        });
    },
    right: gear::battle_axe,
    ..PEON
};

pub const AXETHROWER: Figure = Figure {
    skin: TROLL,
    shirt: TROLL,
    sleeves: TROLL,
    trousers: TEAM,
    bulk: 0.92,
    hunch: 14.0,
    style: Style::Throw,
    head: |m| {
        m.taper(p(4, 0, 0), p(10, 0, -2), (1.9, 0.6), TROLL);
        m.pair(|m| {
            m.taper(p(0, 5, 0), p(-4, 12, 4), (2.0, 0.3), TROLL);
            m.taper(p(5, 3, -3.5), p(9, 4.5, 0), (1.1, 0.4), BONE);
        });
        for x in [-4.5, -1.5, 1.5] {
            m.taper(p(x, 0, 3), p(x * 1.8 - 1.0, 0, 13), (2.8, 0.6), GINGER);
        }
    },
    clothes: |m| {
        belt(m);
        m.egg(p(0, 0, 13.5), p(6.2, 8, 3), TEAM);
    },
    right: gear::hatchet,
    left: gear::hatchet,
};

pub const RAIDER: Figure = Figure {
    bulk: 1.2,
    shirt: LEATHER,
    head: |m| {
        orc_face(m);
        m.drum(p(-0.4, 0, 2.4), 9, (6.4, 0.6), IRON);
        m.limb(&[p(-1, 0, 10), p(-5, 0, 10), p(-9, 0, 4)], (1.6, 2.0), DARK);
    },
    right: gear::cleaver,
    ..GRUNT
};

pub const SHAMAN: Figure = Figure {
    shirt: TEAM,
    style: Style::Cast,
    head: |m| {
        orc_face(m);
        m.egg(p(-1.6, 0, 2), p(6.4, 6.8, 5.6), PELT);
        m.taper(p(2, 0, 5), p(10, 0, 4), (3.2, 1.6), PELT);
        m.pair(|m| m.taper(p(-1, 3.6, 5), p(-2, 5, 12), (2.4, 0.3), PELT));
    },
    clothes: |m| {
        m.drum(p(0, 0, -10), 17, (8.4, 5.4), TEAM);
        m.egg(p(-2, 0, 11), p(5.4, 8.6, 5.4), PELT);
        m.wedge(p(-6, 0, -5), p(3, 7, 16), (1.0, 1.6), PELT);
        m.part(at(5.6, 0, 6).scale(0.6), gear::skull);
    },
    right: gear::spirit_staff,
    hunch: 8.0,
    ..PEON
};

const PELT: Material = Material(0xbdb7a8, Grain::Rough);
