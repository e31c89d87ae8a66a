//! The one order of a table's keys, and the one length of a list. Both depend on contents alone.

use std::cmp::Ordering;
use std::ffi::c_int;

use moonkeep_script::{Error, Returns, Slot, fail};

use crate::stack::Kind;
use crate::stack::Stack;

/// How many tables of numbers `key_order.lua` has, and which of them is saved.
const NUMBERINGS: c_int = 4;
pub(crate) const SAVED_NUMBERING: c_int = 3;

/// Keys sort in the order of these variants, so a list's items come first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Key<'a> {
    Number(f64),
    Text(&'a [u8]),
    Bool(bool),
    Entity(u32),
    Handle {
        name: &'a [u8],
        kind: &'a [u8],
    },
    /// A table or a function, by which of `key_order.lua`'s tables has a number for it, and that number.
    Numbered(c_int, f64),
    /// Any other, which only its address tells from another.
    Unordered,
}

impl<'a> Key<'a> {
    pub fn of(stack: &'a Stack, index: c_int) -> Self {
        match stack.get(index) {
            Slot::Number(number) => Key::Number(number),
            Slot::Text(text) => Key::Text(text),
            Slot::Bool(value) => Key::Bool(value),
            Slot::Table(_) => match (stack.kind(index), stack.field(index, c"id")) {
                (Kind::Entity, Slot::Number(id)) => Key::Entity(id as u32),
                (Kind::Handle, _) => match (stack.field(index, c"name"), stack.field(index, c"kind")) {
                    (Slot::Text(name), Slot::Text(kind)) => Key::Handle { name, kind },
                    _ => Key::Unordered,
                },
                _ => Self::numbered(stack, index),
            },
            Slot::Other(_) => Self::numbered(stack, index),
            Slot::Nil => Key::Unordered,
        }
    }

    fn numbered(stack: &Stack, index: c_int) -> Self {
        stack.push_copy(index);
        stack.push_kept(stack.host.key_numbers.get());
        let found = (1..=NUMBERINGS).find_map(|numbering| {
            stack.raw_item(-1, numbering);
            stack.push_copy(-3);
            stack.raw_get(-2);
            let number = stack.to_number(-1);
            stack.pop(2);
            Some(Key::Numbered(numbering, number?))
        });
        stack.pop(2);
        found.unwrap_or(Key::Unordered)
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        // NaN cannot be a key.
        self.partial_cmp(other).unwrap_or(Ordering::Equal)
    }
}

/// Each key of the table at index 1, with the cursor that finds it again.
fn keys<'a>(stack: &'a Stack) -> Result<Vec<(Key<'a>, c_int)>, Error> {
    stack.table(1, "what is iterated")?;
    let (mut keys, mut cursor) = (Vec::new(), 0);
    while let Some(next) = stack.raw_entry(1, cursor) {
        keys.push((Key::of(stack, -2), next - 1));
        stack.pop(2);
        cursor = next;
    }
    stack.count_walk(1, keys.len());
    stack.charge(keys.len())?;
    Ok(keys)
}

pub(crate) fn check_ordered(unordered_keys: usize) -> Result<(), Error> {
    if unordered_keys < 2 {
        return Ok(());
    }
    Err("this table has tables or functions as keys, so it has no order that would survive a load\n\
         use numbers, text, entities or handles as keys, or keep a list beside it"
        .into())
}

pub(crate) fn sorted_keys(stack: &mut Stack) -> Returns {
    let mut keys = keys(stack)?;
    check_ordered(keys.iter().filter(|(key, _)| *key == Key::Unordered).count())?;
    let long_text = |(key, _): &(Key, c_int)| if let Key::Text(text) = key { text.len() / 512 } else { 0 };
    let weight = keys.len() + keys.iter().map(long_text).sum::<usize>();
    stack.charge(weight.saturating_mul(keys.len().max(1).ilog2() as usize) / 2)?;
    keys.sort_unstable_by(|a, b| a.0.compare(&b.0));
    let sorted: Vec<_> = keys.into_iter().map(|(key, cursor)| (key == Key::Number(0.0), cursor)).collect();
    stack.push_list(sorted, |stack, (is_zero, cursor)| {
        push_entry(stack, is_zero, cursor);
        stack.pop(1);
    });
    Ok(1)
}

/// The same, in a list that others may be given too, and nobody may change.
pub(crate) fn shared_keys(stack: &mut Stack) -> Returns {
    if !stack.is_table(1) {
        stack.set_top(1);
        stack.push_as_text(1);
        return fail!("pairs needs a table, not {}", String::from_utf8_lossy(stack.check_text(-1)));
    }
    let (host, meter) = (stack.host, stack.meter());
    let mut cache = host.key_cache.borrow_mut();
    cache.wanted.clear();
    let Some(kept) = host.kept.get().filter(|_| stack.add_key_ids(1, &mut cache.wanted)) else {
        return sorted_keys(stack);
    };
    let slot = cache.slot();
    stack.push_kept(kept.key_lists);
    if let Some(steps) = cache.find(slot) {
        stack.count_walk(1, cache.wanted.len());
        stack.charge(steps)?;
        stack.raw_item(-1, slot as c_int + 1);
        return Ok(1);
    }
    let before = meter.steps_left();
    sorted_keys(stack)?;
    let text_bytes = |item| {
        stack.raw_item(-1, item as c_int);
        let bytes = if let Slot::Text(text) = stack.get(-1) { text.len() } else { 0 };
        stack.pop(1);
        bytes
    };
    let text_bytes = (1..=cache.wanted.len()).map(text_bytes).sum();
    // Running out of memory takes all the steps that are left.
    if meter.steps_left() > 0 && cache.insert(slot, before - meter.steps_left(), text_bytes) {
        stack.push_copy(-1);
        stack.set_own_item(-3, slot + 1);
    }
    Ok(1)
}

/// True if `next` would give a key, and nil if not.
pub(crate) fn has_keys(stack: &mut Stack) -> Returns {
    stack.table(1, "what is iterated")?;
    let found = stack.raw_entry(1, 0);
    // How far it had to look depends on the table's history, so that counts as memory and not as steps.
    let looked = found.map_or_else(|| stack.capacity(1), |cursor| cursor as usize);
    stack.meter().allocated(looked.saturating_sub(256), || stack.bytes_held());
    if found.is_some() {
        stack.push_bool(true)
    } else {
        stack.push_nil()
    }
    Ok(1)
}

#[inline]
pub(crate) fn push_entry(stack: &Stack, is_zero: bool, cursor: c_int) {
    stack.raw_entry(1, cursor);
    // Lua takes 0 and -0 for one key, and keeps whichever came first.
    if is_zero {
        stack.push_number(0);
        stack.replace(-3);
    }
}

/// The border that doubling and then halving finds in the table at index 1. For a list with no holes, that is its length.
pub(crate) fn border(stack: &Stack) -> c_int {
    let holds = stack.holder(1);
    let (mut present, mut absent) = (0, 1);
    while absent < 1 << 30 && holds(absent) {
        (present, absent) = (absent, absent * 2);
    }
    while absent - present > 1 {
        let middle = present.midpoint(absent);
        *(if holds(middle) { &mut present } else { &mut absent }) = middle;
    }
    present
}

pub(crate) fn raw_length(stack: &mut Stack) -> Returns {
    match stack.get(1) {
        Slot::Table(_) => stack.push_number(border(stack)),
        Slot::Text(text) => stack.push_number(text.len() as f64),
        other => return fail!("attempt to get the length of {}", other.describe()),
    }
    Ok(1)
}

/// Lua's `#`.
pub(crate) fn length(stack: &mut Stack) -> Returns {
    if stack.is_table(1) && stack.push_metatable(1) && stack.raw_field(-1, c"__len") {
        stack.push_copy(1);
        stack.call(1, 1);
        return Ok(1);
    }
    raw_length(stack)
}
