//! What was written between two moments of a match. A value is known by a hash of its path.

use std::ops::Range;

use moonkeep_script::Slot;
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PathHash(u64);

impl PathHash {
    pub const ROOT: Self = Self(0);

    pub fn entity(id: u32) -> Self {
        Self(1).number(id.into())
    }

    pub fn position(id: u32) -> Self {
        Self(2).number(id.into())
    }

    pub fn destination(id: u32) -> Self {
        Self(3).number(id.into())
    }

    #[inline]
    pub fn text(self, key: &[u8]) -> Self {
        Self(xxh3_64_with_seed(key, self.0))
    }

    #[inline]
    pub fn number(self, key: f64) -> Self {
        // Adding 0 makes one key of 0 and -0.
        Self(xxh3_64_with_seed(&(key + 0.0).to_le_bytes(), !self.0))
    }

    /// None for a key that no path can name.
    #[inline]
    pub fn key(self, key: Slot) -> Option<Self> {
        match key {
            Slot::Text(text) => Some(self.text(text)),
            Slot::Number(number) => Some(self.number(number)),
            _ => None,
        }
    }

    /// Half of it, for where a collision costs only time.
    #[inline]
    pub fn short(self) -> u32 {
        self.0 as u32
    }
}

/// What a list says of a value. Of a value's several parts, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finding {
    /// It has not changed, even for one statement.
    Unchanged,
    Unknown,
    /// It has very likely changed, though it may have changed back.
    Written,
}

/// The lists are not sorted, since each is made in a tick and seldom read.
#[derive(Default)]
pub(crate) struct WriteList {
    /// The values that were changed, but for those that are nil now.
    pub written: Vec<u32>,
    /// The tables in which something was, or which were not looked into at this path.
    pub changed_tables: Vec<u32>,
    /// The values in those tables that were not.
    pub spared: Vec<PathHash>,
    /// The entities that were spawned, and the older ones that were despawned.
    pub spawned: Range<u32>,
    pub despawned: Vec<u32>,
}

impl WriteList {
    pub fn of_life(&self, id: u32) -> Finding {
        let has_changed = self.spawned.contains(&id) || self.despawned.contains(&id);
        if has_changed { Finding::Unknown } else { Finding::Unchanged }
    }

    /// For a value that is in no table, and is noted whenever it changes.
    pub fn of_note(&self, path: PathHash) -> Finding {
        if self.written.contains(&path.short()) { Finding::Written } else { Finding::Unchanged }
    }

    /// For the value at the last of these paths, each of which is in the table at the one before.
    pub fn of_path(&self, paths: &[PathHash]) -> Finding {
        for (table, &path) in paths.iter().zip(&paths[1..]) {
            if self.written.contains(&path.short()) {
                // A table that takes another's place may hold the same.
                return if paths.last() == Some(&path) { Finding::Written } else { Finding::Unknown };
            } else if self.changed_tables.contains(&table.short()) && !self.spared.contains(&path) {
                return Finding::Unknown;
            }
        }
        Finding::Unchanged
    }

    pub fn weight(&self) -> usize {
        4 * (self.written.len() + self.changed_tables.len() + self.despawned.len()) + 8 * self.spared.len()
    }
}
