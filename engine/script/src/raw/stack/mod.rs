//! The arguments and results of one native call.
//!
//! Three rules make it sound, whatever its caller does:
//! - An index outside the stack reads as nil, and any other use of one panics, as does a `raw_` call on what is no table.
//! - A push makes room first.
//! - Only a method that takes `&mut self` can run the collector or any Lua. So text and tables that are borrowed from
//!   `&self` stay alive, popped or not, for as long as the compiler lets them be used.

use std::cell::Cell;
use std::ffi::c_int;

use mlua::ffi;

use super::layout::{Raw, RawTable, Values};
use crate::meter::Meter;

/// Luau's categories of memory.
pub(super) const RULES: c_int = 0;
pub(super) const VIEW: c_int = 1;

/// A value that is kept for as long as the VM lives. The default is nil.
#[derive(Clone, Copy, Default)]
pub struct Kept(c_int);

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
        // SAFETY: the state is that of a running native, and the rules at the top of stack/mod.rs are kept.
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

// After the macro, which they use.
mod collecting;
mod frames;
mod values;

pub use frames::Frame;
pub use values::Slot;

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

    /// For reading a value in place. Nil is `Other`.
    #[inline]
    pub fn raw(&self, index: c_int) -> Raw<'_> {
        self.find(index).map_or(Raw::Other, |place| checked!(self.values.get(place)))
    }

    #[inline]
    pub fn raw_table(&self, index: c_int) -> Option<RawTable<'_>> {
        self.raw(index).table()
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
