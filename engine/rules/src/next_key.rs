//! Lua's `next`, in the order of the keys. It looks through the table, but a long walk over text gets a sorted list,
//! which serves until a key is added. Which way is taken depends on history, so the work counts as memory and not as steps.

use std::ffi::c_int;

use moonkeep_script::{Returns, Slot};

use crate::key_cache::Walk;
use crate::order::{Key, check_ordered, push_entry, sorted_keys};
use crate::stack::Stack;

const TABLE: c_int = 1;
const AFTER: c_int = 2;
/// A table with fewer fields is always looked through.
const FEWEST_FIELDS: usize = 24;
const BYTES_FOR_A_LOOK: usize = 16;

/// The key before may have been removed since.
pub(crate) fn next(stack: &mut Stack) -> Returns {
    stack.table(TABLE, "what is iterated")?;
    stack.set_top(AFTER);
    let fields = stack.capacity(TABLE) - stack.item_capacity(TABLE);
    let is_long_walk = fields >= FEWEST_FIELDS && matches!(stack.get(AFTER), Slot::Text(_));
    let Some(kept) = stack.host.kept.get().filter(|_| is_long_walk) else { return scan(stack) };
    let (walks, table) = (&stack.host.walks, stack.address(TABLE));
    let mut all = walks.get();
    let idle = || (0..all.len()).min_by_key(|slot| (all[*slot].table != 0, all[*slot].scans)).unwrap_or(0);
    let slot = all.iter().position(|walk| walk.table == table).unwrap_or_else(idle);
    let (walk, held) = (&mut all[slot], 2 * slot + 1);
    stack.push_kept(kept.walks);
    if !stack.mark_keys(TABLE) || walk.table != table {
        *walk = Walk { table, ..Walk::default() };
        // Forgotten at once, since an error may leave before the end.
        walks.set(all);
        stack.push_copy(TABLE);
        stack.set_own_item(AFTER + 1, held);
    }
    let walk = &mut all[slot];
    walk.scans = walk.scans.saturating_add(1);
    // By now the scans have cost as much as sorting does.
    if walk.scans == fields.ilog2() && stack.add_key_ids(TABLE, &mut Vec::new()) {
        count_looks(stack, fields * walk.scans as usize);
        let mut sorted = Ok(0);
        stack.meter().on_own_budget(|| sorted = sorted_keys(stack));
        sorted?;
        walk.length = stack.luau_length(-1);
        stack.set_own_item(AFTER + 1, held + 1);
    }
    let results = if walk.length == 0 {
        scan(stack)?
    } else {
        stack.raw_item(AFTER + 1, held as c_int + 1);
        follow(stack, walk)
    };
    if results == 1 {
        *walk = Walk::default();
        for item in [held, held + 1] {
            stack.push_bool(false);
            stack.set_own_item(AFTER + 1, item);
        }
    }
    walks.set(all);
    Ok(results)
}

/// Goes on in the list that is on top of the stack.
fn follow(stack: &Stack, walk: &mut Walk) -> c_int {
    let (list, after) = (stack.top(), Key::of(stack, AFTER));
    let key_at = |place| {
        stack.raw_item(list, place);
        let key = Key::of(stack, -1);
        stack.pop(1);
        key
    };
    let mut looks = 1;
    if key_at(walk.place) != after {
        let mut later = walk.length + 1;
        walk.place = 0;
        while later - walk.place > 1 {
            let middle = walk.place.midpoint(later);
            *(if key_at(middle) > after { &mut later } else { &mut walk.place }) = middle;
            looks += 1;
        }
    }
    looks *= weight(&after);
    let found = (walk.place + 1..=walk.length).find(|place| {
        stack.set_top(list);
        stack.raw_item(list, *place);
        stack.push_copy(-1);
        stack.raw_get(TABLE);
        !stack.is_nil(-1)
    });
    count_looks(stack, looks + (found.unwrap_or(walk.length) - walk.place) as usize);
    let Some(place) = found else {
        stack.push_nil();
        return 1;
    };
    walk.place = place;
    2
}

/// Looks at every field, and at the items from the key before on.
fn scan(stack: &Stack) -> Returns {
    let after = (!stack.is_nil(AFTER)).then(|| Key::of(stack, AFTER));
    let is_later = |key: &Key| after.is_none_or(|after| *key > after);
    let (items, holds) = (stack.item_capacity(TABLE) as c_int, stack.holder(TABLE));
    let first = match after {
        None => 1,
        Some(Key::Number(number)) if !number.is_nan() => (number.floor() as c_int).clamp(0, items) + 1,
        Some(_) => items + 1,
    };
    let item = (first..=items).find(|item| holds(*item));
    let mut least = item.map(|item| (Key::Number(item.into()), item - 1));

    let (mut cursor, mut fields, mut looks, mut objects, mut unordered) = (items, 0, 0, 0, 0);
    while let Some(next) = stack.raw_entry(TABLE, cursor) {
        let key = Key::of(stack, -2);
        stack.pop(2);
        if is_later(&key) && least.is_none_or(|(least, _)| key < least) {
            least = Some((key, next - 1));
        }
        objects += usize::from(key > Key::Bool(true));
        unordered += usize::from(key == Key::Unordered);
        (cursor, fields, looks) = (next, fields + 1, looks + weight(&key));
    }
    // Places that hold nothing are passed far more quickly.
    let empty =
        stack.capacity(TABLE) - items as usize - fields + (item.unwrap_or(items + 1) - first) as usize;
    count_looks(stack, looks + empty / BYTES_FOR_A_LOOK);
    // Keys that are tables or functions are slow to place. No list ever holds one, so they can cost steps.
    stack.charge(objects)?;
    check_ordered(unordered)?;
    let Some((key, cursor)) = least else {
        stack.push_nil();
        return Ok(1);
    };
    push_entry(stack, key == Key::Number(0.0), cursor);
    Ok(2)
}

/// How many looks it takes to compare with a key.
fn weight(key: &Key) -> usize {
    1 + if let Key::Text(text) = key { text.len() / 128 } else { 0 }
}

fn count_looks(stack: &Stack, looks: usize) {
    stack.meter().allocated(looks.saturating_mul(BYTES_FOR_A_LOOK), || stack.bytes_held());
}
