//! The beacon, cold and burning, and a cage. They are seen from the angle of the RTS, where a circle is twice as wide as it is high.

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, Sheet, noise, shade, smooth_noise};

const WIDTH: i32 = 128;
const HEIGHT: i32 = 160;
const FLAMES: i32 = 4;

/// A drum of masonry whose foot has its centre at `foot`.
fn drum(canvas: &mut Canvas, foot: i32, radius: i32, height: i32) {
    let (centre, mut stone) = (WIDTH / 2, Canvas::new(WIDTH, HEIGHT));
    for x in centre - radius..centre + radius {
        let across = ((x - centre) as f32 + 0.5) / radius as f32;
        let bulge = ((1.0 - across * across).sqrt() * radius as f32 / 2.0) as i32;
        for up in 0..height {
            let course = up / 6;
            let along = ((across.asin() + 2.0) * radius as f32) as i32 + course % 2 * 5;
            let mortar = if up % 6 == 0 || along % 11 == 0 { 0.22 } else { 0.0 };
            let light = 0.55 - 0.3 * across + 0.2 * noise(3, along / 11, course) - mortar;
            stone.set(x, foot + bulge - up, STONE[1 + (light.clamp(0.0, 0.99) * 4.0) as usize]);
        }
    }
    stone.ellipse(centre - radius, foot - height - radius / 2 + 1, 2 * radius, radius, STONE[4]);
    canvas.blit(&stone.outlined(STONE[0]), 0, 0);
}

fn flame(canvas: &mut Canvas, frame: i32) {
    let ramp = [RED[2], GOLD[0], GOLD[1], GOLD[2], GOLD[3], WHITE];
    canvas.paint(40, 2, 48, 56, |x, y| {
        let rise = (56 - y) as f32 / 54.0;
        let flicker = smooth_noise(7, x, y + frame * 12, 6, 12 * FLAMES) - 0.5;
        let heat =
            1.0 - rise * 0.5 - rise.powi(3) * 0.9 - ((x - 64) as f32 / 19.0).powi(2) + flicker * (0.3 + rise);
        if heat > 0.15 { shade(&ramp, heat - 0.15, x, y) } else { CLEAR }
    });
}

fn beacon(frame: Option<i32>) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    canvas.ellipse(26, 110, 88, 42, SHADOW);
    drum(&mut canvas, 128, 36, 8);
    drum(&mut canvas, 120, 23, 48);
    drum(&mut canvas, 74, 28, 10);
    canvas.ellipse(50, 106, 13, 14, STONE[0]);
    canvas.polygon(&[(50, 113), (62, 113), (62, 131), (50, 128)], STONE[0]);
    canvas.paint(52, 110, 9, 19, |x, _| EARTH[2 + (x % 3 != 0) as usize]);
    canvas.ellipse(44, 55, 40, 18, STONE[1]);
    for (from, to) in [((50, 64), (74, 50)), ((78, 64), (55, 50)), ((64, 68), (64, 48))] {
        for (shift, colour) in [(-2, EARTH[0]), (-1, EARTH[3]), (0, EARTH[2]), (1, EARTH[1]), (2, EARTH[0])] {
            canvas.line(from.0 + shift, from.1, to.0 + shift, to.1, colour);
        }
    }
    if let Some(frame) = frame {
        let mut fire = Canvas::new(WIDTH, HEIGHT);
        flame(&mut fire, frame);
        canvas.blit(&fire, 0, 5);
    }
    for (out, sag) in [(-16, 0), (-10, 5), (-3, 7), (3, 7), (10, 5), (16, 0)] {
        for shift in [0, 1] {
            canvas.line(
                63 + out + shift,
                63 + sag,
                63 + out * 5 / 4 + shift,
                50 + sag,
                STONE[shift as usize],
            );
        }
    }
    canvas
}

/// The cold one, and then the frames of the fire.
pub fn beacons() -> Sheet {
    let mut sheet = Sheet::new(WIDTH, HEIGHT, 1 + FLAMES, 1);
    sheet.put(0, 0, &beacon(None));
    (0..FLAMES).for_each(|frame| sheet.put(1 + frame, 0, &beacon(Some(frame))));
    sheet
}

pub fn cage() -> Canvas {
    let mut canvas = Canvas::new(64, 64);
    let slab = |canvas: &mut Canvas, y: i32, colour| {
        canvas.polygon(&[(10, y), (32, y - 11), (54, y), (32, y + 11)], colour);
    };
    (0..3).for_each(|up| slab(&mut canvas, 50 - up, EARTH[1 + up as usize]));
    canvas.ellipse(23, 35, 18, 17, EARTH[1]);
    canvas.ellipse(27, 30, 10, 10, EARTH[2]);
    for bar in -4..=4_i32 {
        let (x, foot) = (32 + bar * 5, 58 - bar.abs() * 5 / 2);
        canvas.rect(x - 1, foot - 32, 1, 32, STONE[3]);
        canvas.rect(x, foot - 32, 1, 32, STONE[1]);
    }
    (0..3).for_each(|up| slab(&mut canvas, 17 - up, EARTH[2 + up as usize]));
    canvas.rect(38, 40, 4, 5, GOLD[1]);
    canvas.outlined(INK)
}
