//! A vision: the obstacles that stop one kind of sight.

use moonkeep_grid::{Area, Cell, Obstacle, Obstacles, Size, Tiling};

use crate::definitions::{Barriers, VisionId};
use crate::plane::Plane;

/// The config of the `sight` trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub vision: VisionId,
    /// Measured from each cell on the edge of the footprint.
    pub radius: u32,
    /// 0 for the fog of the entity's team.
    pub fog: u8,
}

#[derive(Clone, Default)]
pub(crate) struct Vision {
    /// Made when they are first needed, and then kept up cell by cell.
    pub obstacles: Option<Obstacles>,
    /// Holds the cells that have changed since viewers were refreshed.
    pub changed: Option<Area>,
}

impl Vision {
    pub fn forget(&mut self, size: Size) {
        *self = Self { obstacles: None, changed: Some(size.area()) };
    }

    pub fn is_made(&self) -> bool {
        self.obstacles.is_some()
    }

    pub fn cell_changed(&mut self, cell: Cell, obstacle: impl FnOnce() -> Obstacle) {
        if self.obstacles.as_mut().is_some_and(|obstacles| obstacles.set(cell, obstacle())) {
            let area = Area::around(cell, 0);
            self.changed = Some(self.changed.map_or(area, |changed| changed.union(area)));
        }
    }

    pub fn obstacles(
        &mut self,
        barriers: &Barriers,
        planes: &[Plane],
        size: Size,
        tiling: Tiling,
    ) -> &Obstacles {
        self.obstacles.get_or_insert_with(|| {
            Obstacles::on(tiling, size, |cell| barriers.obstacle(planes, cell, tiling))
        })
    }
}
