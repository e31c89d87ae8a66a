//! A call that fails changes nothing, and code that only looks changes nothing at all.

use crate::*;

const RULES: &str = "local saved = state { list = {} } layer 'ground' { holds = 'prototypes' } event 'ping' {}
    navigation 'wade' { params = { mud = 1 }, step = function() return true end }
    trait 'gun' { config = { damage = 1, range = 1 } } prototype 'hall' { body = {} } prototype 'archer' { gun = {} }
    on('ping', function(data) if data.fail then error 'no' end end)
    game { start = function()
      grid.resize(4, 4) world.spawn 'hall' world.spawn 'archer'
      for i = 1, 50 do saved.list[i] = 51 - i end
    end }";

#[test]
fn each_of_these_fails_and_leaves_no_trace() {
    let mut simulation = started(RULES);
    let before = simulation.snapshot().unwrap();
    for call in [
        "world.spawn('hall', { body = { width = 100 } })",
        "world.entity(1):configure('body', { height = 2, width = 100 })",
        "world.entity(1):add('gun', { damage = 2, range = 'far' })",
        "world.entity(2):configure('gun', { damage = 2, range = 'far' })",
        "grid.set('ground', 9, 9, 'hall')",
        "grid.tune('wade', { mud = 2, sand = 1 })",
        "local n = 0 table.sort(saved.list, function(a, b) n += 1 assert(n < 200) return a < b end)",
        "setmetatable(world.entity(2).gun, saved.list)",
        "setmetatable({}, saved)",
    ] {
        assert_eq!(ask(&mut simulation, &format!("(pcall(function() {call} end))")), "false", "{call}");
        assert_eq!(before.checksum(), simulation.snapshot().unwrap().checksum(), "{call}");
    }
}

#[test]
fn a_modifier_cannot_make_a_body_impossible() {
    let line = "local hall = world.entity(1) hall:modify('body.width', { add = 500 }) \
        hall:modify('body.height', { add = math.huge, times = 0 }) return hall.body.width, hall.body.height";
    assert_eq!(ask(&mut started(RULES), line), "64, 1");
}

#[test]
fn errors_that_are_caught_in_handlers_do_not_add_up() {
    let line = "for _ = 1, 200 do pcall(emit, 'ping', { fail = true }) end return (pcall(emit, 'ping'))";
    assert_eq!(ask(&mut started(RULES), line), "true");
}

#[test]
fn a_check_cannot_write_through_a_table_of_its_own() {
    let before = "local saved = state { gold = 0, proxy = false } local Proxy = class 'proxy' Proxy.__newindex = saved";
    for write in [
        "setmetatable({}, { __newindex = saved }).gold = 9",
        "setmetatable({}, Proxy).gold = 9",
        "table.clone(saved.proxy).gold = 9",
        "local t = {} t.gold = (function() setmetatable(t, Proxy) return 9 end)()",
    ] {
        let rules = format!(
            "{before} command 'go' {{ apply = function() end, check = function()
               local inner = {{}} setmetatable({{}}, {{ __newindex = inner }}).n = 1 assert(inner.n == 1)
               {write} --!
             end }}
             game {{ start = function() saved.proxy = setmetatable({{}}, Proxy) world.add_player():can 'go' end }}"
        );
        assert_fails(&rules, &["not allowed in a `check`"]);
    }
}

#[test]
fn a_preference_outside_the_view_gets_a_hint_that_works() {
    let declared = "local own = preferences { best = 0 }";
    for rules in [format!("{declared} print(own.best)"), ticking(declared, "print(own.best)")] {
        assert_fails(&rules, &["read it in a panel", "`settings"]);
    }
}
