//! Visions, and the viewers whose fields of view make up each fog.

use std::ops::Range;

use moonkeep_grid::{Area, Cell, Footprint, ONE, Obstacle, Obstacles, Size};

use super::fog::Fog;
use super::layers::Plane;
use super::{Barriers, Board, BoardError, EntityId, LayerId, VisionId};

/// The config of the `sight` trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub vision: VisionId,
    /// Measured from each cell on the edge of the footprint.
    pub radius: u32,
    /// 0 for the fog of the entity's team.
    pub fog: u8,
}

#[derive(Default)]
pub(super) struct Vision {
    /// Made when they are first needed, and then kept up cell by cell.
    obstacles: Option<Obstacles>,
    /// Holds the cells that have changed since viewers were refreshed.
    changed: Option<Area>,
}

impl Vision {
    pub fn forget(&mut self, size: Size) {
        *self = Self { obstacles: None, changed: Some(size.area()) };
    }

    /// Says whether any viewer may see otherwise now.
    pub fn cell_changed(&mut self, cell: Cell, obstacle: impl FnOnce() -> Obstacle) -> bool {
        let changed = self.obstacles.as_mut().is_some_and(|obstacles| obstacles.set(cell, obstacle()));
        if changed {
            let area = Area::around(cell, 0);
            self.changed = Some(self.changed.map_or(area, |changed| changed.union(area)));
        }
        changed
    }

    fn obstacles(&mut self, barriers: &Barriers, planes: &[Plane], size: Size) -> &Obstacles {
        self.obstacles.get_or_insert_with(|| Obstacles::new(size, |cell| barriers.obstacle(planes, cell)))
    }
}

struct Viewer {
    sight: Sight,
    /// The fog that it has added to, and the cells that it added.
    fog: u8,
    seen: Vec<Range<usize>>,
    /// Whether it is in `Board::stale_viewers`.
    stale: bool,
}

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
            Some(memory) if !fog.is_visible(index) => memory.cells()[index],
            _ if fog.is_explored(index) => self.board.layer(layer).at(index),
            _ => 0,
        })
    }

    /// Whether any cell of a footprint is visible.
    #[inline]
    pub fn shows(&self, footprint: Footprint) -> bool {
        footprint.area().cells().any(|cell| self.visible(cell))
    }
}

impl Board {
    /// Sight is not saved.
    pub fn set_sight(&mut self, id: EntityId, sight: Option<Sight>) {
        let Some(record) = self.records.get_mut(id.0).filter(|record| record.sees || sight.is_some()) else {
            return;
        };
        record.sees = sight.is_some();
        match (self.world.query_one_mut::<&mut Viewer>(record.handle).ok(), sight) {
            (Some(viewer), Some(sight)) if viewer.sight == sight => return,
            (Some(viewer), Some(sight)) => viewer.sight = sight,
            (Some(viewer), None) => {
                if let Some(fog) = self.fogs.slot(viewer.fog) {
                    viewer.seen.drain(..).for_each(|run| fog.unwatch(run));
                }
                self.set_component::<Viewer>(id, None);
            }
            (None, _) => {
                self.set_component(
                    id,
                    sight.map(|sight| Viewer { sight, fog: 0, seen: Vec::new(), stale: false }),
                );
            }
        }
        self.sight_changed(id);
    }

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
        !self.suspended(id) && self.footprint(id).is_some_and(|footprint| self.fog(fog).shows(footprint))
    }

    /// Marks a cell as explored, and remembers it as it is now.
    pub fn reveal(&mut self, fog: u8, cell: Cell) -> Result<(), BoardError> {
        let index = self.inside_grid(cell)?;
        if fog != 0 {
            let fog = self.fogs.slot(fog).get_or_insert_with(|| Fog::new(&self.rules, self.size, None));
            fog.reveal(&self.planes, index);
        }
        Ok(())
    }

    /// The `"sight"` system: explores and remembers all that is visible.
    pub fn look(&mut self) {
        self.refresh_sight();
        self.fogs.iter_mut().for_each(|fog| fog.look(&self.planes));
    }

    /// Brings what is visible up to date. It changes no saved state.
    #[inline]
    pub fn refresh_sight(&mut self) {
        if self.stale_visions {
            self.find_affected_viewers();
        }
        while let Some(id) = self.stale_viewers.pop() {
            self.refresh_viewer(id);
        }
    }

    fn find_affected_viewers(&mut self) {
        for (&id, viewer) in self.world.query_mut::<(&EntityId, &mut Viewer)>() {
            if let Some((changed, listing)) =
                self.visions[viewer.sight.vision.0].changed.zip(self.index.get(id.0))
            {
                let reach = listing.footprint.area().grown((viewer.sight.radius / ONE as u32) as i32 + 1);
                if !reach.intersection(changed).is_empty() && !std::mem::replace(&mut viewer.stale, true) {
                    self.stale_viewers.push(id);
                }
            }
        }
        self.visions.iter_mut().for_each(|vision| vision.changed = None);
        self.stale_visions = false;
    }

    fn refresh_viewer(&mut self, id: EntityId) {
        let Some((record, listing)) = self.records.get(id.0).zip(self.index.get(id.0)) else { return };
        let Ok(viewer) = self.world.query_one_mut::<&mut Viewer>(record.handle) else { return };
        let (size, Sight { vision, radius, fog }) = (self.size, viewer.sight);
        let (old_fog, old_count) = (viewer.fog, viewer.seen.len());
        (viewer.fog, viewer.stale) = (if fog == 0 { listing.team } else { fog }, false);

        // The new cells come before the old ones go, so that those in both never seem newly seen.
        if viewer.fog != 0 && !listing.hidden {
            let fog = self.fogs.slot(viewer.fog).get_or_insert_with(|| Fog::new(&self.rules, size, None));
            let barriers = &self.rules.visions[vision.0].barriers;
            let obstacles = self.visions[vision.0].obstacles(barriers, &self.planes, size);
            let mut watch = |first: Cell, count: u32| {
                let run = size.offset(first)..size.offset(first) + count as usize;
                fog.watch(run.clone());
                viewer.seen.push(run);
            };
            let area = listing.footprint.area();
            area.border().for_each(|eye| obstacles.field_of_view(eye, radius, &mut watch));
            area.grown(-1).intersection(size.area()).cells().for_each(|inner| watch(inner, 1));
        }
        if let Some(fog) = self.fogs.slot(old_fog) {
            viewer.seen.drain(..old_count).for_each(|run| fog.unwatch(run));
        }
    }

    pub(super) fn sight_changed(&mut self, id: EntityId) {
        if self.records.get(id.0).is_some_and(|record| record.sees)
            && self.component::<Viewer>(id).is_some_and(|viewer| !std::mem::replace(&mut viewer.stale, true))
        {
            self.stale_viewers.push(id);
        }
    }

    /// To follow a change after which no fog has any watchers.
    pub(super) fn forget_sight(&mut self) {
        self.visions.iter_mut().for_each(|vision| *vision = Vision::default());
        self.stale_viewers.clear();
        for (&id, viewer) in self.world.query_mut::<(&EntityId, &mut Viewer)>() {
            (viewer.seen, viewer.stale) = (Vec::new(), true);
            self.stale_viewers.push(id);
        }
    }

    fn obstacles(&mut self, vision: VisionId) -> &Obstacles {
        self.visions[vision.0].obstacles(&self.rules.visions[vision.0].barriers, &self.planes, self.size)
    }
}
