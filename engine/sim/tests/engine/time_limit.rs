//! A tick that is slow for its steps is stopped by the clock, and the clock leaves no trace in the match.

use std::time::Duration;

use moonkeep_sim::{Input, Tick};
use serde_json::json;

use crate::*;

/// Less than any machine needs for 20 million steps.
const LIMIT: Duration = Duration::from_millis(2);
const LONG_LOOP: &str = "for _ = 1, 2e7 do end";

fn rules(body: &str) -> String {
    ticking(
        &format!(
            "local saved = state {{ ticks = 0 }} local once = memo(function() end) prototype 'carp' {{}} \
             command 'dawdle' {{ apply = function() saved.ticks = -1 {LONG_LOOP} end }}"
        ),
        &format!("saved.ticks += 1 if world.tick() ~= 3 then return end\n{body}"),
    )
}

fn stopped_in_the_third_tick(body: &str) -> Session {
    let mut session = session(&rules(body));
    (0..2).for_each(|_| session.tick().unwrap());
    session.limit_time(Some(LIMIT));
    let fault = session.tick().expect_err("it should have been stopped");
    assert_says(&fault.to_string(), &["init.lua:4\n", "limit of 0.002 s of the processor"]);
    session
}

#[test]
fn no_way_of_looping_hides_from_the_clock() {
    for body in [
        LONG_LOOP,
        "while true do pcall(function() while true do end end) end",
        "local t = {} while true do t[1] = #t end",
        "while true do once() end",
        "while true do world.spawn('carp'):despawn() end",
        "local text = ('a'):rep(1e5) while true do text:upper() end",
    ] {
        let mut session = stopped_in_the_third_tick(body);
        session.limit_time(None);
        assert_eq!(session.console("world.tick(), saved.ticks").unwrap(), "2, 2", "{body}");
    }
}

#[test]
fn a_slow_machine_that_tries_again_comes_to_the_same_state() {
    let (mut slow, mut quick) = (stopped_in_the_third_tick(LONG_LOOP), session(&rules(LONG_LOOP)));
    let has_passed = (0..16).any(|_| {
        slow.try_again();
        slow.tick().is_ok()
    });
    (0..3).for_each(|_| quick.tick().unwrap());
    assert!(has_passed);
    assert_eq!(slow.snapshot().unwrap().checksum(), quick.snapshot().unwrap().checksum());
}

#[test]
fn what_has_been_recorded_runs_again_however_long_it_takes() {
    let mut session = session(&rules(LONG_LOOP));
    let dawdle = session.simulation().command(1, "dawdle", &json!({})).unwrap();
    session.tick().unwrap();
    session.input(Input::Commands(dawdle)).unwrap();
    (0..2).for_each(|_| session.tick().unwrap());
    session.seek(Tick(0)).unwrap();
    session.limit_time(Some(LIMIT));
    (0..3).for_each(|_| session.tick().unwrap());
}

#[test]
fn a_command_that_takes_too_long_changes_nothing() {
    let mut session = session(&rules(""));
    let dawdle = session.simulation().command(1, "dawdle", &json!({})).unwrap();
    session.limit_time(Some(LIMIT));
    assert_says(&session.input(Input::Commands(dawdle)).unwrap_err().to_string(), &["of the processor"]);
    session.limit_time(None);
    assert_eq!(session.console("saved.ticks").unwrap(), "0");
}

#[test]
fn a_new_level_has_fifty_times_as_long() {
    let mut session = session(&rules("world.reset() while true do end"));
    (0..2).for_each(|_| session.tick().unwrap());
    session.limit_time(Some(LIMIT * 10));
    assert_says(&session.tick().unwrap_err().to_string(), &["limit of 1 s of the processor"]);
}
