//! The orders that send a mover somewhere.

use moonkeep_grid::{Cell, Footprint, Goal, ONE, Router, Terrain};

use crate::board::Board;
use crate::definitions::NavigationId;
use crate::entities::{Body, EntityId};
use crate::error::BoardError;
use crate::journey::{Journey, Motion, MoveOptions, Mover, Target};

const MAX_SPEED: u32 = 10_000 * ONE as u32;
const MAX_RADIUS: u32 = 8 * ONE as u32;

impl Board {
    /// Changing the config keeps the journey; taking it away ends it. The config is not saved.
    pub fn set_mover(&mut self, id: EntityId, mover: Option<Mover>) {
        let Some(mover) = mover else {
            self.stop(id);
            if let Some(old) = self.navigation_of(id) {
                self.navigations[old.0].movers -= 1;
                self.entities.set::<Mover>(id, None);
            }
            return;
        };
        let mover =
            Mover { speed: mover.speed.min(MAX_SPEED), radius: mover.radius.min(MAX_RADIUS), ..mover };
        if self.motion(id).is_none() {
            return;
        }
        if let Some(old) = self.entities.get_mut::<Mover>(id).map(|old| old.navigation) {
            self.navigations[old.0].movers -= 1;
            self.navigations[mover.navigation.0].routes_hold &= old == mover.navigation;
        }
        self.navigations[mover.navigation.0].movers += 1;
        self.entities.set(id, Some(mover));
    }

    /// The navigation to [bake](Board::bake) before this entity is given an order.
    pub fn navigation_of(&self, id: EntityId) -> Option<NavigationId> {
        self.entities.get::<Mover>(id).map(|mover| mover.navigation)
    }

    /// Sets a mover off, or stops it and returns false if there is no route.
    ///
    /// One that is already there arrives in the next [`Board::step_movement`].
    pub fn move_to(
        &mut self,
        id: EntityId,
        target: Target,
        options: MoveOptions,
    ) -> Result<bool, BoardError> {
        let (mover, own) = self.mover(id)?;
        if matches!(target, Target::Point(point) if !point.in_range()) {
            return Err(BoardError::OutOfRange);
        }
        let old = self.motion(id).and_then(|motion| motion.journey.take());
        let mut journey = match old {
            Some(old)
                if (old.target, old.within, old.partial) == (target, options.within, options.partial) =>
            {
                old
            }
            Some(old) => Journey { carry: old.carry, ..Journey::new(target, options, old.cell) },
            None => Journey::new(target, options, self.tiling.cell(own.origin)),
        };
        let suspended = self.suspended(id);
        let possible = self.locate(target).is_some_and(|footprint| {
            self.tiling.distance_squared(own, footprint) <= u64::from(options.within).pow(2)
                || self.with_terrain(id, mover.navigation, |terrain, router| {
                    // Regions say whether there is a route, so the search can wait for its turn.
                    let Some(origin) = journey.origin(terrain, router) else { return false };
                    if terrain.has_uniform_cost() || suspended {
                        options.partial
                            || router.reaches(terrain, origin, &Goal::new(footprint, options.within))
                    } else {
                        journey.replan(terrain, router, own.origin, footprint, None)
                    }
                })
        });
        if let Some(motion) = self.motion(id) {
            (motion.journey, motion.rest) = (possible.then_some(journey), None);
        }
        Ok(possible)
    }

    /// Ends a journey, with no event.
    pub fn stop(&mut self, id: EntityId) {
        if let Some(motion) = self.entities.get_mut::<Motion>(id) {
            motion.journey = None;
        }
    }

    pub fn moving(&self, id: EntityId) -> bool {
        self.entities.get::<Motion>(id).is_some_and(|motion| motion.journey.is_some())
    }

    pub fn destination(&self, id: EntityId) -> Option<Target> {
        Some(self.entities.get::<Motion>(id)?.journey.as_ref()?.target)
    }

    /// For drawing: the cells that a mover has still to pass.
    pub fn route(&self, id: EntityId) -> Option<Vec<Cell>> {
        let motion = self.entities.get::<Motion>(id)?;
        Some(motion.journey.as_ref()?.plan.as_ref()?.route.cells())
    }

    /// Others cannot push a held mover aside.
    pub fn hold(&mut self, id: EntityId, held: bool) {
        if let Some(motion) = self.motion(id) {
            motion.held = held;
        }
    }

    pub(super) fn mover(&mut self, id: EntityId) -> Result<(Mover, Footprint), BoardError> {
        self.entities.get_mut::<Mover>(id).copied().zip(self.footprint(id)).ok_or(BoardError::NotAMover(id.0))
    }

    /// An entity's motion, made if it has none.
    pub(super) fn motion(&mut self, id: EntityId) -> Option<&mut Motion> {
        if self.entities.get_mut::<Motion>(id).is_none() {
            self.entities.set(id, Some(Motion::default()));
        }
        self.entities.get_mut(id)
    }

    #[inline]
    pub(super) fn locate(&self, target: Target) -> Option<Footprint> {
        match target {
            Target::Point(point) => Some(point.into()),
            Target::Entity(id) => {
                self.index.get(id.0).filter(|listing| !listing.hidden).map(|it| it.footprint)
            }
        }
    }

    /// Runs `work` on the ground as an entity finds it, which is without its own footprint.
    #[inline]
    pub(super) fn with_terrain<T>(
        &mut self,
        id: EntityId,
        navigation: NavigationId,
        work: impl FnOnce(&mut Terrain, &mut Router) -> T,
    ) -> T {
        let spec = &self.rules.navigations[navigation.0];
        let lifted = self.entities.get_mut::<Body>(id).filter(|body| body.obstructs(spec)).cloned();
        self.with_lifted(id, lifted.as_ref(), navigation, work)
    }

    /// The same, given the entity's body if that obstructs the navigation.
    #[inline]
    pub(super) fn with_lifted<T>(
        &mut self,
        id: EntityId,
        lifted: Option<&Body>,
        navigation: NavigationId,
        work: impl FnOnce(&mut Terrain, &mut Router) -> T,
    ) -> T {
        lifted.inspect(|body| self.stamp_at(id, body, None, -1));
        let (terrain, router) = self.terrain(navigation);
        let result = work(terrain, router);
        lifted.inspect(|body| self.stamp_at(id, body, None, 1));
        result
    }
}
