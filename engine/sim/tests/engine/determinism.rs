//! One test for each way in which ordinary Lua could desync.

use crate::*;

fn answer(line: &str) -> String {
    ask(&mut started("game {}"), line)
}

#[test]
fn every_form_of_iteration_is_sorted() {
    let table = "{ pear = 1, fig = 1, apple = 1, [10] = 1, [2.5] = 1, [true] = 1, kiwi = 1, [-1] = 1 }";
    let sorted = r#""-1 2.5 10 apple fig kiwi pear true ""#;
    for header in ["pairs(t)", "t", "next, t", "(pairs(t))", "select(1, next), t, nil"] {
        let line =
            format!("local t, s = {table}, '' for k in {header} do s = s .. tostring(k) .. ' ' end return s");
        assert_eq!(answer(&line), sorted, "{header}");
    }
    let by_hand =
        "local k = next(t) while k ~= nil do s = s .. tostring(k) .. ' ' k = next(t, k) end return s";
    assert_eq!(answer(&format!("local t, s = {table}, '' {by_hand}")), sorted);
}

#[test]
fn a_shadowed_ipairs_cannot_smuggle_in_a_bare_table() {
    let line = "local function ipairs(t) return t end \
        local s = '' for k in ipairs { d = 1, a = 1, c = 1, b = 1, e = 1 } do s = s .. k end return s";
    assert_eq!(answer(line), r#""abcde""#);
}

#[test]
fn entities_and_prototypes_are_keys_with_an_order() {
    let mut simulation = started("prototype 'b' {} prototype 'a' {} game {}");
    let line = "local t, s = { [prototypes.get 'b'] = 1, [prototypes.get 'a'] = 1 }, '' \
        for _ = 1, 9 do t[world.spawn 'a'] = 1 end for k in pairs(t) do s = s .. (k.id or k.short) end return s";
    assert_eq!(ask(&mut simulation, line), r#""2345678910ab""#);
    assert_fails(&ticking("", "for _ in pairs { [{}] = 1, [{}] = 2 } do end --!"), &["no order"]);
}

#[test]
fn state_outside_state_fails_at_its_line() {
    for (before, body) in [
        ("", "count = 1 --!"),
        ("count = 0", "count = count + 1 --!"),
        ("local count = 0", "count = count + 1 --!"),
        ("local count = 0", "count += 1 --!"),
        ("local a, count = 0, 0", "local b\nb, count = 1, 2 --!"),
        ("local seen = {}", "seen[1] = true --!"),
        ("local seen = { deep = { {} } }", "seen.deep[1].x = 1 --!"),
        ("local seen = {}", "table.insert(seen, 1) --!"),
        ("local seen = table.pack(1)", "rawset(seen, 1, 2) --!"),
        ("local seen = ('a,b'):split ','", "seen[1] = 'c' --!"),
        ("local seen = setmetatable({}, { __index = { 1 } })", "getmetatable(seen).__index[1] = 2 --!"),
        (
            "local function counter(n) return function()\nn = n + 1 --!\nend end local count = counter(0)",
            "count()",
        ),
        ("local step\nfor i = 1, 2 do step = function()\ni = i + 1 --!\nend end", "step()"),
        ("local word = ('a b'):gmatch '%a'", "word() --!"),
        ("local key = pairs { a = 1, b = 2 }", "key() --!"),
        ("local hook", "function hook() end --!"),
        ("", "math.count = 1 --!"),
        ("", "getmetatable('').count = 1 --!"),
        ("local oak = prototype 'oak' {}", "oak.count = 1 --!"),
        (
            "trait 'bag' { config = { list = { 1 } } } local oak = prototype 'oak' { bag = {} }",
            "oak.bag.list[1] = 2 --!",
        ),
    ] {
        assert_fails(&ticking(before, body), &["state"]);
    }
}

#[test]
fn locals_that_do_not_outlive_the_tick_may_change() {
    let rules = "local saved = state { total = 0 }
        local loaded = 0
        local function each(list, visit) for _, item in ipairs(list) do visit(item) end end
        each({ 1, 2 }, function(n) loaded = loaded + n end)";
    let body = "local sum = loaded each({ 10, 20 }, function(n) sum = sum + n end) saved.total = sum";
    let mut simulation = started(&ticking(rules, body));
    simulation.tick().unwrap();
    assert_eq!(ask(&mut simulation, "saved.total"), "33");
}

#[test]
fn maths_comes_from_libm_however_it_is_written() {
    type Pair = (&'static str, fn(f64) -> f64, fn(f64) -> f64);
    let functions: [Pair; 6] = [
        ("math.sin(X)", libm::sin, f64::sin),
        ("math.cos(X)", libm::cos, f64::cos),
        ("math.exp(X)", libm::exp, f64::exp),
        ("math.log(X)", libm::log, f64::ln),
        ("X ^ 1.7", |x| libm::pow(x, 1.7), |x| x.powf(1.7)),
        ("math.pow(X, 1.7)", |x| libm::pow(x, 1.7), |x| x.powf(1.7)),
    ];
    let mut simulation = started("game {}");
    for (call, ours, systems) in functions {
        // Where the two libraries disagree, only the right one can pass.
        let mut inputs = (1..200_000).map(|step| f64::from(step) / 1000.0);
        let x = inputs.find(|x| ours(*x) != systems(*x)).unwrap_or(0.5);
        // A constant, which the compiler would fold, and a variable, for which it has a fast call.
        for argument in [format!("{x:?}"), format!("tonumber('{x:?}')")] {
            let got: f64 = ask(&mut simulation, &call.replace('X', &argument)).parse().unwrap();
            assert_eq!(got, ours(x), "{call} at {argument}");
        }
    }
}

#[test]
fn rewritten_operators_keep_their_meaning() {
    let line = "local t = { { 2, 3 }, 'abc' } return -2 ^ 2, 2 ^ 3 ^ 2, 2 ^ -1, (#t[1]) ^ t[1][2], -#t[2], \
        #setmetatable({}, { __len = function() return 7 end }), type\n{ 1 }";
    assert_eq!(answer(line), r#"-4, 512, 0.5, 8, -3, 7, "table""#);
}

#[test]
fn text_holds_no_addresses() {
    for (line, text) in [
        ("tostring({})", "table"),
        ("tostring(print)", "function"),
        ("string.format('%* %s', {}, print)", "table function"),
        ("('%*'):format({})", "table"),
        ("local t = {} return `{t}`", "table"),
        ("tostring(world.players()[1])", "engine:player #1"),
    ] {
        assert_eq!(answer(line), format!("{text:?}"), "{line}");
    }
}

#[test]
fn sorting_is_stable() {
    let line = "local list = {} for i = 1, 300 do list[i] = { key = i * 7 % 5, at = i } end \
        table.sort(list, function(a, b) return a.key < b.key end) \
        for i = 2, 300 do local a, b = list[i - 1], list[i] \
          if a.key > b.key or a.key == b.key and a.at > b.at then return i end end return 'stable'";
    assert_eq!(answer(line), r#""stable""#);
}

#[test]
fn a_list_with_holes_has_one_length() {
    let grown = "local a = {} for i = 1, 8 do a[i] = i end a[2], a[5] = nil, nil ";
    let written = "local a = { [1] = 1, [3] = 3, [4] = 4, [6] = 6, [7] = 7, [8] = 8 } ";
    let asked = "local n = { #a, rawlen(a), table.getn(a), select('#', unpack(a)), table.concat(a) } \
        table.insert(a, 'x') return n, table.remove(a), a";
    assert_eq!(answer(&format!("{grown}return #a")), "1", "Luau's own answer is 8");
    assert_eq!(answer(&format!("{grown}{asked}")), answer(&format!("{written}{asked}")));
}

#[test]
fn what_could_desync_is_gone() {
    let gone = "gcinfo collectgarbage os io debug coroutine loadstring load getfenv setfenv newproxy buffer vector \
        string.dump";
    for name in gone.split_whitespace() {
        assert_eq!(answer(&format!("{name}, _G.{name}")), "nil, nil", "{name}");
    }
    assert_fails(&ticking("", "local now = os.time() --!"), &["world.tick()"]);
    assert_fails("\u{6}\u{3}bytecode --!", &["syntax error"]);
}

#[test]
fn no_table_can_be_weak() {
    let mut simulation = started("CACHE = setmetatable({ {} }, { __mode = 'v' }) game {}");
    assert_eq!(ask(&mut simulation, "getmetatable(CACHE)"), "{}");
    assert_fails(&ticking("", "setmetatable({}, { __mode = 'k' }) --!"), &["weak"]);
    assert_fails(
        &ticking("", "local meta = {} setmetatable({}, meta)\nmeta.__mode = 'k' --!"),
        &["cannot change"],
    );
    let mut simulation = started("WEAK = { __mode = 'v' } game {}");
    assert_eq!(ask(&mut simulation, "getmetatable(setmetatable({}, WEAK))"), "{}");
    assert_fails(&ticking("", "setmetatable({}, table.freeze { __mode = 'k' }) --!"), &["weak"]);
    assert_fails("local meta = {} local cache = setmetatable({}, meta) meta.__mode = 'v'", &["weak"]);
}

#[test]
fn step_counts_are_pinned() {
    // A change here changes which mods run out of steps: it needs a new SIMULATION_VERSION.
    let body = "local function add(n) return n + 1 end while true do saved.turns = add(saved.turns) end";
    let mut simulation = started(&ticking("local saved = state { turns = 0 }", body));
    simulation.tick().unwrap_err();
    let turns: i64 = ask(&mut simulation, "saved.turns").parse().unwrap();
    assert_eq!((moonkeep_sim::limits::STEPS - turns) / 1000, 0, "one step for each turn, with `add` inlined");

    let body = "while true do pcall(error) saved.turns += 1 end";
    let mut simulation = started(&ticking("local saved = state { turns = 0 }", body));
    simulation.tick().unwrap_err();
    let turns: i64 = ask(&mut simulation, "saved.turns").parse().unwrap();
    assert_eq!(moonkeep_sim::limits::STEPS / turns / 100, 5, "a caught error costs 500 steps");
}

#[test]
fn the_generator_is_pinned() {
    assert_eq!(
        answer("math.random(1000), math.random(1000), math.random(-5, 5), math.random()"),
        "336, 838, -2, 0.6792694551619979"
    );
}

#[test]
fn a_check_can_change_nothing() {
    let before = "local saved = state { n = 0, list = {} } trait 'fish' { state = { n = 0 } } \
        prototype 'carp' { fish = {} } layer 'mud' {} event 'splash' {} \
        local function bump(t)\nt.n = 1 -- in a helper\nend";
    for write in [
        "saved.n = 1",
        "saved.list[1] = 1",
        "table.insert(saved.list, 1)",
        "table.sort(saved.list)",
        "table.clear(saved.list)",
        "setmetatable(saved.list, {})",
        "function saved.list.f() end",
        "world.all('fish')[1].fish.n += 1",
        "world.all('fish')[1].team = 2",
        "world.all('fish')[1]:set_position(1, 1)",
        "world.all('fish')[1]:despawn()",
        "world.spawn 'carp'",
        "grid.set('mud', 0, 0, 1)",
        "emit 'splash'",
        "math.random()",
        "bump(saved)",
    ] {
        let rules = format!(
            "{before}\ncommand 'go' {{ apply = function() end, check = function()\n\
             local mine = {{}} mine.n = 1 table.insert(mine, 1) table.sort(world.all 'fish', error)\n{write} --!\nend }}\n\
             game {{ start = function() grid.resize(2, 2) world.spawn 'carp' world.add_player():can 'go' end }}"
        );
        let rules = if write.starts_with("bump") {
            rules.replace("--!", "").replace("-- in", "--! in")
        } else {
            rules
        };
        assert_fails(&rules, &["not allowed in a `check`"]);
    }
}

#[test]
fn cached_results_cannot_read_state() {
    let before = "local saved = state { n = 0 } layer 'mud' {} layer 'reeds' {}";
    let memo = format!("{before} local f = memo(function()\nreturn saved.n --!\nend)");
    assert_fails(&ticking(&memo, "f()"), &["memo"]);
    for (read, word) in [
        ("saved.n", "`state`"),
        ("grid.get('reeds', x, y)", "`reads`"),
        ("grid.get('mud', x + 2, y)", "radius = 2"),
        ("world.tick()", "world.tick"),
    ] {
        let rule = format!(
            "{before} navigation 'wade' {{ reads = 'mud', step = function(x, y)\nreturn {read} + 1 --!\nend }}"
        );
        assert_fails(&ticking(&rule, "grid.resize(3, 3) grid.path('wade', 0, 0, 2, 2)"), &[word]);
    }
}

#[test]
fn a_table_of_the_source_is_the_same_table_after_a_load() {
    let rules = "WAYS = { { 0, 1 }, { 1, 0 }, { 1, 0 } } local saved = state { way = false } \
        game { start = function() saved.way = WAYS[3] end }";
    let simulation = started(rules);
    assert_eq!(ask(&mut through_json(&simulation, pond(rules)), "table.find(WAYS, saved.way)"), "3");
    let edited = rules.replace("{ 1, 0 }", "{ 2, 0 }");
    assert_eq!(ask(&mut through_json(&simulation, pond(&edited)), "saved.way"), "{ 1, 0 }");
}

#[test]
fn the_twin_finds_what_a_save_would_lose() {
    // A key that starts with an underscore is the engine's. A change under one shows only after a load.
    let before = "local saved = state { same = 0 } trait 'gun' { config = { damage = 1 } } prototype 'archer' { gun = {} }";
    let body = "local archer = world.entity(2) or world.spawn('archer', { gun = { damage = 2 } }) \
        archer._config.gun.damage = 3 saved.same += archer.gun.damage";
    let mut session = session(&ticking(before, body));
    session.verify().unwrap();
    let fault = (0..8).find_map(|_| session.tick().err()).expect("the twin should differ");
    assert_says(&fault.to_string(), &["differs from its twin", "pond state.same"]);
}
