//! The definitions that a board is made with. Each is known by its place in its list.

use std::collections::BTreeMap;
use std::hash::Hash;

use moonkeep_grid::{Cell, Tiling};

use crate::error::BoardError;
use crate::work::STEP;

const MAX_LEAPS: usize = 64;
/// The longest leap, and the farthest that a rule may read.
const MAX_REACH: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LayerId(pub usize);
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NavigationId(pub usize);
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VisionId(pub usize);
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QueryId(pub usize);

#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// Ticks in a second; 0 counts as 1.
    pub tick_rate: u32,
    pub layers: Vec<LayerSpec>,
    pub navigations: Vec<NavigationSpec>,
    pub visions: Vec<VisionSpec>,
    pub queries: Vec<QuerySpec>,
}

#[derive(Clone, Debug)]
pub struct LayerSpec {
    pub name: String,
    /// Whether each fog keeps the values that it last saw.
    pub remembered: bool,
}

/// The layers that stop a walker or a line of sight.
#[derive(Clone, Debug, Default)]
pub struct Barriers {
    /// A cell blocks if any of these is not 0 there.
    pub blocked_by: Vec<LayerId>,
    /// 1 is a wall on a cell's right edge, 2 on its bottom edge, 3 both.
    pub edges: Option<LayerId>,
}

#[derive(Clone, Debug)]
pub struct NavigationSpec {
    pub name: String,
    /// 4 or 8. Hexes have 6, whichever this is.
    pub directions: u8,
    pub steps: Steps,
}

/// What decides the steps of a navigation.
#[derive(Clone, Debug)]
pub enum Steps {
    Barriers(Barriers),
    /// The caller, through [`Board::stale_cells`](super::Board::stale_cells).
    Rule(StepRule),
}

#[derive(Clone, Debug, Default)]
pub struct StepRule {
    pub reads: Vec<LayerId>,
    /// How far along either axis the rule may read, from the cell that a step leaves.
    pub radius: u32,
    /// Offsets to ask about besides the directions.
    pub leaps: Vec<Cell>,
    /// The defaults.
    pub params: BTreeMap<String, f64>,
}

#[derive(Clone, Debug)]
pub struct VisionSpec {
    pub name: String,
    pub barriers: Barriers,
}

/// A query's traits are given apart, by [`Board::define_shape`](super::Board::define_shape).
#[derive(Clone, Copy, Debug, Default)]
pub struct QuerySpec {
    pub team: TeamFilter,
    /// Whether to keep only what the fog of the searcher's team sees.
    pub visible: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TeamFilter {
    #[default]
    Any,
    Same,
    /// Leaves out the teamless too.
    Other,
    Number(u8),
}

impl Barriers {
    pub(crate) fn reads(&self, layer: LayerId) -> bool {
        self.blocked_by.contains(&layer) || self.edges == Some(layer)
    }
}

impl NavigationSpec {
    pub(crate) fn reads(&self, layer: LayerId) -> bool {
        match &self.steps {
            Steps::Barriers(barriers) => barriers.reads(layer),
            Steps::Rule(rule) => rule.reads.contains(&layer),
        }
    }

    pub fn rule(&self) -> Option<&StepRule> {
        match &self.steps {
            Steps::Barriers(_) => None,
            Steps::Rule(rule) => Some(rule),
        }
    }

    /// The directions, then the leaps that are not among them.
    pub(crate) fn offsets(&self, tiling: Tiling) -> Vec<Cell> {
        let count = if tiling.is_hex() { 6 } else { usize::from(self.directions) };
        let mut offsets = tiling.directions()[..count].to_vec();
        for leap in self.rule().into_iter().flat_map(|rule| &rule.leaps) {
            if !offsets.contains(leap) {
                offsets.push(*leap);
            }
        }
        offsets
    }

    /// Refuses what [`Board::new`](super::Board::new) would, so that a declaration can be blamed at its line.
    pub fn check(&self) -> Result<(), BoardError> {
        let refuse = |problem| Err(BoardError::BadNavigation { navigation: self.name.clone(), problem });
        if ![4, 8].contains(&self.directions) {
            return refuse(format!("has {} directions, but may have 4 or 8", self.directions));
        }
        let Some(rule) = self.rule() else { return Ok(()) };
        if rule.radius > MAX_REACH {
            return refuse(format!("has a radius of {}, but the most is {MAX_REACH}", rule.radius));
        }
        if rule.leaps.len() > MAX_LEAPS {
            return refuse(format!("has more than {MAX_LEAPS} leaps; grid.link can join any two cells"));
        }
        if let Some(Cell { x, y }) =
            rule.leaps.iter().find(|leap| !(1..=MAX_REACH).contains(&leap.chebyshev()))
        {
            return refuse(format!(
                "has the leap {{{x}, {y}}}, but a leap must go from 1 to {MAX_REACH} cells"
            ));
        }
        match rule.params.iter().find(|(_, value)| !value.is_finite()) {
            Some((name, _)) => Err(BoardError::BadParam(name.clone())),
            None => Ok(()),
        }
    }
}

impl Rules {
    pub(crate) fn check(&self) -> Result<(), BoardError> {
        self.navigations.iter().try_for_each(NavigationSpec::check)
    }
}

impl Rules {
    pub(crate) fn remembered(&self) -> usize {
        self.layers.iter().filter(|layer| layer.remembered).count()
    }
}

impl NavigationSpec {
    /// For its terrain.
    pub fn bytes_per_cell(&self) -> usize {
        self.rule().map_or(8, |rule| 5 + 4 * (usize::from(self.directions) + rule.leaps.len()))
    }

    /// The work of taking in that one cell has changed.
    pub(crate) fn change_work(&self) -> u64 {
        self.rule().map_or(2 * STEP, |rule| u64::from(2 * rule.radius + 1).pow(2))
    }
}
