//! A layer as the board keeps it, with the footprints that are stamped on it.

use moonkeep_grid::{Cell, ChunkedLayer, Obstacle, Tiling};

use crate::definitions::{Barriers, LayerId, Rules};
use crate::work::STEP;

/// A layer as the board keeps it.
#[derive(Clone)]
pub(crate) struct Plane {
    pub layer: ChunkedLayer,
    /// How many footprints block each cell.
    pub stamps: ChunkedLayer,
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
        Self {
            layer: ChunkedLayer::default(),
            stamps: ChunkedLayer::default(),
            navigations,
            visions,
            change_work,
        }
    }

    #[inline]
    pub fn view(&self) -> LayerView<'_> {
        LayerView { values: &self.layer, stamps: &self.stamps }
    }
}

/// A whole layer, as `Board::get` reads it.
#[derive(Clone, Copy, Debug)]
pub struct LayerView<'a> {
    values: &'a ChunkedLayer,
    stamps: &'a ChunkedLayer,
}

impl LayerView<'_> {
    /// 0 outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> i32 {
        self.values.size().index(cell).map_or(0, |index| self.at(index))
    }

    /// The value at [`Size::index`](moonkeep_grid::Size::index).
    #[inline]
    pub fn at(&self, index: usize) -> i32 {
        let stamps = if self.stamps.is_blank() { 0 } else { self.stamps.at(index) };
        self.values.at(index).saturating_add(stamps)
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
