//! Points sorted into squares of 4×4 cells, on a table that wraps round at its edges.
//!
//! Wrapping makes the table independent of the grid: any position has a bucket, and far-away points that
//! share one are told apart by their distance.

use rustc_hash::FxHashMap;

use crate::{Area, Cell, ONE, Point};

const SHIFT: u32 = 12;
const SIDE: i64 = 1 << SHIFT;
/// Items that fit beside a bucket's header in two cache lines.
const INLINE: usize = 7;
/// In a fuller bucket, `teams` is left too large when an item leaves, to keep leaving cheap.
const RECOUNT_LIMIT: u32 = 64;
const LEAST_BITS: u32 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Item {
    pub position: Point,
    pub id: u32,
    /// The shape, above eight bits of team.
    pub tag: u32,
}

impl Item {
    #[inline]
    fn team_bit(self) -> u32 {
        team_bit(self.tag as u8)
    }
}

/// A team's bit in a bucket's summary. Teams from 31 up share one.
#[inline]
pub(crate) fn team_bit(team: u8) -> u32 {
    1 << team.min(31)
}

#[derive(Clone, Debug, Default)]
#[repr(C, align(128))]
struct Bucket {
    len: u32,
    /// The bits of at least the teams that are here.
    teams: u32,
    /// Holds all the items once there are more than fit inline.
    #[expect(clippy::box_collection, reason = "a thin pointer leaves room for one more inline item")]
    spill: Option<Box<Vec<Item>>>,
    inline: [Item; INLINE],
}

impl Bucket {
    #[inline]
    fn items(&self) -> &[Item] {
        match &self.spill {
            Some(spill) => spill,
            None => &self.inline[..self.len as usize],
        }
    }

    #[inline]
    fn items_mut(&mut self) -> &mut [Item] {
        match &mut self.spill {
            Some(spill) => spill,
            None => &mut self.inline[..self.len as usize],
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Buckets {
    table: Vec<Bucket>,
    /// The table is `1 << bits` buckets a side.
    bits: u32,
    len: usize,
}

/// The square that holds a point. Its edges fall between cells, so that things on centres seldom cross one.
#[inline]
fn square(point: Point) -> Cell {
    Cell::new((point.x + ONE / 2) >> SHIFT, (point.y + ONE / 2) >> SHIFT)
}

/// The squares that come within `margin` of a rectangle.
#[inline]
pub(crate) fn squares_around(min: Point, max: Point, margin: u32) -> Area {
    let along = |at: i32, margin: i64| ((i64::from(at + ONE / 2) + margin) >> SHIFT) as i32;
    let corner = |at: Point, margin: i64| Cell::new(along(at.x, margin), along(at.y, margin));
    Area { min: corner(min, -i64::from(margin)), max: corner(max, margin.into()) }
}

/// The square of the distance from a point to the closest point of a square.
pub(crate) fn gap_squared(from: Point, square: Cell) -> u64 {
    let gap = |at: i32, square: i32| {
        let (at, first) = (i64::from(at + ONE / 2), i64::from(square) * SIDE);
        (first - at).max(at - (first + SIDE - 1)).max(0).pow(2) as u64
    };
    gap(from.x, square.x) + gap(from.y, square.y)
}

impl Default for Buckets {
    fn default() -> Self {
        Self::with_bits(LEAST_BITS)
    }
}

impl Buckets {
    fn with_bits(bits: u32) -> Self {
        Self { table: vec![Bucket::default(); 1 << (2 * bits)], bits, len: 0 }
    }

    #[inline]
    fn slot(&self, square: Cell) -> usize {
        let mask = (1 << self.bits) - 1;
        // Skewing the rows keeps a column's buckets from competing for the same few places in the cache.
        (((square.y & mask) << self.bits) | ((square.x + 3 * square.y) & mask)) as usize
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Keeps the table in proportion to its items, telling `placed` the new rank of each item that moves.
    pub fn fit(&mut self, mut placed: impl FnMut(u32, u32)) {
        let bits = if self.len >= self.table.len() * 2 {
            self.bits + 1
        } else if self.bits > LEAST_BITS && self.len < self.table.len() / 16 {
            self.bits - 1
        } else {
            return;
        };
        let old = std::mem::replace(self, Self::with_bits(bits));
        for item in old.table.iter().flat_map(Bucket::items) {
            placed(item.id, self.insert(*item));
        }
    }

    /// Adds an item, and returns its rank in its bucket.
    #[inline]
    pub fn insert(&mut self, item: Item) -> u32 {
        let slot = self.slot(square(item.position));
        let bucket = &mut self.table[slot];
        let rank = bucket.len;
        if bucket.spill.is_none() && (rank as usize) < INLINE {
            bucket.inline[rank as usize] = item;
        } else {
            bucket.spill.get_or_insert_with(|| Box::new(bucket.inline.to_vec())).push(item);
        }
        bucket.len += 1;
        bucket.teams |= item.team_bit();
        self.len += 1;
        rank
    }

    /// Takes an item out, and returns the id of the one that now has its rank.
    #[inline]
    pub fn remove(&mut self, position: Point, rank: u32) -> Option<u32> {
        let slot = self.slot(square(position));
        let bucket = &mut self.table[slot];
        bucket.len -= 1;
        let last = match &mut bucket.spill {
            Some(spill) => spill.pop()?,
            None => bucket.inline[bucket.len as usize],
        };
        let heir = bucket.items_mut().get_mut(rank as usize).map(|item| {
            *item = last;
            last.id
        });
        if let Some(spill) = bucket.spill.take_if(|spill| spill.len() < INLINE - 1) {
            bucket.inline[..spill.len()].copy_from_slice(&spill);
        }
        if bucket.len <= RECOUNT_LIMIT {
            bucket.teams = bucket.items().iter().fold(0, |teams, item| teams | item.team_bit());
        }
        self.len -= 1;
        heir
    }

    /// Moves an item if it stays in its square, and says whether it did.
    #[inline]
    pub fn nudge(&mut self, from: Point, rank: u32, to: Point) -> bool {
        let stays = square(from) == square(to);
        if stays {
            let slot = self.slot(square(from));
            self.table[slot].items_mut()[rank as usize].position = to;
        }
        stays
    }

    #[inline]
    fn items(&self, square: Cell, teams: u32) -> &[Item] {
        let bucket = &self.table[self.slot(square)];
        if bucket.teams & teams == 0 { &[] } else { bucket.items() }
    }

    /// Names the buckets that a search from here starts with.
    #[inline]
    pub fn forecast(&self, from: Point, read: impl Fn(*const u8)) {
        let corner = square(from - Point::new(SIDE as i32 / 2, SIDE as i32 / 2));
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let bucket = &self.table[self.slot(corner + Cell::new(x, y))];
            read(std::ptr::from_ref(bucket).cast());
            read(std::ptr::from_ref(&bucket.inline[INLINE - 1]).cast());
        }
    }

    /// Visits, once each, at least the items of these teams that are in these squares.
    #[inline]
    pub fn each_in(&self, squares: Area, teams: u32, mut visit: impl FnMut(&[Item])) {
        let span = |first: i32, last: i32| first..(last + 1).min(first + (1 << self.bits));
        for y in span(squares.min.y, squares.max.y) {
            for x in span(squares.min.x, squares.max.x) {
                visit(self.items(Cell::new(x, y), teams));
            }
        }
    }

    /// The work of looking into these squares, empty or not.
    #[inline]
    pub fn span_work(&self, squares: Area) -> u64 {
        let side = |first: i32, last: i32| (last - first + 1) as u64;
        let count = side(squares.min.x, squares.max.x) * side(squares.min.y, squares.max.y);
        count.min((1 << (2 * LEAST_BITS)) + 4 * self.len as u64)
    }

    /// How many items stand in those of the `wanted` squares that hold any of these teams. A search looks at all
    /// of them, and at others that depend on the table's history.
    #[cold]
    pub fn census(&self, squares: Area, teams: u32, wanted: impl Fn(Cell) -> bool) -> u64 {
        let mut counts = FxHashMap::<Cell, (u64, u32)>::default();
        self.each_in(squares, teams, |items| {
            for run in items.chunk_by(|a, b| square(a.position) == square(b.position)) {
                let (count, bits) = counts.entry(square(run[0].position)).or_default();
                *count += run.len() as u64;
                *bits = run.iter().fold(*bits, |bits, item| bits | item.team_bit());
            }
        });
        let counted = counts
            .into_iter()
            .filter(|(at, (_, bits))| bits & teams != 0 && squares.contains(*at) && wanted(*at));
        counted.map(|(_, (count, _))| count).sum()
    }

    /// Offers `visit` the items around `from`, roughly nearest first, perhaps more than once.
    ///
    /// `visit` returns the square of the greatest distance that is still of interest, which starts as `reach`.
    #[inline]
    pub fn each_outward(
        &self,
        from: Point,
        mut reach: u64,
        teams: u32,
        mut visit: impl FnMut(&[Item]) -> u64,
    ) {
        let home = square(from);
        let inset = |value: i32| i64::from(value + ONE / 2) & (SIDE - 1);
        let (inset_x, inset_y) = (inset(from.x), inset(from.y));
        let (near_x, near_y) = (inset_x.min(SIDE - inset_x), inset_y.min(SIDE - inset_y));
        let side = |inset: i64| if inset < SIDE / 2 { -1 } else { 1 };
        let (side_x, side_y) = (side(inset_x), side(inset_y));

        // Most searches end among the four squares round the closest corner.
        let (gap_x, gap_y) = (near_x.pow(2) as u64, near_y.pow(2) as u64);
        for (x, y, gap) in
            [(0, 0, 0), (side_x, 0, gap_x), (0, side_y, gap_y), (side_x, side_y, gap_x + gap_y)]
        {
            if gap <= reach {
                reach = visit(self.items(home + Cell::new(x, y), teams));
            }
        }
        if (SIDE - near_x.max(near_y)).pow(2) as u64 > reach {
            return;
        }

        let gap = |offset: i32, inset: i64| match i64::from(offset) * SIDE - inset {
            ahead @ 0.. => ahead.pow(2) as u64,
            behind => (behind + SIDE).min(0).pow(2) as u64,
        };
        let seen = Area::between(Cell::new(0, 0), Cell::new(side_x, side_y));
        for ring in 1..=1 << (self.bits - 1) {
            if (i64::from(ring - 1) * SIDE + near_x.min(near_y)).pow(2) as u64 > reach {
                return;
            }
            for offset in Area::around(Cell::new(0, 0), ring).border() {
                if !seen.contains(offset) && gap(offset.x, inset_x) + gap(offset.y, inset_y) <= reach {
                    reach = visit(self.items(home + offset, teams));
                }
            }
        }
    }
}
