//! The heroes, and the wild things that they hunt.

use crate::figure::{Figure, Moment, Style};
use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};
use crate::troops::{ARCHER, FOOTMAN, GRUNT};
use crate::{gear, mounts};

const SOOT: Material = Material(0x3d3a44, Grain::Plain);
const OGRE_HIDE: Material = Material(0xc79a68, Grain::Plain);

const MARSHAL: Figure = Figure {
    bulk: 1.15,
    trousers: STEEL,
    head: |m| {
        m.egg(p(-1.6, 0, 0.6), p(5.4, 6.4, 5.8), LINEN);
        m.egg(p(3.6, 0, -4), p(2.8, 3.8, 3.4), LINEN);
        m.drum(p(0, 0, 3), 2.4, (6.2, 6.4), GOLD);
        m.ring(6, |m, _| m.drum(p(5.4, 0, 5), 4, (1.5, 0.2), GOLD));
    },
    clothes: |m| {
        m.wedge(p(0, 0, -4), p(11.6, 6, 15), (0.85, 1.2), TEAM);
        m.egg(p(0, 0, 3), p(6.6, 6.9, 1.6), GOLD);
        m.pair(|m| m.egg(p(0, 7.4, 14), p(4.8, 4.6, 3.6), GOLD));
        m.part(at(-10, 0, -10).pitch(12), |m| m.wedge(p(0, 0, 0), p(2.6, 20, 25), (1.0, 0.6), TEAM));
    },
    right: |m| m.part(at(0, 0, 0).scale(1.25), gear::sword),
    ..FOOTMAN
};

const WARCHIEF: Figure = Figure {
    bulk: 1.45,
    shirt: IRON,
    clothes: |m| {
        m.egg(p(0, 0, 3), p(5.8, 6.8, 2), GOLD);
        m.egg(p(-2, 0, 13), p(5.6, 8.4, 4.4), FUR);
        m.pair(|m| m.part(at(0, 8, 15).yaw(40).scale(0.8), gear::skull));
        m.rod(p(-6, 0, 0), p(-7, 0, 36), 0.8, TIMBER);
        m.block(p(-10.4, 0, 23), p(7, 1.2, 12), TEAM);
        m.part(at(-8, 0, -9).pitch(8), |m| m.wedge(p(0, 0, 0), p(2, 14, 22), (1.0, 0.8), TEAM));
    },
    right: |m| m.part(at(0, 0, 0).scale(1.25), gear::battle_axe),
    left: gear::hatchet,
    ..GRUNT
};

const BRIGAND: Figure = Figure {
    shirt: LEATHER,
    sleeves: SOOT,
    trousers: SOOT,
    head: |m| {
        m.egg(p(-1.6, 0, 1), p(6.2, 6.7, 6.5), SOOT);
        m.egg(p(2, 0, -3), p(4.8, 5.4, 3), GINGER);
    },
    clothes: |m| m.wedge(p(-4.5, 0, -5), p(3, 14, 19), (1.0, 0.75), SOOT),
    ..ARCHER
};

const OGRE: Figure = Figure {
    skin: OGRE_HIDE,
    shirt: OGRE_HIDE,
    sleeves: OGRE_HIDE,
    trousers: FUR,
    bulk: 1.6,
    hunch: 12.0,
    style: Style::Swing,
    head: |m| {
        m.egg(p(2.5, 0, -3), p(4.8, 5.2, 3.2), OGRE_HIDE);
        m.taper(p(2, 0, 5), p(4, 0, 11), (2.0, 0.3), BONE);
        m.pair(|m| m.taper(p(6.6, 2.6, -3), p(7.4, 3, 0), (1.1, 0.4), BONE));
    },
    clothes: |m| {
        m.ball(p(1.6, 0, 5.6), 5.2, OGRE_HIDE);
        m.drum(p(0, 0, -4), 6, (7.0, 6.0), FUR);
    },
    right: |m| {
        m.taper(p(0, 0, -3), p(0, 0, 18), (1.4, 4.0), WOOD);
        m.ball(p(0, 0, 18), 4, WOOD);
    },
    left: |_| {},
};

pub fn marshal(m: &mut Model, moment: Moment) {
    m.part(at(0, 0, 0).scale(1.1), |m| MARSHAL.stand(m, moment));
}

pub fn warchief(m: &mut Model, moment: Moment) {
    m.part(at(0, 0, 0).scale(1.08), |m| WARCHIEF.stand(m, moment));
}

pub fn brigand(m: &mut Model, moment: Moment) {
    m.part(at(0, 0, 0).scale(0.92), |m| BRIGAND.stand(m, moment));
}

pub fn ogre(m: &mut Model, moment: Moment) {
    m.part(at(0, 0, 0).scale(1.1), |m| OGRE.stand(m, moment));
}

pub fn wolf(m: &mut Model, moment: Moment) {
    let (fallen, lunge) = (moment.fallen(), moment.attacking([-2, -3, 6, 3], 0));
    m.part(at(lunge, -10.0 * fallen, 3.0 * fallen).roll(85.0 * fallen).scale(0.72), |m| {
        mounts::wolf(m, moment)
    });
}
