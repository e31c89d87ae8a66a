//! Which slots of a table have changed. `luau/vm/write_marks.h` keeps a mark in a slot's spare word for as long as
//! stores leave its value the same, and a new or cleared slot has none.

use mlua::ffi;

use super::{FIELD_BYTES, FLAGS, ITEM_BYTES, KEY, RawEntry, RawTable, type_at};

const UNCHANGED: i32 = 0x7fc0_de5a;
/// Where a value keeps its spare word, and a table the bound on its free fields.
const SPARE: usize = 8;
const FREE_BEFORE: usize = 12;

impl RawTable<'_> {
    #[inline]
    pub fn is_frozen(self) -> bool {
        self.0.member::<u8>(FLAGS) & 1 != 0
    }

    /// The address of the slot at a cursor.
    #[inline]
    fn slot(self, cursor: usize) -> *const u8 {
        assert!(cursor < self.capacity(), "an entry is its table's own");
        match cursor.checked_sub(self.item_count()) {
            None => self.items().wrapping_add(cursor * ITEM_BYTES),
            Some(field) => self.fields().wrapping_add(field * FIELD_BYTES),
        }
    }

    /// Every slot, the empty ones too.
    #[inline]
    fn slots(self) -> impl Iterator<Item = *const u8> {
        // Tables with no room for fields share one that must not be written. It alone is neither used nor free.
        // SAFETY: there is always a first field.
        let is_unused = unsafe { type_at(self.fields().add(KEY)) } == ffi::LUA_TNIL;
        let is_shared =
            self.capacity() == self.item_count() + 1 && is_unused && self.0.member::<i32>(FREE_BEFORE) <= 0;
        (0..self.capacity() - usize::from(is_shared)).map(move |cursor| self.slot(cursor))
    }

    /// Whether any key has been added, removed or given another value since [`Self::mark`].
    #[inline]
    pub fn has_changed(self) -> bool {
        // SAFETY: every slot has the word, and it is set in a new one.
        self.slots().any(|slot| unsafe { slot.add(SPARE).cast::<i32>().read() } != UNCHANGED)
    }

    /// The same for one of its entries.
    #[inline]
    pub fn entry_has_changed(self, entry: &RawEntry) -> bool {
        // SAFETY: the same.
        unsafe { self.slot(entry.cursor as usize).add(SPARE).cast::<i32>().read() != UNCHANGED }
    }

    #[inline]
    pub fn mark(self) {
        for slot in self.slots() {
            // SAFETY: the word lies within the slot, and is part of no other kind of value.
            unsafe {
                if !matches!(type_at(slot), ffi::LUA_TVECTOR | ffi::LUA_TLIGHTUSERDATA) {
                    slot.add(SPARE).cast::<i32>().cast_mut().write(UNCHANGED);
                }
            }
        }
    }
}
