//! Ground on which every step costs its length, and only obstacles stand in the way.

use std::collections::BTreeSet;

use crate::jump_points::Stops;
use crate::regions::Regions;
use crate::steps::{DIRECTIONS, EAST, SOUTH, exit_bit};
use crate::{Area, Cell, Links, Obstacle, Obstacles};

#[derive(Clone, Debug)]
pub(crate) struct UniformCost {
    pub obstacles: Obstacles,
    pub diagonals: bool,
    /// For each cell, a bit for each of the eight directions that leads out of it, whatever `diagonals` says.
    pub exits: Vec<u8>,
    /// These two are made when they are first needed, and then kept up.
    regions: Option<Regions>,
    pub stops: Option<Stops>,
    /// Whether the regions were asked for since the count of work began. Only then is making them again counted:
    /// the first time, whether they are at hand depends on history.
    pub regions_used: bool,
}

impl UniformCost {
    pub fn new(obstacles: Obstacles, diagonals: bool) -> Self {
        // Two of a hex's six steps change both x and y.
        let (size, diagonals) = (obstacles.size(), diagonals || obstacles.tiling().is_hex());
        let mut uniform = Self {
            obstacles,
            diagonals,
            exits: vec![0; size.count()],
            regions: None,
            stops: None,
            regions_used: false,
        };
        uniform.find_exits(size.area());
        uniform
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.obstacles.size().contains(cell) && !self.obstacles.get(cell).is_solid()
    }

    fn find_exits(&mut self, area: Area) {
        let size = self.obstacles.size();
        let area = area.intersection(size.area());
        if self.obstacles.tiling().is_hex() {
            return area.cells().for_each(|cell| self.exits[size.offset(cell)] = self.hex_exits(cell));
        }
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
            if let Some(stops) = &mut self.stops {
                stops.set(cell, self.exits[index]);
            }
        });
    }

    fn hex_exits(&self, cell: Cell) -> u8 {
        let ways = self.obstacles.tiling().neighbours(cell).enumerate();
        ways.filter(|&(side, next)| {
            self.is_open(cell) && self.is_open(next) && !self.obstacles.hex_wall(cell, side)
        })
        .fold(0, |exits, (_, next)| exits | exit_bit(next - cell))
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
        self.regions.take_if(|regions| {
            rewalled || new.is_solid() && !regions.survive_closing(cell, old_exits, &self.exits)
        });
        if let Some(regions) = self.regions.as_mut().filter(|_| !new.is_solid()) {
            regions.open(cell, &self.exits);
            if regions.is_worn() && regions.are_in_doubt() {
                self.regions = None;
            } else if regions.is_worn() {
                let (size, tiling) = (self.obstacles.size(), self.obstacles.tiling());
                self.regions = Some(Regions::new(size, tiling, &self.exits, |cell| self.is_open(cell)));
            }
        }
        rewalled || new.is_solid()
    }

    pub fn regions_are_at_hand(&self) -> bool {
        self.regions.as_ref().is_some_and(|regions| !regions.are_in_doubt())
    }

    /// The work of making the regions again, to be asked before each use of them. Doubts count as that too.
    pub fn upkeep(&mut self) -> u64 {
        let is_lost = std::mem::replace(&mut self.regions_used, true) && !self.regions_are_at_hand();
        if is_lost { 2 * self.exits.len() as u64 } else { 0 }
    }

    /// What jump-point search needs, if this ground allows it.
    pub fn jumps(&mut self) -> Option<(&[u8], &Stops)> {
        let size = self.obstacles.size();
        (self.diagonals && !self.obstacles.has_walls() && !self.obstacles.tiling().is_hex())
            .then(|| (&self.exits[..], &*self.stops.get_or_insert_with(|| Stops::new(size, &self.exits))))
    }

    /// A test of whether a cell can be reached from `start`, by way of regions and the links between them,
    /// and an area that holds all that can.
    pub fn reachable_from(&mut self, start: Cell, links: &Links) -> Option<(impl FnMut(Cell) -> bool, Area)> {
        let (obstacles, size) = (&self.obstacles, self.obstacles.size());
        let is_open = move |cell| size.contains(cell) && !obstacles.get(cell).is_solid();
        self.regions.take_if(|regions| !regions.settle_doubts(&self.exits));
        let regions =
            self.regions.get_or_insert_with(|| Regions::new(size, obstacles.tiling(), &self.exits, is_open));
        let home = is_open(start).then(|| regions.of(start))?;
        let mut linked = BTreeSet::new();
        if !links.is_empty() {
            let usable = links.keys().filter(|&&(from, to)| is_open(from) && is_open(to));
            let bridges: BTreeSet<_> = usable.map(|&(from, to)| (regions.of(from), regions.of(to))).collect();
            let mut pending = vec![home];
            while let Some(region) = pending.pop() {
                let ends = bridges.range((region, 0)..=(region, u32::MAX)).map(|&(_, end)| end);
                pending.extend(ends.filter(|&end| linked.insert(end)));
            }
        }
        let extent =
            linked.iter().map(|&region| regions.extent(region)).fold(regions.extent(home), Area::union);
        let reachable = move |cell| {
            is_open(cell) && {
                let region = regions.of(cell);
                region == home || linked.contains(&region)
            }
        };
        Some((reachable, extent))
    }

    /// Whether the straight line from anywhere in one hex to the centre of another can be walked. That to a
    /// neighbour's crosses only the side that they share.
    pub fn is_clear_on_hexes(&self, from: Cell, to: Cell) -> bool {
        let (size, around) = (self.obstacles.size(), Area::between(from, to).grown(1));
        let is_bare = |cell| size.contains(cell) && self.obstacles.get(cell) == Obstacle::default();
        self.is_open(from)
            && (from == to
                || self.exits[size.offset(from)] & exit_bit(to - from) != 0
                || around.cells().all(is_bare))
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
