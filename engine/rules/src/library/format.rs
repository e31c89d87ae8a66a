//! `string.format`, with the same text on every processor.

use std::ffi::c_int;
use std::io::Write;

use moonkeep_script::{Returns, Slot};

use super::strings::SCANNED;
use crate::stack::Stack;

const TWO_TO_63: f64 = (1u64 << 63) as f64;
/// Longer text is left to Luau, whose memory is counted as it grows.
const SHORT: usize = 256;

pub(super) fn format(stack: &mut Stack) -> Returns {
    let length = stack.check_text(1).len();
    let (short, numbers) = match format_short(stack) {
        Some((text, numbers)) => (Some(text), numbers),
        None => (None, settle_arguments(stack)),
    };
    stack.charge(3 * stack.top() as usize + length / SCANNED)?;
    match short {
        Some(text) => stack.push_text(text),
        None => _ = stack.call_original(),
    }
    // Digits are slow to make, and a number may have hundreds.
    let bytes = stack.check_text(-1).len();
    stack.charge(bytes.min(500 * numbers) / 2).map(|()| 1)
}

/// The commonest conversions, in half the time that C takes: `%s` of text, `%d` and `%.2f`. Also counts the numbers.
fn format_short(stack: &Stack) -> Option<(Vec<u8>, usize)> {
    let Slot::Text(mut rest) = stack.get(1) else { return None };
    let (mut text, mut numbers, mut arguments) =
        (Vec::with_capacity(SHORT), 0, (2..).map(|index| stack.get(index)));
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        if text.len() > SHORT {
            return None;
        } else if byte != b'%' {
            text.push(byte);
            continue;
        }
        let argument = arguments.next()?;
        numbers += usize::from(matches!(argument, Slot::Number(_)));
        rest = match (rest, argument) {
            ([b's', rest @ ..], Slot::Text(given)) if given.len() <= SHORT => {
                text.write_all(given).ok().map(|()| rest)?
            }
            ([b'd', rest @ ..], Slot::Number(number)) if number.abs() < TWO_TO_63 => {
                write!(text, "{}", number as i64).ok().map(|()| rest)?
            }
            ([b'.', digits @ b'0'..=b'9', b'f', rest @ ..], Slot::Number(number))
                if number.abs() < TWO_TO_63 =>
            {
                write!(text, "{number:.*}", usize::from(digits - b'0')).ok().map(|()| rest)?
            }
            _ => return None,
        };
    }
    Some((text, numbers))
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

/// Replaces the arguments whose text would differ between machines, and counts the numbers.
fn settle_arguments(stack: &mut Stack) -> usize {
    let (pattern, mut numbers) = (stack.check_text(1).to_vec(), 0);
    for (index, letter) in (2..=stack.top()).zip(conversions(&pattern)) {
        let most = if letter == b'c' { -f64::from(c_int::MIN) } else { TWO_TO_63 };
        let value = match stack.get(index) {
            text @ Slot::Text(_) if !b"sq*".contains(&letter) => {
                stack.to_number(index).map_or(text, Slot::Number)
            }
            value => value,
        };
        match value {
            Slot::Text(_) => {}
            // C leaves to the processor the sign of a NaN, and the integer for a number that does not fit.
            Slot::Number(number) if number.is_nan() || number.abs() >= most => {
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
                stack.push_as_text(index);
                stack.replace(index);
                stack.set_top(top);
            }
        }
    }
    numbers
}
