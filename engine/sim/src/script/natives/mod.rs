//! The functions that the prelude reaches through `require "native"`. It hands a few straight to mods.

mod entities;
mod grid;
mod maths;
mod routes;
mod sources;
mod tables;
mod warming;

use mlua::{Lua, Table};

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
    warming::add(&natives)?;
    sources::add(&natives)?;
    entities::add(&natives)?;
    grid::add(&natives)?;
    routes::add(&natives)?;
    natives.add("capture", crate::snapshot::capture)?;
    natives.add("rebuild", crate::snapshot::rebuild)?;

    let maths = Natives { lua, table: lua.create_table()? };
    maths::add(&maths)?;
    natives.table.raw_set("maths", maths.table)?;
    Ok(natives.table)
}
