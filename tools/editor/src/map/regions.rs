//! A map's named rectangles.

use serde::{Deserialize, Serialize};

/// Several with one name are one region.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Region {
    pub name: String,
    pub x: i32,
    pub y: i32,
    #[serde(default = "one")]
    pub width: i32,
    #[serde(default = "one")]
    pub height: i32,
}

fn one() -> i32 {
    1
}

impl Region {
    /// From one corner to the opposite one.
    pub fn new(name: &str, a: (i32, i32), b: (i32, i32)) -> Region {
        let (width, height) = ((a.0 - b.0).abs() + 1, (a.1 - b.1).abs() + 1);
        Region { name: name.into(), x: a.0.min(b.0), y: a.1.min(b.1), width, height }
    }

    /// The top left cell and the bottom right one.
    pub fn corners(&self) -> [(i32, i32); 2] {
        [(self.x, self.y), (self.x.saturating_add(self.width - 1), self.y.saturating_add(self.height - 1))]
    }

    pub fn contains(&self, (x, y): (i32, i32)) -> bool {
        let [(left, top), (right, bottom)] = self.corners();
        (left..=right).contains(&x) && (top..=bottom).contains(&y)
    }

    /// What is left of it, once moved, on a map of this size.
    pub(crate) fn moved_within(&self, by: (i32, i32), (width, height): (i32, i32)) -> Option<Region> {
        let [a, b] = self.corners().map(|(x, y)| (x.saturating_add(by.0), y.saturating_add(by.1)));
        let (a, b) = ((a.0.max(0), a.1.max(0)), (b.0.min(width - 1), b.1.min(height - 1)));
        (a.0 <= b.0 && a.1 <= b.1).then(|| Region::new(&self.name, a, b))
    }
}
