//! The snapshot: all that matters of a match in one value, and never any code.

mod difference;
mod graph;
mod json;
mod packed;
mod save;

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use difference::Difference;
pub(crate) use graph::{Graph, PackedGraph, Table, Value};
pub use packed::PackedSnapshot;
use semver::Version;
use xxhash_rust::xxh3::Xxh3;

use crate::Tick;
use crate::board::BoardState;
use crate::rng::Draws;

/// Counts changes to what the same rules and commands lead to. It is apart from the release number.
pub const SIMULATION_VERSION: u32 = 2;

/// The type of each saved field, by what declares it. Restoring compares it with the rules as they are then.
pub(crate) type Schema = BTreeMap<String, BTreeMap<String, String>>;

/// Which rules a snapshot was taken under. It is no part of the checksum.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) struct Provenance {
    pub game: String,
    pub mods: BTreeMap<String, Version>,
    pub schema: Schema,
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Snapshot {
    pub(crate) provenance: Arc<Provenance>,
    pub(crate) tick: Tick,
    pub(crate) draws: Draws,
    pub(crate) board: Arc<BoardState>,
    pub(crate) graph: Arc<Graph>,
    /// Which match it is of, if that earns progress. It is no part of the checksum.
    pub(crate) match_id: Option<String>,
}

/// A hash of the saved state and of nothing else. It is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(pub u64);

impl fmt::Display for Checksum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl Snapshot {
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The name of the mod that was played.
    pub fn game(&self) -> &str {
        &self.provenance.game
    }

    /// The names of all the mods that were loaded.
    pub fn mods(&self) -> impl Iterator<Item = &str> {
        self.provenance.mods.keys().map(String::as_str)
    }

    /// The same, with their versions.
    pub fn versions(&self) -> &BTreeMap<String, Version> {
        &self.provenance.mods
    }

    pub fn checksum(&self) -> Checksum {
        let mut hasher = PortableHasher(Xxh3::new());
        (self.draws.seed, self.draws.drawn, &self.board).hash(&mut hasher);
        self.graph.feed(&mut hasher.0);
        Checksum(hasher.finish())
    }

    /// Roughly the bytes that it holds.
    pub fn weight(&self) -> usize {
        self.graph.weight() + self.board.weight() + self.board.size().count()
    }
}

/// Writes lengths and enum tags as 64 bits, so that a browser's hash is the desktop's.
struct PortableHasher(Xxh3);

impl Hasher for PortableHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn write_isize(&mut self, number: isize) {
        self.write_i64(number as i64);
    }

    fn finish(&self) -> u64 {
        self.0.digest()
    }
}
