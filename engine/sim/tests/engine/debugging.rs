//! `inspect`, the locals of a fault, and the history of a value.

use moonkeep_sim::{Input, Write};
use serde_json::json;

use crate::*;

#[test]
fn inspect_shows_any_value_with_no_address() {
    let rules = "trait 'fish' { state = { fed = 0 } } prototype 'carp' { fish = {} } \
        game { start = function() grid.resize(4, 4) world.spawn('carp', { x = 1, y = 2 }) end }";
    let mut simulation = started(rules);
    let long = "x".repeat(70);
    for (lua, wanted) in [
        ("nil, 1.5, 'a\\n', print", "nil 1.5 \"a\\n\" function".to_owned()),
        (
            "{ 1, 2, [4] = 4, b = {}, ['end'] = true, [0] = 0 }",
            "{ [0] = 0, 1, 2, [4] = 4, b = {}, [\"end\"] = true }".into(),
        ),
        (
            "(function() local t, u = {}, { 1 } t.me, t.a, t.b = t, u, u return t end)()",
            "{ a = { 1 }, b = { 1 }, me = <cycle> }".into(),
        ),
        (
            "world.entity(1), { world.entity(1), prototypes.get 'carp' }",
            "pond:carp #1 { fish = { fed = 0 }, x = 1, y = 2 } { pond:carp #1, pond:carp }".into(),
        ),
        (
            "{ [{ 1 }] = 'b', [{ 2 }] = 'a', [print] = 1, 7 }",
            "{ 7, [function] = 1, [{…}] = \"a\", [{…}] = \"b\" }".into(),
        ),
        ("{ { { { { { { 1 } } } } } } }", "{ { { { { { {…} } } } } } }".into()),
        ("setmetatable({}, { __tostring = function() return 'mine' end })", "mine".into()),
        (&format!("{{ a = {{ '{long}' }}, b = 1 }}"), format!("{{\n  a = {{ \"{long}\" }},\n  b = 1,\n}}")),
    ] {
        let line = format!(
            "local all, out = table.pack({lua}), {{}} for i = 1, all.n do out[i] = inspect(all[i]) end \
             return table.concat(out, ' ') == [==[{wanted}]==] or table.concat(out, ' ')"
        );
        assert_eq!(ask(&mut simulation, &line), "true", "{lua}");
    }
    let shared =
        "local t = {} for _ = 1, 60 do t = { t, t } end return #inspect(t, 64) < 300000, inspect(t, 1)";
    assert_eq!(ask(&mut simulation, shared), r#"true, "{ {…}, {…} }""#);
    assert_says(&ask(&mut simulation, "inspect(table.create(1012, 0)):sub(-20)"), &["… 12 more"]);
}

#[test]
fn print_shows_what_is_in_a_table() {
    let mut session = session("game {}");
    session.console("print('a', { 'b', c = 1 }, world.players()[1])").unwrap();
    assert_eq!(session.simulation().take_printed(), ["a\t{ \"b\", c = 1 }\tengine:player #1"]);
}

const BITES: &str = "local saved = state { hungry = false } event 'bitten' {}
local function hurt(victim, damage)
  local broken = setmetatable({}, { __tostring = error }) for try = 1, 2 do damage += victim.none end
end
on('bitten', function(data, carp) hurt(carp, data.damage) end)
trait 'fish' { tick = function(self) if saved.hungry then self:emit('bitten', { damage = 3 }) end end }
prototype 'carp' { fish = {} }
command 'bite' { args = { times = 1 }, apply = function() world.entity(1):emit('bitten', { damage = 4 }) end }
game { start = function() world.spawn 'carp' end }";

#[test]
fn a_fault_shows_its_locals_and_what_it_was_about() {
    for keeps_its_past in [true, false] {
        let mut session = session(BITES);
        session.explain_faults();
        if !keeps_its_past {
            session.keep_no_checkpoints();
        }
        session.tick().and_then(|()| session.console("saved.hungry = true")).unwrap();
        let wanted = [
            "    try = 1",
            "    victim = pond:carp #1",
            "    damage = 3",
            "    broken = table",
            "called from pond/init.lua:5",
            "    data = { damage = 3 }",
            "    carp = pond:carp #1",
            "called from event \"pond:bitten\", for pond:carp #1, with { damage = 3 }",
            "called from pond/init.lua:6, in tick",
            "    self = pond:carp #1",
            "called from trait \"pond:fish\", for pond:carp #1",
        ];
        assert_eq!(Vec::from_iter(session.tick().unwrap_err().stack_lines()), wanted);
    }
    let mut session = session(BITES);
    session.explain_faults();
    let bite = session.simulation().command(1, "bite", &json!({ "times": 2 })).unwrap();
    let fault = session.input(Input::Commands(bite)).unwrap_err().to_string();
    assert_says(&fault, &["damage = 4", "command \"pond:bite\", by engine:player #2, with { times = 2 }"]);
}

#[test]
fn a_match_that_does_not_ask_loads_no_tool() {
    let mut session = session(BITES);
    session.console("saved.hungry = true").unwrap();
    assert_eq!(session.tick().unwrap_err().stack_lines().filter(|line| line.starts_with(' ')).count(), 0);
    for module in ["tooling.locals", "tooling.why", "tooling.unsavable_trace"] {
        assert!(!session.simulation().as_ref().has_loaded(module), "{module}");
    }
}

const POND: &str = "local saved = state { n = 0 }
trait 'fish' { config = { speed = 1 }, state = { fed = 0 } } prototype 'carp' { fish = {}, mover = { speed = 20 } }
local function add(n) saved.n += n return true end
on('spawned', function() local _ = 1 end)
system 'each' { run = function()
  local tick, carp = world.tick(), world.entity(2)
  if tick == 1 then add(1) saved.n = 1
    saved.n = 0
    world.spawn('carp', { x = 0, y = 0 })
  end
  if tick == 2 and (carp:modify('fish.speed', { add = 1, ticks = 1 }) or true) then
    carp:move_to(1, 0)
  end
  if tick == 5 then carp:despawn() end
end }
on('set', function() saved.n = 9 end) event 'set' {} command 'set' { apply = function() \
  emit('set', { setmetatable({}, { __tostring = function() saved.n = 7 return '' end }) }) end }
game { start = function() grid.resize(4, 4) end }";

#[test]
fn why_finds_each_write_and_its_line() {
    let mut session = session(POND);
    (0..3).for_each(|_| session.tick().unwrap());
    session.input(Input::Commands(session.simulation().command(1, "set", &json!({})).unwrap())).unwrap();
    session.reload(pond(&POND.replace("speed = 1", "speed = 5"))).unwrap();
    (0..3).for_each(|_| session.tick().unwrap());
    let replay = session.replay().unwrap();
    for (path, wanted) in [
        ("pond.state.n", "1:0>1@3 1:1>0@8 3:0>9@16"),
        ("#2.fish.fed", "1:null>0@9 5:0>null@14"),
        ("#2.fish.speed", "1:null>1@9 2:1>2@11 3:2>1@0 3:1>5@0 5:5>null@14"),
        ("#2.x", "1:null>0@9 2:0>1@0 5:1>null@14"),
    ] {
        let mut writes = Vec::new();
        let note = |Write { tick, old, new, line, .. }| {
            writes.push(format!("{tick}:{old}>{new}@{}", line.unwrap_or(0)))
        };
        replay.why(path, note).unwrap_or_else(|problems| panic!("{problems}"));
        assert_eq!(writes.join(" "), wanted, "{path}");
    }
}
