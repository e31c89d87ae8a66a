//! What portraits are made of: shapes that are lit from the upper left, and the features of a face.

use moonkeep_art::palette::*;
use moonkeep_art::{Canvas, shade};

pub const SIDE: i32 = 48;

pub struct Portrait(pub Canvas);

impl Portrait {
    /// A background with a glow behind the head.
    pub fn new(backdrop: &[Colour]) -> Self {
        Self(Canvas::from_fn(SIDE, SIDE, |x, y| {
            shade(backdrop, 1.05 - ((x - 18) as f32).hypot((y - 16) as f32) / 36.0, x, y)
        }))
    }

    /// Lays a shape over the picture. The ramp's first colour is its outline, and its last is its lit edge.
    fn lay(&mut self, ramp: &[Colour], draw: impl FnOnce(&mut Canvas)) {
        let mut mask = Canvas::new(SIDE, SIDE + 8);
        draw(&mut mask);
        let open = |x, y| mask.get(x, y).is_clear();
        let last = ramp.len() - 1;
        let lit = mask.map(|x, y, colour| match colour.is_clear() {
            true => colour,
            false if open(x + 3, y + 1) || open(x + 1, y + 2) => ramp[1.max(last.saturating_sub(2))],
            false if open(x - 2, y - 2) => ramp[last],
            false => ramp[last - 1],
        });
        self.0.blit(&lit.outlined(ramp[0]), 0, 0);
    }

    pub fn oval(&mut self, ramp: &[Colour], x: i32, y: i32, width: i32, height: i32) {
        self.lay(ramp, |mask| mask.ellipse(x, y, width, height, INK));
    }

    pub fn shape(&mut self, ramp: &[Colour], corners: &[(i32, i32)]) {
        self.lay(ramp, |mask| mask.polygon(corners, INK));
    }

    /// A shape and its mirror image.
    pub fn pair(&mut self, ramp: &[Colour], corners: &[(i32, i32)]) {
        self.shape(ramp, corners);
        self.shape(ramp, &Vec::from_iter(corners.iter().map(|&(x, y)| (SIDE - 1 - x, y))));
    }

    /// Lines through these points, and their mirror image.
    pub fn strokes(&mut self, colour: Colour, points: &[(i32, i32)]) {
        for ends in points.windows(2) {
            let ((x1, y1), (x2, y2)) = (ends[0], ends[1]);
            self.0.line(x1, y1, x2, y2, colour);
            self.0.line(SIDE - 1 - x1, y1, SIDE - 1 - x2, y2, colour);
        }
    }

    /// Shoulders and a neck.
    pub fn bust(&mut self, cloth: &[Colour], skin: &[Colour], half_width: i32) {
        self.oval(cloth, 24 - half_width, 37, 2 * half_width, 30);
        self.shape(&skin[..3], &[(20, 32), (27, 32), (28, 38), (24, 41), (23, 41), (19, 38)]);
    }

    /// A skull that narrows to a jaw of this half width.
    pub fn head(&mut self, skin: &[Colour], half_width: i32, jaw: i32) {
        let (left, right) = (24 - half_width, 23 + half_width);
        self.lay(skin, |mask| {
            mask.ellipse(left, 8, 2 * half_width, 25, INK);
            let (near, far) = (24 - jaw, 23 + jaw);
            let chin =
                [(left, 22), (right, 22), (far + 2, 32), (far - 2, 36), (near + 2, 36), (near - 2, 32)];
            mask.polygon(&chin, INK);
        });
    }

    pub fn ears(&mut self, skin: &[Colour], half_width: i32) {
        self.oval(skin, 21 - half_width, 20, 5, 7);
        self.oval(skin, 22 + half_width, 20, 5, 7);
    }

    /// `frown` lowers the inner ends of the brows, and raises them if it is less than 0.
    pub fn eyes(&mut self, iris: Colour, brow: Colour, height: i32, frown: i32) {
        for x in [17, 26] {
            self.0.rect(x, 21, 5, height, WHITE);
            self.0.rect(x + 2, 21, 2, height, iris);
            self.0.rect(x + 2, 21, 1, height - 1, INK);
            self.0.rect(x, 20, 5, 1, INK);
        }
        self.strokes(brow, &[(16, 18), (18, 17), (21, 17 + frown)]);
    }

    pub fn nose(&mut self, skin: &[Colour], half_width: i32) {
        self.0.rect(24, 23, 1, 4, skin[1]);
        self.0.rect(23, 24, 1, 3, skin[3]);
        self.0.rect(24 - half_width, 27, 2 * half_width, 1, skin[1]);
    }

    /// `smile` raises its corners.
    pub fn mouth(&mut self, lips: Colour, half_width: i32, smile: i32) {
        self.strokes(lips, &[(23 - half_width, 31 - smile), (25 - half_width, 31), (23, 31)]);
    }

    pub fn framed(mut self) -> Canvas {
        self.0.frame(0, 0, SIDE, SIDE, EARTH[3]);
        self.0.frame(1, 1, SIDE - 2, SIDE - 2, INK);
        self.0
    }
}
