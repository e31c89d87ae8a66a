//! Fetching a batch of entities into the cache together. In a large crowd, waiting for each one's memory in
//! turn takes longer than running its Lua. Nothing here has any effect but on speed.

use std::ffi::c_int;

use moonkeep_script::{Prefetch, Returns};

use super::Natives;
use crate::stack::Stack;

const BATCH: usize = 32;
const LIST: c_int = 1;
const TRAIT: c_int = 3;
const LIVING: c_int = 4;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.table.raw_set("BATCH", BATCH)?;
    natives.add("prefetch", prefetch)
}

/// `prefetch(list, first, trait, living)` fetches some entities' tables for a trait, the squares round them and the
/// entities that they last found nearest; and the next batch itself. No pass waits for its own memory.
fn prefetch(stack: &mut Stack) -> Returns {
    let stack = &*stack;
    stack.table(LIST, "a list")?;
    stack.table(LIVING, "the living")?;
    let (first, board, living) =
        (stack.integer(2, "a place")?, stack.host.board.borrow(), stack.prefetch(LIVING));
    let take = || {
        let table = stack.prefetch(-1);
        stack.set_top(LIVING);
        table
    };
    let item = |table, item| {
        stack.raw_item(table, item);
        take()
    };
    let mut found = [0; BATCH];
    let traits: [Prefetch; BATCH] = std::array::from_fn(|place| {
        if stack.raw_item(LIST, first + place as c_int) && stack.is_table(-1) {
            if let Some(id) = stack.entity(LIVING + 1).ok().and_then(|id| board.forecast(id, Prefetch::line))
            {
                found[place] = id.0 as c_int;
                living.item(id.0 as usize);
            }
            stack.push_copy(TRAIT);
            stack.raw_get(LIVING + 1);
        }
        take()
    });
    let next: [Prefetch; BATCH] = std::array::from_fn(|place| item(LIST, first + (BATCH + place) as c_int));
    let found = found.map(|id| item(LIVING, id));
    traits.iter().chain(&found).chain(&next).for_each(Prefetch::fields);
    Ok(0)
}
