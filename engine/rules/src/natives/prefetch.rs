//! Fetching a batch of entities into the cache together. In a large crowd, waiting for each one's memory in
//! turn takes longer than running its Lua. Nothing here has any effect but on speed.

use std::ffi::c_int;

use moonkeep_script::{Prefetch, RawTable, RawText, Returns};

use super::Natives;
use crate::board::EntityId;
use crate::stack::Stack;

const BATCH: usize = 32;
/// A search often ends at one of its first candidates.
const CANDIDATES: usize = 8;
/// About as many entities as fit in a processor's own cache.
const FITS_CACHE: usize = 1000;
const MOST_TRAITS: usize = 3;

type Tables<'a, const N: usize> = [Option<RawTable<'a>>; N];

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.table.raw_set("BATCH", BATCH)?;
    natives.add("prefetch_ticks", before_ticks)?;
    natives.add("prefetch_whole", whole)?;
    natives.add("prefetch", before_turns)
}

/// Each pass waits only for memory that the one before has asked for.
#[inline]
fn fetch(tables: &[Option<RawTable>]) {
    tables.iter().flatten().for_each(|table| _ = table.prefetch());
    tables.iter().flatten().for_each(|table| table.prefetch().fields());
}

#[inline]
fn tables_under<'a, const N: usize>(tables: &Tables<'a, N>, key: RawText) -> Tables<'a, N> {
    tables.map(|table| table?.field(key)?.table())
}

fn tables_in<'a>(tables: &[Option<RawTable<'a>>]) -> Vec<Option<RawTable<'a>>> {
    let mut found = Vec::with_capacity(8 * BATCH);
    for table in tables.iter().flatten().filter(|table| table.is_small()) {
        found.extend(table.entries().filter_map(|entry| entry.value.table().map(Some)));
    }
    found
}

fn is_crowded(stack: &Stack) -> bool {
    stack.host.board.borrow().population() > FITS_CACHE
}

fn batch<'a>(stack: &'a Stack, first: usize) -> Tables<'a, BATCH> {
    let list = stack.raw_table(1);
    std::array::from_fn(|place| list?.item_in_row(first + place)?.table())
}

/// `prefetch_ticks(list, first, trait)` fetches some entities' tables for a trait, the squares round them and the
/// entities that they last found nearest; and the next batch itself.
fn before_ticks(stack: &mut Stack) -> Returns {
    let (stack, first) = (&*stack, stack.integer(2, "a place")?.max(1) as usize);
    let Some(name) = stack.raw(3).text().filter(|_| is_crowded(stack)) else { return Ok(0) };
    let (board, entities, next) =
        (stack.host.board.borrow(), batch(stack, first), batch(stack, first + BATCH));
    let found = entities.map(|entity| board.forecast(stack.id_of(entity?)?, Prefetch::line));
    let (traits, found) = (tables_under(&entities, name), found.map(|id| stack.living(id?)));
    fetch([traits, next, found].as_flattened());
    Ok(0)
}

/// `prefetch(list, index, trait…)` fetches, at the start of each batch, its entities, their tables for the traits and
/// the tables in those.
fn before_turns(stack: &mut Stack) -> Returns {
    stack.table(1, "what is fetched")?;
    let (stack, index) = (&*stack, stack.integer(2, "the index")?.max(1) as usize);
    if index % BATCH != 1 {
        return Ok(0);
    }
    stack.charge(BATCH)?;
    if !is_crowded(stack) {
        return Ok(0);
    }
    let (board, entities) = (stack.host.board.borrow(), batch(stack, index));
    fetch(&entities);
    let traits: [_; MOST_TRAITS] = std::array::from_fn(|place| {
        stack.raw(3 + place as c_int).text().map_or([None; BATCH], |name| tables_under(&entities, name))
    });
    entities
        .iter()
        .filter_map(|entity| stack.id_of((*entity)?))
        .for_each(|id| board.locate_memory(id, Prefetch::line));
    fetch(traits.as_flattened());
    fetch(&tables_in(traits.as_flattened()));
    Ok(0)
}

/// `prefetch_whole(list, first)` fetches a batch of entities, and enough of each trait to give it a metatable.
fn whole(stack: &mut Stack) -> Returns {
    let entities = batch(stack, stack.integer(2, "a place")?.max(1) as usize);
    fetch(&entities);
    tables_in(&entities).iter().flatten().for_each(|table| _ = table.prefetch());
    Ok(0)
}

/// At the start of each batch of a search's candidates, fetches their tables for the traits that its query asks for.
#[inline]
pub(super) fn candidates(stack: &Stack, ids: &[EntityId], place: usize, query: c_int) {
    if place % CANDIDATES != 1 || !is_crowded(stack) {
        return;
    }
    let entities: Tables<CANDIDATES> = std::array::from_fn(|later| stack.living(*ids.get(place + later)?));
    fetch(&entities);
    stack.raw_field(query, c"with");
    let names = stack.raw_table(-1);
    stack.pop(1);
    let traits: [_; MOST_TRAITS] = std::array::from_fn(|place| {
        let name = names.and_then(|names| names.item_in_row(place + 1)?.text());
        name.map_or([None; CANDIDATES], |name| tables_under(&entities, name))
    });
    fetch(traits.as_flattened());
}
