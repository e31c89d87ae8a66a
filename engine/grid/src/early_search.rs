//! A search that is made ahead of its turn, on any thread.

use std::cell::RefCell;

use crate::jump::Jumper;
use crate::terrain::Ground;
use crate::{Cell, Goal, Route, Router, Terrain};

thread_local! {
    /// Scratch memory, which serves every match of the process.
    static JUMPER: RefCell<Jumper> = RefCell::default();
}

/// [`Router::route`] with no limits, in three calls, of which the long one only reads the terrain.
///
/// The route and the work are the same, provided that the terrain does not change between them.
#[derive(Debug)]
pub struct EarlySearch {
    start: Cell,
    goal: Goal,
    found: Option<(Route, u64)>,
    work: u64,
}

impl EarlySearch {
    /// None unless the terrain has all at hand for a jump-point search, and there is a route. This counts no work.
    pub fn new(terrain: &mut Terrain, start: Cell, goal: Goal) -> Option<Self> {
        let is_symmetric = terrain.is_symmetric();
        let Ground::UniformCost(uniform) = &mut terrain.ground else { return None };
        let is_ready = uniform.regions_used && uniform.regions_are_at_hand() && uniform.jumps().is_some();
        let has_route = is_symmetric && is_ready && Router::default().reaches(terrain, start, &goal);
        has_route.then_some(Self { start, goal, found: None, work: 0 })
    }

    pub fn run(&mut self, terrain: &Terrain) {
        let Ground::UniformCost(uniform) = &terrain.ground else { return };
        let Some(stops) = &uniform.stops else { return };
        JUMPER.with_borrow_mut(|jumper| {
            self.found =
                jumper.route(terrain.size(), &uniform.exits, stops, self.start, &self.goal, u64::MAX);
            self.work = std::mem::take(&mut jumper.work);
        });
    }

    /// Gives the route and its cost, and counts the work as the router's.
    pub fn finish(self, terrain: &mut Terrain, router: &mut Router) -> Option<(Route, u64)> {
        router.search.work += self.work;
        self.found.filter(|_| router.reaches(terrain, self.start, &self.goal))
    }
}
