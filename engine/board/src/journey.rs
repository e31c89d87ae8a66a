//! Where a mover is going, and the orders that send it.

use moonkeep_grid::{Cell, Footprint, Goal, Limits, ONE, Point, Route, Router, Terrain};
use serde::{Deserialize, Serialize};

use crate::state::is_default;
use crate::{Board, BoardError, Body, EntityId, NavigationId, Steps};

const MAX_SPEED: u32 = 10_000 * ONE as u32;
const MAX_RADIUS: u32 = 8 * ONE as u32;

/// The config of the `mover` trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    pub navigation: NavigationId,
    /// The distance covered in a second; at most 10,000 cells counts.
    pub speed: u32,
    /// At most 8 cells counts.
    pub radius: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Point(Point),
    /// Followed as it moves. The mover is blocked if it goes or is suspended.
    Entity(EntityId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveOptions {
    /// Arrive as soon as the footprints are this close.
    pub within: u32,
    /// With no route, go to the reachable cell that is closest.
    pub partial: bool,
}

/// What [`Board::step_movement`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveEvent {
    EnteredCell(Cell),
    Arrived,
    Blocked,
}

/// All that is saved of a mover.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Motion {
    #[serde(skip_serializing_if = "is_default")]
    pub journey: Option<Journey>,
    #[serde(skip_serializing_if = "is_default")]
    pub held: bool,
    /// The target that it arrived at. Others who are bound there stop when they are stuck against it.
    #[serde(skip_serializing_if = "is_default")]
    pub rest: Option<Target>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Journey {
    pub target: Target,
    pub within: u32,
    pub partial: bool,
    /// The cell that it last entered.
    pub cell: Cell,
    pub plan: Option<Plan>,
    /// For how many ticks it has wanted a new plan; 0 if it does not.
    pub waited: u32,
    /// What was left of its speed, when that was last divided among ticks.
    pub carry: u32,
    /// The least distance that it has had left, and how far it could have walked since then.
    pub best: u32,
    pub wasted: u32,
    /// The way that it is going round others: 1 to its right, -1 to its left, 0 if it is not.
    pub side: i8,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// Its first cell is the one that the mover is heading for.
    pub route: Route,
    pub ending: Ending,
    /// The cell that the target was in.
    pub made_for: Cell,
    /// Whether it is on a link or on its way out of a blocked cell, and so pays no heed to the ground.
    pub leaping: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    /// At the target.
    Goal,
    /// As close to the target as it can get.
    Short,
    /// Where a group parts, each member to its own place.
    Parting,
}

impl Motion {
    /// Takes in that the mover was put in a cell, instead of walking there.
    pub fn displace(&mut self, cell: Cell) {
        self.rest = None;
        if let Some(journey) = &mut self.journey {
            (journey.cell, journey.best, journey.wasted) = (cell, u32::MAX, 0);
            journey.lose_way();
        }
    }

    /// Whether a motion from a file is safe to follow.
    pub fn is_sound(&self) -> bool {
        let in_range = |cell: Cell| cell.centre().cell() == cell;
        self.journey.as_ref().is_none_or(|journey| {
            !matches!(journey.target, Target::Point(point) if !point.in_range())
                && in_range(journey.cell)
                && (-1..=1).contains(&journey.side)
                && journey.plan.as_ref().is_none_or(|plan| plan.route.is_sound() && in_range(plan.made_for))
        })
    }
}

impl Journey {
    pub fn new(target: Target, MoveOptions { within, partial }: MoveOptions, cell: Cell) -> Self {
        Self {
            target,
            within,
            partial,
            cell,
            plan: None,
            waited: 1,
            carry: 0,
            best: u32::MAX,
            wasted: 0,
            side: 0,
        }
    }

    pub fn lose_way(&mut self) {
        self.plan = None;
        self.want_plan();
    }

    pub fn want_plan(&mut self) {
        self.waited = self.waited.max(1);
    }

    /// The cell that a route starts from: its own, or the closest open one if it cannot stand there.
    pub fn origin(&self, terrain: &mut Terrain, router: &mut Router) -> Option<Cell> {
        match terrain.can_start(self.cell) {
            true => Some(self.cell),
            false => router.nearest_open(terrain, &self.cell.into(), None),
        }
    }

    /// Searches for a route to where the target is, and says whether there is one.
    pub fn replan(
        &mut self,
        terrain: &mut Terrain,
        router: &mut Router,
        position: Point,
        target: Footprint,
    ) -> bool {
        let goal = Goal::new(target, self.within);
        let origin = self.origin(terrain, router);
        let found =
            origin.and_then(|from| router.route(terrain, from, &goal, Limits::default(), self.partial));
        let Some((route, _)) = found else { return false };
        let ending = if goal.contains(route.end()) { Ending::Goal } else { Ending::Short };
        self.adopt(route, ending, position, target.origin.cell());
        true
    }

    pub fn adopt(&mut self, mut route: Route, ending: Ending, position: Point, made_for: Cell) {
        let (first, leaping) = (route.start(), route.start() != self.cell);
        // Turning back to the centre first would stall a mover who is given the same order each tick.
        let ahead = |second: Cell| (position - first.centre()).dot(second.centre() - first.centre()) > 0;
        let sets_off = !leaping && route.second().is_some_and(ahead);
        if sets_off {
            route.advance();
        }
        let leaping = leaping || (route.start() - first).chebyshev() > 1;
        (self.plan, self.waited) = (Some(Plan { route, ending, made_for, leaping }), 0);
    }
}

impl Board {
    /// Changing the config keeps the journey; taking it away ends it. The config is not saved.
    pub fn set_mover(&mut self, id: EntityId, mover: Option<Mover>) {
        let Some(mover) = mover else {
            if self.records.get(id.0).is_some_and(|record| record.moves) {
                self.stop(id);
                if let Some(old) = self.navigation_of(id) {
                    self.navigations[old.0].movers -= 1;
                }
                self.set_component::<Mover>(id, None);
            }
            return;
        };
        let mover =
            Mover { speed: mover.speed.min(MAX_SPEED), radius: mover.radius.min(MAX_RADIUS), ..mover };
        if self.motion(id).is_none() {
            return;
        }
        if let Some(old) = self.component::<Mover>(id).map(|old| old.navigation) {
            self.navigations[old.0].movers -= 1;
            self.navigations[mover.navigation.0].routes_hold &= old == mover.navigation;
        }
        self.navigations[mover.navigation.0].movers += 1;
        self.set_component(id, Some(mover));
    }

    /// The navigation to [bake](Board::bake) before this entity is given an order.
    pub fn navigation_of(&self, id: EntityId) -> Option<NavigationId> {
        self.world.get::<&Mover>(self.records.get(id.0)?.handle).ok().map(|mover| mover.navigation)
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
            None => Journey::new(target, options, own.origin.cell()),
        };
        let suspended = self.suspended(id);
        let possible = self.locate(target).is_some_and(|footprint| {
            own.distance_squared(footprint) <= u64::from(options.within).pow(2)
                || self.with_terrain(id, mover.navigation, |terrain, router| {
                    // Regions say whether there is a route, so the search can wait for its turn.
                    let Some(origin) = journey.origin(terrain, router) else { return false };
                    if terrain.is_plain() || suspended {
                        options.partial
                            || router.reaches(terrain, origin, &Goal::new(footprint, options.within))
                    } else {
                        journey.replan(terrain, router, own.origin, footprint)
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
        if let Some(motion) = self.component::<Motion>(id) {
            motion.journey = None;
        }
    }

    pub fn moving(&self, id: EntityId) -> bool {
        let motion = self.records.get(id.0).and_then(|record| self.world.get::<&Motion>(record.handle).ok());
        motion.is_some_and(|motion| motion.journey.is_some())
    }

    /// For drawing: the cells that a mover has still to pass.
    pub fn route(&self, id: EntityId) -> Option<Vec<Cell>> {
        let motion = self.world.get::<&Motion>(self.records.get(id.0)?.handle).ok()?;
        Some(motion.journey.as_ref()?.plan.as_ref()?.route.cells())
    }

    /// Others cannot push a held mover aside.
    pub fn hold(&mut self, id: EntityId, held: bool) {
        if let Some(motion) = self.motion(id) {
            motion.held = held;
        }
    }

    pub(crate) fn mover(&mut self, id: EntityId) -> Result<(Mover, Footprint), BoardError> {
        self.component::<Mover>(id).copied().zip(self.footprint(id)).ok_or(BoardError::NotAMover(id.0))
    }

    /// An entity's motion, made if it has none.
    pub(crate) fn motion(&mut self, id: EntityId) -> Option<&mut Motion> {
        if !std::mem::replace(&mut self.records.get_mut(id.0)?.moves, true) {
            self.set_component(id, Some(Motion::default()));
        }
        self.component(id)
    }

    #[inline]
    pub(crate) fn locate(&self, target: Target) -> Option<Footprint> {
        match target {
            Target::Point(point) => Some(point.into()),
            Target::Entity(id) => {
                self.index.get(id.0).filter(|listing| !listing.hidden).map(|it| it.footprint)
            }
        }
    }

    /// Whether an entity's body blocks the navigation that it moves by.
    #[inline]
    pub(crate) fn blocks_itself(&self, id: EntityId, navigation: NavigationId) -> bool {
        let Some(record) = self.records.get(id.0).filter(|record| record.blocks) else { return false };
        let Steps::Barriers(barriers) = &self.rules.navigations[navigation.0].steps else { return false };
        let body = self.world.get::<&Body>(record.handle);
        body.is_ok_and(|body| body.blocks.iter().any(|&layer| barriers.reads(layer)))
    }

    /// Runs `work` on the ground as an entity finds it, which is without its own footprint.
    #[inline]
    pub(crate) fn with_terrain<T>(
        &mut self,
        id: EntityId,
        navigation: NavigationId,
        work: impl FnOnce(&mut Terrain, &mut Router) -> T,
    ) -> T {
        let lifted = self.blocks_itself(id, navigation);
        if lifted {
            self.stamp_body(id, -1);
        }
        let (terrain, router) = self.terrain(navigation);
        let result = work(terrain, router);
        if lifted {
            self.stamp_body(id, 1);
        }
        result
    }
}
