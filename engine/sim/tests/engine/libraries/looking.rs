//! What a view, a check, a memo or a `step` rule writes to a library is undone.

use super::*;

const MEDDLE: &str = "local maze, Fish = Maze.new(6), Kind:extend 'fish' \
    local function meddle() Fish:new() Alarms.after(1, print) Fish:extend 'carp' \
      local steps, left = maze:search(1, 6) return `{steps}/{left}/{Fish.count}` end ";

#[test]
fn a_check_sees_the_library_as_it_is_and_leaves_it_so() {
    let lua = format!(
        "{MEDDLE} command 'go' {{ apply = print, args = {{ fails = false }}, check = function(_, args) \
           saved.kept:search(1, 2) local seen = meddle() assert(not args.fails) return 'no', seen end }} \
         game {{ start = function() saved.kept = Maze.new(2) maze:search(1, 2) Fish:new() end }}"
    );
    let mut simulation = begin(rules(&lua));
    let before = simulation.snapshot().unwrap().checksum();
    for _ in 0..2 {
        assert_eq!(ask(&mut simulation, "select(3, world.players()[1]:can 'go')"), r#""3/2/2""#);
        let line =
            "local player = world.players()[1] return (pcall(player.can, player, 'go', { fails = true }))";
        assert_eq!(ask(&mut simulation, line), "false");
        assert_eq!(simulation.snapshot().unwrap().checksum(), before);
    }
}

#[test]
fn a_memo_sees_the_library_as_loading_left_it() {
    let before = format!(
        "{MEDDLE} local inner = memo(function(n) return meddle() end) \
         local outer = memo(function(n) return meddle() .. '+' .. inner(n) .. '+' .. meddle() end)"
    );
    let body = "say(meddle()) say(if world.tick() == 1 then inner(1) else outer(1))";
    let wanted = "3/0/1 3/0/1 3/6/2 3/0/1+3/0/1+3/6/2";
    assert_eq!(said(&mut played(rules(&ticking(&before, body)), 2)), wanted);
}

#[test]
fn each_cell_of_a_step_rule_starts_afresh() {
    let before = format!(
        "{MEDDLE} layer 'mud' {{}} navigation 'wade' {{ reads = 'mud', step = function() meddle() return Fish.count end }}"
    );
    let body = "if world.tick() == 1 then grid.resize(4, 1) end Fish:new() grid.set('mud', 0, 0, world.tick()) \
        say(select(2, grid.path('wade', 0, 0, 3, 0)))";
    assert_eq!(said(&mut played(rules(&ticking(&before, body)), 2)), "3 3");
}

#[test]
fn no_library_lets_a_check_change_the_state() {
    let library = [("lib/tools.lua", "return { set = function(t, key, value) t[key] = value end }")];
    for write in [
        "tools.set(saved, 'said', 'x')",
        "saved.kept.x = 1",
        "local meta = {} local own = setmetatable({}, meta) meta.__newindex = saved.kept own.x = 1",
    ] {
        let lua = format!(
            "local tools = require 'tools' command 'go' {{ apply = print, check = function() {write} end }} \
             game {{ start = function() saved.kept = {{}} world.add_player():can 'go' end }}"
        );
        assert_says(&failure_of(with_files(&lua, &library)), &["not allowed in a `check`"]);
    }
}

#[test]
fn the_view_changes_nothing_but_keeps_objects_of_its_own() {
    let lua = format!(
        "{MEDDLE} locals {{ alarms = Alarms.new(), box = {{ x = 0 }} }} game {{}} \
         panel 'map' {{ view = function(me) \
           if me.box.x == 0 then me.alarms:slide(4, me.box, 'x', 8) end me.alarms:turn() \
           return ui.label(meddle() .. ' ' .. me.box.x) end }}"
    );
    let mut session =
        Session::start(Library::default(), Sources::clone(&rules(&lua)), Start::default()).unwrap();
    let before = session.snapshot().unwrap().checksum();
    let mut scene = moonkeep_sim::scene::Scene::default();
    for x in [2, 4, 6] {
        scene.begin(session.simulation(), 0.25, Default::default());
        assert_says(&format!("{:?}", scene.panels(session.simulation())), &[&format!("3/0/1 {x}")]);
        assert_eq!(session.snapshot().unwrap().checksum(), before);
        session.reload(rules(&format!("local above = {{ {x} }}\n{lua}"))).unwrap();
    }
}
