//! Futures that are kept, the past of a loaded match, and a what-if that runs on.

use std::time::Duration;

use moonkeep_sim::{Charts, Comparison, Input, Replay, Tick};
use serde_json::json;

use crate::*;

const SIEGE: &str = "local saved = state { wall = 100, mended = 0 }
    local BLOW = 1
    trait 'ram' { state = { swings = 0 }, tick = function(self) self.ram.swings += BLOW end }
    prototype 'goat' { ram = {} }
    system 'siege' { run = function()
      saved.wall -= BLOW
      if saved.wall <= 0 then world.finish { result = 'defeat', lasted = world.tick() } end
    end }
    command 'mend' { apply = function() saved.wall += 10 saved.mended += 1 end }
    game { tick_rate = 10, setup = { moat = false }, start = function() world.spawn 'goat' end }";

fn run(session: &mut Session, ticks: u32) {
    (0..ticks).for_each(|_| session.tick().unwrap());
}

fn mend(session: &mut Session) {
    session.input(Input::Commands(session.simulation().command(1, "mend", &json!({})).unwrap())).unwrap();
}

/// Forty ticks, with a repair after the twentieth.
fn held() -> Session {
    let mut session = session(SIEGE);
    run(&mut session, 20);
    mend(&mut session);
    run(&mut session, 20);
    session
}

fn with_blow(blow: &str) -> Arc<Sources> {
    pond(&SIEGE.replace("BLOW = 1", &format!("BLOW = {blow}")))
}

fn compared(session: &mut Session, blow: &str) -> (Comparison, Charts) {
    session.reload(with_blow(blow)).unwrap();
    session.seek(Tick(0)).unwrap();
    let (mut comparison, mut charts) = (session.compare().unwrap(), Charts::default());
    while !comparison.is_done() {
        comparison.advance(Duration::ZERO, |then, now| charts.sample(then, now)).unwrap();
    }
    (comparison, charts)
}

#[test]
fn a_line_that_only_reads_leaves_the_future_alone() {
    let mut session = held();
    session.reload(with_blow("2")).unwrap();
    session.seek(Tick(5)).unwrap();
    assert_eq!(session.console("world.tick(), saved.wall").unwrap(), "5, 95");
    assert_eq!((session.span().1, session.inputs().len(), session.branches()), (Tick(40), 2, 0));
    run(&mut session, 35);
    assert_eq!(session.console("saved.wall").unwrap(), "70");
}

#[test]
fn whatever_replaces_a_future_leaves_a_way_back() {
    let ways: [fn(&mut Session); 4] = [
        mend,
        |session| drop(session.console("saved.wall = 3").unwrap()),
        |session| drop(session.console("math.random(9)").unwrap()),
        |session| {
            session.reload(with_blow("1.5")).unwrap();
            run(session, 35);
            mend(session);
        },
    ];
    for (number, replace) in ways.into_iter().enumerate() {
        let mut session = held();
        let first = session.snapshot().unwrap().checksum();
        session.seek(Tick(5)).unwrap();
        replace(&mut session);
        let second = session.snapshot().unwrap().checksum();
        assert_eq!(
            session.futures().iter().map(|each| (each.end, each.commands)).collect::<Vec<_>>(),
            [(Tick(40), 1)]
        );
        for expected in [first, second, first] {
            session.return_to(0).unwrap();
            assert_eq!(session.snapshot().unwrap().checksum(), expected, "way {number}");
            session.replay().unwrap().check().unwrap();
        }
    }
}

#[test]
fn a_loaded_match_has_its_whole_past_under_the_same_rules_or_newer() {
    for blow in ["1", "2"] {
        let mut earlier = held();
        let (save, history) = (earlier.snapshot().unwrap(), earlier.replay().unwrap().to_bytes());
        let (save, rules) =
            (Snapshot::from_bytes(&save.to_bytes()).unwrap(), Sources::clone(&with_blow(blow)));
        let mut session = Session::resume(earlier.library().clone(), rules, &save).unwrap();
        mend(&mut earlier);
        assert!(!session.prepend(earlier.replay().unwrap(), &save), "it ends elsewhere");
        assert!(session.prepend(Replay::from_bytes(&history).unwrap(), &save));
        mend(&mut session);
        run(&mut session, 5);
        let end = session.snapshot().unwrap().checksum();
        let replay = Replay::from_bytes(&session.replay().unwrap().to_bytes()).unwrap();
        assert_eq!(
            (replay.check().unwrap().snapshot().unwrap().checksum(), session.span().0),
            (end, Tick(0))
        );
        session.seek(Tick(3)).unwrap();
        run(&mut session, 42);
        assert_eq!(session.snapshot().unwrap().checksum(), end);
    }
}

#[test]
fn a_loaded_match_starts_again_with_its_setup() {
    let mut session = session(SIEGE);
    let start = Start { seed: 4, setup: json!({ "moat": true }).as_object().unwrap().clone(), bots: false };
    session.restart(start.clone()).unwrap();
    let (save, rules) = (session.snapshot().unwrap(), Sources::clone(&pond(SIEGE)));
    assert_eq!(Session::resume(session.library().clone(), rules, &save).unwrap().how_it_began(), start);
}

#[test]
fn a_what_if_runs_on_and_tells_a_later_defeat_from_another_ending() {
    let mut session = held();
    let (comparison, charts) = compared(&mut session, "0.5");
    let [then, now] = comparison.endings().unwrap();
    assert_eq!((then.tick, now.tick, comparison.recorded_until()), (Tick(110), Tick(220), Tick(40)));
    assert!(then.has_the_result_of(&now) && then.outcome != now.outcome && !comparison.can_run_on());
    assert_eq!(comparison.report().unwrap().parts.unwrap().0, Tick(1));

    let charts = charts.differing();
    let mut names: Vec<_> = charts.iter().map(|chart| chart.name.as_str()).collect();
    names.sort();
    assert_eq!(names, ["pond state.wall", "pond:goat.ram.swings, in all"]);
    let wall = charts.iter().find(|chart| chart.name == names[0]).unwrap();
    assert_eq!(
        (wall.then[0], wall.then.last(), wall.now.last()),
        ((Tick(0), 100.0), Some(&(Tick(110), 0.0)), Some(&(Tick(220), 0.0)))
    );

    assert!(!comparison.has_older_rules_than(&session) && !comparison.has_other_inputs_than(&session));
    mend(&mut session);
    assert!(comparison.has_other_inputs_than(&session));
    session.reload(with_blow("3")).unwrap();
    assert!(comparison.has_older_rules_than(&session));
}

#[test]
fn a_what_if_that_does_not_end_is_undecided_and_can_run_further() {
    let (mut comparison, _) = compared(&mut held(), "1 / 32");
    let [then, now] = comparison.endings().unwrap();
    assert_eq!((now.tick, &now.outcome, then.has_the_result_of(&now)), (Tick(3040), &None, false));
    comparison.run_on();
    comparison.advance(Duration::MAX, |_, _| Ok(())).unwrap();
    assert_eq!(comparison.report().unwrap().outcome_now, json!({ "result": "defeat", "lasted": 3520 }));
}
