//! The lighthouse, from its storehouse alone to its lit lantern.

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, Sheet, noise};

const WIDTH: i32 = 48;
const HEIGHT: i32 = 112;
/// Where the tower leaves the storehouse's roof.
const FOOT: i32 = 82;
const STOREY: i32 = 18;

fn storehouse(canvas: &mut Canvas) {
    canvas.paint(1, 92, 46, 19, |x, y| {
        let (course, along) = ((y - 92) / 4, x + (y - 92) / 4 % 2 * 4);
        match (y - 92) % 4 == 3 || along % 8 == 0 {
            true => STONE[2],
            false => STONE[3 + usize::from(noise(1, along / 8, course) > 0.5)],
        }
    });
    canvas.paint(1, 66, 46, 26, |x, y| match (x, y) {
        (..3 | 45.., _) | (_, ..68) | (_, 89..91) => EARTH[2],
        (_, 91) => EARTH[1],
        _ if y % 4 == 0 || (x + y / 4 * 7) % 17 == 0 => EARTH[3],
        _ => EARTH[4],
    });
    canvas.ellipse(18, 95, 12, 12, EARTH[1]);
    canvas.paint(18, 101, 12, 10, |x, _| if x % 3 == 0 { EARTH[0] } else { EARTH[1] });
    for x in [7, 36] {
        canvas.rect(x, 97, 5, 6, GOLD[2]);
        canvas.frame(x - 1, 96, 7, 8, EARTH[1]);
    }
}

fn half_width(y: i32) -> i32 {
    13 - (FOOT - y) / 12
}

fn shaft(canvas: &mut Canvas, storeys: i32) {
    canvas.ellipse(9, FOOT - 7, 30, 13, STONE[2]);
    canvas.ellipse(11, FOOT - 6, 26, 9, STONE[4]);
    for y in (FOOT - storeys * STOREY..=FOOT).rev() {
        let half = half_width(y);
        for x in -half..half {
            let bulge = (3.0 * (1.0 - ((x as f32 + 0.5) / half as f32).powi(2)).sqrt()) as i32;
            let ramp =
                if (FOOT - y) / 9 % 2 == 0 { [STONE[4], STONE[5], WHITE] } else { [RED[1], RED[2], RED[3]] };
            let light = usize::from(x < half / 2) + usize::from((2 - half..-2).contains(&x));
            canvas.rect(
                WIDTH / 2 + x,
                y + bulge - 1,
                1,
                2,
                if storeys == 0 { STONE[2] } else { ramp[light] },
            );
        }
    }
    for storey in 0..storeys {
        canvas.rect(22, FOOT - storey * STOREY - 11, 3, 5, NIGHT[1]);
    }
}

fn scaffold(canvas: &mut Canvas, top: i32) {
    let half = half_width(top);
    canvas.ellipse(24 - half, top - 3, 2 * half, 7, STONE[5]);
    canvas.ellipse(26 - half, top - 2, 2 * half - 4, 4, STONE[1]);
    for x in [22 - half, 25 + half] {
        canvas.line(x, top - 9, x, top + 6, EARTH[3]);
    }
    canvas.line(22 - half, top - 7, 25 + half, top - 7, EARTH[4]);
}

fn lantern(canvas: &mut Canvas, top: i32) {
    canvas.paint(17, top - 13, 14, 13, |x, _| if [17, 21, 26, 30].contains(&x) { GOLD[0] } else { GOLD[3] });
    canvas.ellipse(21, top - 10, 6, 7, WHITE);
    canvas.polygon(&[(15, top - 14), (23, top - 22), (24, top - 22), (32, top - 14)], RED[1]);
    canvas.rect(23, top - 25, 2, 3, GOLD[2]);
    canvas.rect(12, top, 24, 3, STONE[1]);
    canvas.paint(12, top - 4, 24, 1, |_, _| STONE[2]);
    (12..36).step_by(3).chain([35]).for_each(|x| canvas.line(x, top - 4, x, top, STONE[2]));
}

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new(WIDTH, HEIGHT, 5, 1);
    for built in 0..5 {
        let (mut canvas, storeys) = (Canvas::new(WIDTH, HEIGHT), built.min(3));
        storehouse(&mut canvas);
        shaft(&mut canvas, storeys);
        let crown = if built == 4 { lantern } else { scaffold };
        crown(&mut canvas, FOOT - storeys * STOREY);
        sheet.put(built, 0, &canvas.outlined(INK));
    }
    sheet
}
