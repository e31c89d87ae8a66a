//! Every function of the prelude that the debugger calls, with its types.

use mlua::{FromLua, IntoLua, Lua, LuaSerdeExt, Value};
use moonkeep_rules::prelude_functions;
use serde::de::DeserializeOwned;

use crate::plan::{Outcome, Plan};
use crate::stop::{Scope, Variable};

impl IntoLua for &Plan {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        lua.to_value_with(self, mlua::serde::ser::Options::new().serialize_none_to_null(false))
    }
}

/// A result that Lua gives as plain tables.
pub(crate) struct Read<T>(pub T);

impl<T: DeserializeOwned> FromLua for Read<T> {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        lua.from_value(value).map(Self)
    }
}

prelude_functions! {
    mod tracer = "debugger.tracer", by call {
        fn attach();
        fn arm(plan: &Plan);
        fn finish(has_failed: bool) -> Read<Outcome>;
        fn take_output() -> Vec<String>;
    }
    mod variables = "debugger.variables", by call {
        fn scopes(frame: usize) -> Read<Vec<Scope>>;
        fn children(reference: u32) -> Read<Vec<Variable>>;
        fn evaluate(frame: usize, source: &str) -> Read<Variable>;
        fn path_of(reference: u32, name: &str) -> Option<String>;
        fn path_of_expression(frame: usize, source: &str) -> Option<String>;
    }
    mod tests = "tooling.test_runner", by call {
        fn names() -> Vec<String>;
        fn run(number: usize);
    }
}
