//! The spatial index: where each thing is, and what is near a place.

use std::hint::select_unpredictable;
use std::num::NonZeroU32;

use crate::filter::Test;
use crate::spatial_hash::{Buckets, Item, gap_squared, squares_around};
use crate::{Area, Cell, Filter, Footprint, IdMap, ONE, Point, Size, root};

/// The greatest [`Listing::shape`].
pub const MAX_SHAPE: u32 = (1 << 24) - 1;

/// Things mostly search in order of id, so a forecast also asks for the entry of the one this far ahead.
const AHEAD: u32 = 32;

/// A search among no more things than this counts none of them as work, which spares the usual one a census.
const UNCOUNTED_THINGS: usize = 384;
/// The same for the squares of a search that reaches no further than this.
const UNCOUNTED_REACH: u64 = 16 * ONE as u64;

/// What the index knows of one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub footprint: Footprint,
    /// 0 is no team.
    pub team: u8,
    /// A small number that stands for what kind of thing it is.
    pub shape: u32,
    /// No search finds a hidden thing.
    pub hidden: bool,
}

/// The closest thing so far.
struct Best {
    /// The squared distance and the id as one number, so that keeping the least needs no branch.
    key: u128,
    position: Point,
}

impl Best {
    #[inline]
    fn new(radius: u32) -> Self {
        Self {
            key: Self::key(u64::from(radius).pow(2), 0) | u128::from(u64::MAX),
            position: Point::default(),
        }
    }

    #[inline]
    fn key(distance: u64, id: u32) -> u128 {
        (u128::from(distance) << 64) | u128::from(id)
    }

    #[inline]
    fn reach(&self) -> u64 {
        (self.key >> 64) as u64
    }
}

#[derive(Clone, Debug)]
struct Entry {
    listing: Listing,
    /// Its place in its bucket.
    rank: u32,
    /// What it last found nearest. It only guides [`Index::forecast`].
    found: std::cell::Cell<Option<NonZeroU32>>,
}

/// Things by id and by place. Positions must be [in range](Point::in_range); they need not be on any grid.
#[derive(Clone, Debug, Default)]
pub struct Index {
    entries: IdMap<Entry>,
    /// Things of one cell, then larger ones, whose extent would otherwise widen every search.
    tables: [Buckets; 2],
    /// At least the distance from the origin to the far centre of any footprint, along each axis.
    extent: i32,
    /// The last thing that [`Self::nearest`] found. Its position is nearly always the next thing asked for,
    /// and its entry is seldom in the cache.
    found: std::cell::Cell<Option<(u32, Point)>>,
    work: std::cell::Cell<u64>,
}

#[inline]
fn table_of(listing: &Listing) -> usize {
    usize::from(listing.footprint.size != Size::UNIT)
}

impl Index {
    /// The work of all its searches so far, beyond the little that each one takes.
    #[inline]
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    #[inline]
    fn add_work(&self, work: u64) {
        self.work.set(self.work.get() + work);
    }

    /// Counts the things that a search had to look at, if it did look at many.
    #[inline]
    fn count_crowd(
        &self,
        table: usize,
        squares: Area,
        teams: u32,
        seen: usize,
        wanted: impl Fn(Cell) -> bool,
    ) {
        let things =
            if seen > UNCOUNTED_THINGS { self.tables[table].census(squares, teams, wanted) } else { 0 };
        self.add_work(if things > UNCOUNTED_THINGS as u64 { 2 * things } else { 0 });
    }

    #[inline]
    pub fn get(&self, id: u32) -> Option<&Listing> {
        self.entries.get(id).map(|entry| &entry.listing)
    }

    #[inline]
    pub fn position(&self, id: u32) -> Option<Point> {
        match self.found.get() {
            Some((found, position)) if found == id => Some(position),
            _ => self.get(id).map(|listing| listing.footprint.origin),
        }
    }

    /// Adds a thing, or replaces the one with this id.
    pub fn insert(&mut self, id: u32, listing: Listing) {
        self.remove(id);
        self.tables[table_of(&listing)].fit(|id, rank| set_rank(&mut self.entries, id, rank));
        let size = listing.footprint.size;
        self.extent = self.extent.max((size.width.max(size.height) as i32 - 1) * ONE);
        let rank =
            if listing.hidden { 0 } else { self.tables[table_of(&listing)].insert(item(id, &listing)) };
        self.entries.insert(id, Entry { listing, rank, found: None.into() });
    }

    pub fn remove(&mut self, id: u32) -> Option<Listing> {
        let Entry { listing, rank, .. } = self.entries.remove(id)?;
        self.found.set(None);
        if !listing.hidden
            && let Some(heir) = self.tables[table_of(&listing)].remove(listing.footprint.origin, rank)
        {
            set_rank(&mut self.entries, heir, rank);
        }
        self.tables[table_of(&listing)].fit(|id, rank| set_rank(&mut self.entries, id, rank));
        Some(listing)
    }

    /// Moves a thing, and returns where it was.
    #[inline]
    pub fn set_position(&mut self, id: u32, to: Point) -> Option<Point> {
        self.found.set(self.found.get().filter(|&(found, _)| found != id));
        let entry = self.entries.get_mut(id)?;
        let from = std::mem::replace(&mut entry.listing.footprint.origin, to);
        let table = &mut self.tables[table_of(&entry.listing)];
        if !entry.listing.hidden && !table.nudge(from, entry.rank, to) {
            let vacated = entry.rank;
            let heir = table.remove(from, vacated);
            entry.rank = table.insert(item(id, &entry.listing));
            if let Some(heir) = heir {
                set_rank(&mut self.entries, heir, vacated);
            }
        }
        Some(from)
    }

    /// The closest thing within `radius`, inclusive, that passes the filter and `accept`. Ties go to the lowest id.
    #[inline]
    pub fn nearest(
        &self,
        from: Footprint,
        radius: u32,
        filter: Filter,
        accept: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        let mut best = Best::new(radius);
        if from.size == Size::UNIT {
            let (test, mut seen) = (Test::new(filter), 0);
            self.tables[0].each_outward(from.origin, best.reach(), test.team_bits, |items| {
                seen += items.len();
                for item in items {
                    let key = Best::key((item.position - from.origin).length_squared(), item.id);
                    let better = test.passes(item) & (key < best.key) && accept(item.id);
                    best.key = select_unpredictable(better, key, best.key);
                    best.position = select_unpredictable(better, item.position, best.position);
                }
                best.reach()
            });
            let is_far = best.reach() > UNCOUNTED_REACH.pow(2);
            if is_far || seen > UNCOUNTED_THINGS {
                let squares = squares_around(from.origin, from.origin, root(best.reach()));
                let is_near = |square| gap_squared(from.origin, square) <= best.reach();
                self.count_crowd(0, squares, test.team_bits, seen, is_near);
                self.add_work(if is_far { self.tables[0].span_work(squares) } else { 0 });
            }
        }
        for table in usize::from(from.size == Size::UNIT)..2 {
            if !self.tables[table].is_empty() {
                self.scan(table, from.origin, from.far(), root(best.reach()), filter, |id, footprint| {
                    let key = Best::key(from.distance_squared(footprint), id);
                    if key < best.key && accept(id) {
                        best = Best { key, position: footprint.origin };
                    }
                });
            }
        }
        let id = u32::try_from(best.key as u64).ok()?;
        self.found.set(Some((id, best.position)));
        if let Some(searcher) = filter.except.and_then(|id| self.entries.get(id)) {
            searcher.found.set(NonZeroU32::new(id));
        }
        Some(id)
    }

    /// Where a thing's listing most likely is, for fetching it ahead.
    #[doc(hidden)]
    #[inline]
    pub fn address(&self, id: u32) -> *const u8 {
        self.entries.address(id)
    }

    /// If a thing has searched before, names the memory that its next search will read, and returns what it found.
    #[inline]
    pub fn forecast(&self, id: u32, read: impl Fn(*const u8)) -> Option<u32> {
        read(self.entries.address(id.wrapping_add(AHEAD)));
        let entry = self.entries.get(id)?;
        let found = entry.found.get()?;
        self.tables[0].forecast(entry.listing.footprint.origin, read);
        Some(found.get())
    }

    /// The id and squared distance of each thing within `radius`, inclusive, in no order that may be relied on.
    pub fn within(&self, from: Footprint, radius: u32, filter: Filter, mut visit: impl FnMut(u32, u64)) {
        self.around(from.origin, from.far(), radius, filter, |id, footprint| {
            let distance = from.distance_squared(footprint);
            if distance <= u64::from(radius).pow(2) {
                visit(id, distance);
            }
        });
    }

    /// At least each thing within `margin` of a rectangle, once, in no order that may be relied on.
    pub fn around(
        &self,
        min: Point,
        max: Point,
        margin: u32,
        filter: Filter,
        mut visit: impl FnMut(u32, Footprint),
    ) {
        for table in 0..2 {
            if !self.tables[table].is_empty() {
                self.scan(table, min, max, margin, filter, &mut visit);
            }
        }
    }

    fn scan(
        &self,
        table: usize,
        min: Point,
        max: Point,
        margin: u32,
        filter: Filter,
        mut visit: impl FnMut(u32, Footprint),
    ) {
        let (extent, test) = (self.extent * table as i32, Test::new(filter));
        let (reached, mut seen) = (squares_around(min - Point::new(extent, extent), max, margin), 0);
        self.tables[table].each_in(reached, test.team_bits, |items| {
            seen += items.len();
            for item in items.iter().filter(|item| test.passes(item)) {
                if table == 0 {
                    visit(item.id, item.position.into());
                } else if let Some(listing) = self.get(item.id) {
                    visit(item.id, listing.footprint);
                }
            }
        });
        // The extent only grows, so it depends on history.
        let asked = squares_around(min, max, margin);
        self.count_crowd(table, asked, test.team_bits, seen, |_| true);
        self.add_work(self.tables[table].span_work(asked));
    }
}

#[inline]
fn item(id: u32, listing: &Listing) -> Item {
    Item { position: listing.footprint.origin, id, tag: (listing.shape << 8) | u32::from(listing.team) }
}

#[inline]
fn set_rank(entries: &mut IdMap<Entry>, id: u32, rank: u32) {
    if let Some(entry) = entries.get_mut(id) {
        entry.rank = rank;
    }
}
