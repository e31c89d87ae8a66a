//! The tables that `next` is walking.

use std::ffi::c_int;

/// How many tables can be walked at once.
const SLOTS: usize = 4;

#[derive(Clone, Copy, Default)]
pub(crate) struct Walk {
    /// The table's, from [`watch_keys`](moonkeep_script::Stack::watch_keys).
    stamp: u32,
    /// How often it has been looked through, and when it was last used.
    pub scans: u32,
    used: u64,
    /// The length of its list, if it has one; how many at the start are gone; and the place of the last key given.
    pub length: c_int,
    pub gone: c_int,
    pub place: c_int,
}

/// The walks of one budget of steps. Their lists are in a Lua table, by slot.
#[derive(Default)]
pub(crate) struct Walks {
    refill: u64,
    uses: u64,
    /// A memo that is being worked out has the last few to itself, since it may be at hand on another machine.
    slots: Vec<Walk>,
}

impl Walks {
    fn renew(&mut self, refill: u64) {
        if std::mem::replace(&mut self.refill, refill) != refill {
            self.slots = vec![Walk::default(); SLOTS];
        }
    }

    pub fn set_aside(&mut self, refill: u64) {
        self.renew(refill);
        self.slots.extend([Walk::default(); SLOTS]);
    }

    pub fn take_up(&mut self) {
        self.slots.truncate(self.slots.len().saturating_sub(SLOTS).max(SLOTS));
    }

    /// The walk of this table if there is one, or else a new one and the slot that was used longest ago.
    pub fn find(&mut self, refill: u64, stamp: u32) -> (usize, Walk) {
        self.renew(refill);
        self.uses += 1;
        let own = self.slots.len() - SLOTS..self.slots.len();
        match own.clone().find(|slot| self.slots[*slot].stamp == stamp) {
            Some(slot) => (slot, Walk { used: self.uses, ..self.slots[slot] }),
            None => {
                let idle = own.min_by_key(|slot| self.slots[*slot].used).unwrap_or(0);
                (idle, Walk { stamp, used: self.uses, ..Walk::default() })
            }
        }
    }

    pub fn keep(&mut self, slot: usize, walk: Walk) {
        self.slots[slot] = walk;
    }
}
