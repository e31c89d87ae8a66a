//! Questions about routes, each sent to the quickest algorithm that its terrain allows.

use std::ops::ControlFlow::{Break, Continue};

use rustc_hash::FxHashSet;

use crate::plain::Plain;
use crate::search::Search;
use crate::terrain::Ground;
use crate::{Area, Cell, Goal, Links, ONE, Route, Size, Terrain};

/// What one search may not do.
#[derive(Clone, Copy, Default)]
pub struct Limits<'a> {
    /// Cells that may not be entered.
    pub avoid: &'a [Cell],
    /// Only cells that pass may be entered, or decide whether a corner can be cut.
    pub known: Option<&'a dyn Fn(Cell) -> bool>,
    /// The greatest cost.
    pub cost: Option<u64>,
}

impl Limits<'_> {
    fn allows_every_step(&self) -> bool {
        self.avoid.is_empty() && self.known.is_none()
    }

    fn steps(&self, terrain: &Terrain) -> impl Fn(Cell, Cell) -> bool {
        let avoid: FxHashSet<Cell> = self.avoid.iter().copied().collect();
        let (known, plain) = (self.known, terrain.is_plain());
        move |from, to| {
            let flanks = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
            let flanked = plain && (to - from).length_squared() == 2;
            !avoid.contains(&to)
                && known.is_none_or(|known| known(to) && (!flanked || flanks.into_iter().all(known)))
        }
    }
}

/// Finds routes. It holds only scratch memory, so one serves every terrain and no answer depends on the last.
#[derive(Debug, Default)]
pub struct Router {
    search: Search,
}

impl Router {
    /// A cheapest route to any cell of the goal, and its cost.
    ///
    /// With `partial` and no such route, it leads to the reachable cell that is closest to the goal.
    pub fn route(
        &mut self,
        terrain: &mut Terrain,
        start: Cell,
        goal: &Goal,
        limits: Limits,
        partial: bool,
    ) -> Option<(Route, u64)> {
        if !terrain.can_start(start) {
            return None;
        }
        if terrain.is_plain() && !self.reaches(terrain, start, goal) {
            if !partial {
                return None;
            }
            if limits.allows_every_step() && limits.cost.is_none() {
                let end = self.nearest_open(terrain, goal, Some(start))?;
                return self.route(terrain, start, &end.into(), limits, false);
            }
        }
        self.flat_route(terrain, start, goal, limits, partial)
    }

    fn flat_route(
        &mut self,
        terrain: &Terrain,
        start: Cell,
        goal: &Goal,
        limits: Limits,
        partial: bool,
    ) -> Option<(Route, u64)> {
        let diagonal = terrain.estimate();
        let estimate = |cell| diagonal.map_or(0, |diagonal| goal.estimate(cell, diagonal));
        let (mut end, mut closest) = (None, (u64::MAX, 0, start));
        self.search.run(
            terrain,
            start,
            limits.cost.unwrap_or(u64::MAX),
            limits.steps(terrain),
            estimate,
            |cell, cost| {
                if goal.contains(cell) {
                    end = Some((cell, cost));
                    return Break(());
                }
                if partial {
                    closest = closest.min((goal.distance_squared(cell), cost, cell));
                }
                Continue(())
            },
        );
        let (end, cost) = end.or(partial.then_some((closest.2, closest.1)))?;
        Some((self.search.route_to(end), cost))
    }

    /// Up to `most` of the cells that can be reached, with their costs: cheapest first, then row by row.
    pub fn flood(&mut self, terrain: &Terrain, start: Cell, limits: Limits, most: usize) -> Vec<(Cell, u64)> {
        let mut cells = Vec::new();
        if terrain.can_start(start) && most > 0 {
            self.search.run(
                terrain,
                start,
                limits.cost.unwrap_or(u64::MAX),
                limits.steps(terrain),
                |_| 0,
                |cell, cost| {
                    cells.push((cell, cost));
                    if cells.len() < most { Continue(()) } else { Break(()) }
                },
            );
        }
        cells
    }

    /// Whether there is a route. Plain ground answers from its regions, with no search.
    pub fn reaches(&mut self, terrain: &mut Terrain, start: Cell, goal: &Goal) -> bool {
        let bounds = goal.bounds().intersection(terrain.size().area());
        match &mut terrain.ground {
            Ground::Plain(plain) => {
                let mut reachable = reachable_from(plain, &terrain.links, start);
                !bounds.is_empty()
                    && std::iter::once(bounds.closest(start))
                        .chain(bounds.cells())
                        .any(|cell| goal.contains(cell) && reachable(cell))
            }
            Ground::Ruled(_) => self.route(terrain, start, goal, Limits::default(), false).is_some(),
        }
    }

    /// The open cell closest to the goal's footprint; with `from`, among those that can be reached from there.
    ///
    /// Ties go to the cell closest to `from`, and then to the first, row by row.
    pub fn nearest_open(&mut self, terrain: &mut Terrain, goal: &Goal, from: Option<Cell>) -> Option<Cell> {
        let size = terrain.size();
        let Some(from) = from else {
            return closest(size, goal, None, |cell| terrain.is_open(cell));
        };
        if !terrain.can_start(from) {
            return None;
        }
        if let Ground::Plain(plain) = &mut terrain.ground {
            return closest(size, goal, Some(from), reachable_from(plain, &terrain.links, from));
        }
        let cells =
            self.flood(terrain, from, Limits::default(), usize::MAX).into_iter().map(|(cell, _)| cell);
        cells.filter(|&cell| terrain.is_open(cell)).min_by_key(|&cell| rank(goal, Some(from), cell))
    }

    /// Routes for a crowd on [symmetric](Terrain::is_symmetric) ground, all read from one flow field.
    ///
    /// Each is the first part of a cheapest route to `goal`, and ends once the rest costs at most `short`.
    pub fn flow(
        &mut self,
        terrain: &mut Terrain,
        starts: &[Cell],
        goal: Cell,
        short: u64,
    ) -> Vec<Option<Route>> {
        let reached: Vec<bool> =
            starts.iter().map(|&start| self.reaches(terrain, start, &goal.into())).collect();
        let mut waiting: FxHashSet<Cell> =
            starts.iter().zip(&reached).filter(|pair| *pair.1).map(|pair| *pair.0).collect();
        let mut near = FxHashSet::default();
        if let Some(spread) = waiting.iter().map(|&cell| Area::around(cell, 0)).reduce(Area::union) {
            let estimate = |cell| crate::terrain::span_cost(spread.closest(cell) - cell, crate::DIAGONAL);
            self.search.run(
                terrain,
                goal,
                u64::MAX,
                |_, _| true,
                estimate,
                |cell, cost| {
                    if cost <= short {
                        near.insert(cell);
                    }
                    if spread.contains(cell) && waiting.remove(&cell) && waiting.is_empty() {
                        Break(())
                    } else {
                        Continue(())
                    }
                },
            );
        }
        let descend = |start: Cell| {
            let next = |cell: &Cell| self.search.parent(*cell).filter(|_| !near.contains(cell));
            let cells: Vec<Cell> = std::iter::successors(Some(start), next).collect();
            let mut route = Route::at(cells[cells.len() - 1]);
            cells.windows(2).rev().for_each(|pair| route.prepend(pair[1] - pair[0], 1));
            route
        };
        starts.iter().zip(reached).map(|(&start, reached)| reached.then(|| descend(start))).collect()
    }
}

/// A test of whether a cell can be reached from `start`, by way of regions and the links between them.
fn reachable_from<'a>(plain: &'a mut Plain, links: &Links, start: Cell) -> impl FnMut(Cell) -> bool + 'a {
    let home = plain.region(start);
    let mut linked = FxHashSet::default();
    if !links.is_empty() {
        let mut bridges: Vec<(u32, u32)> =
            links.keys().filter_map(|&(from, to)| plain.region(from).zip(plain.region(to))).collect();
        bridges.sort_unstable();
        let mut pending = Vec::from_iter(home);
        while let Some(region) = pending.pop() {
            let out = bridges[bridges.partition_point(|bridge| bridge.0 < region)..].iter();
            let ends = out.take_while(|bridge| bridge.0 == region).map(|bridge| bridge.1);
            pending.extend(ends.filter(|&end| linked.insert(end)));
        }
    }
    move |cell| plain.region(cell).is_some_and(|region| Some(region) == home || linked.contains(&region))
}

fn rank(goal: &Goal, from: Option<Cell>, cell: Cell) -> (u64, u64, i32, i32) {
    (goal.distance_squared(cell), from.map_or(0, |from| (cell - from).length_squared()), cell.y, cell.x)
}

/// The best cell that passes `wanted`, found by looking in rings that widen from the goal.
fn closest(
    size: Size,
    goal: &Goal,
    from: Option<Cell>,
    mut wanted: impl FnMut(Cell) -> bool,
) -> Option<Cell> {
    let bounds = size.area();
    let core = Area { min: bounds.closest(goal.core().min), max: bounds.closest(goal.core().max) };
    let mut best: Option<(u64, u64, i32, i32)> = None;
    for ring in 0..size.width.max(size.height) as i32 {
        let least = (i64::from(ring * ONE - ONE / 2).max(0) as u64).pow(2);
        if best.is_some_and(|(distance, ..)| distance < least) {
            break;
        }
        let mut offer = |cell: Cell| {
            if bounds.contains(cell) && wanted(cell) {
                let rank = rank(goal, from, cell);
                best = Some(best.map_or(rank, |best| rank.min(best)));
            }
        };
        match ring {
            0 => core.cells().for_each(&mut offer),
            _ => core.grown(ring).border().for_each(&mut offer),
        }
    }
    best.map(|(_, _, y, x)| Cell::new(x, y))
}
