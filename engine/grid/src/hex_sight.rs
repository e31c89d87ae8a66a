//! Lines of sight between hexes, and fields of view that agree with them exactly.
//!
//! A line goes by the hexes that lie closest to it, one for each step. It is stopped by a wall that it crosses, and
//! by a solid cell other than its two ends. Where it runs between two hexes, it passes if it can by always keeping
//! to its left, or always to its right. It cannot go round anything by the outside of the grid.

use crate::{Cell, ONE, Obstacles};

/// A ray within a sixth of the circle, from 0 on one edge to 2³² on the other. Two rays through centres or borders
/// of the largest grid differ by at least 2⁻²⁸, so rounding never merges or reorders them.
type Slope = i64;

fn slope(numerator: i32, denominator: i32) -> Slope {
    (i64::from(numerator) << 32) / i64::from(denominator)
}

impl Obstacles {
    /// Whether a ray in this cell is stopped before it leaves by this side.
    #[inline]
    fn stops(&self, origin: Cell, cell: Cell, side: usize) -> bool {
        !self.size().contains(cell)
            || (self.get(cell).is_solid() && cell != origin)
            || self.hex_wall(cell, side)
    }

    pub(crate) fn sees_on_hexes(&self, from: Cell, to: Cell) -> bool {
        let tiling = self.tiling();
        [true, false].into_iter().any(|clockwise| {
            let mut cell = from;
            tiling.line_steps(from, to, clockwise).all(|side| {
                let next = tiling.step(cell, tiling.directions()[side]);
                !self.stops(from, std::mem::replace(&mut cell, next), side)
            })
        })
    }

    /// Casts shadows outward ring by ring, in each sixth of the circle.
    pub(crate) fn field_of_view_on_hexes(&self, origin: Cell, radius: u32, mut visit: impl FnMut(Cell, u32)) {
        let tiling = self.tiling();
        visit(origin, 1);
        // The rays that are left, as ranges without their ends.
        let [mut lit, mut next] = [Vec::<(Slope, Slope)>::new(), Vec::new()];
        for sides in (0..6).map(|side| [side, (side + 1) % 6]) {
            let [first, second] = sides.map(|side| tiling.axial(tiling.directions()[side]));
            let hex = |ring: i32, place: i32| {
                let along = |first: i32, second: i32| first * (ring - place) + second * place;
                tiling.hex_at(
                    tiling.axial(origin) + Cell::new(along(first.x, second.x), along(first.y, second.y)),
                )
            };
            let places = |ring: i32, (from, to): (Slope, Slope)| {
                let place = |ray: Slope| ((ray * i64::from(ring)) >> 32) as i32;
                place(from)..=(place(to) + 1).min(ring)
            };
            lit.clear();
            lit.push((0, 1 << 32));
            for ring in 0..(radius / ONE as u32) as i32 {
                next.clear();
                for &(from, to) in &lit {
                    for place in places(ring, (from, to)) {
                        let border = |sign: i32| slope(2 * place + sign, (2 * ring).max(1));
                        let parting = slope(2 * place + 1, 2 * ring + 2);
                        for (side, low, high) in
                            [(sides[0], border(-1), parting), (sides[1], parting, border(1))]
                        {
                            let (low, high) = (low.max(from), high.min(to));
                            if low < high && !self.stops(origin, hex(ring, place), side) {
                                match next.last_mut() {
                                    Some(last) if last.1 == low => last.1 = high,
                                    _ => next.push((low, high)),
                                }
                            }
                        }
                    }
                }
                std::mem::swap(&mut lit, &mut next);
                if lit.is_empty() {
                    break;
                }
                for &(from, to) in &lit {
                    // The last hex of a ring is the first of the next sixth.
                    for place in places(ring + 1, (from, to)).filter(|&place| place <= ring) {
                        let cell = hex(ring + 1, place);
                        if (from..=to).contains(&slope(place, ring + 1)) && self.size().contains(cell) {
                            visit(cell, 1);
                        }
                    }
                }
            }
        }
    }
}
