//! Entities on the board: where they are, whose they are, and what they stand on.

use moonkeep_grid::{Footprint, Listing, MAX_SHAPE, Point, Size};
use serde::{Deserialize, Serialize};

use crate::journey::Motion;
use crate::{Board, BoardError, LayerId};

/// The most entities at one time.
pub const MAX_ENTITIES: usize = 1_000_000;
/// The longest side of a footprint.
pub const MAX_BODY_SIDE: u32 = 64;

/// Ids rise in order of spawning and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntityId(pub u32);

/// The config of the `body` trait.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    pub size: Size,
    /// The layers in which the footprint adds 1 to its cells.
    pub blocks: Vec<LayerId>,
}

/// What the view needs to draw an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub id: EntityId,
    pub position: Point,
    /// Where it was at the last [`Board::begin_tick`].
    pub previous: Point,
    /// The way that it last moved, pushes aside, at any length; zero if it never has.
    pub heading: Point,
    pub size: Size,
    pub team: u8,
    pub shape: u32,
}

/// What a move must know of an entity without asking `hecs`.
pub(crate) struct Record {
    pub handle: hecs::Entity,
    /// Where it was before its first move in the tick `moved_in`.
    previous: Point,
    moved_in: u64,
    heading: Point,
    pub blocks: bool,
    pub sees: bool,
    /// Whether it has a [`Motion`].
    pub moves: bool,
}

impl Board {
    /// Adds an entity with no body, mover or sight. `team` is 0 for none, and `shape` is as in
    /// [`Board::define_shape`]. It may stand outside the grid.
    pub fn insert(&mut self, id: EntityId, position: Point, team: u8, shape: u32) -> Result<(), BoardError> {
        if !position.in_range() {
            return Err(BoardError::OutOfRange);
        } else if self.records.len() >= MAX_ENTITIES {
            return Err(BoardError::TooManyEntities);
        } else if shape > MAX_SHAPE {
            return Err(BoardError::TooManyShapes);
        }
        self.remove(id);
        let record = Record {
            handle: self.world.spawn((id,)),
            previous: position,
            moved_in: self.epoch,
            heading: Point::default(),
            blocks: false,
            sees: false,
            moves: false,
        };
        self.records.insert(id.0, record);
        self.index.insert(id.0, Listing { footprint: position.into(), team, shape, hidden: false });
        Ok(())
    }

    pub fn remove(&mut self, id: EntityId) {
        self.stamp_body(id, -1);
        self.set_sight(id, None);
        if let Some(navigation) = self.navigation_of(id) {
            self.navigations[navigation.0].movers -= 1;
        }
        if let Some(record) = self.records.remove(id.0) {
            self.index.remove(id.0);
            self.world.despawn(record.handle).ok();
        }
    }

    #[inline]
    pub fn contains(&self, id: EntityId) -> bool {
        self.index.get(id.0).is_some()
    }

    /// Every entity, suspended or not, in order.
    pub fn ids(&self) -> Vec<EntityId> {
        let mut ids: Vec<_> = self.records.iter().map(|(id, _)| EntityId(id)).collect();
        ids.sort();
        ids
    }

    #[inline]
    pub fn position(&self, id: EntityId) -> Option<Point> {
        self.index.position(id.0)
    }

    /// [`Footprint::distance_squared`] measures between two.
    #[inline]
    pub fn footprint(&self, id: EntityId) -> Option<Footprint> {
        self.index.get(id.0).map(|listing| listing.footprint)
    }

    /// Puts an entity somewhere at once. If it is on its way, it carries on from there.
    #[inline]
    pub fn set_position(&mut self, id: EntityId, to: Point) -> Result<(), BoardError> {
        if !to.in_range() {
            return Err(BoardError::OutOfRange);
        }
        if self.place(id, to, None)
            && let Some(motion) = self.component::<Motion>(id)
        {
            motion.displace(to.cell());
        }
        Ok(())
    }

    /// Moves an entity with its stamps and its sight, and says whether a [`Motion`] should hear of it.
    /// It faces `heading` unless that is zero, and by default the way that it moved.
    #[inline]
    pub(crate) fn place(&mut self, id: EntityId, to: Point, heading: Option<Point>) -> bool {
        let Some((from, record)) = self.index.set_position(id.0, to).zip(self.records.get_mut(id.0)) else {
            return false;
        };
        if record.moved_in != self.epoch {
            (record.previous, record.moved_in) = (from, self.epoch);
        }
        let heading = heading.unwrap_or(to - from);
        if heading != Point::default() {
            record.heading = heading;
        }
        let moves = record.moves;
        if (record.blocks || record.sees) && from.cell() != to.cell() {
            self.changed_cell(id, from);
        }
        moves && from != to
    }

    fn changed_cell(&mut self, id: EntityId, from: Point) {
        self.stamp_body(id, 1);
        self.stamp_body_at(id, Some(from), -1);
        self.sight_changed(id);
    }

    /// 0 for none, or if there is no such entity.
    #[inline]
    pub fn team(&self, id: EntityId) -> u8 {
        self.index.get(id.0).map_or(0, |listing| listing.team)
    }

    pub fn set_team(&mut self, id: EntityId, team: u8) {
        self.relist(id, |listing| listing.team = team);
    }

    #[inline]
    pub fn shape(&self, id: EntityId) -> Option<u32> {
        self.index.get(id.0).map(|listing| listing.shape)
    }

    /// Shapes are not saved: each entity has shape 0 after a restore, until this is called.
    pub fn set_shape(&mut self, id: EntityId, shape: u32) -> Result<(), BoardError> {
        if shape > MAX_SHAPE {
            return Err(BoardError::TooManyShapes);
        }
        self.relist(id, |listing| listing.shape = shape);
        Ok(())
    }

    #[inline]
    pub fn suspended(&self, id: EntityId) -> bool {
        self.index.get(id.0).is_some_and(|listing| listing.hidden)
    }

    /// A suspended entity is not found, listed or moved, and does not block or see. Its journey waits.
    pub fn set_suspended(&mut self, id: EntityId, suspended: bool) {
        let Some(position) = self.position(id).filter(|_| self.suspended(id) != suspended) else { return };
        self.stamp_body(id, -1);
        self.relist(id, |listing| listing.hidden = suspended);
        self.stamp_body(id, 1);
        if let Some(motion) = self.component::<Motion>(id) {
            motion.displace(position.cell());
        }
    }

    /// With no body, an entity stands on one cell and blocks nothing. Bodies are not saved.
    pub fn set_body(&mut self, id: EntityId, body: Option<Body>) -> Result<(), BoardError> {
        let size = body.as_ref().map_or(Size::UNIT, |body| body.size);
        if size.width.min(size.height) == 0 || size.width.max(size.height) > MAX_BODY_SIDE {
            return Err(BoardError::BadBody(size.width, size.height));
        }
        if self.component::<Body>(id).as_deref() == body.as_ref() {
            return Ok(());
        }
        self.stamp_body(id, -1);
        if let Some(record) = self.records.get_mut(id.0) {
            record.blocks = body.as_ref().is_some_and(|body| !body.blocks.is_empty());
        }
        self.set_component(id, body);
        self.relist(id, |listing| listing.footprint.size = size);
        self.stamp_body(id, 1);
        Ok(())
    }

    /// Call at the start of each tick: [`Placement::previous`] is then where each entity is now.
    pub fn begin_tick(&mut self) {
        self.epoch += 1;
    }

    /// `previous` and `heading` are neither saved nor hashed, so the simulation must not read them.
    #[inline]
    pub fn placement(&self, id: EntityId) -> Option<Placement> {
        let (&Listing { footprint, team, shape, .. }, record) =
            self.index.get(id.0).zip(self.records.get(id.0))?;
        let Footprint { origin: position, size } = footprint;
        let previous = if record.moved_in == self.epoch { record.previous } else { position };
        Some(Placement { id, position, previous, heading: record.heading, size, team, shape })
    }

    fn relist(&mut self, id: EntityId, change: impl FnOnce(&mut Listing)) {
        let Some(&old) = self.index.get(id.0) else { return };
        let mut listing = old;
        change(&mut listing);
        if listing != old {
            self.index.insert(id.0, listing);
            self.sight_changed(id);
        }
    }

    /// Adds `amount` to the cells under an entity, in each layer that it blocks.
    pub(crate) fn stamp_body(&mut self, id: EntityId, amount: i32) {
        self.stamp_body_at(id, None, amount);
    }

    fn stamp_body_at(&mut self, id: EntityId, origin: Option<Point>, amount: i32) {
        if self.records.get(id.0).is_some_and(|record| record.blocks)
            && let Some(&Listing { footprint, hidden: false, .. }) = self.index.get(id.0)
            && let Some(body) = self.component::<Body>(id)
        {
            let area = Footprint { origin: origin.unwrap_or(footprint.origin), ..footprint }.area();
            for layer in body.blocks.clone() {
                self.stamp(layer, area, amount);
            }
        }
    }

    pub(crate) fn component<T: hecs::Component>(&mut self, id: EntityId) -> Option<&mut T> {
        self.world.query_one_mut::<&mut T>(self.records.get(id.0)?.handle).ok()
    }

    pub(crate) fn set_component<T: hecs::Component>(&mut self, id: EntityId, component: Option<T>) {
        let Some(record) = self.records.get(id.0) else { return };
        // The handle is alive, and a component that is already absent is as wanted.
        match component {
            Some(component) => drop(self.world.insert_one(record.handle, component)),
            None => drop(self.world.remove_one::<T>(record.handle)),
        }
    }
}
