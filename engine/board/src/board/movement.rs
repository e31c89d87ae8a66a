//! The `"movement"` system: every mover reviews its way, some search for a new one, and all step.
//!
//! What only reads the ground is done for many movers at once. What may change it is done in order of id.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use moonkeep_grid::{EarlySearch, Footprint, Point, Size, Terrain};

use crate::board::Board;
use crate::crowd::PART;
use crate::crowd::path_following::{Review, Walker};
use crate::entities::{Body, EntityId, Position, Tags};
use crate::journey::{Motion, MoveEvent, Mover, Target};
use crate::navigation::Navigation;
use crate::parallel;
use crate::viewers::Viewer;
use crate::work::STEP;

/// The most routes that are searched for in one tick. Those who have waited longest go first.
const SEARCHES_PER_TICK: usize = 400;
/// No search begins once those of the tick have done this much work.
const SEARCH_WORK_PER_TICK: u64 = 12_000_000 * STEP;
/// Once a tick's searches have proved to take this much work each, so many are made at once.
const LONG_SEARCH: u64 = 4000;
const SEARCHES_AT_ONCE: usize = 32;
/// Two movers count as touching across a gap this small.
const TOUCHING: u32 = 32;

type Walking<'a> = (
    &'a EntityId,
    &'a mut Position,
    &'a Tags,
    &'a Mover,
    &'a mut Motion,
    Option<&'a Body>,
    Option<&'a mut Viewer>,
);

impl Board {
    /// Moves every mover by one tick, and returns what happened to each, in order of id.
    pub fn step_movement(&mut self) -> Vec<(EntityId, MoveEvent)> {
        // The walkers borrow their components, and the rest of the board must stay free.
        let world = std::mem::take(self.entities.all_mut());
        let events = self.move_all(&world);
        *self.entities.all_mut() = world;
        events
    }

    fn move_all(&mut self, world: &hecs::World) -> Vec<(EntityId, MoveEvent)> {
        let (mut all, movers) = (world.query::<Walking>(), world.view::<&Mover>());
        let mut walking = Vec::from_iter(all.iter().filter(|(_, _, tags, mover, motion, ..)| {
            !tags.suspended && (mover.radius > 0 || motion.journey.is_some())
        }));
        walking.sort_by_cached_key(|&(&id, ..)| id);
        let mut walkers: Vec<_> = walking.into_iter().map(|it| self.walker(it, &movers)).collect();
        self.review(&mut walkers);
        self.plan(&mut walkers);
        self.advance(&mut walkers);
        let work_left = self.work_left();
        self.work.done += self.crowd.step(&mut walkers, &terrains(&self.navigations), work_left);

        let mut events = Vec::new();
        for walker in &mut walkers {
            self.walk(walker);
            let entered = walker.entered.iter().copied().map(MoveEvent::EnteredCell);
            entered.chain(walker.outcome).for_each(|event| events.push((walker.id, event)));
        }
        events
    }

    /// Makes its terrain, and finds its target.
    #[inline]
    fn walker<'a>(&mut self, walking: Walking<'a>, movers: &hecs::ViewBorrow<&Mover>) -> Walker<'a> {
        let (&id, position, tags, &mover, motion, body, viewer) = walking;
        let footprint = Footprint { origin: position.at, size: body.map_or(Size::UNIT, |body| body.size) };
        let blocks_itself =
            body.is_some_and(|body| body.obstructs(&self.rules.navigations[mover.navigation.0]));
        let is_uniform = self.terrain(mover.navigation).0.has_uniform_cost();
        let mut walker = Walker {
            id,
            tiling: self.tiling,
            mover,
            motion,
            position,
            viewer,
            body,
            blocks_itself,
            footprint,
            team: tags.team,
            steers: mover.radius > 0 && is_uniform && !blocks_itself,
            target: footprint,
            reach: 0,
            stride: 0,
            aim: None,
            heading: Point::default(),
            entered: Vec::new(),
            outcome: None,
        };
        let Some(journey) = &walker.motion.journey else { return walker };
        let Some(target) = self.locate(journey.target) else {
            walker.finish(MoveEvent::Blocked);
            return walker;
        };
        (walker.target, walker.reach) = (target, journey.within);
        if let Target::Entity(other) = journey.target
            && let Some(other) = self.entities.handles.get(other.0).and_then(|&handle| movers.get(handle))
            && mover.radius.min(other.radius) > 0
        {
            walker.reach = walker.reach.max(mover.radius + other.radius + TOUCHING);
        }
        walker
    }

    fn review(&mut self, walkers: &mut [Walker]) {
        let hold: Vec<bool> =
            self.navigations.iter_mut().map(|it| std::mem::replace(&mut it.routes_hold, true)).collect();
        let terrains = terrains(&self.navigations);
        let is_unfinished = |walker: &mut Walker| {
            let navigation = walker.mover.navigation.0;
            let terrain = terrains[navigation].filter(|_| walker.motion.journey.is_some());
            terrain.is_some_and(|it| {
                walker.blocks_itself || walker.look_ahead(it, hold[navigation]) == Review::OffRoute
            })
        };
        let unfinished = parallel::in_parts(walkers, PART, |first, walkers| {
            Vec::from_iter(
                (first..).zip(walkers).filter_map(|(index, it)| is_unfinished(it).then_some(index)),
            )
        });
        for index in unfinished.into_iter().flatten() {
            let walker = &mut walkers[index];
            let navigation = walker.mover.navigation;
            if self.work_left() == 0 {
                return;
            }
            self.with_lifted(walker.id, walker.lifted(), navigation, |terrain, router| {
                match walker.blocks_itself {
                    true => walker.review(terrain, router, hold[navigation.0]),
                    false => walker.rejoin(terrain, router),
                }
            });
        }
    }

    fn plan(&mut self, walkers: &mut [Walker]) {
        let waited = |walker: &Walker| walker.motion.journey.as_ref().map_or(0, |journey| journey.waited);
        let mut queue: Vec<&mut Walker> = walkers.iter_mut().filter(|walker| waited(walker) > 0).collect();
        queue.sort_by_key(|walker| Reverse(waited(walker)));
        let (before, most) = (self.router.work(), queue.len().min(SEARCHES_PER_TICK));
        let mut early = Vec::new().into_iter();
        for turn in 0..queue.len() {
            let done = self.router.work() - before;
            let has_turn = turn < most && done <= SEARCH_WORK_PER_TICK;
            if parallel::HAS_THREADS && has_turn && early.len() == 0 && done > LONG_SEARCH * turn as u64 {
                early = self.search_early(&queue[turn..most.min(turn + SEARCHES_AT_ONCE)]).into_iter();
            }
            let walker = &mut *queue[turn];
            let (lifted, early) = (walker.lifted(), early.next().flatten());
            let Some(journey) = &mut walker.motion.journey else { continue };
            if !has_turn {
                journey.waited = journey.waited.saturating_add(1);
            } else if !self.with_lifted(walker.id, lifted, walker.mover.navigation, |terrain, router| {
                journey.replan(terrain, router, walker.footprint.origin, walker.target, early)
            }) {
                walker.finish(MoveEvent::Blocked);
            }
        }
    }

    /// The searches of those who can have theirs made at the same time.
    fn search_early(&mut self, walkers: &[&mut Walker]) -> Vec<Option<EarlySearch>> {
        let begin = |walker: &&mut Walker| {
            let journey = walker.motion.journey.as_ref().filter(|_| !walker.blocks_itself)?;
            let goal = journey.goal(walker.target, walker.tiling);
            EarlySearch::new(self.terrain(walker.mover.navigation).0, journey.cell, goal)
        };
        let mut searches: Vec<_> = walkers.iter().map(begin).collect();
        let terrains = terrains(&self.navigations);
        parallel::in_parts(&mut searches, 1, |index, searches| {
            if let ([Some(search)], Some(terrain)) = (searches, terrains[walkers[index].mover.navigation.0]) {
                search.run(terrain);
            }
        });
        searches
    }

    fn advance(&mut self, walkers: &mut [Walker]) {
        let tick_rate = self.rules.tick_rate.max(1);
        let claims_cells = |walker: &Walker| walker.blocks_itself && walker.motion.journey.is_some();
        for group in walkers.chunk_by_mut(|a, b| !claims_cells(a) && !claims_cells(b)) {
            let work_left = self.work_left();
            if work_left == 0 {
                return;
            }
            if let [walker] = group
                && claims_cells(walker)
            {
                // Such movers take cells from each other, so each looks again and then claims its cell at once.
                self.with_lifted(walker.id, walker.body, walker.mover.navigation, |terrain, router| {
                    walker.review(terrain, router, false);
                    walker.advance(terrain, tick_rate);
                });
                self.walk(walker);
                continue;
            }
            let (navigations, done) = (&self.navigations, AtomicU64::new(0));
            parallel::in_parts(group, PART, |_, walkers| {
                for walker in walkers.iter_mut().take_while(|_| done.load(Relaxed) < work_left) {
                    if let Some(terrain) = &navigations[walker.mover.navigation.0].terrain {
                        walker.advance(terrain, tick_rate);
                    }
                    if !walker.entered.is_empty() {
                        done.fetch_add(STEP * walker.entered.len() as u64, Relaxed);
                    }
                }
            });
            self.work.done += done.into_inner();
        }
    }

    /// Has its position, the index, the stamps and its sight follow a walker.
    #[inline]
    fn walk(&mut self, walker: &mut Walker) {
        let (id, to) = (walker.id, walker.footprint.origin);
        let from = walker.position.move_to(to, walker.heading, self.epoch);
        if from != to {
            self.index.set_position(id.0, to);
        }
        if self.tiling.cell(from) != self.tiling.cell(to) {
            walker.body.inspect(|body| self.move_stamp(id, body, from));
            if let Some(viewer) = &mut walker.viewer {
                self.viewers.make_stale(id, viewer);
            }
        }
    }
}

/// By navigation, as far as they have been made.
fn terrains(navigations: &[Navigation]) -> Vec<Option<&Terrain>> {
    navigations.iter().map(|navigation| navigation.terrain.as_ref()).collect()
}
