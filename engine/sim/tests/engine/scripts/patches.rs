//! Scripts that another mod wraps, replaces or switches off.

use super::*;

const POND: &str = "local steps = { say = say, note = note }
    function steps.tale(n) note 'a' wait(n) note 'b' return 'end' end
    local tale = script 'tale' { run = steps.tale }
    local reader = script 'reader' { run = function() local last = wait_for(tale:start(5)) note(last) end }
    on('started', function() reader:start() end)
    return steps";

fn patched(lua: &str) -> Arc<Sources> {
    let lua = format!("local note = require('pond.init').note\n{lua}");
    let reeds =
        package(r#"{"name": "reeds", "version": "1.0.0", "depends": ["pond"]}"#, &[("init.lua", &lua)]);
    Arc::new(Sources::new("pond", [pond(&rules(POND)).mods()[0].clone(), reeds]).unwrap())
}

fn wrapping(body: &str) -> String {
    format!("patch.script 'pond:tale' {{ run = wrap(function(inner, n) {body} end) }}\n")
}

/// What is said if the add-on is as `before` for two ticks, and then as `after`.
#[track_caller]
fn told_with(before: &str, after: &str) -> String {
    let mut simulation =
        Simulation::load_quietly(patched(before)).unwrap_or_else(|problems| panic!("{problems}"));
    simulation.start(&Start::default()).unwrap_or_else(|problem| panic!("{problem}"));
    run(&mut simulation, 2);
    let mut simulation = carried(&simulation, patched(after)).unwrap_or_else(|refusal| panic!("{refusal}"));
    run(&mut simulation, 14);
    log(&mut simulation)
}

#[test]
fn a_wrapper_waits_for_what_it_wraps_and_may_wait_itself() {
    let named = "local function twice(inner, ...) for _ = 1, 2 do inner(...) end return 'twice' end
        patch.script 'pond:tale' { run = wrap(twice) }";
    let by_module =
        "patch.module 'pond.init' { tale = wrap(function(inner, n) wait(1) return inner(n) end) }";
    for (patch, said) in [
        (wrapping("note 'in' return inner(n + 1)"), "in@0 a@0 b@6 end@6"),
        (wrapping("wait(1) local last = inner(n) note(n) wait(2) return last .. '!'"), "a@1 b@6 5@6 end!@8"),
        (wrapping("return 'instead'"), "instead@0"),
        (
            wrapping("inner(1) note 'x' return 1") + &wrapping("note 'y' inner(n) wait(3) return 2"),
            "y@0 a@0 b@1 x@1 2@4",
        ),
        (named.into(), "a@0 b@5 a@5 b@10 twice@10"),
        (by_module.into(), "a@1 b@6 end@6"),
        ("patch.script 'pond:tale' { run = function() wait(3) return 'new' end }".into(), "new@3"),
        ("patch.script 'pond:reader' { enabled = false }".into(), ""),
    ] {
        assert_eq!(told_with(&patch, &patch), said, "{patch}");
    }
}

#[test]
fn a_wrapper_may_come_go_or_change_while_the_script_waits() {
    let wrapper = wrapping("note 'in' inner(n) return 'old'");
    assert_eq!(told_with("", &wrapper), "a@0 b@5 end@5");
    assert_eq!(told_with(&wrapper, ""), "in@0 a@0 b@5 end@5");
    assert_eq!(
        told_with(&wrapper, &wrapping("wait(1) local last = inner(2 * n) return last .. n")),
        "in@0 a@0 b@5 end5@5"
    );
    assert_eq!(told_with("", "patch.script 'pond:tale' { enabled = false }"), "a@0");
}

#[test]
fn a_call_of_inner_that_could_not_be_resumed_says_so() {
    let failure = failure_of(patched(&wrapping("\nnote(inner(n))")));
    assert_says(&failure, &["reeds/init.lua:3", "must be able to wait for `inner`"]);
}
