//! The letters in which sprites are drawn as text.

use moonkeep_art::{Canvas, Colour, palette::*};

/// Digits are steel and stone from dark to light. Each other colour has a letter or three, light to dark.
const LEGEND: [(char, Colour); 37] = [
    ('#', INK),
    ('w', WHITE),
    ('0', STONE[0]),
    ('1', STONE[1]),
    ('2', STONE[2]),
    ('3', STONE[3]),
    ('4', STONE[4]),
    ('5', STONE[5]),
    ('s', SKIN[2]),
    ('S', SKIN[1]),
    ('z', SKIN[0]),
    ('t', EARTH[5]),
    ('T', EARTH[4]),
    ('e', EARTH[3]),
    ('E', EARTH[2]),
    ('d', EARTH[1]),
    ('l', GREEN[5]),
    ('g', GREEN[4]),
    ('G', GREEN[3]),
    ('h', GREEN[2]),
    ('H', GREEN[1]),
    ('i', BLUE[4]),
    ('c', BLUE[3]),
    ('b', BLUE[2]),
    ('B', BLUE[1]),
    ('n', BLUE[0]),
    ('f', RED[3]),
    ('r', RED[2]),
    ('R', RED[1]),
    ('x', RED[0]),
    ('Y', GOLD[3]),
    ('y', GOLD[2]),
    ('o', GOLD[1]),
    ('O', GOLD[0]),
    ('v', PURPLE[3]),
    ('p', PURPLE[2]),
    ('P', PURPLE[1]),
];

/// A sprite from lines of text, with no outline.
pub fn flat(text: &str) -> Canvas {
    Canvas::from_rows(&text.split_whitespace().collect::<Vec<_>>(), &LEGEND)
}

/// A sprite from lines of text, outlined.
pub fn drawn(text: &str) -> Canvas {
    flat(text).padded(1).outlined(INK)
}

/// The sprite in the middle of a square.
pub fn centred(sprite: &Canvas, size: i32) -> Canvas {
    sprite.cropped((sprite.width() - size) / 2, (sprite.height() - size) / 2, size, size)
}
