//! The engine's own Lua, built into the binary.

use include_dir::{Dir, include_dir};
use mlua::{Lua, Table, Value};
use moonkeep_script::{Bytecode, SyntaxError};

static PRELUDE: Dir = include_dir!("$CARGO_MANIFEST_DIR/lua");

/// The modules that one VM has loaded.
#[derive(Clone)]
pub(crate) struct Prelude {
    modules: Table,
    /// Luau's own globals, which mods never see.
    globals: Table,
    /// Whether its locals keep their names.
    keeps_names: bool,
}

impl Prelude {
    /// Gives the VM's globals a `require`, which knows `natives` as "native".
    pub fn install(lua: &Lua, natives: Table, keeps_names: bool) -> mlua::Result<Self> {
        let lasting: mlua::Function = natives.raw_get("lasting")?;
        let prelude = Self {
            modules: lasting.call(lua.create_table_from([("native", natives)])?)?,
            globals: lua.globals(),
            keeps_names,
        };
        let shared = prelude.clone();
        let require = lua.create_function(move |lua, name: String| shared.require(lua, &name))?;
        prelude.globals.raw_set("require", require)?;
        prelude.globals.set_safeenv(true);
        Ok(prelude)
    }

    pub fn has_loaded(&self, name: &str) -> bool {
        self.modules.raw_get(name).unwrap_or(false)
    }

    pub fn require(&self, lua: &Lua, name: &str) -> mlua::Result<Value> {
        if let Some(loaded) = self.modules.raw_get(name)? {
            return Ok(loaded);
        }
        let source = PRELUDE.get_file(name.replace('.', "/") + ".lua").and_then(|file| file.contents_utf8());
        let source =
            source.ok_or_else(|| mlua::Error::runtime(format!("the prelude has no module {name}")))?;
        let bytecode =
            Bytecode::trusted(name, source, self.keeps_names).map_err(|SyntaxError { line, message }| {
                mlua::Error::runtime(format!("[engine]{name}:{line}: {message}"))
            })?;
        // Luau binds a chunk to the globals of the moment, which may be those for mods by now.
        let in_use = lua.globals();
        lua.set_globals(self.globals.clone())?;
        let chunk = lua.load(bytecode.as_bytes()).set_name(format!("=[engine]{name}")).into_function();
        lua.set_globals(in_use)?;
        let value = chunk?.call::<Option<Value>>(())?.unwrap_or(Value::Boolean(true));
        self.modules.raw_set(name, &value)?;
        Ok(value)
    }
}
