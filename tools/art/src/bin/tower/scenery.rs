//! The night behind the tower, and the ground under it. The wide pictures repeat sideways.

use moonkeep_art::{Canvas, Random, Sheet, dither, noise, palette::*, shade, smooth_noise};

use crate::{CELL, legend::drawn};

const STRIP: i32 = 256;

pub fn moon() -> Canvas {
    const SIZE: i32 = 96;
    const RADIUS: f32 = 19.0;
    let craters =
        [(-7.0, -6.0, 4.5), (6.0, 3.0, 5.5), (-4.0, 9.0, 3.0), (5.0, -11.0, 2.5), (-12.0, 3.0, 2.0)];
    Canvas::from_fn(SIZE, SIZE, |x, y| {
        let (dx, dy) = ((x - SIZE / 2) as f32 + 0.5, (y - SIZE / 2) as f32 + 0.5);
        let distance = dx.hypot(dy);
        if distance > RADIUS {
            let rings = ((SIZE as f32 / 2.0 - distance) / 7.0).floor().max(0.0);
            return BLUE[4].alpha((rings * rings * 2.0 + rings * 3.0) as u8);
        }
        let in_crater = craters.iter().any(|&(cx, cy, size)| (dx - cx).hypot(dy - cy) < size);
        let light = 1.75 - (dx - 6.0).hypot(dy + 5.0) / 19.0;
        shade(&[STONE[4], STONE[5], WHITE], light.min(1.0) - if in_crater { 0.5 } else { 0.0 }, x, y)
    })
}

/// Four frames of one patch of sky, in which a few stars twinkle.
pub fn stars() -> Sheet {
    let mut sheet = Sheet::new(192, 192, 4, 1);
    for frame in 0..4 {
        let (mut sky, mut random) = (Canvas::new(192, 192), Random::new(3));
        for star in 0..90 {
            let (x, y) = (random.between(1, 190), random.between(1, 190));
            if star < 12 && star % 4 == frame {
                sky.blit(&drawn(".3. 3W3 .3."), x - 1, y - 1);
            } else {
                sky.set(
                    x,
                    y,
                    if star < 12 { STONE[5] } else { [NIGHT[3], NIGHT[4], STONE[3]][star as usize % 3] },
                );
            }
        }
        sheet.put(frame, 0, &sky);
    }
    sheet
}

pub fn clouds() -> Sheet {
    let mut sheet = Sheet::new(96, 16, 1, 3);
    for row in 0..3 {
        let (mut shape, mut random) = (Canvas::new(96, 16), Random::new(20 + row as u32));
        for _ in 0..9 {
            let (x, width) = (random.between(0, 66), random.between(16, 30));
            let height = 16 - (x - 33).abs() / 3 + random.between(-2, 2);
            shape.ellipse(x, 13 - height / 2 - random.between(0, 2), width, height, WHITE);
        }
        let lit = |x, y| shape.get(x, y - 1).is_clear() || shape.get(x + 1, y - 2).is_clear();
        let cloud = shape.map(|x, y, _| match y {
            14.. => CLEAR,
            _ if lit(x, y) => NIGHT[4].alpha(190),
            _ => NIGHT[3].alpha(if y < 12 { 170 } else { 110 }),
        });
        sheet.put(0, row, &cloud);
    }
    sheet
}

pub fn mountains() -> Canvas {
    let mut range = Canvas::new(STRIP, 96);
    let far = [(20, 22), (78, 6), (128, 34), (176, 16), (226, 38)];
    let near = [(0, 52), (52, 44), (112, 56), (160, 48), (210, 58)];
    for (peaks, dark, lit, seed) in [(far, NIGHT[3], NIGHT[4], 1), (near, NIGHT[2], NIGHT[3], 2)] {
        for x in 0..STRIP {
            let slopes = peaks.map(|(peak, top)| {
                let across = (x - peak + STRIP * 3 / 2) % STRIP - STRIP / 2;
                (top + across.abs() * 4 / 5, across, top)
            });
            let (height, across, top) = slopes.into_iter().min().unwrap_or_default();
            let ridge = height + (smooth_noise(seed, x, 0, 4, STRIP) * 4.0) as i32;
            range.paint(x, ridge, 1, 96 - ridge, |x, y| {
                let rough = smooth_noise(seed + 5, x, y, 4, STRIP) - 0.5;
                let moonlit = across as f32 + rough * 9.0 > (y - top) as f32 * 0.2;
                let snowy = ((y as f32) < 30.0 + rough * 14.0, moonlit);
                match snowy {
                    (true, true) => STONE[4],
                    (true, false) => NIGHT[4],
                    _ if moonlit && dither(x, y, 1.6 - (y - top) as f32 / 26.0) => lit,
                    _ => dark,
                }
            });
        }
    }
    range
}

pub fn forest() -> Canvas {
    let (mut forest, mut random) = (Canvas::new(STRIP, 40), Random::new(8));
    for (count, tallest, dark, lit) in [(44, 34, NIGHT[1], NIGHT[1]), (22, 25, NIGHT[0], GREEN[0])] {
        forest.rect(0, 40 - tallest / 5, STRIP, 40, dark);
        for tree in 0..count {
            let (middle, height) =
                (tree * STRIP / count + random.between(-4, 4), random.between(tallest / 2, tallest));
            for down in 0..height {
                let reach = down / 4 + down % 4 / 2;
                for dx in -reach..=reach {
                    let colour = if dx > 0 && dx >= reach - 1 { lit } else { dark };
                    forest.set((middle + dx).rem_euclid(STRIP), 40 - height + down, colour);
                }
            }
        }
    }
    forest
}

fn soil(variant: i32, depth: i32) -> Canvas {
    let mut soil = Canvas::from_fn(CELL, CELL, |x, y| {
        let grain = noise(variant as u32 + 40, x / 2, y + depth * CELL) * 0.3;
        shade(&[INK, EARTH[0], EARTH[1]], 0.95 - (y + depth * CELL) as f32 / 40.0 + grain - 0.15, x, y)
    });
    if depth < 2 && (variant + depth) % 2 == 0 {
        soil.blit(
            &drawn(if depth == 0 { ".221 2110 .00." } else { ".11 100" }),
            2 + variant * 3,
            8 + variant,
        );
    }
    soil
}

/// Rows: tufts that stand on the ground, turf, the flagstones of the building site, soil, and deep soil.
pub fn ground() -> Sheet {
    let tufts = [
        "..g............. .fg.f......g.... .fgfg.....fg.f..",
        ".........V...... ...g.....g...... ..fgf...fg....g.",
        "................ ......332....... .g...32221..g.f.",
        "...........rR... ....g.....rWrr.. ...fg.f....T....",
    ];
    let mut sheet = Sheet::new(CELL, CELL, 4, 5);
    for (variant, tuft) in (0..).zip(tufts) {
        let mut turf = soil(variant, 0);
        for x in 0..CELL {
            let depth = 3 + (noise(variant as u32, x, 0) * 3.0) as i32;
            turf.paint(x, 0, 1, depth + 1, |_, y| match y {
                0 => GREEN[3],
                _ if y == depth => EARTH[0],
                _ if y == depth - 1 => GREEN[1],
                _ => GREEN[2],
            });
        }
        let mut flagstones = soil(variant, 0);
        flagstones.blit(
            &drawn("3333333133333331 2222222122222221 2222221022222210 1110111111101111 000d0000000d0000"),
            0,
            0,
        );
        flagstones.blit(&drawn(["gf ..", "..", "fgg .f.", ".."][variant as usize]), 6, 0);

        sheet.stand(variant, 0, &drawn(tuft));
        for (row, tile) in (1..).zip([turf, flagstones, soil(variant, 1), soil(variant, 2)]) {
            sheet.put(variant, row, &tile);
        }
    }
    sheet
}
