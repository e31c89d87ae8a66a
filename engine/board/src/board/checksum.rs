//! A hash of all that is saved, which is quick enough to compare over a network every few ticks.

use std::hash::{Hash, Hasher};

use moonkeep_grid::scramble;

use crate::board::Board;
use crate::entities::{EntityId, Position, Tags};
use crate::journey::Motion;
use crate::parallel;

/// How many entities a thread takes at a time.
const ENTITIES_A_PART: usize = 512;

impl Board {
    /// Equal for boards that [save](Board::save) the same, on every platform. It is not the hash of what they save:
    /// layers keep theirs up as they are written, so no cell is read.
    pub fn checksum(&self) -> u64 {
        let mut all = self.entities.all().query::<(&EntityId, &Position, &Tags, Option<&Motion>)>();
        let (mut entities, at_rest) = (Vec::from_iter(all.iter()), Motion::default());
        let parts = parallel::in_parts(&mut entities, ENTITIES_A_PART, |_, entities| {
            entities.iter().fold(0, |sum, &(id, position, tags, motion)| {
                sum ^ hash((id, position.at, tags.team, tags.suspended, motion.unwrap_or(&at_rest)))
            })
        });
        hash((parts.into_iter().fold(0, |sum, part| sum ^ part), self.save_grid().grid_summary()))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = WordHasher(1);
    value.hash(&mut hasher);
    hasher.finish()
}

/// Takes each integer as 64 bits, whatever the width of a pointer.
struct WordHasher(u64);

impl Hasher for WordHasher {
    fn finish(&self) -> u64 {
        scramble(self.0)
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.chunks(8) {
            let word = word.iter().rev().fold(0, |word, &byte| (word << 8) | u64::from(byte));
            self.0 = scramble(self.0 ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        }
    }
}
