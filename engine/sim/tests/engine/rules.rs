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

#[test]
fn a_broken_panel_fails_every_test_that_uses_the_view() {
    let uses = ["point(1, 1)", "click(1, 1)", "drag(1, 1, 2, 2)", "key 'a'", "hides 'a'", "music()"];
    let tests = uses.map(|call| format!("test([[{call}]], function(t) t:{call} end)")).join("\n");
    let rules = "game {} panel 'broken' { view = function() error 'snapped' end }";
    let mut failures = Vec::new();
    moonkeep_sim::run_tests(&pond_of(&[("init.lua", rules), ("tests/view.lua", &tests)]), "", |verdict| {
        failures.extend(verdict.result.err().map(|problems| problems.0[0].message.clone()));
    });
    assert_eq!(failures, ["snapped"; 6]);
}

#[test]
fn no_bot_thinks_once_the_game_has_ended() {
    let mut simulation =
        started(&ticking("bot 'late' { think = function() error 'too late' end }", "world.finish 'won'"));
    simulation.seat_bots().unwrap();
    simulation.tick().unwrap();
}

#[test]
fn a_setting_takes_the_bare_name_of_an_add_ons_prototype_unless_two_have_it() {
    let add_on = |name: &str, lua| {
        package(&format!(r#"{{"name": "{name}", "version": "1.0.0"}}"#), &[("init.lua", lua)])
    };
    let game = add_on("pond", "game { setup = { fish = field.prototype {} } }");
    let mods =
        [game, add_on("east", "prototype 'koi' {} prototype 'eel' {}"), add_on("west", "prototype 'eel' {}")];
    let mut simulation = Simulation::load_quietly(Arc::new(Sources::new("pond", mods).unwrap())).unwrap();
    let start = |fish: &str| Start {
        setup: [("fish".into(), fish.into())].into_iter().collect(),
        ..Start::default()
    };
    simulation.start(&start("koi")).unwrap();
    assert_eq!(ask(&mut simulation, "world.setup().fish"), "east:koi");
    assert_says(&simulation.start(&start("eel")).unwrap_err().to_string(), &["no prototype"]);
}
