//! The one order of a table's keys, which depends on its contents alone.

use std::cmp::Ordering;
use std::ffi::c_int;

use moonkeep_script::{Error, Raw, RawEntry, Returns, Slot, fail};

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
    #[inline(always)]
    pub fn of(stack: &'a Stack, index: c_int) -> Self {
        match stack.get(index) {
            Slot::Number(number) => Key::Number(number),
            Slot::Text(text) => Key::Text(text),
            Slot::Bool(value) => Key::Bool(value),
            _ => Self::of_object(stack, index),
        }
    }

    fn of_object(stack: &'a Stack, index: c_int) -> Self {
        match stack.get(index) {
            Slot::Table(_) => match (stack.kind(index), stack.field(index, c"id")) {
                (Kind::Entity, Slot::Number(id)) => Key::Entity(id as u32),
                (Kind::Handle, _) => match (stack.field(index, c"name"), stack.field(index, c"kind")) {
                    (Slot::Text(name), Slot::Text(kind)) => Key::Handle { name, kind },
                    _ => Key::Unordered,
                },
                _ => Self::numbered(stack, index),
            },
            Slot::Other(_) => Self::numbered(stack, index),
            _ => Key::Unordered,
        }
    }

    /// The key of an entry of the table at this index.
    #[inline]
    pub fn of_entry(stack: &'a Stack, table: c_int, entry: RawEntry<'a>) -> Self {
        match entry.key {
            Raw::Number(number) => Key::Number(number),
            Raw::Text(text) => Key::Text(text.bytes()),
            _ => {
                stack.raw_entry(table, entry.cursor);
                let key = Self::of(stack, -2);
                stack.pop(2);
                key
            }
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

pub(crate) fn check_ordered(unordered_keys: usize) -> Result<(), Error> {
    if unordered_keys < 2 {
        return Ok(());
    }
    Err("this table has tables or functions as keys, so it has no order that would survive a load\n\
         use numbers, text, entities or handles as keys, or keep a list beside it"
        .into())
}

pub(crate) fn sorted_keys(stack: &mut Stack) -> Returns {
    stack.table(1, "what is iterated")?;
    let count = push_sorted_keys(stack)?.len;
    stack.count_walk(1, count);
    Ok(1)
}

/// The same, for the VM's ordered loops, which cache the list if the second result is true.
pub(crate) fn sorter(stack: &mut Stack) -> Returns {
    if !stack.is_table(1) {
        stack.set_top(1);
        stack.push_as_text(1);
        return fail!("pairs needs a table, not {}", String::from_utf8_lossy(stack.check_text(-1)));
    }
    let lasts = push_sorted_keys(stack)?.lasts;
    stack.push_bool(lasts);
    Ok(2)
}

/// What such a loop begins with: a list that nobody may change, or the count of keys that are 1 to n.
pub(crate) fn shared_keys(stack: &mut Stack) -> Returns {
    if !stack.is_table(1) {
        return sorter(stack);
    }
    stack.push_sorted_keys(1);
    Ok(1)
}

struct Sorted {
    len: usize,
    /// Whether these keys have this order in every phase.
    lasts: bool,
}

/// Of the table at index 1. `ordered_loop.cpp` charges the same for a list that it has at hand.
fn push_sorted_keys(stack: &mut Stack) -> Result<Sorted, Error> {
    let entries = stack.raw_table(1).into_iter().flat_map(|table| table.entries());
    let mut keys: Vec<_> = entries.map(|entry| (Key::of_entry(stack, 1, entry), entry.cursor)).collect();
    let len = keys.len();
    let long_text = |(key, _): &(Key, c_int)| if let Key::Text(text) = key { text.len() / 512 } else { 0 };
    let weight = (len + keys.iter().map(long_text).sum::<usize>()) as u64;
    stack.charge(len as u64 + weight * u64::from(len.max(1).ilog2()) / 2)?;
    check_ordered(keys.iter().filter(|(key, _)| *key == Key::Unordered).count())?;
    keys.sort_unstable_by(|a, b| a.0.compare(&b.0));
    let lasts = !matches!(keys.last(), Some((Key::Numbered(..) | Key::Unordered, _)));
    let sorted: Vec<_> = keys.into_iter().map(|(key, cursor)| (key == Key::Number(0.0), cursor)).collect();
    stack.push_list(sorted, |stack, (is_zero, cursor)| {
        push_entry(stack, is_zero, cursor);
        stack.pop(1);
    });
    Ok(Sorted { len, lasts })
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

pub(crate) fn raw_length(stack: &mut Stack) -> Returns {
    match stack.get(1) {
        Slot::Table(_) => stack.push_number(stack.length(1)),
        Slot::Text(text) => stack.push_number(text.len() as f64),
        other => return fail!("attempt to get the length of {}", other.describe()),
    }
    Ok(1)
}

/// Lua's `#`, as a mod has it.
pub(crate) fn length(stack: &mut Stack) -> Returns {
    if stack.is_table(1) && stack.push_metatable(1) && stack.raw_field(-1, c"__len") {
        stack.push_copy(1);
        stack.call(1, 1);
        return Ok(1);
    }
    raw_length(stack)
}
