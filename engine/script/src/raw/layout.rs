//! What is taken straight from Luau's own layout of a table. `tests.rs` fails if that layout changes.

use std::marker::PhantomData;
use std::ptr::NonNull;

use mlua::ffi;

/// Where a table keeps the logarithm of its room for fields, its room for items, and the pointers to both.
const FIELD_DOUBLINGS: usize = 6;
const ITEM_COUNT: usize = 8;
const ITEMS: usize = 16 + size_of::<usize>();
const FIELDS: usize = 16 + 2 * size_of::<usize>();
/// A bit for each metamethod that a table is known to lack. Luau clears them whenever it may add a key that is no number.
const LACKING: usize = 3;
/// Says that it has no `__namecall`, which Luau asks only of what is no table, and of which mods make none.
const MARK: u8 = 1 << 3;
pub(super) const ITEM_BYTES: usize = 16;
pub(super) const FIELD_BYTES: usize = 32;
/// Where a value keeps its type, and a field its key. A key is like a value, with its type in the lowest four bits.
const TYPE: usize = 12;
const KEY: usize = 16;
/// Only the start of a larger table is fetched.
const MOST_DOUBLINGS: u8 = 4;

/// What tells a key that is a number, text or a boolean from any other, for as long as that text lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeyId {
    kind: u8,
    bits: u64,
}

/// A table in Luau's memory, which the collector cannot free during `'a`.
#[derive(Clone, Copy)]
pub(super) struct RawTable<'a>(NonNull<u8>, PhantomData<&'a ()>);

impl RawTable<'_> {
    /// # Safety
    /// `address` is null, or that of a table which is not freed during the lifetime.
    #[inline]
    pub(super) unsafe fn at(address: *const u8) -> Option<Self> {
        NonNull::new(address.cast_mut()).map(|address| Self(address, PhantomData))
    }

    #[inline]
    fn member<T: Copy>(self, offset: usize) -> T {
        // SAFETY: the table is alive, and each offset above is that of an integer or a pointer within it.
        unsafe { self.0.add(offset).cast::<T>().read() }
    }

    pub(super) fn capacity(self) -> usize {
        self.item_count() + (1 << self.member::<u8>(FIELD_DOUBLINGS).min(30))
    }

    #[inline]
    pub(super) fn item_count(self) -> usize {
        self.member::<u32>(ITEM_COUNT) as usize
    }

    /// Marks the table, and says whether it still had the mark of an earlier call.
    #[inline]
    pub(super) fn mark(self) -> bool {
        // SAFETY: the byte lies within the table, and is only a cache.
        unsafe { self.0.add(LACKING).replace(MARK) == MARK }
    }

    /// Whether there is an item, counted from 1; none if that is beyond the room for items.
    #[inline]
    pub(super) fn holds(self, item: usize) -> Option<bool> {
        let place = item.wrapping_sub(1);
        // SAFETY: every item that there is room for has a type.
        (place < self.item_count())
            .then(|| unsafe { type_at(self.items().add(place * ITEM_BYTES)) } != ffi::LUA_TNIL)
    }

    /// Adds its keys in the order of their places in memory. Says false, and stops, at a key that has no [`KeyId`].
    #[inline]
    pub(super) fn add_key_ids(self, into: &mut Vec<KeyId>) -> bool {
        let items = (1..=self.item_count()).filter(|item| self.holds(*item) == Some(true));
        into.extend(items.map(|item| KeyId { kind: ffi::LUA_TNUMBER as u8, bits: (item as f64).to_bits() }));
        for place in 0..1usize << self.member::<u8>(FIELD_DOUBLINGS) {
            // SAFETY: there are that many fields, and a key that has a value is read as what its type says it is.
            unsafe {
                let field = self.fields().add(place * FIELD_BYTES);
                if type_at(field) == ffi::LUA_TNIL {
                    continue;
                }
                let (key, kind) = (field.add(KEY), type_at(field.add(KEY)) & 0xf);
                let bits = match kind {
                    ffi::LUA_TSTRING => key.cast::<usize>().read() as u64,
                    ffi::LUA_TNUMBER => key.cast::<u64>().read(),
                    ffi::LUA_TBOOLEAN => key.cast::<u32>().read().into(),
                    _ => return false,
                };
                into.push(KeyId { kind: kind as u8, bits });
            }
        }
        true
    }

    #[inline]
    pub(super) fn items(self) -> *const u8 {
        self.member(ITEMS)
    }

    #[inline]
    pub(super) fn fields(self) -> *const u8 {
        self.member(FIELDS)
    }
}

/// # Safety
/// `value` is the address of one of Luau's values or keys.
#[inline]
unsafe fn type_at(value: *const u8) -> i32 {
    // SAFETY: the type lies within it.
    unsafe { value.add(TYPE).cast::<i32>().read() }
}

/// A table that is on its way into the processor's cache, or nothing.
#[derive(Clone, Copy, Default)]
pub struct Prefetch<'a>(pub(super) Option<RawTable<'a>>);

impl Prefetch<'_> {
    /// Asks for the memory at any address, without waiting for it.
    #[inline]
    pub fn line(_address: *const u8) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it never faults.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_address.cast());
        }
    }

    /// Asks for the table itself.
    #[inline]
    pub fn header(&self) {
        if let Some(table) = self.0 {
            [0, FIELDS].into_iter().for_each(|at| Self::line(table.0.as_ptr().wrapping_add(at)));
        }
    }

    /// Asks for an item of its list, counted from 1.
    #[inline]
    pub fn item(&self, item: usize) {
        if let Some(table) = self.0 {
            Self::line(table.items().wrapping_add(item.wrapping_sub(1).wrapping_mul(ITEM_BYTES)));
        }
    }

    /// Asks for its fields. This waits for the table itself.
    #[inline]
    pub fn fields(&self) {
        if let Some(table) = self.0 {
            let bytes = FIELD_BYTES << table.member::<u8>(FIELD_DOUBLINGS).min(MOST_DOUBLINGS);
            let lines = (0..bytes).step_by(64).chain([bytes - 1]);
            lines.for_each(|at| Self::line(table.fields().wrapping_add(at)));
        }
    }
}
