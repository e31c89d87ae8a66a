//! The natives behind the [`WriteLog`](crate::write_log::WriteLog).

use std::ffi::c_int;

use moonkeep_script::{Returns, fail};

use super::Natives;
use crate::stack::Stack;
use crate::write_list::PathHash;
use crate::write_log::Roots;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("list_writes", |stack| {
        let (Some(living), Some(root)) = (stack.raw_table(1), stack.raw_table(2)) else {
            return fail!("there is no state to list the writes of");
        };
        let roots = Roots { living, root, next_id: stack.id(3)?.0 };
        stack.host.writes.list(&roots, &stack.host.board.borrow(), stack.truthy(4));
        Ok(0)
    })?;
    natives.add("set_config", set_config)
}

/// `set_config(held, metatable, id, name)` gives an entity's trait the metatable that holds its config.
fn set_config(stack: &mut Stack) -> Returns {
    stack.table(1, "a trait")?;
    stack.table(2, "a metatable")?;
    stack.set_top(4);
    if stack.host.writes.is_on() && stack.metatable_address(1) != stack.address(2) && stack.push_metatable(1)
    {
        let path = PathHash::entity(stack.id(3)?.0).text(stack.bytes(4, "a trait's name")?);
        stack.raw_field(5, c"__index");
        stack.raw_field(2, c"__index");
        note_differences(stack, path, 6, 7);
        note_differences(stack, path, 7, 6);
    }
    stack.set_top(2);
    // A mod may have frozen it.
    let is_frozen = stack.raw_is_frozen(1);
    stack.raw_set_frozen(1, false);
    stack.raw_set_metatable(1);
    stack.raw_set_frozen(1, is_frozen);
    Ok(0)
}

/// Notes each key of one table for which the other has something else.
fn note_differences(stack: &Stack, path: PathHash, one: c_int, other: c_int) {
    let mut cursor = 0;
    while let Some(next) = stack.raw_entry(one, cursor) {
        stack.push_copy(-2);
        stack.raw_get(other);
        if stack.get(-1) != stack.get(-2)
            && let Some(path) = path.key(stack.get(-3))
        {
            stack.host.writes.note(path);
        }
        stack.pop(3);
        cursor = next;
    }
}
