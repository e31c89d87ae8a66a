//! The board itself. Each file here is one chapter of its methods.

mod bodies;
mod checksum;
mod field_of_view;
mod groups;
mod layers;
mod metering;
mod movement;
mod orders;
mod routes;
mod saving;
mod sight;
mod spatial_queries;
mod undoing;

use std::collections::BTreeMap;

use moonkeep_grid::{ChunkedLayer, Index, Router, Size, Tiling};

use crate::crowd::Crowd;
use crate::definitions::{LayerId, Rules};
use crate::entity_store::Entities;
use crate::error::BoardError;
use crate::fog::Fogs;
use crate::journey::Motion;
use crate::navigation::Navigation;
use crate::plane::Plane;
use crate::state::NavigationState;
use crate::viewers::Viewers;
use crate::vision::Vision;
use crate::work::Work;

pub use sight::FogView;
pub use spatial_queries::Searcher;
pub use undoing::BoardMark;

/// See the [crate].
pub struct Board {
    rules: Rules,
    tiling: Tiling,
    size: Size,
    planes: Vec<Plane>,
    navigations: Vec<Navigation>,
    visions: Vec<Vision>,
    fogs: Fogs,
    /// For each query, whether it matches each shape.
    shapes: Vec<Vec<bool>>,
    entities: Entities,
    /// A cache of their footprints and tags, in which a search finds them by place.
    index: Index,
    /// Counts calls of [`Board::begin_tick`].
    epoch: u64,
    viewers: Viewers,
    work: Work,
    router: Router,
    crowd: Crowd,
    dormant_layers: BTreeMap<String, ChunkedLayer>,
    dormant_navigations: BTreeMap<String, NavigationState>,
}

impl Board {
    /// An empty board of no cells.
    pub fn new(rules: Rules) -> Result<Self, BoardError> {
        Self::on(Tiling::Squares, rules)
    }

    /// The same, with cells of any shape. On hexes each navigation has six directions, whatever it declares.
    pub fn on(tiling: Tiling, rules: Rules) -> Result<Self, BoardError> {
        rules.check()?;
        Ok(Self {
            tiling,
            size: Size::default(),
            planes: (0..rules.layers.len()).map(|layer| Plane::new(&rules, LayerId(layer))).collect(),
            navigations: rules
                .navigations
                .iter()
                .map(|_| Navigation { tiling, ..Navigation::default() })
                .collect(),
            visions: rules.visions.iter().map(|_| Vision::default()).collect(),
            fogs: Fogs::default(),
            shapes: vec![Vec::new(); rules.queries.len()],
            entities: Entities::default(),
            index: Index::default(),
            epoch: 0,
            viewers: Viewers::default(),
            work: Work::default(),
            router: Router::default(),
            crowd: Crowd::default(),
            dormant_layers: BTreeMap::new(),
            dormant_navigations: BTreeMap::new(),
            rules,
        })
    }

    #[inline]
    pub fn tiling(&self) -> Tiling {
        self.tiling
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
        self.planes.iter_mut().for_each(|plane| plane.layer = ChunkedLayer::new(self.size));
        self.fogs.clear(&self.rules, self.size);
        for motion in self.entities.all_mut().query_mut::<&mut Motion>() {
            (motion.journey, motion.rest) = (None, None);
        }
        self.forget_derived();
    }
}
