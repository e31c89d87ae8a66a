//! Fetching a batch of entities into the cache together. In a large crowd, waiting for each one's memory in
//! turn takes longer than running its Lua. Nothing here has any effect but on speed.

use std::ffi::c_int;

use super::Natives;
use crate::script::raw::{Prefetch, Returns, Stack};

const BATCH: usize = 32;
const LIST: c_int = 1;
const TRAIT: c_int = 3;
const LIVING: c_int = 4;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.table.raw_set("BATCH", BATCH)?;
    natives.add("warm", warm)
}

/// `warm(list, first, trait, living)` fetches some entities, their tables for a trait, and those that they
/// last found nearest. Each pass needs only what the one before it has asked for.
fn warm(stack: &Stack) -> Returns {
    stack.table(LIST, "a list")?;
    stack.table(LIVING, "the living")?;
    let (first, board) = (stack.integer(2, "a place")?, stack.host.board.borrow());
    let take = || {
        let table = stack.prefetch(-1);
        stack.set_top(LIVING);
        table
    };
    let entities: [Prefetch; BATCH] = std::array::from_fn(|place| {
        stack.raw_item(LIST, first + place as c_int);
        take()
    });
    entities.iter().for_each(Prefetch::fields);
    let mut ids = [None; BATCH];
    let traits: [Prefetch; BATCH] = std::array::from_fn(|place| {
        if stack.raw_item(LIST, first + place as c_int) && stack.is_table(-1) {
            ids[place] = stack.entity(LIVING + 1).ok();
            stack.push_copy(TRAIT);
            stack.raw_get(LIVING + 1);
        }
        take()
    });
    let found = ids.map(|id| board.warm(id?)).map(|id| {
        stack.raw_item(LIVING, id.map_or(0, |id| id.0 as c_int));
        take()
    });
    traits.iter().chain(&found).for_each(Prefetch::fields);
    Ok(0)
}
