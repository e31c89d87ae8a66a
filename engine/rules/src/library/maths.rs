//! `math`, where the C library's answers differ between machines, and the random numbers.

use moonkeep_script::{Returns, fail};

use super::Library;
use super::noise::noise;
use crate::native_state::Phase;
use crate::stack::Stack;

pub(super) fn add(library: &Library) -> mlua::Result<()> {
    macro_rules! of_one_number {
        ($($name:literal $function:ident)*) => {$(
            library.wrap($name, |stack| of_number(stack, libm::$function))?;
        )*};
    }
    of_one_number!(c"acos" acos c"asin" asin c"cosh" cosh c"exp" exp c"log10" log10 c"sinh" sinh c"tanh" tanh);
    library.wrap(c"sin", |stack| of_angle(stack, libm::sin))?;
    library.wrap(c"cos", |stack| of_angle(stack, libm::cos))?;
    library.wrap(c"tan", |stack| of_angle(stack, libm::tan))?;
    library.wrap(c"pow", pow)?;
    library.wrap(c"atan2", atan2)?;
    library.wrap(c"atan", |stack| match stack.is_nil(2) {
        true => of_number(stack, libm::atan),
        false => atan2(stack),
    })?;
    library.wrap(c"log", |stack| {
        let number = stack.check_number(1);
        let logarithm = match (!stack.is_nil(2)).then(|| stack.check_number(2)) {
            None => libm::log(number),
            Some(2.0) => libm::log2(number),
            Some(10.0) => libm::log10(number),
            Some(base) => libm::log(number) / libm::log(base),
        };
        answer(stack, logarithm)
    })?;
    library.wrap(c"frexp", |stack| {
        // C gives an infinity or a NaN whatever exponent was lying in memory.
        let (fraction, exponent) = libm::frexp(stack.check_number(1));
        stack.push_number(fraction);
        stack.push_number(exponent);
        Ok(2)
    })?;
    library.wrap(c"modf", |stack| {
        // Windows's C library loses the sign of a fraction that is zero.
        let (fraction, whole) = libm::modf(stack.check_number(1));
        stack.push_number(whole);
        stack.push_number(fraction);
        Ok(2)
    })?;
    library.wrap(c"ldexp", |stack| {
        let (fraction, exponent) = (stack.check_number(1), stack.whole(2));
        answer(stack, libm::ldexp(fraction, exponent))
    })?;
    library.wrap(c"fmod", |stack| {
        let (dividend, divisor) = (stack.check_number(1), stack.check_number(2));
        // It goes through the quotient bit by bit.
        stack.charge(libm::frexp(dividend).1.saturating_sub(libm::frexp(divisor).1).max(0) as usize / 16)?;
        answer(stack, dividend % divisor)
    })?;
    // A C++ compiler may fuse a multiplication with an addition, which rounds otherwise. Rust never does.
    library.wrap(c"lerp", |stack| {
        let [from, to, part] = [1, 2, 3].map(|index| stack.check_number(index));
        answer(stack, if part == 1.0 { to } else { from + (to - from) * part })
    })?;
    library.wrap(c"map", |stack| {
        let [number, low, high, new_low, new_high] = [1, 2, 3, 4, 5].map(|index| stack.check_number(index));
        answer(stack, new_low + (number - low) * (new_high - new_low) / (high - low))
    })?;
    library.wrap(c"noise", |stack| {
        let along =
            |index| if index > 1 && stack.is_nil(index) { 0.0 } else { stack.check_number(index) as f32 };
        let point = [1, 2, 3].map(along);
        stack.charge(1)?;
        answer(stack, noise(point).into())
    })?;
    library.wrap(c"random", random)
}

fn answer(stack: &Stack, number: f64) -> Returns {
    stack.push_number(number);
    Ok(1)
}

#[inline]
fn of_number(stack: &mut Stack, function: fn(f64) -> f64) -> Returns {
    let number = stack.check_number(1);
    answer(stack, function(number))
}

fn of_angle(stack: &mut Stack, function: fn(f64) -> f64) -> Returns {
    let angle = stack.check_number(1);
    // Bringing a huge angle into range takes long division.
    if angle.abs() > 1e6 {
        stack.charge(4)?;
    }
    answer(stack, function(angle))
}

fn atan2(stack: &mut Stack) -> Returns {
    let (y, x) = (stack.check_number(1), stack.check_number(2));
    answer(stack, libm::atan2(y, x))
}

/// It serves for `^` too.
fn pow(stack: &mut Stack) -> Returns {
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

fn random(stack: &mut Stack) -> Returns {
    let rng = match stack.host.phase.get() {
        Phase::Run => &stack.host.rng,
        Phase::View => &stack.host.view_rng,
        _ => return Err(stack.refuse("math.random")),
    };
    let bound = |index| stack.number(index, "a bound of math.random").map(f64::trunc);
    let (low, high) = match stack.top() {
        0 => return answer(stack, rng.borrow_mut().fraction()),
        1 => (1.0, bound(1)?),
        _ => (bound(1)?, bound(2)?),
    };
    if !(0.0..(1u64 << 53) as f64).contains(&(high - low)) {
        return fail!("math.random cannot pick from {low} to {high}");
    }
    answer(stack, low + rng.borrow_mut().below((high - low) as u64 + 1) as f64)
}
