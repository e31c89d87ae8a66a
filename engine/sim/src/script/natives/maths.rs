//! `math`, where the C library's answers differ between machines, and the random numbers.

use super::Natives;
use crate::script::host::Phase;
use crate::script::raw::{Returns, Stack};

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    macro_rules! of_one_number {
        ($($name:ident)*) => {$(
            natives.add(stringify!($name), |stack| answer(stack, libm::$name(stack.number(1, "the argument")?)))?;
        )*};
    }
    of_one_number!(acos asin cos cosh exp log10 sin sinh tan tanh);
    natives.add("pow", pow)?;
    natives.add("atan2", atan2)?;
    natives.add("atan", |stack| match stack.is_nil(2) {
        true => answer(stack, libm::atan(stack.number(1, "the argument")?)),
        false => atan2(stack),
    })?;
    natives.add("log", |stack| {
        let number = stack.number(1, "the argument")?;
        let logarithm = match stack.to_number(2) {
            None => libm::log(number),
            Some(2.0) => libm::log2(number),
            Some(10.0) => libm::log10(number),
            Some(base) => libm::log(number) / libm::log(base),
        };
        answer(stack, logarithm)
    })?;
    natives.add("random", random)
}

fn answer(stack: &Stack, number: f64) -> Returns {
    stack.push_number(number);
    Ok(1)
}

fn atan2(stack: &Stack) -> Returns {
    answer(stack, libm::atan2(stack.number(1, "y")?, stack.number(2, "x")?))
}

fn pow(stack: &Stack) -> Returns {
    for operand in [1, 2] {
        if stack.is_table(operand) && stack.push_metatable(operand) && stack.raw_field(-1, c"__pow") {
            stack.push_copy(1);
            stack.push_copy(2);
            stack.call(2, 1);
            return Ok(1);
        }
    }
    let (base, exponent) = (stack.number(1, "the base of a power")?, stack.number(2, "an exponent")?);
    answer(stack, if exponent == 2.0 { base * base } else { libm::pow(base, exponent) })
}

fn random(stack: &Stack) -> Returns {
    let generator = match stack.host.phase.get() {
        Phase::Run => &stack.host.generator,
        Phase::View => &stack.host.view_generator,
        _ => return Err(stack.refuse("math.random")),
    };
    let bound = |index| stack.number(index, "a bound of math.random").map(f64::trunc);
    let (low, high) = match stack.top() {
        0 => return answer(stack, generator.borrow_mut().fraction()),
        1 => (1.0, bound(1)?),
        _ => (bound(1)?, bound(2)?),
    };
    if !(0.0..(1u64 << 53) as f64).contains(&(high - low)) {
        return Err(format!("math.random cannot pick from {low} to {high}"));
    }
    answer(stack, low + generator.borrow_mut().below((high - low) as u64 + 1) as f64)
}
