//! The outlines of functions that wait, for the prelude. They cross as text, which is how a save holds them.

use mlua::{Lua, LuaSerdeExt, Value};
use moonkeep_script::{Lost, Outline};

use super::Natives;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add_converting("read_outline", |lua, _, _, text| read_outline(lua, text))?;
    natives.add_converting("resume_in", |lua, _, _, arguments| resume_in(lua, arguments))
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
