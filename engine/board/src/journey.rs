//! Where a mover is going, and by which route.

use std::hash::Hash;

use moonkeep_grid::{Cell, EarlySearch, Footprint, Goal, Limits, Point, Route, Router, Terrain, Tiling};
use serde::{Deserialize, Serialize};

use crate::definitions::NavigationId;
use crate::entities::EntityId;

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

/// What `Board::step_movement` reports.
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

    pub fn goal(&self, target: Footprint, tiling: Tiling) -> Goal {
        Goal::new(target, self.within).on(tiling)
    }

    /// Searches for a route to where the target is, unless that was done early, and says whether there is one.
    pub fn replan(
        &mut self,
        terrain: &mut Terrain,
        router: &mut Router,
        position: Point,
        target: Footprint,
        early: Option<EarlySearch>,
    ) -> bool {
        let tiling = terrain.tiling();
        let goal = self.goal(target, tiling);
        let found = self.origin(terrain, router).and_then(|from| match early {
            Some(early) => early.finish(terrain, router),
            None => router.route(terrain, from, &goal, Limits::default(), self.partial),
        });
        let Some((route, _)) = found else { return false };
        let ending = if goal.contains(route.end()) { Ending::Goal } else { Ending::Short };
        self.adopt(route, ending, position, tiling.cell(target.origin), tiling);
        true
    }

    pub fn adopt(
        &mut self,
        mut route: Route,
        ending: Ending,
        position: Point,
        made_for: Cell,
        tiling: Tiling,
    ) {
        let (first, leaping) = (route.start(), route.start() != self.cell);
        // Turning back to the centre first would stall a mover who is given the same order each tick.
        let way_to = |point: Point| tiling.to_ground(point) - tiling.to_ground(first.centre());
        let ahead = |second: Cell| way_to(position).dot(way_to(second.centre())) > 0;
        let sets_off = !leaping && route.second().is_some_and(ahead);
        if sets_off {
            route.advance();
        }
        let leaping = leaping || tiling.steps(first, route.start()) > 1;
        (self.plan, self.waited) = (Some(Plan { route, ending, made_for, leaping }), 0);
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
