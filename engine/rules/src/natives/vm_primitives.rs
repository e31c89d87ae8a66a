//! What the prelude needs of the VM itself: tables' order, freezing, text and the call stack.

use moonkeep_script::{Frame, Returns};

use super::Natives;
use crate::native_state::{Phase, Registry};
use crate::stack::Kind;
use crate::stack::Stack;
use crate::{next_key, order};

const MOST_FRAMES: usize = 64;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("sorted_keys", order::sorted_keys)?;
    natives.add("shared_keys", order::shared_keys)?;
    natives.add("sorter", order::sorter)?;
    natives.add("set_sorter", |stack| {
        stack.set_sorter(1);
        Ok(0)
    })?;
    natives.add("set_walks_aside", |stack| {
        stack.host.walks.borrow_mut().set_aside(stack.meter().count());
        Ok(0)
    })?;
    natives.add("take_walks_up", |stack| {
        stack.host.walks.borrow_mut().take_up();
        Ok(0)
    })?;
    natives.add("lasting", |stack| {
        stack.table(1, "what lasts")?;
        stack.exempt_from_journal(1);
        stack.set_top(1);
        Ok(1)
    })?;
    natives.add("count_as_view", |stack| {
        stack.count_as_view(stack.truthy(1));
        Ok(0)
    })?;
    natives.add("next", next_key::next)?;
    natives.add("has_keys", order::has_keys)?;
    natives.add("length", order::length)?;
    natives.add("raw_length", order::raw_length)?;
    natives.add("text", |stack| {
        stack.set_top(1);
        stack.charge(1)?;
        stack.push_as_text(1);
        Ok(1)
    })?;
    natives.add("keep", |stack| {
        stack.set_top(2);
        stack.push_text("id");
        stack.push_table(0, 0);
        let (walks, id, kinds, living) = (stack.keep(), stack.keep(), stack.keep(), stack.keep());
        stack.host.kept.get_or_init(|| Registry { living, kinds, id, walks });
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
    natives.add("set_metatable", |stack| even_if_frozen(stack, 2, |stack| stack.raw_set_metatable(1)))?;
    natives.add("set_frozen", |stack| even_if_frozen(stack, 3, |stack| stack.raw_set(1)))?;
    natives.add("freeze", |stack| {
        stack.table(1, "what is frozen")?;
        stack.raw_set_frozen(1, true);
        stack.set_top(1);
        Ok(1)
    })?;
    natives.add_converting("mark_as_globals", |_, _, _, globals: mlua::Table| {
        globals.set_safeenv(true);
        Ok(globals)
    })?;

    natives.add("set_phase", set_phase)?;
    natives.add("set_refusals", |stack| {
        stack.host.must_own.set(stack.keep());
        stack.host.refuse.set(stack.keep());
        Ok(0)
    })?;
    natives.add("set_key_numbers", |stack| {
        stack.host.key_numbers.set(stack.keep());
        Ok(0)
    })?;
    natives.add("caller", |stack| {
        let caller = stack.frames().find(Frame::is_mod).map(|frame| (frame.file.to_owned(), frame.line));
        let Some((file, line)) = caller else {
            stack.push_nil();
            return Ok(1);
        };
        stack.push_text(file);
        stack.push_number(line);
        Ok(2)
    })?;
    natives.add("calling_mod", |stack| {
        let name = calling_mod(stack).to_vec();
        stack.push_text(name);
        Ok(1)
    })?;
    natives.add("under_calling_mod", |stack| {
        let mut entries = stack.raw_table(1).ok_or("a table by mod is needed")?.entries();
        let name = calling_mod(stack);
        let found = entries.find(|entry| entry.key.text().is_some_and(|key| key.bytes() == name));
        Ok(found
            .and_then(|entry| entry.value.table())
            .map(|table| stack.push_raw_table(table))
            .is_some()
            .into())
    })?;
    natives.add("stack", |stack| {
        let show = |frame: Frame| {
            let function = frame.function.map(|name| format!(", in {name}")).unwrap_or_default();
            format!("{}:{}{function}", frame.file, frame.line)
        };
        let frames: Vec<_> = stack.frames().filter(Frame::is_mod).take(MOST_FRAMES).map(show).collect();
        stack.push_list(frames, |stack, frame| stack.push_text(frame));
        Ok(1)
    })?;
    natives.add("frames", frames)?;
    natives.add("upvalue", |stack| {
        let Some(name) = stack.push_upvalue(1, stack.integer(2, "a number")?) else { return Ok(0) };
        stack.push_text(name);
        Ok(2)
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

#[inline]
fn calling_mod<'a>(stack: &'a Stack) -> &'a [u8] {
    stack.calling_file().and_then(|file| file.split(|byte| *byte == b'/').next()).unwrap_or(b"engine")
}

/// `frames()` lists every frame of the call stack with its locals, as `tooling/locals.lua` describes.
fn frames(stack: &mut Stack) -> Returns {
    let owned = |frame: Frame| (frame.file.to_owned(), frame.line, frame.function.map(str::to_owned));
    let frames: Vec<_> = stack.frames().take(4 * MOST_FRAMES).map(owned).zip(0..).collect();
    stack.push_list(frames, |stack, ((file, line, function), level)| {
        stack.push_table(0, 5);
        stack.push_table(0, 0);
        let mut count = 0;
        while let Some(name) = stack.push_local(level, count + 1) {
            count += 1;
            stack.raw_set_item(-2, 2 * count as usize);
            stack.push_text(name);
            stack.raw_set_item(-2, 2 * count as usize - 1);
        }
        stack.raw_set_field(-2, c"locals");
        for (key, number) in [(c"count", count), (c"line", line)] {
            stack.push_number(number);
            stack.raw_set_field(-2, key);
        }
        for (key, text) in [(c"file", Some(file)), (c"name", function)] {
            if let Some(text) = text {
                stack.push_text(text);
                stack.raw_set_field(-2, key);
            }
        }
    });
    Ok(1)
}

fn even_if_frozen(stack: &mut Stack, arguments: i32, change: impl FnOnce(&mut Stack)) -> Returns {
    stack.table(1, "what is changed")?;
    stack.set_top(arguments);
    let frozen = stack.raw_is_frozen(1);
    stack.raw_set_frozen(1, false);
    change(stack);
    stack.raw_set_frozen(1, frozen);
    Ok(0)
}

fn set_phase(stack: &mut Stack) -> Returns {
    stack.host.phase.set(match stack.bytes(1, "a phase")? {
        b"run" => Phase::Run,
        b"view" => Phase::View,
        b"check" => Phase::Check,
        b"bake" => Phase::Bake,
        b"memo" => Phase::Memo,
        _ => Phase::Load,
    });
    stack.set_guarded(!matches!(stack.host.phase.get(), Phase::Run | Phase::Load));
    Ok(0)
}
