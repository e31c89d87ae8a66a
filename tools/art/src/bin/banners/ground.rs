//! The hexes, three of each kind.

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, Random, Sheet, noise};

pub const WIDTH: i32 = 32;
pub const HEIGHT: i32 = 36;

fn is_inside(x: i32, y: i32) -> bool {
    let (across, down) = ((2 * x + 1 - WIDTH).abs(), (2 * y + 1).min(2 * HEIGHT - 2 * y - 1));
    (0..WIDTH).contains(&x) && across * (HEIGHT / 4) <= down * (WIDTH / 2) + 8
}

/// A hex with a darker line along its lower sides, so that a field of them is ruled.
fn hex(colour: impl Fn(i32, i32) -> Colour) -> Canvas {
    Canvas::from_fn(WIDTH, HEIGHT, |x, y| match is_inside(x, y) {
        true if !is_inside(x + 1, y) && y > HEIGHT / 4 - 2 || !is_inside(x, y + 1) => colour(x, y).step(-1),
        true => colour(x, y),
        false => CLEAR,
    })
}

fn meadow(seed: u32) -> Canvas {
    hex(|x, y| match (noise(seed, x, y), noise(seed, x, y + 1)) {
        (..0.012, _) | (_, ..0.012) => GREEN[4],
        (0.985.., _) => GREEN[2],
        _ => GREEN[3],
    })
}

fn wood(seed: u32) -> Canvas {
    let (mut tile, mut dice) = (meadow(seed), Random::new(seed));
    for (x, y) in [(16, 2), (8, 7), (23, 8), (15, 12), (8, 16), (23, 17), (16, 20)] {
        let mut tree = Canvas::new(13, 14);
        tree.rect(6, 10, 1, 3, EARTH[2]);
        tree.polygon(&[(6, 1), (2, 10), (10, 10)], GREEN[1]);
        tree.polygon(&[(6, 1), (3, 9), (6, 8)], GREEN[2]);
        tree.line(6, 2, 4, 6, GREEN[4]);
        tile.blit(&tree.outlined(GREEN[0]), x - 6 + dice.between(-1, 1), y + dice.between(-1, 1));
    }
    tile
}

fn hill(seed: u32) -> Canvas {
    let (mut tile, lean) = (meadow(seed), seed as i32 % 3 - 1);
    for (x, y, width, height) in [(9 + lean, 6, 19, 26), (2, 12, 22 + lean, 30)] {
        let mut mound = Canvas::new(width, height / 2 + 2);
        mound.ellipse(1, 1, width - 2, height, EARTH[4]);
        let lit = |px: i32, py: i32, _| match (px * 10 / width + py / 4, noise(seed, px, py)) {
            (_, ..0.06) => EARTH[3],
            (..5, _) => EARTH[5],
            (9.., _) => EARTH[3],
            _ => EARTH[4],
        };
        tile.blit(&mound.map(lit).outlined(EARTH[2]), x, y);
    }
    tile
}

fn river(seed: u32) -> Canvas {
    hex(|x, y| if y % 3 == 0 && noise(seed, (x + y) / 4, y) < 0.16 { BLUE[2] } else { BLUE[1] })
}

fn ford(seed: u32) -> Canvas {
    let (mut tile, mut dice) = (river(seed).map(|_, _, colour| colour.step(1)), Random::new(seed));
    for (x, y) in [(2, 13), (9, 11), (17, 12), (24, 11), (5, 20), (13, 19), (22, 20)] {
        let y = y + dice.between(-1, 1);
        tile.ellipse(x, y + 1, 6, 4, STONE[2]);
        tile.ellipse(x, y, 6, 4, STONE[4]);
    }
    tile
}

fn village(seed: u32) -> Canvas {
    let mut tile = meadow(seed);
    tile.ellipse(4, 11, 24, 18, EARTH[4]);
    let house = Canvas::from_rows(
        &["..rrrrrr..", ".rrrrrrrR.", "rrrrrrrrRR", ".wwwwwwWW.", ".wgwwdwWW.", ".wwwwdwWW."],
        &[('r', GOLD[1]), ('R', GOLD[0]), ('w', WHITE), ('W', STONE[4]), ('g', BLUE[1]), ('d', EARTH[1])],
    );
    for (x, y) in [(10, 4), (1, 11), (19, 11 + seed as i32 % 2), (9, 20)] {
        tile.blit(&house.padded(1).outlined(EARTH[0]), x, y);
    }
    tile
}

fn palisade(seed: u32) -> Canvas {
    let mut tile = meadow(seed);
    tile.ellipse(3, 8, 26, 22, EARTH[3]);
    for x in (2..WIDTH - 2).step_by(3) {
        let inset = (x - WIDTH / 2 + 1).abs() / 2;
        for y in [2 + inset, 27 - inset] {
            tile.rect(x, y + 1, 3, 6, EARTH[1]);
            tile.rect(x + 1, y, 1, 6, EARTH[5]);
        }
    }
    tile
}

pub fn sheet() -> Sheet {
    let kinds = [meadow, wood, hill, river, ford, village, palisade];
    let mut sheet = Sheet::new(WIDTH, HEIGHT, 3, kinds.len() as i32);
    for (row, kind) in (0..).zip(kinds) {
        (0..3).for_each(|variant| sheet.put(variant, row, &kind((3 * row + variant) as u32)));
    }
    sheet
}
