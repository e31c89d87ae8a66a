//! The `"movement"` system: every mover reviews its way, some search for a new one, and all step.

use std::cmp::Reverse;

use moonkeep_grid::Point;

use crate::cost::STEP;
use crate::journey::Motion;
use crate::walker::Walker;
use crate::{Board, EntityId, MoveEvent, Mover, Target};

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
            self.place(id, position, Some(walker.heading));
            events.extend(
                walker
                    .entered
                    .into_iter()
                    .map(MoveEvent::EnteredCell)
                    .chain(walker.outcome)
                    .map(|it| (id, it)),
            );
            if let Some(motion) = self.component::<Motion>(id) {
                *motion = walker.motion;
            }
        }
        events
    }

    /// Those who are on their way or take up room, in order of id.
    fn take_walkers(&mut self) -> Vec<Walker> {
        let mut taken = Vec::new();
        for (&id, &mover, motion) in self.world.query_mut::<(&EntityId, &Mover, &Motion)>() {
            if mover.radius > 0 || motion.journey.is_some() {
                taken.push((id, mover));
            }
        }
        taken.sort_by_key(|&(id, _)| id);
        let mut walkers = Vec::with_capacity(taken.len());
        for (id, mover) in taken {
            let Some(&listing) = self.index.get(id.0).filter(|listing| !listing.hidden) else { continue };
            let plain = self.terrain(mover.navigation).0.is_plain();
            walkers.push(Walker {
                id,
                mover,
                motion: self.component(id).map(std::mem::take).unwrap_or_default(),
                footprint: listing.footprint,
                team: listing.team,
                steers: mover.radius > 0 && plain && !self.blocks_itself(id, mover.navigation),
                target: listing.footprint,
                reach: 0,
                stride: 0,
                aim: None,
                heading: Point::default(),
                entered: Vec::new(),
                outcome: None,
            });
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
                && let Some(other) = self.component::<Mover>(other).filter(|other| other.radius > 0)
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
            self.place(id, walker.footprint.origin, Some(walker.heading));
        }
    }
}
