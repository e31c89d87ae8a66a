//! Builds and links Luau, with a few changes to its VM: a journal of writes, loops in the order of keys, one length
//! for a list, and steps that are counted in line. It uses nothing of ours, and only `moonkeep-script` uses it.
//!
//! The functions below are in `vm/`. Each wants the state of a running native with room for three more values, and an
//! `index` is that of a table unless it says otherwise.
//!
//! ```
//! use moonkeep_luau::mk_listlength;
//!
//! // SAFETY: the state is fresh, and holds one table.
//! unsafe {
//!     let state = mlua_sys::luaL_newstate();
//!     mlua_sys::lua_createtable(state, 0, 0);
//!     assert_eq!(mk_listlength(state, -1), 0);
//!     mlua_sys::lua_close(state);
//! }
//! ```
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int};

use mlua_sys::lua_State;

unsafe extern "C-unwind" {
    /// Has the VM take steps from the first number by itself, down to the second. They must outlive the VM's use.
    pub fn mk_countsteps(state: *mut lua_State, steps: *mut [i64; 2]);
    /// Says that functions with the present globals are the engine's, and all others a mod's.
    pub fn mk_trustglobals(state: *mut lua_State);
    /// While this is set, a mod's `table.insert` always calls the function of that name.
    pub fn mk_setguarded(state: *mut lua_State, guarded: bool);
    /// The file of the innermost running function that is a mod's, or null.
    pub fn mk_callingfile(state: *mut lua_State) -> *const c_char;
    /// Lua's `#`, with no metamethod. It takes a few steps.
    pub fn mk_listlength(state: *mut lua_State, index: c_int) -> c_int;

    /// Makes the function at `index` the one that sorts keys, and that stands for an ordered loop.
    pub fn mk_setsorter(state: *mut lua_State, index: c_int);
    /// Pushes the sorted keys, in a list that nobody may change; or their count, if they are 1 to n.
    pub fn mk_pushkeys(state: *mut lua_State, index: c_int);
    /// A number that stays the same until the table may have gained a key, and is no other table's.
    pub fn mk_watchkeys(state: *mut lua_State, index: c_int) -> u32;

    /// Starts noting writes, unless it has already.
    pub fn mk_openjournal(state: *mut lua_State);
    /// Puts back every table and upvalue as it was then, and stops.
    pub fn mk_undojournal(state: *mut lua_State);
    /// Keeps a table out of every journal.
    pub fn mk_exempt(state: *mut lua_State, index: c_int);
}
