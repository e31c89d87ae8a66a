//! Reading and writing layers, and telling whoever depends on a cell that it has changed.

use moonkeep_grid::{Area, Cell, ChunkedLayer, Size};

use crate::board::Board;
use crate::definitions::LayerId;
use crate::entities::{Body, EntityId};
use crate::error::BoardError;
use crate::plane::LayerView;

impl Board {
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Keeps the cells, links and fog that still fit.
    pub fn resize(&mut self, size: Size) -> Result<(), BoardError> {
        if !size.is_allowed() {
            return Err(BoardError::GridTooLarge(size.width, size.height));
        }
        if size == self.size {
            return Ok(());
        }
        self.size = size;
        let layers = self.planes.iter_mut().map(|plane| &mut plane.layer);
        layers.chain(self.dormant_layers.values_mut()).for_each(|layer| layer.resize(size));
        let fits = |from, to| size.contains(from) && size.contains(to);
        for navigation in &mut self.navigations {
            navigation.links.retain(|&(from, to), _| fits(from, to));
        }
        for navigation in self.dormant_navigations.values_mut() {
            navigation.links.retain(|link| fits(link.from, link.to));
        }
        self.fogs.resize(&self.rules, size);
        self.count_every_cell();
        self.forget_derived();
        Ok(())
    }

    /// A cell's value, plus 1 for each footprint that blocks it; 0 outside the grid.
    #[inline]
    pub fn get(&self, layer: LayerId, cell: Cell) -> i32 {
        self.layer(layer).get(cell)
    }

    /// For reading many cells.
    #[inline]
    pub fn layer(&self, layer: LayerId) -> LayerView<'_> {
        self.planes[layer.0].view()
    }

    pub fn set(&mut self, layer: LayerId, cell: Cell, value: i32) -> Result<(), BoardError> {
        let index = self.inside_grid(cell)?;
        if self.planes[layer.0].layer.set(index, value) {
            self.cell_changed(layer, cell);
        }
        Ok(())
    }

    pub fn fill(&mut self, layer: LayerId, value: i32) {
        self.replace(layer, ChunkedLayer::from_values(self.size, std::iter::repeat(value)));
    }

    /// What has been written to a layer, with no footprints.
    pub fn written(&self, layer: LayerId) -> &ChunkedLayer {
        &self.planes[layer.0].layer
    }

    /// Writes a whole layer, which must have the grid's size.
    pub fn replace(&mut self, layer: LayerId, values: ChunkedLayer) {
        assert_eq!(values.size(), self.size, "a layer is as large as the grid");
        let plane = &mut self.planes[layer.0];
        plane.layer = values;
        let mut per_cell = 1 + 4 * plane.visions.len();
        for &navigation in &plane.navigations {
            self.work.done += self.navigations[navigation].forget();
        }
        for &vision in &plane.visions {
            self.visions[vision].forget(self.size);
            self.viewers.visions_changed = true;
        }
        if self.rules.layers[layer.0].remembered {
            self.fogs.touch(0..self.size.count());
            per_cell += self.viewers.fog_count() * (1 + self.rules.remembered());
        }
        self.work.done += per_cell as u64 * self.size.count() as u64;
    }

    pub(super) fn inside_grid(&self, cell: Cell) -> Result<usize, BoardError> {
        let Size { width, height } = self.size;
        self.size.index(cell).ok_or(BoardError::OutsideGrid { x: cell.x, y: cell.y, width, height })
    }

    /// Adds `amount` to an area of a layer, as far as it is on the grid.
    pub(super) fn stamp(&mut self, layer: LayerId, area: Area, amount: i32) {
        if self.work_left() == 0 {
            return;
        }
        for cell in area.intersection(self.size.area()).cells() {
            let (stamps, index) = (&mut self.planes[layer.0].stamps, self.size.offset(cell));
            stamps.set(index, stamps.at(index) + amount);
            self.cell_changed(layer, cell);
        }
    }

    fn cell_changed(&mut self, layer: LayerId, cell: Cell) {
        let plane = &self.planes[layer.0];
        self.work.done += plane.change_work;
        for &navigation in &plane.navigations {
            self.navigations[navigation].cell_changed(
                &self.rules.navigations[navigation],
                &self.planes,
                cell,
            );
        }
        for &vision in &plane.visions {
            let obstacle = || self.rules.visions[vision].barriers.obstacle(&self.planes, cell, self.tiling);
            self.visions[vision].cell_changed(cell, obstacle);
            self.viewers.visions_changed = true;
        }
        if self.rules.layers[layer.0].remembered {
            let index = self.size.offset(cell);
            self.fogs.touch(index..index + 1);
            self.work.done += 2 * self.viewers.fog_count() as u64;
        }
    }

    /// Starts afresh on all that is worked out from the layers.
    pub(super) fn forget_derived(&mut self) {
        self.work.done += self.navigations.iter_mut().map(|navigation| navigation.forget()).sum::<u64>();
        self.forget_sight();
        let blank = ChunkedLayer::new(self.size);
        self.planes.iter_mut().for_each(|plane| plane.stamps = blank.clone());
        let blockers: Vec<_> =
            self.entities.all().query::<&EntityId>().with::<&Body>().iter().copied().collect();
        blockers.into_iter().for_each(|id| self.stamp_body(id, 1));
    }
}
