//! Random programs over the whole API. They catch errors and hold on to whatever they are given.
//!
//! `FUZZ_SCALE=100` makes them ten thousand.

use crate::fuzz::Dice;
use crate::*;

const KIT: &str = include_str!("programs.lua");
const TICKS: u32 = 10;

/// `$` and a letter stands for one of that letter's forms.
fn forms(letter: char) -> &'static str {
    match letter {
        // An entity, a player, a table, and any value.
        'e' => "S.things[$i]",
        'p' => "S.things[7] | S.things[8] | S.things[7] | $e",
        't' => "S.held[$i] | S.held[$i] | $e.gun | $e.bag | $e.seat | $e.body.blocks | $e.bag.items",
        'v' => {
            "$n | $c | $e | $t | $P | 'text' | '\\255' | '$x' | true | false | nil | {} | { $c, $e } | kit.MOOD.calm"
        }
        'i' => "1 | 2 | 3 | 4 | 5 | 6 | 7 | 8",
        // A coordinate, and a number.
        'c' => "0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 1 | 2 | 3 | 4 | 5 | 6 | $n",
        'n' => "0 | -0 | 1 | 2 | 3 | 0.5 | -1 | 2.75 | 9 | 100 | 1e300 | math.huge | -math.huge | 2^31",
        // A script, and one that is running.
        's' => "kit.nap | kit.ear | kit.rummage | kit.follow",
        'r' => "$t | $s:running()[1] | $s:running()[2]",
        'b' => "true | false",
        'f' => "1 | 1 | 2 | 3 | $n",
        'P' => {
            "'archer' | 'knight' | 'frog' | 'hall' | 'cart' | 'captain' | prototypes.get 'frog' | 'nobody'"
        }
        'T' => "'gun' | 'gun' | 'bag' | 'frail' | 'mover' | 'body' | 'sight' | 'seat'",
        'L' => "'rock' | 'rock' | 'edge'",
        'N' => "'walk' | 'creep' | 'wade' | 'open'",
        'Q' => "kit.ARMED | kit.FOES",
        'E' => "'ping' | 'ping' | 'echo'",
        'd' => "nil | {} | { n = $c } | $t",
        'k' => "1 | 2 | $n | -(0) | 'damage' | 'heat' | 'speed' | 'memory' | 'number' | 'due' | $e | $P | $b",
        // A trait and values for it.
        'V' => {
            "'gun', { damage = $n, range = $n } | 'gun', { heat = $v, kinds = $t, range = $v } | 'bag', { items = $t } \
             | 'body', { height = $i, width = $n } | 'body', { blocks = { 'rock', 'edge' } } | 'body', { blocks = $t } \
             | 'mover', { navigation = $N, radius = $n, speed = $n } | 'sight', { fog = $f, radius = $n }"
        }
        'S' => {
            "gun = { damage = $n } | body = { width = $n } | team = $f | owner = $p | bag = { size = $v } \
             | mover = { navigation = $N } | sight = { fog = $f }"
        }
        'M' => {
            "'gun.damage', { $m } | 'gun.damage', { $m, $m } | 'gun.range', { $m } | 'mover.speed', { $m, $m } \
             | 'body.width', { $m } | 'sight.radius', { $m, $m } | 'bag.size', { $m, with = $T }"
        }
        'm' => {
            "add = $n | add = $i | times = $n | min = $n | max = $n | ticks = $i | key = $i | seconds = 0.1"
        }
        'o' => {
            "nil | { partial = true } | { within = $n } | { limit = $n, explored_by = $f } | { avoid = { { x = $c, y = $c } } }"
        }
        // A library's class, one of its tables, and a function.
        'K' => "kit.Kind | kit.Fish | kit.Fish | $t",
        'O' => "$t | $t | kit.school | kit.school[1] | kit.maze.nodes[$i] | kit.MOOD.calm | kit.Fish | $e",
        'F' => "kit.callbacks($v) | select(2, kit.callbacks($t)) | kit.callbacks | kit.Kind.new | type",
        other => panic!("there are no forms for {other}"),
    }
}

const CALLS: &str = "world.spawn($P, { x = $c, y = $c, $S }) | world.spawn($P, { $S, $S }) | world.add_player($P, { $S })
    | $e:despawn() | $e:despawn() | $e:suspend() | $e:resume() | $e:become($P) | $e:add($T) | $e:add($V) | $e:remove($T)
    | $e:configure($V) | $e:modify($M) | $p:modify_owned($M) | $p:modify_owned($M) | $e:unmodify($i) | $p:unmodify($i)
    | set($e, 'team', $f) | set($e, 'owner', $p) | $e:set_position($c, $c) | $e:distance($e) | $e:cell()
    | $e:move_to($c, $c) | $e:move_to($c, $c, { partial = true }) | $e:move_to($e, { within = $n }) | $e:stop()
    | $e:hold($b) | world.move_group({ $e, $e, $e }, $c, $c) | $e:emit($E, $d) | emit($E, $d) | $e:after($n, $E, $d)
    | world.after($i, $E, $d) | world.cancel($t) | $p:command('fire', { at = $e, power = $n }) | $p:can('fire', $t)
    | $e:nearest($Q, $n) | $e:within($Q, $n) | world.nearest($Q, $c, $c, $n, $f) | world.inside($Q, $c, $c, $c, $c, $f)
    | world.at($c, $c) | world.all($T) | world.entity($i) | world.players() | world.setup() | cue('spark', $c, $c, $t)
    | grid.set($L, $c, $c, $c) | grid.set($L, $c, $c, 1) | grid.set('ground', $c, $c, $P) | grid.get('ground', $c, $c)
    | grid.fill($L, $c) | grid.fill('ground', $P) | grid.resize($i, $i) | world.reset { keep = { $e, $e, $e } }
    | grid.noise($L, { high = $c }) | grid.flood_fill('ground', $c, $c, $P) | grid.count_neighbours('ground', $L, $P)
    | grid.copy({ $L, 'ground' }, 'ground', function(n, old) return n > 0 and $P or old end) | grid.count('ground', $P)
    | grid.fill($L, $c, { x = $c, y = $c, width = $n, height = $c }) | grid.copy($L, $L, function() return $n end)
    | grid.path($N, $c, $c, $c, $c, $o) | grid.flood($N, $c, $c, $o) | grid.reachable($N, $c, $c, $c, $c)
    | grid.nearest_open($N, $c, $c, $c, $c) | grid.open($N, $c, $c) | grid.link($N, $c, $c, $c, $c, $n)
    | grid.tune('wade', { mud = $n }) | grid.tune('wade', { mud = $i, sand = 1 }) | grid.sees('eyes', $c, $c, $c, $c)
    | grid.field_of_view('eyes', $c, $c, $n) | grid.visible($f, $c, $c) | grid.explored($f, $c, $c)
    | grid.recall($f, 'ground', $c, $c) | grid.reveal($f, $c, $c) | grid.look() | math.random($n, $n)
    | $t | $e.gun, $e.mover | $e.gun.kinds | kit.MOOD.angry, kit.MOOD.ways[$i] | prototypes.get($P).gun
    | kit.pair($v) | kit.pair(1) | kit.pair(1)[2] | kit.chain($i) | kit.counter()() | kit.words()() | kit.inverse($n)
    | set($t, $k, $v) | set($t, $k, $v) | rawset($t, $k, $v) | table.insert($t, $v) | table.insert($t, $n, $v)
    | table.remove($t, $n) | table.sort($t) | table.clone($t) | table.freeze($t) | table.clear($t) | next($t)
    | table.move($t, $i, $i, $i, $t) | unpack($t) | setmetatable($t, kit.Box) | setmetatable({}, $t) and nil
    | kit.nap:start($v, $n) | kit.nap:start_for($e, $i) | kit.ear:start($e, $E) | kit.ear:start_for($e, 'despawned')
    | kit.rummage:start($t, $v) | kit.follow:start_for($e, $r) | $r:stop() | $r:alive() | $s:stop() | $s:running()
    | setmetatable({}, S) and nil | getmetatable(setmetatable({}, kit.WEAK)).__mode";

/// What only a program that brings libraries does.
const LIBRARY_CALLS: &str = "$K:new() | $K:new($t) | $K:extend('eel') | $O | kit.Maze.new(8) | kit.Alarms.new()
    | kit.maze:search($i, $i) | $t:search($i, $i) | kit.maze:each()() | kit.pondered($i, $i) | kit.meddle($i, $i)
    | $p:can('ponder', { from = $i, to = $i }) | grid.path('roam', $c, $c, $c, $c) | searches
    | kit.Alarms.after($i, $F) | kit.Alarms.listen($F) | kit.Alarms.turn() | kit.Alarms.turn() | $t:turn()
    | $t:after($i, $F) | kit.Alarms.slide($i, $O, 'steps', 8) | { kit.callbacks($v) } | $t[1]() | $t[2]()
    | set($O, $O, $O) | set($t, $O, $i) | set($t, $F, $i) | rawset($t, $O, $v) | { [$O] = 1, [$O] = 2, [{}] = 3 }
    | set($O, $k, $v) | set($O, '__mode', 'kv') | table.clear($O) | table.freeze($O) | table.clone($O) | next($O)
    | setmetatable($O, $K) | setmetatable($t, nil) | setmetatable({ {} }, { __mode = 'v' }) | getmetatable($O)";

/// A few of the calls. A program that keeps to a few makes them meet far more often than one that uses all.
fn some_calls(dice: &mut Dice) -> Vec<&'static str> {
    let calls: Vec<_> = CALLS.split('|').map(str::trim).collect();
    (0..4 + dice.below(24)).map(|_| *dice.pick(&calls)).collect()
}

fn any_call(dice: &mut Dice, calls: &[&str]) -> String {
    let call = *dice.pick(calls);
    expand(dice, call)
}

fn expand(dice: &mut Dice, form: &str) -> String {
    let (mut out, mut letters) = (String::new(), form.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '$' if !out.ends_with('\'') => {
                let forms: Vec<_> = forms(letters.next().unwrap()).split('|').collect();
                let form = dice.pick(&forms).trim();
                out += &expand(dice, form);
            }
            _ => out.push(letter),
        }
    }
    out
}

const HEAD: &str = "local S = kit.saved local function set(t, k, v) t[k] = v end";

const PATCHES: &str = "
    patch.trait 'gun' { config = { burst = 2 }, tick = wrap(function(inner, self) inner(self) self.gun.heat += self.gun.burst end) }
    patch.system 'act' { run = wrap(function(inner) inner() kit.observe() end) }";

fn program(dice: &mut Dice, has_libraries: bool) -> Arc<Sources> {
    let mut lua = format!("require 'kit' {HEAD}\nsystem 'act' {{ run = function()\n");
    let mut calls = some_calls(dice);
    if has_libraries {
        let more: Vec<_> = LIBRARY_CALLS.split('|').map(str::trim).collect();
        calls.truncate(6);
        calls.extend((0..6 + dice.below(14)).map(|_| *dice.pick(&more)));
    }
    for tick in 1..TICKS {
        lua += &format!("if world.tick() == {tick} then\n");
        for _ in 0..12 {
            lua += &format!(
                "  kit.try({}, function() return {} end)\n",
                1 + dice.below(8),
                any_call(dice, &calls)
            );
        }
        lua += "end\n";
    }
    lua += "kit.observe() end }";
    if dice.below(2) == 0 {
        lua += PATCHES;
    }
    let cells = dice.pick(&["", "", "cells = 'hex_rows',", "cells = 'hex_columns',"]);
    let kit = KIT.replace("\ngame {", &format!("\ngame {{ {cells}"));
    let brought = if has_libraries { &libraries::LIBRARIES[..] } else { &[] };
    pond_of(&[brought, &[("init.lua", &lua), ("kit.lua", &kit)]].concat())
}

/// Fails with the number of programs that went wrong, and the first few.
#[track_caller]
fn assert_none(failures: impl Iterator<Item = Option<String>>) {
    let failures: Vec<_> = (0..).zip(failures).filter_map(|(seed, said)| Some((seed, said?))).collect();
    let shown = failures.iter().take(12).map(|(seed, said)| format!("seed {seed}: {said:.1500}"));
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), Vec::from_iter(shown).join("\n\n"));
}

#[test]
fn a_load_changes_nothing() {
    assert_loads_change_nothing(100, false);
}

#[test]
fn a_load_changes_nothing_of_libraries() {
    assert_loads_change_nothing(40, true);
}

fn assert_loads_change_nothing(cases: u64, has_libraries: bool) {
    let (mut programs, mut faults) = (0, Vec::new());
    assert_none(Dice::cases(cases).map(|mut dice| {
        let sources = Sources::clone(&program(&mut dice, has_libraries));
        let mut session = Session::start(Library::default(), sources, Start::default()).unwrap();
        let ran = session.verify().and_then(|()| (0..TICKS).try_for_each(|_| session.tick()));
        // Only these use a frozen table as a key, which is refused at its line.
        let ran = ran.and_then(|()| if has_libraries { session.snapshot().map(drop) } else { Ok(()) });
        let fault = ran.and_then(|()| session.compare_with_twin()).err().map(|fault| fault.to_string());
        programs += 1;
        faults.extend(fault.clone());
        // A program may trip over what it did, and then its twin never ran that tick.
        let words = ["twin", "after a save", "going back", "host failed", "damaged"];
        let desync = fault.filter(|said| words.iter().any(|word| said.contains(word)));
        desync.or_else(|| Some(reopen(&mut session).err()?.to_string()))
    }));
    println!("{} of {programs} programs ran to their end", programs - faults.len());
    assert!(
        faults.len() < programs / 4,
        "too many tripped early:\n{}",
        faults[..faults.len().min(12)].join("\n")
    );
}

/// With `PROGRAM_REPLAYS`, they are left in that folder, for other platforms to check.
#[test]
fn a_replay_of_a_program_plays_through() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("PROGRAM_REPLAYS").map_or(scratch.path().into(), std::path::PathBuf::from);
    let mut written = 0;
    for (number, mut dice) in Dice::cases(24).enumerate() {
        let sources = Sources::clone(&program(&mut dice, number % 3 == 0));
        let mut session = Session::start(Library::default(), sources, Start::default()).unwrap();
        session.record_checksums();
        if let Ok(replay) = (0..TICKS).try_for_each(|_| session.tick()).and_then(|()| session.replay()) {
            let path = folder.join(format!("program-{number}.json"));
            replay.write(&path).unwrap();
            let played = moonkeep_sim::Replay::read(&path).unwrap().check().unwrap();
            assert!(played.snapshot().unwrap().checksum() == session.snapshot().unwrap().checksum());
            written += 1;
        }
    }
    assert!(written >= 12, "only {written} ran to their end");
}

fn reopen(session: &mut Session) -> Result<(), moonkeep_sim::Problem> {
    let saved = session.snapshot()?;
    let mut fresh = Simulation::load_quietly(session.simulation().sources().clone()).unwrap();
    fresh.restore(&Snapshot::from_bytes(&saved.to_bytes())?)
}

#[test]
fn a_tick_takes_as_many_steps_after_a_load() {
    assert_steps_agree(60, false);
}

#[test]
fn a_tick_of_libraries_takes_as_many_steps_after_a_load() {
    assert_steps_agree(30, true);
}

fn assert_steps_agree(cases: u64, has_libraries: bool) {
    assert_none(Dice::cases(cases).map(|mut dice| {
        let sources = program(&mut dice, has_libraries);
        let [mut warm, mut cold] = [(); 2].map(|()| Simulation::load_quietly(sources.clone()).unwrap());
        warm.start(&Start::default()).unwrap();
        let loaded_at = dice.below(TICKS as usize);
        (0..loaded_at).try_for_each(|_| warm.tick()).ok()?;
        cold.restore(&warm.snapshot().ok()?).unwrap();
        for tick in loaded_at + 1..=TICKS as usize {
            warm.tick().and(cold.tick()).ok()?;
            if warm.steps() != cold.steps() {
                return Some(format!(
                    "tick {tick} took {}, and {} after a load at {loaded_at}",
                    warm.steps(),
                    cold.steps()
                ));
            }
        }
        None
    }));
}

#[test]
fn a_call_that_fails_changes_nothing() {
    let sources = pond_of(&[("init.lua", "require 'kit'"), ("kit.lua", KIT)]);
    let mut simulation = Simulation::load_quietly(sources).unwrap();
    let mut refused = 0;
    assert_none(Dice::cases(100).map(|mut dice| {
        simulation.start(&Start::default()).unwrap();
        let calls = some_calls(&mut dice);
        for _ in 0..40 {
            let (call, before) = (any_call(&mut dice, &calls), simulation.snapshot().ok()?);
            if ask(&mut simulation, &format!("{HEAD} return (pcall(function() return {call} end))"))
                == "false"
            {
                refused += 1;
                let changed = before.differences(&simulation.snapshot().unwrap(), 1);
                if let Some(difference) = changed.first() {
                    return Some(format!("{call} changed {difference}"));
                }
            }
        }
        None
    }));
    assert!(refused > 400, "only {refused} calls failed");
}
