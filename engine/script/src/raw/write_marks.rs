//! Which slots of a table have changed. Our patch of Luau keeps a mark in a slot's spare word for as long as stores
//! leave its value the same, and gives a new or cleared slot none.

use std::marker::PhantomData;

use mlua::ffi;

use super::stack::{Slot, Stack};

/// `LUA_UNCHANGED` in the patch.
const UNCHANGED: i32 = 0x7fc0_de5a;
const ITEM_BYTES: usize = 16;
const FIELD_BYTES: usize = 32;
/// Where a value keeps its spare word and its type, and a field its key.
const SPARE: usize = 8;
const TYPE: usize = 12;
const KEY: usize = 16;
/// Where a table keeps its flags, of which the lowest is for frozen, its sizes, the bound on its free fields, and its slots.
const FLAGS: usize = 4;
const FIELD_DOUBLINGS: usize = 6;
const ITEM_COUNT: usize = 8;
const FREE_BEFORE: usize = 12;
const ITEMS: usize = 16 + size_of::<usize>();
const FIELDS: usize = 16 + 2 * size_of::<usize>();
/// Where text keeps its length. Its bytes follow.
const TEXT_LENGTH: usize = 12 + size_of::<usize>();

/// A table whose marks can be read and set. The collector cannot free it during `'a`.
#[derive(Clone, Copy)]
pub struct MarkedTable<'a>(*const u8, PhantomData<&'a ()>);

/// A slot that holds a value.
pub struct MarkedEntry<'a> {
    /// The address of the value, and its place if it is an item of a list.
    value: *const u8,
    item: Option<usize>,
    alive: PhantomData<&'a ()>,
}

/// # Safety
/// A `T` lies at this offset, in memory that is alive.
#[inline]
unsafe fn read<T>(address: *const u8, offset: usize) -> T {
    // SAFETY: the caller says so.
    unsafe { address.add(offset).cast::<T>().read() }
}

impl Stack<'_> {
    pub fn marked_table(&self, index: std::ffi::c_int) -> Option<MarkedTable<'_>> {
        let Slot::Table(address) = self.get(index) else { return None };
        Some(MarkedTable(std::ptr::with_exposed_provenance(address), PhantomData))
    }
}

impl<'a> MarkedTable<'a> {
    /// It serves only to tell tables apart.
    #[inline]
    pub fn address(self) -> usize {
        self.0.addr()
    }

    #[inline]
    pub fn is_frozen(self) -> bool {
        self.member::<u8>(FLAGS) & 1 != 0
    }

    #[inline]
    fn member<T>(self, offset: usize) -> T {
        // SAFETY: the table is alive, and each offset above is that of an integer or a pointer within it.
        unsafe { read(self.0, offset) }
    }

    /// Every slot, the empty ones too.
    #[inline]
    fn slots(self) -> impl Iterator<Item = MarkedEntry<'a>> {
        let (items, fields) = (self.member::<*const u8>(ITEMS), self.member::<*const u8>(FIELDS));
        let count = self.member::<u32>(ITEM_COUNT) as usize;
        let room = 1usize << self.member::<u8>(FIELD_DOUBLINGS);
        // Tables with no room for fields share one that must not be written. It alone is neither used nor free.
        // SAFETY: there is always a first field.
        let is_unused = unsafe { read::<i32>(fields, KEY + TYPE) } & 0xf == ffi::LUA_TNIL;
        let is_shared = room == 1 && is_unused && self.member::<i32>(FREE_BEFORE) <= 0;
        let slot = |value, item| MarkedEntry { value, item, alive: PhantomData };
        let items = (0..count).map(move |at| slot(items.wrapping_add(at * ITEM_BYTES), Some(at + 1)));
        let places = 0..if is_shared { 0 } else { room };
        items.chain(places.map(move |at| slot(fields.wrapping_add(at * FIELD_BYTES), None)))
    }

    /// Whether any key has been added, removed or given another value since [`Self::mark`].
    #[inline]
    pub fn has_changed(self) -> bool {
        self.slots().any(|slot| slot.has_changed())
    }

    #[inline]
    pub fn entries(self) -> impl Iterator<Item = MarkedEntry<'a>> {
        self.slots().filter(|slot| slot.kind() != ffi::LUA_TNIL)
    }

    #[inline]
    pub fn mark(self) {
        for slot in self.slots().filter(|slot| slot.kind() != ffi::LUA_TVECTOR) {
            // SAFETY: the word lies within the slot, and is part of no value but a vector.
            unsafe { slot.value.add(SPARE).cast::<i32>().cast_mut().write(UNCHANGED) };
        }
    }
}

impl<'a> MarkedEntry<'a> {
    #[inline]
    fn kind(&self) -> i32 {
        // SAFETY: every slot has a type.
        unsafe { read(self.value, TYPE) }
    }

    #[inline]
    pub fn has_changed(&self) -> bool {
        // SAFETY: every slot has the word, and the patch sets it in a new one.
        unsafe { read::<i32>(self.value, SPARE) != UNCHANGED }
    }

    /// Its value, if that is a table.
    #[inline]
    pub fn table(&self) -> Option<MarkedTable<'a>> {
        // SAFETY: the value is read as what its type says it is, and lives as long as the table that holds it.
        (self.kind() == ffi::LUA_TTABLE).then(|| MarkedTable(unsafe { read(self.value, 0) }, PhantomData))
    }

    /// Its key, if that is a number or text.
    #[inline]
    pub fn key(&self) -> Option<Slot<'a>> {
        if let Some(item) = self.item {
            return Some(Slot::Number(item as f64));
        }
        // SAFETY: it is a field with a value, so its key is alive, and is read as what its type says it is.
        unsafe {
            match read::<i32>(self.value, KEY + TYPE) & 0xf {
                ffi::LUA_TNUMBER => Some(Slot::Number(read(self.value, KEY))),
                ffi::LUA_TSTRING => {
                    let text = read::<*const u8>(self.value, KEY);
                    let length = read::<u32>(text, TEXT_LENGTH) as usize;
                    Some(Slot::Text(std::slice::from_raw_parts(text.add(TEXT_LENGTH + 4), length)))
                }
                _ => None,
            }
        }
    }
}
