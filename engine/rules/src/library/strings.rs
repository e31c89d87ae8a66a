//! `string`, `utf8` and `tonumber`, charged for the bytes that they go through.
//!
//! Luau takes a step for each attempt to match a pattern, but none for the bytes that an attempt runs over.

use std::ffi::c_int;

use moonkeep_script::{Error, Returns, Slot};

use super::Library;
use crate::stack::Stack;

/// Bytes in a step: those that are copied or hashed, and those that are looked at one by one.
const COPIED: usize = 64;
pub(super) const SCANNED: usize = 16;
/// A pattern's attempts cost a step more for each this many of its bytes.
const PATTERN: usize = 64;
/// A search that might cost more steps than this is charged for the worst before it begins.
const AFFORDABLE: u64 = 10_000_000;
const SPECIALS: &[u8] = b"^$*+?.([%-";

pub(super) fn add(library: &Library) -> mlua::Result<()> {
    library.wrap(c"find", find)?;
    library.wrap_as(c"match", c"find", find_captures)?;
    library.wrap(c"gmatch", |stack| {
        let price = charge_for_every_match(stack)?;
        stack.call_original();
        stack.push_number(price as f64);
        Ok(2)
    })?;
    library.wrap(c"gsub", |stack| {
        let price = charge_for_every_match(stack)?;
        stack.optional_whole(4);
        let count = at_price(stack, price);
        stack.charge(2 * stack.to_number(-1).unwrap_or(0.0) as usize).map(|()| count)
    })?;
    library.wrap(c"rep", |stack| {
        let bytes = stack.check_text(1).len() as f64 * stack.check_number(2);
        stack.charge(bytes as usize / COPIED)?;
        stack.whole(2);
        Ok(stack.call_original())
    })?;
    library.wrap(c"sub", with_range)?;
    library.wrap(c"byte", with_range)?;
    library.wrap(c"packsize", with_layout)?;
    library.wrap(c"unpack", |stack| {
        stack.optional_whole(3);
        with_layout(stack)
    })?;
    library.wrap(c"pack", |stack| {
        if !moonkeep_script::CASTS_LIKE_X86 {
            super::casts::fit_packed(stack);
        }
        // The sign of a NaN differs between processors.
        for index in (2..=stack.top()).filter(|index| is_nan(stack, *index)) {
            stack.set_argument(index, f64::from_bits(0xfff8 << 48));
        }
        with_layout(stack)
    })
}

pub(super) fn add_utf8(library: &Library) -> mlua::Result<()> {
    library.wrap(c"codepoint", with_range)?;
    library.wrap(c"len", |stack| {
        let (first, _) = (stack.optional_whole(2), stack.optional_whole(3));
        let count = stack.call_original();
        // The count of letters, or the place of the first bad byte.
        let reached = stack.to_number(-1).unwrap_or(0.0) as c_int;
        stack.charge_span(first.filter(|_| count == 2).unwrap_or(0).max(0), reached, 8).map(|()| count)
    })?;
    library.wrap(c"offset", |stack| {
        let (length, letters) = (stack.check_text(1).len(), stack.whole(2).unsigned_abs() as usize);
        stack.optional_whole(3);
        stack.charge(length.min(letters.saturating_mul(4)) / SCANNED)?;
        Ok(stack.call_original())
    })
}

pub(super) fn add_globals(library: &Library) -> mlua::Result<()> {
    library.wrap(c"tonumber", |stack| {
        if let Slot::Text(text) = stack.get(1) {
            stack.charge(1 + text.len() / 8)?;
        }
        Ok(stack.call_original())
    })
}

fn is_nan(stack: &Stack, index: c_int) -> bool {
    matches!(stack.get(index), Slot::Number(number) if number.is_nan())
}

/// Charges for the results on top. Text that Lua already has is hashed again, and allocates nothing.
#[inline]
fn charge_for_results(stack: &Stack, count: c_int) -> Returns {
    let weight =
        |index: c_int| if let Slot::Text(text) = stack.get(-index) { text.len() } else { COPIED / 4 };
    stack.charge((1..=count).map(weight).sum::<usize>() / COPIED).map(|()| count)
}

/// For a function of text, a first byte and a last.
fn with_range(stack: &mut Stack) -> Returns {
    stack.optional_whole(2);
    stack.optional_whole(3);
    let count = stack.call_original();
    charge_for_results(stack, count)
}

/// For a function whose first argument lays out binary data.
fn with_layout(stack: &mut Stack) -> Returns {
    let layout = stack.check_text(1).len();
    stack.charge(layout / 2)?;
    let count = stack.call_original();
    charge_for_results(stack, count)
}

fn price_of(pattern: &[u8]) -> usize {
    1 + pattern.len() / PATTERN
}

#[inline]
fn at_price(stack: &mut Stack, price: usize) -> c_int {
    match price {
        1 => stack.call_original(),
        _ => stack.meter().at_price(price as i64, || stack.call_original()),
    }
}

/// The steps of running over this many bytes, each of which may be looked for in a long `[set]`.
fn scan_steps(bytes: usize, pattern: &[u8]) -> u64 {
    bytes as u64 * (1 + pattern.len() as u64 / 16) / SCANNED as u64
}

/// The steps of a `%bxy`, which runs from each `x` to its `y` or to the end. With `once`, as far as the first pair.
fn balance_steps(subject: &[u8], pattern: &[u8], once: bool) -> u64 {
    let Some(&[_, _, open, close]) = pattern.windows(4).find(|part| part.starts_with(b"%b")) else {
        return 0;
    };
    let (mut depth, mut bytes) = (0u64, 0u64);
    for &byte in subject {
        bytes += depth;
        if byte == close && depth > 0 {
            depth -= 1;
            if depth == 0 && once {
                break;
            }
        } else if byte == open {
            depth += 1;
        }
    }
    bytes / COPIED as u64
}

fn check_texts(stack: &mut Stack) {
    stack.check_text(1);
    stack.check_text(2);
}

/// The subject and the pattern, once they have been checked.
fn texts<'a>(stack: &'a Stack) -> (&'a [u8], &'a [u8]) {
    let text = |index| if let Slot::Text(text) = stack.get(index) { text } else { &[] };
    (text(1), text(2))
}

fn charge_for_every_match(stack: &mut Stack) -> Result<usize, Error> {
    check_texts(stack);
    let (subject, pattern) = texts(stack);
    let steps = scan_steps(subject.len(), pattern) + balance_steps(subject, pattern, false);
    stack.charge(steps).map(|()| price_of(pattern))
}

/// The arguments of `find` and `match`.
struct Search<'a> {
    /// The subject from where the search begins, and how many bytes come before that.
    rest: &'a [u8],
    skipped: usize,
    pattern: &'a [u8],
}

impl<'a> Search<'a> {
    /// Checks the arguments, and gives the byte to begin at.
    fn check(stack: &mut Stack) -> c_int {
        check_texts(stack);
        stack.optional_whole(3).unwrap_or(1)
    }

    /// There is none if it begins past the end.
    fn of(stack: &'a Stack, first: c_int) -> Option<Self> {
        let (subject, pattern) = texts(stack);
        let skipped = match first {
            1.. => first as usize - 1,
            0 => 0,
            back => subject.len().saturating_sub(back.unsigned_abs() as usize),
        };
        Some(Self { rest: subject.get(skipped..)?, skipped, pattern })
    }

    fn is_plain(&self) -> bool {
        !self.pattern.iter().any(|byte| SPECIALS.contains(byte))
    }

    /// The steps to charge before it runs.
    fn steps_ahead(&self) -> u64 {
        let worst = Some(scan_steps(self.rest.len(), self.pattern)).filter(|worst| *worst > AFFORDABLE);
        worst.unwrap_or(0)
            + balance_steps(self.rest, self.pattern, true)
            + (self.pattern.len() / SCANNED) as u64
    }
}

/// Runs the original, which is `find`.
fn find_pattern(stack: &mut Stack, price: usize) -> Returns {
    let count = at_price(stack, price);
    if count >= 2 {
        let place = |index| stack.to_number(index).unwrap_or(0.0);
        let matched = place(1 - count) - place(-count);
        stack.charge(scan_steps(matched as usize, texts(stack).1))?;
    }
    Ok(count)
}

fn not_found(stack: &Stack) -> Returns {
    stack.push_nil();
    Ok(1)
}

fn find(stack: &mut Stack) -> Returns {
    let first = Search::check(stack);
    let Some(search) = Search::of(stack, first) else { return not_found(stack) };
    if !stack.truthy(4) && !search.is_plain() {
        let price = price_of(search.pattern);
        stack.charge(search.steps_ahead())?;
        return find_pattern(stack, price);
    }
    // Luau's own plain search can take the product of the two lengths.
    let found = memchr::memmem::find(search.rest, search.pattern);
    stack.charge(found.unwrap_or(search.rest.len()) / COPIED + search.pattern.len() / 8)?;
    let Some(before) = found.map(|found| search.skipped + found) else { return not_found(stack) };
    stack.push_number((before + 1) as f64);
    stack.push_number((before + search.pattern.len()) as f64);
    Ok(2)
}

/// `match`, by way of `find`, which also tells how far it went.
fn find_captures(stack: &mut Stack) -> Returns {
    let first = Search::check(stack);
    let Some(search) = Search::of(stack, first) else { return not_found(stack) };
    stack.set_top(3);
    // Only `match` takes a lone closing bracket for a mistake, once it gets that far.
    let before_bracket = search.pattern.iter().position(|byte| *byte == b')').filter(|_| search.is_plain());
    let reaches_bracket = before_bracket
        .is_some_and(|length| memchr::memmem::find(search.rest, &search.pattern[..length]).is_some());
    let count = find(stack)?;
    if reaches_bracket {
        return Err("invalid pattern capture".into());
    }
    if count != 2 {
        return Ok((count - 2).max(1));
    }
    let place = |index| stack.to_number(index).unwrap_or(0.0) as usize;
    let matched = texts(stack).0[place(-2) - 1..place(-1)].to_vec();
    stack.push_text(matched);
    Ok(1)
}
