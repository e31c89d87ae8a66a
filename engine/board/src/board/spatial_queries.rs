//! Finding entities by place. No search finds a suspended entity, or the searcher.

use moonkeep_grid::{Cell, Filter, Footprint, ONE, Point, Teams, root};

use crate::board::Board;
use crate::definitions::{QueryId, TeamFilter};
use crate::entities::{EntityId, Placement, Position};

/// Who is looking, and from where.
#[derive(Clone, Copy, Debug)]
pub struct Searcher {
    footprint: Footprint,
    team: u8,
    id: Option<u32>,
}

impl Searcher {
    /// A search from a point, on behalf of a team (0 for none). A point out of range is brought into it.
    #[inline]
    pub fn at(point: Point, team: u8) -> Self {
        Self { footprint: point.clamped().into(), team, id: None }
    }
}

impl Board {
    /// Says which queries match a shape: a small number that stands for one set of traits. Until this
    /// is called, none does.
    pub fn define_shape(&mut self, shape: u32, mut matches: impl FnMut(QueryId) -> bool) {
        for (query, shapes) in self.shapes.iter_mut().enumerate() {
            shapes.resize(shapes.len().max(shape as usize + 1), false);
            shapes[shape as usize] = matches(QueryId(query));
        }
    }

    /// A search by an entity, from its footprint.
    #[inline]
    pub fn searcher(&self, id: EntityId) -> Option<Searcher> {
        self.index.get(id.0).map(|listing| Searcher {
            footprint: listing.footprint,
            team: listing.team,
            id: Some(id.0),
        })
    }

    /// The closest match within `radius`, inclusive, measured between the nearest centres of the two
    /// footprints. Ties go to the lowest id. `u32::MAX` reaches everywhere.
    #[inline]
    pub fn nearest(&mut self, query: QueryId, searcher: Searcher, radius: u32) -> Option<EntityId> {
        let fog = self.fog_of(query, searcher.team);
        let filter = self.filter(query, searcher);
        match fog {
            _ if self.tiling.is_hex() => self.nearest_on_hexes(searcher.footprint, radius, filter, fog),
            None => self.index.nearest(searcher.footprint, radius, filter, |_| true),
            Some(_) => self.index.nearest(searcher.footprint, radius, filter, |id| self.shows(fog, id)),
        }
        .map(EntityId)
    }

    /// The index measures as the crow flies between positions. Whom it finds so bounds the search in steps.
    fn nearest_on_hexes(&self, from: Footprint, radius: u32, filter: Filter, fog: Option<u8>) -> Option<u32> {
        let reach = radius.saturating_add(radius / 2).saturating_add(ONE as u32);
        let guess = self.index.nearest(from, reach, filter, |id| self.shows(fog, id))?;
        let bound = root(self.tiling.distance_squared(from, self.index.get(guess)?.footprint));
        let mut best = None;
        self.each_within(from, radius.min(bound), filter, |id, distance| {
            if best.is_none_or(|best| (distance, id) < best) && self.shows(fog, id) {
                best = Some((distance, id));
            }
        });
        best.map(|(_, id)| id)
    }

    /// Visits the id and squared distance of each match within `radius`.
    fn each_within(&self, from: Footprint, radius: u32, filter: Filter, mut visit: impl FnMut(u32, u64)) {
        if !self.tiling.is_hex() {
            return self.index.within(from, radius, filter, visit);
        }
        self.index.around(from.origin, from.far(), radius.saturating_add(ONE as u32), filter, |id, other| {
            let distance = self.tiling.distance_squared(from, other);
            if distance <= u64::from(radius).pow(2) {
                visit(id, distance);
            }
        });
    }

    /// Names the memory that an entity's next search and move will read, and returns whom it is likely to find.
    #[inline]
    pub fn forecast(&self, id: EntityId, read: impl Fn(*const u8)) -> Option<EntityId> {
        read(self.entities.handles.address(id.0));
        self.index.forecast(id.0, read).map(EntityId)
    }

    /// Names the memory in which an entity is first looked up.
    #[doc(hidden)]
    #[inline]
    pub fn locate_memory(&self, id: EntityId, read: impl Fn(*const u8)) {
        read(self.entities.handles.address(id.0));
        read(self.index.address(id.0));
    }

    /// How many entities it holds.
    #[inline]
    pub fn population(&self) -> usize {
        self.entities.len()
    }

    /// Every match within `radius`, by distance and then id.
    pub fn by_distance(&mut self, query: QueryId, searcher: Searcher, radius: u32) -> Vec<EntityId> {
        self.ranked(query, searcher, radius, |distance| distance)
    }

    /// Every match within `radius`, by id.
    pub fn within(&mut self, query: QueryId, searcher: Searcher, radius: u32) -> Vec<EntityId> {
        self.ranked(query, searcher, radius, |_| 0)
    }

    /// The matches that touch the rectangle between two points, by id. An entity reaches half a cell beyond
    /// its centres. `team` is the searcher's.
    pub fn inside(&mut self, query: QueryId, a: Point, b: Point, team: u8) -> Vec<EntityId> {
        let fog = self.fog_of(query, team);
        let mut found = self.touching(a, b, self.filter(query, Searcher::at(a, team)));
        found.retain(|id| self.shows(fog, id.0));
        found
    }

    /// The entities whose footprint covers a cell, by id.
    pub fn at(&mut self, cell: Cell, query: Option<QueryId>) -> Vec<EntityId> {
        // A hex reaches beyond the square round its centre.
        let margin = if self.tiling.is_hex() { Point::new(ONE / 2, ONE / 2) } else { Point::default() };
        let (min, max) = (cell.centre() - margin, cell.centre() + margin);
        let mut found = match query {
            Some(query) => self.inside(query, min, max, 0),
            None => self.touching(min, max, Filter::ALL),
        };
        if self.tiling.is_hex() {
            found.retain(|&id| self.footprint(id).is_some_and(|it| self.tiling.area(it).contains(cell)));
        }
        found
    }

    /// For drawing: everything that touches the rectangle between two points, by id.
    pub fn placements(&self, a: Point, b: Point) -> Vec<Placement> {
        let positions = self.entities.all().view::<&Position>();
        let placement =
            |id: EntityId| self.placement_at(id, positions.get(*self.entities.handles.get(id.0)?)?);
        self.touching(a, b, Filter::ALL).into_iter().filter_map(placement).collect()
    }

    fn ranked(
        &mut self,
        query: QueryId,
        searcher: Searcher,
        radius: u32,
        rank: fn(u64) -> u64,
    ) -> Vec<EntityId> {
        let fog = self.fog_of(query, searcher.team);
        let mut found = Vec::new();
        self.each_within(searcher.footprint, radius, self.filter(query, searcher), |id, distance| {
            if self.shows(fog, id) {
                found.push((rank(distance), EntityId(id)));
            }
        });
        found.sort_unstable();
        found.into_iter().map(|(_, id)| id).collect()
    }

    fn touching(&self, a: Point, b: Point, filter: Filter) -> Vec<EntityId> {
        let (a, b) = (a.clamped(), b.clamped());
        let (min, max) = (Point::new(a.x.min(b.x), a.y.min(b.y)), Point::new(a.x.max(b.x), a.y.max(b.y)));
        let mut found = Vec::new();
        self.index.around(min, max, ONE as u32 / 2, filter, |id, footprint| {
            let (past, short) = (footprint.origin - max, min - footprint.far());
            if past.x.max(past.y) < ONE / 2 && short.x.max(short.y) <= ONE / 2 {
                found.push(EntityId(id));
            }
        });
        found.sort_unstable();
        found
    }

    #[inline]
    fn filter(&self, query: QueryId, searcher: Searcher) -> Filter<'_> {
        let teams = match self.rules.queries[query.0].team {
            TeamFilter::Any => Teams::Any,
            TeamFilter::Same => Teams::Only(searcher.team),
            TeamFilter::Other => Teams::Except(searcher.team),
            TeamFilter::Number(team) => Teams::Only(team),
        };
        Filter { teams, shapes: Some(&self.shapes[query.0]), except: searcher.id }
    }

    /// The fog that a query looks through, brought up to date.
    #[inline]
    fn fog_of(&mut self, query: QueryId, team: u8) -> Option<u8> {
        self.rules.queries[query.0].visible.then(|| {
            self.refresh_sight();
            team
        })
    }

    #[inline]
    fn shows(&self, fog: Option<u8>, id: u32) -> bool {
        fog.is_none_or(|fog| {
            self.footprint(EntityId(id)).is_some_and(|it| self.fog_as_refreshed(fog).shows(it))
        })
    }
}
