//! Lines of sight between cell centres, and fields of view that agree with them exactly.
//!
//! A line is stopped by a wall that it crosses, and by a solid cell other than its two ends. Where it runs
//! through a corner, it passes if it could go round that corner on either side.

use crate::{Cell, ONE, Obstacles};

/// A ray within a quadrant, as `y / (x + y)` in units of 2⁻³². Two rays through centres or corners of the
/// largest grid differ by at least 2⁻²⁸, so rounding never merges or reorders them.
type Slope = i64;

fn slope(numerator: i32, denominator: i32) -> Slope {
    match denominator {
        0 => i64::from(numerator) << 40,
        _ => (i64::from(numerator) << 32) / i64::from(denominator),
    }
}

/// Looking from one cell toward greater or lesser x and y.
struct Quadrant<'a> {
    obstacles: &'a Obstacles,
    origin: Cell,
    across: Cell,
    down: Cell,
}

impl Quadrant<'_> {
    #[inline]
    fn cell(&self, x: i32, y: i32) -> Cell {
        self.origin + Cell::new(x * self.across.x, y * self.down.y)
    }

    /// Whether a ray in this cell is stopped before it leaves by this step.
    #[inline]
    fn shut(&self, cell: Cell, step: Cell) -> bool {
        (self.obstacles.get(cell).is_solid() && cell != self.origin) || self.obstacles.wall(cell, step)
    }

    /// Whether a ray in this cell is stopped before it leaves by the far corner.
    #[inline]
    fn corner_shut(&self, cell: Cell) -> bool {
        let way = |first, second| self.shut(cell, first) || self.shut(cell + first, second);
        way(self.across, self.down) && way(self.down, self.across)
    }

    /// Appends to `next` what is left of the rays `first..=last` after the cells where `x + y == depth`.
    fn shade(&self, depth: i32, (mut first, last): (Slope, Slope), next: &mut Vec<(Slope, Slope)>) {
        let row = |ray: Slope, bias: i64| ((ray * i64::from(depth) + (1 << 31) + bias) >> 32) as i32;
        let rows = row(first, -1).max(0)..=row(last + 1, 0).min(depth);
        let mut cast = |from: Slope, to: Slope| {
            if from <= last && to >= first {
                if from > first {
                    next.push((first, from - 1));
                }
                first = to + 1;
            }
        };
        for y in rows {
            let cell = self.cell(depth - y, y);
            if self.obstacles.is_quiet(cell) {
                continue;
            }
            let corner = || slope(2 * y + 1, 2 * depth + 2);
            if self.shut(cell, self.across) {
                cast(slope(2 * y - 1, 2 * depth) + 1, corner() - 1);
            }
            if self.corner_shut(cell) {
                cast(corner(), corner());
            }
            if self.shut(cell, self.down) {
                cast(corner() + 1, slope(2 * y + 1, 2 * depth) - 1);
            }
        }
        if first <= last {
            next.push((first, last));
        }
    }
}

impl Obstacles {
    /// Whether two cells see each other. Nothing outside the grid sees or is seen.
    pub fn sees(&self, from: Cell, to: Cell) -> bool {
        if !self.size().contains(from) || !self.size().contains(to) {
            return false;
        } else if self.tiling().is_hex() {
            return self.sees_on_hexes(from, to);
        }
        let way = to - from;
        let (across, down) = (Cell::new(way.x.signum(), 0), Cell::new(0, way.y.signum()));
        let quadrant = Quadrant { obstacles: self, origin: from, across, down };
        let (width, height) = (way.x.abs(), way.y.abs());
        let (mut cell, mut lean) = (from, height - width);
        while cell != to {
            let (shut, step, turn) = match lean {
                ..0 => (quadrant.shut(cell, across), across, 2 * height),
                0 => (quadrant.corner_shut(cell), across + down, 2 * (height - width)),
                1.. => (quadrant.shut(cell, down), down, -2 * width),
            };
            if shut {
                return false;
            }
            (cell, lean) = (cell + step, lean + turn);
        }
        true
    }

    /// Finds each cell within `radius` that `origin` [sees](Self::sees), once.
    ///
    /// `visit` gets them as runs along a row: the first cell, and how many there are.
    pub fn field_of_view(&self, origin: Cell, radius: u32, mut visit: impl FnMut(Cell, u32)) {
        let bounds = self.size().area();
        if !bounds.contains(origin) {
            return;
        } else if self.tiling().is_hex() {
            return self.field_of_view_on_hexes(origin, radius, visit);
        }
        // No two cells of a grid are further apart, squared.
        let reach = (u64::from(radius).pow(2) / (ONE as u64).pow(2)).min(1 << 26) as i32;
        if self.is_bare() {
            let rows = reach.isqrt();
            for y in (origin.y - rows).max(0)..=(origin.y + rows).min(bounds.max.y) {
                let half = (reach - (y - origin.y).pow(2)).isqrt();
                let (first, last) = ((origin.x - half).max(0), (origin.x + half).min(bounds.max.x));
                visit(Cell::new(first, y), (last - first + 1) as u32);
            }
            return;
        }

        visit(origin, 1);
        let (mut lit, mut next) = (Vec::with_capacity(16), Vec::with_capacity(16));
        for (sign_x, sign_y) in [(1, 1), (-1, 1), (-1, -1), (1, -1)] {
            let (across, down) = (Cell::new(sign_x, 0), Cell::new(0, sign_y));
            let quadrant = Quadrant { obstacles: self, origin, across, down };
            let width = if sign_x > 0 { bounds.max.x - origin.x } else { origin.x };
            let height = if sign_y > 0 { bounds.max.y - origin.y } else { origin.y };
            lit.clear();
            lit.push((0, 1 << 32));
            for depth in 1..=(2 * reach).isqrt().min(width + height) {
                next.clear();
                lit.iter().for_each(|&rays| quadrant.shade(depth - 1, rays, &mut next));
                std::mem::swap(&mut lit, &mut next);
                if lit.is_empty() {
                    break;
                }
                // Cells on an axis belong to the quadrant on its positive side.
                let least = i32::from(sign_y < 0).max(depth - width);
                let most = (depth - i32::from(sign_x < 0)).min(height);
                let row = |ray: Slope| ((ray * i64::from(depth) + (1 << 32) - 1) >> 32) as i32;
                for &(first, last) in &lit {
                    for y in row(first).max(least)..row(last + 1).min(most + 1) {
                        if (depth - y).pow(2) + y.pow(2) <= reach {
                            visit(quadrant.cell(depth - y, y), 1);
                        }
                    }
                }
            }
        }
    }
}
