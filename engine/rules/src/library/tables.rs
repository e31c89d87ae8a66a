//! `table`, with the one length of a list.

use std::ffi::c_int;

use moonkeep_script::{Error, Returns, Slot};

use super::Library;
use crate::stack::Stack;

const LIST: c_int = 1;

pub(super) fn add(library: &Library) -> mlua::Result<()> {
    library.wrap(c"insert", insert)?;
    library.wrap(c"remove", remove)?;
    library.wrap(c"unpack", unpack)?;
    library.wrap(c"concat", concat)?;
    library.wrap(c"find", find)?;
    library.wrap(c"getn", |stack| {
        stack.check_table(LIST);
        stack.push_number(stack.length(LIST));
        Ok(1)
    })?;
    library.wrap(c"maxn", |stack| {
        stack.check_table(LIST);
        stack.push_number(greatest_key(stack, |_| true)?);
        Ok(1)
    })?;
    library.wrap(c"move", |stack| {
        stack.check_table(LIST);
        let (first, last, _) = (stack.whole(2), stack.whole(3), stack.whole(4));
        let target = if stack.is_nil(5) { LIST } else { 5 };
        stack.check_table(target);
        stack.must_own(target);
        stack.charge_span(first, last, 2)?;
        Ok(stack.call_original())
    })?;
    library.wrap(c"create", |stack| {
        stack.whole(1);
        Ok(stack.call_original())
    })?;
    library.wrap(c"clear", |stack| {
        stack.check_table(LIST);
        stack.must_own(LIST);
        stack.count_walk(LIST, 0);
        Ok(stack.call_original())
    })?;
    library.wrap(c"freeze", |stack| {
        stack.check_table(LIST);
        stack.must_own(LIST);
        Ok(stack.call_original())
    })
}

fn copy_item(stack: &mut Stack, from: c_int, to: c_int) {
    stack.raw_item(LIST, from);
    stack.raw_set_item(LIST, to as usize);
}

fn insert(stack: &mut Stack) -> Returns {
    stack.check_table(LIST);
    stack.must_own(LIST);
    let length = stack.length(LIST);
    let place = match stack.top() {
        2 => length + 1,
        3 => stack.whole(2),
        _ => return Ok(stack.call_original()),
    };
    if (1..=length).contains(&place) {
        stack.charge_span(place, length, 8)?;
        if stack.luau_length(LIST) == length {
            return Ok(stack.call_original());
        }
        (place..=length).rev().for_each(|item| copy_item(stack, item, item + 1));
    } else if place < 1 {
        return Ok(stack.call_original());
    }
    stack.raw_set_item(LIST, place as usize);
    Ok(0)
}

fn remove(stack: &mut Stack) -> Returns {
    stack.check_table(LIST);
    stack.must_own(LIST);
    let length = stack.length(LIST);
    let place = stack.optional_whole(2).unwrap_or(length);
    if !(1..=length).contains(&place) {
        return Ok(0);
    }
    stack.charge_span(place, length, 8)?;
    if place < length && stack.luau_length(LIST) == length {
        return Ok(stack.call_original());
    }
    stack.raw_item(LIST, place);
    (place..length).for_each(|item| copy_item(stack, item + 1, item));
    stack.push_nil();
    stack.raw_set_item(LIST, length as usize);
    Ok(1)
}

/// The greatest of the keys that are numbers and pass, or 0.
fn greatest_key(stack: &Stack, passes: impl Fn(f64) -> bool) -> Result<f64, Error> {
    let (mut greatest, mut count, mut cursor) = (0.0, 0, 0);
    while let Some(next) = stack.raw_entry(LIST, cursor) {
        match stack.get(-2) {
            Slot::Number(key) if key > greatest && passes(key) => greatest = key,
            _ => {}
        }
        stack.pop(2);
        (count, cursor) = (count + 1, next);
    }
    stack.count_walk(LIST, count);
    stack.charge(count / 2).map(|()| greatest)
}

/// With no end it goes to the greatest whole key, so that `unpack { ... }` keeps what follows a nil.
fn unpack(stack: &mut Stack) -> Returns {
    stack.check_table(LIST);
    stack.optional_whole(2);
    if stack.optional_whole(3).is_none() {
        stack.set_argument(3, greatest_key(stack, |key| key.fract() == 0.0)? as c_int);
    }
    let count = stack.call_original();
    stack.charge_span(0, count, 8).map(|()| count)
}

fn concat(stack: &mut Stack) -> Returns {
    stack.check_table(LIST);
    let (first, length) = (stack.optional_whole(3).unwrap_or(1), stack.length(LIST));
    let last = stack.optional_whole(4).unwrap_or(length);
    stack.set_argument(4, last);
    // Beyond the length, a nil most likely ends it at once.
    stack.charge_span(first.max(1), last.min(length), 1)?;
    let count = stack.call_original();
    // Digits are slow to make, and a number has up to 24.
    let bytes = stack.check_text(-1).len();
    stack.charge(bytes.min(24 * length as usize) / 16)?;
    stack.charge_span(first, last.min(1), 1)?;
    stack.charge_span(first.max(length), last, 1).map(|()| count)
}

fn find(stack: &mut Stack) -> Returns {
    stack.check_table(LIST);
    let first = stack.optional_whole(3).unwrap_or(1);
    let count = stack.call_original();
    let is_absent = |item: &c_int| !stack.holds(LIST, *item);
    let last = match stack.to_number(-1) {
        Some(found) => found as c_int,
        None if first == 1 => stack.length(LIST),
        None => (first..c_int::MAX).find(is_absent).unwrap_or(first),
    };
    stack.charge_span(first, last, 8).map(|()| count)
}
