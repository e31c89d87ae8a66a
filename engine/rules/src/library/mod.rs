//! The parts of Luau's standard library that mods get through a wrapper: one that charges for the work, and takes
//! out what would differ between machines or loads. `stdlib.lua` puts the library together.

mod builtin_wrapper;
mod casts;
mod format;
mod maths;
mod noise;
mod strings;
mod tables;

use builtin_wrapper::Library;
use mlua::Table;
use moonkeep_script::{CASTS_LIKE_X86, Vm};
pub(crate) use noise::noise;

use crate::native_state::Host;

/// The wrappers, by the name of their library.
pub(crate) fn all(vm: &Vm<Host>) -> mlua::Result<Table> {
    type Add = fn(&Library) -> mlua::Result<()>;
    let libraries: [(&str, Add); 6] = [
        ("bit32", |_| Ok(())),
        ("_G", strings::add_globals),
        ("math", maths::add),
        ("string", |library| strings::add(library).and_then(|()| library.wrap(c"format", format::format))),
        ("table", tables::add),
        ("utf8", strings::add_utf8),
    ];
    let lua = vm.lua();
    let all = lua.create_table()?;
    for (name, add) in libraries {
        let library = Library { vm, original: lua.globals().raw_get(name)?, wrapped: lua.create_table()? };
        add(&library)?;
        if !CASTS_LIKE_X86 {
            casts::add(&library, name)?;
        }
        all.raw_set(name, library.wrapped)?;
    }
    Ok(all)
}
