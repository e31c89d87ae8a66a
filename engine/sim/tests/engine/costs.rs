//! Work is charged by what it takes, whatever is cached, and the board counts toward the limit on memory.

use crate::*;

const RULES: &str = "local saved = state { text = '', keys = {} } layer 'rock' { remembered = true } vision 'eyes' { blocked_by = 'rock' }
    navigation 'walk' { blocked_by = 'rock', directions = 8 } navigation 'creep' { blocked_by = 'rock' }
    navigation 'wade' { reads = 'rock', params = { k = 1 }, step = function(_, _, x, y, p) return p.k + grid.get('rock', x, y) end }
    trait 'fish' {} prototype 'carp' { fish = {} } prototype 'eel' { mover = { navigation = 'walk' } }
    prototype 'owl' { sight = { vision = 'eyes', radius = 40 } }
    local FOES = query { with = 'fish', team = 'other' }
    local slow = memo(function(n) for _ = 1, n do end end)
    local walked = memo(function() for _ = 1, 5 do local t = table.create(30, 0) next(t, next(t)) end end)
    local nested = memo(function(n) slow(n) slow(n + 1) end)";

fn rules(setup: &str, body: &str) -> String {
    format!(
        "{RULES} game {{ start = function() {setup} end }} system 'each' {{ run = function()\n{body} --!\nend }}"
    )
}

/// The steps of a tick, which must be the same when its caches are warm and just after a load.
#[track_caller]
fn steps_of(setup: &str, body: &str) -> u64 {
    let rules = rules(setup, body);
    let mut warm = started(&rules);
    warm.tick().unwrap_or_else(|problem| panic!("{problem}"));
    let mut cold = through_json(&warm, pond(&rules));
    warm.tick().and(cold.tick()).unwrap();
    assert_eq!(warm.steps(), cold.steps(), "{body}");
    warm.steps()
}

#[test]
fn long_work_costs_many_steps() {
    let heap = "for _ = 1, 5000 do world.spawn('carp', { x = 5, y = 5, team = 1 }) end";
    let maze = "grid.resize(100, 100) for x = 1, 97, 2 do for y = 0, 98 do grid.set('rock', x, y + x % 4 // 2, 1) end end";
    let text = "saved.text = ('a'):rep(1e6)";
    let digits = "saved.text = (' '):rep(1e6) .. '1'";
    let keys = "for i = 1, 9000 do saved.keys['key' .. i] = i end";
    for (setup, body, least) in [
        (heap, "world.nearest(FOES, 5, 5, 1, 2)", 500),
        (
            &format!("{heap} world.spawn('carp', {{ x = 5, y = 5, team = 2 }})"),
            "world.nearest(FOES, 5, 5, 1, 1)",
            500,
        ),
        (maze, "grid.reachable('wade', 0, 0, 99, 99)", 100_000),
        (maze, "grid.path('creep', 0, 0, 99, 99, { limit = 4000 })", 5_000),
        (maze, "for _ = 1, 9 do grid.fill('rock', 0) grid.open('walk', 0, 0) end", 80_000),
        (
            "grid.resize(100, 100) for _ = 1, 50 do world.spawn('owl', { x = 50, y = 50, team = 1 }) end",
            "grid.look()",
            10_000,
        ),
        ("", "nested(1e5)", 200_000),
        (text, "saved.text:sub(2)", 10_000),
        (text, "saved.text:match '^a*()'", 50_000),
        (text, "saved.text:find('b', 1, true)", 10_000),
        (text, "utf8.len(saved.text)", 50_000),
        (text, "tonumber(saved.text)", 50_000),
        (digits, "local n = saved.text + 1", 50_000),
        (digits, "local n = -saved.text", 50_000),
        (digits, "for _ = saved.text, 0 do end", 50_000),
        (digits, "math.floor(saved.text)", 50_000),
        (digits, "grid.get('rock', saved.text, 0)", 50_000),
        (
            "",
            "local t = {} for _ = 1, 90 do t = setmetatable({}, { __index = t }) end for _ = 1, 999 do _ = t.x end",
            80_000,
        ),
        (
            keys,
            "for i = 1, 99 do saved.keys[-i] = next(saved.keys) end for i = 1, 99 do saved.keys[-i] = nil end",
            200_000,
        ),
        (
            text,
            "local a = saved.text local b = a .. 'b' for _ = 1, 99 do assert(a < b and b >= a) end",
            150_000,
        ),
        (text, "local t = table.create(200, saved.text) t[9] = t[9] .. 'b' table.sort(t)", 150_000),
        ("", "(function(...) for _ = 1, 999 do type(...) end end)(unpack(table.create(7000, 0)))", 100_000),
        (
            "",
            "(function(n, ...) while n < 999 and type(...) do n += 1 end end)(0, unpack(table.create(7000, 0)))",
            100_000,
        ),
        ("saved.text = ('('):rep(1e4)", "saved.text:find '%b()'", 500_000),
        ("", &format!("local n = 0 for _ = 1, 1000 do {} end", "n = n * n ".repeat(1000)), 50_000),
    ] {
        let steps = steps_of(setup, body);
        assert!(steps > least, "{body:.80} took only {steps} steps");
    }
}

#[test]
fn short_work_costs_few_steps_however_large_its_surroundings() {
    let lines = "saved.text = ('12,345,abc\\n'):rep(1e5)";
    for (setup, body, most) in [
        ("grid.resize(1024, 1024)", "world.spawn('eel', { x = 9 }):move_to(9, 1)", 1000),
        ("grid.resize(1024, 1024)", "grid.path('creep', 5, 5, 7, 7)", 1000),
        (lines, "saved.text:find('\\n', 500, true) saved.text:match('%d+', 9000)", 1000),
        ("", "local a, b = 'ab', 1 for i = 1, 500 do assert(a <= a and b <= i) end", 1000),
        ("", "for _ = 1, 100 do nested(1e4) end", 25_000),
    ] {
        let steps = steps_of(setup, body);
        assert!(steps < most, "{body} took {steps} steps");
    }
}

#[test]
fn cached_work_cannot_run_for_ever() {
    let tuning = "for k = 1, 1e9 do grid.tune('wade', { k = k % 9 + 1 }) grid.path('wade', 0, 0, 1, 1) end";
    assert_says(&failure_of(pond(&rules("grid.resize(64, 64)", tuning))), &["init.lua:", "`step` rules"]);
    assert_says(
        &failure_of(pond(&rules("", "for n = 1e6, 1e9 do slow(n) end"))),
        &["init.lua:", "memos of one tick"],
    );
    assert_fails("table.move({}, 0 / 0, -2, -2 ^ 31, {}) --!", &["steps"]);
}

#[test]
fn walking_a_table_that_was_emptied_is_not_free() {
    let body = "local t = table.create(4e6, 0) table.clear(t) while true do next(t) end";
    assert_fails(&rules("", body), &["memory in one tick"]);
}

#[test]
fn a_start_has_more_steps_than_a_tick() {
    let long = "for _ = 1, 1e8 do end";
    started(&rules(long, ""));
    assert_fails(&rules("", long), &["30 million steps"]);
}

#[test]
fn layers_and_fogs_count_as_memory() {
    let layers = |count| {
        format!(
            "for i = 1, {count} do layer('l' .. i) {{ remembered = true }} end prototype 'owl' {{ sight = {{}} }}"
        )
    };
    let fogs = "grid.resize(1024, 1024) for team = 1, 128 do\nworld.spawn('owl', { team = team }) --!\nend";
    assert_fails(&ticking(&layers(10), fogs), &["memory limit", "the board needs", "fog"]);
    assert_fails(
        &ticking(&layers(4000), "grid.resize(2048, 2048) --!"),
        &["memory limit", "the board needs"],
    );
    let wide = "grid.resize(2048, 2048) for team = 1, 22 do world.spawn('owl', { team = team }) end
        for i = 1, 10 do for y = 0, 2047 do for x = 0, 2047, 512 do
        grid.set('l' .. i, x, y, 1e6) --!\nend end end";
    assert_fails(&ticking(&layers(10), wide), &["memory limit", "the board needs"]);
}

#[test]
fn eight_teams_can_remember_ten_of_the_largest_layers() {
    let layers = "for i = 1, 10 do layer('l' .. i) { remembered = true } end vision 'eyes' {}
        prototype 'owl' { sight = { vision = 'eyes', radius = 8 } }";
    let scouts = "grid.resize(2048, 2048) for i = 1, 10 do grid.set('l' .. i, 80, 12, i) end
        for team = 1, 8 do world.spawn('owl', { x = 10 * team, y = 10, team = team }) end";
    let mut simulation = started(&ticking(layers, scouts));
    simulation.tick().unwrap();
    assert_eq!(ask(&mut simulation, "grid.recall(8, 'l7', 80, 12)"), "7");
}

#[test]
fn a_walk_costs_the_same_whatever_was_walked_before_and_wherever_its_keys_lie() {
    let setup = "for i = 400, 1, -1 do saved.keys[i], saved.keys['key' .. i] = i, i end for i = 1, 300 do saved.keys[i] = nil end";
    let walk = "local k = next(saved.keys) while k do saved.keys[k] += 1 BETWEEN k = next(saved.keys, k) end";
    for between in ["", "walked(k)", "if k == 350 then saved.keys[0] = 0 end"] {
        steps_of(setup, &format!("{} saved.keys[0] = nil", walk.replace("BETWEEN", between)));
    }
}

#[test]
fn fetching_ahead_takes_any_list_and_costs_the_same_in_a_crowd() {
    let steps = |crowd: u32| {
        let body = format!(
            "if world.tick() == 1 then for _ = 1, {crowd} do world.spawn 'carp' end return end
            local dead = world.spawn 'carp' dead:despawn()
            local list = {{ world.entity(2), dead, 5, 'text', {{}}, {{ id = 1e300, fish = 1 }}, {{ id = 2, fish = {{ {{}} }} }} }}
            for index = -1, 70 do world.prefetch(list, index, 'fish', 'no trait', 4, 'fish') end
            assert(not pcall(world.prefetch, nil, 1) and not pcall(world.prefetch, list, 0.5))"
        );
        let mut simulation = started(&ticking("trait 'fish' {} prototype 'carp' { fish = {} }", &body));
        (0..2).for_each(|_| simulation.tick().unwrap_or_else(|problem| panic!("{problem}")));
        simulation.steps()
    };
    assert_eq!(steps(5), steps(1500));
}
