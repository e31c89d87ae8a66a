//! What a release wrote or offered keeps working. The files in `tests/released` are only ever added to.

use std::collections::BTreeSet;

use crate::*;

#[rustfmt::skip]
#[path = "../released/rust_items.rs"]
mod rust_items;
#[rustfmt::skip]
#[path = "../released/rust_items_2.rs"]
mod rust_items_2;

fn kept(path: &str) -> String {
    format!("{ROOT}/tests/released/{path}")
}

#[test]
fn old_mods_and_their_maps_work() {
    for game in GAMES {
        let (desk, folder) = (Desk::new(), kept(&format!("format-1/{game}/mod")));
        desk.run(&["check", &folder]).with_status(0).complains("0 errors, 0 warnings");
        assert_eq!(desk.run(&["test", &folder]).with_status(0).last_line(), "1 passed, 0 failed");
    }
}

/// An add-on of the game that declares these traits and locals loads.
fn assert_left_to_add_ons(game: &str, traits: &str, locals: &str) {
    let desk = Desk::new();
    desk.write(
        "probe/mod.json",
        &format!(r#"{{ "name": "probe", "version": "1.0.0", "depends": {{ "{game}": "*" }} }}"#),
    );
    let traits: String = traits.split(' ').map(|name| format!("trait {name:?} {{}}\n")).collect();
    let locals: String = locals.split(' ').map(|name| format!("locals {{ {name} = false }}\n")).collect();
    desk.write("probe/init.lua", &(traits + &locals));
    desk.run(&["run", game, "--mod", "./probe", "--ticks", "1"]).with_status(0);
}

/// All mods share the names of traits and of locals, and these were free in the first release.
#[test]
fn old_mods_keep_the_plain_names_that_were_free() {
    assert_left_to_add_ons("rts", "hero flying wall item", "formation line");
    assert_left_to_add_ons("tower", "explodes regenerates", "rank following");
    assert_left_to_add_ons("dungeon", "hero", "perk");
}

#[test]
fn old_saves_open_whole_and_play_on() {
    for game in GAMES {
        let [folder, save] = ["mod", "save.json"].map(|file| kept(&format!("format-1/{game}/{file}")));
        let saved: Json = serde_json::from_slice(&std::fs::read(&save).unwrap()).unwrap();
        let words = ["run", game, "--mod", &folder, "--load", &save, "--ticks", "100", "--verify", "--json"];
        let ran = Desk::new().run(&words).with_status(0);
        assert_eq!(ran.err, "", "nothing may lie dormant");
        assert_eq!(ran.json()["tick"], saved["root"]["tick"].as_u64().unwrap() + 100);
    }
}

/// A replay holds the game's Lua as it was released, so this guards the API and the simulation's version too.
#[test]
fn old_replays_check_out() {
    for game in GAMES {
        let replay = kept(&format!("format-1/{game}/replay.json"));
        let recorded: Json = serde_json::from_slice(&std::fs::read(&replay).unwrap()).unwrap();
        let ran = Desk::new().run(&["replay", &replay, "--headless", "--json"]).with_status(0);
        assert_eq!((&ran.json()["hash"], ran.err.as_str()), (&recorded["hash"], ""));
    }
}

/// Each line of a list is a place, a colon and the names in it. `RELEASE=1` adds today's names to the list.
fn assert_still_offered(list: &str, offered: BTreeSet<(String, String)>) {
    let (text, mut released) = (std::fs::read_to_string(kept(list)).unwrap(), BTreeSet::new());
    for line in text.lines() {
        let (place, names) = line.split_once(": ").unwrap();
        released.extend(names.split(' ').map(|name| (place.to_owned(), name.to_owned())));
    }
    let gone = Vec::from_iter(released.difference(&offered));
    assert!(gone.is_empty(), "these are gone: {gone:?}");
    if std::env::var_os("RELEASE").is_some() {
        let line = |group: &[&(String, String)]| {
            let names: Vec<_> = group.iter().map(|(_, name)| name.as_str()).collect();
            format!("{}: {}\n", group[0].0, names.join(" "))
        };
        let added = Vec::from_iter(offered.difference(&released));
        let lines: String = added.chunk_by(|a, b| a.0 == b.0).map(line).collect();
        return std::fs::write(kept(list), text + &lines).unwrap();
    }
    assert!(!released.is_empty(), "{list} is empty");
}

#[test]
fn old_lua_names_are_there() {
    let (desk, mut offered) = (Desk::new(), BTreeSet::new());
    desk.ok("types core tower dungeon rts --out types --manual manual");
    for page in ["engine", "core"].into_iter().chain(GAMES) {
        let (mut section, mut place) = (String::new(), String::new());
        for line in std::fs::read_to_string(desk.path(&format!("manual/{page}.md"))).unwrap().lines() {
            if let Some(title) = line.strip_prefix("## ") {
                section = format!("{page} {}", title.to_lowercase());
                place = if page == "engine" { page.into() } else { section.clone() };
            } else if let Some(name) = line.strip_prefix("### ") {
                offered.insert((section.clone(), name.into()));
                place = format!("{section} {name}");
            } else if let Some(row) = line.strip_prefix("| `") {
                offered.insert((place.clone(), row.split(['`', '(']).next().unwrap().into()));
            }
        }
    }
    assert_still_offered("lua-names.txt", offered);
}

/// Add-ons `require` these. `*` stands for the module itself.
#[test]
fn the_games_old_modules_and_their_functions_are_there() {
    let (released, mut offered) =
        (std::fs::read_to_string(kept("lua-modules.txt")).unwrap(), BTreeSet::new());
    for game in GAMES {
        let desk = Desk::new();
        let modules =
            BTreeSet::from_iter(released.lines().filter_map(|line| line.split(':').next())).into_iter();
        let is_loaded = |module: &&str| module.starts_with(game) || module.starts_with("core.");
        let lua: String = modules.filter(is_loaded).map(|module| format!("list({module:?})\n")).collect();
        desk.write(
            "probe/mod.json",
            &format!(
                r#"{{ "name": "probe", "version": "1.0.0", "depends": {{ "core": "*", "{game}": "*" }} }}"#
            ),
        );
        desk.write("probe/init.lua", &(LIST_FUNCTIONS.to_owned() + &lua));
        let listed = desk.run(&["run", game, "--mod", "./probe", "--ticks", "0"]).with_status(0).out;
        let pairs = listed.lines().filter_map(|line| line.split_once('\t'));
        offered.extend(pairs.map(|(module, name)| (module.to_owned(), name.to_owned())));
    }
    assert_still_offered("lua-modules.txt", offered);
}

const LIST_FUNCTIONS: &str = r#"
local function list(name)
  local module = require(name)
  print(name, "*")
  for key, value in pairs(type(module) == "table" and module or {}) do
    if type(value) == "function" then print(name, key) end
  end
end
"#;

#[test]
fn old_commands_and_flags_are_there() {
    let (desk, mut offered) = (Desk::new(), BTreeSet::new());
    let help = desk.ok("--help").out;
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    for command in commands.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help") {
        for line in desk.ok(&format!("{command} --help")).out.lines() {
            let words = line.split([' ', ',']).filter(|word| !word.is_empty());
            let flags = words.take_while(|word| word.starts_with('-') && word.len() > 1);
            offered.extend(flags.map(|flag| (command.to_owned(), flag.to_owned())));
        }
    }
    assert_still_offered("flags.txt", offered);
}

/// These hold scripts that wait, hexes, messages and a campaign's progress.
#[test]
fn saves_and_a_replay_of_simulation_2_play_on() {
    for game in ["marches", "banners", "colony", "emberdeep"] {
        let save = kept(&format!("simulation-2/{game}.json"));
        let saved: Json = serde_json::from_slice(&std::fs::read(&save).unwrap()).unwrap();
        let ran = Desk::new()
            .run(&["run", game, "--load", &save, "--ticks", "60", "--verify", "--json"])
            .with_status(0);
        assert_eq!(ran.err, "", "nothing may lie dormant");
        assert_eq!(ran.json()["tick"], saved["root"]["tick"].as_u64().unwrap() + 60);
    }
    let replay = kept("simulation-2/ferry-replay.json");
    let recorded: Json = serde_json::from_slice(&std::fs::read(&replay).unwrap()).unwrap();
    let ran = Desk::new().run(&["replay", &replay, "--headless", "--json"]).with_status(0);
    assert_eq!((&ran.json()["hash"], ran.err.as_str()), (&recorded["hash"], ""));
}

#[test]
fn a_mod_from_an_old_index_reads_its_old_progress() {
    let desk = Desk::new();
    desk.run(&["install", "ferry", "--index", &kept("simulation-2/index")]).with_status(0);
    desk.write(
        "kept/ferry.json",
        &std::fs::read_to_string(kept("simulation-2/progress/ferry.json")).unwrap(),
    );
    assert!(desk.ok("run ferry --progress kept --ticks 0").out.contains("crossings so far: 3"));
}
