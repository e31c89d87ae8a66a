//! The saved form of a board, and the way back from it.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use moonkeep_grid::{Cell, Layer, Point, Size};
use serde::{Deserialize, Serialize};

use crate::fog::Fog;
use crate::journey::Motion;
use crate::{Board, BoardError, EntityId, Rules};

/// All that is saved of a board, in one canonical order. It shares its layers with the board.
///
/// Its hash is the same on every platform, given a hasher that treats `u64` alike on all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardState {
    size: Size,
    layers: BTreeMap<String, Layer>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    navigations: BTreeMap<String, NavigationState>,
    /// A list, since JSON keys are text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fogs: Vec<(u8, FogState)>,
    entities: Vec<EntityState>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct NavigationState {
    pub links: Vec<Link>,
    params: BTreeMap<String, f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Link {
    pub from: Cell,
    pub to: Cell,
    cost: u32,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct FogState {
    pub explored: Layer,
    pub memory: BTreeMap<String, Layer>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
struct EntityState {
    id: EntityId,
    at: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    team: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    suspended: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    motion: Option<Box<Motion>>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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

    /// The cells of each layer.
    pub fn cells(&self) -> impl Iterator<Item = &[i32]> {
        self.layers.values().map(Layer::cells)
    }

    /// What each fog has explored and remembers.
    pub fn fog_layers(&mut self) -> impl Iterator<Item = &mut Layer> {
        self.fogs.iter_mut().flat_map(|(_, fog)| fog.memory.values_mut().chain([&mut fog.explored]))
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

    fn check(&self) -> Result<(), String> {
        let require = |holds: bool, problem: &dyn Fn() -> String| if holds { Ok(()) } else { Err(problem()) };
        let memories = self.fogs.iter().flat_map(|(_, fog)| &fog.memory);
        for (name, layer) in self.layers.iter().chain(memories) {
            require(layer.size() == self.size, &|| format!("layer \"{name}\" is not the size of the grid"))?;
        }
        require(self.fogs.is_sorted_by(|a, b| a.0 < b.0), &|| "the fogs are not in order".into())?;
        for (number, FogState { explored, .. }) in &self.fogs {
            let fits =
                explored.size() == self.size && explored.cells().iter().all(|cell| matches!(cell, 0 | 1));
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
                    && (1..=super::MAX_STEP_COST).contains(&link.cost)
            };
            let sound = finite && navigation.links.iter().all(fits);
            require(sound, &|| format!("navigation \"{name}\" has an impossible link or param"))?;
        }
        Ok(())
    }
}

impl Board {
    pub fn save(&self) -> BoardState {
        let mut layers = self.dormant_layers.clone();
        let planes = self.rules.layers.iter().zip(&self.planes);
        layers.extend(planes.map(|(spec, plane)| (spec.name.clone(), plane.layer.clone())));

        let mut navigations = self.dormant_navigations.clone();
        for (spec, navigation) in self.rules.navigations.iter().zip(&self.navigations) {
            let links = navigation.links.iter().map(|(&(from, to), &cost)| Link { from, to, cost }).collect();
            navigations
                .insert(spec.name.clone(), NavigationState { links, params: navigation.tuned.clone() });
        }
        navigations.retain(|_, navigation| !is_default(navigation));

        let fogs =
            (1..=u8::MAX).filter_map(|number| Some((number, self.fogs.get(number)?.save(&self.rules)?)));
        let motions = self.world.view::<&Motion>();
        let entity = |id: EntityId| {
            let (listing, record) = self.index.get(id.0).zip(self.records.get(id.0))?;
            let motion =
                motions.get(record.handle).filter(|motion| !is_default(*motion)).cloned().map(Box::new);
            Some(EntityState {
                id,
                at: listing.footprint.origin,
                team: listing.team,
                suspended: listing.hidden,
                motion,
            })
        };
        let entities = self.ids().into_iter().filter_map(entity).collect();
        BoardState { size: self.size, layers, navigations, fogs: fogs.collect(), entities }
    }

    /// A board as it was saved, under rules that may have changed since, and warnings of data that they no
    /// longer declare. Such data is kept, and saved again.
    ///
    /// Each entity still needs its [shape](Board::set_shape), [body](Board::set_body),
    /// [mover](Board::set_mover) and [sight](Board::set_sight), none of which changes what is saved.
    pub fn restore(rules: Rules, state: &BoardState) -> Result<(Self, Vec<String>), BoardError> {
        let damaged = |error: BoardError| BoardError::Damaged(error.to_string());
        let mut board = Self::new(rules)?;
        board.resize(state.size).map_err(damaged)?;
        state.check().map_err(BoardError::Damaged)?;

        board.dormant_layers = state.layers.clone();
        for (spec, plane) in board.rules.layers.iter().zip(&mut board.planes) {
            if let Some(layer) = board.dormant_layers.remove(&spec.name) {
                plane.layer = layer;
            }
        }
        board.dormant_navigations = state.navigations.clone();
        for (spec, navigation) in board.rules.navigations.iter().zip(&mut board.navigations) {
            if let Some(NavigationState { links, params }) = board.dormant_navigations.remove(&spec.name) {
                navigation.links = links.iter().map(|link| ((link.from, link.to), link.cost)).collect();
                navigation.tuned = params;
            }
        }
        for (number, fog) in &state.fogs {
            *board.fogs.slot(*number) = Some(Fog::new(&board.rules, board.size, Some(fog)));
        }
        for entity in &state.entities {
            board.insert(entity.id, entity.at, entity.team, 0).map_err(damaged)?;
            board.set_suspended(entity.id, entity.suspended);
            if let Some(saved) = &entity.motion
                && let Some(motion) = board.motion(entity.id)
            {
                motion.clone_from(saved);
            }
        }

        let layers = board.dormant_layers.keys().map(|name| ("layer", name));
        let dormant = layers.chain(board.dormant_navigations.keys().map(|name| ("navigation", name)));
        let warn =
            |(kind, name)| format!("{kind} \"{name}\" is no longer declared; its data stays in the save");
        let warnings = dormant.map(warn).collect();
        Ok((board, warnings))
    }
}
