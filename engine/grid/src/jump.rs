//! Jump-point search, for ground of uniform cost with diagonals and no walls between cells.
//!
//! Of the many equal routes across open ground, it considers only the one that takes its diagonal steps first.
//! Such a route turns only at the corner of an obstacle, so only those cells go on the heap, and the runs
//! between them are found by [scanning bits](Stops).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::jump_points::{Stops, turns};
use crate::{Area, Cell, DIAGONAL, DIRECTIONS, Goal, Route, STRAIGHT, Size};

/// A diagonal is set aside once it has strayed this much from the best estimate, and taken up again in its
/// turn. Otherwise a short route across open ground would sweep the whole map.
const STRAY: u32 = 12 * STRAIGHT;
/// How many diagonal steps are taken between two looks at that.
const STRIDE: u32 = 8;

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    cost: u32,
    parent: Packed,
    /// The search that last reached this cell.
    round: u16,
    /// The directions to go on in; none once it has been expanded.
    ways: u8,
}

/// A cell in 24 bits.
type Packed = u32;

#[inline]
fn pack(cell: Cell) -> Packed {
    ((cell.y as u32) << 12) | cell.x as u32
}

#[inline]
fn unpack(packed: Packed) -> Cell {
    Cell::new((packed & 0xfff) as i32, ((packed >> 12) & 0xfff) as i32)
}

/// The memory of a search, kept for the next.
#[derive(Debug, Default)]
pub(crate) struct Jumper {
    nodes: Vec<Node>,
    round: u16,
    /// The estimated total, then a rough estimate of what is left, then the cell.
    open: BinaryHeap<Reverse<u64>>,
    pub work: u64,
}

impl Jumper {
    /// A cheapest route from an open cell that costs at most `limit`, and its cost.
    pub fn route(
        &mut self,
        size: Size,
        exits: &[u8],
        stops: &Stops,
        start: Cell,
        goal: &Goal,
        limit: u64,
    ) -> Option<(Route, u64)> {
        if self.nodes.len() != size.count() || self.round == u16::MAX {
            (self.nodes, self.round) = (vec![Node::default(); size.count()], 0);
        }
        self.round += 1;
        self.open.clear();
        let Self { nodes, round, open, work } = self;
        let ceiling = limit.min(u64::from(u32::MAX / 2)) as u32 + 1;
        let bounds = goal.bounds().intersection(size.area());
        let mut search = Search {
            size,
            exits,
            stops,
            goal,
            bounds,
            nodes,
            open,
            round: *round,
            parent: pack(start),
            ceiling,
            end: None,
            work: 0,
        };
        if goal.contains(start) {
            return Some((Route::at(start), 0));
        }
        search.offer(start, 0, exits[size.offset(start)]);
        search.run();
        *work += search.work;

        let (end, parent) = search.end?;
        let (mut route, mut corner) = (Route::at(end), unpack(parent));
        route.come_from(corner);
        while corner != start {
            corner = unpack(search.nodes[size.offset(corner)].parent);
            route.come_from(corner);
        }
        Some((route, search.ceiling.into()))
    }
}

struct Search<'a> {
    size: Size,
    exits: &'a [u8],
    stops: &'a Stops,
    goal: &'a Goal,
    bounds: Area,
    nodes: &'a mut [Node],
    open: &'a mut BinaryHeap<Reverse<u64>>,
    round: u16,
    /// The cell that is being expanded.
    parent: Packed,
    /// Only a route that costs less is of interest: this is the cost of the best so far, if there is one.
    ceiling: u32,
    /// The last cell of that route, and the corner before it.
    end: Option<(Cell, Packed)>,
    work: u64,
}

impl Search<'_> {
    fn run(&mut self) {
        while let Some(Reverse(key)) = self.open.pop() {
            let (total, cell) = ((key >> 32) as u32, unpack(key as u32));
            if total >= self.ceiling {
                return;
            }
            let node = &mut self.nodes[self.size.offset(cell)];
            let (cost, mut ways) = (node.cost, std::mem::take(&mut node.ways));
            self.parent = pack(cell);
            self.work += 16;
            while ways != 0 {
                match ways.trailing_zeros() {
                    0 => self.straight::<0>(cell, cost),
                    1 => self.straight::<1>(cell, cost),
                    2 => self.straight::<2>(cell, cost),
                    3 => self.straight::<3>(cell, cost),
                    4 => self.diagonal::<0, 1>(cell, cost, total),
                    5 => self.diagonal::<1, 2>(cell, cost, total),
                    6 => self.diagonal::<2, 3>(cell, cost, total),
                    _ => self.diagonal::<3, 0>(cell, cost, total),
                }
                ways &= ways - 1;
            }
        }
    }

    /// Runs from a cell that has an exit in the direction `WAY`.
    #[inline(always)]
    fn straight<const WAY: usize>(&mut self, from: Cell, cost: u32) {
        let (step, count) = (DIRECTIONS[WAY], self.stops.run(from, WAY));
        self.work += u64::from(3 + count / 128);
        let to = from + Cell::new(step.x * count as i32, step.y * count as i32);
        let Area { min, max } = self.bounds;
        let in_line =
            if step.y == 0 { (min.y..=max.y).contains(&from.y) } else { (min.x..=max.x).contains(&from.x) };
        if in_line {
            self.look_for_goal(from, to, cost);
        }
        let exits = self.exits[self.size.offset(to)];
        let turns = turns(exits, WAY);
        if turns != 0 {
            self.offer(to, cost + count * STRAIGHT, turns | (exits & (1 << WAY)));
        }
    }

    /// Follows the diagonal between two straight directions, running along both from each of its cells.
    #[inline(always)]
    fn diagonal<const FIRST: usize, const SECOND: usize>(
        &mut self,
        mut cell: Cell,
        mut cost: u32,
        total: u32,
    ) {
        let onward = (1 << FIRST) | (1 << SECOND) | (16 << FIRST);
        for steps in 1.. {
            (cell, cost) = (cell + DIRECTIONS[4 + FIRST], cost + DIAGONAL);
            let exits = self.exits[self.size.offset(cell)];
            if self.bounds.contains(cell) {
                self.look_for_goal(cell, cell, cost);
            }
            if steps % STRIDE == 0 && cost + self.goal.estimate(cell, DIAGONAL) > total + STRAY {
                return self.offer(cell, cost, exits & onward);
            }
            if exits & (1 << FIRST) != 0 {
                self.straight::<FIRST>(cell, cost);
            }
            if exits & (1 << SECOND) != 0 {
                self.straight::<SECOND>(cell, cost);
            }
            if exits & (16 << FIRST) == 0 {
                return;
            }
        }
    }

    /// Notes the first cell of the goal on a straight run, if there is one.
    #[cold]
    fn look_for_goal(&mut self, from: Cell, to: Cell, cost: u32) {
        let run = Area::between(from, to).intersection(self.bounds);
        self.work += (run.max - run.min).chebyshev() as u64 * u64::from(!run.is_empty());
        let ends = run.cells().filter(|&cell| self.goal.contains(cell));
        if let Some((steps, end)) = ends.map(|cell| ((cell - from).chebyshev(), cell)).min()
            && cost + steps * STRAIGHT < self.ceiling
        {
            (self.ceiling, self.end) = (cost + steps * STRAIGHT, Some((end, self.parent)));
        }
    }

    #[inline(always)]
    fn offer(&mut self, cell: Cell, cost: u32, ways: u8) {
        let node = &mut self.nodes[self.size.offset(cell)];
        if node.round != self.round || cost < node.cost {
            *node = Node { cost, parent: self.parent, round: self.round, ways };
            let left = self.goal.estimate(cell, DIAGONAL);
            self.open.push(Reverse(
                (u64::from(cost + left) << 32) | u64::from(((left >> 8).min(255) << 24) | pack(cell)),
            ));
        }
    }
}
