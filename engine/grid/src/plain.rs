//! Ground on which every step costs its length, and only obstacles stand in the way.

use crate::regions::Regions;
use crate::terrain::{DIRECTIONS, EAST, SOUTH};
use crate::{Area, Cell, Obstacle, Obstacles};

#[derive(Clone, Debug)]
pub(crate) struct Plain {
    pub obstacles: Obstacles,
    pub diagonals: bool,
    /// For each cell, a bit for each of the eight directions that leads out of it, whatever `diagonals` says.
    pub exits: Vec<u8>,
    regions: Option<Regions>,
}

impl Plain {
    pub fn new(obstacles: Obstacles, diagonals: bool) -> Self {
        let size = obstacles.size();
        let mut plain = Self { obstacles, diagonals, exits: vec![0; size.count()], regions: None };
        plain.find_exits(size.area());
        plain
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.obstacles.size().contains(cell) && !self.obstacles.get(cell).is_solid()
    }

    fn find_exits(&mut self, area: Area) {
        let size = self.obstacles.size();
        let area = area.intersection(size.area());
        area.cells().for_each(|cell| {
            let leads = |step: Cell| self.is_open(cell + step) && !self.obstacles.wall(cell, step);
            let straight = (0..4).fold(0, |ways, side| ways | (u8::from(leads(DIRECTIONS[side])) << side));
            self.exits[size.offset(cell)] = if self.is_open(cell) { straight } else { 0 };
        });
        area.cells().for_each(|cell| {
            let index = size.offset(cell);
            for side in 0..4 {
                let next = (side + 1) % 4;
                let turns = |first: usize, second: usize| {
                    self.exits[index] & (1 << first) != 0
                        && self.exits[size.offset(cell + DIRECTIONS[first])] & (1 << second) != 0
                };
                self.exits[index] |= u8::from(turns(side, next) && turns(next, side)) << (4 + side);
            }
        });
    }

    /// Changes one cell, and says whether that may have closed a way.
    pub fn set(&mut self, cell: Cell, new: Obstacle) -> bool {
        let old = self.obstacles.get(cell);
        if !self.obstacles.set(cell, new) {
            return false;
        }
        let old_exits = self.exits[self.obstacles.size().offset(cell)];
        self.find_exits(Area::around(cell, 1));
        let rewalled = old.walls() != new.walls();
        self.regions.take_if(|regions| match (rewalled, new.is_solid()) {
            (true, _) => true,
            (false, true) => !regions.survive_closing(cell, old_exits, &self.exits),
            (false, false) => !regions.open(cell, &self.exits),
        });
        rewalled || new.is_solid()
    }

    /// A number that two open cells share if they are connected.
    #[inline]
    pub fn region(&mut self, cell: Cell) -> Option<u32> {
        let size = self.obstacles.size();
        self.is_open(cell)
            .then(|| self.regions.get_or_insert_with(|| Regions::new(size, &self.exits)).of(cell))
    }

    /// Whether nothing stands in or between the cells of an area.
    #[inline]
    pub fn is_clear(&self, area: Area) -> bool {
        let size = self.obstacles.size();
        self.is_open(area.min)
            && size.contains(area.max)
            && (area.min.y..area.max.y + 1).all(|y| {
                let down = if y < area.max.y { SOUTH } else { 0 };
                let first = size.offset(Cell::new(area.min.x, y));
                let last = first + (area.max.x - area.min.x) as usize;
                let shared =
                    self.exits[first..last].iter().fold(self.exits[last] | EAST, |all, ways| all & ways);
                shared & (down | EAST) == down | EAST
            })
    }
}
