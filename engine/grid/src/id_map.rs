//! A map from rising ids, which finds most of them with one read.

use rustc_hash::FxHashMap;

/// Each id has one slot, chosen by its low bits, so that ids in order are in order in memory too. An id
/// whose slot is taken goes to a hash map. Memory follows the most entries ever held, not the largest id.
#[derive(Clone, Debug)]
pub struct IdMap<T> {
    slots: Vec<Option<(u32, T)>>,
    displaced: FxHashMap<u32, T>,
    len: usize,
}

impl<T> Default for IdMap<T> {
    fn default() -> Self {
        Self::with_slots(64)
    }
}

impl<T> IdMap<T> {
    fn with_slots(count: usize) -> Self {
        Self { slots: (0..count).map(|_| None).collect(), displaced: FxHashMap::default(), len: 0 }
    }

    #[inline]
    fn slot(&self, id: u32) -> usize {
        id as usize & (self.slots.len() - 1)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn get(&self, id: u32) -> Option<&T> {
        match &self.slots[self.slot(id)] {
            Some((held, value)) if *held == id => Some(value),
            _ => self.displaced.get(&id),
        }
    }

    #[inline]
    pub fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        let slot = self.slot(id);
        match &mut self.slots[slot] {
            Some((held, value)) if *held == id => Some(value),
            _ => self.displaced.get_mut(&id),
        }
    }

    /// Where an entry most likely is, for fetching it ahead.
    #[inline]
    pub fn address(&self, id: u32) -> *const u8 {
        std::ptr::from_ref(&self.slots[self.slot(id)]).cast()
    }

    /// Adds an entry, or replaces the one with this id.
    pub fn insert(&mut self, id: u32, value: T) {
        self.remove(id);
        if self.len * 4 >= self.slots.len() * 3 {
            let old = std::mem::replace(self, Self::with_slots(self.slots.len() * 2));
            for (id, value) in old.slots.into_iter().flatten().chain(old.displaced) {
                self.insert(id, value);
            }
        }
        let slot = self.slot(id);
        match &mut self.slots[slot] {
            free @ None => *free = Some((id, value)),
            Some(_) => drop(self.displaced.insert(id, value)),
        }
        self.len += 1;
    }

    pub fn remove(&mut self, id: u32) -> Option<T> {
        let slot = self.slot(id);
        let value = match self.slots[slot].take_if(|(held, _)| *held == id) {
            Some((_, value)) => value,
            None => self.displaced.remove(&id)?,
        };
        self.len -= 1;
        Some(value)
    }

    /// Every entry, in no order that may be relied on.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        let direct = self.slots.iter().flatten().map(|(id, value)| (*id, value));
        direct.chain(self.displaced.iter().map(|(id, value)| (*id, value)))
    }
}
