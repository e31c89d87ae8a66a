//! When each wait goes on, and what it gives.

use moonkeep_sim::Tick;

use super::*;

const AMBUSH: &str = r#"
    trait 'rider' { state = { at = 0 }, tick = function(self) self.rider.at += 1 end }
    prototype 'lancer' { rider = {} }
    local ford = {}
    function ford:holds(column) return column[1].rider.at % 7 == 0 end
    local function reinforce(place) note(place) return { world.spawn 'lancer' } end
    local function raid(wave) note('raid' .. wave) end
    system 'archers' { every = 5, run = function()
      for _, e in ipairs(world.all 'rider') do e:emit('ping', { damage = math.random(9) }) end
    end }
    local ambush = script "ambush" { run = function(place)
      wait(world.ticks(0.5))
      local column = reinforce(place)
      for wave = 1, 3 do
        wait_until(function() return ford:holds(column) end)
        raid(wave)
        local hit = wait_for("pond:ping", column[1])
        note(type(hit.damage))
      end
    end }
    on("started", function() ambush:start "west" end)"#;

#[test]
fn an_ambush_goes_through_saves_rewinds_and_a_twin() {
    let whole = "west@10 raid1@10 number@10 raid2@17 number@20 raid3@24 number@25";
    assert_eq!(told(&rules(AMBUSH)), whole);
    let mut session = session(&rules(AMBUSH));
    session.verify().unwrap();
    (0..30).for_each(|_| session.tick().unwrap());
    let end = session.snapshot().unwrap().checksum();
    for tick in [0, 10, 18, 24] {
        session.seek(Tick(tick)).unwrap();
        (tick..30).for_each(|_| session.tick().unwrap());
        assert_eq!(session.snapshot().unwrap().checksum(), end, "from {tick}");
    }
}

#[test]
fn a_wait_goes_on_that_many_ticks_later() {
    let body = "note 'a' wait(1) note 'b' wait(3) note 'c' wait(0) note 'd' wait(-4) note 'e'
        wait(0.2) note 'f' wait(2.6) note 'g' wait(math.huge) note 'never'";
    assert_eq!(told(&tale(body)), "a@0 b@1 c@4 d@4 e@4 f@5 g@8");
}

#[test]
fn scripts_that_are_due_together_go_on_in_the_order_of_their_starting() {
    let lua = "local nap = script 'nap' { run = function(name, first) wait(first) wait(9 - first) say(name) end }
        local watch = script 'watch' { run = function() wait_until(function() return world.tick() == 9 end) say 'b' end }
        local outer = script 'outer' { run = function() nap:start('e', 1) wait(9) say 'd' end }
        on('started', function() nap:start('a', 8) watch:start() nap:start('c', 2) outer:start() say 'began' end)";
    assert_eq!(told(&rules(lua)), "began a b c d e");
}

#[test]
fn wait_until_tries_at_once_and_then_once_in_each_tick() {
    let body = "local tries = 0 wait(2)
        local got = wait_until(function() tries += 1 note 'try' return tries == 3 and 'yes' end)
        wait_until(function() return true end) note(got .. tries)";
    assert_eq!(told(&tale(body)), "try@2 try@3 try@4 yes3@4");
}

#[test]
fn wait_for_goes_on_after_the_handlers_of_each_event() {
    let lua = "on('ping', function(data) data.n *= 10 data.cancelled = data.n == 30 end)
        local ear = script 'ear' { run = function(name, e)
          while true do local data, to = wait_for('ping', e) say(name .. data.n, to) end
        end }
        on('started', function()
          local a, b = world.spawn 'frog', world.spawn 'frog'
          ear:start('own', a) ear:start 'any'
          world.after(1, 'ping', { n = 1 }) b:after(1, 'ping', { n = 2 }) a:after(2, 'ping', { n = 3 })
          a:after(3, 'ping', { n = 4 })
        end)";
    assert_eq!(told(&rules(lua)), "any10 nil any20 pond:frog #3 own40 pond:frog #2 any40 pond:frog #2");
}

#[test]
fn an_event_that_has_begun_does_not_end_a_wait() {
    let lua = "local ear = script 'ear' { run = function() wait_for 'ping' note 'heard' end }
        on('ping', function() if world.tick() == 1 then ear:start() end end)
        on('started', function() world.after(1, 'ping') world.after(5, 'ping') end)";
    assert_eq!(told(&rules(lua)), "heard@5");
}

#[test]
fn the_engine_s_events_are_heard_with_no_handler() {
    let lua = "navigation 'walk' {} prototype 'cart' { mover = { navigation = 'walk', speed = 10 } }
        local trip = script 'trip' { run = function()
          local _, cart = wait_for 'spawned'
          cart:move_to(2, 0)
          local cell = wait_for('entered_cell', cart) say(cell.x)
          wait_for('arrived', cart) say 'there'
          cart:after(1, 'ping')
          wait_for('despawned', cart) say(cart:alive())
        end }
        on('ping', function(_, e) e:despawn() end)
        on('started', function() grid.resize(4, 1) trip:start() world.spawn 'cart' end)";
    assert_eq!(told(&rules(lua)), "1 there true");
}

#[test]
fn a_script_waits_for_another_and_takes_its_results() {
    let lua =
        "local sum = script 'sum' { run = function(ticks, a, b) wait(ticks) return a + b, nil, 'x' end }
        local tale = script 'tale' { run = function()
          local total, none, x = wait_for(sum:start(3, 1, 2)) note(total) say(none, x)
          local early = sum:start(0, 5, 5) wait(1)
          total = wait_for(early) note(total)
          saved.held = sum:start(99, 0, 0) world.after(2, 'ping')
          total = wait_for(saved.held, 'stopped') note(tostring(total))
        end }
        on('ping', function() saved.held:stop() end)
        on('started', function() tale:start() end)";
    assert_eq!(told(&rules(lua)), "3@3 nil x 10@4 nil@7");
}

#[test]
fn a_long_chain_of_scripts_ends_in_one_tick() {
    let lua = "local link = script 'link' { run = function(before)
          if before then wait_for(before) else wait(1) end
          saved.n += 1
        end }
        on('started', function() local last for _ = 1, 1000 do last = link:start(last) end end)";
    let mut simulation = started(&rules(lua));
    simulation.tick().unwrap();
    assert_eq!(ask(&mut simulation, "saved.n"), "1000");
}

#[test]
fn wait_any_gives_the_first_and_works_out_its_choices_once() {
    let lua = "local nap = script 'nap' { run = function(ticks) say 'nap' wait(ticks) return 'rested' end }
        local tale = script 'tale' { run = function(frog)
          for round = 1, 5 do
            local first, value = wait_any {
              late = 4,
              hit = { 'ping', frog },
              heard = round == 5 and 'pong',
              done = nap:start(round == 3 and 2 or 99),
              seen = function() return round == 4 and world.tick() == 11 and 'it' end,
            }
            note(first) say(type(value) == 'table' and value.n or value)
          end
          local place = wait_any { 9, 2 } note(place)
        end }
        on('started', function()
          local frog = world.spawn 'frog'
          tale:start(frog) world.after(1, 'ping') frog:after(6, 'ping', { n = 7 }) world.after(12, 'pong', { n = 8 })
        end)";
    assert_eq!(
        told(&rules(lua)),
        "nap late@4 nil nap hit@6 7 nap done@8 rested nap seen@11 it nap heard@12 8 2@14"
    );
}

#[test]
fn a_script_ends_with_the_entity_that_it_belongs_to() {
    let lua = "local croak = script 'croak' { run = function(frog, name)
          while true do note(name) wait(2) if name == 'own' then frog:despawn() say 'last' end end
        end }
        on('ping', function(_, e) e:despawn() end)
        on('pong', function() world.reset() say(#croak:running(), saved.held:alive()) end)
        on('started', function()
          local a, dead = world.spawn 'frog', world.spawn 'frog'
          dead:despawn()
          say(croak:start_for(dead, 'dead'):alive())
          saved.held = croak:start_for(a, 'a') a:after(3, 'ping')
          croak:start_for(world.spawn 'frog', 'own')
          croak:start_for(world.spawn 'frog', 'b') world.after(5, 'pong')
        end)";
    assert_eq!(told(&rules(lua)), "false a@0 own@0 b@0 a@2 last own@2 b@2 b@4 0 false");
}

#[test]
fn a_script_that_is_stopped_takes_no_further_step() {
    let lua = "local beat beat = script 'beat' { run = function(name)
          while true do
            wait(2) note(name)
            if name == 'a' and world.tick() == 2 then saved.held:stop() saved.held:stop() end
            if world.tick() == 4 then beat:stop() wait(0) say 'never' end
          end
        end }
        on('started', function()
          beat:start 'a' saved.held = beat:start 'b' beat:start 'c'
          say(beat:running()[2] == saved.held, saved.held)
        end)";
    assert_eq!(told(&rules(lua)), "true script pond:beat #2 a@2 c@2 a@4");
}

#[test]
fn scripts_that_sleep_take_no_steps_and_none_change_no_hash() {
    let lua = rules(
        "nap = script 'nap' { run = function(n)
           if n % 2 == 0 then wait(1000 + n) else wait_for('ping', world.spawn 'frog') end
         end }
         system 'pinger' { run = function() emit 'ping' end }",
    );
    let [one, many] = [2, 10_000].map(|count| {
        let mut simulation = started(&lua);
        ask(&mut simulation, &format!("for n = 1, {count} do nap:start(n) end"));
        simulation.tick().unwrap();
        simulation.steps()
    });
    assert_eq!(one, many);
    let checksum = |lua: &str| started(lua).snapshot().unwrap().checksum();
    assert_eq!(checksum(&lua), checksum(KIT));
}

#[test]
fn a_failure_that_is_caught_leaves_no_script_behind() {
    let lua = "local frail = script 'frail' { run = function(soon) if not soon then wait_for 'ping' end error 'no' end }
        local after = script 'after' { run = function(other) wait_for(other) note 'on' end }
        on('pong', function() say((pcall(emit, 'ping')), #frail:running()) end)
        on('started', function()
          say((pcall(frail.start, frail, true)))
          after:start(frail:start()) world.after(2, 'pong')
        end)";
    assert_eq!(told(&rules(lua)), "false false 0 on@3");
}

#[test]
fn run_may_be_any_function_that_loading_made() {
    let steps = "local steps = {}
        function steps.plain(n) wait(n) return 'plain' end
        function steps:method() wait(self) return 'method' end
        function steps.make(word) return function(n) wait(n) return word end end
        return steps";
    let lua = rules(
        "local steps = require 'steps'
        local function named(n) wait(n) return 'named' end
        function global(n) wait(n) return 'global' end
        local all = {}
        for place, run in ipairs { named, global, steps.plain, steps.method, steps.make 'x', steps.make 'y', type } do
          all[place] = script('s' .. place) { run = run }
        end
        local tale = script 'tale' { run = function()
          for _, each in ipairs(all) do local word = wait_for(each:start(2)) note(word) end
        end }
        on('started', function() tale:start() end)",
    );
    let mut simulation =
        Simulation::load_quietly(pond_of(&[("init.lua", &lua), ("steps.lua", steps)])).unwrap();
    simulation.start(&Start::default()).unwrap();
    run(&mut simulation, 14);
    assert_eq!(log(&mut simulation), "named@2 global@4 plain@6 method@8 x@10 y@12 number@12");
}
