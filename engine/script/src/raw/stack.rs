//! The arguments and results of one native call.
//!
//! Three rules make it sound, whatever its caller does:
//! - An index outside the stack reads as nil, and any other use of one panics, as does a `raw_` call on what is no table.
//! - A push makes room first.
//! - Only a method that takes `&mut self` can run the collector or any Lua. So text and tables that are borrowed from
//!   `&self` stay alive, popped or not, for as long as the compiler lets them be used.

use std::cell::Cell;
use std::ffi::{CStr, CString, c_char, c_int};

use mlua::ffi;
use moonkeep_luau as luau;

use super::layout::{Prefetch, Raw, RawTable, Values};
use crate::compile::Bytecode;
use crate::error::Error;
use crate::meter::Meter;

/// Luau's categories of memory.
pub(super) const RULES: c_int = 0;
pub(super) const VIEW: c_int = 1;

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

/// A value that is kept for as long as the VM lives. The default is nil.
#[derive(Clone, Copy, Default)]
pub struct Kept(c_int);

/// One frame of the Lua call stack.
pub struct Frame<'a> {
    pub file: &'a str,
    pub line: c_int,
    /// The line that its function starts on.
    pub first_line: c_int,
    pub function: Option<&'a str>,
}

impl Frame<'_> {
    /// Natives are "[C]", and the prelude is "[engine]…".
    pub fn is_mod(&self) -> bool {
        !self.file.starts_with('[')
    }
}

/// The values of one native call, counted from 1, or from the top with -1.
///
/// Text cannot be used after a call that might have freed it:
///
/// ```compile_fail,E0502
/// fn misuse(stack: &mut moonkeep_script::Stack) {
///     let text = stack.get(-1);
///     stack.pop(1);
///     stack.push_table(0, 0);
///     println!("{text:?}");
/// }
/// ```
pub struct Stack<'a> {
    state: *mut ffi::lua_State,
    meter: &'a Meter,
    /// How many values there are, and how many there is room for.
    top: Cell<c_int>,
    room: Cell<c_int>,
}

/// Makes one call of the C interface, whose conditions the lines before it have checked.
macro_rules! checked {
    ($stack:ident.$function:ident($($argument:expr),*)) => {
        // SAFETY: the state is that of a running native, and the rules at the top of this file are kept.
        unsafe { ffi::$function($stack.state, $($argument),*) }
    };
    ($stack:ident.values.$method:ident($($argument:expr),*)) => {
        // SAFETY: the same.
        unsafe { Values($stack.state).$method($($argument),*) }
    };
    ($stack:ident.luau::$function:ident($($argument:expr),*)) => {
        // SAFETY: the same.
        unsafe { luau::$function($stack.state, $($argument),*) }
    };
}

/// The bookkeeping that keeps the first two rules.
impl<'a> Stack<'a> {
    /// # Safety
    /// `state` is running a native or a hook until this is dropped, has `room` free places, and is used by nothing else.
    #[inline]
    pub(super) unsafe fn new(state: *mut ffi::lua_State, meter: &'a Meter, room: c_int) -> Self {
        let stack = Self { state, meter, top: Cell::new(0), room: Cell::new(0) };
        stack.recount();
        stack.room.set(stack.top() + room);
        stack
    }

    #[inline]
    fn recount(&self) {
        self.top.set(checked!(self.values.count()));
    }

    /// The index from the bottom, if there is a value.
    #[inline]
    fn find(&self, index: c_int) -> Option<c_int> {
        let place = if index < 0 { self.top() + 1 + index } else { index };
        (1..=self.top()).contains(&place).then_some(place)
    }

    #[inline]
    fn place(&self, index: c_int) -> c_int {
        self.find(index).expect("a native uses only values that are on its stack")
    }

    #[inline]
    fn table_place(&self, index: c_int) -> c_int {
        assert!(self.is_table(index), "a native checks for a table before it looks into one");
        self.place(index)
    }

    #[inline]
    fn reserve(&self, count: c_int) {
        let wanted = self.top().saturating_add(count);
        if wanted > self.room.get() {
            assert!(checked!(self.lua_checkstack(count)) != 0, "a native holds only a few values");
            self.room.set(wanted);
        }
    }

    /// Makes room for a value that the caller then pushes.
    #[inline]
    fn grow(&self) {
        self.reserve(1);
        self.top.set(self.top() + 1);
    }

    /// Checks for values that the caller then pops.
    #[inline]
    fn shrink(&self, count: c_int) {
        assert!((0..=self.top()).contains(&count), "a native pops only values that are on its stack");
        self.top.set(self.top() - count);
    }

    #[inline]
    fn type_of(&self, index: c_int) -> c_int {
        self.find(index).map_or(ffi::LUA_TNONE, |place| checked!(self.values.type_of(place)))
    }

    /// For reading a table in place.
    #[inline]
    pub fn raw_table(&self, index: c_int) -> Option<RawTable<'_>> {
        checked!(self.values.get(self.find(index)?)).table()
    }

    /// The bytes of the text at a place.
    #[inline]
    fn text_at(&self, place: c_int) -> &[u8] {
        let mut length = 0;
        let text = checked!(self.lua_tolstring(place, &mut length));
        // SAFETY: the callers have seen that it is text, which never moves, and is not freed while `self` is borrowed.
        unsafe { std::slice::from_raw_parts(text.cast(), length) }
    }

    #[inline]
    pub fn meter(&self) -> &'a Meter {
        self.meter
    }
}

/// What never runs the collector.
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

    /// Asks for a table's memory, without waiting for it.
    #[inline]
    pub fn prefetch(&self, index: c_int) -> Prefetch<'_> {
        let table = Prefetch(self.raw_table(index));
        table.header();
        table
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

    /// Keeps a table out of every [journal](super::Vm::open_journal).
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
        checked!(self.luau::mk_pushtable(table.pointer().cast()));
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
        let table = self.table_place(table);
        checked!(self.lua_getreadonly(table)) != 0
    }

    pub fn raw_set_frozen(&self, table: c_int, frozen: bool) {
        let table = self.table_place(table);
        checked!(self.lua_setreadonly(table, frozen.into()));
    }

    /// The frames of the call stack, innermost first.
    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        // SAFETY: Luau gives null, or text that ends in a zero and belongs to a function which is running.
        let text =
            |text: *const c_char| (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })?.to_str().ok();
        (0..).map_while(move |level| {
            // SAFETY: it holds only integers and pointers.
            let mut info: ffi::lua_Debug = unsafe { std::mem::zeroed() };
            (checked!(self.lua_getinfo(level, c"sln".as_ptr(), &mut info)) != 0).then(|| Frame {
                file: text(info.source).and_then(|source| source.strip_prefix('=')).unwrap_or_default(),
                line: info.currentline,
                first_line: info.linedefined,
                function: text(info.name),
            })
        })
    }

    /// Pushes a local of a frame, and gives its name. Both are counted as `frames` and Lua do, from 0 and from 1. Only
    /// code that was compiled with its names has any.
    pub fn push_local(&self, frame: c_int, local: c_int) -> Option<String> {
        self.reserve(1);
        let name = checked!(self.lua_getlocal(frame, local));
        self.recount();
        // SAFETY: Luau gives null, or text that ends in a zero and belongs to a function which is running.
        (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned())
    }

    /// Pushes an upvalue of the function at `index`, counted from 1, and gives its name.
    pub fn push_upvalue(&self, index: c_int, upvalue: c_int) -> Option<String> {
        let function = self.find(index)?;
        self.reserve(1);
        let name = checked!(self.lua_getupvalue(function, upvalue));
        self.recount();
        // SAFETY: Luau gives null, or text that ends in a zero and belongs to the function, which is on the stack.
        (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned())
    }

    /// Charges a native's work.
    #[inline]
    pub fn charge(&self, steps: impl TryInto<u64>) -> Result<(), Error> {
        if self.meter.charge(steps.try_into().unwrap_or(0)) { Err(self.stop()) } else { Ok(()) }
    }

    /// The error for a limit that has been passed, at the line of the mod that passed it.
    #[cold]
    pub fn stop(&self) -> Error {
        self.meter.stop(|| {
            let place = self.frames().find(|frame| frame.is_mod() && frame.line > 1);
            let place = place.or_else(|| self.frames().find(Frame::is_mod));
            place.map(|frame| format!("{}:{}: ", frame.file, frame.line)).unwrap_or_default()
        })
    }

    /// The error to raise now that the steps are gone, if the code that is running must stop.
    #[cold]
    pub(super) fn overdrawn(&self) -> Option<Error> {
        let in_mod = self.frames().next().is_some_and(|frame| frame.is_mod());
        (in_mod || self.meter.charge(0)).then(|| self.stop())
    }
}

/// What may run the collector. Raising a Lua error does.
impl Stack<'_> {
    #[cold]
    pub(super) fn raise(&mut self, error: Error) -> ! {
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

    /// In a [wrapper](super::Vm::wrapper), runs the original on the arguments as they are now, and returns how many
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
