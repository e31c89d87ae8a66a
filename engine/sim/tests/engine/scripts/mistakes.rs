//! A wait in the wrong place says so at its line, and a mod's own `wait` is left alone.

use super::*;

#[test]
fn a_wait_that_could_not_be_resumed_is_refused_while_loading() {
    for (lua, words) in [
        (tale("\nif wait(1) then end --!"), "must be a statement"),
        (tale("\nsay(wait_for 'ping') --!"), "`wait_for` must be a statement"),
        (tale("\nlocal n = wait_for('ping').n --!"), "must be a statement"),
        (tale("\nlocal a, b = wait(1), 2 --!"), "must be a statement"),
        (tale("\nreturn wait(1) --!"), "must be a statement"),
        (
            tale("\nfor word in ('a'):gmatch '.' do --!\nif word then wait(1) end end"),
            "iterator cannot be saved",
        ),
        (tale("\nfor k in next, {} do --!\nwait(1) end"), "ipairs(list)"),
        (tale("\nfor k in {} do --!\nwait(1) end"), "iterator cannot be saved"),
        (tale("local pairs = next\nfor k in pairs {} do --!\nwait(1) end"), "iterator cannot be saved"),
        (tale("wait(1) local function pause()\nwait(1) --!\nend"), "only `run` itself can wait"),
        (tale("wait(1, 'a')\nwait(2, 'a') --!"), "\"pond:tale\" has another wait labelled \"a\", at line 1"),
        (tale(&format!("\nwait(1) --!\n{}", "say() ".repeat(5000))), "5000 statements"),
        (rules("system 'each' { run = function()\nwait(1) --!\nend }"), "the `run` of system \"pond:each\""),
        (rules("on('ping', function()\nwait(1) --!\nend)"), "a handler of event \"pond:ping\""),
        (rules("\nif false then wait(1) end --!"), "outside any script"),
        (tale("wait(1)\nlocal __mk_at --!"), "belong to the engine"),
    ] {
        assert!(Simulation::load_quietly(pond(&lua)).is_err(), "{words}");
        assert_fails(&lua, &[words]);
    }
}

#[test]
fn any_other_mistake_is_a_fault_at_its_line() {
    let pause = "local function pause()\nwait(1) --!\nend";
    for (lua, words) in [
        (tale(&format!("{pause} pause()")), "only in a script's own `run`"),
        (format!("{pause} {}", tale("pause() wait(1)")), "only in a script's own `run`"),
        (tale("\npcall(wait, 1) select(1, wait)(1) --!"), "only in a script's own `run`"),
        (tale("\nwait 'soon' --!"), "a number of ticks, not \"soon\""),
        (tale("\nwait() --!"), "a number of ticks, not nil"),
        (tale("\nwait(0 / 0) --!"), "a number of ticks"),
        (tale("\nwait_until(saved.n > 1) --!"), "wait_until(function()"),
        (tale("\nwait_for 'pnig' --!"), "did you mean \"ping\""),
        (tale("\nwait_for('ping', 3) --!"), "addressed to an entity"),
        (tale("\nwait_for(tale) --!"), "wait_for(other:start())"),
        (tale("\nwait_any {} --!"), "a table of things"),
        (tale("local f = tostring(1):gmatch '.'\nwait(1) --!"), "the local \"f\" holds a function"),
        (tale("\nfor i = 1, nil do --!\nwait(1) end"), "limit must be a number"),
        (tale("\nfor i in pairs(nil) do --!\nwait(1) end"), "pairs needs a table"),
        (tale("\ntale.start() --!"), "with a colon"),
        (tale("\ntale:start_for(3) --!"), "the entity that the script belongs to"),
        (tale("\ntale:start() --!"), "start each other without end"),
        (tale("local a,\nb = 1,\n2 wait(\n1\n)\nerror 'here' --!"), "here"),
        (tale("wait(1)\nsaved.held.id = 5 --!"), "cannot change"),
        (
            rules("local s = script 's' { run = print }\ns:start() --!"),
            "not allowed while the mod is loading",
        ),
    ] {
        assert_fails(&lua, &[words]);
    }
}

#[test]
fn a_local_that_cannot_be_saved_is_named_with_its_line() {
    let mut session =
        session(&tale("local n = saved.n wait(1) local moves = { left = function() return n end }\nwait(5)"));
    session.tick().unwrap();
    let problem = session.snapshot().err().unwrap().to_string();
    assert_says(&problem, &["locals.moves.left is a function", "init.lua:2"]);
}

#[test]
fn a_mod_s_own_globals_of_these_names_keep_working() {
    let uses = "system 'each' { run = function()
          if wait(1) == 2 then saved.n += 1 end
          for word in ('a b'):gmatch '%a' do wait_for(word) end
        end }
        system 'other' { run = function()
          for _, n in ipairs(script) do local twice, word = wait(n) saved.log ..= twice .. word end
        end }";
    let own = "function wait(n) return 2 * n, 'x' end
        for name, value in pairs { wait_for = type, script = { 3, 4 } } do _G[name] = value end";
    let sources = pond_of(&[("init.lua", &rules(uses)), ("own.lua", own)]);
    let mut simulation = Simulation::load_quietly(sources).unwrap_or_else(|problems| panic!("{problems}"));
    simulation.start(&Start::default()).unwrap();
    run(&mut simulation, 2);
    assert_eq!(ask(&mut simulation, "saved.n, saved.log"), "2, \"6x8x6x8x\"");
}
