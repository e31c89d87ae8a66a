//! The grid's layers, the footprints stamped on them, and who must hear when a cell changes.

use moonkeep_grid::{Area, Cell, Layer, Obstacle, Size};

use crate::cost::STEP;
use crate::{Barriers, Board, BoardError, LayerId, Rules};

/// A layer as the board keeps it.
pub(crate) struct Plane {
    pub layer: Layer,
    /// How many footprints block each cell; empty until one does.
    stamps: Vec<i32>,
    /// The navigations and visions that read it.
    navigations: Vec<usize>,
    visions: Vec<usize>,
    /// The work of telling them that one cell has changed.
    change_work: u64,
}

impl Plane {
    pub fn new(rules: &Rules, id: LayerId) -> Self {
        let navigations =
            Vec::from_iter((0..rules.navigations.len()).filter(|&n| rules.navigations[n].reads(id)));
        let visions =
            Vec::from_iter((0..rules.visions.len()).filter(|&v| rules.visions[v].barriers.reads(id)));
        let for_routes: u64 = navigations.iter().map(|&n| rules.navigations[n].change_work()).sum();
        let change_work = 2 + for_routes + visions.len() as u64 * STEP / 2;
        Self { layer: Layer::default(), stamps: Vec::new(), navigations, visions, change_work }
    }

    pub fn bytes_per_cell(&self) -> usize {
        if self.stamps.is_empty() { 4 } else { 8 }
    }

    #[inline]
    pub fn view(&self) -> LayerView<'_> {
        LayerView { size: self.layer.size(), values: self.layer.cells(), stamps: &self.stamps }
    }
}

/// A whole layer, as [`Board::get`] reads it.
#[derive(Clone, Copy, Debug)]
pub struct LayerView<'a> {
    size: Size,
    values: &'a [i32],
    stamps: &'a [i32],
}

impl LayerView<'_> {
    /// 0 outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> i32 {
        self.size.index(cell).map_or(0, |index| self.at(index))
    }

    /// The value at [`Size::index`].
    #[inline]
    pub fn at(&self, index: usize) -> i32 {
        self.values[index].saturating_add(self.stamps.get(index).copied().unwrap_or(0))
    }
}

impl Barriers {
    #[inline]
    pub(crate) fn obstacle(&self, planes: &[Plane], cell: Cell) -> Obstacle {
        let read = |layer: LayerId| planes[layer.0].view().get(cell);
        Obstacle::new(self.blocked_by.iter().any(|&layer| read(layer) != 0), self.edges.map_or(0, read))
    }
}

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
        let plane = &mut self.planes[layer.0];
        plane.layer = Layer::filled(self.size, value);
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

    pub(crate) fn inside_grid(&self, cell: Cell) -> Result<usize, BoardError> {
        let Size { width, height } = self.size;
        self.size.index(cell).ok_or(BoardError::OutsideGrid { x: cell.x, y: cell.y, width, height })
    }

    /// Adds `amount` to an area of a layer, as far as it is on the grid.
    pub(crate) fn stamp(&mut self, layer: LayerId, area: Area, amount: i32) {
        if self.work_left() == 0 {
            return;
        }
        self.planes[layer.0].stamps.resize(self.size.count(), 0);
        for cell in area.intersection(self.size.area()).cells() {
            self.planes[layer.0].stamps[self.size.offset(cell)] += amount;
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
            let obstacle = || self.rules.visions[vision].barriers.obstacle(&self.planes, cell);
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
    pub(crate) fn forget_derived(&mut self) {
        self.work.done += self.navigations.iter_mut().map(|navigation| navigation.forget()).sum::<u64>();
        self.forget_sight();
        self.planes.iter_mut().for_each(|plane| plane.stamps = Vec::new());
        let blockers: Vec<_> =
            self.records.iter().filter(|(_, record)| record.blocks).map(|(id, _)| id).collect();
        blockers.into_iter().for_each(|id| self.stamp_body(super::EntityId(id), 1));
    }
}
