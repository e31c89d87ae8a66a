//! Sending a crowd: each member gets a place of its own near the goal, and all share one search.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use moonkeep_grid::{Cell, Goal, Limits, ONE, Point, STRAIGHT};

use crate::board::Board;
use crate::definitions::NavigationId;
use crate::entities::EntityId;
use crate::error::BoardError;
use crate::journey::{Ending, Journey, MoveOptions, Target};

/// A smaller group is quicker to route one by one than with a flow field.
const FLOW_FIELD_FROM: usize = 24;

struct Member {
    id: EntityId,
    position: Point,
    radius: u32,
    journey: Journey,
}

impl Board {
    /// Sends movers to places round `goal`, or round the closest cell to it that each can reach.
    /// The order in which they are listed does not matter.
    pub fn move_group(&mut self, ids: &[EntityId], goal: Point) -> Result<(), BoardError> {
        if !goal.in_range() {
            return Err(BoardError::OutOfRange);
        }
        let mut ids = ids.to_vec();
        ids.sort_unstable();
        ids.dedup();
        let movers = ids.iter().map(|&id| self.mover(id)).collect::<Result<Vec<_>, _>>()?;

        // Members who can reach the same cell form one party.
        let mut parties = BTreeMap::<(usize, Cell), Vec<Member>>::new();
        let (mut last_centre, goal_cell) = (None, self.tiling.cell(goal));
        for (id, (mover, footprint)) in ids.into_iter().zip(movers) {
            if self.work_left() == 0 {
                return Ok(());
            }
            let position = footprint.origin;
            let old = self.motion(id).and_then(|motion| motion.journey.take());
            let (cell, carry) = old.map_or((self.tiling.cell(position), 0), |old| (old.cell, old.carry));
            let options = MoveOptions { within: 0, partial: true };
            let journey = Journey { carry, ..Journey::new(Target::Point(goal), options, cell) };
            let centre = self.with_terrain(id, mover.navigation, |terrain, router| {
                let origin = journey.origin(terrain, router)?;
                let shared = last_centre.filter(|&(navigation, centre): &(NavigationId, Cell)| {
                    navigation == mover.navigation
                        && (terrain.is_symmetric() || centre == goal_cell)
                        && router.reaches(terrain, origin, &centre.into())
                });
                shared
                    .map(|(_, centre)| centre)
                    .or_else(|| router.nearest_open(terrain, &Goal::new(goal.into(), 0), Some(origin)))
            });
            last_centre = centre.map(|centre| (mover.navigation, centre));
            let member = Member { id, position, radius: mover.radius, journey };
            parties.entry((mover.navigation.0, centre.unwrap_or(cell))).or_default().push(member);
        }
        for ((navigation, centre), members) in parties {
            if self.work_left() > 0 {
                self.send_party(NavigationId(navigation), members, centre, goal);
            }
        }
        Ok(())
    }

    fn send_party(&mut self, navigation: NavigationId, mut members: Vec<Member>, centre: Cell, goal: Point) {
        let tiling = self.tiling;
        let (terrain, router) = self.terrain(navigation);
        let widest = members.iter().map(|member| member.radius).max().unwrap_or(0);
        let spacing = (2 * widest).div_ceil(ONE as u32).max(1) as i32;
        let mut places =
            router.flood(terrain, centre, Limits::default(), members.len() * spacing.pow(2) as usize);
        let spread = places.last().map_or(0, |&(_, cost)| cost);
        places.retain(|(cell, _)| (cell.x - centre.x) % spacing == 0 && (cell.y - centre.y) % spacing == 0);
        // With too little room, members share places.
        let places = places.iter().map(|&(cell, _)| cell).cycle().take(members.len());
        let mut places: Vec<Point> =
            places.map(|cell| if cell == tiling.cell(goal) { goal } else { cell.centre() }).collect();
        places.resize(members.len(), centre.centre());

        // The front rank takes the far side, and each rank keeps its order, so that few must pass another.
        let mean = |axis: fn(&Member) -> i32| {
            (members.iter().map(|member| i64::from(axis(member))).sum::<i64>() / members.len() as i64) as i32
        };
        let forward = centre.centre() - Point::new(mean(|it| it.position.x), mean(|it| it.position.y));
        in_ranks(&mut members, forward, |member| member.position);
        in_ranks(&mut places, forward, |&place| place);

        let mut routes = Vec::new();
        if members.len() >= FLOW_FIELD_FROM && terrain.is_symmetric() {
            let starts: Vec<Cell> = members.iter().map(|member| member.journey.cell).collect();
            routes = router.flow(terrain, &starts, centre, spread + 4 * u64::from(STRAIGHT));
        }
        routes.resize(members.len(), None);
        for ((Member { id, position, mut journey, .. }, place), route) in
            members.into_iter().zip(places).zip(routes)
        {
            journey.target = Target::Point(place);
            if let Some(route) = route.filter(|_| !self.suspended(id)) {
                journey.adopt(route, Ending::Parting, position, tiling.cell(place), tiling);
            }
            if let Some(motion) = self.motion(id) {
                (motion.journey, motion.rest) = (Some(journey), None);
            }
        }
    }
}

/// Sorts into ranks from front to back, and each rank from side to side.
fn in_ranks<T>(items: &mut [T], forward: Point, position: impl Fn(&T) -> Point) {
    items.sort_by_key(|item| Reverse(forward.dot(position(item))));
    let width = items.len().isqrt().max(1);
    items.chunks_mut(width).for_each(|rank| rank.sort_by_key(|item| forward.cross(position(item))));
}
