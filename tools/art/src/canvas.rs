//! A picture in memory, and what can be done to it whole.

use std::collections::BTreeSet;
use std::{fs, io, path::Path};

use crate::palette::{CLEAR, Colour};

/// Pixels, from the top left. Drawing outside the canvas is clipped, and reading there gives `CLEAR`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        Self::from_fn(width, height, |_, _| CLEAR)
    }

    pub fn from_fn(width: i32, height: i32, mut colour: impl FnMut(i32, i32) -> Colour) -> Self {
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let pixels = cells.map(|(x, y)| colour(x, y)).collect();
        Self { width, height, pixels }
    }

    /// A sprite drawn in text. Dots and spaces are clear, and rows may be ragged.
    ///
    /// # Panics
    /// On a character that the legend lacks.
    pub fn from_rows(rows: &[&str], legend: &[(char, Colour)]) -> Self {
        let width = rows.iter().map(|row| row.chars().count()).max();
        let mut canvas = Self::new(width.unwrap_or(0) as i32, rows.len() as i32);
        for (y, row) in (0..).zip(rows) {
            for (x, letter) in (0..).zip(row.chars()) {
                match legend.iter().find(|entry| entry.0 == letter) {
                    Some(&(_, colour)) => canvas.set(x, y, colour),
                    None if matches!(letter, '.' | ' ') => {}
                    None => panic!("{letter:?} in row {row:?} is not in the legend"),
                }
            }
        }
        canvas
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Colour {
        self.index(x, y).map_or(CLEAR, |i| self.pixels[i])
    }

    /// Replaces a pixel, so `CLEAR` erases. Every shape is drawn this way.
    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if let Some(i) = self.index(x, y) {
            self.pixels[i] = colour;
        }
    }

    /// Lays another picture over this one, with its top left at (x, y).
    pub fn blit(&mut self, other: &Canvas, x: i32, y: i32) {
        for dy in 0..other.height {
            for dx in 0..other.width {
                let colour = other.get(dx, dy).over(self.get(x + dx, y + dy));
                self.set(x + dx, y + dy, colour);
            }
        }
    }

    /// A copy in which each pixel that is not clear has been through `change`.
    #[must_use]
    pub fn map(&self, mut change: impl FnMut(i32, i32, Colour) -> Colour) -> Self {
        Self::from_fn(self.width, self.height, |x, y| match self.get(x, y) {
            colour if colour.is_clear() => CLEAR,
            colour => change(x, y, colour),
        })
    }

    /// A copy with each colour of `from` swapped for the one at its place in `to`.
    #[must_use]
    pub fn recoloured(&self, from: &[Colour], to: &[Colour]) -> Self {
        self.map(|_, _, colour| {
            let swap = from.iter().zip(to).find(|(old, _)| **old == colour);
            swap.map_or(colour, |(_, new)| *new)
        })
    }

    #[must_use]
    pub fn cropped(&self, x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::from_fn(width, height, |dx, dy| self.get(x + dx, y + dy))
    }

    /// A copy with a clear margin, which leaves room for an outline.
    #[must_use]
    pub fn padded(&self, by: i32) -> Self {
        self.cropped(-by, -by, self.width + 2 * by, self.height + 2 * by)
    }

    /// Left for right.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.get(self.width - 1 - x, y))
    }

    /// Top for bottom.
    #[must_use]
    pub fn flipped(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.get(x, self.height - 1 - y))
    }

    /// A quarter turn clockwise.
    #[must_use]
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.get(y, self.height - 1 - x))
    }

    #[must_use]
    pub fn scaled(&self, by: i32) -> Self {
        Self::from_fn(self.width * by, self.height * by, |x, y| self.get(x / by, y / by))
    }

    /// A copy of the same size, with a line around all that is opaque.
    #[must_use]
    pub fn outlined(&self, line: Colour) -> Self {
        let solid = |x, y| self.get(x, y).0[3] == 255;
        Self::from_fn(self.width, self.height, |x, y| {
            let beside = solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
            if beside && !solid(x, y) { line } else { self.get(x, y) }
        })
    }

    /// Writes `base_game/GAME/art/NAME.png`.
    pub fn save(&self, game: &str, name: &str) -> io::Result<()> {
        let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../base_game");
        let folder = games.join(game).join("art");
        fs::create_dir_all(&folder)?;
        self.write_png(&folder.join(format!("{name}.png")))
    }

    /// Writes by renaming, so that a running game never reloads half a picture.
    pub fn write_png(&self, path: &Path) -> io::Result<()> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        // With a palette and no filter, pixel art takes half the room, in a replay and in a browser's download.
        encoder.set_compression(png::Compression::Best);
        encoder.set_filter(png::FilterType::NoFilter);
        let palette = Vec::from_iter(BTreeSet::from_iter(self.pixels.iter().map(|colour| colour.0)));
        let bytes: Vec<u8> = if palette.len() <= 256 {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(Vec::from_iter(palette.iter().flat_map(|&[r, g, b, _]| [r, g, b])));
            encoder.set_trns(Vec::from_iter(palette.iter().map(|&[.., alpha]| alpha)));
            self.pixels.iter().map(|colour| palette.partition_point(|each| *each < colour.0) as u8).collect()
        } else {
            encoder.set_color(png::ColorType::Rgba);
            self.pixels.iter().flat_map(|colour| colour.0).collect()
        };
        encoder.write_header()?.write_image_data(&bytes)?;
        let scratch = path.with_extension("tmp");
        fs::write(&scratch, file)?;
        fs::rename(scratch, path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::{INK, WHITE};

    fn drawn(rows: &[&str]) -> Canvas {
        Canvas::from_rows(rows, &[('o', WHITE), ('#', INK)])
    }

    #[test]
    fn an_outline_follows_sides_and_not_corners() {
        assert_eq!(drawn(&["o"]).padded(1).outlined(INK), drawn(&[".#.", "#o#", ".#."]));
    }

    #[test]
    fn a_blit_is_clipped_and_keeps_what_shows_through() {
        let mut canvas = drawn(&["oo", "oo"]);
        canvas.blit(&drawn(&["##", ".#"]), 1, 0);
        assert_eq!(canvas, drawn(&["o#", "oo"]));
    }

    #[test]
    fn a_turn_is_clockwise() {
        assert_eq!(drawn(&["#o"]).turned(), drawn(&["#", "o"]));
    }
}
