//! Ground whose steps cost whatever a rule says.

use crate::{Cell, Size, Tiling};

#[derive(Clone, Debug)]
pub(crate) struct CustomCost {
    size: Size,
    /// As they are taken from cell (0, 0).
    pub steps: Vec<Cell>,
    /// For each cell, the cost of each of `steps`; 0 where there is no way.
    costs: Vec<u32>,
}

impl CustomCost {
    pub fn new(size: Size, steps: Vec<Cell>) -> Self {
        Self { size, costs: vec![0; size.count() * steps.len()], steps }
    }

    /// The costs of the steps out of a cell of the grid.
    #[inline]
    pub fn costs(&self, cell: Cell) -> &[u32] {
        &self.costs[self.size.offset(cell) * self.steps.len()..][..self.steps.len()]
    }

    /// Sets the cost of one step out of a cell of the grid, and returns the old one.
    pub fn replace(&mut self, cell: Cell, step: usize, cost: u32) -> u32 {
        std::mem::replace(&mut self.costs[self.size.offset(cell) * self.steps.len() + step], cost)
    }

    /// Whether some step leads into a cell.
    pub fn is_open(&self, cell: Cell, tiling: Tiling) -> bool {
        let enters = |(step, &offset)| {
            let from = tiling.offset(offset, cell);
            self.size.contains(from) && self.costs(from)[step] != 0
        };
        self.size.contains(cell) && self.steps.iter().enumerate().any(enters)
    }
}
