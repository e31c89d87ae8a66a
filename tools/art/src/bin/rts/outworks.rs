//! What stands beyond a town: shipyards, the flyers' towers, walls and gates.

use std::io;

use moonkeep_art::Sheet;

use crate::buildings::{shoot, site};
use crate::camera::{CELL, Camera};
use crate::figure::Part;
use crate::masonry::*;
use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};

/// The Kingdom's, then the Horde's.
pub const SHIPYARDS: [Part; 2] = [shipyard, slipway];
pub const AVIARIES: [Part; 2] = [aviary, roost];
pub const WALLS: [Part; 2] = [wall, stockade];
pub const GATES: [fn(&mut Model, bool); 2] = [gate, stockade_gate];

/// The keel and ribs of a ship on the stocks, along x.
fn ribs(m: &mut Model, wood: Material) {
    m.block(p(0, 0, 0), p(104, 44, 4), PLANKS);
    m.limb(&[p(-46, 0, 26), p(-38, 0, 8), p(38, 0, 8), p(50, 0, 30)], (2.6, 2.6), TIMBER);
    m.pair(|m| {
        for rib in -3..=3 {
            let (x, beam) = (rib * 11, 18 - rib * rib);
            m.limb(&[p(x, 0, 8), p(x, beam - 3, 13), p(x, beam, 28)], (1.8, 1.5), wood);
        }
    });
    m.egg(p(-12, 0, 11), p(28, 14, 6), wood);
}

fn crane(m: &mut Model) {
    m.drum(p(0, 0, 0), 62, (3.0, 2.2), TIMBER);
    m.beam(p(0, -10, 50), p(0, 40, 68), 3.2, WOOD);
    m.rod(p(0, 38, 66), p(0, 38, 44), 0.6, LINEN);
    m.rod(p(-12, 38, 42), p(12, 38, 42), 2.4, SAWN);
    flag(m, p(0, 0, 62), 20.0);
}

fn shipyard(m: &mut Model) {
    yard(m, 3, COBBLES);
    m.part(at(-18, -34, 0), |m| {
        house(m, p(76, 44, 32), 24.0, MASONRY, TEAM_TILES);
        door(m, left(-8, 22, 0), 15.0, STONE, STAKES);
        window(m, left(20, 22, 14), LAMP);
        window(m, right(38, 0, 16), LAMP);
    });
    m.part(at(2, 32, 0), |m| ribs(m, SAWN));
    m.part(at(44, -16, 0), crane);
    barrel(m, p(50, -44, 0));
    barrel(m, p(38, -50, 0));
}

fn slipway(m: &mut Model) {
    yard(m, 3, MUD);
    m.part(at(-18, -34, 0), |m| {
        house(m, p(76, 44, 24), 26.0, LOGS, HIDE);
        m.part(at(0, 0, 1.4), |m| gable(m, p(24, 44, 24), 26.0, TEAM));
        door(m, left(-14, 22, 0), 13.0, TIMBER, DARK);
        trophy(m, right(41, 0, 38), 1.6);
    });
    m.part(at(2, 32, 0), |m| ribs(m, BONE));
    m.part(at(44, -16, 0), crane);
    brazier(m, p(50, -46, 0), FIRE);
}

fn nest(m: &mut Model, radius: f32) {
    m.drum(p(0, 0, 0), 5, (radius - 3.0, radius), THATCH);
    m.ring(10, |m, _| m.rod(p(radius, -7, 4), p(radius - 1.0, 8, 7), 2.2, REEDS));
    for egg in [p(3, 3, 7), p(-4, 1, 7), p(2, -5, 7)] {
        m.egg(egg, p(3.4, 3.4, 4.4), BONE);
    }
}

fn aviary(m: &mut Model) {
    yard(m, 2, COBBLES);
    turret(m, p(-14, -14, 0), 18.0, 66.0);
    m.drum(p(14, 14, 0), 36, (20.0, 17.0), MASONRY);
    m.drum(p(14, 14, 32), 6, (17.0, 22.0), STONE);
    m.part(at(14, 14, 38), |m| nest(m, 16.0));
    door(m, left(14, 33, 0), 11.0, STONE, STAKES);
    banner(m, right(33, 14, 30), GOLD);
    m.egg(p(-24, 26, 2), p(9, 9, 9), THATCH);
}

fn roost(m: &mut Model) {
    yard(m, 2, MUD);
    m.drum(p(-2, -2, 0), 30, (32.0, 19.0), CRAG);
    m.drum(p(-2, -2, 30), 28, (19.0, 13.0), CRAG);
    m.part(at(-2, -2, 56), |m| {
        m.drum(p(0, 0, 0), 6, (22.0, 25.0), TEAM);
        m.ring(6, |m, _| m.part(at(22, 0, 2), |m| tusk(m, 24.0)));
        m.part(at(0, 0, 5), |m| nest(m, 17.0));
    });
    door(m, left(0, 27, 0), 11.0, TIMBER, DARK);
    banner(m, right(21, -2, 54), BONE);
    brazier(m, p(32, 28, 0), FIRE);
}

/// It fills its cell, so that it joins its neighbours on any side.
fn wall(m: &mut Model) {
    m.block(p(0, 0, 0), p(CELL - 3.0, CELL - 3.0, 24), MASONRY);
    battlements(m, p(0, 0, 22), CELL - 1.0, MASONRY);
    m.block(p(0, 0, 20), p(CELL - 2.0, CELL - 2.0, 2), TEAM);
}

fn stockade(m: &mut Model) {
    m.block(p(0, 0, 0), p(36, 36, 17), MUD);
    m.ring(4, |m, _| palisade(m, p(-19, 19, 0), p(13, 19, 0), 23.0));
    m.block(p(0, 0, 13), p(44.4, 44.4, 2), TEAM);
}

/// Leaves that hang from posts on either side of a way along y. Open, they lie back along it.
fn leaves(m: &mut Model, shut: bool, wood: Material) {
    m.part(at(0, 0, 0).yaw(90), |m| {
        m.pair(|m| {
            m.part(at(0, 16, 0).yaw(if shut { 0 } else { 100 }), |m| {
                m.block(p(0, -8, 0), p(3, 16, 32), wood);
                for z in [6, 22] {
                    m.block(p(0, -8, z), p(4, 15, 2), IRON);
                }
            });
        });
    });
}

fn gate(m: &mut Model, shut: bool) {
    m.block(p(0, 0, 0), p(40, 42, 0.3), COBBLES);
    leaves(m, shut, PLANKS);
    for x in [-19, 19] {
        m.block(p(x, 0, 0), p(7, 11, 40), MASONRY);
    }
    m.block(p(0, 0, 38), p(45, 11, 7), MASONRY);
    m.wedge(p(0, 0, 45), p(46, 16, 9), (1.0, 0.0), TEAM_TILES);
}

fn stockade_gate(m: &mut Model, shut: bool) {
    m.block(p(0, 0, 0), p(40, 42, 0.3), MUD);
    leaves(m, shut, STAKES);
    for x in [-19, 19] {
        palisade(m, p(x, -3, 0), p(x, 3, 0), 42.0);
    }
    m.rod(p(-22, 0, 39), p(22, 0, 39), 3.4, TEAM);
    trophy(m, at(0, 3, 44), 1.3);
}

/// For each faction a row: a wall, its site and its frame, and a gate shut and open along x and then along y.
fn walls() -> Sheet {
    let (mut sheet, camera) = (Sheet::new(68, 80, 7, 2), Camera::board(68, 80, 1));
    for (row, (wall, gate)) in (0..).zip(WALLS.into_iter().zip(GATES)) {
        for (column, height) in (0..).zip([f32::INFINITY, 5.0, 14.0]) {
            let mut model = Model::of(wall);
            model.cut_above(height);
            sheet.put(column, row, &camera.shoot(&model));
        }
        for (column, (turn, shut)) in (3..).zip([(0, true), (0, false), (-90, true), (-90, false)]) {
            sheet.put(
                column,
                row,
                &camera.shoot(&Model::of(|m| m.part(at(0, 0, 0).yaw(turn), |m| gate(m, shut)))),
            );
        }
    }
    sheet
}

pub fn save() -> io::Result<()> {
    let (large, small) = (Sheet::new(200, 200, 3, 2), Sheet::new(136, 144, 3, 2));
    for (name, cells, mut sheet, pair) in
        [("shipyards", 3, large, SHIPYARDS), ("aviaries", 2, small, AVIARIES)]
    {
        for (row, building) in (0..).zip(pair) {
            sheet.put(0, row, &shoot(&Model::of(building), cells));
            sheet.put(1, row, &shoot(&site(building, cells, 6.0), cells));
            sheet.put(2, row, &shoot(&site(building, cells, 29.0), cells));
        }
        sheet.save("rts", name)?;
    }
    walls().save("rts", "walls")
}
