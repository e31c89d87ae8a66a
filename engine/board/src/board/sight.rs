//! The questions that are asked of visions and of fogs.

use moonkeep_grid::{Area, Cell, Footprint, ONE, Obstacles, Size};

use crate::board::Board;
use crate::definitions::{LayerId, VisionId};
use crate::entities::EntityId;
use crate::error::BoardError;
use crate::fog::Fog;

/// One fog, for reading many cells. Nothing outside the grid is visible or explored.
#[derive(Clone, Copy)]
pub struct FogView<'a> {
    fog: Option<&'a Fog>,
    board: &'a Board,
}

impl FogView<'_> {
    #[inline]
    fn locate(&self, cell: Cell) -> Option<(&Fog, usize)> {
        self.fog.zip(self.board.size.index(cell))
    }

    #[inline]
    pub fn visible(&self, cell: Cell) -> bool {
        self.locate(cell).is_some_and(|(fog, index)| fog.is_visible(index))
    }

    /// What is visible counts as explored.
    #[inline]
    pub fn explored(&self, cell: Cell) -> bool {
        self.locate(cell).is_some_and(|(fog, index)| fog.is_explored(index))
    }

    /// A layer as it is seen now or was last seen; 0 where unexplored. A layer that is not remembered
    /// reads as it is now.
    #[inline]
    pub fn recall(&self, layer: LayerId, cell: Cell) -> i32 {
        self.locate(cell).map_or(0, |(fog, index)| match &fog.memory[layer.0] {
            Some(memory) if !fog.is_visible(index) => memory.at(index),
            _ if fog.is_explored(index) => self.board.layer(layer).at(index),
            _ => 0,
        })
    }

    /// Whether any cell of a footprint is visible.
    #[inline]
    pub fn shows(&self, footprint: Footprint) -> bool {
        self.board.tiling.area(footprint).cells().any(|cell| self.visible(cell))
    }
}

impl Board {
    /// Line of sight, the same both ways. Whether the two cells themselves block makes no difference.
    pub fn sees(&mut self, vision: VisionId, from: Cell, to: Cell) -> bool {
        self.obstacles(vision).sees(from, to)
    }

    /// The cells within `radius` that `from` [sees](Board::sees), row by row.
    pub fn field_of_view(&mut self, vision: VisionId, from: Cell, radius: u32) -> Vec<Cell> {
        let area = Area::around(self.size.area().closest(from), (radius / ONE as u32) as i32)
            .intersection(self.size.area());
        let window = Size::new((area.max.x - area.min.x + 1) as u32, (area.max.y - area.min.y + 1) as u32);
        // Marking cells and then reading them in order is quicker than sorting them.
        let (mut seen, mut total) = (vec![false; window.count()], 0);
        self.obstacles(vision).field_of_view(from, radius, |first, count| {
            seen[window.offset(first - area.min)..][..count as usize].fill(true);
            total += count as usize;
        });
        self.work.done += window.count() as u64;
        let mut cells = Vec::with_capacity(total);
        area.cells().filter(|&cell| seen[window.offset(cell - area.min)]).for_each(|cell| cells.push(cell));
        cells
    }

    /// A fog, up to date. Fog 0, that of the teamless, sees nothing.
    #[inline]
    pub fn fog(&mut self, fog: u8) -> FogView<'_> {
        self.refresh_sight();
        self.fog_as_refreshed(fog)
    }

    /// A fog as of the last [`Board::refresh_sight`], for a reader who must share the board.
    #[inline]
    pub fn fog_as_refreshed(&self, fog: u8) -> FogView<'_> {
        FogView { fog: self.fogs.get(fog), board: self }
    }

    /// Whether any cell of an entity's footprint is visible. A suspended entity is never seen.
    pub fn visible_to(&mut self, id: EntityId, fog: u8) -> bool {
        let Some(footprint) = self.footprint(id).filter(|_| !self.suspended(id)) else { return false };
        self.work.done += footprint.size.count() as u64;
        self.fog(fog).shows(footprint)
    }

    /// Marks a cell as explored, and remembers it as it is now.
    pub fn reveal(&mut self, fog: u8, cell: Cell) -> Result<(), BoardError> {
        let index = self.inside_grid(cell)?;
        if fog != 0 {
            self.work.done += self.planes.len() as u64;
            self.fogs.get_or_make(fog, &self.rules, self.size).reveal(&self.planes, index);
        }
        Ok(())
    }

    /// The `"sight"` system: explores and remembers all that is visible.
    pub fn look(&mut self) {
        self.look_within(u64::MAX);
    }

    /// The same, but it stops short once the fogs remember more than `bytes`, and the board must then be restored.
    pub fn look_within(&mut self, bytes: u64) {
        self.refresh_sight();
        let mut remembered = 0;
        for fog in self.fogs.iter_mut() {
            if remembered <= bytes {
                fog.look(&self.planes);
            }
            remembered += fog.bytes as u64;
        }
    }

    pub(super) fn obstacles(&mut self, vision: VisionId) -> &Obstacles {
        self.visions[vision.0].obstacles(
            &self.rules.visions[vision.0].barriers,
            &self.planes,
            self.size,
            self.tiling,
        )
    }
}
