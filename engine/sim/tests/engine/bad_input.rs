//! A mistake in a mod gets one message that says where it is and what to do.

use crate::*;

const FISH: &str = "trait 'fish' { config = { speed = field.number { 1, min = 0 }, eats = field.prototype {} }, \
    state = { hunger = 0 } } prototype 'carp' { fish = {} }";

#[test]
fn an_unknown_field_is_underlined() {
    let failure = failure_of(pond(&format!("{FISH}\nprototype 'pike' {{\n  fish = {{ sped = 14 }},\n}}")));
    let wanted = r#"error: prototype "pond:pike" sets fish.sped, which trait "fish" does not have
  --> pond/init.lua:3
   |
 3 |   fish = { sped = 14 },
   |            ^^^^ did you mean "speed"?"#;
    assert_eq!(failure, wanted);
}

#[test]
fn mistakes_in_declarations() {
    for (lua, words) in [
        ("prototype 'pike' {\nfsh = {}, --!\n}", &["did you mean \"fish\""][..]),
        ("prototype 'pike' {\nextends = 'crap', --!\n}", &["did you mean \"carp\""]),
        ("prototype 'pike' { fish = {\nspeed = 'fast' } } --!", &["must be a number"]),
        ("prototype 'pike' { fish = { speed = -1 } } --!", &["at least 0"]),
        ("prototype 'pike' { fish = { eats = 'karp' } } --!", &["did you mean \"carp\""]),
        ("prototype 'pike' { look = { sheet = '../fish.png' } } --!", &["no such file"]),
        ("prototype 'pike' { look = { sheet = '../other/init.lua' } } --!", &["cannot leave"]),
        (
            "prototype 'a' { extends = 'b' } prototype 'b' { extends = 'a' } --!",
            &["pond:a → pond:b → pond:a"],
        ),
        ("prototype 'carp' {} --!", &["already declared at pond/init.lua:1"]),
        ("prototype 'pike' --!", &["no options"]),
        ("patch 'pond:crap' {} --!", &["did you mean \"pond:carp\""]),
        ("patch 'carp' { fish = { eats = scale(2) } } --!", &["holds no number"]),
        ("trait 'team' {} --!", &["reserved"]),
        ("trait 'position' {} --!", &["reserved"]),
        ("trait 'two words' {} --!", &["identifier"]),
        ("trait 'fin' {\ntik = function() end } --!", &["did you mean \"tick\""]),
        ("trait 'fin' { on = {\nspawnd = function() end } } --!", &["did you mean \"spawned\""]),
        ("trait 'fin' { config = { n = field.number { 1, mn = 0 } } } --!", &["did you mean \"min\""]),
        ("state { n = 0 }\nstate { n = 1 } --!", &["already declared"]),
        ("query { with = 'fsh' } --!", &["did you mean \"fish\""]),
        ("navigation 'swim' { blocked_by = 'rock' } --!", &["no layer \"rock\""]),
        (
            "system 'a' { after = 'b', run = print } system 'b' { after = 'a', run = print }",
            &["wait for each other"],
        ),
        ("require 'pond.int' --!", &["did you mean \"pond.init\""]),
        ("require 'pond.init' --!", &["require each other"]),
        ("world.spawn 'carp' --!", &["while the mod is loading"]),
        ("local x = = 1 --!", &["syntax error"]),
        ("goto done --!", &["no `goto`"]),
        ("local x = 1 << 2 --!", &["bit32"]),
        ("local x = 1 ~ 2 --!", &["bit32"]),
    ] {
        assert_fails(&format!("{FISH}\n{lua}"), words);
    }
}

#[test]
fn mistakes_while_running() {
    for (lua, word) in [
        ("world.spawn 'crap'", "did you mean \"carp\""),
        ("world.spawn('carp', { fish = { hunge = 1 } })", "did you mean \"hunger\""),
        ("world.spawn('carp').fish.hunge = 1", "did you mean \"hunger\""),
        ("world.spawn('carp').fish.speed = 2", "is config"),
        ("world.spawn('carp').colour = 2", "no field colour"),
        ("world.spawn('carp').position()", "colon"),
        ("world.spawn('carp'):nearest('fish', 3)", "query"),
        ("world.all 'fsh'", "did you mean \"fish\""),
        ("grid.get('mud', 0, 0)", "no layer"),
        ("prototype 'pike' {}", "only allowed while loading"),
        ("error('my own')", "my own"),
        ("error({})", "table"),
    ] {
        assert_fails(&ticking(FISH, &format!("{lua} --!")), &[word]);
    }
}

#[test]
fn every_problem_is_listed_once() {
    let sources = pond_of(&[("a.lua", "require 'pond.b'"), ("b.lua", "error 'first'"), ("c.lua", "if then")]);
    let problems = Simulation::load_quietly(sources).err().unwrap().0;
    let places: Vec<_> =
        problems.iter().map(|problem| problem.place.as_ref().unwrap().file.replace('\\', "/")).collect();
    assert_eq!(places, ["pond/b.lua", "pond/c.lua"]);
    let two =
        format!("{FISH}\nprototype 'a' {{ fin = {{}} }}\nprototype 'b' {{ fish = {{ speed = true }} }}");
    assert_eq!(Simulation::load_quietly(pond(&two)).err().unwrap().0.len(), 2);
}

#[test]
fn what_cannot_be_saved_is_named_by_its_path() {
    let before = format!("{FISH} local saved = state {{ queue = {{}} }}");
    for (lua, words) in [
        ("saved.queue[3] = { callback = print }", "pond state.queue[3].callback is a function"),
        ("world.spawn('carp').fish.hunger = 0 / 0", "pond:carp #2.fish.hunger is NaN"),
        ("saved.queue[{}] = 1", "pond state.queue has a table as a key"),
        ("saved.queue = setmetatable({}, {})", "pond state.queue is a table with a metatable"),
    ] {
        assert_fails(&ticking(&before, lua), &[words]);
    }
}

#[test]
fn no_call_with_wrong_arguments_can_crash_the_engine() {
    let rules = "layer 'mud' {} layer 'bed' { holds = 'prototypes', remembered = true } event 'splash' {}
        navigation 'swim' { blocked_by = 'mud', directions = 8 } vision 'eye' { blocked_by = 'mud' }
        navigation 'wade' { step = function() return 1 end, params = { n = 1 } }
        ALL = query {} CARP = prototype 'carp' { mover = { navigation = 'swim', radius = 0.3 }, body = { blocks = 'mud' }, sight = {} }
        game { start = function() grid.resize(6, 6) end }";
    let fuzz = "local carp = world.spawn(CARP, { x = 2, y = 2, team = 1 })
        local values = { 0, 1, 2, 3, -1, 0.5, 255, 256, 1e9, -2 ^ 31, 1e300, math.huge, 0 / 0, '', 'mud', 'bed', 'swim', 'wade',
          'eye', 'splash', 'mover', 'mover.speed', true, false, {}, { 1e9 }, { carp }, { id = 1e12 }, { x = 1, y = 1e12 },
          { within = 1e9, partial = true, avoid = { { x = 1e99, y = 0 } } }, { speed = 1e99 }, print, ALL, CARP, carp, carp }
        local calls, worked = {}, 0
        for _, library in ipairs { world, grid, prototypes } do for _, call in pairs(library) do table.insert(calls, call) end end
        for name in ('position set_position cell distance nearest within move_to hold modify add configure after visible_to'):gmatch '%S+' do
          table.insert(calls, function(...) return carp[name](carp, ...) end) end
        for _ = 1, 150 do
          local call, given = calls[math.random(#calls)], {}
          for at = 1, math.random(0, 6) do given[at] = values[math.random(math.random(2) == 1 and 4 or #values)] end
          if call ~= world.finish and call ~= grid.resize and pcall(call, unpack(given)) then worked += 1 end
        end
        return worked";
    let mut simulation = started(rules);
    let mut worked = 0;
    for seed in 0..300 {
        simulation.start(&Start { seed, ..Start::default() }).unwrap();
        worked += ask(&mut simulation, fuzz).parse::<u32>().unwrap();
        (0..3).for_each(|_| simulation.tick().unwrap());
    }
    assert!(worked > 1000, "only {worked} calls got past their arguments");
}
