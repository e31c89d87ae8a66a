//! The saved form of a board.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use moonkeep_grid::{Cell, ChunkedLayer, MAX_STEP_COST, Point, Size};
use serde::{Deserialize, Serialize};

use crate::entities::EntityId;
use crate::error::BoardError;
use crate::journey::{Motion, Target, is_default};

/// All that is saved of a board, in one canonical order. It shares its layers with the board.
///
/// Its hash is the same on every platform, given a hasher that treats `u64` alike on all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardState {
    pub(crate) size: Size,
    pub(crate) layers: BTreeMap<String, ChunkedLayer>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) navigations: BTreeMap<String, NavigationState>,
    /// A list, since JSON keys are text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) fogs: Vec<(u8, FogState)>,
    pub(crate) entities: Vec<EntityState>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct NavigationState {
    pub links: Vec<Link>,
    pub params: BTreeMap<String, f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Link {
    pub from: Cell,
    pub to: Cell,
    pub cost: u32,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct FogState {
    pub explored: ChunkedLayer,
    pub memory: BTreeMap<String, ChunkedLayer>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct EntityState {
    pub id: EntityId,
    pub at: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub suspended: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub motion: Option<Box<Motion>>,
}

impl Hash for NavigationState {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.links, self.params.len()).hash(state);
        self.params.iter().for_each(|(name, value)| (name, value.to_bits()).hash(state));
    }
}

impl Hash for BoardState {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { size, layers, navigations, fogs, entities } = self;
        (size, layers, navigations, fogs, entities).hash(&mut FixedWidth(state));
    }
}

/// Widens the lengths and enum tags that `derive(Hash)` writes at the width of a pointer.
struct FixedWidth<'a, H>(&'a mut H);

impl<H: Hasher> Hasher for FixedWidth<'_, H> {
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.0.write_u64(value as u64);
    }
}

impl BoardState {
    pub fn size(&self) -> Size {
        self.size
    }

    /// The names of the saved layers, dormant ones included.
    pub fn layer_names(&self) -> impl Iterator<Item = &str> {
        self.layers.keys().map(String::as_str)
    }

    /// What has been set in a cell, without the bodies that block it.
    pub fn cell(&self, layer: &str, cell: Cell) -> Option<i32> {
        Some(self.layers.get(layer)?.get(cell))
    }

    fn entity(&self, id: EntityId) -> Option<&EntityState> {
        self.entities.get(self.entities.binary_search_by_key(&id, |entity| entity.id).ok()?)
    }

    pub fn position(&self, id: EntityId) -> Option<Point> {
        Some(self.entity(id)?.at)
    }

    pub fn destination(&self, id: EntityId) -> Option<Target> {
        Some(self.entity(id)?.motion.as_ref()?.journey.as_ref()?.target)
    }

    /// The bytes of layers and fogs that it does not share with an earlier state.
    pub fn layers_since(&self, earlier: &Self) -> usize {
        let none = ChunkedLayer::default();
        let earlier = earlier.every_layer().chain(std::iter::repeat(&none));
        self.every_layer().zip(earlier).map(|(layer, earlier)| layer.bytes_since(earlier)).sum()
    }

    /// All but the entities, with each layer's checksum in place of its cells.
    pub(crate) fn grid_summary(&self) -> impl Hash {
        let fogs =
            Vec::from_iter(self.fogs.iter().map(|(number, fog)| (number, Vec::from_iter(fog.memory.keys()))));
        let checksums = Vec::from_iter(self.every_layer().map(ChunkedLayer::checksum));
        (self.size, Vec::from_iter(self.layers.keys()), fogs, checksums, &self.navigations)
    }

    fn every_layer(&self) -> impl Iterator<Item = &ChunkedLayer> {
        let fogs = self.fogs.iter().flat_map(|(_, fog)| fog.memory.values().chain([&fog.explored]));
        self.layers.values().chain(fogs)
    }

    /// Roughly the bytes of its entities.
    pub fn weight(&self) -> usize {
        let movers = self.entities.iter().filter(|entity| entity.motion.is_some()).count();
        size_of_val(&self.entities[..]) + movers * size_of::<Motion>()
    }

    /// Renumbers the values of a layer and of every fog's memory of it: for a layer whose values stand for
    /// definitions that have changed places.
    pub fn map_layer(&mut self, name: &str, mut change: impl FnMut(i32) -> i32) {
        let memories = self.fogs.iter_mut().filter_map(|(_, fog)| fog.memory.get_mut(name));
        memories.chain(self.layers.get_mut(name)).for_each(|layer| layer.map(&mut change));
    }

    /// Gives layers and navigations new names, by their old ones.
    pub fn rename(&mut self, names: &BTreeMap<String, String>) {
        fn rename<T>(named: &mut BTreeMap<String, T>, names: &BTreeMap<String, String>) {
            let renamed = |(name, data): (String, T)| (names.get(&name).cloned().unwrap_or(name), data);
            *named = std::mem::take(named).into_iter().map(renamed).collect();
        }
        rename(&mut self.layers, names);
        rename(&mut self.navigations, names);
        self.fogs.iter_mut().for_each(|(_, fog)| rename(&mut fog.memory, names));
    }

    pub(crate) fn check(&self) -> Result<(), BoardError> {
        let require = |holds: bool, problem: &dyn Fn() -> String| {
            if holds { Ok(()) } else { Err(BoardError::Damaged(problem())) }
        };
        let memories = self.fogs.iter().flat_map(|(_, fog)| &fog.memory);
        for (name, layer) in self.layers.iter().chain(memories) {
            require(layer.size() == self.size, &|| format!("layer \"{name}\" is not the size of the grid"))?;
        }
        require(self.fogs.is_sorted_by(|a, b| a.0 < b.0), &|| "the fogs are not in order".into())?;
        for (number, FogState { explored, .. }) in &self.fogs {
            let fits = explored.size() == self.size && explored.is_binary();
            require(*number != 0 && fits, &|| format!("fog {number} does not fit the grid"))?;
        }
        require(self.entities.is_sorted_by(|a, b| a.id < b.id), &|| {
            "the entities are not in order of id".into()
        })?;
        for entity in &self.entities {
            let sound = entity.motion.as_ref().is_none_or(|motion| motion.is_sound());
            require(sound, &|| format!("entity {} has an impossible route", entity.id.0))?;
        }
        for (name, navigation) in &self.navigations {
            let finite = navigation.params.values().all(|value| value.is_finite());
            let fits = |link: &Link| {
                self.size.contains(link.from)
                    && self.size.contains(link.to)
                    && (1..=MAX_STEP_COST).contains(&link.cost)
            };
            let sound = finite && navigation.links.iter().all(fits);
            require(sound, &|| format!("navigation \"{name}\" has an impossible link or param"))?;
        }
        Ok(())
    }
}
