//! The functions that the prelude reaches through `require "native"`. It hands a few straight to mods.

mod baking;
mod entities;
mod grid;
mod meter;
mod routes;
mod sources;
mod tables;
mod waits;
mod warming;

use mlua::{Lua, Table};

pub(super) use tables::push_as_text;

use super::raw::{self, Returns, Stack};

/// A table that natives are added to.
struct Natives<'a> {
    lua: &'a Lua,
    table: Table,
}

impl Natives<'_> {
    fn add(&self, name: &str, native: impl Fn(&Stack) -> Returns + Copy) -> mlua::Result<()> {
        self.table.raw_set(name, raw::function(self.lua, native)?)
    }
}

pub(super) fn all(lua: &Lua) -> mlua::Result<Table> {
    let natives = Natives { lua, table: lua.create_table()? };
    tables::add(&natives)?;
    meter::add(&natives)?;
    warming::add(&natives)?;
    sources::add(&natives)?;
    waits::add(&natives)?;
    entities::add(&natives)?;
    grid::add(&natives)?;
    routes::add(&natives)?;
    baking::add(&natives)?;
    natives.add("capture", crate::snapshot::capture)?;
    natives.add("rebuild", crate::snapshot::rebuild)?;
    natives.table.raw_set("library", super::library::all(lua)?)?;
    Ok(natives.table)
}
