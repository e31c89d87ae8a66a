//! The store of entities' components, and its journal of writes.

use moonkeep_grid::{Footprint, IdMap, Listing, Size};

use crate::entities::{Body, EntityId, Position, Tags};
use crate::journey::{Motion, Mover};
use crate::viewers::Viewer;

/// The hecs world, which holds all native state of every entity: an [`EntityId`], a [`Position`] and [`Tags`], and
/// whichever of a [`Body`], a mover, a motion and a viewer it has.
#[derive(Default)]
pub(crate) struct Entities {
    world: hecs::World,
    /// Ids are our own counter, since hecs reuses its handles.
    pub handles: IdMap<hecs::Entity>,
    /// While it is open: what each entity that may have been written held before, if it was there.
    journal: Option<IdMap<Option<Components>>>,
}

type Components = (Position, Tags, Option<Body>, Option<Mover>, Option<Motion>, Option<Viewer>);

impl Entities {
    /// For reading only.
    #[inline]
    pub fn all(&self) -> &hecs::World {
        &self.world
    }

    pub fn all_mut(&mut self) -> &mut hecs::World {
        if self.journal.is_some() {
            Vec::from_iter(self.handles.iter().map(|(id, _)| id))
                .into_iter()
                .for_each(|id| self.note(EntityId(id)));
        }
        &mut self.world
    }

    pub fn open_journal(&mut self) {
        self.journal = Some(IdMap::default());
    }

    /// Puts back and lists the entities that were noted, and closes the journal.
    pub fn undo_journal(&mut self) -> Vec<EntityId> {
        let journal = self.journal.take().unwrap_or_default();
        for (id, before) in journal.iter().map(|(id, before)| (EntityId(id), before.clone())) {
            self.despawn(id);
            let Some((position, tags, body, mover, motion, viewer)) = before else { continue };
            self.spawn(id, position, tags);
            self.set(id, body);
            self.set(id, mover);
            self.set(id, motion);
            self.set(id, viewer);
        }
        journal.iter().map(|(id, _)| EntityId(id)).collect()
    }

    #[inline]
    fn note(&mut self, id: EntityId) {
        if self.journal.as_ref().is_some_and(|journal| journal.get(id.0).is_none()) {
            self.copy_to_journal(id);
        }
    }

    #[cold]
    fn copy_to_journal(&mut self, id: EntityId) {
        let entity = self.handles.get(id.0).and_then(|&handle| self.world.entity(handle).ok());
        let before = entity.and_then(|it| {
            fn copy<T: hecs::Component + Clone>(entity: hecs::EntityRef) -> Option<T> {
                entity.get::<&T>().as_deref().cloned()
            }
            Some((copy(it)?, copy(it)?, copy(it), copy(it), copy(it), copy(it)))
        });
        if let Some(journal) = &mut self.journal {
            journal.insert(id.0, before);
        }
    }

    pub fn len(&self) -> usize {
        self.handles.len()
    }

    pub fn spawn(&mut self, id: EntityId, position: Position, tags: Tags) {
        self.note(id);
        self.handles.insert(id.0, self.world.spawn((id, position, tags)));
    }

    pub fn despawn(&mut self, id: EntityId) {
        self.note(id);
        if let Some(handle) = self.handles.remove(id.0) {
            self.world.despawn(handle).ok();
        }
    }

    #[inline]
    pub fn get<T: hecs::Component>(&self, id: EntityId) -> Option<hecs::Ref<'_, T>> {
        self.world.get::<&T>(*self.handles.get(id.0)?).ok()
    }

    #[inline]
    pub fn query<Q: hecs::Query>(&mut self, id: EntityId) -> Option<Q::Item<'_>> {
        self.note(id);
        self.world.query_one_mut::<Q>(*self.handles.get(id.0)?).ok()
    }

    #[inline]
    pub fn get_mut<T: hecs::Component>(&mut self, id: EntityId) -> Option<&mut T> {
        self.query::<&mut T>(id)
    }

    /// Gives an entity a component, or with none takes it away.
    pub fn set<T: hecs::Component>(&mut self, id: EntityId, component: Option<T>) {
        self.note(id);
        let Some(&handle) = self.handles.get(id.0) else { return };
        // The handle is alive, and a component that is already absent is as wanted.
        match component {
            Some(component) => drop(self.world.insert_one(handle, component)),
            None => drop(self.world.remove_one::<T>(handle)),
        }
    }

    /// What the spatial index must say of an entity.
    pub fn listing(&mut self, id: EntityId) -> Option<Listing> {
        let (position, &Tags { team, shape, suspended }, body) =
            self.query::<(&Position, &Tags, Option<&Body>)>(id)?;
        let footprint = Footprint { origin: position.at, size: body.map_or(Size::UNIT, |body| body.size) };
        Some(Listing { footprint, team, shape, hidden: suspended })
    }
}
