//! Exact copies of tables, with their metatables and whether they are frozen: how `libraries/mutable_state.lua` sees what a
//! match has changed, and undoes it.
//!
//! Only a first copy takes steps. The rest is work that a warm cache spares, so it counts as memory.

use std::ffi::c_int;

use moonkeep_script::{Returns, Slot};

use super::Natives;
use crate::stack::Stack;

/// What looking at one entry counts as.
const ENTRY_BYTES: usize = 4;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("copy_exactly", |stack| {
        stack.table(1, "what is copied")?;
        let count = count_entries(stack, 1);
        stack.charge(count / 4)?;
        push_exact_copy(stack, 1);
        Ok(1)
    })?;
    natives.add("changed", changed)?;
    natives.add("set_aside", set_aside)?;
    natives.add("revert", |stack| {
        stack.table(1, "the copies")?;
        each_entry(stack, 1, make_like);
        Ok(0)
    })
}

/// Visits each entry of a table, with the places of its key and its value on the stack.
fn each_entry(stack: &mut Stack, table: c_int, mut visit: impl FnMut(&mut Stack, c_int, c_int)) {
    let (top, mut cursor) = (stack.top(), 0);
    while let Some(next) = stack.raw_entry(table, cursor) {
        visit(stack, top + 1, top + 2);
        stack.set_top(top);
        cursor = next;
    }
}

fn count_entries(stack: &mut Stack, table: c_int) -> usize {
    let mut count = 0;
    each_entry(stack, table, |_, _, _| count += 1);
    count
}

fn push_exact_copy(stack: &mut Stack, table: c_int) {
    stack.push_clone(table);
    stack.raw_set_frozen(-1, stack.raw_is_frozen(table));
}

fn make_like(stack: &mut Stack, table: c_int, copy: c_int) {
    stack.raw_set_frozen(table, false);
    stack.raw_clear(table);
    each_entry(stack, copy, |stack, _, _| stack.raw_set(table));
    if !stack.push_metatable(copy) {
        stack.push_nil();
    }
    stack.raw_set_metatable(table);
    stack.raw_set_frozen(table, stack.raw_is_frozen(copy));
}

fn is_same(stack: &Stack, a: c_int, b: c_int) -> bool {
    match (stack.get(a), stack.get(b)) {
        (Slot::Number(a), Slot::Number(b)) => a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan(),
        (Slot::Text(a), Slot::Text(b)) => std::ptr::eq(a, b),
        (Slot::Other(_), Slot::Other(_)) => stack.address(a) == stack.address(b),
        (a, b) => a == b,
    }
}

fn is_like(stack: &mut Stack, table: c_int, copy: c_int) -> bool {
    let mut same = stack.metatable_address(table) == stack.metatable_address(copy)
        && stack.raw_is_frozen(table) == stack.raw_is_frozen(copy);
    let mut count = 0;
    each_entry(stack, table, |stack, key, value| {
        stack.push_copy(key);
        stack.raw_get(copy);
        same &= is_same(stack, value, -1);
        count += 1;
    });
    stack.meter().allocated(ENTRY_BYTES * (1 + count), || stack.bytes_held());
    same && count == count_entries(stack, copy)
}

/// `changed(originals, among)` gives the set of those keys of `among` that differ from their originals.
fn changed(stack: &mut Stack) -> Returns {
    stack.table(1, "the originals")?;
    stack.table(2, "the tables")?;
    stack.set_top(2);
    stack.push_table(0, 0);
    each_entry(stack, 2, |stack, table, _| {
        stack.push_copy(table);
        stack.raw_get(1);
        let original = stack.top();
        if stack.is_table(original) && !is_like(stack, table, original) {
            stack.push_copy(table);
            stack.push_bool(true);
            stack.raw_set(3);
        }
    });
    Ok(1)
}

/// `set_aside(set, originals)` makes each table of the set like its original, and leaves a copy for `revert` in the set.
fn set_aside(stack: &mut Stack) -> Returns {
    stack.table(1, "the tables")?;
    stack.table(2, "the originals")?;
    each_entry(stack, 1, |stack, table, _| {
        stack.push_copy(table);
        push_exact_copy(stack, table);
        stack.raw_set(1);
        stack.push_copy(table);
        stack.raw_get(2);
        let original = stack.top();
        make_like(stack, table, original);
    });
    Ok(0)
}
