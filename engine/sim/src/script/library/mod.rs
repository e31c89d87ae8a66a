//! The parts of Luau's standard library that mods get through a wrapper: one that charges for the work, and takes
//! out what would differ between machines or loads. `stdlib.lua` puts the library together.

mod maths;
mod noise;
mod strings;
mod tables;

use std::ffi::{CStr, c_int};

use mlua::{Lua, Table};

use super::raw::{self, Returns, Stack};

/// One of Luau's tables of functions, and the one that takes its place.
struct Library<'a> {
    lua: &'a Lua,
    original: Table,
    wrapped: Table,
}

impl Library<'_> {
    fn wrap(&self, name: &'static CStr, native: impl Fn(&Stack) -> Returns + Copy) -> mlua::Result<()> {
        self.wrap_as(name, name, native)
    }

    fn wrap_as(
        &self,
        name: &'static CStr,
        original: &CStr,
        native: impl Fn(&Stack) -> Returns + Copy,
    ) -> mlua::Result<()> {
        self.wrapped.raw_set(name, raw::wrapper(self.lua, name, self.original.raw_get(original)?, native)?)
    }
}

/// The wrappers, by the name of their library.
pub(super) fn all(lua: &Lua) -> mlua::Result<Table> {
    type Add = fn(&Library) -> mlua::Result<()>;
    let libraries: [(&str, Add); 5] = [
        ("_G", strings::add_globals),
        ("math", maths::add),
        ("string", strings::add),
        ("table", tables::add),
        ("utf8", strings::add_utf8),
    ];
    let all = lua.create_table()?;
    for (name, add) in libraries {
        let library = Library { lua, original: lua.globals().raw_get(name)?, wrapped: lua.create_table()? };
        add(&library)?;
        all.raw_set(name, library.wrapped)?;
    }
    Ok(all)
}

impl Stack<'_> {
    /// A whole number as Luau reads one, left in its place for the original. C leaves it to the processor what
    /// becomes of a number that does not fit, and this is what x86-64 does.
    #[inline]
    fn whole(&self, index: c_int) -> c_int {
        let number = self.check_number(index);
        if number.abs() < -f64::from(c_int::MIN) {
            return number as c_int;
        }
        self.set_argument(index, c_int::MIN);
        c_int::MIN
    }

    #[inline]
    fn optional_whole(&self, index: c_int) -> Option<c_int> {
        (!self.is_nil(index)).then(|| self.whole(index))
    }

    fn set_argument(&self, index: c_int, number: impl Into<f64>) {
        self.set_top(self.top().max(index));
        self.push_number(number);
        self.replace(index);
    }

    /// Charges a step for each `each` of the items from `first` to `last`.
    #[inline]
    fn charge_span(&self, first: c_int, last: c_int, each: u32) -> Result<(), String> {
        self.charge(if last > first { (last.abs_diff(first) / each) as usize } else { 0 })
    }
}
