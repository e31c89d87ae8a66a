//! Seeded tests of each algorithm against the plainest thing that could work.

mod hexes;
mod index;
mod layer;
mod routes;
mod sight;

use moonkeep_grid::{Cell, Obstacle, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// A grid of solid cells and walls, with no cleverness.
struct Maze {
    size: Size,
    cells: Vec<(bool, i32)>,
    rock: f64,
    walls: f64,
    dice: Pcg32,
}

impl Maze {
    fn new(seed: u64, size: Size, rock: f64, walls: f64) -> Self {
        let mut maze = Self {
            size,
            cells: vec![(false, 0); size.count()],
            rock,
            walls,
            dice: Pcg32::seed_from_u64(seed),
        };
        size.area().cells().for_each(|cell| maze.reroll(cell));
        maze
    }

    fn reroll(&mut self, cell: Cell) {
        let edges = if self.dice.random_bool(self.walls) { self.dice.random_range(1..=3) } else { 0 };
        self.cells[self.size.offset(cell)] = (self.dice.random_bool(self.rock), edges);
    }

    fn any_cell(&mut self) -> Cell {
        self.size.cell(self.dice.random_range(0..self.size.count()))
    }

    fn obstacle(&self, cell: Cell) -> Obstacle {
        let (solid, edges) = self.cells[self.size.offset(cell)];
        Obstacle::new(solid, edges)
    }

    fn open(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| !self.cells[index].0)
    }

    /// Between two cells that share a side.
    fn wall(&self, a: Cell, b: Cell) -> bool {
        self.cells[self.size.offset(a.min(b))].1 & if a.y == b.y { 1 } else { 2 } != 0
    }
}
