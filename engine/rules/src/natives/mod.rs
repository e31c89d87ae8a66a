//! The functions that the prelude reaches through `require "native"`. It hands a few straight to mods.

mod capture;
mod copies;
mod digest;
mod entities;
mod grid;
mod meter;
mod navigation_baking;
mod prefetch;
mod rebuild;
mod registration;
mod routes;
mod sources;
mod vm_primitives;
mod waits;
mod whole_layers;
mod write_lists;

use mlua::Table;
use moonkeep_script::Vm;
use registration::Natives;

use crate::native_state::Host;

pub(crate) fn all(vm: &Vm<Host>) -> mlua::Result<Table> {
    let natives = Natives { vm, table: vm.lua().create_table()? };
    vm_primitives::add(&natives)?;
    copies::add(&natives)?;
    meter::add(&natives)?;
    prefetch::add(&natives)?;
    sources::add(&natives)?;
    entities::add(&natives)?;
    grid::add(&natives)?;
    whole_layers::add(&natives)?;
    routes::add(&natives)?;
    navigation_baking::add(&natives)?;
    waits::add(&natives)?;
    write_lists::add(&natives)?;
    natives.add("capture", capture::capture)?;
    natives.add("digest", digest::digest)?;
    natives.add("rebuild", rebuild::rebuild)?;
    natives.table.raw_set("library", crate::library::all(vm)?)?;
    Ok(natives.table)
}
