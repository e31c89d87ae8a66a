//! Options, output and exit statuses.

use serde_json::json;

use crate::*;

const DICE: &str = "local saved = state { total = 0 }
trait 'die' { config = { sides = 6 } }
local DIE = prototype 'die' { die = {} }
system 'roll' { run = function()
  saved.total = saved.total + math.random(DIE.die.sides)
  if world.tick() == 10 then world.finish { result = saved.total > 35 and 'won' or '=lost', total = saved.total } end
end }
game {
  setup = { size = field.integer { 1, min = 1 }, label = 'a', loud = false, kind = field.choice { 'low', 'high' } },
  start = function(setup) print(setup.size + 1, setup.label, setup.loud, setup.kind) end,
}";

fn dice() -> Desk {
    let desk = Desk::new();
    desk.add_mod("dice", DICE);
    desk
}

#[test]
fn settings_are_read_as_their_fields_types() {
    let ran = dice().ok("run dice --ticks 0 --set size=4 --set label=007 --set loud=True --set kind=HIGH");
    assert_eq!(ran.out, "5\t007\ttrue\thigh\n");
}

#[test]
fn ticks_count_on_from_a_save_and_stop_at_the_end() {
    let desk = dice();
    let first = desk.ok("run dice --ticks 4 --save deep/save.json --json").json();
    assert_eq!((&first["tick"], &first["outcome"]), (&json!(4), &Json::Null));
    assert_eq!(desk.ok("run dice --ticks 3 --load deep/save.json --json").json()["tick"], 7);
    let ended = desk.ok("run dice --ticks 99 --load deep/save.json --json").json();
    assert_eq!(
        (&ended["tick"], &ended),
        (&json!(10), &desk.ok("run dice --seed 0 --ticks 10 --json").json())
    );
    assert_ne!(ended["hash"], desk.ok("run dice --seed 1 --ticks 10 --json").json()["hash"]);
}

#[test]
fn faults_exit_with_1_and_usage_with_2() {
    let desk = dice();
    desk.add_mod("broken", "game {}\nsystem 's' { run = function() error 'oops' end }");
    desk.add_mod("library", "return {}");
    desk.write("needy/mod.json", r#"{"name": "needy", "version": "1.0.0", "depends": {"towr": "*"}}"#);
    desk.write("junk.json", "{\"format\": 1, \"ga");
    desk.ok("run tower --ticks 0 --save tower.json");
    for (words, status, complaint) in [
        ("run broken --ticks 1", 1, "init.lua:2"),
        ("run towr --ticks 1", 1, "did you mean \"tower\""),
        ("run library --ticks 1", 1, "declares no game"),
        ("check needy", 1, "mod.json:1"),
        ("run dice --ticks 1 --load junk.json", 1, "junk.json:1"),
        ("run dice --ticks 1 --load missing.json", 1, "missing.json"),
        ("run dice --ticks 1 --load tower.json", 1, "a save of \"tower\""),
        ("replay tower.json --headless", 1, "tower.json"),
        ("run dice", 2, "--ticks"),
        ("run dice --ticks 1 --set size", 2, "KEY=VALUE"),
        ("run dice --ticks 1 --set sise=2", 2, "did you mean \"size\""),
        ("run dice --ticks 1 --set size=0", 2, "at least 1"),
        ("sweep dice --seeds 9..1", 2, "first and the last"),
    ] {
        desk.run(&words.split(' ').collect::<Vec<_>>()).with_status(status).complains(complaint);
    }
}

#[test]
fn tests_are_counted_and_failures_placed() {
    let desk = dice();
    desk.write(
        "dice/tests/a.lua",
        "test('good', function(t) t:ticks(1) end)\ntest('bad', function(t) t:equal(1, 2) end)",
    );
    desk.write("dice/tests/b.lua", "test(");
    let ran = desk.run(&["test", "dice"]).with_status(1).complains("a.lua:2").complains("b.lua:1");
    assert_eq!(ran.last_line(), "1 passed, 2 failed");
}

#[test]
fn the_dump_has_final_values() {
    let desk = dice();
    desk.write("loaded/mod.json", r#"{"name": "loaded", "version": "1.0.0", "depends": {"dice": "^1"}}"#);
    desk.write("loaded/init.lua", "patch 'dice:die' { die = { sides = scale(2) } }");
    let dump: Json = serde_json::from_str(&desk.ok("check loaded dice --dump").out).unwrap();
    assert_eq!(dump["prototypes"]["dice:die"]["die"]["sides"], 12);
    assert_eq!(dump["traits"]["dice:die"]["config"]["sides"]["default"], 6);
}

#[test]
fn a_sweep_compares_with_and_without_a_mod() {
    let desk = dice();
    desk.add_mod("loaded", "patch 'dice:die' { die = { sides = 1000 } }");
    let swept = desk.ok("sweep dice --seeds 1..40 --mod loaded --json").json();
    assert_eq!((&swept[0]["rules"], &swept[1]["rules"]), (&json!("dice"), &json!("dice + loaded")));
    assert_eq!(swept[1]["summary"]["rates"]["result = won"]["count"], 40);
    assert_eq!(
        swept[0]["games"][6]["outcome"],
        desk.ok("run dice --seed 7 --ticks 10 --json").json()["outcome"]
    );
    assert!(desk.ok("sweep dice --seeds 1..40 --mod loaded").out.contains("100% (91 to 100)"));
    let csv = desk.ok("sweep dice --seeds 1..40 --csv").out;
    assert!(
        csv.starts_with("rules,seed,(ticks),result,total\ndice,1,10,") && csv.contains(",'=lost,"),
        "{csv}"
    );
}

#[test]
fn check_names_a_region_that_is_gone_and_an_objective_that_nothing_completes() {
    let desk = Desk::new();
    desk.write("tale/mod.json", r#"{ "name": "tale", "version": "1.0.0", "depends": { "core": "*" } }"#);
    desk.write("tale/dale.json", r#"{ "format": 1, "regions": [{ "name": "fords", "x": 0, "y": 0 }] }"#);
    let story = r#"map "dale" { file = "dale.json" } script "story" { map = "dale", run = function()
        act "core:objective" { objective = "cross", text = "Cross" }
        wait_for(when "core:enters" { region = "ford" })
    end }"#;
    desk.write("tale/init.lua", story);
    (desk.run(&["check", "./tale"]).with_status(1))
        .complains("warning: nothing completes the objective \"cross\"")
        .complains("error: the map \"dale\" has no region \"ford\"")
        .complains("init.lua:3")
        .complains("did you mean \"fords\"?");
}

#[test]
fn lua_from_a_word_processor_or_a_web_page_is_told_so() {
    let desk = Desk::new();
    for (line, letter) in
        [("local a = “b”", "U+201c"), ("local\u{a0}a = 1", "U+a0"), ("local a = 2 − 1", "U+2212")]
    {
        desk.add_mod("pasted", &format!("game {{}} -- “so” is fine\n{line}"));
        desk.run(&["check", "./pasted"])
            .with_status(1)
            .complains("init.lua:2")
            .complains(letter)
            .complains("only ASCII");
    }
}

#[test]
fn a_tick_that_is_slow_for_its_steps_is_stopped_at_its_line() {
    let desk = Desk::new();
    desk.add_mod("slow", "game {}\nsystem 'count' { run = function() for _ = 1, 2e7 do end end }");
    let run = |seconds| desk.run(&["run", "slow", "--ticks", "1", "--tick-seconds", seconds]);
    run("0.002").with_status(1).complains("0.002 s of the processor").complains("init.lua:2");
    run("0").with_status(0);
    run("soon").with_status(2).complains("a number of seconds");
}
