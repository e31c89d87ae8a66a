//! The entities that see, whose fields of view make up each fog.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::entities::EntityId;
use crate::fog::Fog;
use crate::vision::Sight;

#[derive(Clone)]
pub(crate) struct Viewer {
    pub sight: Sight,
    /// The fog that it has added to, and the cells that it added.
    pub fog: u8,
    pub seen: Vec<Range<u32>>,
    /// What finding those cost.
    pub work: u64,
    /// Whether it is in [`Viewers::stale`].
    pub stale: bool,
}

/// What is known of all viewers together.
#[derive(Clone, Default)]
pub(crate) struct Viewers {
    pub stale: Vec<EntityId>,
    /// Whether a layer that a vision reads has changed since they were refreshed.
    pub visions_changed: bool,
    /// How many there are for each [`Sight::fog`].
    pub by_fog: BTreeMap<u8, u64>,
    /// The sums over all of them.
    pub runs: u64,
    pub work: u64,
    /// Whether this count of work has paid for them all.
    pub are_paid: bool,
}

impl Viewers {
    pub fn fog_count(&self) -> usize {
        self.by_fog.len()
    }

    pub fn memory(&self) -> u64 {
        self.runs * size_of::<Range<u32>>() as u64
    }

    /// Notes that a viewer must look again.
    #[inline]
    pub fn make_stale(&mut self, id: EntityId, viewer: &mut Viewer) {
        if !std::mem::replace(&mut viewer.stale, true) {
            self.stale.push(id);
        }
    }

    pub fn enter(&mut self, sight: Sight) {
        *self.by_fog.entry(sight.fog).or_default() += 1;
    }

    pub fn leave(&mut self, sight: Sight) {
        self.by_fog.entry(sight.fog).and_modify(|count| *count -= 1);
        self.by_fog.retain(|_, count| *count > 0);
    }

    /// Takes what a viewer saw out of its fog.
    pub fn unwatch(&mut self, viewer: &mut Viewer, fog: &mut Option<Fog>) {
        self.runs -= viewer.seen.len() as u64;
        self.work -= std::mem::take(&mut viewer.work);
        if let Some(fog) = fog {
            viewer.seen.drain(..).for_each(|run| fog.unwatch(run.start as usize..run.end as usize));
        }
    }
}
