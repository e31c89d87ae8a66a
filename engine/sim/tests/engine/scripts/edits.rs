//! After an edit, a script goes on from the same wait.

use super::*;

/// What is said in 40 ticks, if the body is changed after `tick`; or why that is refused.
#[track_caller]
fn edited(before: &str, tick: u32, after: &str) -> Result<String, String> {
    let mut simulation = started(&tale(before));
    (0..tick).for_each(|_| simulation.tick().unwrap());
    let mut simulation = carried(&simulation, pond(&tale(after)))?;
    run(&mut simulation, 2);
    (tick + 2..40).for_each(|_| simulation.tick().unwrap_or_else(|problem| panic!("{problem}")));
    Ok(log(&mut simulation))
}

#[track_caller]
fn assert_goes_on(before: &str, tick: u32, cases: &[(&str, &str)]) {
    for (after, said) in cases {
        assert_eq!(edited(before, tick, after).as_deref(), Ok(*said), "after the edit to\n{after}");
    }
}

const TWO_WAITS: &str = "note 'a' wait(5) note 'b' wait(5) note 'c'";

#[test]
fn steps_added_before_do_not_run_and_steps_changed_after_take_effect() {
    assert_goes_on(
        TWO_WAITS,
        7,
        &[
            ("\n\nnote 'x' wait(5) note 'a' wait(5) note 'b' note 'y' wait(5) note 'z'", "a@0 b@5 z@10"),
            ("note 'a' wait(5) note 'b' wait(5) note 'c' wait(5) note 'd'", "a@0 b@5 c@10 d@15"),
            ("note 'b' wait(5) note 'c'", "a@0 b@5 c@10"),
            ("note(\"a\"); wait( 5 ) -- x\r\nnote(\"b\") wait(5, 'new') note(\"c\")", "a@0 b@5 c@10"),
            ("note 'a' wait(5) note 'b' if false then wait(5) note 'c' else note 'x' end", "a@0 b@5 c@10"),
            ("note 'a' wait(5) note 'b' wait(20) note 'c'", "a@0 b@5 c@10"),
            ("note 'b' wait(5) note 'c' note 'z' wait(5) note 'y'", "a@0 b@5 c@10 z@10 y@15"),
            ("note 'b' for i = 1, 2 do wait(5) note(i) end note 'c'", "a@0 b@5 1@10 2@15 c@15"),
            ("note 'b' for i = 1, 0 do wait(5) note(i) end note 'c' wait(1) note 'd'", "a@0 b@5 c@10 d@11"),
        ],
    );
    assert_goes_on("wait(1) wait(9) note 'a'", 7, &[("wait(9) wait(1) note 'a'", "a@11")]);
    let swapped = "wait(6) note 'b' wait(5) note 'a' note 'c'";
    assert_goes_on("wait(5) note 'a' note 'c' wait(6) note 'b'", 7, &[(swapped, "a@5 c@5 b@11 a@16 c@16")]);
}

#[test]
fn a_label_holds_through_any_edit() {
    assert_goes_on(
        "note 'a' wait(5, 'rest') note 'b'",
        2,
        &[
            ("wait(5) note 'b' while true do wait(30, 'rest') note 'x' end", "a@0 x@5 x@35"),
            ("wait_until(function() return world.tick() == 9 end, 'rest') note 'x'", "a@0 x@9"),
        ],
    );
    let events = "world.after(4, 'ping') world.after(6, 'pong')";
    assert_goes_on(
        &format!("{events} wait_for('ping', 'it') note 'b'"),
        2,
        &[("wait_for('pong', nil, 'it') note 'x'", "x@6"), ("wait(7, 'it') note 'x'", "x@9")],
    );
    assert_goes_on(
        &format!("{events} local first = wait_any({{ late = 8, hit = 'ping' }}, 'it') note(first)"),
        2,
        &[
            ("local first = wait_any({ late = 30 }, 'it') note(first)", "late@8"),
            ("local first = wait_any({ late = 8, hit = 'pong' }, 'it') note(first)", "hit@6"),
            ("local first = wait_any({ late = 8, soon = 1 }, 'it') note(first)", "soon@3"),
        ],
    );
}

#[test]
fn a_wait_that_is_gone_or_ambiguous_refuses_the_reload_by_name() {
    for (before, after, words) in [
        (TWO_WAITS, "note 'a' wait(5) note 'b' note 'c'", "is gone"),
        (TWO_WAITS, "note 'a'", "is gone"),
        (TWO_WAITS, "note 'a' wait(5) note 'b' wait_for 'ping' note 'c'", "is gone"),
        (TWO_WAITS, "note 'a' wait(5) note 'b' note 'c' wait(5)", "is gone"),
        (TWO_WAITS, "note 'a' wait(5) note 'c'", "cannot be told"),
        (TWO_WAITS, "note 'a' wait(5) note 'b' wait(5) note 'x' wait(5) note 'c'", "cannot be told"),
        (TWO_WAITS, "note 'a' wait(5) note 'b' wait(5) wait(5) note 'c'", "cannot be told"),
        (
            "for i = 1, 2 do say(i) end wait(9) note 'c'",
            "for i = 1, 2 do wait(9) say(i) end note 'c'",
            "is gone",
        ),
        ("wait(9, 'rest')", "wait(9, 'nap')", "keep the label \"rest\""),
        ("for i = 1, 3 do wait(5) say(i) end", "for i in ipairs { 1 } do wait(5) say(i) end", "another kind"),
    ] {
        let refusal = edited(before, 7, after).expect_err(after);
        assert_says(
            &refusal,
            &["script \"pond:tale\" is waiting at `wait(", "init.lua:1", "migration", words],
        );
    }
}

#[test]
fn the_old_rules_run_on_after_a_refusal_and_the_edit_is_taken_once_the_script_has_passed() {
    let (mut session, shorter) = (session(&tale(TWO_WAITS)), pond(&tale("note 'b' wait(5) note 'z'")));
    session.reload(shorter.clone()).unwrap_err();
    (0..7).for_each(|_| session.tick().unwrap());
    session.reload(shorter).unwrap();
    (0..7).for_each(|_| session.tick().unwrap());
    session.seek(moonkeep_sim::Tick(3)).unwrap();
    session.seek(moonkeep_sim::Tick(14)).unwrap();
    assert_eq!(session.console("saved.log").unwrap(), "\"a@0 b@5 z@10 \"");
}

#[test]
fn locals_keep_their_values_and_a_new_one_is_nil() {
    assert_goes_on(
        "local a, b = 1, 2 do local a = 3 wait(5) say(a) end say(a, b)",
        2,
        &[
            ("local new, b, a = 7, 8, 9 do local a = 3 wait(5) say(a, new) end say(a, b)", "3 nil 1 2"),
            ("local b = 0 do local a = 3 wait(5) say(a) end say(b)", "3 2"),
            ("local a, b = 1, 2 do local a = 3 local a = 4 wait(5) say(a) end say(a, b)", "nil 1 2"),
            ("local a, b = 1, 2 local function f() return a + b end do wait(5) say(f()) end", "3"),
        ],
    );
}

#[test]
fn a_loop_keeps_its_place() {
    assert_goes_on(
        "for i = 1, 3 do wait(5) say(i) end",
        7,
        &[
            ("for wave = 1, 3 do wait(5) say(wave) end", "1 2 3"),
            ("for i = 1, 5 do wait(5) say(i) end", "1 2 3 4 5"),
            ("for i = 1, 1 do wait(5) say(i) end", "1 2"),
            ("for j = 7, 8 do for i = 1, 3 do wait(5) say(j .. i) end end", "1 72 73 81 82 83"),
            ("local i = 1 while i <= 3 do wait(5) say(i) i += 1 end", "1 2 3"),
        ],
    );
    assert_goes_on(
        "for _, a in ipairs { 'x', 'y' } do for _, b in pairs { 1, 2 } do wait(5) say(a .. b) end end",
        7,
        &[("for _, b in pairs { 1, 2 } do wait(5) say(b) end", "x1 2")],
    );
}
