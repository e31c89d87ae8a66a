//! That Luau is as this module takes it to be, and that a native's mistakes stop short of its memory.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::layout::{FIELD_BYTES, ITEM_BYTES};
use super::{Slot, Stack, Vm};

/// Runs a native on what a Lua expression gives.
fn run(arguments: &str, native: impl Fn(&mut Stack) + Copy) {
    let vm = Vm::new(()).unwrap();
    let native = vm.native(move |mut stack, ()| {
        native(&mut stack);
        Ok(0)
    });
    vm.lua().load(format!("(...)({arguments})")).call::<()>(native.unwrap()).unwrap();
}

/// The numbers at the start of each of some slots, in order of size.
fn numbers(first: *const u8, stride: usize, count: usize) -> Vec<f64> {
    // SAFETY: the tests have checked the count. A wrong pointer is what they are here to find.
    let number = |place| unsafe { first.add(place * stride).cast::<f64>().read_unaligned() };
    let mut numbers: Vec<_> = (0..count).map(number).collect();
    numbers.sort_by(f64::total_cmp);
    numbers
}

#[test]
fn a_table_is_laid_out_as_we_read_it() {
    run("{ 1, 2, 3, a = 10, b = 20, c = 30, d = 40 }, table.create(100), {}", |stack| {
        assert_eq!([1, 2, 3].map(|index| stack.capacity(index)), [3 + 4, 100 + 1, 1]);
        let table = stack.table_for_test(1);
        assert_eq!(numbers(table.items(), ITEM_BYTES, 3), [1.0, 2.0, 3.0]);
        assert_eq!(numbers(table.fields(), FIELD_BYTES, 4), [10.0, 20.0, 30.0, 40.0]);
    });
}

#[test]
fn items_and_keys_are_laid_out_as_we_read_them() {
    let tables = "{ 1, nil, 3 }, { [3] = 1, [1] = 1 }, { a = 1, b = nil }, { a = 2 }, { b = 1 }, { [true] = 1 }, \
        { [false] = 1 }, { [{}] = 1 }";
    run(tables, |stack| {
        assert_eq!([0, 1, 2, 3, 4].map(stack.holder(1)), [false, true, false, true, false]);
        let ids = |table| {
            let mut ids = Vec::new();
            stack.add_key_ids(table, &mut ids).then(|| HashSet::<_>::from_iter(ids))
        };
        assert_eq!(ids(1).map(|ids| ids.len()), Some(2));
        assert!(ids(1) == ids(2) && ids(3) == ids(4));
        assert!(ids(4) != ids(5) && ids(6) != ids(7) && ids(6).is_some());
        assert_eq!(ids(8), None);
    });
}

#[test]
fn every_way_to_add_a_key_takes_the_mark_off() {
    let vm = Vm::new(()).unwrap();
    let mark = vm.native(|stack, ()| {
        stack.push_bool(stack.mark_keys(1));
        Ok(1)
    });
    let script = "local mark, key = ..., 'b'
        for _, change in {
          function(t) t.b = 1 end, function(t) t[key] = 1 end, function(t) rawset(t, key, 1) end,
          function(t) t[true] = 1 end, function(t) t[{}] = 1 end, function(t) t.gone = 1 end, table.clear,
          function(t) for name in string.gmatch('index newindex mode call iter len eq', '%a+') do t['__' .. name] = 1 end
            table.freeze(t) end,
        } do
          for _ = 1, 3 do
            local t = { a = 1, gone = 1, room = 1 } t.gone = nil
            assert(not mark(t) and mark(t) and t.a and mark(t))
            change(t)
            assert(not mark(t))
          end
        end";
    vm.lua().load(script).call::<()>(mark.unwrap()).unwrap();
}

#[test]
fn what_takes_a_shared_stack_never_runs_the_collector() {
    run("{ name = 1 }, string.rep('x', 1e6)", |stack| {
        stack.collect_garbage();
        stack.push_table(0, 0);
        stack.replace(1);
        let text = stack.get(2);
        stack.pop(1);
        let before = stack.bytes_held();
        // Far more than would set off a whole collection.
        for item in 1..=1 << 20 {
            stack.raw_field(1, c"a name that must be made into text");
            stack.push_number(item as f64);
            stack.set_own_item(1, item);
            stack.pop(1);
        }
        assert!(stack.bytes_held() >= before + (ITEM_BYTES << 20));
        assert_eq!(text, Slot::Text(&[b'x'; 1_000_000]));
    });
}

#[test]
fn a_stack_grows_and_reads_nil_beyond_its_ends() {
    run("1", |stack| {
        (0..1000).for_each(|number| stack.push_number(number));
        assert_eq!(stack.get(-1), Slot::Number(999.0));
        assert!([0, 1002, -1002, i32::MAX, i32::MIN].iter().all(|index| stack.get(*index) == Slot::Nil));
    });
}

#[test]
fn a_mistake_in_a_native_is_a_panic() {
    macro_rules! assert_panics {
        ($($mistake:expr),* $(,)?) => {$(
            let caught = catch_unwind(AssertUnwindSafe(|| run("1, {}", $mistake)));
            assert!(caught.is_err(), "{}", stringify!($mistake));
        )*};
    }
    assert_panics!(
        |stack| stack.pop(3),
        |stack| stack.replace(9),
        |stack| stack.raw_get(1),
        |stack| stack.raw_set_frozen(-9, true),
        |stack| stack.call(2, 0),
        |stack| stack.set_top(i32::MAX),
        |stack| {
            stack.push_number(1);
            stack.raw_set_metatable(2);
        },
    );
}
