//! The table that natives are added to.

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, Table};
use moonkeep_script::{Meter, Returns, Vm};

use crate::native_state::Host;
use crate::stack::Stack;

pub(super) struct Natives<'a> {
    pub vm: &'a Vm<Host>,
    pub table: Table,
}

impl Natives<'_> {
    pub fn add(&self, name: &str, native: impl Fn(&mut Stack) -> Returns + Copy) -> mlua::Result<()> {
        self.table.raw_set(name, self.vm.native(move |values, host| native(&mut Stack { values, host }))?)
    }

    /// Adds one that is seldom called, so that mlua may convert its arguments and results.
    pub fn add_converting<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        native: impl Fn(&Lua, &Host, &Meter, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        self.table.raw_set(name, self.vm.function(native)?)
    }
}
