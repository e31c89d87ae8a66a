//! The letters in which this game's sprites are written. A capital is a lighter shade than its small letter.

use moonkeep_art::{Canvas, Colour, palette::*};

#[rustfmt::skip]
const LEGEND: &[(char, Colour)] = &[
    ('#', INK), ('W', WHITE),
    ('0', STONE[0]), ('1', STONE[1]), ('2', STONE[2]), ('3', STONE[3]), ('4', STONE[4]), ('5', STONE[5]),
    ('d', EARTH[0]), ('D', EARTH[1]), ('e', EARTH[2]), ('E', EARTH[3]), ('t', EARTH[4]), ('T', EARTH[5]),
    ('f', GREEN[2]), ('g', GREEN[3]), ('G', GREEN[4]), ('L', GREEN[5]),
    ('n', BLUE[0]), ('b', BLUE[1]), ('B', BLUE[2]), ('c', BLUE[3]), ('C', BLUE[4]),
    ('m', RED[0]), ('M', RED[1]), ('r', RED[2]), ('R', RED[3]),
    ('o', GOLD[0]), ('O', GOLD[1]), ('y', GOLD[2]), ('Y', GOLD[3]),
    ('u', PURPLE[0]), ('U', PURPLE[1]), ('p', PURPLE[2]), ('P', PURPLE[3]), ('V', PURPLE[4]),
    ('k', SKIN[0]), ('s', SKIN[1]), ('S', SKIN[2]),
];

/// A picture with one row on each line. Indentation and blank lines do not count, so dots stand for clear pixels.
pub fn drawn(picture: &str) -> Canvas {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    Canvas::from_rows(&rows, LEGEND)
}

/// The same with an outline, and so one pixel larger on each side.
pub fn inked(picture: &str) -> Canvas {
    drawn(picture).padded(1).outlined(INK)
}

/// `base` with `top` laid over it.
pub fn with(mut base: Canvas, top: &Canvas, x: i32, y: i32) -> Canvas {
    base.blit(top, x, y);
    base
}
