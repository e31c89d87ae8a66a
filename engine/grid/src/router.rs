//! Questions about routes, each sent to the quickest algorithm that its terrain allows.

use std::ops::ControlFlow::{Break, Continue};

use rustc_hash::FxHashSet;

use crate::jump::Jumper;

use crate::search::Search;
use crate::terrain::Ground;
use crate::{Area, Cell, Goal, ONE, Route, Terrain};

/// The work of looking at one cell, and of joining regions by one link.
const CELL_WORK: u64 = 2;
const LINK_WORK: u64 = 16;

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
        let (known, has_corners) = (self.known, terrain.has_uniform_cost() && !terrain.tiling().is_hex());
        move |from, to| {
            let flanks = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
            let flanked = has_corners && (to - from).length_squared() == 2;
            !avoid.contains(&to)
                && known.is_none_or(|known| known(to) && (!flanked || flanks.into_iter().all(known)))
        }
    }
}

/// Finds routes. It holds only scratch memory, so one serves every terrain and no answer depends on the last.
#[derive(Debug, Default)]
pub struct Router {
    pub(crate) search: Search,
    jumper: Jumper,
    upkeep: u64,
}

impl Router {
    /// The work of all its searches so far.
    #[inline]
    pub fn work(&self) -> u64 {
        self.search.work + self.jumper.work
    }

    /// The work so far of mending what terrains keep between searches. See [`Terrain::begin_count`].
    #[inline]
    pub fn upkeep(&self) -> u64 {
        self.upkeep
    }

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
        let goal = &goal.on(terrain.tiling());
        if terrain.has_uniform_cost() && !self.reaches(terrain, start, goal) {
            if !partial {
                return None;
            }
            if limits.allows_every_step() && limits.cost.is_none() {
                let end = self.nearest_open(terrain, goal, Some(start))?;
                return self.route(terrain, start, &end.into(), limits, false);
            }
        }
        let size = terrain.size();
        if let Ground::UniformCost(uniform) = &mut terrain.ground
            && terrain.links.is_empty()
            && limits.allows_every_step()
            && !(partial && limits.cost.is_some())
            && let Some((exits, stops)) = uniform.jumps()
        {
            return self.jumper.route(size, exits, stops, start, goal, limits.cost.unwrap_or(u64::MAX));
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

    /// Whether there is a route. UniformCost ground answers from its regions, with no search.
    pub fn reaches(&mut self, terrain: &mut Terrain, start: Cell, goal: &Goal) -> bool {
        let goal = &goal.on(terrain.tiling());
        match &mut terrain.ground {
            Ground::UniformCost(uniform) => {
                self.upkeep += uniform.upkeep();
                self.search.work += LINK_WORK * terrain.links.len() as u64;
                uniform.reachable_from(start, &terrain.links).is_some_and(|(mut reachable, extent)| {
                    let bounds = goal.bounds().intersection(extent);
                    let cells = std::iter::once(bounds.closest(start)).chain(bounds.cells());
                    let mut cells = cells.inspect(|_| self.search.work += CELL_WORK);
                    !bounds.is_empty() && cells.any(|cell| goal.contains(cell) && reachable(cell))
                })
            }
            Ground::CustomCost(_) => self.route(terrain, start, goal, Limits::default(), false).is_some(),
        }
    }

    /// The open cell closest to the goal's footprint; with `from`, among those that can be reached from there.
    ///
    /// Ties go to the cell closest to `from`, and then to the first, row by row.
    pub fn nearest_open(&mut self, terrain: &mut Terrain, goal: &Goal, from: Option<Cell>) -> Option<Cell> {
        let (size, goal) = (terrain.size(), &goal.on(terrain.tiling()));
        let Some(from) = from else {
            return closest(size.area(), goal, None, &mut self.search.work, |cell| terrain.is_open(cell));
        };
        if !terrain.can_start(from) {
            return None;
        }
        if let Ground::UniformCost(uniform) = &mut terrain.ground {
            self.upkeep += uniform.upkeep();
            self.search.work += LINK_WORK * terrain.links.len() as u64;
            let (reachable, extent) = uniform.reachable_from(from, &terrain.links)?;
            return closest(extent, goal, Some(from), &mut self.search.work, reachable);
        }
        let cells =
            self.flood(terrain, from, Limits::default(), usize::MAX).into_iter().map(|(cell, _)| cell);
        cells.filter(|&cell| terrain.is_open(cell)).min_by_key(|&cell| rank(goal, Some(from), cell))
    }
}

fn rank(goal: &Goal, from: Option<Cell>, cell: Cell) -> (u64, u64, i32, i32) {
    let apart = |from: Cell| match goal.tiling().is_hex() {
        true => goal.tiling().steps(from, cell).into(),
        false => (cell - from).length_squared(),
    };
    (goal.distance_squared(cell), from.map_or(0, apart), cell.y, cell.x)
}

/// The best cell of an area that passes `wanted`, found by looking in rings that widen from the goal.
fn closest(
    area: Area,
    goal: &Goal,
    from: Option<Cell>,
    work: &mut u64,
    mut wanted: impl FnMut(Cell) -> bool,
) -> Option<Cell> {
    let core = Area { min: area.closest(goal.core().min), max: area.closest(goal.core().max) };
    let outside = goal.core().closest(core.min) - core.min;
    // The goal may be half a cell off centre.
    let least =
        |cells: i32| (i64::from(cells.abs()) * i64::from(ONE) - i64::from(ONE / 2)).max(0).pow(2) as u64;
    let mut best: Option<(u64, u64, i32, i32)> = None;
    for ring in 0..=(area.max - area.min).chebyshev() as i32 {
        let further = |along: i32, across: i32| match goal.tiling().is_hex() {
            true => least(((along.abs() + ring).max(across.abs()) - 1).max(0)),
            false => least(along.abs() + ring) + least(across),
        };
        if best.is_some_and(|best| best.0 < further(outside.x, outside.y).min(further(outside.y, outside.x)))
        {
            break;
        }
        let Area { min, max } = core.grown(ring);
        let corners = [min, Cell::new(max.x, min.y), max, Cell::new(min.x, max.y)];
        for side in 0..if ring == 0 { 1 } else { 4 } {
            let line = if ring == 0 { core } else { Area::between(corners[side], corners[(side + 1) % 4]) };
            *work += CELL_WORK;
            line.intersection(area)
                .cells()
                .inspect(|_| *work += CELL_WORK)
                .filter(|&cell| wanted(cell))
                .for_each(|cell| {
                    let rank = rank(goal, from, cell);
                    best = Some(best.map_or(rank, |best| rank.min(best)));
                });
        }
    }
    best.map(|(_, _, y, x)| Cell::new(x, y))
}
