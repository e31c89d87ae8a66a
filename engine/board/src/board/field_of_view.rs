//! Keeping each viewer's field of view, and so each fog, up to date.

use moonkeep_grid::{Cell, ONE};

use crate::board::Board;
use crate::entities::EntityId;
use crate::viewers::Viewer;
use crate::vision::{Sight, Vision};

/// The work of finding one run of cells that a viewer sees, and of giving it up later.
const RUN_WORK: u64 = 20;
/// The least work of looking out from one cell.
const EYE_WORK: u64 = 200;

impl Board {
    /// Sight is not saved.
    pub fn set_sight(&mut self, id: EntityId, sight: Option<Sight>) {
        if !self.contains(id) {
            return;
        }
        match (self.entities.get_mut::<Viewer>(id), sight) {
            (None, None) => return,
            (Some(viewer), Some(sight)) if viewer.sight == sight => return,
            (Some(viewer), Some(sight)) => self.viewers.leave(std::mem::replace(&mut viewer.sight, sight)),
            (Some(viewer), None) => {
                self.viewers.leave(viewer.sight);
                self.viewers.unwatch(viewer, viewer.seen.len(), self.fogs.slot(viewer.fog));
                self.entities.set::<Viewer>(id, None);
            }
            (None, _) => {
                let viewer = |sight| Viewer { sight, fog: 0, seen: Vec::new(), work: 0, stale: false };
                self.entities.set(id, sight.map(viewer));
            }
        }
        if let Some(sight) = sight {
            self.viewers.enter(sight);
            // Made now, so that the call that asks for a fog is the one that its memory is counted against.
            if sight.fog != 0 {
                self.fogs.get_or_make(sight.fog, &self.rules, self.size);
            }
        }
        self.sight_changed(id);
    }

    /// Brings what is visible up to date. It changes no saved state.
    #[inline]
    pub fn refresh_sight(&mut self) {
        if !self.viewers.are_paid || self.viewers.visions_changed || !self.viewers.stale.is_empty() {
            self.refresh_stale_viewers();
        }
    }

    fn refresh_stale_viewers(&mut self) {
        let before = self.work.done;
        if std::mem::take(&mut self.viewers.visions_changed) {
            self.find_affected_viewers();
        }
        while self.work_left() > 0
            && let Some(id) = self.viewers.stale.pop()
        {
            self.refresh_viewer(id);
        }
        if !std::mem::replace(&mut self.viewers.are_paid, true) && self.work_left() > 0 {
            self.work.done = before + self.viewers.work;
        }
    }

    fn find_affected_viewers(&mut self) {
        for (&id, viewer) in self.entities.world.query_mut::<(&EntityId, &mut Viewer)>() {
            self.work.done += 3 * u64::from(self.viewers.are_paid);
            if let Some((changed, listing)) =
                self.visions[viewer.sight.vision.0].changed.zip(self.index.get(id.0))
            {
                let reach =
                    self.tiling.area(listing.footprint).grown((viewer.sight.radius / ONE as u32) as i32 + 1);
                if !reach.intersection(changed).is_empty() && !std::mem::replace(&mut viewer.stale, true) {
                    self.viewers.stale.push(id);
                }
            }
        }
        self.visions.iter_mut().for_each(|vision| vision.changed = None);
    }

    fn refresh_viewer(&mut self, id: EntityId) {
        let work_left = self.work_left();
        let Some((viewer, listing)) = self.entities.get_mut::<Viewer>(id).zip(self.index.get(id.0)) else {
            return;
        };
        let (size, Sight { vision, radius, fog }) = (self.size, viewer.sight);
        let (old_fog, old_count) = (viewer.fog, viewer.seen.len());
        (viewer.fog, viewer.stale) = (if fog == 0 { listing.team } else { fog }, false);

        // The new cells come before the old ones go, so that those in both never seem newly seen.
        let mut work = 0;
        if viewer.fog != 0 && !listing.hidden {
            let fog = self.fogs.get_or_make(viewer.fog, &self.rules, size);
            let barriers = &self.rules.visions[vision.0].barriers;
            let obstacles = self.visions[vision.0].obstacles(barriers, &self.planes, size, self.tiling);
            let cell_work = 1 + self.rules.remembered() as u64;
            let mut watch = |first: Cell, count: u32, work: &mut u64| {
                let first = size.offset(first);
                fog.watch(first..first + count as usize);
                viewer.seen.push(first as u32..first as u32 + count);
                *work += RUN_WORK + u64::from(count) * cell_work / 2;
            };
            let area = self.tiling.area(listing.footprint);
            for eye in area.border() {
                work += EYE_WORK;
                if work <= work_left {
                    obstacles.field_of_view(eye, radius, |first, count| watch(first, count, &mut work));
                }
            }
            area.grown(-1).intersection(size.area()).cells().for_each(|inner| watch(inner, 1, &mut work));
        }
        self.viewers.runs += (viewer.seen.len() - old_count) as u64;
        self.viewers.unwatch(viewer, old_count, self.fogs.slot(old_fog));
        viewer.work = work;
        self.viewers.work += work;
        self.work.done += work;
    }

    pub(super) fn sight_changed(&mut self, id: EntityId) {
        if self
            .entities
            .get_mut::<Viewer>(id)
            .is_some_and(|viewer| !std::mem::replace(&mut viewer.stale, true))
        {
            self.viewers.stale.push(id);
        }
    }

    /// To follow a change after which no fog has any watchers.
    pub(super) fn forget_sight(&mut self) {
        self.visions.iter_mut().for_each(|vision| *vision = Vision::default());
        self.viewers.stale.clear();
        (self.viewers.runs, self.viewers.work) = (0, 0);
        for (&id, viewer) in self.entities.world.query_mut::<(&EntityId, &mut Viewer)>() {
            (viewer.seen, viewer.work, viewer.stale) = (Vec::new(), 0, true);
            self.viewers.stale.push(id);
        }
    }
}
