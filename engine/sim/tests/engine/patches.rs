//! Patches of behaviour: `patch.KIND`, `wrap`, `patch.module`, and a game on top of a game.

use serde_json::json;

use crate::*;

const POND: &str = r#"
local saved = state { log = "" }
local function note(word) saved.log = saved.log .. word .. " " end
event "fed" { phases = { "sniff", "bite" } }
trait "fish" {
  config = { speed = field.integer { 2, max = 9 }, likes = { "mud" } },
  tick = function() note "swim" end,
  on = { fed = { phase = "sniff", run = function() note "sniff" end } },
}
prototype "carp" { fish = {} }
system "dusk" { after = "dawn", run = function() note "dusk" end }
system "dawn" { after = "fish", run = function() note "dawn" end }
on("fed", function() note "eat" end)
command "feed" {
  args = { crumbs = field.integer { 1 } },
  check = function(_, args) if args.crumbs > 5 then return "greedy", "Too many." end end,
  apply = function(_, args) note("feed" .. args.crumbs) world.entity(1):emit "fed" end,
}
bot "keeper" { think = function() note "think" end }
game { title = "Pond", tick_rate = 5,
  setup = { depth = field.integer { 2, max = 9 }, mood = "calm" },
  start = function(setup) world.spawn "carp" saved.depth = setup.depth end }
return { note = note }
"#;

/// "pond" with these files, and add-ons that are called "a", "b" and so on.
fn stack_on(files: &[(&str, &str)], played: &str, add_ons: &[&str]) -> Arc<Sources> {
    let add_on = |(lua, name): (&&str, char)| {
        let manifest = format!(r#"{{"name": "{name}", "version": "1.0.0", "depends": ["pond"]}}"#);
        package(&manifest, &[("init.lua", lua)])
    };
    let pond = pond_of(files).mods()[0].clone();
    Arc::new(Sources::new(played, add_ons.iter().zip('a'..).map(add_on).chain([pond])).unwrap())
}

fn patched(add_ons: &[&str]) -> Arc<Sources> {
    let add_ons = add_ons.iter().map(|lua| format!("local note = require('pond.init').note {lua}"));
    let add_ons: Vec<_> = add_ons.collect();
    stack_on(&[("init.lua", POND)], "pond", &Vec::from_iter(add_ons.iter().map(String::as_str)))
}

fn begun(sources: Arc<Sources>) -> Simulation {
    let mut simulation = Simulation::load_quietly(sources).unwrap_or_else(|problems| panic!("{problems}"));
    simulation.start(&Start::default()).unwrap_or_else(|problem| panic!("{problem}"));
    simulation
}

fn log(simulation: &mut Simulation) -> String {
    ask(simulation, "local log = saved.log saved.log = '' return log").replace('"', "").trim().into()
}

fn tick_log(simulation: &mut Simulation) -> String {
    simulation.tick().unwrap_or_else(|problem| panic!("{problem}"));
    log(simulation)
}

/// What the command leads to, or its refusal.
fn feed(simulation: &mut Simulation, crumbs: u32) -> String {
    let command = simulation.command(1, "feed", &json!({ "crumbs": crumbs })).unwrap();
    simulation.perform(&command).unwrap_or_else(|problem| panic!("{problem}")).concat() + &log(simulation)
}

#[test]
fn a_later_mod_wraps_an_earlier_one_and_a_reload_never_stacks() {
    let around = |word| {
        format!(
            "patch.system 'pond:dawn' {{ run = wrap(function(inner) note '{word}(' inner() note ')' end) }}
            patch.module 'pond.init' {{ note = wrap(function(inner, word) inner(word .. '{word}') end) }}"
        )
    };
    let sources = patched(&[&around("a"), &around("b")]);
    let mut session = Session::begin(Library::default(), begun(sources.clone()), Start::default()).unwrap();
    for _ in 0..3 {
        session.console("saved.log = ''").unwrap();
        session.tick().unwrap();
        assert_eq!(session.console("saved.log").unwrap(), "\"swimba b(ba a(ba dawnba )ba )ba duskba \"");
        session.reload(Arc::new(Sources::clone(&sources))).unwrap();
    }
}

#[test]
fn what_is_switched_off_does_nothing_and_keeps_its_place() {
    for (what, ticked, fed) in [
        ("system 'pond:dawn'", "swim dusk think", "feed1 sniff eat"),
        ("trait 'fish'", "dawn dusk think", "feed1 eat"),
        ("bot 'pond:keeper'", "swim dawn dusk", "feed1 sniff eat"),
        ("handler 'pond:init.fed'", "swim dawn dusk think", "feed1 sniff"),
        ("event 'pond:fed'", "swim dawn dusk think", "feed1"),
        ("command 'pond:feed'", "swim dawn dusk think", "That is switched off."),
    ] {
        let off = format!("patch.{what} {{ enabled = false }}");
        let mut whole = begun(patched(&[]));
        whole.seat_bots().unwrap();
        let mut simulation = through_json(&whole, patched(&[&off]));
        assert_eq!(
            (tick_log(&mut simulation), feed(&mut simulation, 1)),
            (ticked.into(), fed.into()),
            "{what}"
        );
        assert_eq!(simulation.take_warnings(), []);

        let mut simulation = through_json(&whole, patched(&[&off, &off.replace("false", "true")]));
        assert_eq!(
            tick_log(&mut simulation) + &feed(&mut simulation, 1),
            "swim dawn dusk thinkfeed1 sniff eat"
        );
    }
}

#[test]
fn a_patch_merges_fields_handlers_and_names_as_its_own_mod_writes_them() {
    let mut simulation = begun(patched(&[r#"
        event "fed" {}
        system "dawn" { run = function() note "rise" end }
        patch.system "pond:dusk" { after = append { "dawn" } }
        patch.trait "fish" {
          config = { speed = scale(3), likes = append { "weed" }, burst = field.integer { 1 } },
          state = { bites = 0 },
          on = {
            ["pond:fed"] = wrap(function(inner, self, data) note "look" inner(self, data) end),
            fed = wrap(function(inner) note("own" .. select('#', inner())) end),
          },
        }
        patch.handler "pond:init.fed" { run = wrap(function(inner) inner() world.entity(1):emit "fed" end) }"#]));
    assert_eq!(tick_log(&mut simulation), "swim dawn rise dusk");
    assert_eq!(feed(&mut simulation, 1), "feed1 look sniff eat own0");
    let read = "local fish = world.entity(1).fish return fish.speed, fish.likes, fish.burst, fish.bites";
    assert_eq!(ask(&mut simulation, read), r#"6, { "mud", "weed" }, 1, 0"#);
}

#[test]
fn a_bad_patch_or_a_fault_in_a_wrapper_blames_the_line_that_patches() {
    for (lua, words) in [
        ("patch.sytem 'pond:dawn' {}", "did you mean \"system\""),
        ("patch.system 'dawn' {}", "did you mean \"pond:dawn\""),
        ("patch.system 'pond:dawn' { evry = 2 }", "did you mean \"every\""),
        ("patch.system 'pond:dawn' { every = wrap(print) }", "holds no function"),
        ("patch.system 'pond:dawn' { run = remove }", "needs a value for run"),
        ("patch.system 'pond:dawn' { after = 'noon' }", "no system \"noon\""),
        ("local _ = patch.system 'pond:dawn'", "has no changes"),
        ("patch.trait 'fish' { config = { speed = 10 } }", "at most 9"),
        ("patch.trait 'fish' { state = { speed = 1 } }", "both config and state"),
        ("patch.trait 'fish' { on = { fde = print } }", "no event \"fde\""),
        ("patch.game 'lake' {}", "\"lake\" is not loaded"),
        ("patch.game { enabled = false }", "a game does not have"),
        ("patch.module 'pond.int' {}", "did you mean \"pond.init\""),
        ("patch.module 'pond.init' { note = 5 }", "must be a function"),
        ("patch.system 'pond:dawn' { run = wrap(function(inner) inner() error 'oops' end) }", "oops"),
        ("patch.module 'pond.init' { note = wrap(function() error 'oops' end) }", "oops"),
    ] {
        let failure = failure_of(patched(&[
            &format!("\n{lua}"),
            "patch.system 'pond:dawn' { run = wrap(function(inner) inner() end) }",
        ]));
        let place = failure.lines().nth(1).unwrap_or_default();
        assert!(failure.contains(words) && place.ends_with("a/init.lua:2"), "{lua} gave:\n{failure}");
    }
}

#[test]
fn a_patch_to_a_module_reaches_every_holder_of_the_function() {
    let shapes = [
        "local function f(n) return n end M.f = f",
        "local f = function(n) return n end M.f = f",
        "function M.f(n) return n end; local f = M.f",
        "function f(n) return n end M.f = f",
        "M = { g = function() return 0 end, f = function(n)\n return n end } local f = M.f",
        "local function make(k) return function(n) return n * k end end\n M.f, M.g = make(1), make(0) local f = M.f",
        "local f = memo(function(n)\n return n end) M.f = f",
        "local\nfunction\nf\n(n) return n end\n;(M).f = f",
    ];
    for shape in shapes {
        let module = format!(
            "local M = {{ g = function() return 0 end }}\n{shape}
            function M.inside() return f(1) + M.g(1) end
            trait 'held' {{ config = {{ call = f }} }} prototype 'holder' {{ held = {{}} }}
            return M"
        );
        let init = "local M = require 'pond.sums' local copy = M.f
            function all() return M.f(1), copy(1), M.inside(), prototypes.get('holder').held.call(1) end game {}";
        let add_on = "local held = require('pond.sums').f
            patch.module 'pond.sums' { f = wrap(function(inner, n) return inner(n) + 10 end) }
            assert(held(1) == 11)
            patch.module 'pond.init' { }";
        let later = "patch.module 'pond.sums' { f = wrap(function(inner, n) return inner(n) * 2 end) }";
        let files = [("init.lua", &*format!("{init} return {{}}")), ("sums.lua", &module)];
        assert_eq!(
            ask(&mut begun(stack_on(&files, "pond", &[add_on, later])), "all()"),
            "22, 22, 22, 22",
            "{shape}"
        );
    }
}

#[test]
fn recursion_methods_constants_and_a_module_that_is_a_function_are_patched_too() {
    let init = "local M = { LIMIT = 3, inner = {} } local Point = class 'point'
        local function down(n) return n > 0 and 1 + down(n - 1) or 0 end M.inner.down = down
        function Point:size() return 1 end local size, twice = Point.size, require 'pond.twice'
        function all() return down(3), M.LIMIT, size(), twice(2), M.added() end game {} return M";
    let add_on = "local double = wrap(function(inner, ...) return 2 * inner(...) end)
        patch.module 'pond.init' { LIMIT = scale(2), inner = { down = double },
          added = wrap(function(inner) return select('#', inner()) end) }
        patch.class 'pond:point' { size = double }
        patch.module 'pond.twice' (double)";
    let files = [("init.lua", init), ("twice.lua", "return function(n) return 2 * n end")];
    let mut simulation = begun(stack_on(&files, "pond", &[add_on]));
    assert_eq!(ask(&mut simulation, "all()"), "14, 6, 2, 8, 0");
    assert_says(&simulation.take_warnings()[0].message, &["wraps added, but there is no such function"]);
}

#[test]
fn a_patched_function_of_a_library_can_be_kept_in_a_save() {
    let library = "local M, calls = {}, 0
        function M.count() calls = calls + 1 return calls end
        return M";
    let init = "local M = require 'counter' local saved = state { count = false }
        game { start = function() saved.count = M.count end }";
    let add_on = "patch.module 'pond.lib.counter' { count = wrap(function(inner) return 10 * inner() end) }";
    let rules = |add_on| stack_on(&[("init.lua", init), ("lib/counter.lua", library)], "pond", &[add_on]);
    let mut simulation = begun(rules(add_on));
    assert_eq!(ask(&mut simulation, "saved.count()"), "10");
    assert_eq!(ask(&mut through_json(&simulation, rules(add_on)), "saved.count()"), "20");
    let mut unpatched = through_json(&simulation, rules(""));
    assert_eq!(ask(&mut unpatched, "saved.count()"), "2");
    assert_eq!(ask(&mut through_json(&unpatched, rules(add_on)), "saved.count()"), "30");
}

#[test]
fn what_is_not_patched_costs_a_tick_nothing() {
    let init = format!("local spare = require 'pond.spare' system 'more' {{ run = spare.used }} {POND}");
    let spare = "local function small() return 1 end local function used() return small() end
        return { used = used, small = small,
          unused = function() end }";
    let steps = |add_on| {
        let mut simulation = begun(stack_on(&[("init.lua", &init), ("spare.lua", spare)], "pond", &[add_on]));
        simulation.tick().unwrap();
        (simulation.steps(), simulation.snapshot().unwrap().checksum())
    };
    let add_on = "patch.module 'pond.spare' { unused = wrap(print) } patch.command 'pond:feed' { check = wrap(print) }";
    assert_eq!(steps(add_on), steps(""));
}

#[test]
fn any_command_can_be_seen_changed_or_refused() {
    let mut simulation = begun(patched(&[r#"
        on("check_command", function(asked, player)
          assert(asked.command.name == "pond:feed" and player.seat)
          if asked.args.crumbs == 3 then asked.cancelled, asked.code, asked.message = true, "odd", "Not three." end
          asked.args.crumbs = 2 * asked.args.crumbs
        end)
        on("before_command", function(told)
          note("saw" .. told.args.crumbs)
          told.cancelled = told.args.crumbs == 0
          if told.args.crumbs == 4 then told.args.crumbs = 99 end
        end)"#]));
    let fed = [1, 3, 4, 0, 2].map(|crumbs| feed(&mut simulation, crumbs));
    assert_eq!(fed, ["saw2 feed2 sniff eat", "Not three.", "Too many.", "saw0", "Too many.saw4"]);
    assert_eq!(
        ask(&mut simulation, "world.players()[1]:can('feed', { crumbs = 3 })"),
        r#"false, "odd", "Not three.""#
    );
}

#[test]
fn who_changes_what_is_listed_in_order() {
    let simulation = begun(patched(&[
        "patch.system 'pond:dawn' { enabled = false } patch.module 'pond.init' { note = wrap(print) }",
        "patch.trait 'fish' { tick = wrap(print), config = { speed = 3 } }",
    ]));
    let definitions = simulation.definitions().unwrap();
    let texts =
        definitions["changes"].as_array().unwrap().iter().filter_map(|change| change["text"].as_str());
    let expected = [
        r#"a wraps note of module "pond.init""#,
        r#"a switches off system "pond:dawn""#,
        r#"b sets config.speed of trait "pond:fish""#,
        r#"b wraps tick of trait "pond:fish""#,
    ];
    assert_eq!(Vec::from_iter(texts), expected);

    let inspected = |entity| {
        let rows = simulation.inspect(entity, &[]).unwrap().into_iter();
        let patches = rows.filter(|row| row.path.contains("/patches/"));
        Vec::from_iter(patches.map(|row| format!("{} {}", row.name, row.value)))
    };
    assert_eq!(inspected(None), expected);
    assert_eq!(inspected(Some(1)), expected[2..]);
}

#[test]
fn a_mod_keeps_its_own_global_of_a_newer_name() {
    let files = [
        ("a.lua", "function wrap(text) return '[' .. text .. ']' end handler = handler or { 7 }"),
        ("b.lua", "function both() return wrap 'x', handler[1] end game {} system 'tick' { run = print }"),
    ];
    let add_on = "patch.system 'pond:tick' { run = wrap(print) }";
    assert_eq!(ask(&mut begun(stack_on(&files, "pond", &[add_on])), "both()"), "\"[x]\", 7");
    assert_fails("patch = 1 --!", &["part of the engine"]);
}

#[test]
fn a_game_on_top_of_a_game_changes_only_what_it_names() {
    let lake = "local note = require('pond.init').note
        game { extends = 'pond', setup = { depth = 5, mood = remove, boats = 1 },
          start = wrap(function(inner, setup) inner(setup) note('boats' .. setup.boats) end) }";
    let faster = "patch.game 'pond' { tick_rate = scale(2) } patch.game { title = 'Lake' }";
    let mut simulation = begun(stack_on(&[("init.lua", POND)], "a", &[lake, faster]));
    assert_eq!((simulation.tick_rate(), simulation.form().unwrap().title), (10, "Lake".into()));
    assert_eq!(ask(&mut simulation, "world.setup()"), "{ boats = 1, depth = 5 }");
    simulation.seat_bots().unwrap();
    simulation.tick().unwrap();
    simulation.perform(&simulation.command(1, "feed", &json!({})).unwrap()).unwrap();
    let snapshot = simulation.snapshot().unwrap().to_json();
    assert_eq!(snapshot["root"]["state"]["pond"]["log"], "boats1 swim dawn dusk think feed1 sniff eat ");
    assert_eq!(snapshot["root"]["state"]["pond"]["depth"], 5);

    let deep = Start { setup: json!({ "depth": 10 }).as_object().unwrap().clone(), ..Start::default() };
    assert_says(&simulation.check_start(&deep).unwrap_err().message, &["at most 9"]);
    assert_fails("game { extends = 'pond' } --!", &["extends itself"]);
    assert_fails("game { extends = 'lake' } --!", &["\"lake\" is not loaded", "depends"]);
}
