//! Routes, and the goals that they lead to.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::steps::span_cost;
use crate::{Area, Cell, DIAGONAL, Footprint, MAX_CELLS, MAX_SIDE, ONE, STRAIGHT, Size, Tiling};

/// A step, and how often it is taken.
type Leg = (Cell, u32);

/// A way from cell to cell, kept as runs of equal steps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedRoute", into = "SavedRoute")]
pub struct Route {
    start: Cell,
    /// A mover reads these two in every tick, so they are kept where it need not follow a pointer.
    /// With no legs, `first` is all 0.
    first: Leg,
    span: u64,
    /// The last leg comes first, so that walking pops.
    later: Vec<Leg>,
}

/// All the legs, from the last.
#[derive(Serialize, Deserialize)]
struct SavedRoute {
    start: Cell,
    legs: Vec<Leg>,
}

impl From<Route> for SavedRoute {
    fn from(route: Route) -> Self {
        Self { start: route.start, legs: route.backward().collect() }
    }
}

impl From<SavedRoute> for Route {
    fn from(SavedRoute { start, mut legs }: SavedRoute) -> Self {
        // One that is not sound is refused later, and must not overflow here.
        let span = legs.iter().filter(|leg| is_sound(leg)).map(|&(step, count)| span(step, count)).sum();
        Self { start, first: legs.pop().unwrap_or_default(), span, later: legs }
    }
}

/// As it is saved.
impl Hash for Route {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.start, self.backward().count()).hash(state);
        self.backward().for_each(|leg| leg.hash(state));
    }
}

impl Route {
    /// A route of one cell.
    pub fn at(cell: Cell) -> Self {
        Self { start: cell, ..Self::default() }
    }

    #[inline]
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The legs, from the last.
    #[inline]
    fn backward(&self) -> impl DoubleEndedIterator<Item = Leg> {
        let has_legs = self.first != Leg::default() || !self.later.is_empty();
        self.later.iter().copied().chain(has_legs.then_some(self.first))
    }

    pub fn end(&self) -> Cell {
        self.backward().fold(self.start, |cell, (step, count)| cell + times(step, count))
    }

    /// The cell after the first.
    #[inline]
    pub fn second(&self) -> Option<Cell> {
        (self.first.1 > 0).then(|| self.start + self.first.0)
    }

    /// Drops the first cell, unless it is the only one.
    #[inline]
    pub fn advance(&mut self) {
        let (step, count @ 1..) = self.first else { return };
        (self.start, self.span) = (self.start + step, self.span - span(step, 1));
        self.first = if count > 1 { (step, count - 1) } else { self.later.pop().unwrap_or_default() };
    }

    /// Puts `count` equal steps before the first cell.
    #[inline]
    pub fn prepend(&mut self, step: Cell, count: u32) {
        (self.start, self.span) = (self.start - times(step, count), self.span + span(step, count));
        match self.first {
            _ if count == 0 => {}
            (_, 0) => self.first = (step, count),
            (first, _) if first == step => self.first.1 += count,
            _ => self.later.push(std::mem::replace(&mut self.first, (step, count))),
        }
    }

    /// Puts the way across open ground from `from` before the first cell: diagonal steps, then straight ones.
    #[inline]
    pub fn come_from(&mut self, from: Cell) {
        let way = self.start - from;
        let (diagonal, count) =
            (Cell::new(way.x.signum(), way.y.signum()), way.x.abs().min(way.y.abs()) as u32);
        let rest = way - times(diagonal, count);
        self.prepend(Cell::new(rest.x.signum(), rest.y.signum()), rest.chebyshev());
        self.prepend(diagonal, count);
    }

    /// Puts a route that ends at the first cell before it.
    pub fn follow_on_from(&mut self, first: &Route) {
        first.backward().for_each(|(step, count)| self.prepend(step, count));
    }

    /// Every cell, both ends included.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(1 + self.backward().map(|leg| leg.1 as usize).sum::<usize>());
        cells.push(self.start);
        for (corner, step, count) in self.legs() {
            cells.extend((1..count + 1).map(|taken| corner + times(step, taken)));
        }
        cells
    }

    /// Where each run of equal steps starts, its step, and how often that is taken.
    #[inline]
    pub(crate) fn legs(&self) -> impl Iterator<Item = (Cell, Cell, u32)> {
        self.backward().rev().scan(self.start, |corner, (step, count)| {
            Some((std::mem::replace(corner, *corner + times(step, count)), step, count))
        })
    }

    /// How far it is on the ground, whatever it costs, in the unit of positions.
    #[inline]
    pub fn length(&self) -> u64 {
        self.span * ONE as u64 / u64::from(STRAIGHT)
    }

    /// Whether a route from a file stays within the largest grid, and so is safe to follow.
    pub fn is_sound(&self) -> bool {
        let bounds = Size::new(MAX_SIDE, MAX_SIDE);
        let mut corner = self.start;
        bounds.contains(corner)
            && self.later.len() < MAX_CELLS as usize
            && self.backward().rev().all(|leg| {
                is_sound(&leg) && {
                    corner = corner + times(leg.0, leg.1);
                    bounds.contains(corner)
                }
            })
    }
}

fn is_sound((step, count): &Leg) -> bool {
    (1..MAX_SIDE).contains(&step.chebyshev()) && (1..MAX_SIDE).contains(count)
}

/// What a leg would cost on plain ground.
#[inline]
fn span(step: Cell, count: u32) -> u64 {
    u64::from(span_cost(step, DIAGONAL)) * u64::from(count)
}

#[inline]
fn times(step: Cell, count: u32) -> Cell {
    Cell::new(step.x * count as i32, step.y * count as i32)
}

/// The cells at which a route may end: those of a footprint, and those whose centres are near enough to it.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    tiling: Tiling,
    footprint: Footprint,
    within: u32,
    core: Area,
    bounds: Area,
    /// At least the cost of walking from any of the cells to `core`, even with no diagonals.
    slack: u32,
}

impl From<Cell> for Goal {
    fn from(cell: Cell) -> Self {
        Self::new(cell.centre().into(), 0)
    }
}

impl Goal {
    pub fn new(footprint: Footprint, within: u32) -> Self {
        let core = footprint.area();
        let off_centre = u64::from((footprint.origin - core.min.centre()).length());
        let reach = if within == 0 { 0 } else { u64::from(within) + off_centre + u64::from(off_centre > 0) };
        let slack = (reach * u64::from(DIAGONAL)).div_ceil(ONE as u64) as u32;
        let bounds = core.grown((reach / ONE as u64) as i32);
        Self { tiling: Tiling::Squares, footprint, within, core, bounds, slack }
    }

    /// The same goal among cells of this shape. A router does this for itself.
    #[inline]
    pub fn on(self, tiling: Tiling) -> Self {
        if !tiling.is_hex() {
            return self;
        }
        let core = tiling.area(self.footprint);
        let off_centre = self.within > 0 && self.footprint.origin != core.min.centre();
        let steps = self.within / ONE as u32 + 2 * u32::from(off_centre);
        Self { tiling, core, bounds: core.grown(steps as i32), slack: steps * STRAIGHT, ..self }
    }

    #[inline]
    pub(crate) fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// An area that holds all the cells.
    #[inline]
    pub fn bounds(&self) -> Area {
        self.bounds
    }

    /// The cells of the footprint.
    #[inline]
    pub fn core(&self) -> Area {
        self.core
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.bounds.contains(cell)
            && (self.core.contains(cell) || self.distance_squared(cell) <= u64::from(self.within).pow(2))
    }

    /// From the centre of a cell to the footprint.
    #[inline]
    pub fn distance_squared(&self, cell: Cell) -> u64 {
        self.tiling.distance_squared(self.footprint, cell.centre().into())
    }

    /// At most the cost of a route from a cell, if diagonals cost at least this much.
    #[inline]
    pub(crate) fn estimate(&self, cell: Cell, diagonal: u32) -> u32 {
        let span = match self.tiling.is_hex() {
            true => self.tiling.steps_into(cell, self.core) * STRAIGHT,
            false => span_cost(self.core.closest(cell) - cell, diagonal),
        };
        span.saturating_sub(self.slack)
    }
}
