//! What is read straight from Luau's memory. `luau/vm/access.cpp` does not compile if that layout changes.

mod write_marks;

use std::marker::PhantomData;
use std::ptr::NonNull;

use mlua::ffi;

const POINTER: usize = size_of::<usize>();
/// Where a table keeps the logarithm of its room for fields, its room for items, and its pointers.
const FIELD_DOUBLINGS: usize = 6;
const ITEM_COUNT: usize = 8;
const METATABLE: usize = 16;
const ITEMS: usize = 16 + POINTER;
const FIELDS: usize = 16 + 2 * POINTER;
/// Its stamp is in use only while one of its flags says so.
const FLAGS: usize = 4;
const WATCHED: u8 = 4;
const STAMP: usize = 20 + 4 * POINTER;
/// Where a thread keeps the two ends of the running function's values.
const TOP: usize = 8;
const BASE: usize = 8 + POINTER;
/// Where it keeps what all threads share, which begins with the table of kept values.
const SHARED: usize = 8 + 2 * POINTER;
pub(super) const ITEM_BYTES: usize = 16;
const FIELD_BYTES: usize = 32;
/// Where a value keeps its type, and a field its key. A key is like a value, with its type in the lowest four bits.
const TYPE: usize = 12;
const KEY: usize = 16;
/// Where text keeps its hash, its length and its bytes.
const HASH: usize = 8 + POINTER;
const LENGTH: usize = 12 + POINTER;
const BYTES: usize = 16 + POINTER;
/// Only the start of a larger table is fetched.
const MOST_DOUBLINGS: u8 = 4;

/// An object in Luau's memory, which the collector cannot free during `'a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Object<'a>(NonNull<u8>, PhantomData<&'a ()>);

impl Object<'_> {
    #[inline]
    fn member<T: Copy>(self, offset: usize) -> T {
        // SAFETY: it is alive, and each offset above is that of an integer or a pointer within its kind of object.
        unsafe { self.0.add(offset).cast::<T>().read() }
    }
}

/// A key or a value, as it lies in a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Raw<'a> {
    Bool(bool),
    Number(f64),
    Text(RawText<'a>),
    Table(RawTable<'a>),
    Other,
}

impl<'a> Raw<'a> {
    #[inline]
    pub fn table(self) -> Option<RawTable<'a>> {
        if let Raw::Table(table) = self { Some(table) } else { None }
    }

    #[inline]
    pub fn text(self) -> Option<RawText<'a>> {
        if let Raw::Text(text) = self { Some(text) } else { None }
    }

    /// # Safety
    /// `place` is the address of a value or a key whose object lives for the lifetime.
    #[inline]
    unsafe fn at(place: *const u8) -> Self {
        // SAFETY: it is read as what its type says it is.
        unsafe {
            let object = || Object(place.cast::<NonNull<u8>>().read(), PhantomData);
            match type_at(place) {
                ffi::LUA_TNUMBER => Raw::Number(place.cast::<f64>().read_unaligned()),
                ffi::LUA_TSTRING => Raw::Text(RawText(object())),
                ffi::LUA_TTABLE => Raw::Table(RawTable(object())),
                ffi::LUA_TBOOLEAN => Raw::Bool(place.cast::<i32>().read() != 0),
                _ => Raw::Other,
            }
        }
    }
}

/// Lua holds each text once, so two are equal if they are the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RawText<'a>(Object<'a>);

impl<'a> RawText<'a> {
    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        // SAFETY: text never moves or changes, and has this many bytes.
        unsafe {
            std::slice::from_raw_parts(self.0.0.as_ptr().add(BYTES), self.0.member::<u32>(LENGTH) as usize)
        }
    }

    /// Luau's hash of all its bytes, which is the same on every machine.
    #[inline]
    pub fn content_hash(self) -> u32 {
        self.0.member(HASH)
    }
}

/// A table, compared by identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RawTable<'a>(Object<'a>);

/// One key of a table with its value, and the cursor from which [`Stack::raw_entry`](super::Stack::raw_entry) finds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RawEntry<'a> {
    pub key: Raw<'a>,
    pub value: Raw<'a>,
    pub cursor: i32,
}

impl<'a> RawTable<'a> {
    /// # Safety
    /// `address` is null, or that of a table in a VM whose collector does not run during the lifetime.
    #[inline]
    pub(super) unsafe fn at(address: *const u8) -> Option<Self> {
        NonNull::new(address.cast_mut()).map(|address| Self(Object(address, PhantomData)))
    }

    #[inline]
    pub(super) fn pointer(self) -> *const u8 {
        self.0.0.as_ptr()
    }

    /// It serves only to tell tables apart.
    #[inline]
    pub fn address(self) -> usize {
        self.pointer().addr()
    }

    #[inline]
    pub fn metatable(self) -> Option<Self> {
        // SAFETY: a living table's metatable lives too.
        unsafe { Self::at(self.0.member(METATABLE)) }
    }

    #[inline]
    pub(super) fn capacity(self) -> usize {
        self.item_count() + (1 << self.0.member::<u8>(FIELD_DOUBLINGS).min(30))
    }

    /// Whether all of it is soon read.
    #[inline]
    pub fn is_small(self) -> bool {
        self.capacity() <= 2 << MOST_DOUBLINGS
    }

    #[inline]
    fn item_count(self) -> usize {
        self.0.member::<u32>(ITEM_COUNT) as usize
    }

    /// A number that a walk over many tables may leave in each, to spare itself a map. It starts as any number, and a
    /// table whose keys are watched has no room for one.
    #[inline]
    pub fn hint(self) -> Option<u32> {
        (self.0.member::<u8>(FLAGS) & WATCHED == 0).then(|| self.0.member(STAMP))
    }

    /// Says whether it had room.
    #[inline]
    pub fn set_hint(self, hint: u32) -> bool {
        // SAFETY: the stamp lies within the table, and nothing else reads it while the flag is clear.
        self.hint().map(|_| unsafe { self.0.0.add(STAMP).cast::<u32>().write(hint) }).is_some()
    }

    /// In an order that depends on its history.
    #[inline]
    pub fn entries(self) -> impl Iterator<Item = RawEntry<'a>> {
        // The table is measured again for each, since a write in between may have resized it.
        (0..).take_while(move |cursor| *cursor < self.capacity()).filter_map(move |cursor| {
            // SAFETY: the cursor is within the room for items and then fields, and a field with a value has a key.
            unsafe {
                let field = cursor.checked_sub(self.item_count());
                let place = match field {
                    None => self.items().add(cursor * ITEM_BYTES),
                    Some(field) => self.fields().add(field * FIELD_BYTES),
                };
                (type_at(place) != ffi::LUA_TNIL).then(|| RawEntry {
                    key: field.map_or(Raw::Number((cursor as i32 + 1).into()), |_| Raw::at(place.add(KEY))),
                    value: Raw::at(place),
                    cursor: cursor as i32,
                })
            }
        })
    }

    /// The value under a text, with no metamethod.
    #[inline]
    pub fn field(self, name: RawText) -> Option<Raw<'a>> {
        let mask = (1 << self.0.member::<u8>(FIELD_DOUBLINGS).min(30)) - 1;
        // SAFETY: a key's chain starts at the field that its hash gives, and stays among the fields.
        unsafe {
            let mut place = self.fields().add((name.content_hash() & mask) as usize * FIELD_BYTES);
            while type_at(place.add(KEY)) != ffi::LUA_TSTRING
                || place.add(KEY).cast::<*mut u8>().read() != name.0.0.as_ptr()
            {
                let next = place.add(KEY + TYPE).cast::<i32>().read() >> 4;
                if next == 0 {
                    return None;
                }
                place = place.offset(next as isize * FIELD_BYTES as isize);
            }
            (type_at(place) != ffi::LUA_TNIL).then(|| Raw::at(place))
        }
    }

    /// An item, counted from 1, if Luau keeps it in a row with the others. It may keep any item elsewhere.
    #[inline]
    pub fn item_in_row(self, item: usize) -> Option<Raw<'a>> {
        let place = item.checked_sub(1).filter(|place| *place < self.item_count())?;
        // SAFETY: it is within the room for items.
        Some(unsafe { Raw::at(self.items().add(place * ITEM_BYTES)) })
    }

    #[inline]
    fn items(self) -> *const u8 {
        self.0.member(ITEMS)
    }

    #[inline]
    fn fields(self) -> *const u8 {
        self.0.member(FIELDS)
    }

    /// Asks for the table itself, without waiting for it.
    #[inline]
    pub fn prefetch(self) -> Prefetch<'a> {
        let prefetch = Prefetch(Some(self));
        prefetch.header();
        prefetch
    }
}

/// # Safety
/// `value` is the address of one of Luau's values or keys.
#[inline]
unsafe fn type_at(value: *const u8) -> i32 {
    // SAFETY: the type lies within it.
    unsafe { value.add(TYPE).cast::<i32>().read() & 0xf }
}

/// The values of the function that a thread is running. Luau's interface does the same, but at the price of a call.
#[derive(Clone, Copy)]
pub(super) struct Values(pub *mut ffi::lua_State);

/// # Safety
/// The thread is running a native or a hook, and each `place` holds one of its values, counted from 1.
impl Values {
    #[inline]
    unsafe fn end(self, offset: usize) -> *mut *mut u8 {
        // SAFETY: both offsets are those of pointers within a thread.
        unsafe { self.0.cast::<u8>().add(offset).cast() }
    }

    #[inline]
    unsafe fn address(self, place: i32) -> *mut u8 {
        // SAFETY: values lie in a row from the base.
        unsafe { self.end(BASE).read().add((place - 1) as usize * ITEM_BYTES) }
    }

    #[inline]
    pub unsafe fn count(self) -> i32 {
        // SAFETY: they lie in a row up to the top.
        unsafe { ((self.end(TOP).read().addr() - self.end(BASE).read().addr()) / ITEM_BYTES) as i32 }
    }

    #[inline]
    pub unsafe fn type_of(self, place: i32) -> i32 {
        // SAFETY: there is a value.
        unsafe { type_at(self.address(place)) }
    }

    /// Nil is `Other`. The collector must not run during the lifetime.
    #[inline]
    pub unsafe fn get<'a>(self, place: i32) -> Raw<'a> {
        // SAFETY: there is a value.
        unsafe { Raw::at(self.address(place)) }
    }

    /// The table of kept values, which lives as long as the VM.
    #[inline]
    pub unsafe fn registry<'a>(self) -> Option<RawTable<'a>> {
        // SAFETY: it is null until the VM has been told to count steps.
        unsafe { RawTable::at(self.end(SHARED).read().cast::<*const u8>().read()) }
    }

    /// There must be room for it, and it must be this VM's.
    #[inline]
    pub unsafe fn push_table(self, table: RawTable) {
        // SAFETY: the place at the top is free, and a running thread needs no barrier.
        unsafe {
            let top = self.end(TOP).read();
            top.cast::<*const u8>().write(table.pointer());
            top.add(TYPE).cast::<i32>().write(ffi::LUA_TTABLE);
            self.end(TOP).write(top.add(ITEM_BYTES));
        }
    }

    /// There must be at least this many.
    #[inline]
    pub unsafe fn truncate(self, count: i32) {
        // SAFETY: the top only comes down.
        unsafe { self.end(TOP).write(self.address(count + 1)) }
    }

    /// There must be room for it. A running thread needs no barrier.
    #[inline]
    pub unsafe fn push_number(self, number: f64) {
        // SAFETY: the place at the top is free.
        unsafe {
            let top = self.end(TOP).read();
            top.cast::<f64>().write_unaligned(number);
            top.add(TYPE).cast::<i32>().write(ffi::LUA_TNUMBER);
            self.end(TOP).write(top.add(ITEM_BYTES));
        }
    }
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
            [0, FIELDS].into_iter().for_each(|at| Self::line(table.pointer().wrapping_add(at)));
        }
    }

    /// Asks for its fields. This waits for the table itself.
    #[inline]
    pub fn fields(&self) {
        if let Some(table) = self.0 {
            let bytes = FIELD_BYTES << table.0.member::<u8>(FIELD_DOUBLINGS).min(MOST_DOUBLINGS);
            let lines = (0..bytes).step_by(64).chain([bytes - 1]);
            lines.for_each(|at| Self::line(table.fields().wrapping_add(at)));
        }
    }
}
