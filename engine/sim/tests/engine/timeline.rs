//! Faults, going back, what if, replays and saving play as a test.

use moonkeep_sim::{Input, Replay, Tick, run_tests};
use serde_json::json;

use crate::*;

const BANK: &str = "local saved = state { gold = 0, luck = 0, motto = '' }
    local WAGE = 2
    system 'pay' { run = function()
      saved.luck += math.random(9)
      if world.tick() >= 40 then saved.gold += WAGE end
      if world.tick() == 100 then world.finish(saved.gold > 50 and 'rich' or 'poor') end
    end }
    command 'spend' { args = { gold = 0, motto = '' },
      check = function(_, c) if c.gold > saved.gold then return 'poor', 'Too dear.' end end,
      apply = function(_, c) saved.gold -= c.gold saved.motto = c.motto end }
    game {}";

fn run(session: &mut Session, ticks: u32) {
    (0..ticks).for_each(|_| session.tick().unwrap());
}

fn spend(session: &mut Session, gold: u32) -> Result<Vec<String>, moonkeep_sim::Problem> {
    let args = json!({ "gold": gold, "motto": "\"]]\n\\ é" });
    session.input(Input::Commands(session.simulation().command(1, "spend", &args).unwrap()))
}

/// Sixty ticks, a purchase, and the rest of the game.
fn played() -> Session {
    let mut session = session(BANK);
    session.record_checksums();
    run(&mut session, 60);
    assert_eq!(spend(&mut session, 99).unwrap(), ["Too dear."]);
    assert_eq!(spend(&mut session, 40).unwrap(), [""; 0]);
    run(&mut session, 40);
    session
}

#[test]
fn going_back_and_playing_on_reaches_the_same_hash() {
    let mut session = played();
    let end = session.snapshot().unwrap().checksum();
    for tick in [0, 99, 60, 59, 61] {
        session.seek(Tick(tick)).unwrap();
        assert_eq!(session.now(), Tick(tick));
        run(&mut session, 100 - tick);
        assert_eq!(session.snapshot().unwrap().checksum(), end, "from {tick}");
    }
}

#[test]
fn a_command_in_the_past_starts_a_new_future() {
    let mut session = played();
    session.seek(Tick(50)).unwrap();
    spend(&mut session, 1).unwrap();
    assert_eq!(session.span(), (Tick(0), Tick(50)));
    run(&mut session, 50);
    assert_eq!(session.console("saved.gold").unwrap(), "121");
}

#[test]
fn what_if_names_the_tick_the_values_and_the_refusals() {
    // The edit may be saved before going back, or after.
    for edit_first in [true, false] {
        let (mut session, edited) = (played(), pond(&BANK.replace("WAGE = 2", "WAGE = 0.5")));
        if edit_first {
            session.reload(edited.clone()).unwrap();
        }
        session.seek(Tick(3)).unwrap();
        if !edit_first {
            session.reload(edited).unwrap();
        }
        let report = session.what_if().unwrap().wait().unwrap().unwrap();
        let (tick, differences) = report.parts.unwrap();
        assert_eq!((tick, differences.len()), (Tick(40), 1));
        assert_eq!(differences[0].to_string(), "pond state.gold: 2 against 0.5");
        assert_eq!(report.refused, [(Tick(60), "Too dear.".to_owned())]);
        assert_eq!((report.outcome_then, report.outcome_now), (json!("rich"), json!("poor")));
        run(&mut session, 97);
        assert_eq!(session.simulation().outcome().unwrap(), "poor");
    }
}

#[test]
fn a_fault_commits_nothing_and_its_command_waits_for_the_fix() {
    let mut session = session(&BANK.replace("saved.motto = c.motto", "saved.motto = c.motto.oops.oops"));
    run(&mut session, 45);
    let before = session.snapshot().unwrap().checksum();
    let fault = spend(&mut session, 5).unwrap_err();
    assert_eq!(
        fault.place.as_ref().map(|place| (place.line, place.mod_name.as_deref())),
        Some((Some(10), Some("pond")))
    );
    assert_eq!((session.tick(), session.snapshot().unwrap().checksum()), (Err(fault), before));
    session.reload(pond(BANK)).unwrap();
    run(&mut session, 1);
    assert_eq!(session.console("saved.gold").unwrap(), "9");
}

#[test]
fn state_that_cannot_be_saved_goes_back_to_the_last_tick_that_could() {
    let mut session = session(
        &BANK.replace("saved.luck +=", "if world.tick() == 7 then saved.motto = print end saved.luck +="),
    );
    (0..20).for_each(|_| drop(session.tick()));
    session.reload(pond(BANK)).unwrap();
    assert_eq!(session.now(), Tick(6));
    run(&mut session, 10);
}

#[test]
fn a_line_of_lua_is_recorded_unless_it_fails() {
    let mut session = played();
    session.seek(Tick(10)).unwrap();
    assert_says(&session.console("saved.gold = 500 error 'oops'").unwrap_err().message, &["oops"]);
    assert_says(&session.console("saved.gold = print").unwrap_err().message, &["is a function"]);
    assert_eq!((session.fault(), session.span().1), (None, Tick(100)));
    assert_eq!(session.console("saved.gold += 7 return saved.gold").unwrap(), "7");
    run(&mut session, 5);
    assert_eq!(ask(&mut session.replay().unwrap().check().unwrap(), "saved.gold"), "7");
}

#[test]
fn a_replay_holds_its_reloads_and_names_the_tick_that_parts() {
    let mut session = session(BANK);
    session.record_checksums();
    run(&mut session, 50);
    session.reload(pond(&BANK.replace("WAGE = 2", "WAGE = 3"))).unwrap();
    spend(&mut session, 10).unwrap();
    run(&mut session, 20);
    let text = String::from_utf8(session.replay().unwrap().to_bytes()).unwrap();
    let check = |text: &str| {
        Replay::from_bytes(text.as_bytes()).map_err(Into::into).and_then(|replay| replay.check())
    };
    assert_eq!(check(&text).unwrap().snapshot().unwrap().checksum(), session.snapshot().unwrap().checksum());
    for (old, new, words) in [
        ("WAGE = 2", "WAGE = 1", "at tick 40"),
        ("WAGE = 3", "WAGE = 1", "at tick 51"),
        ("\"gold\":10", "\"gold\":11", "at tick 51"),
        ("\"ticks\": 70", "\"ticks\": 7", "damaged"),
        ("\"format\": 1", "\"format\": 9", "newer Moonkeep"),
    ] {
        assert_says(&check(&text.replace(old, new)).err().unwrap().to_string(), &[words]);
    }
    let older =
        text.replace(&format!("\"simulation\": {}", moonkeep_sim::SIMULATION_VERSION), "\"simulation\": 0");
    let read = |text: &str| Replay::from_bytes(text.as_bytes()).unwrap();
    assert_says(&read(&older).version_warning().unwrap().message, &["version 0"]);
    assert_eq!(read(&older).play_through().unwrap().1, None, "no correction touches it");
    let (simulation, warning) = read(&older.replace("WAGE = 2", "WAGE = 1")).play_through().unwrap();
    assert_says(&warning.unwrap().to_string(), &["warning", "at tick 40", "corrected"]);
    assert_eq!(simulation.now().0, 70, "it plays on");
    assert!(read(&text.replace("WAGE = 2", "WAGE = 1")).play_through().is_err());
}

#[test]
fn play_saved_as_a_test_passes_until_the_rule_changes() {
    let folder = tempfile::tempdir().unwrap();
    let path = played().save_as_test(folder.path(), "a \"wage\" is paid", Tick(50)).unwrap();
    let (lua, save) = (
        std::fs::read_to_string(&path).unwrap(),
        std::fs::read_to_string(path.with_extension("json")).unwrap(),
    );
    assert_says(
        &lua,
        &["t:ticks(10)\n  t:refused(\"pond:spend\", { gold = 99", "t:equal(t:state(\"pond\").gold, 82)"],
    );
    for (rules, passes) in [(BANK.to_owned(), true), (BANK.replace("WAGE = 2", "WAGE = 3"), false)] {
        let mut results = Vec::new();
        let files =
            [("init.lua", rules.as_str()), ("tests/a.lua", &lua), ("tests/a_wage_is_paid.json", &save)];
        run_tests(&pond_of(&files), "", |verdict| results.push((verdict.name, verdict.result.is_ok())));
        assert_eq!(results, [("a \"wage\" is paid".to_owned(), passes)]);
    }
}

#[test]
fn differences_name_entities_and_count_in_cells() {
    let mut simulation =
        started("prototype 'carp' {} game { start = function() for _ = 1, 3 do world.spawn 'carp' end end }");
    let before = simulation.snapshot().unwrap();
    ask(&mut simulation, "world.entity(1):despawn() world.entity(3):set_position(0, 2.5)");
    let found: Vec<_> =
        before.differences(&simulation.snapshot().unwrap(), 9).iter().map(ToString::to_string).collect();
    assert_eq!(found, ["pond:carp #1: there against gone", "pond:carp #3.y: 0.0 against 2.5"]);
}

#[test]
fn a_packed_snapshot_is_small_and_comes_back_exactly() {
    let simulation = started(
        "local saved = state { odd = {}, rows = {} }
        game { start = function()
          saved.odd = { 0.1, -1 / math.huge, math.huge, 2 ^ 53, -7, 5e-324, '\\0\\255', false, saved.rows }
          for i = 1, 1000 do saved.rows[i] = { x = i, y = i / 2 } end
        end }",
    );
    let snapshot = simulation.snapshot().unwrap();
    let packed = snapshot.pack();
    assert_eq!(packed.unpack().checksum(), snapshot.checksum());
    assert_eq!(packed.unpack().to_bytes(), snapshot.to_bytes());
    assert!(packed.weight() * 3 < snapshot.weight(), "{} of {}", packed.weight(), snapshot.weight());
}

#[test]
fn the_budget_counts_each_copy_of_a_layer_once() {
    let rules = |edit: u32| {
        pond(&format!(
            "local INK = layer 'ink' {{}} layer 'paper' {{}} -- {edit}
            system 'write' {{ run = function() for y = 0, 511 do grid.set(INK, 0, y, 1e6 + world.tick()) end end }}
            game {{ start = function() grid.resize(512, 512) end }}"
        ))
    };
    let mut session =
        Session::start(Library::default(), Sources::clone(&rules(0)), Start::default()).unwrap();
    // A reload always leaves a checkpoint. Only the first three follow a write.
    for edit in 1..=6 {
        run(&mut session, u32::from(edit <= 3));
        session.reload(rules(edit)).unwrap();
    }
    assert_eq!(session.timeline_bytes() >> 20, 3);
}
