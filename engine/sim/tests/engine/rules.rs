//! The Lua API, as tested in Lua by the mod in `tests/api`.

use crate::*;

#[test]
fn the_api_does_as_its_manual_says() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/api");
    let (mut passed, mut failures) = (0, String::new());
    moonkeep_sim::run_tests(&Arc::new(Library::default().sources(folder, &[]).unwrap()), "", |verdict| {
        match verdict.result {
            Ok(()) => passed += 1,
            Err(problems) => failures += &format!("{}: {problems}\n", verdict.name),
        }
    });
    assert!(failures.is_empty() && passed > 0, "{failures}");
}

#[test]
fn a_test_fails_when_it_should() {
    let lines = [
        "t:equal({ 1, { 2 } }, { 1, { 3 } })",
        "t:equal({}, { 1 })",
        "t:near(1, 2, 0.5)",
        "t:ok(nil)",
        "t:fails(print)",
        "t:command('go', { far = true })",
        "t:refused('go', {})",
        "t:refused('go', { far = true }, 'other')",
        "t:wait(3, world.outcome)",
    ];
    let tests: String = lines.iter().map(|line| format!("test('it', function(t) {line} end)\n")).collect();
    let rules = "command 'go' { args = { far = false }, apply = function() end, check = function(_, c) return c.far and 'far' end }";
    let mut failed_at = Vec::new();
    moonkeep_sim::run_tests(&pond_of(&[("init.lua", rules), ("tests/t.lua", &tests)]), "", |verdict| {
        failed_at.extend(verdict.result.err().and_then(|problems| problems.0[0].place.as_ref()?.line));
    });
    assert_eq!(failed_at, (1..=lines.len() as u32).collect::<Vec<_>>());
}
