//! Shapes with hard edges.

use crate::{Canvas, Colour};

impl Canvas {
    /// Fills a rectangle with what `colour` says for each of its pixels: a texture or a dither.
    pub fn paint(
        &mut self,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        mut colour: impl FnMut(i32, i32) -> Colour,
    ) {
        for py in y..y + height {
            for px in x..x + width {
                self.set(px, py, colour(px, py));
            }
        }
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        self.paint(x, y, width, height, |_, _| colour);
    }

    /// The border of a rectangle.
    pub fn frame(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        self.rect(x, y, width, 1, colour);
        self.rect(x, y + height - 1, width, 1, colour);
        self.rect(x, y, 1, height, colour);
        self.rect(x + width - 1, y, 1, height, colour);
    }

    /// Both ends are drawn.
    pub fn line(&mut self, x1: i32, y1: i32, x2: i32, y2: i32, colour: Colour) {
        let steps = (x2 - x1).abs().max((y2 - y1).abs()).max(1);
        let along = |from: i32, to: i32, i: i32| from + (2 * (to - from) * i + steps).div_euclid(2 * steps);
        for i in 0..=steps {
            self.set(along(x1, x2, i), along(y1, y2, i), colour);
        }
    }

    /// The filled ellipse that fits a rectangle.
    pub fn ellipse(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        let off_centre = |at: i32, size: i32| f64::from(2 * at + 1 - size) / f64::from(size);
        for dy in 0..height {
            for dx in 0..width {
                let (u, v) = (off_centre(dx, width), off_centre(dy, height));
                if u * u + v * v <= 1.0 {
                    self.set(x + dx, y + dy, colour);
                }
            }
        }
    }

    /// A filled polygon, edges included.
    pub fn polygon(&mut self, corners: &[(i32, i32)], colour: Colour) {
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        for y in 0..self.height() {
            let mut crossings: Vec<i32> = edges()
                .filter(|(a, b)| (a.1 <= y) != (b.1 <= y))
                .map(|(a, b)| {
                    a.0 + (f64::from((y - a.1) * (b.0 - a.0)) / f64::from(b.1 - a.1)).round() as i32
                })
                .collect();
            crossings.sort_unstable();
            for span in crossings.chunks_exact(2) {
                self.rect(span[0], y, span[1] - span[0] + 1, 1, colour);
            }
        }
        for (a, b) in edges() {
            self.line(a.0, a.1, b.0, b.1, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Canvas, palette::INK};

    #[test]
    fn a_polygon_covers_its_edges_and_its_inside() {
        let mut canvas = Canvas::new(4, 4);
        canvas.polygon(&[(0, 0), (3, 3), (0, 3)], INK);
        assert_eq!(canvas, Canvas::from_rows(&["#", "##", "###", "####"], &[('#', INK)]));
    }
}
