//! Putting a wrapper in the place of one of Luau's functions, and reading arguments as the original would.

use std::ffi::{CStr, c_int};

use mlua::Table;
use moonkeep_script::{Error, Returns, Vm};

use crate::native_state::Host;
use crate::stack::Stack;

/// One of Luau's tables of functions, and the one that takes its place.
pub(super) struct Library<'a> {
    pub vm: &'a Vm<Host>,
    pub original: Table,
    pub wrapped: Table,
}

impl Library<'_> {
    pub fn wrap(
        &self,
        name: &'static CStr,
        native: impl Fn(&mut Stack) -> Returns + Copy,
    ) -> mlua::Result<()> {
        self.wrap_as(name, name, native)
    }

    pub fn wrap_as(
        &self,
        name: &'static CStr,
        original: &CStr,
        native: impl Fn(&mut Stack) -> Returns + Copy,
    ) -> mlua::Result<()> {
        let original = self.original.raw_get(original)?;
        let wrapper =
            self.vm.wrapper(name, original, move |values, host| native(&mut Stack { values, host }))?;
        self.wrapped.raw_set(name, wrapper)
    }
}

impl Stack<'_> {
    /// A whole number as Luau reads one, left in its place for the original. C leaves it to the processor what
    /// becomes of a number that does not fit, and this is what x86-64 does.
    #[inline]
    pub(super) fn whole(&mut self, index: c_int) -> c_int {
        let number = self.check_number(index);
        if number.abs() < -f64::from(c_int::MIN) {
            return number as c_int;
        }
        self.set_argument(index, c_int::MIN);
        c_int::MIN
    }

    #[inline]
    pub(super) fn optional_whole(&mut self, index: c_int) -> Option<c_int> {
        (!self.is_nil(index)).then(|| self.whole(index))
    }

    pub(super) fn set_argument(&self, index: c_int, number: impl Into<f64>) {
        self.set_top(self.top().max(index));
        self.push_number(number);
        self.replace(index);
    }

    /// Charges a step for each `each` of the items from `first` to `last`.
    #[inline]
    pub(super) fn charge_span(&self, first: c_int, last: c_int, each: u32) -> Result<(), Error> {
        self.charge(if last > first { (last.abs_diff(first) / each) as usize } else { 0 })
    }
}
