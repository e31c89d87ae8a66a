//! The night behind the tower, and the ground under it. The wide pictures repeat sideways.

use moonkeep_art::{Canvas, Colour, Random, Sheet, dither, noise, palette::*, shade, smooth_noise};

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

/// One peak, lit from the right. `top` is the row of its summit.
fn peak(range: &mut Canvas, middle: i32, top: i32, dark: Colour, lit: Colour) {
    let seed = middle as u32;
    for across in -STRIP / 2..STRIP / 2 {
        let x = (middle + across).rem_euclid(STRIP);
        let ridge = top + across.abs() * 4 / 5 + (smooth_noise(seed, x, 0, 4, STRIP) * 3.0) as i32;
        range.paint(x, ridge, 1, range.height(), |x, y| {
            let spine = (smooth_noise(seed, 0, y, 4, STRIP) - 0.5) * 7.0 + (y - top) as f32 * 0.25;
            let snowy = (y as f32) < 24.0 + smooth_noise(seed, x, y, 4, STRIP) * 12.0;
            match (snowy, across as f32 > spine) {
                (true, true) => STONE[4],
                (true, false) => NIGHT[4],
                (false, true) if dither(x, y, 2.4 - (y - top) as f32 / 20.0) => lit,
                _ => dark,
            }
        });
    }
}

pub fn mountains() -> Canvas {
    let mut range = Canvas::new(STRIP, 96);
    for (middle, top) in [(78, 6), (176, 16), (20, 22), (128, 34), (226, 38)] {
        peak(&mut range, middle, top, NIGHT[3], NIGHT[4]);
    }
    for (middle, top) in [(0, 56), (52, 50), (112, 60), (160, 54), (210, 62)] {
        peak(&mut range, middle, top, NIGHT[2], NIGHT[2]);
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
        let grain = noise(variant as u32 + 40, x / 2, y + depth * CELL) * 0.12;
        shade(&[INK, EARTH[0], EARTH[1]], 0.95 - (y + depth * CELL) as f32 / 40.0 + grain - 0.06, x, y)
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
