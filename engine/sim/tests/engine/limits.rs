//! A mod that runs away is stopped at its line, and the match survives.

use crate::*;

/// The third tick runs `body`. The match must then rest at tick 2, and go on once the rules are mended.
#[track_caller]
fn assert_stopped(body: &str, word: &str) {
    let before = "local saved = state { ticks = 0, hoard = {} } local carp = prototype 'carp' {}";
    let rules = |body: &str| {
        ticking(before, &format!("saved.ticks += 1 if world.tick() < 3 then return end\n{body}"))
    };
    let mut session = session(&rules(body));
    let fault = (0..3).find_map(|_| session.tick().err()).expect("it should have been stopped");
    assert_says(&fault.to_string(), &["init.lua:4\n", word]);
    assert_eq!(session.now().0, 2);
    session.reload(pond(&rules(""))).unwrap();
    session.tick().unwrap();
    assert_eq!(session.console("saved.ticks, #saved.hoard").unwrap(), "3, 0");
}

#[test]
fn an_endless_loop() {
    assert_stopped("while true do end", "steps");
    assert_stopped("while true do pcall(function() while true do end end) end", "steps");
    assert_stopped(
        "local function spin() while true do end end while true do xpcall(spin, spin) end",
        "steps",
    );
    assert_stopped("pcall(function() repeat until false end)", "steps");
    assert_stopped("while true do pcall(error) end", "steps");
}

#[test]
fn endless_recursion() {
    assert_stopped("local function down() return 1 + down() end down()", "stack overflow");
    assert_stopped("local function down() pcall(down) pcall(down) end down()", "steps");
}

#[test]
fn a_runaway_pattern_or_search() {
    assert_stopped("string.find(('a'):rep(40), ('a*'):rep(40) .. 'b')", "steps");
    assert_stopped(
        "local a, b = ('a'):rep(2e7), ('a'):rep(1e7) .. 'b' while true do a:find(b, 1, true) end",
        "steps",
    );
    assert_stopped("table.move({}, 1, 2e9, 1)", "steps");
    assert_stopped("grid.resize(2000, 2000) while true do grid.path('open', 0, 0, 1999, 7) end", "steps");
}

#[test]
fn sorting_keys_is_charged_as_a_sort() {
    let body = "local keys = {} for i = 1, 2 ^ 14 do keys['k' .. i] = i end \
        while true do pairs(keys) saved.turns += 1 end";
    let mut simulation = started(&ticking("local saved = state { turns = 0 }", body));
    simulation.tick().unwrap_err();
    assert_eq!(ask(&mut simulation, "saved.turns"), "229", "8 steps for each key");
}

#[test]
fn a_state_that_would_not_fit_in_memory_twice_is_restored() {
    let before = "local traits = {} for i = 1, 60 do trait('t' .. i) {} traits['t' .. i] = {} end \
        local carp = prototype 'carp' (traits)";
    let mut simulation = started(&ticking(before, "for _ = 1, 10000 do world.spawn(carp) end"));
    (0..4).for_each(|_| simulation.tick().unwrap());
    simulation.restore(&simulation.snapshot().unwrap()).unwrap();
    assert_eq!(ask(&mut simulation, "#world.all 't60'"), "40000");
}

#[test]
fn a_memory_hoard() {
    assert_stopped("for i = 1, 1e9 do saved.hoard[i] = table.create(1e5, 0) end", "memory");
    assert_stopped("local s = 'x' while true do pcall(function() s = s .. s end) end", "memory");
    assert_stopped("local s = ('x'):rep(5e7) while true do local _ = s:upper() end", "memory");
    assert_stopped("pcall(table.create, 2 ^ 26, 0) while true do end", "memory");
    assert_stopped("local _ = ('x'):rep(1e10)", "steps");
}

#[test]
fn endless_spawning() {
    assert_stopped("while true do world.spawn(carp) end", "1000000 entities");
}

#[test]
fn a_giant_grid_or_a_position_that_is_none() {
    assert_stopped("grid.resize(1e6, 1e6)", "too large");
    assert_stopped("world.spawn(carp):set_position(0 / 0, 0)", "not a position");
    assert_stopped("world.spawn(carp, { x = 1e300 })", "not a position");
}

#[test]
fn events_that_set_each_other_off() {
    let rules = "event 'ping' {} event 'pong' {} on('ping', function() emit 'pong' end) on('pong', function() emit 'ping' end)";
    assert_fails(&ticking(rules, "emit 'ping'"), &["pond:ping → pond:pong → pond:ping"]);
}

#[test]
fn loading_has_limits_too() {
    assert_fails("while true do end --!", &["steps"]);
    assert_fails(&format!("return {}1{}", "(".repeat(5000), ")".repeat(5000)), &["init.lua:1", "recursion"]);
    assert_eq!(
        ask(&mut started(&format!("DEEP = {}1{} game {{}}", "(".repeat(900), ")".repeat(900))), "DEEP"),
        "1"
    );
}
