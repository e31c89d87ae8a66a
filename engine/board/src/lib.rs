//! The native state of a match: the grid's layers, where entities are, how they move and what they see.
//!
//! Nothing here calls Lua, and all arithmetic is integer. Positions and lengths are in 1/1024 of a cell
//! ([`ONE`]), and costs are [`STRAIGHT`] to a straight step. [`BoardState`] is all that is saved. The rest
//! is derived from it on demand, which is why many questions take `&mut self`, and no answer depends on
//! what was asked before.
//!
//! An id of a definition must come from the [`Rules`] that the board was made with. A call about an entity
//! that is not on the board does nothing.

mod cost;
mod crowd;
mod disc;
mod entities;
mod error;
mod fog;
mod group;
mod journey;
mod layers;
mod movement;
mod navigation;
mod neighbours;
mod rules;
mod searches;
mod sight;
mod state;
mod viewers;
mod walker;

use std::collections::BTreeMap;

pub use cost::Budget;
pub use entities::{Body, EntityId, MAX_BODY_SIDE, MAX_ENTITIES, Placement};
pub use error::BoardError;
pub use journey::{MoveEvent, MoveOptions, Mover, Target};
pub use layers::LayerView;
pub use moonkeep_grid::{Area, Cell, Footprint, MAX_COORDINATE, MAX_STEP_COST, ONE, Point, STRAIGHT, Size};
use moonkeep_grid::{IdMap, Index, Layer, Router};
pub use navigation::{Bake, PathOptions};
pub use rules::{
    Barriers, LayerId, LayerSpec, NavigationId, NavigationSpec, QueryId, QuerySpec, Rules, StepRule, Steps,
    TeamFilter, VisionId, VisionSpec,
};
pub use searches::Searcher;
pub use sight::{FogView, Sight};
pub use state::BoardState;

/// See the [module](self).
pub struct Board {
    rules: Rules,
    size: Size,
    planes: Vec<layers::Plane>,
    navigations: Vec<navigation::Navigation>,
    visions: Vec<sight::Vision>,
    fogs: fog::Fogs,
    /// For each query, whether it matches each shape.
    shapes: Vec<Vec<bool>>,
    /// Bodies, movers and viewers. Positions and teams are read far more often, and live in `index`.
    world: hecs::World,
    records: IdMap<entities::Record>,
    index: Index,
    /// Counts calls of [`Board::begin_tick`].
    epoch: u64,
    viewers: viewers::Viewers,
    work: cost::Work,
    router: Router,
    crowd: crowd::Crowd,
    dormant_layers: BTreeMap<String, Layer>,
    dormant_navigations: BTreeMap<String, state::NavigationState>,
}

impl Board {
    /// An empty board of no cells.
    pub fn new(rules: Rules) -> Result<Self, BoardError> {
        rules.check()?;
        Ok(Self {
            size: Size::default(),
            planes: (0..rules.layers.len()).map(|layer| layers::Plane::new(&rules, LayerId(layer))).collect(),
            navigations: rules.navigations.iter().map(|_| navigation::Navigation::default()).collect(),
            visions: rules.visions.iter().map(|_| sight::Vision::default()).collect(),
            fogs: fog::Fogs::default(),
            shapes: vec![Vec::new(); rules.queries.len()],
            world: hecs::World::new(),
            records: IdMap::default(),
            index: Index::default(),
            epoch: 0,
            viewers: viewers::Viewers::default(),
            work: cost::Work::default(),
            router: Router::default(),
            crowd: crowd::Crowd::default(),
            dormant_layers: BTreeMap::new(),
            dormant_navigations: BTreeMap::new(),
            rules,
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// For a new level: clears every layer, link and fog, and stops every mover. The size and entities stay.
    pub fn clear(&mut self) {
        self.count_every_cell();
        self.dormant_layers.clear();
        self.dormant_navigations.values_mut().for_each(|navigation| navigation.links.clear());
        self.navigations.iter_mut().for_each(|navigation| navigation.links.clear());
        self.planes.iter_mut().for_each(|plane| plane.layer = Layer::filled(self.size, 0));
        self.fogs.clear(&self.rules, self.size);
        for motion in self.world.query_mut::<&mut journey::Motion>() {
            (motion.journey, motion.rest) = (None, None);
        }
        self.forget_derived();
    }
}
