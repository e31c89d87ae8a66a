//! The order in which a capture takes a table's entries. Thousands of tables have the same keys in the same places, and
//! share one sorting.

use moonkeep_script::{Raw, RawEntry, RawText};
use rustc_hash::FxHashMap;

use crate::snapshot::Value;

const MOST_KEYS: usize = 32;
const MOST_LAYOUTS: usize = 4096;

/// Most keys are in order by this alone. Those of one rank need a closer look.
#[inline]
pub(super) fn rank(key: Raw) -> u64 {
    match key {
        Raw::Number(number) => {
            let bits = (number + 0.0).to_bits();
            (if number < 0.0 { !bits } else { bits | 1 << 63 }) >> 2
        }
        Raw::Text(text) => {
            let start = text.bytes().iter().chain(&[0; 7]).take(7);
            start.fold(1 << 6, |rank, byte| rank << 8 | u64::from(*byte))
        }
        _ => u64::MAX,
    }
}

/// In their order: the place of each entry, its key, and that as the graph has it.
pub(super) type Layout<'a> = [(u32, RawText<'a>, Value)];

/// Of small tables whose keys are all text.
#[derive(Default)]
pub(super) struct Layouts<'a>(FxHashMap<usize, Box<Layout<'a>>>);

#[inline]
fn signature(entries: &[RawEntry]) -> Option<usize> {
    let add =
        |sum: usize, entry: &RawEntry| Some(sum.wrapping_mul(31) ^ entry.key.text()?.bytes().as_ptr().addr());
    (entries.len() <= MOST_KEYS).then(|| entries.iter().try_fold(0, add))?
}

impl<'a> Layouts<'a> {
    #[inline]
    pub fn of(&self, entries: &[RawEntry<'a>]) -> Option<&Layout<'a>> {
        let layout = self.0.get(&signature(entries)?).filter(|layout| layout.len() == entries.len())?;
        layout.iter().all(|&(place, key, _)| entries[place as usize].key == Raw::Text(key)).then_some(layout)
    }

    /// `sorted` has each entry's place and what its key became.
    pub fn learn(&mut self, entries: &[RawEntry<'a>], sorted: impl Iterator<Item = (u32, Value)>) {
        if let Some(signature) = signature(entries).filter(|_| self.0.len() < MOST_LAYOUTS) {
            let layout =
                sorted.filter_map(|(place, key)| Some((place, entries[place as usize].key.text()?, key)));
            self.0.insert(signature, layout.collect());
        }
    }
}
