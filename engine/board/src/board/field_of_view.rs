//! Keeping each viewer's field of view, and so each fog, up to date.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use moonkeep_grid::{Area, Cell, ONE, Obstacles};

use crate::board::Board;
use crate::entities::EntityId;
use crate::parallel;
use crate::viewers::Viewer;
use crate::vision::{Sight, Vision};

/// The work of finding one run of cells that a viewer sees, and of giving it up later.
const RUN_WORK: u64 = 20;
/// The least work of looking out from one cell.
const EYE_WORK: u64 = 200;
/// How many viewers a thread takes at a time.
const VIEWERS_A_PART: usize = 64;

/// What a stale viewer sees now, found apart from the board.
struct Survey {
    id: EntityId,
    sight: Sight,
    fog: u8,
    /// The cells that it looks out from, unless it sees nothing.
    footprint: Option<Area>,
    /// How many runs of cells it sees, and the work of finding them.
    runs: usize,
    work: u64,
}

impl Survey {
    /// Adds its runs to `seen`. It stops short once it has done more than `work_left`.
    fn run(&mut self, obstacles: &Obstacles, cell_work: u64, work_left: u64, seen: &mut Vec<Range<u32>>) {
        let Some(footprint) = self.footprint else { return };
        let (size, radius) = (obstacles.size(), self.sight.radius);
        let mut see = |survey: &mut Self, first: Cell, count: u32| {
            let first = size.offset(first) as u32;
            seen.push(first..first + count);
            survey.runs += 1;
            survey.work += RUN_WORK + u64::from(count) * cell_work / 2;
        };
        for eye in footprint.border() {
            self.work += EYE_WORK;
            if self.work <= work_left {
                obstacles.field_of_view(eye, radius, |first, count| see(self, first, count));
            }
        }
        footprint.grown(-1).intersection(size.area()).cells().for_each(|inner| see(self, inner, 1));
    }
}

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
                self.viewers.unwatch(viewer, self.fogs.slot(viewer.fog));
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
        let stale = std::mem::take(&mut self.viewers.stale);
        let mut surveys: Vec<_> = stale.into_iter().filter_map(|id| self.survey(id)).collect();
        let seen = self.run_surveys(&mut surveys);
        self.work.done += surveys.iter().map(|survey| survey.work).sum::<u64>();
        if self.work_left() == 0 {
            self.viewers.stale.extend(surveys.drain(..).map(|survey| survey.id));
        }
        for (surveys, seen) in surveys.chunks(VIEWERS_A_PART).zip(&seen) {
            surveys.iter().fold(0, |first, survey| {
                self.take_in(survey, &seen[first..first + survey.runs]);
                first + survey.runs
            });
        }
        if !std::mem::replace(&mut self.viewers.are_paid, true) && self.work_left() > 0 {
            self.work.done = before + self.viewers.work;
        }
    }

    fn find_affected_viewers(&mut self) {
        for (&id, viewer) in self.entities.all_mut().query_mut::<(&EntityId, &mut Viewer)>() {
            self.work.done += 3 * u64::from(self.viewers.are_paid);
            if let Some((changed, listing)) =
                self.visions[viewer.sight.vision.0].changed.zip(self.index.get(id.0))
            {
                let reach =
                    self.tiling.area(listing.footprint).grown((viewer.sight.radius / ONE as u32) as i32 + 1);
                if !reach.intersection(changed).is_empty() {
                    self.viewers.make_stale(id, viewer);
                }
            }
        }
        self.visions.iter_mut().for_each(|vision| vision.changed = None);
    }

    fn survey(&mut self, id: EntityId) -> Option<Survey> {
        let (viewer, listing) = self.entities.get_mut::<Viewer>(id).zip(self.index.get(id.0))?;
        let sight = viewer.sight;
        let fog = if sight.fog == 0 { listing.team } else { sight.fog };
        let footprint = (fog != 0 && !listing.hidden).then(|| self.tiling.area(listing.footprint));
        footprint.inspect(|_| _ = self.obstacles(sight.vision));
        Some(Survey { id, sight, fog, footprint, runs: 0, work: 0 })
    }

    /// Returns the runs of each part of them. They stop short once they have done more work than is left.
    fn run_surveys(&self, surveys: &mut [Survey]) -> Vec<Vec<Range<u32>>> {
        let (visions, cell_work) = (&self.visions, 1 + self.rules.remembered() as u64);
        let (work_left, done) = (self.work_left(), AtomicU64::new(0));
        parallel::in_parts(surveys, VIEWERS_A_PART, |_, surveys| {
            let mut seen = Vec::with_capacity(16 * surveys.len());
            for survey in surveys {
                if let Some(obstacles) = &visions[survey.sight.vision.0].obstacles
                    && let Some(work_left) = work_left.checked_sub(done.load(Relaxed))
                {
                    survey.run(obstacles, cell_work, work_left, &mut seen);
                    done.fetch_add(survey.work, Relaxed);
                }
            }
            seen
        })
    }

    fn take_in(&mut self, survey: &Survey, seen: &[Range<u32>]) {
        let Some(viewer) = self.entities.get_mut::<Viewer>(survey.id) else { return };
        // The new cells come before the old ones go, so that those in both never seem newly seen.
        if survey.footprint.is_some() {
            let fog = self.fogs.get_or_make(survey.fog, &self.rules, self.size);
            seen.iter().for_each(|run| fog.watch(run.start as usize..run.end as usize));
        }
        self.viewers.unwatch(viewer, self.fogs.slot(viewer.fog));
        self.viewers.runs += seen.len() as u64;
        self.viewers.work += survey.work;
        viewer.seen.extend_from_slice(seen);
        (viewer.fog, viewer.work, viewer.stale) = (survey.fog, survey.work, false);
    }

    pub(super) fn sight_changed(&mut self, id: EntityId) {
        if let Some(viewer) = self.entities.get_mut(id) {
            self.viewers.make_stale(id, viewer);
        }
    }

    /// To follow a change after which no fog has any watchers.
    pub(super) fn forget_sight(&mut self) {
        self.visions.iter_mut().for_each(|vision| *vision = Vision::default());
        self.viewers.stale.clear();
        (self.viewers.runs, self.viewers.work) = (0, 0);
        for (&id, viewer) in self.entities.all_mut().query_mut::<(&EntityId, &mut Viewer)>() {
            (viewer.seen, viewer.work, viewer.stale) = (Vec::new(), 0, true);
            self.viewers.stale.push(id);
        }
    }
}
