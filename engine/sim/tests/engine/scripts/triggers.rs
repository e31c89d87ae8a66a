//! Actions, conditions and triggers' events.

use super::*;

/// A bell strikes the number of each tick.
const BELL: &str = "event 'struck' {} system 'bell' { run = function() emit('struck', { hour = world.tick() }) end } \
    trigger_event 'strikes' { sentence = 'It strikes {hour}', fields = { hour = 1 }, event = 'struck', \
      matches = function(args, data) return data.hour == args.hour end } \
    local doze = script 'doze' { run = function(ticks) wait(ticks) return 'rested' end } \
    action 'nap' { sentence = 'Nap for {ticks}', fields = { ticks = 3 }, waits = true, \
      run = function(args) return doze:start(args.ticks) end } \
    condition 'past' { sentence = 'It is past {hour}', fields = { hour = 1 }, \
      test = function(args) return world.tick() > args.hour end } ";

fn trigger(body: &str, more: &str) -> String {
    rules(&format!("{BELL} script 'tale' {{ at_start = true, run = function() {body}\nend }} {more}"))
}

#[test]
fn a_trigger_waits_for_its_own_event_an_action_and_a_condition() {
    let body = "local _, data = wait_for(when 'strikes' { hour = 4 }, 'bell') note(data.hour)
        local woke = wait_for(act 'nap' {}) note(woke)
        wait_until(function() return holds 'past' { hour = 10 } end) note 'late'
        local first = wait_any { a = when 'strikes' { hour = 30 }, b = when('strikes', { hour = 20 }) } note(first)";
    assert_eq!(told(&trigger(body, "")), "4@4 rested@7 late@11 b@20");
}

#[test]
fn an_edit_of_the_event_that_is_waited_for_takes_effect() {
    let waiting = |hour: u32| {
        trigger(&format!("wait_for(when 'strikes' {{ hour = {hour} }}, 'bell') note 'heard'"), "")
    };
    let mut simulation = started(&waiting(10));
    run(&mut simulation, 5);
    let mut simulation = carried(&simulation, pond(&waiting(12))).unwrap();
    run(&mut simulation, 10);
    assert_eq!(log(&mut simulation), "heard@12");
}

#[test]
fn what_is_switched_off_does_nothing_and_holds_nobody_up() {
    let body = "wait_for(act 'nap' {}) note(tostring(holds 'past' { hour = -1 }))
        wait_for(when 'strikes' { hour = 2 }) note 'heard'";
    let off = "patch.action 'nap' { enabled = false } patch.condition 'past' { enabled = false }
        patch.trigger_event 'strikes' { enabled = false }";
    assert_eq!(told(&trigger(body, off)), "false@0");
}

#[test]
fn a_patch_changes_a_default_and_wraps_an_action() {
    let patch = "patch.action 'nap' { fields = { ticks = 5 },
        run = wrap(function(inner, args) note 'yawn' return inner(args) end) }";
    assert_eq!(told(&trigger("wait_for(act 'nap' {}) note 'up'", patch)), "yawn@0 up@5");
}

#[test]
fn slips_are_errors_at_their_line() {
    assert_fails(
        &trigger("\nact 'nap' { tick = 1 } --!", ""),
        &["action \"pond:nap\"", "did you mean \"ticks\""],
    );
    assert_fails(&trigger("\nwait_for(when 'strike' {}) --!", ""), &["did you mean \"strikes\""]);
    let unnamed = "\naction 'wave' { sentence = 'Wave {hand}', run = print } --!";
    assert_fails(&trigger("", unnamed), &["{hand} in its sentence"]);
    assert_fails(&trigger("", "\nfield.name {} --!"), &["field.name needs a kind"]);
}

#[test]
fn a_mod_keeps_its_own_globals_of_these_names() {
    let own = "function act() return 'mine' end when = when or 3 action, condition, holds = 1, 2, 4 ";
    assert_eq!(told(&format!("{own}{}", tale("say(act(), when, action + condition + holds)"))), "mine 3 7");
}
