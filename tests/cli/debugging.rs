//! `why`, `--profile`, and what a fault shows.

use crate::*;

const POND: &str = "local saved = state { list = {} }
local function spin(turns) local sum = 0 for turn = 1, turns do sum += turn end return sum end
system 'each' { run = function()
  saved.list[1] = spin(200000) // 1e10 * world.tick()
  local left = 5 - world.tick() assert(left > 0, 'too late')
end }
game {}";

#[test]
fn why_prints_a_line_for_each_write() {
    let desk = Desk::new();
    desk.add_mod("pond", POND);
    desk.ok("run ./pond --ticks 2 --record pond.json");
    let wanted = r#"{"tick":1,"old":null,"new":2,"file":"pond/init.lua","line":4}
{"tick":2,"old":2,"new":4,"file":"pond/init.lua","line":4}
"#;
    assert_eq!(desk.ok("why pond.json pond.state.list[1] --json").out, wanted);
    let text = desk.ok("why pond.json pond.state.list[1]").out;
    assert!(
        text.starts_with("tick 1: nil → 2, at pond/init.lua:4\n   from system \"pond:each\"\n"),
        "{text}"
    );
    desk.ok("why pond.json #9.fish").complains("is nil in all of this replay");
    assert_eq!(desk.ok("why pond.json saved.list[1] --json").out, wanted);
    desk.ok("why pond.json pond.state.lst").complains("did you mean \"list\"?");
    desk.ok("why pond.json pond.state.list").complains("as in pond.state.list[1]");
    desk.run(&["why", "pond.json", "pnd.state.list"]).with_status(1).complains("did you mean \"pond\"?");
    desk.run(&["why", "pond.json", "pond.state.list[1"]).with_status(1).complains("is not a path");
}

#[test]
fn a_run_that_faults_leaves_its_replay_up_to_the_fault() {
    let desk = Desk::new();
    desk.add_mod("pond", POND);
    desk.run(&["run", "./pond", "--ticks", "9", "--record", "pond.json", "--save", "save.json"])
        .with_status(1)
        .complains("too late");
    assert!(!desk.path("save.json").exists());
    let whole = desk.ok("run ./pond --ticks 4 --json").json();
    assert_eq!(desk.ok("replay pond.json --headless --json").json(), whole);
}

#[test]
fn find_prints_the_first_tick_at_which_a_condition_holds() {
    let desk = Desk::new();
    desk.add_mod("pond", POND);
    desk.ok("run ./pond --ticks 3 --record pond.json");
    assert_eq!(desk.ok("find pond.json saved.list[1]==4").out, "tick 2\n");
    assert_eq!(desk.ok("find pond.json -saved.list[1]<0 --json").out, "{\"tick\":1}\n");
    desk.run(&["find", "pond.json", "saved.list[1] == 5"]).with_status(1).complains("holds at no tick");
    desk.run(&["find", "pond.json", "#9.fish"]).with_status(1).complains("failed at every tick");
}

#[test]
fn a_profile_names_the_function_that_took_the_time_and_changes_no_hash() {
    let desk = Desk::new();
    desk.add_mod("pond", POND);
    let plain = desk.ok("run ./pond --ticks 2 --json --record replay.json").json();
    desk.ok("run ./pond --ticks 1 --save save.json");
    for words in
        ["run ./pond --ticks 2", "run ./pond --ticks 1 --load save.json", "replay replay.json --headless"]
    {
        assert_eq!(desk.ok(&format!("{words} --json --profile time.json")).json(), plain);
        let file: Json = serde_json::from_slice(&std::fs::read(desk.path("time.json")).unwrap()).unwrap();
        let profile = &file["profiles"][0];
        let frame = |place: &Json| file["shared"]["frames"][place.as_u64().unwrap() as usize].clone();
        let stacks = profile["samples"].as_array().unwrap().iter();
        let stacks: Vec<Json> =
            stacks.map(|stack| stack.as_array().unwrap().iter().map(frame).collect()).collect();
        let wanted = serde_json::json!([
            { "name": "run", "file": "pond/init.lua", "line": 3 },
            { "name": "spin", "file": "pond/init.lua", "line": 2 },
        ]);
        assert!(stacks.contains(&wanted), "{words}: {stacks:?}");
        assert_eq!(profile["weights"].as_array().unwrap().len(), stacks.len());
        std::fs::remove_file(desk.path("time.json")).unwrap();
    }
    desk.run(&["run", "./pond", "--ticks", "9", "--profile", "time.json"])
        .with_status(1)
        .complains("left = 0");
    assert!(desk.path("time.json").exists());
}
