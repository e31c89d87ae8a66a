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

/// Room for the cells that are found before they are weighed together. A diagonal empties it at each stride once it
/// is a quarter full, which leaves enough for a stride of all four.
const BATCH: usize = 128;

/// The cost of a way to a cell; the cell before, and above that the directions to go on in, until it is expanded.
/// As plain integers, a large grid's nodes take no memory before they are reached.
type Node = [u32; 2];
const WAYS_SHIFT: u32 = 24;

/// A cell that a run has come to.
#[derive(Clone, Copy, Default)]
struct Offer {
    /// The cell, and above it the directions to go on in.
    link: u32,
    cost: u32,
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

/// In one comparison, which is easier to predict than two. It may be true where `max` is less than `min`.
#[inline]
fn is_between(at: i32, min: i32, max: i32) -> bool {
    at.wrapping_sub(min) as u32 <= max.wrapping_sub(min) as u32
}

/// The memory of a search, kept for the next.
#[derive(Debug, Default)]
pub(crate) struct Jumper {
    nodes: Vec<Node>,
    /// A bit for each node of this search. They fit in the cache, as the nodes do not.
    reached: Vec<u64>,
    /// The words of those that may have a bit.
    touched: Vec<u32>,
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
        let Self { nodes, reached, touched, open, work } = self;
        touched.drain(..).for_each(|word| reached[word as usize] = 0);
        open.clear();
        if nodes.len() < size.count() {
            (*nodes, *reached) = (vec![[0; 2]; size.count()], vec![0; size.count().div_ceil(64)]);
        }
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
            reached,
            touched,
            least: u64::MAX,
            parent: pack(start),
            ceiling,
            end: None,
            work: 0,
        };
        if goal.contains(start) {
            return Some((Route::at(start), 0));
        }
        search.run(start);
        *work += search.work;

        let (end, parent) = search.end?;
        let (mut route, mut corner) = (Route::at(end), unpack(parent));
        route.come_from(corner);
        while corner != start {
            corner = unpack(search.nodes[size.offset(corner)][1]);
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
    reached: &'a mut [u64],
    touched: &'a mut Vec<u32>,
    /// The least key that was opened since the last expansion. It is often next, and then never enters the heap.
    least: u64,
    /// The cell that is being expanded.
    parent: Packed,
    /// Only a route that costs less is of interest: this is the cost of the best so far, if there is one.
    ceiling: u32,
    /// The last cell of that route, and the corner before it.
    end: Option<(Cell, Packed)>,
    work: u64,
}

/// What an expansion has found, and its work. It is apart from the search so that it stays in registers.
struct Offers<'a> {
    all: &'a mut [Offer; BATCH],
    count: usize,
    work: u32,
}

impl Offers<'_> {
    /// Writing each and counting only some spares a branch that cannot be predicted.
    #[inline(always)]
    fn add(&mut self, cell: Cell, cost: u32, ways: u8, counts: bool) {
        self.all[self.count % BATCH] = Offer { link: pack(cell) | (u32::from(ways) << WAYS_SHIFT), cost };
        self.count += usize::from(counts);
    }
}

impl Search<'_> {
    fn run(&mut self, start: Cell) {
        let mut all = [Offer::default(); BATCH];
        let mut offers = Offers { all: &mut all, count: 0, work: 0 };
        offers.add(start, 0, self.exits[self.size.offset(start)], true);
        loop {
            self.weigh(&offers.all[..std::mem::take(&mut offers.count)]);
            self.work += u64::from(std::mem::take(&mut offers.work));
            let Some(key) = self.pop() else { return };
            let (total, cell) = ((key >> 32) as u32, unpack(key as u32));
            if total >= self.ceiling {
                return;
            }
            let [cost, link] = &mut self.nodes[self.size.offset(cell)];
            let (cost, mut ways) = (*cost, *link >> WAYS_SHIFT);
            *link &= (1 << WAYS_SHIFT) - 1;
            self.parent = pack(cell);
            let offers = &mut offers;
            offers.work += 16;
            while ways != 0 {
                match ways.trailing_zeros() {
                    0 => self.straight::<0>(cell, cost, offers),
                    1 => self.straight::<1>(cell, cost, offers),
                    2 => self.straight::<2>(cell, cost, offers),
                    3 => self.straight::<3>(cell, cost, offers),
                    4 => self.diagonal::<0, 1>(cell, cost, total, offers),
                    5 => self.diagonal::<1, 2>(cell, cost, total, offers),
                    6 => self.diagonal::<2, 3>(cell, cost, total, offers),
                    _ => self.diagonal::<3, 0>(cell, cost, total, offers),
                }
                ways &= ways - 1;
            }
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u64> {
        let least = std::mem::replace(&mut self.least, u64::MAX);
        if least == u64::MAX {
            return self.open.pop().map(|Reverse(key)| key);
        }
        match self.open.peek_mut() {
            Some(mut top) if top.0 < least => Some(std::mem::replace(&mut top.0, least)),
            _ => Some(least),
        }
    }

    /// Runs from a cell that has an exit in the direction `WAY`.
    #[inline(always)]
    fn straight<const WAY: usize>(&mut self, from: Cell, cost: u32, offers: &mut Offers) {
        let (step, count) = (DIRECTIONS[WAY], self.stops.run(from, WAY));
        offers.work += 3 + count / 128;
        let to = from + Cell::new(step.x * count as i32, step.y * count as i32);
        let Area { min, max } = self.bounds;
        let in_line =
            if step.y == 0 { is_between(from.y, min.y, max.y) } else { is_between(from.x, min.x, max.x) };
        if in_line {
            self.look_for_goal(from, to, cost);
        }
        let exits = self.exits[self.size.offset(to)];
        let turns = turns(exits, WAY);
        offers.add(to, cost + count * STRAIGHT, turns | (exits & (1 << WAY)), turns != 0);
    }

    /// Follows the diagonal between two straight directions, running along both from each of its cells.
    #[inline(always)]
    fn diagonal<const FIRST: usize, const SECOND: usize>(
        &mut self,
        mut cell: Cell,
        mut cost: u32,
        total: u32,
        offers: &mut Offers,
    ) {
        let onward = (1 << FIRST) | (1 << SECOND) | (16 << FIRST);
        for steps in 1.. {
            (cell, cost) = (cell + DIRECTIONS[4 + FIRST], cost + DIAGONAL);
            let exits = self.exits[self.size.offset(cell)];
            if is_between(cell.x, self.bounds.min.x, self.bounds.max.x) && self.bounds.contains(cell) {
                self.look_for_goal(cell, cell, cost);
            }
            if steps % STRIDE == 0 {
                if cost + self.goal.estimate(cell, DIAGONAL) > total + STRAY {
                    return offers.add(cell, cost, exits & onward, true);
                }
                if offers.count > BATCH / 4 {
                    self.weigh(&offers.all[..std::mem::take(&mut offers.count)]);
                }
            }
            if exits & (1 << FIRST) != 0 {
                self.straight::<FIRST>(cell, cost, offers);
            }
            if exits & (1 << SECOND) != 0 {
                self.straight::<SECOND>(cell, cost, offers);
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

    /// Opens those that are the cheapest way yet to their cells.
    fn weigh(&mut self, offers: &[Offer]) {
        for &Offer { link, cost } in offers {
            let cell = unpack(link);
            let index = self.size.offset(cell);
            let (word, bit) = (&mut self.reached[index / 64], 1 << (index % 64));
            if *word & bit == 0 || cost < self.nodes[index][0] {
                *word |= bit;
                self.touched.push((index / 64) as u32);
                self.nodes[index] = [cost, self.parent | (link >> WAYS_SHIFT << WAYS_SHIFT)];
                let left = self.goal.estimate(cell, DIAGONAL);
                let key =
                    (u64::from(cost + left) << 32) | u64::from(((left >> 8).min(255) << 24) | pack(cell));
                let greater = key.max(self.least);
                self.least = key.min(self.least);
                if greater != u64::MAX {
                    self.open.push(Reverse(greater));
                }
            }
        }
    }
}
