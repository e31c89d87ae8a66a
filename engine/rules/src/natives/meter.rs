//! The meter, for the prelude: it charges for its own long work, and keeps its caches out of the count of steps.

use moonkeep_script::Reserve;

use super::Natives;
use crate::limits;
use crate::stack::Stack;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("charge", |stack| stack.charge(stack.number(1, "a count")? as usize).map(|()| 0))?;
    natives.add("out_of_memory", |stack| {
        stack.meter().run_out_of_memory();
        Ok(0)
    })?;
    natives.add("meter", |stack| {
        stack.push_number(stack.meter().steps_left() as f64);
        stack.push_number(stack.meter().count() as f64);
        Ok(2)
    })?;
    natives.add("set_steps_left", |stack| {
        stack.meter().set_steps_left(stack.number(1, "a count")? as i64);
        Ok(0)
    })?;
    natives.add("refill", |stack| {
        stack.meter().refill(limits::STEPS);
        Ok(0)
    })?;
    natives.add("call_on_own_budget", |stack| {
        refund_call(stack);
        stack.meter().on_own_budget(|| call_first(stack));
        Ok(stack.top())
    })?;
    natives.add("call_for_memos", |stack| {
        refund_call(stack);
        stack.on_reserve(Reserve::Memos, |stack| {
            call_first(stack);
            Ok(stack.top())
        })
    })?;
    natives.add("call_at_price", |stack| {
        let price = i64::from(stack.integer(1, "a price")?.max(1));
        stack.remove(1);
        stack.meter().at_price(price, || call_first(stack));
        Ok(stack.top())
    })
}

/// Gives back the step of calling this native, which a warm cache would have spared too.
fn refund_call(stack: &Stack) {
    stack.meter().set_steps_left(stack.meter().steps_left() + 1);
}

/// Calls the first argument with the rest.
fn call_first(stack: &mut Stack) {
    let arguments = stack.top() - 1;
    stack.call_for_all(arguments);
}
