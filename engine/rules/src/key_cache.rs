//! Sorted lists of keys, for `pairs` to find again. A list is found by the keys that a table has just now, so no
//! write needs to tell the cache, and tables of one shape share a list. It spares time, and never steps.

use std::hash::BuildHasher;

use moonkeep_script::KeyId;
use rustc_hash::FxBuildHasher;

const SLOTS: usize = 256;
/// The lists keep their text alive, so between them they may stand for only this many bytes.
const MOST_BYTES: usize = 4 << 20;
const BYTES_FOR_A_KEY: usize = 64;

#[derive(Default)]
struct Entry {
    keys: Box<[KeyId]>,
    /// What sorting them was charged.
    steps: i64,
    bytes: usize,
}

/// The lists themselves are in a Lua table, by slot.
#[derive(Default)]
pub(crate) struct KeyCache {
    /// The keys that are being looked for.
    pub wanted: Vec<KeyId>,
    entries: Vec<Option<Entry>>,
    bytes: usize,
}

impl KeyCache {
    pub fn slot(&self) -> usize {
        let mixed =
            self.wanted.iter().step_by(1 + self.wanted.len() / 8).map(|key| FxBuildHasher.hash_one(key));
        (mixed.fold(self.wanted.len() as u64, |sum, each| sum.rotate_left(7) ^ each) % SLOTS as u64) as usize
    }

    /// The steps to charge, if this slot holds the list that is wanted.
    pub fn find(&self, slot: usize) -> Option<i64> {
        self.entries.get(slot)?.as_ref().filter(|entry| *entry.keys == *self.wanted).map(|entry| entry.steps)
    }

    /// Says whether the slot must now take the list that was wanted.
    pub fn insert(&mut self, slot: usize, steps: i64, text_bytes: usize) -> bool {
        self.entries.resize_with(SLOTS, || None);
        let bytes = text_bytes + BYTES_FOR_A_KEY * self.wanted.len();
        let total = self.bytes + bytes - self.entries[slot].as_ref().map_or(0, |old| old.bytes);
        if total <= MOST_BYTES {
            (self.entries[slot], self.bytes) =
                (Some(Entry { keys: self.wanted[..].into(), steps, bytes }), total);
        }
        total <= MOST_BYTES
    }
}

/// A table that `next` is walking. It and its list are kept in a Lua table, two items for each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Walk {
    pub table: usize,
    /// How often it has been looked through since a key was added.
    pub scans: u32,
    /// The length of its list, if it has one, and the place there of the key that was given last.
    pub length: i32,
    pub place: i32,
}
