//! Which open cells are connected, kept up as cells open and close.

use rustc_hash::FxHashSet;

use crate::steps::{DIRECTIONS, EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, WEST, exit_bit};
use crate::{Area, Cell, Size, Tiling};

/// The most closed cells that are left in doubt, and the most cells that are searched for a way round one.
const MOST_DOUBTS: usize = 16;
const DETOUR: usize = 256;

/// A label for each cell, and a forest that joins the labels of one region. Labels depend on history, so
/// they may only be compared.
#[derive(Clone, Debug)]
pub(crate) struct Regions {
    size: Size,
    tiling: Tiling,
    labels: Vec<u32>,
    parents: Vec<u32>,
    /// For each root, the least area that holds its region.
    extents: Vec<Area>,
    /// Cells whose closing may have split a region, with the straight exits that each had.
    doubts: Vec<(Cell, u8)>,
}

impl Regions {
    /// On squares a diagonal step needs both ways round it open, so the straight exits decide.
    pub fn new(size: Size, tiling: Tiling, exits: &[u8], is_open: impl Fn(Cell) -> bool) -> Self {
        let (labels, doubts) = (vec![0; exits.len()], Vec::new());
        let mut regions = Self { size, tiling, labels, parents: Vec::new(), extents: Vec::new(), doubts };
        let mut first = 0;
        for run in exits.chunk_by(|left, _| left & EAST != 0) {
            let (cells, start) = (first..first + run.len(), size.cell(first));
            first = cells.end;
            if is_open(start) {
                let label =
                    regions.fresh_label(Area::between(start, start + Cell::new(run.len() as i32 - 1, 0)));
                regions.labels[cells.clone()].fill(label);
                let mut joined = label;
                if tiling.is_hex() {
                    cells.clone().for_each(|index| regions.join_diagonally_up(index, exits[index]));
                }
                for index in cells.filter(|&index| exits[index] & NORTH != 0) {
                    let above = regions.labels[index - size.width as usize];
                    if std::mem::replace(&mut joined, above) != above {
                        regions.join(label, above);
                    }
                }
            }
        }
        regions
    }

    fn join_diagonally_up(&mut self, index: usize, exits: u8) {
        let width = self.size.width as usize;
        for (exit, back) in [(NORTH_WEST, width + 1), (NORTH_EAST, width - 1)] {
            if exits & exit != 0 {
                self.join(self.labels[index], self.labels[index - back]);
            }
        }
    }

    fn fresh_label(&mut self, extent: Area) -> u32 {
        let label = self.parents.len() as u32;
        self.parents.push(label);
        self.extents.push(extent);
        label
    }

    #[inline]
    fn root(&mut self, mut label: u32) -> u32 {
        while self.parents[label as usize] != label {
            let grandparent = self.parents[self.parents[label as usize] as usize];
            self.parents[label as usize] = grandparent;
            label = grandparent;
        }
        label
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
        self.extents[a.min(b) as usize] = self.extents[a as usize].union(self.extents[b as usize]);
    }

    /// The least area that holds a region.
    pub fn extent(&self, region: u32) -> Area {
        self.extents[region as usize]
    }

    /// The region of an open cell.
    #[inline]
    pub fn of(&mut self, cell: Cell) -> u32 {
        self.root(self.labels[self.size.offset(cell)])
    }

    /// Takes in a cell that has just opened.
    pub fn open(&mut self, cell: Cell, exits: &[u8]) {
        let (index, label) = (self.size.offset(cell), self.fresh_label(Area::around(cell, 0)));
        self.labels[index] = label;
        let ways = if self.tiling.is_hex() { 8 } else { 4 };
        for (bit, &step) in DIRECTIONS[..ways].iter().enumerate() {
            if exits[index] & (1 << bit) != 0 {
                self.join(label, self.labels[self.size.offset(cell + step)]);
            }
        }
    }

    /// Whether so many labels are spent that it is time to start afresh.
    pub fn is_worn(&self) -> bool {
        self.parents.len() > 2 * self.labels.len()
    }

    pub fn are_in_doubt(&self) -> bool {
        !self.doubts.is_empty()
    }

    /// Whether a short way leads round each cell that is in doubt, so that no region has split.
    pub fn settle_doubts(&mut self, exits: &[u8]) -> bool {
        let ways = |cell: Cell, exits: u8| {
            (0..4).filter(move |side| exits & (1 << side) != 0).map(move |side| cell + DIRECTIONS[side])
        };
        self.doubts.drain(..).all(|(cell, old_exits)| {
            let mut reached: Vec<Cell> = ways(cell, old_exits).take(1).collect();
            let mut seen: FxHashSet<Cell> = reached.iter().copied().collect();
            (0..DETOUR.min(exits.len() / 64)).any(|turn| {
                if let Some(&from) = reached.get(turn) {
                    reached.extend(ways(from, exits[self.size.offset(from)]).filter(|&to| seen.insert(to)));
                }
                ways(cell, old_exits).all(|side| seen.contains(&side))
            })
        })
    }

    /// Takes in a cell that has just closed, and says whether the regions are still of use. If the neighbours that it
    /// led to are not joined round its corners, it is left in doubt.
    pub fn survive_closing(&mut self, cell: Cell, old_exits: u8, exits: &[u8]) -> bool {
        if self.tiling.is_hex() {
            return self.survive_closing_hex(cell, old_exits, exits);
        }
        let straight = old_exits & (EAST | SOUTH | WEST | NORTH);
        let region = self.of(cell);
        let Area { min, max } = self.extent(region);
        let held_column = (cell.x == min.x || cell.x == max.x) && straight & (NORTH | SOUTH) == 0;
        let held_row = (cell.y == min.y || cell.y == max.y) && straight & (EAST | WEST) == 0;
        // A doubt is settled between the cells beside it, so those must stay open.
        let is_beside_doubt = self.doubts.iter().any(|&(doubt, _)| (doubt - cell).length_squared() == 1);
        if straight != 0 && (held_column || held_row) || is_beside_doubt {
            return false;
        }
        let joined = (0..4).filter(|&side| {
            let next = (side + 1) % 4;
            let leads = |from: usize, way: usize| {
                straight & (1 << from) != 0
                    && exits[self.size.offset(cell + DIRECTIONS[from])] & (1 << way) != 0
            };
            leads(side, next) && leads(next, side)
        });
        if joined.count() as u32 + 1 < straight.count_ones() {
            self.doubts.push((cell, straight));
        }
        self.doubts.len() <= MOST_DOUBTS
    }

    fn survive_closing_hex(&mut self, cell: Cell, old_exits: u8, exits: &[u8]) -> bool {
        let region = self.of(cell);
        let around = |side: usize| self.tiling.step(cell, self.tiling.directions()[side % 6]);
        let joined = (0..6).map(|side| (around(side), around(side + 1))).filter(|&(from, to)| {
            let led_to = |other: Cell| old_exits & exit_bit(other - cell) != 0;
            led_to(from) && led_to(to) && exits[self.size.offset(from)] & exit_bit(to - from) != 0
        });
        old_exits == 0
            || self.extent(region).grown(-1).contains(cell)
                && joined.count() as u32 + 1 >= old_exits.count_ones()
    }
}
