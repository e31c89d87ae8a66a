//! What may run the collector, and so takes `&mut self`. Raising a Lua error does.

use std::ffi::{CStr, CString, c_int};

use mlua::ffi;
use moonkeep_luau as luau;

use super::{Kept, Stack};
use crate::compile::Bytecode;
use crate::error::Error;

impl Stack<'_> {
    #[cold]
    pub(in crate::raw) fn raise(&mut self, error: Error) -> ! {
        // A hook may find the stack at Luau's limit for natives, which this call does not hold to.
        checked!(self.lua_rawcheckstack(1));
        self.room.set(self.top() + 1);
        self.push_text(&error.0);
        checked!(self.lua_error())
    }

    /// Makes a function the one that sorts keys: `for k, v in sorter, t` then loops in its order. It takes a table,
    /// charges for its work, and gives a list with no room to spare, and whether that order lasts.
    pub fn set_sorter(&mut self, function: c_int) {
        assert!(self.type_of(function) == ffi::LUA_TFUNCTION, "a sorter is a function");
        let function = self.place(function);
        self.reserve(3);
        checked!(self.luau::mk_setsorter(function));
    }

    /// Pushes a table's sorted keys, in a list that nobody may change; or their count, if they are 1 to n.
    pub fn push_sorted_keys(&mut self, table: c_int) {
        let table = self.table_place(table);
        self.reserve(3);
        checked!(self.luau::mk_pushkeys(table));
        self.recount();
    }

    pub fn collect_garbage(&mut self) {
        checked!(self.lua_gc(ffi::LUA_GCCOLLECT, 0));
    }

    #[inline]
    pub fn push_text(&mut self, text: impl AsRef<[u8]>) {
        let text = text.as_ref();
        self.grow();
        checked!(self.lua_pushlstring_(text.as_ptr().cast(), text.len()));
    }

    #[inline]
    pub fn push_table(&mut self, items: usize, fields: usize) {
        let [items, fields] = [items, fields].map(|count| c_int::try_from(count).unwrap_or(c_int::MAX));
        self.grow();
        checked!(self.lua_createtable(items, fields));
    }

    /// Pushes a copy of the table, with its metatable and not frozen.
    pub fn push_clone(&mut self, table: c_int) {
        let table = self.table_place(table);
        self.grow();
        checked!(self.lua_clonetable(table));
    }

    pub fn raw_clear(&mut self, table: c_int) {
        let table = self.table_place(table);
        checked!(self.lua_cleartable(table));
    }

    /// Pushes Lua's own text for a value. For a table or a function it may hold an address.
    pub fn push_lua_text(&mut self, index: c_int) {
        let place = self.place(index);
        self.reserve(ffi::LUA_MINSTACK);
        checked!(self.luaL_tolstring_(place, std::ptr::null_mut()));
        self.recount();
    }

    /// Pops a value, and keeps it.
    pub fn keep(&mut self) -> Kept {
        let place = self.place(-1);
        let kept = Kept(checked!(self.lua_ref(place)));
        self.pop(1);
        kept
    }

    /// Pops a value into `table[item]`.
    #[inline]
    pub fn raw_set_item(&mut self, table: c_int, item: usize) {
        let table = self.table_place(table);
        self.shrink(1);
        checked!(self.lua_rawseti_(table, item as c_int));
    }

    /// Pops a value into `table[name]`.
    #[inline]
    pub fn raw_set_field(&mut self, table: c_int, name: &CStr) {
        let table = self.table_place(table);
        self.shrink(1);
        checked!(self.lua_rawsetfield(table, name.as_ptr()));
    }

    /// Pops a key and a value into `table`.
    #[inline]
    pub fn raw_set(&mut self, table: c_int) {
        let table = self.table_place(table);
        self.shrink(2);
        checked!(self.lua_rawset(table));
    }

    /// Pops a metatable, or nil, onto the table.
    pub fn raw_set_metatable(&mut self, table: c_int) {
        let table = self.table_place(table);
        assert!(self.is_table(-1) || self.is_nil(-1), "a metatable is a table");
        self.shrink(1);
        checked!(self.lua_setmetatable(table));
    }

    /// Calls the value that lies under its arguments, and leaves this many results.
    #[inline]
    pub fn call(&mut self, arguments: c_int, results: u8) {
        self.reserve(results.into());
        self.call_for(arguments, results.into());
    }

    /// The same, and leaves all its results.
    pub fn call_for_all(&mut self, arguments: c_int) {
        self.call_for(arguments, ffi::LUA_MULTRET);
    }

    #[inline]
    fn call_for(&mut self, arguments: c_int, results: c_int) {
        assert!((0..self.top()).contains(&arguments), "a function lies under its arguments");
        checked!(self.lua_call(arguments, results));
        self.recount();
    }

    /// Pushes a function with the table at `globals` as its globals.
    pub fn load(&mut self, file: &str, bytecode: &Bytecode, globals: c_int) -> Result<(), Error> {
        let name = CString::new(format!("={file}")).map_err(|error| Error(error.to_string()))?;
        let (globals, bytes) = (self.table_place(globals), bytecode.as_bytes());
        self.reserve(ffi::LUA_MINSTACK);
        let status = checked!(self.luau_load(name.as_ptr(), bytes.as_ptr().cast(), bytes.len(), globals));
        self.recount();
        if status == 0 { Ok(()) } else { crate::fail!("{file}:1: cannot be loaded") }
    }

    /// In a [wrapper](crate::Vm::wrapper), runs the original on the arguments as they are now, and returns how many
    /// results it pushed.
    #[inline]
    pub fn call_original(&mut self) -> c_int {
        let Some(original) = checked!(self.lua_tocfunction(ffi::lua_upvalueindex(1))) else { return 0 };
        self.reserve(ffi::LUA_MINSTACK);
        // SAFETY: it has no upvalues and the room that any native has, so it can run in this frame.
        let count = unsafe { original(self.state) };
        self.recount();
        count
    }

    /// This and the next two raise Luau's own error for a bad argument, which is counted from 1.
    #[inline]
    pub fn check_table(&mut self, argument: c_int) {
        if !self.is_table(argument) {
            let argument = self.argument(argument);
            checked!(self.luaL_checktype(argument, ffi::LUA_TTABLE));
        }
    }

    #[inline]
    pub fn check_number(&mut self, argument: c_int) -> f64 {
        self.to_number(argument).unwrap_or_else(|| {
            let argument = self.argument(argument);
            checked!(self.luaL_checknumber(argument))
        })
    }

    /// A number is replaced by its text.
    #[inline]
    pub fn check_text(&mut self, argument: c_int) -> &[u8] {
        if self.type_of(argument) != ffi::LUA_TSTRING {
            let argument = self.argument(argument);
            checked!(self.luaL_checklstring(argument, std::ptr::null_mut()));
        }
        self.text_at(self.place(argument))
    }

    /// The place of an argument that may be missing, with room for the error about it.
    #[cold]
    fn argument(&self, index: c_int) -> c_int {
        let place = if index < 0 { self.place(index) } else { index };
        assert!(place > 0, "arguments are counted from 1");
        self.reserve(ffi::LUA_MINSTACK + (place - self.top()).max(0));
        place
    }
}
