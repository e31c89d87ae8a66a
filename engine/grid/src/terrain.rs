//! A navigation in baked form: the steps that lead out of each cell, and their costs.

use crate::custom_cost::CustomCost;
use crate::steps::{exit_bit, span_cost};
use crate::uniform_cost::UniformCost;
use crate::{
    Area, Cell, DIAGONAL, DIRECTIONS, Links, MAX_STEP_COST, Obstacle, Obstacles, Route, STRAIGHT, Size,
    Tiling,
};

#[derive(Clone, Debug)]
pub(crate) enum Ground {
    UniformCost(Box<UniformCost>),
    CustomCost(CustomCost),
}

/// What a diagonal may count for in an estimate of a route's cost, from the boldest down.
const ESTIMATES: [u32; 3] = [2 * STRAIGHT, DIAGONAL, STRAIGHT];

/// Where one way of moving can go.
#[derive(Clone, Debug)]
pub struct Terrain {
    size: Size,
    tiling: Tiling,
    pub(crate) ground: Ground,
    pub(crate) links: Links,
    /// How many steps cost less than each of [`ESTIMATES`] would have it.
    bargains: [usize; 3],
}

impl Terrain {
    /// Ground where a step costs its length, and diagonals do not cut corners. Hexes have no diagonals.
    pub fn uniform_cost(obstacles: Obstacles, diagonals: bool) -> Self {
        let (size, tiling) = (obstacles.size(), obstacles.tiling());
        let bargains = [usize::from(diagonals), 0, 0];
        Self {
            size,
            tiling,
            ground: Ground::UniformCost(Box::new(UniformCost::new(obstacles, diagonals))),
            links: Links::new(),
            bargains,
        }
    }

    /// Ground with no way anywhere until [`Self::set_costs`] gives it some. `steps` must all differ.
    pub fn custom_cost(size: Size, steps: Vec<Cell>) -> Self {
        Self::custom_cost_on(Tiling::Squares, size, steps)
    }

    /// The same, with `steps` as [`Tiling::step`] takes them.
    pub fn custom_cost_on(tiling: Tiling, size: Size, steps: Vec<Cell>) -> Self {
        Self {
            size,
            tiling,
            ground: Ground::CustomCost(CustomCost::new(size, steps)),
            links: Links::new(),
            bargains: [0; 3],
        }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    #[inline]
    pub fn has_uniform_cost(&self) -> bool {
        matches!(self.ground, Ground::UniformCost(_))
    }

    /// Whether it is plain and has no links, so that every step can be taken back at the same cost.
    #[inline]
    pub fn is_symmetric(&self) -> bool {
        self.has_uniform_cost() && self.links.is_empty()
    }

    /// Begins a count of work, in which what is kept up between searches is free when it is first needed.
    pub fn begin_count(&mut self) {
        if let Ground::UniformCost(uniform) = &mut self.ground {
            uniform.regions_used = false;
        }
    }

    /// Changes a cell of ground of uniform cost, and says whether that may have closed a way.
    pub fn set_obstacle(&mut self, cell: Cell, obstacle: Obstacle) -> bool {
        match &mut self.ground {
            Ground::UniformCost(uniform) => uniform.set(cell, obstacle),
            Ground::CustomCost(_) => false,
        }
    }

    /// Sets the costs of the steps out of a cell of ruled ground, 0 for no way, and says whether a way closed.
    pub fn set_costs(&mut self, cell: Cell, costs: &[u32]) -> bool {
        let Ground::CustomCost(custom) = &mut self.ground else { return false };
        let mut closed = false;
        for (step, &cost) in costs.iter().enumerate() {
            let end = self.tiling.step(cell, custom.steps[step]);
            let cost = if self.size.contains(end) { cost.min(MAX_STEP_COST) } else { 0 };
            let old = custom.replace(cell, step, cost);
            recount(&mut self.bargains, self.tiling, (cell, end), old, cost);
            closed |= old != 0 && cost == 0;
        }
        closed
    }

    /// Adds, changes or removes a link between two cells of the grid.
    pub fn set_link(&mut self, from: Cell, to: Cell, cost: Option<u32>) {
        let old = match cost {
            Some(cost) => self.links.insert((from, to), cost),
            None => self.links.remove(&(from, to)),
        };
        recount(&mut self.bargains, self.tiling, (from, to), old.unwrap_or(0), cost.unwrap_or(0));
    }

    /// The most that a diagonal can count for, in an estimate that never exceeds a route's cost.
    pub(crate) fn estimate(&self) -> Option<u32> {
        ESTIMATES
            .into_iter()
            .zip(self.bargains)
            .find_map(|(diagonal, count)| (count == 0).then_some(diagonal))
    }

    /// Whether a cell can be stood on: it is not solid or, under a rule, some step leads into it.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        match &self.ground {
            Ground::UniformCost(uniform) => uniform.is_open(cell),
            Ground::CustomCost(custom) => custom.is_open(cell, self.tiling),
        }
    }

    /// Whether a route may start here. A rule decides that for itself, by the steps that it allows.
    #[inline]
    pub fn can_start(&self, cell: Cell) -> bool {
        if self.has_uniform_cost() { self.is_open(cell) } else { self.size.contains(cell) }
    }

    /// Whether the ground is plain and nothing stands in the rectangle that two cells span, so that any
    /// straight line between them can be walked.
    #[inline]
    pub fn is_clear(&self, a: Cell, b: Cell) -> bool {
        match &self.ground {
            Ground::UniformCost(uniform) if self.tiling.is_hex() => uniform.is_clear_on_hexes(a, b),
            Ground::UniformCost(uniform) => uniform.is_clear(Area::between(a, b)),
            Ground::CustomCost(_) => false,
        }
    }

    /// A bit for each of the [`DIRECTIONS`] in which a body can be shoved out of a cell.
    #[inline(always)]
    pub fn exits(&self, cell: Cell) -> u8 {
        match (&self.ground, self.size.index(cell)) {
            (_, None) => 0,
            (Ground::UniformCost(uniform), Some(index)) => uniform.exits[index],
            (Ground::CustomCost(custom), Some(_)) => self.custom_exits(custom, cell),
        }
    }

    #[inline(never)]
    fn custom_exits(&self, custom: &CustomCost, cell: Cell) -> u8 {
        if self.tiling.is_hex() {
            let open = self.tiling.neighbours(cell).zip(custom.costs(cell)).filter(|(_, cost)| **cost != 0);
            return open.fold(0, |ways, (next, _)| ways | exit_bit(next - cell));
        }
        let costs = DIRECTIONS.iter().zip(&custom.steps).zip(custom.costs(cell)).enumerate();
        costs.fold(0, |ways, (bit, ((a, b), &cost))| ways | (u8::from(a == b && cost != 0) << bit))
    }

    /// Visits the end and cost of each step and link out of a cell of the grid.
    #[inline]
    pub fn each_step(&self, cell: Cell, mut visit: impl FnMut(Cell, u32)) {
        match &self.ground {
            Ground::UniformCost(uniform) => {
                let mut ways =
                    uniform.exits[self.size.offset(cell)] & if uniform.diagonals { 0xff } else { 0x0f };
                let diagonal = if self.tiling.is_hex() { STRAIGHT } else { DIAGONAL };
                while ways != 0 {
                    let way = ways.trailing_zeros() as usize;
                    visit(cell + DIRECTIONS[way], if way < 4 { STRAIGHT } else { diagonal });
                    ways &= ways - 1;
                }
            }
            Ground::CustomCost(custom) => {
                for (&step, &cost) in custom.steps.iter().zip(custom.costs(cell)) {
                    if cost != 0 {
                        visit(self.tiling.step(cell, step), cost);
                    }
                }
            }
        }
        if !self.links.is_empty() && self.can_start(cell) {
            let ends = (cell, Cell::new(0, 0))..=(cell, Cell::new(i32::MAX, i32::MAX));
            for (&(_, to), &cost) in self.links.range(ends) {
                if self.can_start(to) {
                    visit(to, cost);
                }
            }
        }
    }

    /// The cost of one of the [`DIRECTIONS`] on ground of uniform cost, if it may be taken at all.
    #[inline]
    pub(crate) fn uniform_step_cost(&self, step: Cell) -> Option<u32> {
        let Ground::UniformCost(uniform) = &self.ground else { return None };
        if step.x == 0 || step.y == 0 || self.tiling.is_hex() {
            Some(STRAIGHT)
        } else {
            uniform.diagonals.then_some(DIAGONAL)
        }
    }

    /// Whether one step or link leads from one cell to another.
    #[inline]
    pub fn can_step(&self, from: Cell, to: Cell) -> bool {
        let mut found = false;
        if self.size.contains(from) {
            self.each_step(from, |end, _| found |= end == to);
        }
        found
    }

    /// Whether every step of a route can still be taken.
    pub fn allows(&self, route: &Route) -> bool {
        self.can_start(route.start())
            && route.legs().all(|(start, step, count)| {
                let way = DIRECTIONS
                    .iter()
                    .position(|&it| it == step)
                    .filter(|_| self.uniform_step_cost(step).is_some());
                let exit = way.map_or(0, |way| 1 << way);
                let mut cells =
                    std::iter::successors(Some(start), |&cell| Some(cell + step)).take(count as usize);
                cells.all(|cell| self.exits(cell) & exit != 0 || self.can_step(cell, cell + step))
            })
    }
}

fn recount(bargains: &mut [usize; 3], tiling: Tiling, (from, to): (Cell, Cell), old: u32, new: u32) {
    for (count, diagonal) in bargains.iter_mut().zip(ESTIMATES) {
        let span =
            if tiling.is_hex() { tiling.steps(from, to) * STRAIGHT } else { span_cost(to - from, diagonal) };
        let is_bargain = |cost: u32| usize::from(cost != 0 && cost < span);
        *count = *count + is_bargain(new) - is_bargain(old);
    }
}
