//! That Luau is as this module takes it to be, and that a native's mistakes stop short of its memory.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::layout::ITEM_BYTES;
use super::{Raw, RawTable, Slot, Stack, Vm};

/// Runs a native on what a Lua expression gives.
fn run(arguments: &str, native: impl Fn(&mut Stack) + Copy) {
    let vm = Vm::new(()).unwrap();
    let native = vm.native(move |mut stack, ()| {
        native(&mut stack);
        Ok(0)
    });
    vm.lua().load(format!("(...)({arguments})")).call::<()>(native.unwrap()).unwrap();
}

#[test]
fn a_table_is_laid_out_as_we_read_it() {
    let tables =
        "setmetatable({ 1.5, nil, false, name = 'text', [true] = {}, [-2] = print }, {}), table.create(100)";
    run(tables, |stack| {
        assert_eq!([1, 2].map(|index| stack.capacity(index)), [3 + 4, 100 + 1]);
        let slot = |raw| match raw {
            Raw::Bool(value) => Slot::Bool(value),
            Raw::Number(number) => Slot::Number(number),
            Raw::Text(text) => Slot::Text(text.bytes()),
            Raw::Table(table) => Slot::Table(table.address()),
            Raw::Other => Slot::Other("function"),
        };
        let table = stack.raw_table(1).unwrap();
        assert_eq!(table.metatable().map(RawTable::address), Some(stack.metatable_address(1)));
        assert_eq!(table.entries().count(), 5);
        for entry in table.entries() {
            stack.raw_entry(1, entry.cursor);
            assert_eq!([entry.key, entry.value].map(slot), [stack.get(-2), stack.get(-1)]);
        }
        let holds =
            |key, value| table.entries().any(|entry| [entry.key, entry.value].map(slot) == [key, value]);
        assert!(holds(Slot::Number(1.0), Slot::Number(1.5)) && holds(Slot::Number(3.0), Slot::Bool(false)));
        assert!(
            holds(Slot::Text(b"name"), Slot::Text(b"text"))
                && holds(Slot::Number(-2.0), Slot::Other("function"))
        );
    });
}

/// Every way to write, each of which gives `t` a key.
const ADDITIONS: &str = "function(t) t.b = 1 end, function(t) t[t.a] = 1 end, function(t) t[2] = 1 end,
    function(t) local key = 2 t[key] = 1 end, function(t) t.gone = 1 end, function(t) rawset(t, 'b', 1) end,
    function(t) table.insert(t, 1) end, function(t) table.insert(t, 1, 5) end, function(t) table.move({ 1 }, 1, 1, 2, t) end,
    function(t) setmetatable({}, { __newindex = t }).b = 1 end, function(t) for item = 1, 99 do t[item] = item end end";
const SAMPLE: &str =
    "function() local t = { 1, 2, a = 'key', gone = 1 } t[2], t.gone = nil, nil return t end";

#[test]
fn every_way_to_add_a_key_is_seen_and_no_assignment_to_an_old_one() {
    let vm = Vm::new(()).unwrap();
    let watch = vm.native(|stack, ()| {
        stack.push_number(stack.watch_keys(1));
        Ok(1)
    });
    let script = format!(
        "local watch, sample = ..., {SAMPLE}
        for _, add in {{ {ADDITIONS} }} do
          local t = sample()
          local stamp = watch(t)
          t.a, t[1], t.absent = 'other', 7, nil
          assert(watch(t) == stamp and watch(table.clone(t)) ~= stamp and not table.isfrozen(t))
          add(t)
          assert(watch(t) ~= stamp)
        end"
    );
    vm.lua().load(script).call::<()>(watch.unwrap()).unwrap();
}

#[test]
fn a_journal_undoes_every_way_to_write_while_garbage_is_collected() {
    let vm = Vm::new(()).unwrap();
    let script = format!(
        "local changes = {{ {ADDITIONS}, table.clear, table.freeze, table.remove, function(t) t.a = {{}} end,
          function(t) setmetatable(t, {{}}) end, function(t) t[2] = -1 table.sort(t) end }}
        local tables, held = {{}}, {{ 'first' }}
        for index in changes do tables[index] = ({SAMPLE})() end
        return function()
          held = {{ 'second' }}
          for index, change in changes do change(tables[index]) end
          tables[1] = nil
        end, function()
          assert(held[1] == 'first' and #tables == #changes)
          for _, t in tables do
            local count = 0
            for _ in t do count += 1 end
            assert(count == 2 and t[1] == 1 and t.a == 'key' and not getmetatable(t) and not table.isfrozen(t))
          end
        end"
    );
    let (change, check): (mlua::Function, mlua::Function) = vm.lua().load(script).call(()).unwrap();
    vm.lua().gc_restart();
    for round in 0..200 {
        vm.open_journal().unwrap();
        change.call::<()>(()).unwrap();
        assert!(check.call::<()>(()).is_err());
        (0..round % 7).for_each(|_| drop(vm.lua().gc_step()));
        vm.undo_journal();
        (0..round % 11).for_each(|_| drop(vm.lua().gc_step()));
        check.call::<()>(()).unwrap();
    }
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
