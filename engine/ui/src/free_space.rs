//! The room that floating panels have left, as every largest rectangle that is free.

use egui::{Rect, Vec2, vec2};

/// Less than this is no use to a panel that wants more.
const LEAST: Vec2 = vec2(140.0, 70.0);
/// A panel would sooner move any distance than lose a pixel, and sooner scroll than be narrowed.
const ANY_LOSS: f32 = 1e5;
const COST_OF_LOSS: Vec2 = vec2(24.0, 6.0);

pub struct FreeSpace(Vec<Rect>);

impl FreeSpace {
    pub fn new(room: Rect) -> FreeSpace {
        FreeSpace(vec![room])
    }

    /// The free rectangle that best suits one that is wanted. It is too small only if all are.
    pub fn best_for(&self, wanted: Rect) -> Option<Rect> {
        let cost = |free: &Rect| {
            let given = fit(wanted, *free);
            let lost = (wanted.size() - given.size()).max(Vec2::ZERO).dot(COST_OF_LOSS);
            given.min.distance(wanted.min) + if lost > 1.0 { ANY_LOSS + lost } else { 0.0 }
        };
        let least = wanted.size().min(LEAST);
        let useful = self.0.iter().filter(|free| free.width() >= least.x && free.height() >= least.y);
        useful.min_by(|a, b| cost(a).total_cmp(&cost(b))).copied()
    }

    pub fn take(&mut self, taken: Rect) {
        let around = |free: Rect| match free.intersect(taken).is_positive() {
            true => vec![
                free.with_max_x(taken.left()),
                free.with_min_x(taken.right()),
                free.with_max_y(taken.top()),
                free.with_min_y(taken.bottom()),
            ],
            false => vec![free],
        };
        let mut parts: Vec<Rect> = self.0.drain(..).flat_map(around).filter(Rect::is_positive).collect();
        parts.sort_by(|a, b| b.area().total_cmp(&a.area()));
        for part in parts {
            if !self.0.iter().any(|larger| larger.contains_rect(part)) {
                self.0.push(part);
            }
        }
    }
}

/// A rectangle moved, and if need be cut down, to lie within another.
pub fn fit(wanted: Rect, room: Rect) -> Rect {
    let size = wanted.size().min(room.size());
    Rect::from_min_size(wanted.min.min(room.max - size).max(room.min), size)
}
