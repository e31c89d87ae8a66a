//! Snapshots that are kept for long and seldom read, in a fraction of the memory.
//!
//! These bytes never leave the process, so they are no file format.

use std::sync::Arc;

use moonkeep_grid::Runs;
use rustc_hash::FxHashSet;

use super::{PackedGraph, Snapshot};
use crate::Tick;

/// A [`Snapshot`] put away. Cheap to clone.
#[derive(Clone)]
pub struct PackedSnapshot {
    /// Its graph and its fogs' layers are empty.
    rest: Snapshot,
    graph: PackedGraph,
    /// These change whenever anyone walks, so snapshots could seldom share them.
    fogs: Arc<[Runs]>,
}

impl Snapshot {
    pub fn pack(&self) -> PackedSnapshot {
        let mut rest = Self { graph: Arc::default(), ..self.clone() };
        let fogs = Arc::make_mut(&mut rest.board).fog_layers().map(|layer| Runs::of(&std::mem::take(layer)));
        PackedSnapshot { fogs: fogs.collect(), graph: self.graph.pack(), rest }
    }
}

impl PackedSnapshot {
    pub fn tick(&self) -> Tick {
        self.rest.tick
    }

    pub fn unpack(&self) -> Snapshot {
        let mut snapshot = Snapshot { graph: self.graph.unpack(), ..self.rest.clone() };
        for (layer, runs) in Arc::make_mut(&mut snapshot.board).fog_layers().zip(&*self.fogs) {
            *layer = runs.to_layer();
        }
        snapshot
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
        self.rest.board.weight() + self.graph.weight() + self.fogs.iter().map(Runs::weight).sum::<usize>()
    }

    /// The bytes of the layers that it does not share with another.
    pub(crate) fn layers_since(&self, earlier: &Self) -> usize {
        let shared: FxHashSet<_> = earlier.rest.board.cells().map(<[i32]>::as_ptr).collect();
        self.rest.board.cells().filter(|cells| !shared.contains(&cells.as_ptr())).map(size_of_val).sum()
    }
}
