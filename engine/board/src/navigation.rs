//! A navigation: what is saved of it, and its baked terrain.

use std::collections::BTreeMap;

use moonkeep_grid::{Area, Cell, Links, Obstacles, Size, Terrain, Tiling};

use crate::definitions::{NavigationId, NavigationSpec, Steps};
use crate::plane::Plane;

/// The options of `Board::path` and `Board::flood`.
#[derive(Clone, Debug, Default)]
pub struct PathOptions {
    /// Cells that may not be entered.
    pub avoid: Vec<Cell>,
    /// Only cells that this fog has explored may be entered.
    pub explored_by: Option<u8>,
    /// The greatest cost.
    pub limit: Option<u64>,
    /// For `path`: end at the cheapest cell within this distance of the goal.
    pub within: u32,
    /// For `path`: with no route, end at the reachable cell closest to the goal.
    pub partial: bool,
}

/// The steps that a navigation's rule must be asked about: each of `offsets` from each of `cells`, as
/// [`Tiling::step`] takes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Bake {
    pub navigation: NavigationId,
    pub cells: Vec<Cell>,
    pub offsets: Vec<Cell>,
    /// The declared params, as they are tuned now.
    pub params: BTreeMap<String, f64>,
}

#[derive(Clone, Default)]
pub(crate) struct Navigation {
    pub tiling: Tiling,
    pub links: Links,
    /// The params that were tuned. The rest follow the source.
    pub tuned: BTreeMap<String, f64>,
    /// Made when it is first needed, and then kept up cell by cell.
    pub terrain: Option<Terrain>,
    /// Under a rule: whether the terrain has ever been baked, and the cells that have gone stale since.
    pub baked: bool,
    pub stale: Vec<Cell>,
    pub is_stale: Vec<bool>,
    /// False if a way may have closed since the routes of movers were last checked.
    pub routes_hold: bool,
    pub movers: usize,
    /// Whether the terrain has been used in this count of work.
    pub used: bool,
    pub bill: Bill,
}

/// The steps that asking a rule has taken.
#[derive(Clone, Default)]
pub(crate) struct Bill {
    pub by_cell: Vec<u32>,
    pub total: u64,
    /// What has been asked since the last payment in this count of work, if there was one.
    pub unpaid: Option<u64>,
}

impl Navigation {
    /// Returns the work of making the terrain again, if this count of work has had its free one.
    pub fn forget(&mut self) -> u64 {
        let uniform = self.terrain.as_ref().filter(|terrain| self.used && terrain.has_uniform_cost());
        let work = uniform.map_or(0, |terrain| 16 * terrain.size().count() as u64);
        let (links, tuned) = (std::mem::take(&mut self.links), std::mem::take(&mut self.tuned));
        *self = Self { links, tuned, movers: self.movers, tiling: self.tiling, ..Self::default() };
        work + 16 * self.links.len() as u64
    }

    pub fn begin_count(&mut self) {
        (self.used, self.bill.unpaid) = (false, None);
        if let Some(terrain) = &mut self.terrain {
            terrain.begin_count();
        }
    }

    #[inline]
    pub fn terrain(&mut self, spec: &NavigationSpec, planes: &[Plane], size: Size) -> &mut Terrain {
        self.used = true;
        self.terrain.get_or_insert_with(|| {
            let mut terrain = match &spec.steps {
                Steps::Barriers(barriers) => Terrain::uniform_cost(
                    Obstacles::on(self.tiling, size, |cell| barriers.obstacle(planes, cell, self.tiling)),
                    spec.directions == 8,
                ),
                Steps::Rule(_) => Terrain::custom_cost_on(self.tiling, size, spec.offsets(self.tiling)),
            };
            self.links.iter().for_each(|(&(from, to), &cost)| terrain.set_link(from, to, Some(cost)));
            terrain
        })
    }

    pub fn cell_changed(&mut self, spec: &NavigationSpec, planes: &[Plane], cell: Cell) {
        let Some(terrain) = &mut self.terrain else {
            self.routes_hold = false;
            return;
        };
        match &spec.steps {
            Steps::Barriers(barriers) => {
                self.routes_hold &= !terrain.set_obstacle(cell, barriers.obstacle(planes, cell, self.tiling));
            }
            Steps::Rule(rule) if self.baked => {
                let size = terrain.size();
                self.is_stale.resize(size.count(), false);
                for cell in Area::around(cell, rule.radius as i32).intersection(size.area()).cells() {
                    if !std::mem::replace(&mut self.is_stale[size.offset(cell)], true) {
                        self.stale.push(cell);
                    }
                }
            }
            Steps::Rule(_) => {}
        }
    }
}
