//! The only unsafe code: Luau's C interface, for what mlua's safe one makes too slow or does not offer.
//! That is natives called for each entity and tick, the walk over all state, and the step counter.
//!
//! [`Stack`] is sound as long as this crate keeps to the C interface's rules: an index is in range, a
//! `raw_` call is given a table, text is read only while its string is reachable, and a native holds
//! no more than the 20 values that it is promised. Luau raises errors as C++ exceptions, which unwind
//! through these frames and run their destructors.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_int, c_void};
use std::rc::Rc;

use mlua::{Lua, ffi};

use super::host::Host;

/// No garbage is collected until a VM holds this much, which spares a reload a sixth of its time.
const FIRST_COLLECTION: usize = 10 << 20;

/// How many results a native leaves, or its error.
pub(crate) type Returns = Result<c_int, String>;

/// A value on the stack, as far as it can be read without looking inside it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot<'a> {
    Nil,
    Bool(bool),
    Number(f64),
    Text(&'a [u8]),
    /// The address, which serves only to tell tables apart.
    Table(usize),
    Other(&'static str),
}

/// The arguments and results of one native call.
pub(crate) struct Stack<'a> {
    state: *mut ffi::lua_State,
    pub host: &'a Host,
}

/// One frame of the Lua call stack.
pub(crate) struct Frame<'a> {
    pub file: &'a str,
    pub line: c_int,
    pub function: Option<&'a str>,
}

/// A table that is on its way into the processor's cache, or nothing. It must be reachable while this is used.
#[derive(Clone, Copy)]
pub(crate) struct Prefetch(*const u8);

impl Prefetch {
    /// Where Luau keeps the logarithm of a table's room for fields, its room for items, and the pointers to both. All lie
    /// within any table, and a wrong guess would only fetch or count the wrong memory.
    const COUNT: usize = 6;
    const ITEM_COUNT: usize = 8;
    const ITEMS: usize = 16 + size_of::<usize>();
    const FIELDS: usize = 16 + 2 * size_of::<usize>();
    const ITEM_BYTES: usize = 16;
    const FIELD_BYTES: usize = 32;
    const MOST_DOUBLINGS: u8 = 4;

    #[inline]
    pub fn line(_address: *const u8) {
        #[cfg(target_arch = "x86_64")]
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_address.cast());
        }
    }

    #[inline]
    pub fn again(&self) {
        if !self.0.is_null() {
            [0, Self::FIELDS].into_iter().for_each(|at| Self::line(self.0.wrapping_add(at)));
        }
    }

    /// Asks for an item of its list, counted from 1.
    #[inline]
    pub fn item(&self, item: usize) {
        if !self.0.is_null() {
            let items = unsafe { *self.0.add(Self::ITEMS).cast::<*const u8>() };
            Self::line(items.wrapping_add(item.wrapping_sub(1).wrapping_mul(Self::ITEM_BYTES)));
        }
    }

    /// Asks for its fields. This waits for the table itself.
    #[inline]
    pub fn fields(&self) {
        if !self.0.is_null() {
            let (count, fields) =
                unsafe { (*self.0.add(Self::COUNT), *self.0.add(Self::FIELDS).cast::<*const u8>()) };
            let bytes = Self::FIELD_BYTES << count.min(Self::MOST_DOUBLINGS);
            (0..bytes).step_by(64).chain([bytes - 1]).for_each(|at| Self::line(fields.wrapping_add(at)));
        }
    }
}

/// Makes the host reachable from natives, and starts counting steps and bytes.
pub(super) fn attach(lua: &Lua, host: &Rc<Host>) {
    // The VM owns a reference, so the pointer is good for as long as any Lua can run.
    lua.set_app_data(host.clone());
    let state = lua.state();
    unsafe {
        ffi::lua_setthreaddata(state, Rc::as_ptr(host).cast_mut().cast());
        let callbacks = &mut *ffi::lua_callbacks(state);
        callbacks.interrupt = Some(on_step);
        callbacks.onallocate = Some(on_allocate);
        ffi::lua_gc(state, ffi::LUA_GCSTOP, 0);
    }
}

unsafe fn stack_of<'a>(state: *mut ffi::lua_State) -> Option<Stack<'a>> {
    // mlua has a second thread, which only stores references and has no host.
    unsafe { ffi::lua_getthreaddata(state).cast::<Host>().as_ref().map(|host| Stack { state, host }) }
}

unsafe extern "C-unwind" fn on_step(state: *mut ffi::lua_State, collecting: c_int) {
    // The collector calls this too, at times that differ between runs.
    if collecting < 0
        && let Some(stack) = unsafe { stack_of(state) }
        && stack.host.meter.step()
        && let Some(message) = stack.host.meter.overdrawn(&stack)
    {
        stack.raise(message);
    }
}

unsafe extern "C-unwind" fn on_allocate(
    state: *mut ffi::lua_State,
    _block: *mut c_void,
    _old_size: usize,
    size: usize,
    _category: u8,
    _type: c_int,
    _tag: c_int,
) {
    if let Some(stack) = unsafe { stack_of(state) } {
        stack.host.meter.allocated(size, || unsafe {
            let held = ffi::lua_totalbytes(state, -1);
            // Neither call does more than read or set the collector's threshold.
            if held > FIRST_COLLECTION && ffi::lua_gc(state, ffi::LUA_GCISRUNNING, 0) == 0 {
                ffi::lua_gc(state, ffi::LUA_GCRESTART, 0);
            }
            super::growth::report(held.saturating_add(stack.host.meter.board_bytes()));
            held
        });
    }
}

unsafe extern "C-unwind" fn call<F: Fn(&Stack) -> Returns + Copy>(state: *mut ffi::lua_State) -> c_int {
    const { assert!(size_of::<F>() == 0, "a native captures nothing") };
    // A function with no size has only one value.
    let native: F = unsafe { std::ptr::dangling::<F>().read() };
    let Some(stack) = (unsafe { stack_of(state) }) else { return 0 };
    native(&stack).unwrap_or_else(|message| stack.raise(message))
}

/// A Lua function that runs `native`.
pub(crate) fn function<F: Fn(&Stack) -> Returns + Copy>(
    lua: &Lua,
    _native: F,
) -> mlua::Result<mlua::Function> {
    unsafe { lua.create_c_function(call::<F>) }
}

/// A Lua function that runs `native` in place of one of Luau's own, which it can [call](Stack::call_original).
pub(crate) fn wrapper<F: Fn(&Stack) -> Returns + Copy>(
    lua: &Lua,
    name: &'static CStr,
    original: mlua::Function,
    _native: F,
) -> mlua::Result<mlua::Function> {
    // The closure takes the one value on the stack as its upvalue, and Luau copies or may keep the static name.
    unsafe {
        lua.exec_raw(original, |state| ffi::lua_pushcclosurek(state, call::<F>, name.as_ptr(), 1, None))
    }
}

/// For a [`wrapper`]. The checks raise Luau's own errors.
impl<'a> Stack<'a> {
    /// Runs the original on the arguments as they are now, and returns how many results it pushed.
    #[inline]
    pub fn call_original(&self) -> c_int {
        // Luau's library functions have no upvalues, so one can run in the frame of another.
        unsafe { ffi::lua_tocfunction(self.state, ffi::lua_upvalueindex(1)).map_or(0, |run| run(self.state)) }
    }

    #[inline]
    pub fn check_table(&self, index: c_int) {
        unsafe { ffi::luaL_checktype(self.state, index, ffi::LUA_TTABLE) }
    }

    #[inline]
    pub fn check_number(&self, index: c_int) -> f64 {
        unsafe { ffi::luaL_checknumber(self.state, index) }
    }

    /// Text, or a number as text.
    #[inline]
    pub fn check_text(&self, index: c_int) -> &'a [u8] {
        let mut length = 0;
        // A number is replaced by its text, so the stack keeps the bytes alive either way.
        unsafe {
            let text = ffi::luaL_checklstring(self.state, index, &mut length);
            std::slice::from_raw_parts(text.cast(), length)
        }
    }

    /// Luau's own `#`, which for a list with holes depends on its history.
    #[inline]
    pub fn luau_length(&self, table: c_int) -> c_int {
        unsafe { ffi::lua_objlen(self.state, table) as c_int }
    }
}

impl<'a> Stack<'a> {
    #[cold]
    fn raise(&self, message: String) -> ! {
        unsafe { ffi::lua_rawcheckstack(self.state, 1) };
        self.push_text(&message);
        unsafe { ffi::lua_error(self.state) }
    }

    pub fn top(&self) -> c_int {
        unsafe { ffi::lua_gettop(self.state) }
    }

    pub fn set_top(&self, top: c_int) {
        unsafe { ffi::lua_settop(self.state, top) }
    }

    pub fn pop(&self, count: c_int) {
        self.set_top(-count - 1);
    }

    /// Moves the values after `index` down over it.
    pub fn remove(&self, index: c_int) {
        unsafe { ffi::lua_remove(self.state, index) }
    }

    /// Moves the top value to `index`.
    pub fn replace(&self, index: c_int) {
        unsafe { ffi::lua_replace(self.state, index) }
    }

    #[inline]
    pub fn get(&self, index: c_int) -> Slot<'a> {
        let state = self.state;
        unsafe {
            match ffi::lua_type(state, index) {
                ffi::LUA_TNONE | ffi::LUA_TNIL => Slot::Nil,
                ffi::LUA_TBOOLEAN => Slot::Bool(ffi::lua_toboolean(state, index) != 0),
                ffi::LUA_TNUMBER => Slot::Number(ffi::lua_tonumber(state, index)),
                ffi::LUA_TTABLE => Slot::Table(ffi::lua_topointer(state, index).addr()),
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let text = ffi::lua_tolstring(state, index, &mut length);
                    Slot::Text(std::slice::from_raw_parts(text.cast(), length))
                }
                ffi::LUA_TFUNCTION => Slot::Other("function"),
                _ => Slot::Other("userdata"),
            }
        }
    }

    /// A number, or text that Lua reads as one.
    #[inline]
    pub fn to_number(&self, index: c_int) -> Option<f64> {
        let mut is_number = 0;
        let number = unsafe { ffi::lua_tonumberx(self.state, index, &mut is_number) };
        (is_number != 0).then_some(number)
    }

    #[inline]
    pub fn is_table(&self, index: c_int) -> bool {
        unsafe { ffi::lua_type(self.state, index) == ffi::LUA_TTABLE }
    }

    /// Asks for a table's memory, without waiting for it.
    #[inline]
    pub fn prefetch(&self, index: c_int) -> Prefetch {
        let address = self.is_table(index).then(|| unsafe { ffi::lua_topointer(self.state, index) });
        let table = Prefetch(address.unwrap_or_default().cast());
        table.again();
        table
    }

    /// How many entries a table has room for; 0 for any other value.
    pub fn capacity(&self, index: c_int) -> usize {
        if !self.is_table(index) {
            return 0;
        }
        // Both lie within any table, which the stack keeps alive.
        let (doublings, items) = unsafe {
            let table = ffi::lua_topointer(self.state, index).cast::<u8>();
            (*table.add(Prefetch::COUNT), *table.add(Prefetch::ITEM_COUNT).cast::<u32>())
        };
        items as usize + (1 << doublings.min(30))
    }

    pub fn bytes_held(&self) -> usize {
        unsafe { ffi::lua_totalbytes(self.state, -1) }
    }

    pub fn collect_garbage(&self) {
        unsafe { ffi::lua_gc(self.state, ffi::LUA_GCCOLLECT, 0) };
    }

    pub fn truthy(&self, index: c_int) -> bool {
        unsafe { ffi::lua_toboolean(self.state, index) != 0 }
    }

    pub fn push_nil(&self) {
        unsafe { ffi::lua_pushnil(self.state) }
    }

    pub fn push_bool(&self, value: bool) {
        unsafe { ffi::lua_pushboolean(self.state, value.into()) }
    }

    pub fn push_number(&self, value: impl Into<f64>) {
        unsafe { ffi::lua_pushnumber(self.state, value.into()) }
    }

    pub fn push_text(&self, text: impl AsRef<[u8]>) {
        let text = text.as_ref();
        unsafe { ffi::lua_pushlstring_(self.state, text.as_ptr().cast(), text.len()) }
    }

    pub fn push_copy(&self, index: c_int) {
        unsafe { ffi::lua_pushvalue(self.state, index) }
    }

    pub fn push_table(&self, items: usize, fields: usize) {
        unsafe { ffi::lua_createtable(self.state, items as c_int, fields as c_int) }
    }

    /// Pushes Lua's own text for a value. For a table or a function it may hold an address.
    pub fn push_lua_text(&self, index: c_int) {
        unsafe { ffi::luaL_tolstring_(self.state, index, std::ptr::null_mut()) };
    }

    /// Keeps the top value for as long as the VM lives, and pops it.
    pub fn keep(&self) -> c_int {
        let reference = unsafe { ffi::lua_ref(self.state, -1) };
        self.pop(1);
        reference
    }

    pub fn push_kept(&self, reference: c_int) {
        self.raw_item(ffi::LUA_REGISTRYINDEX, reference);
    }

    /// Pushes `table[item]`, and says whether it is there.
    #[inline]
    pub fn raw_item(&self, table: c_int, item: c_int) -> bool {
        unsafe { ffi::lua_rawgeti_(self.state, table, item) != ffi::LUA_TNIL }
    }

    /// Pushes `table[name]`, and says whether it is there.
    #[inline]
    pub fn raw_field(&self, table: c_int, name: &CStr) -> bool {
        unsafe { ffi::lua_rawgetfield(self.state, table, name.as_ptr()) != ffi::LUA_TNIL }
    }

    /// Replaces the key on top with its value.
    pub fn raw_get(&self, table: c_int) {
        unsafe { ffi::lua_rawget(self.state, table) };
    }

    /// Pops a value into `table[item]`.
    #[inline]
    pub fn raw_set_item(&self, table: c_int, item: usize) {
        unsafe { ffi::lua_rawseti_(self.state, table, item as c_int) }
    }

    /// Pops a value into `table[name]`.
    pub fn raw_set_field(&self, table: c_int, name: &CStr) {
        unsafe { ffi::lua_rawsetfield(self.state, table, name.as_ptr()) }
    }

    /// Pops a key and a value into `table`.
    pub fn raw_set(&self, table: c_int) {
        unsafe { ffi::lua_rawset(self.state, table) }
    }

    /// Pushes the first key and value at or after `cursor`, in hash order, and returns the next cursor.
    #[inline]
    pub fn raw_entry(&self, table: c_int, cursor: c_int) -> Option<c_int> {
        Some(unsafe { ffi::lua_rawiter(self.state, table, cursor) }).filter(|next| *next >= 0)
    }

    /// Pushes the metatable, protected or not, if there is one.
    pub fn push_metatable(&self, index: c_int) -> bool {
        unsafe { ffi::lua_getmetatable(self.state, index) != 0 }
    }

    /// The address of the metatable, or 0.
    pub fn metatable_address(&self, index: c_int) -> usize {
        unsafe { ffi::lua_getmetatablepointer(self.state, index).addr() }
    }

    /// Pops a metatable onto the table.
    pub fn raw_set_metatable(&self, table: c_int) {
        unsafe { ffi::lua_setmetatable(self.state, table) };
    }

    pub fn raw_is_frozen(&self, table: c_int) -> bool {
        unsafe { ffi::lua_getreadonly(self.state, table) != 0 }
    }

    pub fn raw_set_frozen(&self, table: c_int, frozen: bool) {
        unsafe { ffi::lua_setreadonly(self.state, table, frozen.into()) }
    }

    pub fn call(&self, arguments: c_int, results: c_int) {
        unsafe { ffi::lua_call(self.state, arguments, results) }
    }

    /// Pushes a function made of bytecode from our own compiler, with the table at `globals` as its globals.
    pub fn load(&self, file: &str, bytecode: &[u8], globals: c_int) -> Result<(), String> {
        let name = CString::new(format!("={file}")).map_err(|error| error.to_string())?;
        match unsafe {
            ffi::luau_load(self.state, name.as_ptr(), bytecode.as_ptr().cast(), bytecode.len(), globals)
        } {
            0 => Ok(()),
            _ => Err(format!("{file}:1: cannot be loaded")),
        }
    }

    /// The frames of the call stack, innermost first. `query` is `lua_getinfo`'s.
    pub fn frames(&self, query: &'static CStr) -> impl Iterator<Item = Frame<'a>> {
        let state = self.state;
        let text = |pointer: *const std::ffi::c_char| match pointer.is_null() {
            true => None,
            false => unsafe { CStr::from_ptr(pointer) }.to_str().ok(),
        };
        (0..).map_while(move |level| unsafe {
            let mut info: ffi::lua_Debug = std::mem::zeroed();
            (ffi::lua_getinfo(state, level, query.as_ptr(), &mut info) != 0).then(|| Frame {
                file: text(info.source).and_then(|source| source.strip_prefix('=')).unwrap_or_default(),
                line: info.currentline,
                function: text(info.name),
            })
        })
    }
}

impl Frame<'_> {
    /// Natives are "[C]", and the prelude is "[engine]…".
    pub fn is_mod(&self) -> bool {
        !self.file.starts_with('[')
    }
}
