//! Graphs and snapshots that are kept for long and seldom read, in a fraction of the memory.
//!
//! These bytes never leave the process, so they are no file format.

use std::sync::Arc;

use moonkeep_grid::Runs;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Graph, Snapshot};
use crate::Tick;

/// Cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct PackedGraph(Arc<[u8]>);

impl Graph {
    pub fn pack(&self) -> PackedGraph {
        PackedGraph(postcard::to_allocvec(self).expect("every list of a graph knows its length").into())
    }
}

impl PackedGraph {
    pub fn unpack(&self) -> Arc<Graph> {
        Arc::new(postcard::from_bytes(&self.0).expect("only `pack` makes these bytes"))
    }
}

/// Round numbers end in zero bytes, so reversed they make short integers.
pub(super) fn write_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    number.to_bits().swap_bytes().serialize(serializer)
}

pub(super) fn read_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    u64::deserialize(deserializer).map(|bits| f64::from_bits(bits.swap_bytes()))
}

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

    pub(crate) fn seed(&self) -> u64 {
        self.rest.draws.seed
    }

    /// Roughly the bytes that it holds, apart from the board's layers, which snapshots share until they are written.
    pub fn weight(&self) -> usize {
        self.rest.board.weight() + self.graph.0.len() + self.fogs.iter().map(Runs::weight).sum::<usize>()
    }

    /// The bytes of the layers that it does not share with another.
    pub(crate) fn layers_since(&self, earlier: &Self) -> usize {
        let shared: FxHashSet<_> = earlier.rest.board.cells().map(<[i32]>::as_ptr).collect();
        self.rest.board.cells().filter(|cells| !shared.contains(&cells.as_ptr())).map(size_of_val).sum()
    }
}
