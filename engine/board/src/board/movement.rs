//! The `"movement"` system: every mover reviews its way, some search for a new one, and all step.

use std::cmp::Reverse;

use moonkeep_grid::{Footprint, Point, Size};

use crate::board::Board;
use crate::crowd::path_following::Walker;
use crate::entities::{Body, EntityId, Position, Tags};
use crate::journey::{Motion, MoveEvent, Mover, Target};
use crate::work::STEP;

/// The most routes that are searched for in one tick. Those who have waited longest go first.
const SEARCHES_PER_TICK: usize = 400;
/// No search begins once those of the tick have done this much work.
const SEARCH_WORK_PER_TICK: u64 = 12_000_000 * STEP;
/// Two movers count as touching across a gap this small.
const TOUCHING: u32 = 32;

impl Board {
    /// Moves every mover by one tick, and returns what happened to each, in order of id.
    pub fn step_movement(&mut self) -> Vec<(EntityId, MoveEvent)> {
        let mut walkers = self.take_walkers();
        self.review(&mut walkers);
        self.plan(&mut walkers);
        self.advance(&mut walkers);
        let work_left = self.work_left();
        self.work.done += self.crowd.step(&mut walkers, &self.navigations, work_left);

        let mut events = Vec::new();
        for walker in walkers {
            let (id, position) = (walker.id, walker.footprint.origin);
            self.walk(id, position, walker.heading);
            events.extend(
                walker
                    .entered
                    .into_iter()
                    .map(MoveEvent::EnteredCell)
                    .chain(walker.outcome)
                    .map(|it| (id, it)),
            );
            if let Some(motion) = self.entities.get_mut::<Motion>(id) {
                *motion = walker.motion;
            }
        }
        events
    }

    /// Those who are on their way or take up room, in order of id.
    fn take_walkers(&mut self) -> Vec<Walker> {
        type Walking<'a> =
            (&'a EntityId, &'a Position, &'a Tags, &'a Mover, &'a mut Motion, Option<&'a Body>);
        let mut walkers = Vec::new();
        for (&id, position, tags, &mover, motion, body) in self.entities.world.query_mut::<Walking>() {
            if tags.suspended || mover.radius == 0 && motion.journey.is_none() {
                continue;
            }
            let footprint =
                Footprint { origin: position.at, size: body.map_or(Size::UNIT, |body| body.size) };
            walkers.push(Walker {
                id,
                tiling: self.tiling,
                mover,
                motion: std::mem::take(motion),
                footprint,
                team: tags.team,
                steers: mover.radius > 0,
                target: footprint,
                reach: 0,
                stride: 0,
                aim: None,
                heading: Point::default(),
                entered: Vec::new(),
                outcome: None,
            });
        }
        walkers.sort_by_cached_key(|walker| walker.id);
        for walker in &mut walkers {
            let navigation = walker.mover.navigation;
            let is_uniform = self.terrain(navigation).0.has_uniform_cost();
            walker.steers = walker.steers && is_uniform && !self.blocks_itself(walker.id, navigation);
        }
        walkers
    }

    fn review(&mut self, walkers: &mut [Walker]) {
        let hold: Vec<bool> =
            self.navigations.iter_mut().map(|it| std::mem::replace(&mut it.routes_hold, true)).collect();
        for walker in walkers {
            let Some(journey) = walker.motion.journey.as_ref().filter(|_| self.work_left() > 0) else {
                continue;
            };
            let Some(target) = self.locate(journey.target) else {
                walker.finish(MoveEvent::Blocked);
                continue;
            };
            (walker.target, walker.reach) = (target, journey.within);
            if let Target::Entity(other) = journey.target
                && walker.mover.radius > 0
                && let Some(other) = self.entities.get_mut::<Mover>(other).filter(|other| other.radius > 0)
            {
                walker.reach = walker.reach.max(walker.mover.radius + other.radius + TOUCHING);
            }
            let navigation = walker.mover.navigation;
            self.with_terrain(walker.id, navigation, |terrain, router| {
                walker.review(terrain, router, hold[navigation.0])
            });
        }
    }

    fn plan(&mut self, walkers: &mut [Walker]) {
        let waited = |walker: &Walker| walker.motion.journey.as_ref().map_or(0, |journey| journey.waited);
        let mut queue: Vec<&mut Walker> = walkers.iter_mut().filter(|walker| waited(walker) > 0).collect();
        queue.sort_by_key(|walker| Reverse(waited(walker)));
        let before = self.router.work();
        for (turn, walker) in queue.into_iter().enumerate() {
            let Some(journey) = &mut walker.motion.journey else { continue };
            if turn >= SEARCHES_PER_TICK || self.router.work() - before > SEARCH_WORK_PER_TICK {
                journey.waited = journey.waited.saturating_add(1);
            } else if !self.with_terrain(walker.id, walker.mover.navigation, |terrain, router| {
                journey.replan(terrain, router, walker.footprint.origin, walker.target)
            }) {
                walker.finish(MoveEvent::Blocked);
            }
        }
    }

    fn advance(&mut self, walkers: &mut [Walker]) {
        let tick_rate = self.rules.tick_rate.max(1);
        for walker in walkers.iter_mut().filter(|walker| walker.motion.journey.is_some()) {
            let (id, navigation) = (walker.id, walker.mover.navigation);
            if self.work_left() == 0 {
                return;
            }
            if !self.blocks_itself(id, navigation) {
                walker.advance(self.terrain(navigation).0, tick_rate);
                self.work.done += STEP * walker.entered.len() as u64;
                continue;
            }
            // Such movers take cells from each other, so each looks again and then claims its cell at once.
            self.with_terrain(id, navigation, |terrain, router| {
                walker.review(terrain, router, false);
                walker.advance(terrain, tick_rate);
            });
            self.walk(id, walker.footprint.origin, walker.heading);
        }
    }
}
