//! Putting entities on the board and moving them, with the footprints that they stamp on its layers.

use moonkeep_grid::{Footprint, Listing, MAX_SHAPE, Point, Size};

use crate::board::Board;
use crate::entities::{Body, EntityId, Placement, Position, Tags};
use crate::error::{BoardError, MAX_BODY_SIDE, MAX_ENTITIES};
use crate::journey::Motion;
use crate::viewers::Viewer;

/// Whether other things depend on an entity's cell.
type Felt = hecs::Satisfies<hecs::Or<&'static Body, &'static Viewer>>;

impl Board {
    /// Adds an entity with no body, mover or sight. `team` is 0 for none, and `shape` is as in
    /// [`Board::define_shape`]. It may stand outside the grid.
    pub fn insert(&mut self, id: EntityId, position: Point, team: u8, shape: u32) -> Result<(), BoardError> {
        if !position.in_range() {
            return Err(BoardError::OutOfRange);
        } else if self.entities.len() >= MAX_ENTITIES {
            return Err(BoardError::TooManyEntities);
        } else if shape > MAX_SHAPE {
            return Err(BoardError::TooManyShapes);
        }
        self.remove(id);
        let standing =
            Position { at: position, previous: position, moved_in: self.epoch, heading: Point::default() };
        self.entities.spawn(id, standing, Tags { team, shape, suspended: false });
        self.relist(id);
        Ok(())
    }

    pub fn remove(&mut self, id: EntityId) {
        self.stamp_body(id, -1);
        self.set_sight(id, None);
        if let Some(navigation) = self.navigation_of(id) {
            self.navigations[navigation.0].movers -= 1;
        }
        self.index.remove(id.0);
        self.entities.despawn(id);
    }

    #[inline]
    pub fn contains(&self, id: EntityId) -> bool {
        self.index.get(id.0).is_some()
    }

    /// Every entity, suspended or not, in order.
    pub fn ids(&self) -> Vec<EntityId> {
        let mut ids: Vec<_> = self.entities.all().query::<&EntityId>().iter().copied().collect();
        ids.sort();
        ids
    }

    #[inline]
    pub fn position(&self, id: EntityId) -> Option<Point> {
        self.index.position(id.0)
    }

    /// [`Tiling::distance_squared`](moonkeep_grid::Tiling::distance_squared) measures between two.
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
        let Some((position, motion, is_felt)) =
            self.entities.query::<(&mut Position, Option<&mut Motion>, Felt)>(id)
        else {
            return Ok(());
        };
        let heading = self.tiling.to_ground(to) - self.tiling.to_ground(position.at);
        let from = position.move_to(to, heading, self.epoch);
        if let Some(motion) = motion.filter(|_| from != to) {
            motion.displace(self.tiling.cell(to));
        }
        self.index.set_position(id.0, to);
        if is_felt && self.tiling.cell(from) != self.tiling.cell(to) {
            if let Some(body) = self.entities.get_mut::<Body>(id).cloned() {
                self.move_stamp(id, &body, from);
            }
            self.sight_changed(id);
        }
        Ok(())
    }

    /// Has the stamps follow a body that the index has moved to another cell.
    pub(super) fn move_stamp(&mut self, id: EntityId, body: &Body, from: Point) {
        self.stamp_at(id, body, None, 1);
        self.stamp_at(id, body, Some(from), -1);
    }

    /// 0 for none, or if there is no such entity.
    #[inline]
    pub fn team(&self, id: EntityId) -> u8 {
        self.index.get(id.0).map_or(0, |listing| listing.team)
    }

    pub fn set_team(&mut self, id: EntityId, team: u8) {
        self.retag(id, |tags| tags.team = team);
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
        self.retag(id, |tags| tags.shape = shape);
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
        self.retag(id, |tags| tags.suspended = suspended);
        self.stamp_body(id, 1);
        if let Some(motion) = self.entities.get_mut::<Motion>(id) {
            motion.displace(self.tiling.cell(position));
        }
    }

    /// With no body, an entity stands on one cell and blocks nothing. Bodies are not saved.
    pub fn set_body(&mut self, id: EntityId, body: Option<Body>) -> Result<(), BoardError> {
        let size = body.as_ref().map_or(Size::UNIT, |body| body.size);
        if size.width.min(size.height) == 0 || size.width.max(size.height) > MAX_BODY_SIDE {
            return Err(BoardError::BadBody(size.width, size.height));
        }
        if self.entities.get_mut::<Body>(id).as_deref() == body.as_ref() {
            return Ok(());
        }
        self.stamp_body(id, -1);
        self.entities.set(id, body);
        self.relist(id);
        self.stamp_body(id, 1);
        Ok(())
    }

    /// Call at the start of each tick: [`Placement::previous`] is then where each entity is now.
    pub fn begin_tick(&mut self) {
        self.epoch += 1;
    }

    /// Counts the calls of [`Self::begin_tick`]. It is not saved, so the simulation must not read it.
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    /// The [epoch](Self::epoch) in which an entity was last moved.
    pub fn last_moved(&self, id: EntityId) -> Option<u64> {
        self.entities.get::<Position>(id).map(|position| position.moved_in)
    }

    /// `previous` and `heading` are neither saved nor hashed, so the simulation must not read them.
    #[inline]
    pub fn placement(&self, id: EntityId) -> Option<Placement> {
        self.placement_at(id, &*self.entities.get::<Position>(id)?)
    }

    #[inline]
    pub(super) fn placement_at(&self, id: EntityId, position: &Position) -> Option<Placement> {
        let &Listing { footprint, team, shape, .. } = self.index.get(id.0)?;
        let Position { at, previous, moved_in, heading } = *position;
        let previous = if moved_in == self.epoch { previous } else { at };
        Some(Placement { id, position: at, previous, heading, size: footprint.size, team, shape })
    }

    fn retag(&mut self, id: EntityId, change: impl FnOnce(&mut Tags)) {
        if let Some(tags) = self.entities.get_mut(id) {
            change(tags);
            self.relist(id);
        }
    }

    /// Has the index say what an entity's components do.
    fn relist(&mut self, id: EntityId) {
        if let Some(listing) =
            self.entities.listing(id).filter(|listing| self.index.get(id.0) != Some(listing))
        {
            self.index.insert(id.0, listing);
            self.sight_changed(id);
        }
    }

    /// Adds `amount` to the cells under an entity, in each layer that it blocks.
    pub(super) fn stamp_body(&mut self, id: EntityId, amount: i32) {
        if let Some(body) = self.entities.get_mut::<Body>(id).cloned() {
            self.stamp_at(id, &body, None, amount);
        }
    }

    /// The same, with its body in hand, and perhaps at another place than its own.
    pub(super) fn stamp_at(&mut self, id: EntityId, body: &Body, origin: Option<Point>, amount: i32) {
        if let Some(&Listing { footprint, hidden: false, .. }) = self.index.get(id.0) {
            let area =
                self.tiling.area(Footprint { origin: origin.unwrap_or(footprint.origin), ..footprint });
            body.blocks.iter().for_each(|&layer| self.stamp(layer, area, amount));
        }
    }
}
