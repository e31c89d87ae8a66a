//! Snapshots that are kept for long and seldom read, in a fraction of the memory.
//!
//! These bytes never leave the process, so they are no file format.

use std::sync::Arc;

use super::{PackedGraph, Snapshot};
use crate::Tick;

/// A [`Snapshot`] put away. Cheap to clone.
#[derive(Clone)]
pub struct PackedSnapshot {
    /// Its graph is empty.
    rest: Snapshot,
    graph: PackedGraph,
}

impl Snapshot {
    pub fn pack(&self) -> PackedSnapshot {
        PackedSnapshot { graph: self.graph.pack(), rest: Self { graph: Arc::default(), ..self.clone() } }
    }
}

impl PackedSnapshot {
    pub fn tick(&self) -> Tick {
        self.rest.tick
    }

    pub fn unpack(&self) -> Snapshot {
        Snapshot { graph: self.graph.unpack(), ..self.rest.clone() }
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        self.graph.is(&other.graph)
    }

    pub(crate) fn seed(&self) -> u64 {
        self.rest.draws.seed
    }

    /// Roughly the bytes that it holds, apart from the board's layers, which snapshots share until they are written.
    pub fn weight(&self) -> usize {
        self.rest.board.weight() + self.graph.weight()
    }

    /// The bytes of the layers that it does not share with another.
    pub(crate) fn layers_since(&self, earlier: &Self) -> usize {
        self.rest.board.layers_since(&earlier.rest.board)
    }
}
