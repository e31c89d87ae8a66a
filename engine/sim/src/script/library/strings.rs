//! `string`, `utf8` and `tonumber`, charged for the bytes that they go through.
//!
//! Luau takes a step for each attempt to match a pattern, but none for the bytes that an attempt runs over.

use std::ffi::c_int;

use super::Library;
use crate::script::natives::push_as_text;
use crate::script::raw::{Returns, Slot, Stack};

/// Bytes in a step: those that are copied or hashed, and those that are looked at one by one.
const COPIED: usize = 64;
const SCANNED: usize = 16;
/// A pattern's attempts cost a step more for each this many of its bytes.
const PATTERN: usize = 64;
/// A search that might cost more steps than this is charged for the worst before it begins.
const AFFORDABLE: u64 = 10_000_000;
const SPECIALS: &[u8] = b"^$*+?.([%-";

pub(super) fn add(library: &Library) -> mlua::Result<()> {
    library.wrap(c"find", find)?;
    library.wrap_as(c"match", c"find", find_captures)?;
    library.wrap(c"format", format)?;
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
        stack.charge((stack.check_text(1).len() as f64 * stack.check_number(2)) as usize / COPIED)?;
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
fn with_range(stack: &Stack) -> Returns {
    stack.optional_whole(2);
    stack.optional_whole(3);
    charge_for_results(stack, stack.call_original())
}

/// For a function whose first argument lays out binary data.
fn with_layout(stack: &Stack) -> Returns {
    stack.charge(stack.check_text(1).len() / 2)?;
    charge_for_results(stack, stack.call_original())
}

fn price_of(pattern: &[u8]) -> usize {
    1 + pattern.len() / PATTERN
}

#[inline]
fn at_price(stack: &Stack, price: usize) -> c_int {
    match price {
        1 => stack.call_original(),
        _ => stack.host.meter.at_price(price as i64, || stack.call_original()),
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

fn charge_for_every_match(stack: &Stack) -> Result<usize, String> {
    let (subject, pattern) = (stack.check_text(1), stack.check_text(2));
    let steps = scan_steps(subject.len(), pattern) + balance_steps(subject, pattern, false);
    stack.host.meter.charge(stack, steps).map(|()| price_of(pattern))
}

/// The arguments of `find` and `match`.
struct Search<'a> {
    /// The subject from where the search begins, and how many bytes come before that.
    rest: &'a [u8],
    skipped: usize,
    pattern: &'a [u8],
}

impl<'a> Search<'a> {
    /// There is none if it begins past the end.
    fn of(stack: &Stack<'a>) -> Option<Self> {
        let (subject, pattern) = (stack.check_text(1), stack.check_text(2));
        let skipped = match stack.optional_whole(3).unwrap_or(1) {
            first @ 1.. => first as usize - 1,
            0 => 0,
            back => subject.len().saturating_sub(back.unsigned_abs() as usize),
        };
        Some(Self { rest: subject.get(skipped..)?, skipped, pattern })
    }

    fn is_plain(&self) -> bool {
        !self.pattern.iter().any(|byte| SPECIALS.contains(byte))
    }

    /// Runs the original, which is `find`.
    fn run(&self, stack: &Stack) -> Returns {
        let worst = Some(scan_steps(self.rest.len(), self.pattern)).filter(|worst| *worst > AFFORDABLE);
        let ahead = worst.unwrap_or(0) + balance_steps(self.rest, self.pattern, true);
        stack.host.meter.charge(stack, ahead + (self.pattern.len() / SCANNED) as u64)?;
        let count = at_price(stack, price_of(self.pattern));
        if count >= 2 {
            let place = |index| stack.to_number(index).unwrap_or(0.0);
            let matched = place(1 - count) - place(-count);
            stack.host.meter.charge(stack, scan_steps(matched as usize, self.pattern))?;
        }
        Ok(count)
    }
}

fn not_found(stack: &Stack) -> Returns {
    stack.push_nil();
    Ok(1)
}

fn find(stack: &Stack) -> Returns {
    let Some(search) = Search::of(stack) else { return not_found(stack) };
    if !stack.truthy(4) && !search.is_plain() {
        return search.run(stack);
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
fn find_captures(stack: &Stack) -> Returns {
    let Some(search) = Search::of(stack) else { return not_found(stack) };
    stack.set_top(3);
    // Only `match` takes a lone closing bracket for a mistake, once it gets that far.
    let before_bracket = search.pattern.iter().position(|byte| *byte == b')').filter(|_| search.is_plain());
    let count = find(stack)?;
    if before_bracket
        .is_some_and(|length| memchr::memmem::find(search.rest, &search.pattern[..length]).is_some())
    {
        return Err("invalid pattern capture".into());
    }
    if count != 2 {
        return Ok((count - 2).max(1));
    }
    let place = |index| stack.to_number(index).unwrap_or(0.0) as usize;
    stack.push_text(&stack.check_text(1)[place(-2) - 1..place(-1)]);
    Ok(1)
}

/// The letter of each conversion in a format.
fn conversions(pattern: &[u8]) -> impl Iterator<Item = u8> {
    let mut bytes = pattern.iter().copied();
    let next = move || {
        bytes.find(|byte| *byte == b'%')?;
        bytes.find(|byte| byte.is_ascii_alphabetic() || b"%*".contains(byte))
    };
    std::iter::from_fn(next).filter(|letter| *letter != b'%')
}

fn format(stack: &Stack) -> Returns {
    const TWO_TO_63: f64 = (1u64 << 63) as f64;
    let (pattern, mut numbers) = (stack.check_text(1), 0);
    for (index, letter) in (2..=stack.top()).zip(conversions(pattern)) {
        match stack.get(index) {
            Slot::Text(_) => {}
            // C leaves to the processor the sign of a NaN, and the integer for a number that does not fit.
            Slot::Number(number) if number.is_nan() || number.abs() >= TWO_TO_63 => {
                numbers += 1;
                let same_everywhere = match letter {
                    b'd' | b'i' => -TWO_TO_63,
                    b'c' => 0.0,
                    b'o' | b'u' | b'x' | b'X' if number >= 2.0 * TWO_TO_63 => 0.0,
                    b'o' | b'u' | b'x' | b'X' => number.max(TWO_TO_63),
                    _ if number.is_nan() => number.abs(),
                    _ => number,
                };
                stack.set_argument(index, same_everywhere);
            }
            Slot::Number(_) => numbers += 1,
            _ => {
                let top = stack.top();
                push_as_text(stack, index);
                stack.replace(index);
                stack.set_top(top);
            }
        }
    }
    stack.charge(3 * stack.top() as usize + pattern.len() / SCANNED)?;
    let count = stack.call_original();
    // Digits are slow to make, and a number may have hundreds.
    stack.charge(stack.check_text(-1).len().min(500 * numbers) / 2).map(|()| count)
}
