//! What the prelude needs of the VM itself: tables' order, freezing, text and the call stack.

use super::Natives;
use crate::script::arguments::Kind;
use crate::script::host::{Kept, Phase};
use crate::script::order;
use crate::script::raw::{Returns, Slot, Stack};

const MOST_FRAMES: usize = 64;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("sorted_keys", order::sorted_keys)?;
    natives.add("next", order::next)?;
    natives.add("length", order::length)?;
    natives.add("raw_length", order::raw_length)?;
    natives.add("text", |stack| {
        stack.set_top(1);
        stack.charge(1)?;
        push_as_text(stack, 1);
        Ok(1)
    })?;
    natives.add("keep", |stack| {
        let keep = |index| {
            stack.push_copy(index);
            stack.keep()
        };
        stack.push_text("id");
        stack.host.kept.get_or_init(|| Kept { living: keep(1), kinds: keep(2), id: keep(-1) });
        Ok(0)
    })?;
    natives.add("kind", |stack| {
        match stack.is_table(1).then(|| stack.kind(1)) {
            Some(Kind::Entity) => stack.push_text("entity"),
            Some(Kind::Handle) => stack.push_text("handle"),
            _ => stack.push_nil(),
        }
        Ok(1)
    })?;
    natives.add("metatable", |stack| {
        if !stack.push_metatable(1) {
            stack.push_nil();
        }
        Ok(1)
    })?;
    natives.add("set_metatable", |stack| even_if_frozen(stack, 2, || stack.raw_set_metatable(1)))?;
    natives.add("set_frozen", |stack| even_if_frozen(stack, 3, || stack.raw_set(1)))?;
    natives.add("freeze", |stack| {
        stack.table(1, "what is frozen")?;
        stack.raw_set_frozen(1, true);
        stack.set_top(1);
        Ok(1)
    })?;
    let (lua, table) = (natives.lua, &natives.table);
    let mark = |_: &_, globals: mlua::Table| {
        globals.set_safeenv(true);
        Ok(globals)
    };
    table.raw_set("mark_as_globals", lua.create_function(mark)?)?;

    natives.add("set_phase", set_phase)?;
    natives.add("set_refusals", |stack| {
        stack.host.must_own.set(stack.keep());
        stack.host.refuse.set(stack.keep());
        Ok(0)
    })?;
    natives.add("caller", |stack| {
        let Some(frame) = stack.frames(c"sl").find(|frame| frame.is_mod()) else {
            stack.push_nil();
            return Ok(1);
        };
        stack.push_text(frame.file);
        stack.push_number(frame.line);
        Ok(2)
    })?;
    natives.add("stack", |stack| {
        let frames = stack.frames(c"sln").filter(|frame| frame.is_mod()).take(MOST_FRAMES);
        stack.push_list(frames.collect::<Vec<_>>(), |frame| {
            let function = frame.function.map(|name| format!(", in {name}")).unwrap_or_default();
            stack.push_text(format!("{}:{}{function}", frame.file, frame.line));
        });
        Ok(1)
    })?;
    natives.add("print", |stack| {
        let line = stack.bytes(1, "a line")?;
        stack.charge(100 + line.len())?;
        stack.host.print(line);
        Ok(0)
    })?;
    natives.add("quiet", |stack| {
        stack.push_bool(stack.host.quiet.get());
        Ok(1)
    })
}

/// `tostring` with no addresses. It may leave other values beneath the text.
pub(in crate::script) fn push_as_text(stack: &Stack, index: i32) {
    match stack.get(index) {
        Slot::Table(_) if !(stack.push_metatable(index) && stack.raw_field(-1, c"__tostring")) => {
            stack.push_text("table")
        }
        Slot::Other(name) => stack.push_text(name),
        _ => stack.push_lua_text(index),
    }
}

fn even_if_frozen(stack: &Stack, arguments: i32, change: impl FnOnce()) -> Returns {
    stack.table(1, "what is changed")?;
    stack.set_top(arguments);
    let frozen = stack.raw_is_frozen(1);
    stack.raw_set_frozen(1, false);
    change();
    stack.raw_set_frozen(1, frozen);
    Ok(0)
}

fn set_phase(stack: &Stack) -> Returns {
    stack.host.phase.set(match stack.bytes(1, "a phase")? {
        b"run" => Phase::Run,
        b"view" => Phase::View,
        b"check" => Phase::Check,
        b"bake" => Phase::Bake,
        b"memo" => Phase::Memo,
        _ => Phase::Load,
    });
    Ok(0)
}
