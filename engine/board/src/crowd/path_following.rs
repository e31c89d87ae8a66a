//! One mover's part in a tick: checking its way, and following it.
//!
//! A mover with a radius on ground of uniform cost steers: it heads for the farthest cell of its route that it has a
//! clear line to, and the [crowd](super::crowd) has the last word. Any other goes from centre to centre.

use moonkeep_grid::{Cell, Footprint, Limits, ONE, Point, Route, Router, STRAIGHT, Terrain, Tiling};

use crate::entities::{Body, EntityId, Position};
use crate::journey::{Ending, Journey, Motion, MoveEvent, Mover, Plan, Target};
use crate::viewers::Viewer;

/// How many cells ahead on its route a steering mover looks.
const LOOK_AHEAD: u32 = 10;
/// Within this many cells, a clear line to the target makes a route needless.
const IN_PLAIN_VIEW: u32 = 24;
/// Less progress than this is not worth counting.
const PROGRESS: u32 = ONE as u32 / 4;
/// Stuck this close to its place, a mover takes it that others have the rest.
const NEAR_ENOUGH: u32 = 2 * ONE as u32;

/// How far a mover could have walked, without getting closer, before it counts as stuck.
pub(crate) const STUCK: u32 = ONE as u32;
/// The same, before it squeezes past those at rest.
pub(crate) const DESPERATE: u32 = 3 * STUCK;
/// The same, before it gives up on those who will not make way.
pub(crate) const HOPELESS: u32 = 32 * STUCK;

/// A mover, borrowed from the world for the length of a tick.
pub(crate) struct Walker<'a> {
    pub id: EntityId,
    pub tiling: Tiling,
    pub mover: Mover,
    pub motion: &'a mut Motion,
    pub position: &'a mut Position,
    pub viewer: Option<&'a mut Viewer>,
    pub body: Option<&'a Body>,
    /// Whether that body obstructs its own navigation.
    pub blocks_itself: bool,
    /// Where it has come to in this tick.
    pub footprint: Footprint,
    pub team: u8,
    /// Whether it steers, unless it is leaping.
    pub steers: bool,
    /// Where its target is, and how close is close enough.
    pub target: Footprint,
    pub reach: u32,
    /// How far it may go in this tick.
    pub stride: u32,
    /// The point that it steers for in this tick.
    pub aim: Option<Point>,
    pub heading: Point,
    pub entered: Vec<Cell>,
    pub outcome: Option<MoveEvent>,
}

impl<'a> Walker<'a> {
    /// What must be lifted off the ground before it looks for its way.
    pub fn lifted(&self) -> Option<&'a Body> {
        self.body.filter(|_| self.blocks_itself)
    }

    pub fn finish(&mut self, outcome: MoveEvent) {
        let target = self.motion.journey.take().map(|journey| journey.target);
        self.motion.rest = target.filter(|_| outcome == MoveEvent::Arrived && self.steers);
        (self.outcome, self.aim) = (Some(outcome), None);
    }

    pub fn is_in_reach(&self) -> bool {
        self.tiling.distance_squared(self.footprint, self.target) <= u64::from(self.reach).pow(2)
    }

    pub fn is_leaping(&self) -> bool {
        self.motion
            .journey
            .as_ref()
            .and_then(|journey| journey.plan.as_ref())
            .is_some_and(|plan| plan.leaping)
    }

    /// Whether it would be content to stop short, for others who are where it is going.
    pub fn may_settle(&self) -> bool {
        self.motion.journey.as_ref().is_some_and(|journey| {
            (matches!(journey.target, Target::Point(_)) && journey.within == 0)
                || journey.plan.as_ref().is_some_and(|plan| plan.ending == Ending::Short)
        })
    }

    /// Arrives if it is there, and otherwise notes whether it wants a new plan.
    pub fn review(&mut self, terrain: &mut Terrain, router: &mut Router, routes_hold: bool) {
        if self.look_ahead(terrain, routes_hold) == Review::OffRoute {
            self.rejoin(terrain, router);
        }
    }

    /// As much of a review as needs no search.
    pub fn look_ahead(&mut self, terrain: &Terrain, routes_hold: bool) -> Review {
        let (position, in_reach, leaping) = (self.footprint.origin, self.is_in_reach(), self.is_leaping());
        let steers = self.steers && !leaping;
        let Some(journey) = &mut self.motion.journey else { return Review::Done };
        if in_reach && (steers || journey.plan.is_none() || position == journey.cell.centre()) {
            self.finish(MoveEvent::Arrived);
            return Review::Done;
        }
        if steers {
            journey.cell = self.tiling.cell(position);
        }
        let (cell, made_for) = (journey.cell, self.tiling.cell(self.target.origin));
        if let Some(plan) = &journey.plan
            && !routes_hold
            && !terrain.allows(&plan.route)
        {
            journey.lose_way();
        }

        let closest = self.tiling.area(self.target).closest(cell);
        if steers && (closest - cell).chebyshev() <= IN_PLAIN_VIEW && terrain.is_clear(cell, closest) {
            let plan = Plan { route: Route::at(closest), ending: Ending::Goal, made_for, leaping: false };
            if journey.plan.replace(plan).is_none_or(|old| old.made_for != made_for) {
                journey.best = u32::MAX;
            }
            journey.waited = 0;
            return Review::Done;
        }

        match journey.plan.as_ref().map(|plan| plan.route.start()) {
            None => journey.want_plan(),
            Some(next) if steers && terrain.is_clear(cell, next) => keep_course(journey, made_for),
            Some(_) if steers => return Review::OffRoute,
            Some(next)
                if cell == next || terrain.can_step(cell, next) || (leaping && !terrain.can_start(cell)) =>
            {
                keep_course(journey, made_for);
            }
            Some(_) => journey.lose_way(),
        }
        Review::Done
    }

    /// Mends the route of a mover that was pushed out of view of it, if a short way leads back.
    pub fn rejoin(&mut self, terrain: &mut Terrain, router: &mut Router) {
        let Some(journey) = &mut self.motion.journey else { return };
        let Some(Plan { route, .. }) = &mut journey.plan else { return };
        let limits = Limits { cost: Some(u64::from(2 * LOOK_AHEAD * STRAIGHT)), ..Limits::default() };
        match router.route(terrain, journey.cell, &route.start().into(), limits, false) {
            Some((back, _)) => {
                route.follow_on_from(&back);
                keep_course(journey, self.tiling.cell(self.target.origin));
            }
            None => journey.lose_way(),
        }
    }

    /// Uses this tick's share of its speed: walks from centre to centre, or chooses what to steer for.
    pub fn advance(&mut self, terrain: &Terrain, tick_rate: u32) {
        let Some(Journey { plan: Some(plan), carry, cell, .. }) = &mut self.motion.journey else { return };
        let distance = self.mover.speed.saturating_add(*carry % tick_rate);
        (self.stride, *carry) = (distance / tick_rate, distance % tick_rate);
        if self.steers && !plan.leaping {
            let far = LOOK_AHEAD + self.stride / ONE as u32;
            let in_view = |next: &Cell| (*next - *cell).chebyshev() <= far && terrain.is_clear(*cell, *next);
            while plan.route.second().filter(in_view).is_some() {
                plan.route.advance();
            }
            if plan.route.start() != *cell || plan.route.second().is_none() {
                self.aim = Some(waypoint(plan, self.target, self.tiling));
                return;
            }
            // The next cell is not in view even from the one before it, so a link leads there.
            plan.route.advance();
            plan.leaping = true;
        }
        self.follow_centres();
    }

    fn follow_centres(&mut self) {
        let mut stride = self.stride;
        while let Some(Journey { plan: Some(plan), cell, .. }) = &mut self.motion.journey {
            let next = plan.route.start();
            let (from, to) = (self.footprint.origin, waypoint(plan, self.target, self.tiling));
            let (reached, length) = self.tiling.advance(from, to, stride);
            self.footprint.origin = reached;
            if length > 0 {
                self.heading = self.tiling.to_ground(to) - self.tiling.to_ground(from);
            }
            if *cell != next && self.tiling.cell(self.footprint.origin) == next {
                *cell = next;
                self.entered.push(next);
            }
            let Some(left) = stride.checked_sub(length) else { return };
            (stride, plan.leaping) = (left, false);
            if self.steers {
                return;
            }
            let is_last = plan.route.second().is_none();
            plan.route.advance();
            if is_last || self.is_in_reach() {
                return self.reach_end();
            }
        }
    }

    /// Arrives, or wants a new plan if the target is no longer where the route leads.
    fn reach_end(&mut self) {
        let in_reach = self.is_in_reach();
        let Some(journey) = &mut self.motion.journey else { return };
        let is_final = |plan: &Plan| {
            plan.ending != Ending::Parting && plan.made_for == self.tiling.cell(self.target.origin)
        };
        let is_short = |plan: &Plan| is_final(plan) && plan.ending == Ending::Short;
        if in_reach || journey.plan.as_ref().is_some_and(is_short) {
            self.finish(MoveEvent::Arrived);
        } else {
            journey.lose_way();
        }
    }

    /// Takes stock after steering.
    pub fn conclude(&mut self, company: Company) {
        let (in_reach, may_settle) = (self.is_in_reach(), self.may_settle());
        let (Some(aim), Some(journey)) = (self.aim, &mut self.motion.journey) else { return };
        let Some(plan) = &journey.plan else { return };
        journey.cell = self.tiling.cell(self.footprint.origin);
        let way = self.tiling.to_ground(aim) - self.tiling.to_ground(self.footprint.origin);
        let left = u64::from(way.length()) + plan.route.length();
        let left = left.min(u64::from(u32::MAX - 1)) as u32;
        if in_reach || left == 0 {
            return self.reach_end();
        }
        if journey.best == u32::MAX {
            journey.best = left;
        } else if left.saturating_add(PROGRESS) <= journey.best {
            (journey.best, journey.wasted) = (left, 0);
        } else {
            journey.wasted = journey.wasted.saturating_add(self.stride.min(PROGRESS * 2));
        }
        let wasted = journey.wasted;
        let near =
            wasted >= STUCK && left <= NEAR_ENOUGH + self.mover.radius && plan.ending != Ending::Parting;
        let gathered = company.gathering.is_some_and(|radius| match wasted {
            ..STUCK => left <= radius,
            STUCK..DESPERATE => left <= radius + radius / 5,
            DESPERATE.. => true,
        });
        if may_settle && (near || gathered) {
            self.finish(MoveEvent::Arrived);
        } else if company.resisted && wasted >= HOPELESS {
            self.finish(MoveEvent::Blocked);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Review {
    Done,
    /// It steers, and cannot see its route.
    OffRoute,
}

/// Whom a steering mover touches.
pub(crate) struct Company {
    /// If one has arrived where it is going: the radius that all who have arrived there would fill.
    pub gathering: Option<u32>,
    /// Whether one will not make way.
    pub resisted: bool,
}

/// The centre of the route's first cell, or the target itself if the route ends on it there.
fn waypoint(plan: &Plan, target: Footprint, tiling: Tiling) -> Point {
    let centre = plan.route.start().centre();
    match plan.route.second() {
        None if tiling.area(target).contains(centre.cell()) => centre + Footprint::from(centre).gap(target),
        _ => centre,
    }
}

/// Wants a new plan if the target has strayed from the route's end, or if a group parts here.
fn keep_course(journey: &mut Journey, target: Cell) {
    let Some(plan) = journey.plan.as_ref().filter(|plan| !plan.leaping) else { return };
    // The farther the target, the farther it may stray before the route is worth mending.
    let strayed = (target - plan.made_for).chebyshev() > (target - journey.cell).chebyshev() / 4;
    if strayed || (plan.ending == Ending::Parting && plan.route.second().is_none()) {
        journey.best = u32::MAX;
        journey.want_plan();
    }
}
