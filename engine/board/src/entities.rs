//! An entity's id, and the components that every one has.

use std::hash::Hash;

use moonkeep_grid::{Point, Size};
use serde::{Deserialize, Serialize};

use crate::definitions::{LayerId, NavigationSpec, Steps};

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

impl Body {
    pub(crate) fn obstructs(&self, navigation: &NavigationSpec) -> bool {
        matches!(navigation.steps, Steps::Barriers(_))
            && self.blocks.iter().any(|&layer| navigation.reads(layer))
    }
}

/// What the view needs to draw an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub id: EntityId,
    pub position: Point,
    /// Where it was at the last `Board::begin_tick`.
    pub previous: Point,
    /// The way that it last moved on the ground, pushes aside, at any length; zero if it never has.
    pub heading: Point,
    pub size: Size,
    pub team: u8,
    pub shape: u32,
}

/// Where an entity is. All but `at` is for drawing, and is not saved.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub at: Point,
    /// Where it was before its first move in the tick `moved_in`.
    pub previous: Point,
    pub moved_in: u64,
    pub heading: Point,
}

impl Position {
    /// Returns where it was. It faces `heading` unless that is zero.
    #[inline]
    pub fn move_to(&mut self, to: Point, heading: Point, tick: u64) -> Point {
        let from = std::mem::replace(&mut self.at, to);
        if self.moved_in != tick {
            (self.previous, self.moved_in) = (from, tick);
        }
        if heading != Point::default() {
            self.heading = heading;
        }
        from
    }
}

/// What searches tell entities apart by.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Tags {
    pub team: u8,
    pub shape: u32,
    pub suspended: bool,
}
