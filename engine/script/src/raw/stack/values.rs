//! Reading, pushing and popping values, none of which runs the collector.

use std::ffi::{CStr, c_int};

use mlua::ffi;
use moonkeep_luau as luau;

use super::{Kept, RULES, Stack, VIEW};
use crate::raw::layout::{Raw, RawTable, Values};

/// A value on the stack, as far as it can be read without looking inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot<'a> {
    Nil,
    Bool(bool),
    Number(f64),
    Text(&'a [u8]),
    /// The address, which serves only to tell tables apart.
    Table(usize),
    Other(&'static str),
}

impl Slot<'_> {
    /// For "expected a number, not …".
    pub fn describe(self) -> String {
        match self {
            Slot::Nil => "nil".into(),
            Slot::Bool(value) => value.to_string(),
            Slot::Number(value) => value.to_string(),
            Slot::Text(text) => format!("\"{}\"", String::from_utf8_lossy(&text[..text.len().min(40)])),
            Slot::Table(_) => "a table".into(),
            Slot::Other(name) => format!("a {name}"),
        }
    }
}

impl Stack<'_> {
    #[inline]
    pub fn top(&self) -> c_int {
        self.top.get()
    }

    /// Drops values, or adds nils, until there are this many.
    #[inline]
    pub fn set_top(&self, top: c_int) {
        if top <= self.top() {
            return self.pop(self.top().saturating_sub(top));
        }
        self.reserve(top - self.top());
        self.top.set(top);
        checked!(self.lua_settop(top));
    }

    #[inline]
    pub fn pop(&self, count: c_int) {
        self.shrink(count);
        checked!(self.values.truncate(self.top()));
    }

    /// Moves the values after `index` down over it.
    pub fn remove(&self, index: c_int) {
        let place = self.place(index);
        self.shrink(1);
        checked!(self.lua_remove(place));
    }

    /// Moves the top value to `index`.
    #[inline]
    pub fn replace(&self, index: c_int) {
        let place = self.place(index);
        self.shrink(1);
        checked!(self.lua_replace(place));
    }

    #[inline(always)]
    pub fn get(&self, index: c_int) -> Slot<'_> {
        let Some(place) = self.find(index) else { return Slot::Nil };
        match checked!(self.values.get(place)) {
            Raw::Other => match self.type_of(place) {
                ffi::LUA_TNIL => Slot::Nil,
                ffi::LUA_TFUNCTION => Slot::Other("function"),
                ffi::LUA_TTHREAD => Slot::Other("thread"),
                _ => Slot::Other("userdata"),
            },
            Raw::Bool(value) => Slot::Bool(value),
            Raw::Number(number) => Slot::Number(number),
            Raw::Text(text) => Slot::Text(text.bytes()),
            Raw::Table(table) => Slot::Table(table.address()),
        }
    }

    /// A number, or text that Lua reads as one.
    #[inline]
    pub fn to_number(&self, index: c_int) -> Option<f64> {
        let (place, mut is_number) = (self.find(index)?, 0);
        if let Raw::Number(number) = checked!(self.values.get(place)) {
            return Some(number);
        }
        let number = checked!(self.lua_tonumberx(place, &mut is_number));
        (is_number != 0).then_some(number)
    }

    #[inline]
    pub fn is_nil(&self, index: c_int) -> bool {
        matches!(self.type_of(index), ffi::LUA_TNONE | ffi::LUA_TNIL)
    }

    #[inline]
    pub fn is_table(&self, index: c_int) -> bool {
        self.type_of(index) == ffi::LUA_TTABLE
    }

    #[inline]
    pub fn truthy(&self, index: c_int) -> bool {
        self.find(index).is_some_and(|place| checked!(self.lua_toboolean(place)) != 0)
    }

    /// Luau's own `#`, which for a list with holes depends on its history.
    #[inline]
    pub fn luau_length(&self, table: c_int) -> c_int {
        let table = self.table_place(table);
        checked!(self.lua_objlen(table)) as c_int
    }

    /// How many entries a table has room for; 0 for any other value.
    pub fn capacity(&self, index: c_int) -> usize {
        self.raw_table(index).map_or(0, RawTable::capacity)
    }

    /// Lua's `#`, with no metamethod: the border that doubling and then halving finds. It takes a few steps.
    #[inline]
    pub fn length(&self, table: c_int) -> c_int {
        let table = self.table_place(table);
        checked!(self.luau::mk_listlength(table))
    }

    /// A number that stays the same until the table may have gained a key, and is no other table's.
    #[inline]
    pub fn watch_keys(&self, table: c_int) -> u32 {
        let table = self.table_place(table);
        checked!(self.luau::mk_watchkeys(table))
    }

    /// Keeps a table out of every [journal](crate::Vm::open_journal).
    pub fn exempt_from_journal(&self, table: c_int) {
        let table = self.table_place(table);
        checked!(self.luau::mk_exempt(table));
    }

    /// While this is set, a mod's `table.insert` always calls the function of that name.
    pub fn set_guarded(&self, guarded: bool) {
        checked!(self.luau::mk_setguarded(guarded));
    }

    /// Counts what is allocated from now on as the view's, or as the rules'.
    pub fn count_as_view(&self, is_view: bool) {
        checked!(self.lua_setmemcat(if is_view { VIEW } else { RULES }));
    }

    /// Only a native has a stack, and it can reach no other's, so the table is this VM's.
    #[inline]
    pub fn push_raw_table(&self, table: RawTable) {
        self.grow();
        checked!(self.values.push_table(table));
    }

    /// The bytes that the rules hold, or the view if it is running.
    pub fn bytes_held(&self) -> usize {
        checked!(self.lua_totalbytes(if self.meter.is_viewing() { VIEW } else { RULES }))
    }

    #[inline]
    pub fn push_nil(&self) {
        self.grow();
        checked!(self.lua_pushnil());
    }

    #[inline]
    pub fn push_bool(&self, value: bool) {
        self.grow();
        checked!(self.lua_pushboolean(value.into()));
    }

    #[inline]
    pub fn push_number(&self, value: impl Into<f64>) {
        let value = value.into();
        self.grow();
        checked!(self.values.push_number(value));
    }

    #[inline]
    pub fn push_copy(&self, index: c_int) {
        let Some(place) = self.find(index) else { return self.push_nil() };
        self.grow();
        checked!(self.lua_pushvalue(place));
    }

    #[inline]
    pub fn push_kept(&self, kept: Kept) {
        self.grow();
        checked!(self.lua_rawgeti_(ffi::LUA_REGISTRYINDEX, kept.0));
    }

    /// The same as pushing it and reading it, and mostly quicker.
    #[inline(always)]
    pub fn kept(&self, kept: Kept) -> Raw<'_> {
        let in_row = checked!(self.values.registry()).and_then(|all| all.item_in_row(kept.0 as usize));
        in_row.unwrap_or_else(|| self.look_up_kept(kept))
    }

    #[cold]
    fn look_up_kept(&self, kept: Kept) -> Raw<'_> {
        self.push_kept(kept);
        self.pop_raw()
    }

    /// `table[item]`, where nil is `Other`.
    #[inline(always)]
    pub fn item_of<'a>(&'a self, table: RawTable<'a>, item: c_int) -> Raw<'a> {
        table.item_in_row(item as usize).unwrap_or_else(|| self.look_up_item(table, item))
    }

    fn look_up_item<'a>(&'a self, table: RawTable<'a>, item: c_int) -> Raw<'a> {
        self.push_raw_table(table);
        self.raw_item(-1, item);
        let found = self.pop_raw();
        self.pop(1);
        found
    }

    fn pop_raw(&self) -> Raw<'_> {
        let value = self.raw(-1);
        self.pop(1);
        value
    }

    /// Pushes `table[item]`, and says whether it is there.
    #[inline]
    pub fn raw_item(&self, table: c_int, item: c_int) -> bool {
        let table = self.table_place(table);
        self.grow();
        checked!(self.lua_rawgeti_(table, item)) != ffi::LUA_TNIL
    }

    /// Whether there is a `table[item]`.
    #[inline]
    pub fn holds(&self, table: c_int, item: c_int) -> bool {
        let held = self.raw_item(table, item);
        self.pop(1);
        held
    }

    /// Pushes `table[name]`, and says whether it is there.
    #[inline]
    pub fn raw_field(&self, table: c_int, name: &CStr) -> bool {
        let table = self.table_place(table);
        self.grow();
        checked!(self.lua_rawgetfield(table, name.as_ptr())) != ffi::LUA_TNIL
    }

    /// Replaces the key on top with its value.
    #[inline]
    pub fn raw_get(&self, table: c_int) {
        let table = self.table_place(table);
        checked!(self.lua_rawget(table));
    }

    /// Pushes the first key and value at or after `cursor`, in hash order, and returns the next cursor.
    #[inline]
    pub fn raw_entry(&self, table: c_int, cursor: c_int) -> Option<c_int> {
        let table = self.table_place(table);
        self.reserve(2);
        let next = Some(checked!(self.lua_rawiter(table, cursor.max(0)))).filter(|next| *next >= 0)?;
        self.top.set(self.top() + 2);
        Some(next)
    }

    /// Pops a value into `table[item]`, for a list that the native has made, so that the write cannot be refused.
    #[inline]
    pub fn set_own_item(&self, table: c_int, item: usize) {
        // Luau raises an error past this size.
        assert!(!self.raw_is_frozen(table) && item < 1 << 26, "a native's own list can be written");
        let table = self.place(table);
        self.shrink(1);
        checked!(self.lua_rawseti_(table, item as c_int));
    }

    /// Pushes the metatable, protected or not, if there is one.
    #[inline]
    pub fn push_metatable(&self, index: c_int) -> bool {
        self.reserve(1);
        let pushed = self.find(index).is_some_and(|place| checked!(self.lua_getmetatable(place)) != 0);
        self.top.set(self.top() + c_int::from(pushed));
        pushed
    }

    /// The address of a table or a function, which serves only to tell it from others.
    pub fn address(&self, index: c_int) -> usize {
        self.find(index).map_or(0, |place| checked!(self.lua_topointer(place)).addr())
    }

    /// The address of the metatable, or 0.
    #[inline]
    pub fn metatable_address(&self, index: c_int) -> usize {
        self.find(index).map_or(0, |place| checked!(self.lua_getmetatablepointer(place)).addr())
    }

    #[inline]
    pub fn raw_is_frozen(&self, table: c_int) -> bool {
        self.raw_table(self.table_place(table)).is_some_and(RawTable::is_frozen)
    }

    #[inline]
    pub fn raw_set_frozen(&self, table: c_int, frozen: bool) {
        if self.raw_is_frozen(table) != frozen {
            let table = self.place(table);
            checked!(self.lua_setreadonly(table, frozen.into()));
        }
    }
}
