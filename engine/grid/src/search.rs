//! A* and Dijkstra's search over flat arrays, for any terrain.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use crate::{Cell, Route, Size, Terrain};

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    cost: u64,
    parent: u32,
    /// The search that last reached this cell, so that nothing need be cleared between two.
    round: u32,
}

/// The memory of a search, kept for the next.
#[derive(Debug, Default)]
pub(crate) struct Search {
    size: Size,
    nodes: Vec<Node>,
    round: u32,
    /// The estimated total, then the estimate of what is left, then the cell.
    open: BinaryHeap<Reverse<u128>>,
    pub work: u64,
}

impl Search {
    /// Settles cells from `start` on, cheapest first by cost plus `estimate`, until `settle` breaks.
    ///
    /// Only steps that are `allowed` are taken, and no cell is settled at a cost above `limit`.
    #[inline]
    pub fn run(
        &mut self,
        terrain: &Terrain,
        start: Cell,
        limit: u64,
        allowed: impl Fn(Cell, Cell) -> bool,
        estimate: impl Fn(Cell) -> u32,
        mut settle: impl FnMut(Cell, u64) -> ControlFlow<()>,
    ) {
        let size = terrain.size();
        if self.size != size || self.round == u32::MAX {
            (self.size, self.nodes, self.round) = (size, vec![Node::default(); size.count()], 0);
        }
        self.round += 1;
        self.open.clear();
        let Self { nodes, open, round, work, .. } = self;
        let entry = |cell: Cell, cost: u64| {
            let left = estimate(cell);
            let place = (u64::from(left) << 32) | ((cell.y as u64) << 16) | cell.x as u64;
            Reverse((u128::from(cost + u64::from(left)) << 64) | u128::from(place))
        };
        nodes[size.offset(start)] = Node { cost: 0, parent: size.offset(start) as u32, round: *round };
        open.push(entry(start, 0));
        while let Some(Reverse(key)) = open.pop() {
            let cell = Cell::new(i32::from(key as u16), i32::from((key >> 16) as u16));
            let (index, cost) = (size.offset(cell), (key >> 64) as u64 - u64::from((key >> 32) as u32));
            *work += 20;
            if cost > nodes[index].cost {
                continue;
            }
            if settle(cell, cost).is_break() {
                return;
            }
            terrain.each_step(cell, |next, step_cost| {
                *work += 2;
                let (node, cost) = (&mut nodes[size.offset(next)], cost + u64::from(step_cost));
                if (node.round != *round || cost < node.cost) && cost <= limit && allowed(cell, next) {
                    *node = Node { cost, parent: index as u32, round: *round };
                    open.push(entry(next, cost));
                }
            });
        }
    }

    /// The cost of the best way found to a cell of the grid, which is the least once it is settled.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<u64> {
        let node = &self.nodes[self.size.offset(cell)];
        (node.round == self.round).then_some(node.cost)
    }

    /// The route to a settled cell.
    pub fn route_to(&self, end: Cell) -> Route {
        let mut route = Route::at(end);
        loop {
            let parent = self.size.cell(self.nodes[self.size.offset(route.start())].parent as usize);
            if parent == route.start() {
                return route;
            }
            route.prepend(route.start() - parent, 1);
        }
    }
}
