//! Pictures for the panels, and the small things that fly, burn and mark the ground.

use std::io;

use moonkeep_art::palette::SHADOW;
use moonkeep_art::{Canvas, Sheet, shade};

use crate::buildings::{LARGE, SMALL, gold_mine};
use crate::camera::Camera;
use crate::figure::{Action, Moment, Part};
use crate::masonry::{anvil, flag, flame, house, logs};
use crate::material::*;
use crate::model::Model;
use crate::outworks::{AVIARIES, GATES, SHIPYARDS, WALLS};
use crate::space::{Place, at, p};
use crate::spoils::{CAMPS, ITEMS};
use crate::units::{RARER_UNITS, UNITS, Unit, facing};
use crate::{flyers, gear, mounts};

const SIDE: i32 = 40;
const RED: Material = Material(0xc23a36, Grain::Plain);
const GREEN: Material = Material(0x7fb24c, Grain::Plain);

/// A picture on a dusky plate. An icon has no owner, so its team colour is `livery`.
fn plate(model: &Model, elevation: f32, livery: u32) -> Canvas {
    let dusk = [-2, -1, 0].map(|steps| Material(0x4c4a48, Grain::Plain).shade(steps));
    let mut icon = Canvas::from_fn(SIDE, SIDE, |x, y| shade(&dusk, 1.0 - (x + y) as f32 / 80.0, x, y));
    let (team, cloth) = ([-4, -3, -2, -1, 0, 1, 2], Material(livery, Grain::Plain));
    let picture = Camera::close_up(SIDE, elevation).shoot(model);
    icon.blit(&picture.recoloured(&team.map(|s| TEAM.shade(s)), &team.map(|s| cloth.shade(s))), 0, 0);
    icon
}

fn portrait(unit: Unit, name: &str, livery: u32) -> Canvas {
    let (zoom, x, z) = match (unit, name) {
        (Unit::Large(_), "knight" | "raider") => (0.95, -7, -36),
        (_, "marshal" | "warchief" | "ogre") => (1.2, -2, -35),
        (_, "wolf") => (1.4, -11, -13),
        (Unit::Flyer(_), _) => (0.75, -6, -6 - flyers::ALTITUDE as i32),
        (Unit::Ship(_), _) => (0.52, 0, -26),
        (Unit::Large(_), _) => (0.72, 0, -15),
        _ => (1.45, -2, -31),
    };
    let place = at(0, 0, 0).scale(zoom).yaw(if zoom > 1.0 { 25 } else { 0 }).then(at(x, 0, z));
    plate(&Model::of(|m| m.part(place, |m| unit.pose(m, Moment(Action::Idle, 0)))), 14.0, livery)
}

/// Shows a part as it is drawn flat in x (to the right) and z (up).
fn face_on() -> Place {
    at(0, 0, 0).yaw(-40)
}

fn arrow(m: &mut Model, colour: Material) {
    m.block(p(0, 0, -14), p(8, 4, 15), colour);
    m.wedge(p(0, 0, 0), p(22, 4, 15), (0.0, 1.0), colour);
}

fn dart(m: &mut Model) {
    m.rod(p(-9, 0, 0), p(7, 0, 0), 0.7, SAWN);
    m.taper(p(6, 0, 0), p(11, 0, 0), (1.6, 0.2), BLADE);
    m.taper(p(-10, 0, 0), p(-5, 0, 0), (1.8, 0.6), LINEN);
}

fn cross(m: &mut Model, colour: Material) {
    m.block(p(0, 0, -15), p(8, 4, 30), colour);
    m.block(p(0, 0, -4), p(30, 4.2, 8), colour);
}

fn coins(m: &mut Model) {
    for (x, y, count) in [(-7, -4, 6), (8, -2, 4), (-1, 10, 2)] {
        for coin in 0..count {
            m.drum(
                p(x + coin % 2, y, -9 + coin * 4),
                3,
                (8.0, 8.0),
                if coin % 2 == 1 { NUGGET } else { GOLD },
            );
        }
    }
}

fn tilted(m: &mut Model, degrees: i32, zoom: f32, part: Part) {
    m.part(at(0, 0, 0).pitch(degrees).scale(zoom).then(at(0, 0, -8)), part);
}

/// Move, stop, attack, hold, patrol, gather, deliver, build, repair, cancel, rally, heal and lightning.
const ORDERS: [Part; 13] = [
    |m| m.part(at(0, 0, 0).pitch(90), |m| arrow(m, GREEN)),
    |m| {
        m.egg(p(0, 0, -6), p(9, 4, 10), SKIN);
        for (x, top) in [(-7.0, 11), (-2.4, 15), (2.2, 14), (6.6, 9)] {
            m.limb(&[p(x * 1.2, 0, top), p(x * 0.9, 0, -2)], (2.2, 2.4), SKIN);
        }
        m.limb(&[p(-15, 0, 0), p(-6, 0, -10)], (2.3, 3.0), SKIN);
    },
    |m| {
        tilted(m, 42, 1.7, gear::sword);
        m.part(at(0, 4, 0), |m| tilted(m, -42, 1.7, gear::sword));
    },
    |m| m.part(at(0, 0, 0).yaw(110).scale(2.0).then(at(-3, 1, -2)), gear::shield),
    |m| {
        m.part(at(4, 0, 8).pitch(90).scale(0.75), |m| arrow(m, GOLD));
        m.part(at(-4, 0, -8).pitch(-90).scale(0.75), |m| arrow(m, GOLD));
    },
    |m| m.part(at(2, 0, 2), |m| tilted(m, 35, 1.9, gear::pick)),
    |m| m.part(at(16, 0, -8).scale(1.8), gear::sack),
    |m| m.part(at(0, 0, -12).yaw(40), |m| house(m, p(22, 20, 13), 12.0, PLASTER, SHINGLE)),
    |m| m.part(at(3, 0, 4), |m| tilted(m, 35, 2.0, gear::hammer)),
    |m| m.part(at(0, 0, 0).pitch(45).scale(1.1), |m| cross(m, RED)),
    |m| m.part(at(-11, 0, -17).yaw(35).scale(1.4), |m| flag(m, p(0, 0, 0), 23.0)),
    |m| cross(m, Material(0x7fb24c, Grain::Glow)),
    |m| m.limb(&[p(6, 0, 16), p(-6, 0, 1), p(6, 0, 1), p(-6, 0, -18)], (4.0, 0.6), SPIRIT),
];

/// Weapons, armour and missiles.
const UPGRADES: [Part; 3] = [
    |m| {
        m.part(at(-2, 0, -19).scale(1.3), anvil);
        m.part(at(0, 4, 5), |m| tilted(m, 65, 1.5, gear::sword));
    },
    |m| {
        m.wedge(p(0, 0, -15), p(18, 9, 10), (0.8, 1.0), IRON);
        m.egg(p(0, 0, 2), p(11, 7, 13), STEEL);
        m.block(p(0, 0, -8), p(19, 12, 3), GOLD);
        m.block(p(0, 6, -4), p(2.4, 3, 13), GOLD);
        m.drum(p(0, 0, 13), 4, (5.6, 5.0), IRON);
        for x in [-12, 12] {
            m.egg(p(x, 0, 9), p(6, 6, 5), IRON);
        }
    },
    |m| {
        for x in [-7, 0, 7] {
            m.part(at(x, 0, -x / 2).pitch(-55).scale(1.7), dart);
        }
    },
];

/// Formation, unload, a gate on watch; then succour, battle cry, judgement, stomp, war drums and firestorm.
const FEATS: [Part; 9] = [
    |m| {
        for (z, colour) in [(11, GOLD), (0, STEEL), (-11, STEEL)] {
            for x in [-11, 0, 11] {
                m.wedge(p(x, 0, z - 4), p(9, 3, 9), (0.0, 1.0), colour);
            }
        }
    },
    |m| {
        m.wedge(p(0, 0, -17), p(20, 6, 8), (1.6, 1.0), WOOD);
        m.part(at(0, 4, 4).scale(0.85), |m| arrow(m, GREEN));
    },
    |m| {
        m.egg(p(0, 0, 0), p(17, 3, 9), LINEN);
        m.egg(p(0, 2, 0), p(7, 3, 7), TEAM);
        m.egg(p(0, 4, 0), p(3, 2, 3), DARK);
    },
    |m| {
        m.part(at(0, 0, 0).scale(0.7), |m| cross(m, LAMP));
        m.part(at(0, 0, 0).roll(90), |m| {
            m.ring(12, |m, _| m.ball(p(16, 0, 0), 2, Material(0x7fb24c, Grain::Glow)))
        });
    },
    |m| {
        m.limb(&[p(12, 0, 7), p(4, 0, -4), p(-6, 0, -9), p(-16, 0, -7)], (7.0, 1.4), BONE);
        m.taper(p(10, 0, 4), p(13, 0, 9), (7.4, 8.6), GOLD);
    },
    |m| {
        m.part(at(0, 0, 12).pitch(180).scale(1.45), gear::sword);
        m.part(at(0, -4, -4).roll(90), |m| {
            m.ring(8, |m, _| m.taper(p(7, 0, 0), p(19, 0, 0), (2.4, 0.3), LAMP))
        });
    },
    |m| {
        m.drum(p(-3, 0, -6), 22, (5.4, 6.8), IRON);
        m.egg(p(2, 0, -7), p(12, 6, 5), IRON);
        for x in [-17, -9, 0, 9, 17] {
            m.taper(p(x / 2, 4, -14), p(x, 8, -17 + x * x / 24), (3.0, 0.4), FIRE);
        }
    },
    |m| {
        m.drum(p(0, 0, -16), 18, (10.0, 14.0), GINGER);
        m.drum(p(0, 0, 1), 3, (14.6, 14.6), LINEN);
        for x in [-1, 1] {
            m.rod(p(4 * x, 0, 7), p(15 * x, 0, 17), 1.3, SAWN);
            m.ball(p(4 * x, 0, 7), 3, BONE);
        }
    },
    |m| {
        for (x, z, size) in [(-10, -16, 6.0), (10, -16, 6.0), (0, -15, 10.0)] {
            flame(m, p(x, 0, z), size, FIRE);
        }
    },
];

/// Rows 6 to 9: the rarer units; the outworks and camps; feats; and items.
fn rarer_icons(sheet: &mut Sheet, liveries: [u32; 2]) {
    for (column, (name, unit)) in (0..).zip(RARER_UNITS) {
        sheet.put(column, 6, &portrait(unit, name, liveries[column as usize / 4 % 2]));
    }
    let picture = |build: &dyn Fn(&mut Model), zoom: f32, livery: u32| {
        plate(&Model::of(|m| m.part(at(0, 0, -11).scale(zoom), build)), 24.0, livery)
    };
    for (side, livery) in liveries.into_iter().enumerate() {
        let first = 5 * side as i32;
        sheet.put(first, 7, &picture(&SHIPYARDS[side], 0.26, livery));
        sheet.put(first + 1, 7, &picture(&AVIARIES[side], 0.32, livery));
        sheet.put(first + 2, 7, &picture(&WALLS[side], 0.55, livery));
        for (column, shut) in [(3, true), (4, false)] {
            sheet.put(first + column, 7, &picture(&|m| GATES[side](m, shut), 0.52, livery));
        }
    }
    for (column, camp) in (10..).zip(CAMPS) {
        sheet.put(column, 7, &picture(&camp, 0.7, 0));
    }
    for (row, parts) in [(8, &FEATS[..]), (9, &ITEMS[..])] {
        for (column, part) in (0..).zip(parts) {
            sheet.put(column, row, &plate(&Model::of(|m| m.part(face_on(), part)), 12.0, 0x3f8a7a));
        }
    }
}

fn icons() -> Sheet {
    let mut sheet = Sheet::new(SIDE, SIDE, 13, 10);
    let liveries = [0x3f6fc0, 0xb5402f];
    for (index, (name, unit)) in (0..).zip(UNITS) {
        sheet.put(index % 6, index / 6, &portrait(unit, name, liveries[index as usize / 6]));
    }
    let model = |building: Part, zoom: f32| Model::of(|m| m.part(at(0, 0, -11).scale(zoom), building));
    let sizes = LARGE.iter().map(|pair| (pair, 0.26)).chain(SMALL.iter().map(|pair| (pair, 0.34)));
    for (column, (pair, zoom)) in (0..).zip(sizes) {
        for side in 0..2 {
            sheet.put(column, 2 + side as i32, &plate(&model(pair[side], zoom), 24.0, liveries[side]));
        }
    }
    sheet.put(9, 2, &plate(&model(gold_mine, 0.3), 24.0, 0));
    for (column, order) in (0..).zip(ORDERS) {
        sheet.put(column, 4, &plate(&Model::of(|m| m.part(face_on(), order)), 12.0, 0x3f8a7a));
    }
    for column in 0..6 {
        let mut icon = plate(&Model::of(|m| m.part(face_on(), UPGRADES[column as usize / 2])), 12.0, 0);
        for pip in 0..=column % 2 {
            icon.rect(32 - 6 * pip, 32, 6, 6, DARK.shade(0));
            icon.rect(33 - 6 * pip, 33, 4, 4, NUGGET.shade(0));
        }
        sheet.put(column, 5, &icon);
    }
    rarer_icons(&mut sheet, liveries);
    sheet
}

/// Gold, wood and supply.
fn resources() -> Sheet {
    let ham: Part = |m| {
        m.part(face_on().pitch(-45), |m| {
            m.egg(p(0, 0, 6), p(11, 11, 14), GINGER);
            m.rod(p(0, 0, -17), p(0, 0, 0), 3.0, BONE);
            m.egg(p(0, 0, -17), p(6, 4, 4), BONE);
        });
    };
    let wood: Part = |m| m.part(at(0, 0, -10).scale(1.6), |m| logs(m, 18.0, 2));
    let mut sheet = Sheet::new(20, 20, 3, 1);
    for (column, thing) in (0..).zip([coins, wood, ham]) {
        sheet.put(
            column,
            0,
            &Camera::close_up(20, 25.0).shoot(&Model::of(|m| m.part(at(0, 0, 0).scale(0.48), thing))),
        );
    }
    sheet
}

/// An arrow, a bolt, four turns of an axe and a boulder, with a row for each way; then a shadow and a spark.
fn missiles() -> Sheet {
    let mut sheet = Sheet::new(40, 40, 9, 8);
    for row in 0..8 {
        for column in 0..7 {
            let missile = |m: &mut Model| match column {
                0 => dart(m),
                1 => m.part(at(0, 0, 0).scale(0.9), mounts::bolt),
                6 => m.ball(p(0, 0, 0), 6, ROCK),
                _ => tilted(m, 90 * column, 0.9, gear::hatchet),
            };
            sheet.put(
                column,
                row,
                &Camera::close_up(40, 30.0).shoot(&Model::of(|m| m.part(facing(row), missile))),
            );
        }
    }
    let mut shadow = Canvas::new(40, 40);
    shadow.ellipse(14, 21, 12, 6, SHADOW);
    sheet.put(7, 0, &shadow);
    sheet.put(8, 0, &Camera::close_up(40, 30.0).shoot(&Model::of(|m| m.ball(p(0, 0, 0), 3.4, LAMP))));
    sheet
}

/// Four frames of fire, four of smoke, and a rally flag.
fn effects() -> Sheet {
    let mut sheet = Sheet::new(32, 48, 9, 1);
    let camera = Camera { ground: false, origin: (16, 42), ..Camera::board(32, 48, 1) };
    for frame in 0..4 {
        let sway = at(0, 0, 0).pitch([-6, 3, 8, -1][frame as usize]).stretch(p(
            1,
            1,
            1.0 + 0.15 * (frame % 2) as f32,
        ));
        let fire = camera.shoot(&Model::of(|m| m.part(sway, |m| flame(m, p(0, 0, 0), 8.0, FIRE))));
        sheet.put(frame, 0, &fire.outlined(RED.shade(0)));
        let puff = Model::of(|m| {
            for (x, z) in [(-4, 6), (4, 8), (0, 14)] {
                m.ball(p(x, -x, z + frame * 5), 5 + frame, Material(0x6f6a66, Grain::Glow));
            }
        });
        sheet.put(
            4 + frame,
            0,
            &camera.shoot(&puff).map(|_, _, colour| colour.alpha(220 - 50 * frame as u8)),
        );
    }
    let rally = Model::of(|m| m.part(at(0, 0, 0).scale(0.8), |m| flag(m, p(0, 0, 0), 34.0)));
    sheet.put(8, 0, &Camera::board(32, 48, 1).shoot(&rally));
    sheet
}

pub fn save() -> io::Result<()> {
    icons().save("rts", "icons")?;
    resources().save("rts", "resources")?;
    missiles().save("rts", "missiles")?;
    effects().save("rts", "effects")
}
