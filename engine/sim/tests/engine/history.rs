//! Searches through a match's past: for the writes of a value, and for the moment at which a condition holds.

use std::time::Duration;

use moonkeep_sim::{History, Input, MomentSearch, Profile, Tick, Write};
use serde_json::json;

use crate::*;

const POND: &str = "local saved = state { n = 0, steady = 5, by = { ['red team'] = 1 } }
layer 'depth' {} layer 'plants' { holds = 'prototypes' }
trait 'fish' { config = { speed = 1 }, state = { fed = 0 } } prototype 'carp' { fish = {}, mover = { speed = 20 } }
system 'each' { run = function()
  local tick, carp = world.tick(), world.entity(2)
  if tick == 3 then saved.n = 1 end
  if tick == 4 then world.spawn('carp', { x = 0, y = 0, team = 1 }) end
  if tick == 12 then carp:modify('fish.speed', { add = 1, ticks = 10 }) end
  if tick == 13 then grid.set('depth', 1, 2, 7) grid.set('plants', 1, 2, 'carp') end
  if tick == 14 then carp:move_to(1, 0) carp.team = 2 saved.by['red team'] = 2 end
  if tick == 25 then saved.n = 2 end
  if tick == 26 then saved.n = 1 end
  if tick == 35 then carp:despawn() end
end }
command 'set' { apply = function() saved.steady = 6 end }
game { start = function() grid.resize(4, 4) end }";

fn run(session: &mut Session, ticks: u32) {
    (0..ticks).for_each(|_| session.tick().unwrap());
}

/// It has a checkpoint at every tenth tick, since a reload keeps one.
fn played(ticks: u32) -> Session {
    let mut session = session(POND);
    session.keep_no_checkpoints();
    for _ in 0..ticks / 10 {
        run(&mut session, 10);
        session.reload(session.simulation().sources().clone()).unwrap();
    }
    session
}

fn brief<'a>(writes: impl Iterator<Item = &'a Write>) -> String {
    let brief = |it: &Write| format!("{}:{}>{}@{}", it.tick, it.old_text, it.new_text, it.line.unwrap_or(0));
    Vec::from_iter(writes.map(brief)).join(" ")
}

/// As far as the first write that it finds.
fn quickly(session: &mut Session, path: &str) -> History {
    let mut history = session.history(path).unwrap_or_else(|problems| panic!("{problems}"));
    history.advance(session, Duration::MAX);
    history
}

fn in_full(session: &mut Session, path: &str) -> History {
    let mut history = session.history(path).unwrap_or_else(|problems| panic!("{problems}"));
    while !history.is_done() {
        history.advance(session, Duration::ZERO);
    }
    assert_eq!((history.problem(), history.progress()), (None, 1.0));
    history
}

/// The tick of the newest write that it has found, and whether that is certainly the last.
fn last(history: &History, session: &Session) -> (Option<u32>, bool) {
    let last = history.last_write(session.moment());
    (last.write.map(|write| write.tick.0), last.is_certain)
}

/// Each value changes and changes back in tick 25 or the next, beside one that changes in every tick.
const FLICKERS: &str =
    "local saved = state { hot = 0, flag = false, same = 1, list = { 1, 2, 3 }, rare = {} }
trait 'fish' { config = { speed = 1, size = 1 }, state = { left = 10, hot = 0 } }
prototype 'carp' { fish = {}, mover = { speed = 0.1 } }
system 'each' { run = function()
  local tick, carp = world.tick(), world.entity(1)
  saved.hot, saved.same, carp.fish.hot = tick, 1, tick
  carp:modify('fish.size', { key = 'growth', add = tick })
  if tick == 26 then carp.fish.left = 10 end
  if tick ~= 25 then return end
  carp.fish.left -= 3
  local flag = saved.flag
  saved.flag = true saved.flag = flag
  table.insert(saved.list, 2, 9) table.remove(saved.list, 2)
  saved.gone = 1 saved.gone = nil
  saved.rare.key = 1 table.clear(saved.rare)
  carp:modify('fish.speed', { add = 1, ticks = 1 })
  carp:set_position(1, 1) carp:set_position(0, 0)
  carp:move_to(2, 2) carp:stop()
  local fry = world.spawn('carp') fry:despawn()
end }
game { start = function() grid.resize(4, 4) world.spawn('carp') end }";

#[test]
fn lists_of_writes_lead_straight_to_a_value_that_changed_and_changed_back() {
    let mut session = session(FLICKERS);
    for _ in 0..10 {
        run(&mut session, 10);
        session.reload(session.simulation().sources().clone()).unwrap();
    }
    run(&mut session, 4);
    for (path, tick) in [
        ("#1.fish.left", Some(26)),
        ("#1.fish.speed", Some(26)),
        ("pond.state.flag", Some(25)),
        ("pond.state.list[2]", Some(25)),
        ("#1.position", Some(25)),
        ("#1.destination", Some(25)),
        ("pond.state.rare.key", Some(25)),
        ("#3", Some(25)),
        ("#1.fish.hot", Some(104)),
        ("pond.state.list[1]", None),
        ("pond.state.same", None),
        ("#1.prototype", None),
        ("#1.fish", None),
    ] {
        let history = quickly(&mut session, path);
        assert_eq!(last(&history, &session), (tick, true), "{path}");
        assert!(history.ticks_traced() <= 4, "{path}: {}", history.ticks_traced());
    }
    // Of a value that is nil at both ends, a list can say only that its table has changed.
    assert_eq!(last(&quickly(&mut session, "pond.state.gone"), &session), (None, false));
    assert_eq!(last(&in_full(&mut session, "pond.state.gone"), &session), (Some(25), true));
}

#[test]
fn a_whole_trait_is_not_traced_for_its_changing_fields() {
    let mut session = session(FLICKERS);
    session.keep_no_checkpoints();
    for _ in 0..12 {
        run(&mut session, 5);
        session.reload(session.simulation().sources().clone()).unwrap();
    }
    let history = quickly(&mut session, "#1.fish");
    assert_eq!((last(&history, &session), history.ticks_traced()), ((None, false), 5));
    // Nor is config, for the modifiers of another field.
    let history = quickly(&mut session, "#1.fish.speed");
    assert_eq!(last(&history, &session).0, Some(26));
    assert!(history.ticks_traced() <= 5, "{}", history.ticks_traced());
}

#[test]
fn whatever_random_writes_do_a_history_misses_none() {
    let rules = ticking(
        "local saved = state { a = { 1, 2, x = 1 }, b = { x = {} } }
        local KEYS, VALUES = { 1, 2, 3, 9, 'x', 'y', 'z', 'w' }, { 1, 2, true, false, 'text' }",
        "for _ = 1, math.random(0, 5) - 3 do
          local t, key, roll = saved[math.random(2) == 1 and 'a' or 'b'], KEYS[math.random(8)], math.random(16)
          if type(t.x) == 'table' and math.random(3) == 1 then t = t.x end
          local old = t[key]
          if roll <= 7 then t[key] = VALUES[roll]
          elseif roll <= 10 then t[key] = VALUES[math.random(6)] rawset(t, key, old)
          elseif roll == 11 then t[key] = 1 for n = 1, 9 do t['k' .. n] = n end t[key] = old
          elseif roll == 12 then local copy = table.clone(t) table.clear(t) for k, v in copy do t[k] = v end
          elseif roll == 13 then table.insert(t, 1, 2) table.remove(t, 1)
          elseif roll == 14 then saved.b.x = saved.a
          elseif roll == 15 then saved.a = table.clone(saved.a)
          else table.move(t, 1, 2, 2) end
        end",
    );
    let mut session = session(&rules);
    for round in 0..100 {
        run(&mut session, 3);
        match round % 10 {
            3 => session.reload(session.simulation().sources().clone()).unwrap(),
            7 => {
                session.seek(Tick(session.now().0 - 2)).unwrap();
                session.console("saved.a.w = not saved.a.w").unwrap();
            }
            // This ends a list.
            _ => session.seek(session.now()).unwrap(),
        }
    }
    let (replay, mut count) = (session.replay().unwrap(), 0);
    for path in ["a", "a[1]", "a[3]", "a.y", "a.w", "b[2]", "b[9]", "b.z", "b.x[2]", "b.x.y"] {
        let (path, mut writes) = (format!("pond.state.{path}"), Vec::new());
        replay.why(&path, |write| writes.push(write)).unwrap();
        let (tick, is_certain) = last(&quickly(&mut session, &path), &session);
        assert!(!is_certain || tick == writes.last().map(|write| write.tick.0), "{path}");
        assert_eq!(brief(in_full(&mut session, &path).writes()), brief(writes.iter()), "{path}");
        count += writes.len();
    }
    assert!(count > 50, "{count}");
}

#[test]
fn every_kind_of_value_has_a_history_which_is_that_of_its_replay() {
    let mut session = played(40);
    let (replay, hash) = (session.replay().unwrap(), session.snapshot().unwrap().checksum());
    let modifier = r#"{ { add = 1, ends = 22, field = "speed", trait = "fish" } }"#;
    for (path, wanted) in [
        ("pond.state.n", "3:0>1@6 25:1>2@11 26:2>1@12"),
        ("pond.state.by['red team']", "14:1>2@10"),
        ("#2", "4:nil>pond:carp #2@7 35:pond:carp #2>nil@13"),
        ("#2.team", "4:nil>1@7 14:1>2@10 35:2>nil@13"),
        ("#2.fish.speed", "4:nil>1@7 12:1>2@8 22:2>1@0 35:1>nil@13"),
        ("#2.modifiers", &format!("12:nil>{modifier}@8 22:{modifier}>nil@0")),
        ("#2.destination", "14:nil>{ x = 1, y = 0 }@10 14:{ x = 1, y = 0 }>nil@0"),
        (
            "#2.position",
            "4:nil>{ x = 0, y = 0 }@7 14:{ x = 0, y = 0 }>{ x = 1, y = 0 }@0 35:{ x = 1, y = 0 }>nil@13",
        ),
        ("depth[1, 2]", "13:0>7@9"),
        ("pond:plants[1,2]", "13:nil>pond:carp@9"),
    ] {
        assert_eq!(brief(in_full(&mut session, path).writes()), wanted, "{path}");
        let mut writes = Vec::new();
        replay.why(path, |write| writes.push(write)).unwrap();
        assert_eq!(brief(writes.iter()), wanted, "{path}");
    }
    for (path, tick, cause) in
        [("#2.x", 14, "system \"engine:movement\""), ("#2.modifiers", 22, "time was up")]
    {
        let history = in_full(&mut session, path);
        assert_says(&history.writes().find(|write| write.tick == Tick(tick)).unwrap().causes[0], &[cause]);
    }
    assert_eq!(session.snapshot().unwrap().checksum(), hash);
    assert_says(
        &session.history("dpth[1, 2]").err().unwrap().to_string(),
        &["no layer \"dpth\"", "pond:depth"],
    );
}

#[test]
fn stretches_whose_checkpoints_agree_are_skipped_at_first_and_searched_afterwards() {
    let mut session = played(40);
    session.seek(Tick(30)).unwrap();
    for (path, first) in [
        ("pond.state.n", 3),
        ("#2", 4),
        ("#2.fish.fed", 4),
        ("#2.fish.speed", 22),
        ("#2.team", 14),
        ("#2.position", 14),
        ("depth[1, 2]", 13),
        ("pond.state.by['red team']", 14),
    ] {
        let history = quickly(&mut session, path);
        assert_eq!(history.writes().next_back().map(|write| write.tick), Some(Tick(first)), "{path}");
        let is_unsearched = history.unsearched().iter().any(|(from, to)| (from.0..to.0).contains(&25));
        assert!(is_unsearched || first > 20, "{path}");
    }
    let mut history = quickly(&mut session, "pond.state.n");
    assert_eq!(last(&history, &session), (Some(3), false));
    history.advance(&mut session, Duration::MAX);
    assert_eq!(last(&history, &session), (Some(26), true));
    assert_eq!(brief(history.writes()), "3:0>1@6 25:1>2@11 26:2>1@12");
    assert_eq!(history.writes().next().unwrap().source.as_deref(), Some("if tick == 3 then saved.n = 1 end"));
    let steady = in_full(&mut session, "pond.state.steady");
    assert_eq!((steady.writes().count(), steady.value()), (0, "5"));

    assert!(history.is_past_of(&session));
    session.input(Input::Commands(session.simulation().command(1, "set", &json!({})).unwrap())).unwrap();
    assert!(!history.is_past_of(&session));
    assert_says(
        &quickly(&mut session, "pond.state.steady").writes().next().unwrap().causes[0],
        &["pond:set"],
    );
}

#[test]
fn the_quick_way_finds_a_lone_write_wherever_it_is_and_traces_little() {
    let rules = ticking("local saved = state { at = {} }", "saved.at[world.tick()] = true");
    let mut session = session(&rules);
    session.keep_no_checkpoints();
    for ticks in [100].into_iter().chain([2; 24]) {
        run(&mut session, ticks);
        session.reload(session.simulation().sources().clone()).unwrap();
    }
    for tick in [1, 17, 18, 99, 100, 101, 105, 112, 131, 148] {
        let history = quickly(&mut session, &format!("pond.state.at[{tick}]"));
        assert_eq!(brief(history.writes()), format!("{tick}:nil>true@3"));
        assert!(history.ticks_traced() <= 17, "{tick}: {}", history.ticks_traced());
    }
}

#[test]
fn the_inspector_gives_each_value_a_path_that_reads_it() {
    let session = played(20);
    let mut paths = Vec::new();
    for (entity, cell) in [(None, None), (Some(2), Some([1, 2]))] {
        let rows = session.simulation().inspect_with_paths(entity, cell, &["/pond/by".into()]).unwrap();
        for (row, path) in rows.into_iter().filter_map(|(row, path)| Some((row, path?))) {
            if row.value.parse::<f64>().is_ok() && row.open.is_none() {
                assert_eq!(session.history(&path).unwrap().value(), row.value, "{path}");
            }
            paths.push(path);
        }
    }
    assert_says(
        &paths.join(" "),
        &["pond.state.by[\"red team\"]", "#2.fish.speed", "#2.modifiers", "pond:depth[1, 2]"],
    );
}

#[test]
fn a_path_that_looks_mistaken_gets_advice() {
    let session = played(20);
    for (path, wanted) in [
        ("#2.fsh.fed", "there is no trait \"fsh\": did you mean \"fish\"?"),
        ("#2.fish.sped", "this trait has no field \"sped\": did you mean \"speed\"?"),
        ("#3.fish", "no entity has had the number 3"),
        ("saved.stedy", "did you mean \"steady\"?"),
        ("#2.fish", "ask about one of its keys, as in #2.fish.fed"),
    ] {
        assert_says(session.history(path).unwrap().advice().unwrap(), &[wanted]);
    }
    for path in ["#2", "#2.position", "#2.destination", "#2.owner", "#1.fish.fed", "saved.by.blue"] {
        assert_eq!(session.history(path).unwrap().advice(), None, "{path}");
    }
    assert_eq!(session.history("#2.position.x").unwrap().value(), "1");
}

#[test]
fn a_long_list_of_modifiers_has_a_write_for_each() {
    let mut session = session(&ticking(
        "trait 'fish' { config = { speed = 1 } }",
        "world.entity(1):add('fish')
        world.entity(1):modify('fish.speed', { key = world.tick() % 20, add = world.tick() })",
    ));
    run(&mut session, 24);
    assert_eq!(in_full(&mut session, "#1.modifiers").writes().count(), 24);
}

#[test]
fn of_too_many_writes_the_newest_are_kept() {
    let mut session =
        session(&ticking("local saved = state { n = 0 }", "for _ = 1, 17000 do saved.n += 1 end"));
    run(&mut session, 3);
    let history = in_full(&mut session, "pond.state.n");
    assert_eq!((history.writes().count(), history.dropped_until()), (50_000, Some(Tick(1))));
    assert_eq!(history.writes().next_back().unwrap().new, 51_000);
}

fn finish(session: &mut Session, mut search: MomentSearch) -> String {
    while search.result().is_none() {
        search.advance(session, Duration::ZERO);
    }
    match search.result().unwrap() {
        Ok(tick) => tick.map_or("never".into(), |tick| tick.to_string()),
        Err(problem) => problem.to_string(),
    }
}

#[test]
fn a_condition_is_found_even_if_it_holds_for_one_tick() {
    let mut session = played(40);
    session.input(Input::Commands(session.simulation().command(1, "set", &json!({})).unwrap())).unwrap();
    let hash = session.snapshot().unwrap().checksum();
    for (condition, wanted) in [
        ("true", "0"),
        ("saved.n == 2 -- once", "25"),
        ("saved.steady == 6", "40"),
        ("#2.fish.speed > 1", "12"),
        ("pond.state.n == 2", "25"),
        ("#2.x == 1 and #2.y == 0", "14"),
        ("'#2\\'' == '#' .. \"2'\" and #{ 1 } == 1 and #2", "4"),
        ("local carp = #2 return carp.team == 2", "14"),
        ("#2.fish.fed > 0", "never"),
    ] {
        let search = session.find(condition).unwrap_or_else(|problems| panic!("{problems}"));
        assert_eq!(finish(&mut session, search), wanted, "{condition}");
    }
    for (condition, words) in [
        ("#9.fish.fed > 0", "failed at every tick: attempt to index nil"),
        ("saved.n = 2", "syntax error"),
        (" ", "empty"),
        ("math.random() > 2", "may only read"),
        ("#2:despawn()", "may only read"),
        ("saved.n = 2 return false", "may only read"),
        ("while true do end return true", "stopped at the limit"),
    ] {
        let said = session.find(condition).map_or_else(|it| it.to_string(), |it| finish(&mut session, it));
        assert_says(&said, &[words]);
    }
    assert_eq!(session.snapshot().unwrap().checksum(), hash);
    assert_eq!(session.replay().unwrap().find("saved.n == 2").unwrap(), Some(Tick(25)));
    for (now, wanted) in [(0, "3"), (3, "26"), (26, "never")] {
        session.seek(Tick(now)).unwrap();
        let search = session.find_next("saved.n == 1").unwrap();
        assert_eq!(finish(&mut session, search), wanted);
    }
}

#[test]
fn a_search_through_a_replay_leaves_checkpoints_that_lead_to_the_same_hash() {
    let rules =
        ticking("local saved = state { n = 0 }", "for turn = 1, 100000 do local _ = turn end saved.n += 1");
    let mut played = session(&rules);
    played.keep_no_checkpoints();
    let (mut opened, mut before) = (session(&rules), usize::MAX);
    // Checkpoints go by time, so the match grows until it is long enough for one.
    while opened.timeline_bytes() <= before {
        let more = played.now().0.max(20);
        run(&mut played, more);
        opened = Session::of_replay(Library::default(), played.replay().unwrap()).unwrap();
        before = opened.timeline_bytes();
        assert_eq!(in_full(&mut opened, "pond.state.n").writes().count(), played.now().0 as usize);
    }
    opened.seek(played.now()).unwrap();
    assert_eq!(opened.snapshot().unwrap().checksum(), played.snapshot().unwrap().checksum());
}

#[test]
fn a_profile_has_lines_and_can_be_stopped_with_no_trace() {
    let rules = ticking("local saved = state { n = 0 }", "for turn = 1, 500000 do saved.n += turn end");
    let (mut plain, mut profiled, profile) = (session(&rules), session(&rules), Profile::default());
    profile.attach(&mut profiled).unwrap();
    run(&mut profiled, 2);
    let samples = profile.samples();
    assert!(
        samples.iter().any(|it| !it.is_view && it.stack.iter().any(|frame| frame.line == 3)),
        "{samples:?}"
    );
    profiled.stop_sampling().unwrap();
    run(&mut profiled, 2);
    run(&mut plain, 4);
    assert!(!profile.is_fed_by(profiled.simulation()));
    assert_eq!(profiled.snapshot().unwrap().checksum(), plain.snapshot().unwrap().checksum());
}
