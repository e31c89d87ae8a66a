//! What libraries do while loading, in a tick and in saved state.

use super::*;

#[track_caller]
fn assert_plays(before: &str, start: &str, tick: &str, ticks: u32, wanted: &str) {
    let lua = format!(
        "{before}\ngame {{ start = function() {start} end }}\nsystem 'each' {{ run = function() {tick} end }}"
    );
    assert_eq!(said(&mut played(rules(&lua), ticks)), wanted);
}

#[test]
fn an_instance_keeps_its_class_and_a_class_its_count() {
    let before = "local Fish = Kind:extend 'fish' function Fish:swim() self.at += 1 return self.name .. self.at end \
        local Carp, Pike = Fish:extend 'carp', Fish:extend 'pike'";
    let tick = "Pike:new() say(saved.kept:swim()) say(Pike.count) say(getmetatable(saved.kept) == Carp)";
    assert_plays(before, "saved.kept = Carp:new { at = 0 }", tick, 2, "carp1 1 true carp2 2 true");
}

#[test]
fn a_class_may_be_made_during_the_match() {
    let start = "local word = 'late' local Late = Kind:extend 'late' saved.kept = Late:new() \
        function Late:greet(mark) word ..= mark return word end";
    assert_plays("", start, "say(saved.kept:greet '!')", 2, "late! late!!");
}

#[test]
fn locals_and_globals_of_a_library_last_from_tick_to_tick() {
    let tick = "local steps, left = maze:search(1, 2 + world.tick()) say(`{steps}/{left}/{searches}`)";
    assert_plays("local maze = Maze.new(6)", "", tick, 3, "1/0/1 2/3/2 2/6/3");
}

#[test]
fn closures_wait_in_a_library_and_share_their_locals() {
    let start = "local count = 0 saved.kept = { x = 0 } Alarms.slide(2, saved.kept, 'x', 8) \
        for turn = 1, 3 do Alarms.after(turn, function() count += turn end) end \
        Alarms.listen(function() say(count .. ':' .. saved.kept.x) end)";
    assert_plays("", start, "Alarms.turn()", 3, "1:4 3:8 6:8");
}

#[test]
fn every_way_of_declaring_a_local_can_be_captured() {
    let start = "local list, holder = {}, {} saved.kept = list
        for i = 1, 2 do list[#list + 1] = function() i += 10 return i end end
        for _, word in ipairs { 'a' } do list[#list + 1] = function() word = word .. 'b' return word end end
        local function twice() return 'old' end
        list[#list + 1] = function() local got = twice() function twice() return 'new' end return got end
        function holder:make(n) return function() self, n = { self }, n * 2; (say)(n) return #self end end
        list[#list + 1] = holder:make(1)
        repeat local ended = false; (function() ended = true end)() until ended
        local unset list[#list + 1] = function(...) local was = unset unset = ... return was end";
    let tick = "for _, each in saved.kept do say(each(7)) end";
    assert_plays("", start, tick, 2, "11 12 ab old 2 1 nil 21 22 abb new 4 1 7");
}

#[test]
fn keys_go_in_the_order_of_loading_and_then_of_their_first_use() {
    let before = "local A, B = { name = 'A' }, { name = 'B' }";
    let start = "local c, d, e = { name = 'c' }, { name = 'd' }, { name = 'e' } \
        saved.kept = { set = { [e] = 1, [B] = 1 }, later = { c, d } } saved.kept.set[A] = 1 local _ = { [d] = 1 }";
    let tick = "local kept, names = saved.kept, '' rawset(kept.set, kept.later[world.tick()], 1) \
        for key in pairs(kept.set) do names ..= key.name end say(names)";
    assert_plays(before, start, tick, 2, "ABec ABedc");
}

#[test]
fn a_weak_table_is_an_ordinary_one() {
    let start = "local late, computed = {}, {} \
        saved.kept = { setmetatable({ {} }, { __mode = 'v' }), setmetatable({ {} }, late), setmetatable({ {} }, computed) } \
        late.__mode = 'v' computed['__' .. 'mode'] = 'v' rawset(late, '__mode', 'v')";
    let tick = "for _, each in saved.kept do say(getmetatable(each).__mode) end";
    assert_plays("", start, tick, 1, "nil nil nil");
}

#[test]
fn each_entity_gets_its_own_copy_of_a_default_object() {
    let before = "local Purse = Kind:extend 'purse' trait 'rich' { state = { purse = Purse:new { coins = { 0 } } }, \
        tick = function(e) local purse = e.rich.purse purse.coins[1] += e.id say(purse.name .. purse.coins[1]) end } \
        prototype 'miser' { rich = {} }";
    assert_plays(before, "world.spawn 'miser' world.spawn 'miser'", "", 2, "purse1 purse2 purse2 purse4");
}

#[test]
fn what_only_a_handler_holds_is_saved_too() {
    let before = "event 'ping' {} local function listen() local maze = Maze.new(3) \
        on('ping', function() say(maze.nodes[3].steps) maze:search(1, 3) end) end listen()";
    assert_plays(before, "", "emit 'ping'", 2, "nil 1");
}

#[test]
fn a_new_match_and_a_rewind_put_libraries_back() {
    let lua = ticking(
        "local maze = Maze.new(6) Alarms.after(2, function() say 'rang' end)",
        "maze:search(1, 4) Alarms.turn()",
    );
    let mut session =
        Session::start(Library::default(), Sources::clone(&rules(&lua)), Start::default()).unwrap();
    let first = session.snapshot().unwrap().checksum();
    for go_back in [
        |each: &mut Session| each.seek(Tick(0)).unwrap(),
        |each: &mut Session| each.restart(Start::default()).unwrap(),
    ] {
        (0..3).for_each(|_| session.tick().unwrap());
        assert_eq!(session.console("saved.said, searches").unwrap(), r#""rang ", 3"#);
        go_back(&mut session);
        assert_eq!(session.snapshot().unwrap().checksum(), first);
    }
}

#[test]
fn a_library_finds_its_own_parts() {
    let files = [
        (
            "lib/trees/init.lua",
            "local trees = {} package.loaded[...] = trees trees.oak = require(... .. '.oak')",
        ),
        (
            "lib/trees/oak.lua",
            "return { wood = require((...):match '(.*)%.oak'), floor = require('math').floor }",
        ),
        (
            "lib/old.lua",
            "package.path = package.path .. ';./?.lua' unpack = unpack or table.unpack \
            local clock = os.clock return { has_debug = debug ~= nil, now = function() return clock() end }",
        ),
    ];
    let mut simulation = begin(with_files("TREES, OLD = require 'trees', require 'old' game {}", &files));
    assert_eq!(
        ask(&mut simulation, "TREES.oak.wood == TREES, TREES.oak.floor(1.5), OLD.has_debug"),
        "true, 1, false"
    );
    assert_says(
        &simulation.evaluate("OLD.now()").unwrap_err().to_string(),
        &["old.lua:1", "os.clock", "world.tick()"],
    );
}

#[test]
fn a_mod_may_use_the_libraries_of_one_that_it_depends_on() {
    let shelf = package(r#"{"name": "shelf", "version": "1.0.0"}"#, &LIBRARIES);
    let lua = "local Alarms = require 'shelf.lib.alarms' local saved = state { said = '' } \
        game { start = function() local word = 'rang' Alarms.after(2, function() saved.said = word end) end } \
        system 'each' { run = function() Alarms.turn() end }";
    let pond =
        package(r#"{"name": "pond", "version": "1.0.0", "depends": {"shelf": "*"}}"#, &[("init.lua", lua)]);
    assert_eq!(said(&mut played(Arc::new(Sources::new("pond", [shelf, pond]).unwrap()), 2)), "rang");
}

#[test]
fn a_script_waits_with_a_librarys_objects_and_leaves_it_callbacks() {
    let before = "local Fish = Kind:extend 'fish' local swim = script 'swim' { run = function(word) \
        local fish, turns = Fish:new(), 0 \
        for _ = 1, 2 do Alarms.after(2, function() say(word) end) wait(1) turns += 1 say(fish.name .. turns) end end }";
    assert_plays(before, "swim:start 'rang'", "Alarms.turn()", 3, "fish1 fish2 rang rang");
}

#[test]
fn a_librarys_function_can_be_patched() {
    let before =
        "patch.module 'pond.lib.maze' { search = wrap(function(inner, ...) return -inner(...) end) }";
    let start =
        "saved.kept = { Maze.new(4), Maze.search } Alarms.slide(2, saved.kept[1].nodes[4], 'place', 0)";
    assert_plays(before, start, "Alarms.turn() say(saved.kept[2](saved.kept[1], 1, 4))", 2, "-2 -2");
}

#[test]
fn a_library_may_keep_a_global_of_a_newer_name() {
    let library = [("lib/old.lua", "wait = wait or 5 return function() wait += 1 return wait end")];
    let lua = ticking("local count = require 'old'", "say(count())");
    assert_eq!(said(&mut played(with_files(&lua, &library), 2)), "6 7");
}

#[test]
fn a_test_may_leave_its_own_classes_and_callbacks_in_a_library() {
    let test = "local Alarms, Eel = require 'alarms', require('kinds'):extend 'eel' function Eel:swim() end \
        test('callbacks', function(t) local heard = {} t:state('pond').kept = Eel:new() \
          for n = 1, 3 do Alarms.listen(function() table.insert(heard, n) t:ok(true) end) end \
          Alarms.turn() t:equal(heard, { 1, 2, 3 }) end)";
    let mut results = Vec::new();
    moonkeep_sim::run_tests(&with_files("game {}", &[("tests/t.lua", test)]), "", |it| {
        results.push(it.result)
    });
    assert_eq!(results, [Ok(())]);
}

#[test]
fn what_a_library_cannot_have_is_refused_at_its_line() {
    for (library, words) in [
        ("function string.trim(text) end", "make it a `local function`"),
        ("math.round = function() end", "make it a `local function`"),
        ("return tonumber(tostring({}):match ':%s*(%x+)', 16)", "holds no address"),
        ("world = {}", "write `local` before it"),
        ("io.write 'hello'", "use `print`"),
    ] {
        let library = format!("table.unpack = table.unpack or unpack assert(_G.package.config)\n{library}");
        assert_says(
            &failure_of(with_files("require 'old'", &[("lib/old.lua", &library)])),
            &["old.lua:2\n", words],
        );
    }
}

#[test]
fn a_coroutine_runs_within_its_tick_and_is_metered() {
    assert_plays(
        "local maze = Maze.new(3)",
        "",
        "for node in maze:each() do say(node.place) end",
        1,
        "1 2 3",
    );
    let library = [("lib/tasks.lua", "return coroutine")];
    for (before, body, word) in [
        ("local step = Maze.new(3):each()", "step()", "outlived"),
        ("", "require('tasks').wrap(function() while true do end end)()", "30 million steps"),
        (
            "event 'ping' {} on('ping', tasks.yield)",
            "tasks.wrap(function() emit 'ping' end)()",
            "cannot yield",
        ),
        ("", "saved.kept = tasks.create(print)", "kept is a coroutine"),
        ("", "saved.kept = tasks.wrap(print)", "kept is a coroutine"),
    ] {
        let lua = ticking(&format!("local tasks = require 'tasks' {before}"), body);
        assert_says(&failure_of(with_files(&lua, &library)), &[word]);
    }
}

#[test]
fn the_mods_own_files_keep_their_rules() {
    for (before, body, words) in [
        ("local count = 0", "count += 1", ["init.lua:3\n", "\"count\" is a local that outlives loading"]),
        ("local seen = {}", "seen[1] = true", ["init.lua:3\n", "made while loading"]),
        ("", "searches = 1", ["init.lua:3\n", "is a global"]),
        ("local __mk = 1", "", ["init.lua:1\n", "belong to the engine"]),
        (
            "local made = memo(function() return function() end end)",
            "saved.kept = made()",
            ["kept is a function that a `memo` made", "arguments"],
        ),
        ("", "saved.kept = pairs {}", ["kept is a function", "keep a name"]),
        ("", "Kind.count = 0 / 0", ["pond/lib/kinds.lua Kind", "count is NaN"]),
    ] {
        assert_says(&failure_of(rules(&ticking(before, body))), &words);
    }
}

#[test]
fn with_no_libraries_a_save_still_names_the_files_metatables_and_functions() {
    let lua = "local saved = state { kept = false } local Point = {} Point.__index = Point \
        function Point:twice() return 2 * self.x end local function greet() return 'hello' end KEY = {} \
        game { start = function() saved.kept = setmetatable({ x = 2, greet = greet, [KEY] = 1 }, Point) end }";
    let edited = format!("local Other = {{}} {}", lua.replace("2 * self", "3 * self").replace("hello", "hi"));
    let mut loaded = through_json(&started(lua), pond(&edited));
    assert_eq!(ask(&mut loaded, "saved.kept:twice(), saved.kept.greet(), saved.kept[KEY]"), r#"6, "hi", 1"#);
}

#[test]
fn a_library_that_is_only_read_leaves_the_hash_as_it_was() {
    let ways = "{ { 0, 1 }, { 1, 0 } }";
    let lua = "local saved = state { way = false } game { start = function() saved.way = WAYS[2] end }";
    let library = format!("return {ways}");
    let brought =
        pond_of(&[("lib/ways.lua", &library), ("init.lua", &format!("WAYS = require 'ways' {lua}"))]);
    let written = started(&format!("WAYS = {ways} {lua}"));
    let mut loaded = through_json(&begin(brought.clone()), brought);
    assert_eq!(loaded.snapshot().unwrap().checksum(), written.snapshot().unwrap().checksum());
    assert_eq!(ask(&mut loaded, "saved.way == WAYS[2]"), "true");
}

#[test]
fn a_command_cannot_bring_code() {
    let simulation =
        begin(rules("command 'go' { args = { what = field.any() }, apply = function() end } game {}"));
    for what in [
        serde_json::json!({ "$class": "code of pond", "path": "lib/kinds.lua Kind" }),
        serde_json::json!({ "$metatable": { "__mode": "v" } }),
    ] {
        let refusal = simulation.command(1, "go", &serde_json::json!({ "what": what })).unwrap_err();
        assert_says(&refusal.to_string(), &["only a save"]);
    }
}
