//! The outlines of functions that wait, for the prelude. They cross as text, which is how a save holds them.

use mlua::{Lua, LuaSerdeExt, Value};

use super::Natives;
use crate::script::waits::{Lost, Outline};

pub(super) fn add(Natives { lua, table }: &Natives) -> mlua::Result<()> {
    table.raw_set("read_outline", lua.create_function(read_outline)?)?;
    table.raw_set("resume_in", lua.create_function(resume_in)?)
}

/// `read_outline(text)` gives nil if it is damaged.
fn read_outline(lua: &Lua, text: String) -> mlua::Result<Value> {
    Outline::from_text(&text).map_or(Ok(Value::Nil), |outline| lua.to_value(&outline))
}

/// `resume_in(old, wait, new, label?)` gives where a script goes on, or nil and why it cannot.
fn resume_in(
    lua: &Lua,
    (old, wait, new, label): (String, usize, String, Option<String>),
) -> mlua::Result<(Value, Value)> {
    let outlines = Outline::from_text(&old).zip(Outline::from_text(&new)).ok_or(Lost::Gone);
    Ok(match outlines.and_then(|(old, new)| old.resume_in(wait, &new, label.as_deref())) {
        Ok(resumption) => (lua.to_value(&resumption)?, Value::Nil),
        Err(lost) => (Value::Nil, lua.to_value(&lost)?),
    })
}
