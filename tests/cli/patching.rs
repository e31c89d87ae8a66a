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

/// An add-on with a patch for each of a game's declarations, as `change` writes it.
fn patch_everything(desk: &Desk, game: &str, change: impl Fn(&Json) -> Option<String>) -> String {
    let dump: Json = serde_json::from_str(&desk.ok(&format!("check {game} --dump")).out).unwrap();
    let mut lua = String::from("local same = wrap(function(inner, ...) return inner(...) end)\n");
    for (plural, named) in dump.as_object().unwrap().iter().filter(|(plural, _)| *plural != "prototypes") {
        let kind = plural.trim_end_matches('s');
        let declared =
            named.as_object().into_iter().flatten().filter(|(_, it)| it["declared_at"].is_string());
        for (name, declared) in declared {
            lua.extend(change(declared).map(|change| format!("patch.{kind} {name:?} {{ {change} }}\n")));
        }
    }
    desk.write("all/mod.json", &format!(r#"{{"name": "all", "version": "1.0.0", "depends": ["{game}"]}}"#));
    desk.write("all/tests/view.lua", "test('it shows', function(t) t:ticks(2) t:click(1, 1) t:key 'a' end)");
    lua
}

/// Which table of the source a value is follows the mods that are loaded, and is not hashed.
fn without_origins(value: &Json) -> Json {
    match value {
        Json::Array(items) => items.iter().map(without_origins).collect(),
        Json::Object(members) => {
            let kept = members.iter().filter(|(key, _)| *key != "$frozen");
            kept.map(|(key, value)| (key.clone(), without_origins(value))).collect()
        }
        other => other.clone(),
    }
}

#[test]
fn wrapping_every_function_of_a_game_changes_nothing() {
    for game in GAMES {
        let desk = Desk::new();
        let mut lua = patch_everything(&desk, game, |declared| {
            let functions = declared.as_object()?.iter().filter(|(_, value)| *value == "function");
            let wraps: String = functions.map(|(option, _)| format!("{option} = same, ")).collect();
            Some(wraps).filter(|wraps| !wraps.is_empty())
        });
        desk.ok(&format!("types {game} --out types"));
        let mut module = "";
        let types = ["core", game]
            .map(|name| std::fs::read_to_string(desk.path(&format!("types/{name}.lua"))).unwrap());
        for line in types.iter().flat_map(|text| text.lines()) {
            module = line.strip_prefix("---@class ").unwrap_or(module);
            if let Some((name, _)) = line.strip_prefix("function M.").and_then(|rest| rest.split_once('(')) {
                lua += &format!("patch.module {module:?} {{ {name} = same }}\n");
            }
        }
        assert!(lua.matches("patch.module").count() > 100 && lua.contains("patch.panel"), "{lua}");
        let run = |lua: &str| {
            desk.write("all/init.lua", lua);
            let ended =
                desk.ok(&format!("run {game} --mod ./all --bot --ticks 200 --json --save s.json")).json();
            let save: Json = serde_json::from_slice(&std::fs::read(desk.path("s.json")).unwrap()).unwrap();
            (ended, ["entities", "board", "random"].map(|part| without_origins(&save[part])))
        };
        // A wrapper that waits is a saved frame of its script, so that alone may show in the hash.
        let others: Vec<_> = lua.lines().filter(|line| !line.starts_with("patch.script")).collect();
        let (plain, (ended, world)) =
            (desk.ok(&format!("run {game} --bot --ticks 200 --json")).json(), run(&others.join("\n")));
        assert_eq!(ended, plain);
        assert!(run(&lua).1 == world && !world.contains(&Json::Null), "{game}");
        desk.ok("test ./all");
    }
}

#[test]
fn a_game_with_everything_switched_off_starts_and_shows_nothing() {
    let desk = Desk::new();
    let off = |declared: &Json| declared["enabled"].is_boolean().then(|| "enabled = false".to_owned());
    let lua = patch_everything(&desk, "rts", off);
    desk.write("all/init.lua", &lua);
    let test = "test('it is still', function(t) t:bots() t:ticks(50) t:click(1, 1) t:key 'q' t:hides 'Idle'
        t:equal({ t:music(), world.players()[1].purse.gold }, { nil, world.players()[2].purse.gold })
        t:equal(#world.all 'site', 0) end)";
    desk.write("all/tests/view.lua", test);
    assert_eq!(desk.ok("test ./all").last_line(), "1 passed, 0 failed");
}

#[test]
fn a_trait_gains_a_field_and_a_tick_and_the_rts_strikes_through_a_wrapper() {
    let desk = Desk::new();
    desk.write("bursts/mod.json", r#"{"name": "bursts", "version": "1.0.0", "depends": ["rts"]}"#);
    let lua = r#"local saved = state { ticks = 0, strikes = 0 }
        patch.trait "weapon" { config = { burst = field.integer { 1 } },
          tick = wrap(function(inner, self) inner(self) saved.ticks = saved.ticks + self.weapon.burst end) }
        patch.module "rts.rules.blows" {
          strike = wrap(function(inner, ...) saved.strikes = saved.strikes + 1 return inner(...) end) }"#;
    desk.write("bursts/init.lua", lua);
    let test = r#"local arena = require "rts.tests.lib.arena"
        test("a fight", function(t)
          local blue, red = arena.open(t)
          arena.put(blue, "rts:footman", 12, 12)
          local grunt = arena.dummy(red, "rts:grunt", 13, 12)
          t:wait(30, function() return grunt.health.left < grunt.health.max end)
          t:equal(t:state("bursts"), { ticks = world.tick(), strikes = 1 })
        end)"#;
    desk.write("bursts/tests/fight.lua", test);
    assert_eq!(desk.ok("test ./bursts").last_line(), "1 passed, 0 failed");
}
