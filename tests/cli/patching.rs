//! What the command line shows of patches, modules and progress.

use crate::*;

const POND: &str = r#"-- Counts fish.
local pond = {}
--- Doubles a count.
---@param fish integer How many.
---@param keep? fun(fish: integer): boolean
---@return integer
function pond.double(fish, keep) return 2 * fish end
local kept = progress { runs = 0 }
award "run" { apply = function(progress) progress.runs = progress.runs + 1 end }
system "swim" { run = function() end }
game { start = function() print(kept.runs) earn "run" end }
return pond
"#;

fn with_add_on() -> Desk {
    let desk = Desk::new();
    desk.add_mod("pond", POND);
    desk.write("ice/mod.json", r#"{"name": "ice", "version": "1.0.0", "depends": ["pond"]}"#);
    let ice = "print 'loaded' patch.system 'pond:swim' { enabled = false }
        patch.module 'pond.init' { double = wrap(function(inner, ...) return inner(...) end) }";
    desk.write("ice/init.lua", ice);
    desk
}

#[test]
fn check_says_who_patches_what_and_a_survey_prints_nothing() {
    let desk = with_add_on();
    desk.ok("check ./ice")
        .complains("ice/init.lua:1: ice switches off system \"pond:swim\"\n")
        .complains("ice/init.lua:2: ice wraps double of module \"pond.init\"\n");
    assert_eq!(desk.ok("run ./pond --mod ./ice --ticks 1").out, "loaded\n0\n");
}

#[test]
fn a_modules_functions_are_in_the_reference_and_the_types_even_when_patched() {
    let desk = with_add_on();
    desk.ok("types ./ice --manual manual");
    let read = |path| std::fs::read_to_string(desk.path(path)).unwrap();
    let row =
        "| `double(fish: integer, keep?: fun(fish: integer): boolean)` | `integer` | Doubles a count. |";
    assert!(read("manual/pond.md").contains(row), "{}", read("manual/pond.md"));
    assert!(read("manual/pond.md").contains("| system | `swim` |"));
    assert!(read("ice/.types/pond.lua").contains("---@return integer\nfunction M.double(fish, keep) end"));
    assert!(read("ice/.types/pond/init.lua").starts_with("---@meta pond.init\n"));
}

#[test]
fn run_keeps_progress_only_where_it_is_told_to() {
    let desk = with_add_on();
    let runs = ["", " --progress kept", " --progress kept --record replay.json", "", " --progress kept"];
    let seen = runs.map(|more| desk.ok(&format!("run ./pond --ticks 1{more}")).out);
    assert_eq!(seen.concat(), "0\n0\n1\n0\n2\n");
    desk.ok("replay replay.json --headless");
    assert!(!desk.path("home/progress").exists());
}
