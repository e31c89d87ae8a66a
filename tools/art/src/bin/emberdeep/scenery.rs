//! Walls, floors, and what stands or flies among them.

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, Random, noise};

use crate::CELL;
use crate::figures::drawn;

/// The rows of a wall's top, above the face that shows where it ends to the south.
const TOP: i32 = 6;

/// One for each set of sides that join: 1 north, 2 east, 4 south and 8 west.
pub fn walls() -> Vec<Canvas> {
    let wall = |joins: i32| {
        let is_open = |side: i32| joins & side == 0;
        let bottom = if is_open(4) { TOP } else { CELL };
        Canvas::from_fn(CELL, CELL, |x, y| {
            let (course, is_end) = ((y - TOP) / 3, x == 0 && is_open(8) || x == CELL - 1 && is_open(2));
            let along = x + 4 * (course % 2);
            let rim = [(y, 1), (CELL - 1 - x, 2), (bottom - 1 - y, 4), (x, 8)];
            match rim.iter().filter(|(_, side)| is_open(*side)).map(|(depth, _)| *depth).min() {
                _ if y == CELL - 1 && is_open(4) => INK,
                _ if y >= bottom && (is_end || (y - TOP) % 3 == 2 || along % 8 == 0) => EARTH[1],
                _ if y >= bottom => EARTH[2 + usize::from(noise(3, along / 8, course) > 0.3 * course as f32)],
                Some(0) => STONE[4],
                Some(1) => STONE[3],
                Some(2) => STONE[1],
                _ if noise(5, x, y) > 0.92 => STONE[1],
                _ => STONE[0],
            }
        })
    };
    (0..16).map(wall).collect()
}

pub fn floors() -> Vec<Canvas> {
    let floor = |variant: u32| {
        let (random, stone) = (&mut Random::new(variant), STONE[3].alpha(70).over(STONE[2]));
        let mut flags = Canvas::from_fn(CELL, CELL, |x, y| {
            let along = if y < 8 { x } else { x + 8 - variant as i32 % 3 };
            match (along % if variant.is_multiple_of(2) { 16 } else { 8 }, y % 8) {
                (0, _) | (_, 7) => STONE[1].alpha(170).over(stone),
                (_, 0) => STONE[3].alpha(130).over(stone),
                _ if noise(variant, x, y) > 0.9 => STONE[2],
                _ => stone,
            }
        });
        let (x, y) = (random.between(2, 9), random.between(2, 9));
        match variant {
            3 => flags.line(x, y, x + 4, y + 3, STONE[1]),
            6 => {
                flags.blit(&Canvas::from_rows(&[".g.g", "gggg.g", ".g"], &[('g', GREEN[2].alpha(150))]), x, y)
            }
            _ => {}
        }
        flags
    };
    (0..8).map(floor).collect()
}

const BOWL: &str = "
    .3xRxxRxx3.
    43333333332
    .433333322.
    ..4333322..
    ....432....
    ...3.3.2...
    ..3..3..2..";
const FLAMES: [&str; 3] = [
    "....o....\n...oo..o.\n...oyo...\n..oyyoo..\n.ooyfyoo.\n.oyfffyo.\nooyfffyoo",
    ".....o...\n.o...oo..\n....oyo..\n..ooyyo..\n..oyffyo.\n.oyfffyo.\nooyfffyoo",
    "..o......\n...o.....\n..ooo.o..\n..oyyoo..\n.oyfyyo..\n.oyfffyoo\nooyfffyoo",
];
const POTION: &str = "..ee..\n..44..\n.4rr4.\n4rwrrR\nrrrrrR\nrrrrRR\n.RRRR.";
const OIL: &str = "..ee...\n..oo...\n.oyyoEE\noyfyo.E\noyyyoE.\noyyoo..\n.ooo...";

fn brazier(flame: Option<&str>) -> Canvas {
    let mut canvas = Canvas::new(CELL, CELL);
    canvas.blit(&drawn(BOWL).padded(1).outlined(INK), 1, 7);
    flame.into_iter().for_each(|flame| canvas.blit(&drawn(flame), 3, 2));
    canvas
}

fn stairs(is_open: bool) -> Canvas {
    let mut canvas = Canvas::from_fn(CELL, CELL, |x, y| match is_open {
        true if y % 3 == 0 => INK,
        true => BLUE[(4 - y / 3).max(0) as usize],
        false if x % 4 == 1 || y % 7 == 4 => STONE[3],
        false => NIGHT[1],
    });
    canvas.frame(0, 0, CELL, CELL, STONE[4]);
    canvas
}

/// It flies to the right.
fn bolt(ramp: &[Colour]) -> Canvas {
    let mut canvas = Canvas::new(CELL, CELL);
    canvas.polygon(&[(1, 7), (9, 5), (9, 10), (1, 8)], ramp[0].alpha(170));
    canvas.ellipse(5, 5, 8, 6, ramp[1]);
    canvas.ellipse(7, 6, 5, 4, ramp[2]);
    canvas.rect(9, 7, 2, 2, WHITE);
    canvas
}

/// The trail of a blade that is held at the middle of the left side.
fn slash() -> Canvas {
    Canvas::from_fn(CELL, CELL, |x, y| {
        let (across, down) = (x as f32 + 0.5, (y as f32 - 7.5) * 1.6);
        let (distance, width) = (across.hypot(down), 1.0 + 4.5 * (down + 12.0) / 24.0);
        match 15.5 - distance {
            depth if depth < 0.0 || depth > width => CLEAR,
            depth if depth < 1.5 => WHITE,
            _ => BLUE[4].alpha(120),
        }
    })
}

pub fn things() -> Vec<Canvas> {
    let lying = |rows| drawn(rows).padded(1).outlined(INK).cropped(0, 0, 9, 12);
    let fires = FLAMES.map(|flame| brazier(Some(flame)));
    let rest =
        [stairs(false), stairs(true), lying(POTION), lying(OIL), bolt(&GOLD), bolt(&PURPLE[2..]), slash()];
    std::iter::once(brazier(None)).chain(fires).chain(rest).collect()
}
