//! Puts boards with known answers through the tower game's own Lua rules, in the real binary.
//! `TOWER_CASES` names the file, which has one board on each line.

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A test file of a mod that depends on the game. `answer` prints what the rules say of a board, as JSON.
const ANSWERER: &str = r#"
local board = require "tower.tests.lib.board"
local support = require "tower.rules.support"
local wizard = require "tower.rules.wizard"

local ROOMS = { "tower:spire", "tower:buttress", "tower:wide_buttress" }

local function answer(number, layout, tries)
  test("board " .. number, function(t)
    board.draw(t, layout, 1000)
    local verdicts = {}
    for index, try in ipairs(tries) do
      local _, code = world.players()[1]:can("tower:place", board.piece(ROOMS[try[1]], try[2], try[3]))
      verdicts[index] = ('[%d,%d,%d,"%s"]'):format(try[1], try[2], try[3], code or "ok")
    end
    print(('answer %d {"stable":%s,"wizard":[%s],"shell":["%s"],"place":[%s],"route":{"left":%s,"right":%s}}'):format(
      number,
      tostring(#support.faults() == 0),
      table.concat(board.where(wizard.get()), ","),
      table.concat(board.shell(16), '","'),
      table.concat(verdicts, ","),
      tostring(board.steps("tower:under_overhang", 0, 0) or "null"),
      tostring(board.steps("tower:under_overhang", 15, 0) or "null")
    ))
  end)
end
"#;

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// What the rules say of each board. They are given its layout and where to try placing, and none of the answers.
fn answers(cases: &[Value]) -> Vec<Value> {
    let mut source = ANSWERER.to_owned();
    for (number, case) in cases.iter().enumerate() {
        let layout: Vec<&str> = list(&case["layout"]).map(|row| row.as_str().unwrap()).collect();
        let tries: Vec<String> = list(&case["place"])
            .map(|place| format!("{{ {}, {}, {} }}", place[0], place[1], place[2]))
            .collect();
        writeln!(source, "answer({number}, {:?}, {{ {} }})", layout.join(" "), tries.join(", ")).unwrap();
    }

    let folder = tempfile::tempdir().unwrap();
    let cases_mod = folder.path().join("cases");
    std::fs::create_dir_all(cases_mod.join("tests")).unwrap();
    let manifest = r#"{ "name": "cases", "version": "1.0.0", "depends": { "tower": "*" } }"#;
    std::fs::write(cases_mod.join("mod.json"), manifest).unwrap();
    std::fs::write(cases_mod.join("tests/boards.lua"), source).unwrap();

    let run = Command::new(env!("CARGO_BIN_EXE_moonkeep"))
        .arg("test")
        .arg(&cases_mod)
        .current_dir(ROOT)
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&run.stdout);
    assert!(run.status.success(), "{printed}\n{}", String::from_utf8_lossy(&run.stderr));

    let mut answers = vec![Value::Null; cases.len()];
    for (number, json) in printed.lines().filter_map(|line| line.strip_prefix("answer ")?.split_once(' ')) {
        answers[number.parse::<usize>().unwrap()] = serde_json::from_str(json).unwrap();
    }
    answers
}

#[test]
fn tower_cases() {
    let named = std::env::var_os("TOWER_CASES").map(PathBuf::from);
    let path = named.clone().unwrap_or_else(|| Path::new(ROOT).join("../shared/data/tower-cases.jsonl"));
    if named.is_none() && !path.exists() {
        // Straight to the stream, since the test runner hides what a passing test prints.
        writeln!(std::io::stderr(), "SKIPPED tower_cases: set TOWER_CASES to a file of boards").unwrap();
        return;
    }
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let cases: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{} holds no boards", path.display());

    let mut differences = Vec::new();
    for (number, (case, answer)) in (1..).zip(cases.iter().zip(answers(&cases))) {
        for field in ["stable", "wizard", "shell", "place", "route"] {
            let unasked = field == "route" && case[field].is_null();
            if !unasked && answer[field] != case[field] {
                differences
                    .push(format!("board {number}, {field}: got {}, wanted {}", answer[field], case[field]));
            }
        }
    }
    assert!(differences.is_empty(), "{} fields differ:\n{}", differences.len(), differences.join("\n"));
    println!("{} boards agree", cases.len());
}
