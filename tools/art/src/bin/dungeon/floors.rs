//! Floors, four variants of each. Every tile shows its border, so that steps can be counted.

use moonkeep_art::{Canvas, Colour, Random, Sheet, noise, palette::*, smooth_noise};

use crate::TILE;

/// Between two colours of the palette, so that the ground is quieter than what stands on it.
fn mix(base: Colour, other: Colour, amount: u8) -> Colour {
    other.alpha(amount).over(base)
}

/// Bevelled stones of this size, with every other course shifted.
fn paving(seed: u32, base: Colour, width: i32, height: i32, shift: i32) -> Canvas {
    Canvas::from_fn(TILE, TILE, |x, y| {
        let along = x + (y / height % 2) * shift;
        let stone = mix(base, INK, (noise(seed, along / width, y / height) * 34.0) as u8);
        match (along % width, y % height) {
            (u, v) if u == width - 1 || v == height - 1 => mix(stone, INK, 70),
            (u, v) if u == 0 || v == 0 => mix(stone, WHITE, 16),
            _ if noise(seed + 9, x, y) < 0.06 => mix(stone, INK, 30),
            _ if smooth_noise(seed, x, y, 6, TILE) > 0.68 => mix(stone, WHITE, 7),
            _ => stone,
        }
    })
}

fn cracked(mut tile: Canvas, seed: u32) -> Canvas {
    let mut random = Random::new(seed);
    let (mut x, y) = (random.between(5, 17), random.between(2, 12));
    for step in 0..if seed.is_multiple_of(3) { 9 } else { 0 } {
        x += random.between(-1, 1);
        tile.set(x, y + step, mix(tile.get(x, y + step), INK, 70));
    }
    tile
}

/// Loose ground, with flecks of a lighter colour.
fn ground(seed: u32, base: Colour, fleck: Colour, length: (i32, i32)) -> Canvas {
    let mut tile = Canvas::from_fn(TILE, TILE, |x, y| {
        mix(base, INK, if smooth_noise(seed, x, y, 6, TILE) > 0.6 { 18 } else { 0 })
    });
    let mut random = Random::new(seed);
    for _ in 0..7 {
        let (x, y) = (random.between(1, 19), random.between(1, 19));
        tile.rect(x, y, length.0, length.1, mix(base, fleck, 110));
        tile.rect(x, y + length.1, length.0, 1, mix(base, INK, 40));
    }
    tile
}

fn moss(seed: u32) -> Canvas {
    let stones = paving(seed, mix(STONE[2], GREEN[2], 90), 12, 12, 0);
    stones.map(|x, y, stone| match smooth_noise(seed + 3, x, y, 6, TILE) + noise(seed, x, y) * 0.2 {
        growth if growth > 0.84 => mix(stone, GREEN[3], 150),
        growth if growth > 0.72 => mix(stone, GREEN[2], 170),
        _ => stone,
    })
}

fn planks(seed: u32) -> Canvas {
    let boards = paving(seed, mix(EARTH[2], EARTH[3], 70), TILE, 6, 9 + seed as i32 % 4 * 2);
    boards.map(|x, y, wood| if noise(seed, x / 5, y) < 0.16 { mix(wood, INK, 24) } else { wood })
}

fn marble(seed: u32) -> Canvas {
    paving(seed, mix(STONE[3], NIGHT[4], 140), TILE, TILE, 0).map(|x, y, stone| {
        let vein = (smooth_noise(seed + 1, x + y / 2, y, 12, TILE) - 0.5).abs() < 0.025;
        match (2 * x - 22).abs() + (2 * y - 22).abs() {
            37.. => mix(stone, NIGHT[1], 110),
            _ if vein => mix(stone, WHITE, 30),
            _ => stone,
        }
    })
}

fn crypt(seed: u32) -> Canvas {
    let base = mix(STONE[1], PURPLE[2], 45);
    let mut slab = paving(seed, mix(base, WHITE, 14), TILE, TILE, 0);
    slab.frame(4, 4, 15, 15, mix(base, INK, 30));
    cracked(slab, seed)
}

fn carpet() -> Canvas {
    let base = mix(RED[1], RED[0], 60);
    Canvas::from_fn(TILE, TILE, |x, y| match (x - 11).abs() + (y - 11).abs() {
        0 | 7 => mix(base, GOLD[1], 110),
        1..=3 => mix(base, RED[2], 70),
        _ if (x + y) % 2 == 0 => mix(base, INK, 14),
        _ => base,
    })
}

fn tile(row: i32, seed: u32) -> Canvas {
    match row {
        0 => cracked(paving(seed, mix(STONE[2], EARTH[4], 40), TILE, 12, 12), seed),
        1 => paving(seed, mix(EARTH[2], RED[2], 50), 12, 6, 6).map(|_, _, brick| mix(brick, STONE[2], 60)),
        2 => moss(seed),
        3 => planks(seed),
        4 => marble(seed),
        5 => crypt(seed),
        6 => ground(seed, mix(EARTH[3], STONE[3], 90), EARTH[5], (2, 1)),
        7 => ground(seed, mix(GREEN[2], GREEN[3], 110), GREEN[4], (1, 2)),
        8 => paving(seed, mix(STONE[2], STONE[3], 70), 8, 6, 4),
        9 => carpet(),
        _ => ground(seed, mix(BLUE[1], GREEN[2], 120), BLUE[3], (4, 1)),
    }
}

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new(TILE, TILE, 4, 11);
    for (row, column) in (0..11).flat_map(|row| (0..4).map(move |column| (row, column))) {
        let bordered = tile(row, (row * 4 + column) as u32)
            .map(|x, y, colour| if x.max(y) == TILE - 1 { mix(colour, INK, 55) } else { colour });
        sheet.put(column, row, &bordered);
    }
    sheet
}
