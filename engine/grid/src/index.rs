//! The spatial index: where each thing is, and what is near a place.

use crate::buckets::{Buckets, Item, team_bit};
use crate::{Footprint, IdMap, ONE, Point, Size};

/// The greatest [`Listing::shape`].
pub const MAX_SHAPE: u32 = (1 << 24) - 1;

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

/// The teams that a search wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Teams {
    Any,
    Only(u8),
    /// Neither this team nor the teamless.
    Except(u8),
}

/// What a search wants, as far as the index can tell.
#[derive(Clone, Copy, Debug)]
pub struct Sieve<'a> {
    pub teams: Teams,
    /// Whether each shape is wanted; those past the end are not. `None` wants all.
    pub shapes: Option<&'a [bool]>,
    /// The searcher.
    pub except: Option<u32>,
}

impl Sieve<'_> {
    pub const ALL: Self = Self { teams: Teams::Any, shapes: None, except: None };

    #[inline]
    fn team_bits(&self) -> u32 {
        match self.teams {
            Teams::Any => !0,
            Teams::Only(team) => team_bit(team),
            Teams::Except(team) => !(team_bit(team) | team_bit(0)) | team_bit(u8::MAX),
        }
    }

    #[inline]
    fn passes(&self, item: &Item) -> bool {
        let team = item.tag as u8;
        let team_fits = match self.teams {
            Teams::Any => true,
            Teams::Only(wanted) => team == wanted,
            Teams::Except(own) => (team != own) & (team != 0),
        };
        let shape_fits = self.shapes.is_none_or(|shapes| shapes.get((item.tag >> 8) as usize) == Some(&true));
        team_fits & shape_fits & (Some(item.id) != self.except)
    }
}

#[derive(Clone, Debug)]
struct Entry {
    listing: Listing,
    /// Its place in its bucket.
    rank: u32,
}

/// Things by id and by place. Positions must be [in range](Point::in_range); they need not be on any grid.
#[derive(Clone, Debug, Default)]
pub struct Index {
    entries: IdMap<Entry>,
    /// Things of one cell, then larger ones, whose extent would otherwise widen every search.
    tables: [Buckets; 2],
    /// At least the distance from the origin to the far centre of any footprint, along each axis.
    extent: i32,
}

#[inline]
fn table_of(listing: &Listing) -> usize {
    usize::from(listing.footprint.size != Size::UNIT)
}

impl Index {
    #[inline]
    pub fn get(&self, id: u32) -> Option<&Listing> {
        self.entries.get(id).map(|entry| &entry.listing)
    }

    /// Adds a thing, or replaces the one with this id.
    pub fn insert(&mut self, id: u32, listing: Listing) {
        self.remove(id);
        self.tables[table_of(&listing)].reserve(|id, rank| set_rank(&mut self.entries, id, rank));
        let size = listing.footprint.size;
        self.extent = self.extent.max((size.width.max(size.height) as i32 - 1) * ONE);
        let rank =
            if listing.hidden { 0 } else { self.tables[table_of(&listing)].insert(item(id, &listing)) };
        self.entries.insert(id, Entry { listing, rank });
    }

    pub fn remove(&mut self, id: u32) -> Option<Listing> {
        let Entry { listing, rank } = self.entries.remove(id)?;
        if !listing.hidden
            && let Some(heir) = self.tables[table_of(&listing)].remove(listing.footprint.origin, rank)
        {
            set_rank(&mut self.entries, heir, rank);
        }
        Some(listing)
    }

    /// Moves a thing, and returns where it was.
    #[inline]
    pub fn set_position(&mut self, id: u32, to: Point) -> Option<Point> {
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

    /// The closest thing within `radius`, inclusive, that passes the sieve and `accept`. Ties go to the lowest id.
    #[inline]
    pub fn nearest(
        &self,
        from: Footprint,
        radius: u32,
        sieve: Sieve,
        accept: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        // The distance and the id as one number, so that keeping the least needs no branch.
        let key = |distance: u64, id: u32| (u128::from(distance) << 64) | u128::from(id);
        let none = (u128::from(radius).pow(2) << 64) | u128::from(u64::MAX);
        let mut best = none;
        let mut first_table = 0;
        if from.size == Size::UNIT {
            first_table = 1;
            self.tables[0].each_outward(from.origin, (none >> 64) as u64, sieve.team_bits(), |items| {
                for item in items {
                    let candidate = key((item.position - from.origin).length_squared(), item.id);
                    let better = sieve.passes(item) & (candidate < best) && accept(item.id);
                    best = std::hint::select_unpredictable(better, candidate, best);
                }
                (best >> 64) as u64
            });
        }
        for table in first_table..2 {
            if !self.tables[table].is_empty() {
                let radius = ((best >> 64) as u64).isqrt() as u32;
                self.scan(table, from.origin, from.far(), radius, sieve, |id, footprint| {
                    let candidate = key(from.distance_squared(footprint), id);
                    if candidate < best && accept(id) {
                        best = candidate;
                    }
                });
            }
        }
        (best != none).then_some(best as u32)
    }

    /// The id and squared distance of each thing within `radius`, inclusive, in no order that may be relied on.
    pub fn within(&self, from: Footprint, radius: u32, sieve: Sieve, mut visit: impl FnMut(u32, u64)) {
        self.around(from.origin, from.far(), radius, sieve, |id, footprint| {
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
        sieve: Sieve,
        mut visit: impl FnMut(u32, Footprint),
    ) {
        for table in 0..2 {
            if !self.tables[table].is_empty() {
                self.scan(table, min, max, margin, sieve, &mut visit);
            }
        }
    }

    fn scan(
        &self,
        table: usize,
        min: Point,
        max: Point,
        margin: u32,
        sieve: Sieve,
        mut visit: impl FnMut(u32, Footprint),
    ) {
        let extent = self.extent * table as i32;
        self.tables[table].each_around(
            min - Point::new(extent, extent),
            max,
            margin,
            sieve.team_bits(),
            |item| {
                if !sieve.passes(item) {
                } else if table == 0 {
                    visit(item.id, item.position.into());
                } else if let Some(listing) = self.get(item.id) {
                    visit(item.id, listing.footprint);
                }
            },
        );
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
