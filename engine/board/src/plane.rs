//! A layer as the board keeps it, with the footprints that are stamped on it.

use moonkeep_grid::{Cell, Layer, Obstacle, Size, Tiling};

use crate::definitions::{Barriers, LayerId, Rules};
use crate::work::STEP;

/// A layer as the board keeps it.
pub(crate) struct Plane {
    pub layer: Layer,
    /// How many footprints block each cell; empty until one does.
    pub stamps: Vec<i32>,
    /// The navigations and visions that read it.
    pub navigations: Vec<usize>,
    pub visions: Vec<usize>,
    /// The work of telling them that one cell has changed.
    pub change_work: u64,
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
    pub(crate) fn obstacle(&self, planes: &[Plane], cell: Cell, tiling: Tiling) -> Obstacle {
        let read = |layer: LayerId| planes[layer.0].view().get(cell);
        Obstacle::on(
            tiling,
            self.blocked_by.iter().any(|&layer| read(layer) != 0),
            self.edges.map_or(0, read),
        )
    }
}
