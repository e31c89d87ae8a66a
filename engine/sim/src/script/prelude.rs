//! The engine's own Lua, built into the binary.

use include_dir::{Dir, include_dir};
use mlua::{Lua, Table, Value};

use super::compile;

static PRELUDE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../rules/lua");

/// The prelude's `require`. It keeps each module's value in `modules`.
pub(super) fn require(lua: &Lua, modules: &Table, name: &str) -> mlua::Result<Value> {
    if let Some(loaded) = modules.raw_get(name)? {
        return Ok(loaded);
    }
    let source = PRELUDE.get_file(name.replace('.', "/") + ".lua").and_then(|file| file.contents_utf8());
    let source = source.ok_or_else(|| mlua::Error::runtime(format!("the prelude has no module {name}")))?;
    let bytecode = compile::trusted(name, source)
        .map_err(|(line, message)| mlua::Error::runtime(format!("[engine]{name}:{line}: {message}")))?;
    let value = lua.load(&*bytecode).set_name(format!("=[engine]{name}")).call::<Option<Value>>(())?;
    let value = value.unwrap_or(Value::Boolean(true));
    modules.raw_set(name, &value)?;
    Ok(value)
}
