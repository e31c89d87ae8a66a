//! The sheets of buildings, one for each size. A row holds a building finished, as a site, and half built.

use std::io;

use moonkeep_art::{Canvas, Random, Sheet};

use crate::camera::{CELL, Camera};
use crate::figure::Part;
use crate::masonry::*;
use crate::material::*;
use crate::model::Model;
use crate::space::{at, p};
use crate::terrain::boulder;
use crate::{horde, kingdom};

/// The Kingdom's, then the Horde's.
pub const LARGE: [[Part; 2]; 5] = [
    [kingdom::town_hall, horde::great_hall],
    [kingdom::keep, horde::stronghold],
    [kingdom::barracks, horde::barracks],
    [kingdom::stable, horde::bestiary],
    [kingdom::church, horde::altar],
];
pub const SMALL: [[Part; 2]; 4] = [
    [kingdom::farm, horde::pig_farm],
    [kingdom::lumber_mill, horde::war_mill],
    [kingdom::blacksmith, horde::blacksmith],
    [kingdom::tower, horde::guard_tower],
];

/// The building cut off at a height, among scaffolding and materials.
pub fn site(building: Part, cells: i32, built: f32) -> Model {
    let mut model = Model::of(building);
    model.cut_above(built);
    let (edge, m) = (cells as f32 * CELL / 2.0 - 8.0, &mut model);
    m.ring(4, |m, side| {
        let height = built + 12.0;
        for post in 0..cells {
            let x = edge * (2.0 * post as f32 / cells as f32 - 1.0);
            m.block(p(x, edge, 0), p(2.8, 2.8, height), SAWN);
        }
        m.beam(p(-edge, edge, height - 5.0), p(edge, edge, height - 5.0), 1.8, SAWN);
        if built > 20.0 && side != 0 {
            m.block(p(0, edge - 2.0, built - 8.0), p(edge * 2.0, 8, 2), PLANKS);
            m.beam(p(-edge, edge, 0), p(edge * (2.0 / cells as f32 - 1.0), edge, built - 8.0), 2.0, SAWN);
        }
    });
    m.part(at(edge - 22.0, edge - 8.0, 0), |m| logs(m, 24.0, 2));
    m.block(p(12.0 - edge, edge - 6.0, 0), p(14, 10, 10), MASONRY);
    flag(m, p(-edge, -edge, built + 10.0), 16.0);
    model
}

fn rubble(m: &mut Model, cells: i32) {
    let (random, spread) = (&mut Random::new(3), cells as f32 * CELL - 44.0);
    yard(m, cells, Material(0x453b34, Grain::Rough));
    for piece in 0..cells * 7 {
        let foot = p((random.unit() - 0.5) * spread, (random.unit() - 0.5) * spread, 0);
        if piece % 3 == 0 {
            m.beam(foot, foot + p(random.unit() * 30.0 - 15.0, 12, random.unit() * 18.0), 3.4, BOOT);
        } else {
            boulder(m, foot, 9.0 + random.unit() * 12.0, if piece % 2 == 0 { ROCK } else { BASALT }, random);
        }
    }
}

pub fn gold_mine(m: &mut Model) {
    yard(m, 3, EARTH);
    let random = &mut Random::new(11);
    let crags =
        [(-14, -16, 84.0), (26, -26, 54.0), (-34, 18, 48.0), (26, 10, 42.0), (48, -6, 24.0), (-48, 46, 18.0)];
    for (x, y, size) in crags {
        m.part(at(x, y, 0).stretch(p(1, 1, 0.7)), |m| boulder(m, p(0, 0, 0), size, CRAG, random));
    }
    m.block(p(-4, 22, 0), p(26, 34, 27), DARK);
    m.block(p(-4, 22, 27), p(34, 36, 3), PLANKS);
    m.block(p(-4, 40, 26), p(40, 6, 6), WOOD);
    for x in [-19, 11] {
        m.block(p(x, 24, 0), p(4, 32, 27), STAKES);
        m.block(p(x, 40, 0), p(5.4, 5.4, 27), WOOD);
        m.block(p(x / 3 - 3, 48, 1), p(1.6, 30, 1.4), IRON);
    }
    m.ball(p(-4, 44, 23), 2.6, LAMP);
    m.wedge(p(-4, 54, 3), p(12, 14, 9), (1.25, 1.2), STAKES);
    let heaps = [
        (-4, 54, 12),
        (34, 42, 1),
        (48, 28, 1),
        (30, 20, 15),
        (8, -6, 33),
        (42, -18, 16),
        (-30, 30, 18),
        (-18, 4, 39),
    ];
    for (x, y, z) in heaps {
        for nugget in [p(0, 0, 2), p(4, -3, 0), p(-2, 4, 0), p(4, 3, -1)] {
            m.part(at(x, y, z).yaw(random.unit() * 40.0), |m| {
                m.wedge(nugget, p(6, 6, 5), (0.5, 0.5), NUGGET)
            });
        }
    }
}

pub fn shoot(model: &Model, cells: i32) -> Canvas {
    let (width, height) = if cells == 3 { (200, 200) } else { (136, 144) };
    Camera::board(width, height, cells).shoot(model)
}

pub fn save() -> io::Result<()> {
    let (large, small) = (Sheet::new(200, 200, 6, 6), Sheet::new(136, 144, 6, 5));
    for (name, cells, mut sheet, rows) in
        [("large_buildings", 3, large, &LARGE[..]), ("small_buildings", 2, small, &SMALL[..])]
    {
        for (row, pair) in (0..).zip(rows) {
            for (column, &building) in [0, 3].into_iter().zip(pair) {
                sheet.put(column, row, &shoot(&Model::of(building), cells));
                sheet.put(column + 1, row, &shoot(&site(building, cells, 6.0), cells));
                sheet.put(column + 2, row, &shoot(&site(building, cells, 29.0), cells));
            }
        }
        let last = rows.len() as i32;
        sheet.put(0, last, &shoot(&Model::of(|m| rubble(m, cells)), cells));
        if cells == 3 {
            sheet.put(1, last, &shoot(&Model::of(gold_mine), cells));
        }
        sheet.save("rts", name)?;
    }
    Ok(())
}
