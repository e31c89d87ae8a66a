//! Lua's `next`, in the order of the keys. It looks through the table, but a long walk gets a sorted list, which serves
//! until a key is added. Walks are forgotten at each tick, so their steps follow from that tick's calls alone.

use std::ffi::c_int;

use moonkeep_script::{Error, Kept, Returns, Slot};

use crate::native_state::Phase;
use crate::order::{Key, check_ordered, push_entry};
use crate::stack::{Kind, Stack};
use crate::walks::Walk;

const TABLE: c_int = 1;
const AFTER: c_int = 2;
const LISTS: c_int = 3;
const LIST: c_int = 4;
/// A table with fewer keys is always looked through.
const FEWEST_KEYS: usize = 24;
/// With more, the keys no longer fit the processor's cache, and a look takes four times as long.
const MANY_KEYS: usize = 8192;

/// The key before may have been removed since.
pub(crate) fn next(stack: &mut Stack) -> Returns {
    stack.table(TABLE, "what is iterated")?;
    stack.set_top(AFTER);
    let Some(lists) = lists_for(stack) else { return Ok(scan(stack)?.results) };
    let (walks, refill) = (&stack.host.walks, stack.meter().count());
    let (slot, mut walk) = walks.borrow_mut().find(refill, stack.watch_keys(TABLE));
    stack.push_kept(lists);
    let results = if walk.length > 0 {
        stack.raw_item(LISTS, slot as c_int + 1);
        follow(stack, &mut walk)?
    } else {
        let Scan { keys, results } = scan(stack)?;
        if keys < FEWEST_KEYS {
            return Ok(results);
        }
        walk.scans += 1;
        // By now the scans have cost as much as sorting does.
        if walk.scans >= keys.ilog2() / if keys > MANY_KEYS { 4 } else { 1 } {
            stack.push_sorted_keys(TABLE);
            stack.set_own_item(LISTS, slot + 1);
            walk.length = keys as c_int;
        }
        results
    };
    walks.borrow_mut().keep(slot, walk);
    Ok(results)
}

/// A `step` rule is run for each cell, and `state` is emptied for each new memo, as often as a cache has need.
fn lists_for(stack: &Stack) -> Option<Kept> {
    let is_state = || matches!(stack.kind(TABLE), Kind::Class(class) if class.starts_with(b"state of "));
    let may_walk =
        stack.capacity(TABLE) >= FEWEST_KEYS && stack.host.phase.get() != Phase::Bake && !is_state();
    stack.host.kept.get().filter(|_| may_walk).map(|kept| kept.walks)
}

/// Goes on in the list, which is only a count if the keys are 1 to n.
fn follow(stack: &Stack, walk: &mut Walk) -> Returns {
    let is_count = !stack.is_table(LIST);
    let push_key = |place| {
        stack.set_top(LIST);
        if is_count { stack.push_number(place) } else { _ = stack.raw_item(LIST, place) }
    };
    let key_at = |place| {
        push_key(place);
        Key::of(stack, -1)
    };
    let mut looks = 0;
    if stack.is_nil(AFTER) {
        walk.place = walk.gone;
    } else {
        let after = Key::of(stack, AFTER);
        if walk.place == 0 || key_at(walk.place) != after {
            let mut later = walk.length + 1;
            walk.place = 0;
            while later - walk.place > 1 {
                let middle = walk.place.midpoint(later);
                *(if key_at(middle) > after { &mut later } else { &mut walk.place }) = middle;
                looks += 1;
            }
        }
        looks = (looks + 1) * weight(&after);
    }
    let found = (walk.place + 1..=walk.length).find(|place| {
        push_key(*place);
        stack.push_copy(-1);
        stack.raw_get(TABLE);
        !stack.is_nil(-1)
    });
    let passed = found.map_or(walk.length, |place| place - 1);
    stack.charge((looks + (passed - walk.place) as usize) / 2)?;
    if walk.place <= walk.gone {
        walk.gone = passed;
    }
    let Some(place) = found else {
        stack.push_nil();
        return Ok(1);
    };
    walk.place = place;
    Ok(2)
}

struct Scan {
    keys: usize,
    results: c_int,
}

/// Looks at every key, and pushes the results.
fn scan(stack: &Stack) -> Result<Scan, Error> {
    let after = (stack.get(AFTER) != Slot::Nil).then(|| Key::of(stack, AFTER));
    let (mut least, mut keys, mut looks, mut unordered) = (None, 0, 0, 0);
    for entry in stack.raw_table(TABLE).into_iter().flat_map(|table| table.entries()) {
        let key = Key::of_entry(stack, TABLE, entry);
        if least.is_none_or(|(least, _)| key < least) && after.is_none_or(|after| key > after) {
            least = Some((key, entry.cursor));
        }
        (keys, looks) = (keys + 1, looks + weight(&key));
        unordered += usize::from(matches!(key, Key::Unordered));
    }
    stack.count_walk(TABLE, keys);
    stack.charge(if keys > MANY_KEYS { looks } else { looks / 4 })?;
    check_ordered(unordered)?;
    match least {
        Some((key, cursor)) => push_entry(stack, key == Key::Number(0.0), cursor),
        None => stack.push_nil(),
    }
    Ok(Scan { keys, results: if least.is_some() { 2 } else { 1 } })
}

/// How many looks it takes to compare with a key. Tables and functions are slow to place.
fn weight(key: &Key) -> usize {
    match key {
        Key::Number(_) | Key::Bool(_) => 1,
        Key::Text(text) => 1 + text.len() / 128,
        _ => 4,
    }
}
