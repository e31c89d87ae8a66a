//! For processors that turn a number which fits no integer into another than x86-64 does. These wrappers give Luau's
//! functions only numbers that fit.

use std::ffi::c_int;

use moonkeep_script::Returns;

use super::Library;
use crate::stack::Stack;

const TWO_TO_63: f64 = (1u64 << 63) as f64;

pub(super) fn add(library: &Library, name: &str) -> mlua::Result<()> {
    let each = |names: &[_], wrap: &dyn Fn(_) -> mlua::Result<()>| names.iter().copied().try_for_each(wrap);
    match name {
        "bit32" => {
            let of_bits = [c"band", c"bor", c"btest", c"bxor", c"bnot", c"byteswap", c"countlz", c"countrz"];
            let of_places = [c"arshift", c"lshift", c"rshift", c"lrotate", c"rrotate", c"extract"];
            each(&of_bits, &|name| library.wrap(name, |stack| as_builtin(stack, c_int::MAX)))?;
            each(&of_places, &|name| library.wrap(name, |stack| as_builtin(stack, 1)))?;
            library.wrap(c"replace", |stack| as_builtin(stack, 2))
        }
        "string" => library.wrap(c"char", |stack| as_builtin(stack, 0)),
        "utf8" => library.wrap(c"char", |stack| with_fitting(stack, 0, c_int::MAX)),
        "_G" => library.wrap(c"select", |stack| with_fitting(stack, 0, 1)),
        _ => Ok(()),
    }
}

/// Elsewhere such a call is one instruction, and takes no step.
fn as_builtin(stack: &mut Stack, bits: c_int) -> Returns {
    stack.meter().set_steps_left(stack.meter().steps_left() + 1);
    with_fitting(stack, bits, c_int::MAX)
}

/// The first arguments are `bits`, which are read as 64-bit integers. The rest, as far as `last`, have 32.
fn with_fitting(stack: &mut Stack, bits: c_int, last: c_int) -> Returns {
    for index in 1..=stack.top().min(last) {
        let limit = if index <= bits { TWO_TO_63 } else { -f64::from(c_int::MIN) };
        fit(stack, index, limit);
    }
    Ok(stack.call_original())
}

fn fit(stack: &Stack, index: c_int, limit: f64) {
    if stack.to_number(index).is_some_and(|number| number.is_nan() || number.abs() >= limit) {
        stack.set_argument(index, -limit);
    }
}

/// The same for the integers that `string.pack` is given.
pub(super) fn fit_packed(stack: &mut Stack) {
    let layout = stack.check_text(1).to_vec();
    // What follows an X only aligns.
    let options = layout.iter().enumerate().filter(|(at, _)| *at == 0 || layout[at - 1] != b'X');
    let taking = options.map(|(_, option)| option).filter(|option| b"bBhHiIlLjJTfdnszc".contains(option));
    for (index, _) in (2..=stack.top()).zip(taking).filter(|(_, option)| !b"fdnszc".contains(option)) {
        fit(stack, index, TWO_TO_63);
    }
}
