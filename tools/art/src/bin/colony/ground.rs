//! What lies flat: the sea, the land and its edges, belts and goods.

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, Sheet, noise, smooth_noise};

use crate::drawn;

const SAND: Colour = EARTH[5];

fn sea(frame: i32) -> Canvas {
    Canvas::from_fn(16, 16, |x, y| {
        let drift = [0, 1, 2, 1][(frame + y) as usize % 4];
        let is_crest = (0..3).any(|back| noise(3, (x + drift - back).rem_euclid(16), y) > 0.985);
        if is_crest { BLUE[2] } else { BLUE[1] }
    })
}

fn sand(variant: u32) -> Canvas {
    Canvas::from_fn(16, 16, |x, y| if noise(10 + variant, x, y) > 0.96 { EARTH[4] } else { SAND })
}

fn grass(variant: u32) -> Canvas {
    let is_tuft = |x, y| noise(20 + variant, x, y) > 0.975;
    Canvas::from_fn(16, 16, |x, y| match () {
        () if variant == 3 && (x, y) == (5, 9) => GOLD[3],
        () if is_tuft(x, y) => GREEN[2],
        () if is_tuft(x, y + 1) || is_tuft(x - 1, y + 1) && x % 2 == 0 => GREEN[4],
        () => GREEN[3],
    })
}

/// The tile over a corner, whose four cells, clockwise from the top left, are land by the bits of `mask`.
/// The land hangs over its cells by `fill`, and ends in `rim`.
fn corner(mask: i32, fill: Colour, rim: [Colour; 2]) -> Canvas {
    let is_land = |bit: i32| (mask >> bit & 1) as f32;
    Canvas::from_fn(16, 16, |x, y| {
        let (right, down) = ((x as f32 + 0.5) / 16.0, (y as f32 + 0.5) / 16.0);
        let top = is_land(0) * (1.0 - right) + is_land(1) * right;
        let bottom = is_land(3) * (1.0 - right) + is_land(2) * right;
        let land = top * (1.0 - down) + bottom * down + 0.1 * (smooth_noise(5, x, y, 4, 16) - 0.5);
        match land {
            _ if is_land([[0, 1], [3, 2]][y as usize / 8][x as usize / 8]) > 0.0 => CLEAR,
            0.24.. => fill,
            0.17.. => rim[0],
            0.1.. => rim[1],
            _ => CLEAR,
        }
    })
}

/// It runs to the right, a pixel in each frame.
fn belt(frame: i32) -> Canvas {
    let mut belt = Canvas::new(16, 16);
    belt.rect(0, 1, 16, 14, EARTH[1]);
    belt.rect(0, 2, 16, 12, EARTH[3]);
    belt.paint(0, 3, 16, 10, |x, y| {
        let behind = (2 * y - 15).abs() / 2;
        if (x - 2 * frame + behind).rem_euclid(8) < 2 { STONE[3] } else { STONE[1] }
    });
    belt
}

fn splitter(frame: i32) -> Canvas {
    let mut splitter = belt(frame);
    splitter.blit(&belt(frame).turned().flipped().cropped(0, 0, 16, 4), 0, 0);
    splitter.blit(&belt(frame).turned().cropped(0, 12, 16, 4), 0, 12);
    splitter.polygon(&[(4, 7), (11, 4), (11, 11), (4, 8)], GOLD[2]);
    splitter.line(11, 4, 11, 11, GOLD[0]);
    splitter
}

fn ramp(frame: i32) -> Canvas {
    let mut ramp = belt(frame);
    ramp.paint(7, 1, 9, 14, |x, y| match y {
        1 | 14 => EARTH[1],
        _ if (x + (2 * y - 15).abs() / 2) % 6 < 3 => RED[2],
        _ => WHITE,
    });
    ramp
}

const GOODS: [&[&str]; 8] = [
    &["..ooo...o", ".oppppooo", "p#pppppo.", "qqqqqpppo", ".qqqq...o"],
    &[".ccccccc.", "efeddddcc", "fdfdcdddc", "efeccccbb", ".bbbbbbb."],
    &["..343..", ".34u43.", "3t443u3", "23u3332", "2232t22", ".22222."],
    &["...z...", "..zzy..", ".zzyzy.", "zzyzyyx", "yyyxyxx"],
    &["fffffffff", "eeddeeeee", "ccccccccc", "fffffffff", "eeeeeddee"],
    &[".666666.", ".555554.", "55555544", "44444433", "33333332"],
    &["qqqqqqp", "qpWpppo", "qWppWpo", "qppWppo", "qpWpppo", "poooooo"],
    &["..y..y..", ".yyyyyx.", "yyyxxyxx", ".yx..yx.", ".yx..yx.", "yyxyyxxw", ".xxxxxw.", "..x..w.."],
];

fn bubble() -> Canvas {
    let mut bubble = Canvas::new(16, 16);
    bubble.rect(2, 2, 12, 11, WHITE);
    bubble.polygon(&[(6, 13), (9, 13), (7, 14)], WHITE);
    bubble.outlined(RED[2])
}

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new(16, 16, 16, 5);
    for index in 0..4 {
        for (first, tile) in [(0, sea(index)), (4, sand(index as u32)), (8, grass(index as u32))] {
            sheet.put(first + index, 0, &tile);
        }
        for (first, tile) in [(0, belt(index)), (4, splitter(index)), (8, ramp(index))] {
            sheet.put(first + index, 3, &tile);
        }
    }
    for mask in 1..15 {
        sheet.put(mask, 1, &corner(mask, SAND, [EARTH[4], BLUE[4]]));
        sheet.put(mask, 2, &corner(mask, GREEN[3], [GREEN[2], EARTH[4]]));
    }
    for (column, rows) in (0..).zip(GOODS) {
        let good = drawn(rows);
        let centred = good.cropped((good.width() - 16) / 2, (good.height() - 16) / 2, 16, 16);
        sheet.put(column, 4, &centred.outlined(INK));
    }
    sheet.put(8, 4, &bubble());
    sheet
}
