//! Solid cells and walls between cells: what stops a walker or a line of sight.

use crate::{Area, Cell, Size, Tiling};

/// What stands in one cell and on its right and bottom edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Obstacle(u8);

impl Obstacle {
    const RIGHT: u8 = 1;
    const BOTTOM: u8 = 2;
    const SOLID: u8 = 4;
    /// The walls of a hex, by the first three of its [directions](Tiling::directions).
    const HEX_WALLS: [u8; 3] = [Self::RIGHT, Self::BOTTOM, 8];

    /// In `edges`, 1 is a wall on the right edge and 2 one on the bottom edge. Other bits mean nothing.
    #[inline]
    pub fn new(solid: bool, edges: i32) -> Self {
        Self((edges as u8 & (Self::RIGHT | Self::BOTTOM)) | if solid { Self::SOLID } else { 0 })
    }

    /// On hexes, 1, 2 and 4 in `edges` are walls across the first three [directions](Tiling::directions).
    #[inline]
    pub fn on(tiling: Tiling, solid: bool, edges: i32) -> Self {
        let third = if tiling.is_hex() && edges & 4 != 0 { Self::HEX_WALLS[2] } else { 0 };
        Self(Self::new(solid, edges).0 | third)
    }

    #[inline]
    pub fn is_solid(self) -> bool {
        self.0 & Self::SOLID != 0
    }

    #[inline]
    pub(crate) fn walls(self) -> u8 {
        self.0 & !Self::SOLID
    }
}

/// An [`Obstacle`] for each cell.
#[derive(Clone, Debug, Default)]
pub struct Obstacles {
    size: Size,
    tiling: Tiling,
    cells: Vec<Obstacle>,
    /// For each cell, how many of it and its eight neighbours have anything.
    clutter: Vec<u8>,
    /// How many cells have a wall, and how many have anything.
    walled: usize,
    occupied: usize,
}

impl Obstacles {
    pub fn new(size: Size, obstacle: impl FnMut(Cell) -> Obstacle) -> Self {
        Self::on(Tiling::Squares, size, obstacle)
    }

    pub fn on(tiling: Tiling, size: Size, mut obstacle: impl FnMut(Cell) -> Obstacle) -> Self {
        let (cells, clutter) = (vec![Obstacle::default(); size.count()], vec![0; size.count()]);
        let mut obstacles = Self { size, tiling, cells, clutter, walled: 0, occupied: 0 };
        size.area().cells().for_each(|cell| _ = obstacles.set(cell, obstacle(cell)));
        obstacles
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// Nothing stands outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Obstacle {
        self.size.index(cell).map_or(Obstacle::default(), |index| self.cells[index])
    }

    /// Says whether that changed anything.
    pub fn set(&mut self, cell: Cell, new: Obstacle) -> bool {
        let Some(index) = self.size.index(cell) else { return false };
        let old = std::mem::replace(&mut self.cells[index], new);
        self.walled = self.walled + usize::from(new.walls() != 0) - usize::from(old.walls() != 0);
        let change = i8::from(new.0 != 0) - i8::from(old.0 != 0);
        if change != 0 {
            self.occupied = self.occupied.wrapping_add_signed(change.into());
            Area::around(cell, 1).intersection(self.size.area()).cells().for_each(|near| {
                let clutter = &mut self.clutter[self.size.offset(near)];
                *clutter = clutter.wrapping_add_signed(change);
            });
        }
        old != new
    }

    /// Whether nothing stands in or beside a cell. That counts as so outside the grid.
    #[inline]
    pub(crate) fn is_quiet(&self, cell: Cell) -> bool {
        self.size.index(cell).is_none_or(|index| self.clutter[index] == 0)
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.walled > 0
    }

    pub(crate) fn is_bare(&self) -> bool {
        self.occupied == 0
    }

    /// Whether a wall stands across one of a hex's [directions](Tiling::directions).
    #[inline]
    pub(crate) fn hex_wall(&self, cell: Cell, side: usize) -> bool {
        let owner = if side < 3 { cell } else { self.tiling.step(cell, self.tiling.directions()[side]) };
        self.get(owner).0 & Obstacle::HEX_WALLS[side % 3] != 0
    }

    /// Whether a wall stands between a cell and its neighbour one straight step away.
    #[inline]
    pub(crate) fn wall(&self, cell: Cell, step: Cell) -> bool {
        let owner = if step.x + step.y < 0 { cell + step } else { cell };
        self.get(owner).0 & if step.x != 0 { Obstacle::RIGHT } else { Obstacle::BOTTOM } != 0
    }
}
