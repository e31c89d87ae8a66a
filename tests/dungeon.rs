//! What `moonkeep check` says of bad dungeon maps, and the mod that changes sides.

use std::{
    fs,
    process::{Command, Output},
};

use serde_json::{Value, json};

fn moonkeep(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_moonkeep"));
    command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap()
}

fn thing(name: &str, x: i32, y: i32) -> Value {
    json!({ "prototype": format!("dungeon:{name}"), "x": x, "y": y })
}

/// Checks a mod whose one level is a corridor of six tiles, with an alcove under the third.
fn check(things: &[Value], goals: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let floor =
        json!({ "name": "floor", "legend": { ".": "dungeon:flagstones" }, "rows": ["......", "  ."] });
    let level = format!(
        r#"map "cave" {{ file = "cave.json" }}
        prototype "cave" {{ info = {{ name = "Cave" }}, level = {{ map = "cave", goals = {{ {goals} }} }} }}"#
    );
    for (name, text) in [
        (
            "mod.json",
            json!({ "name": "cave", "version": "1.0.0", "depends": { "dungeon": "*" } }).to_string(),
        ),
        ("cave.json", json!({ "format": 1, "layers": [floor], "things": things }).to_string()),
        ("level.lua", level),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    moonkeep(&["check", folder.path().to_str().unwrap()])
}

/// Checks the corridor with an arrival at one end, an exit at the other, and these things.
fn check_with(extra: &[Value], goals: &str) -> Output {
    check(&[&[thing("arrival", 0, 0), thing("exit", 5, 0)], extra].concat(), goals)
}

#[track_caller]
fn assert_refused(output: &Output, cell: &str, fault: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(said.contains("cave.json"), "{said}");
    assert!(said.lines().any(|line| line.contains(cell) && line.contains(fault)), "{said}");
}

#[track_caller]
fn assert_passed(output: &Output) {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&[&*output.stdout, &output.stderr].concat())
    );
}

const LEAVE: &str = r#"{ goal = "leave" }"#;

#[test]
fn a_sound_map_passes() {
    assert_passed(&check_with(&[thing("door_right", 1, 0), thing("secret_door_right", 3, 0)], LEAVE));
}

#[test]
fn an_unknown_object_is_named() {
    assert_refused(&check_with(&[thing("gobiln", 3, 0)], LEAVE), "(3, 0)", "gobiln");
    assert_refused(&check_with(&[thing("fire_bolt", 4, 0)], LEAVE), "(4, 0)", "unknown object");
}

#[test]
fn two_things_cannot_take_one_place() {
    for (first, second) in
        [("orc", "goblin"), ("pit", "lever"), ("door_right", "curtain_right"), ("moss", "sand")]
    {
        let output = check_with(&[thing(first, 2, 0), thing(second, 2, 0)], LEAVE);
        assert_refused(&output, "(2, 0)", "two things in one place");
    }
    assert_passed(&check_with(&[thing("orc", 2, 0), thing("pit", 2, 0), thing("door_right", 2, 0)], LEAVE));
}

#[test]
fn furniture_cannot_overlap_or_stand_in_rock() {
    let output = check_with(&[thing("barrel", 2, 1), thing("tomb", 2, 0)], LEAVE);
    assert_refused(&output, "(2, 1)", "overlapping furniture");
    assert_refused(&check_with(&[thing("bookcase", 2, 1)], LEAVE), "(3, 1)", "solid rock");
}

#[test]
fn a_map_needs_an_arrival() {
    assert_refused(&check(&[thing("exit", 5, 0)], LEAVE), "(0, 0)", "no arrival for team 1");
}

#[test]
fn an_exit_must_be_in_reach() {
    assert_refused(&check(&[thing("arrival", 0, 0)], LEAVE), "(0, 0)", "has no exit");
    for bar in ["wall_right", "pillar", "portcullis_right", "locked_door_right"] {
        assert_refused(&check_with(&[thing(bar, 3, 0)], LEAVE), "(5, 0)", "exit cannot be reached");
    }
}

#[test]
fn a_lever_or_a_key_counts_only_from_the_near_side() {
    for (gate, opener) in [("portcullis_right", "lever"), ("locked_door_right", "gaoler")] {
        assert_passed(&check_with(&[thing(gate, 3, 0), thing(opener, 2, 1)], LEAVE));
        let output = check_with(&[thing(gate, 3, 0), thing(opener, 4, 0)], LEAVE);
        assert_refused(&output, "(5, 0)", "exit cannot be reached");
    }
}

#[test]
fn an_objective_must_be_in_reach() {
    let things = [thing("wall_bottom", 2, 0), thing("gaoler", 2, 1)];
    for goal in
        [r#"goal = "kill""#, r#"goal = "reach", x = 2, y = 1"#, r#"goal = "hold", item = "dungeon:iron_key""#]
    {
        let output = check_with(&things, &format!(r#"{{ {goal}, text = "Do it" }}"#));
        assert_refused(&output, "(2, 1)", r#"the objective "Do it" cannot be reached"#);
    }
}

#[test]
fn a_level_must_stay_winnable_after_a_block_falls() {
    assert_refused(&check_with(&[thing("falling_block", 3, 0)], LEAVE), "(3, 0)", "falls");
    assert_passed(&check_with(&[thing("falling_block", 2, 1)], LEAVE));
}

#[test]
fn a_mod_with_no_rules_swaps_heroes_and_monsters() {
    assert_passed(&moonkeep(&["check", "mods/turncoat"]));
    assert_passed(&moonkeep(&["test", "mods/turncoat"]));
}
