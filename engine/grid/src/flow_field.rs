//! Routes for a crowd, all read from one search outward from their goal.

use std::ops::ControlFlow::{Break, Continue};

use rustc_hash::FxHashSet;

use crate::steps::span_cost;
use crate::{Area, Cell, DIAGONAL, DIRECTIONS, ONE, Route, Router, STRAIGHT, Terrain};

impl Router {
    /// For each start on [symmetric](Terrain::is_symmetric) ground, the first part of a cheapest route to
    /// `goal`, which ends once the rest costs at most `short`.
    pub fn flow(
        &mut self,
        terrain: &mut Terrain,
        starts: &[Cell],
        goal: Cell,
        short: u64,
    ) -> Vec<Option<Route>> {
        let target = goal.into();
        let starts: Vec<_> =
            starts.iter().map(|&start| self.reaches(terrain, start, &target).then_some(start)).collect();
        let mut waiting: FxHashSet<Cell> = starts.iter().flatten().copied().collect();
        if let Some(spread) = starts.iter().flatten().map(|&cell| Area::around(cell, 0)).reduce(Area::union) {
            let tiling = terrain.tiling();
            let estimate = |cell| match tiling.is_hex() {
                true => tiling.steps_into(cell, spread) * STRAIGHT,
                false => span_cost(spread.closest(cell) - cell, DIAGONAL),
            };
            let settle = |cell, _| match spread.contains(cell) && waiting.remove(&cell) && waiting.is_empty()
            {
                true => Break(()),
                false => Continue(()),
            };
            self.search.run(terrain, goal, u64::MAX, |_, _| true, estimate, settle);
        }
        let routes: Vec<_> = starts.into_iter().map(|start| self.descend(terrain, start?, short)).collect();
        self.search.work += routes.iter().flatten().map(|route| 2 * route.length() / ONE as u64).sum::<u64>();
        routes
    }

    /// Goes downhill, and straight on while it can: routes then have few legs, and keep to lanes of their own.
    fn descend(&self, terrain: &Terrain, mut cell: Cell, short: u64) -> Option<Route> {
        let (mut cost, mut legs) = (self.search.cost(cell)?, Vec::new());
        while cost > short {
            let exits = terrain.exits(cell);
            let downhill = |from: Cell, cost: u64, step: Cell| {
                let rest = self.search.cost(from + step)?;
                (rest + u64::from(terrain.uniform_step_cost(step)?) == cost).then_some(rest)
            };
            let leads_down =
                |&way: &usize| exits & (1 << way) != 0 && downhill(cell, cost, DIRECTIONS[way]).is_some();
            let (way, mut count) = ((0..8).find(leads_down)?, 0);
            while cost > short
                && terrain.exits(cell) & (1 << way) != 0
                && let Some(rest) = downhill(cell, cost, DIRECTIONS[way])
            {
                (cell, cost, count) = (cell + DIRECTIONS[way], rest, count + 1);
            }
            legs.push((DIRECTIONS[way], count));
        }
        let mut route = Route::at(cell);
        legs.into_iter().rev().for_each(|(step, count)| route.prepend(step, count));
        Some(route)
    }
}
