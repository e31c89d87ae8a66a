//! The bundled games and mods, whole.

use crate::*;

#[test]
fn every_bundled_mod_is_sound_and_passes_its_tests() {
    let desk = Desk::new();
    for folder in [mods_in("base_game"), mods_in("mods")].concat() {
        desk.run(&["check", &folder]).with_status(0).complains("0 errors, 0 warnings");
        let tested = desk.run(&["test", &folder]).with_status(0);
        let has_lua = moonkeep_sim::Package::read(folder.as_ref()).unwrap().scripts().next().is_some();
        assert_eq!(!tested.last_line().starts_with("0 passed"), has_lua, "{folder} has Lua and no tests");
    }
}

/// A bot game must end, and on one hash whether it runs straight, beside a twin, through a save, or as a replay.
fn assert_one_ending(game: &str, seed: u32, ticks: u32) {
    let (desk, run) = (Desk::new(), format!("run {game} --bot --json"));
    let straight = desk.ok(&format!("{run} --seed {seed} --ticks {ticks} --record replay.json")).json();
    assert!(!straight["outcome"].is_null(), "{straight}");
    let half = straight["tick"].as_u64().unwrap() / 2;
    desk.ok(&format!("{run} --seed {seed} --ticks {half} --verify --save half.json"));
    assert_eq!(desk.ok(&format!("{run} --load half.json --ticks {ticks} --verify")).json(), straight);
    assert_eq!(desk.ok("replay replay.json --headless --json").json(), straight);
}

#[test]
fn tower_bot_games_have_one_ending() {
    assert_one_ending("tower", 1, 200_000);
}

#[test]
fn dungeon_bot_games_have_one_ending() {
    (1..=2).for_each(|seed| assert_one_ending("dungeon", seed, 1_000_000));
}

#[test]
fn rts_bot_games_have_one_ending() {
    (1..=2).for_each(|seed| assert_one_ending("rts", seed, 36_000));
}

#[test]
fn bot_games_on_hexes_have_one_ending() {
    assert_one_ending(&format!("{ROOT}/mods/banners"), 1, 9_000);
}

#[test]
fn two_mods_on_one_event_and_prototype_work_in_either_order() {
    let desk = Desk::new();
    let ending = |first: &str, second: &str| {
        for (name, after) in [(first, "core"), (second, first)] {
            let manifest =
                format!(r#"{{"name": "{name}", "version": "1.0.0", "depends": ["tower", "{after}"]}}"#);
            desk.write(&format!("{name}/mod.json"), &manifest);
            desk.write(
                &format!("{name}/init.lua"),
                &std::fs::read_to_string(format!("{ROOT}/mods/{name}/init.lua")).unwrap(),
            );
        }
        desk.ok("run tower --bot --ticks 3000 --verify --json --mod shields --mod lucky").json()
    };
    let together = ending("shields", "lucky");
    assert_eq!(together, ending("lucky", "shields"));
    assert_ne!(together, desk.ok("run tower --bot --ticks 3000 --json --mod lucky").json());
}

#[test]
fn the_types_and_the_reference_are_fresh() {
    let desk = Desk::new();
    desk.ok("types core tower dungeon rts marches --out types --manual docs/reference");
    for folder in ["types", "docs/reference"] {
        for made in std::fs::read_dir(desk.path(folder)).unwrap().map(Result::unwrap) {
            let kept = Path::new(ROOT).join(folder).join(made.file_name());
            let read = |path: &Path| std::fs::read_to_string(path).unwrap_or_default().replace('\r', "");
            let mend =
                "cargo run -- types core tower dungeon rts marches --out types --manual docs/reference";
            assert!(read(&kept) == read(&made.path()), "{} is stale; run {mend}", kept.display());
        }
    }
}

#[test]
fn the_skirmish_example_runs_unchanged() {
    let folder = std::env::var("SKIRMISH_DIR").unwrap_or(format!("{ROOT}/../shared/examples/skirmish"));
    if !Path::new(&folder).exists() {
        return eprintln!("skipped: SKIRMISH_DIR does not name a folder");
    }
    let desk = Desk::new();
    assert_eq!(desk.run(&["test", &folder]).with_status(0).last_line(), "1 passed, 0 failed");
    assert_eq!(desk.run(&["run", &folder, "--set", "units=10000", "--ticks", "100"]).out, "kills 33218\n");
}

#[test]
fn all_the_example_mods_of_a_game_play_to_an_end_together() {
    let desk = Desk::new();
    for game in GAMES {
        let mut arguments =
            vec!["run", game, "--bot", "--seed", "1", "--ticks", "1000000", "--verify", "--json"];
        let mut folders = mods_in("mods");
        folders.retain(|folder| {
            let manifest = std::fs::read_to_string(Path::new(folder).join("mod.json")).unwrap();
            !serde_json::from_str::<Json>(&manifest).unwrap()["depends"][game].is_null()
        });
        assert!(!folders.is_empty(), "{game} has no example mod");
        arguments.extend(folders.iter().flat_map(|folder| ["--mod", folder]));
        assert!(!desk.run(&arguments).with_status(0).json()["outcome"].is_null(), "{game} did not end");
    }
}

#[test]
fn what_new_writes_is_sound_and_runs() {
    let desk = Desk::new();
    for game in GAMES.map(Some).into_iter().chain([None]) {
        let folder = format!("My mods/1st {} mod", game.unwrap_or("own"));
        let made_for = game.map(|game| vec!["--for", game]).unwrap_or_default();
        desk.run(&[&["new", &folder], &made_for[..]].concat()).with_status(0);
        desk.run(&["check", &folder]).with_status(0).complains("0 errors, 0 warnings");
        assert!(!desk.run(&["test", &folder]).with_status(0).last_line().starts_with('0'));
        desk.run(&["run", game.unwrap_or(&folder), "--mod", &folder, "--bot", "--ticks", "100"])
            .with_status(0);
        assert!(desk.path(&folder).join(".types/engine.lua").exists());
        desk.run(&["new", &folder]).with_status(1).complains("already");
    }
}

#[test]
fn the_example_games_come_with_the_program_and_give_way_to_a_users_own() {
    let desk = Desk::new();
    for game in ["banners", "colony", "emberdeep"] {
        assert_eq!(desk.ok(&format!("run {game} --bot --ticks 20 --json")).json()["tick"], 20);
    }
    desk.run(&["uninstall", "colony"]).with_status(1).complains("colony comes with Moonkeep");
    desk.write("mine/mod.json", r#"{"name": "colony", "version": "0.1.0"}"#);
    desk.write("mine/init.lua", "game { start = function() world.finish 'mine' end }");
    desk.ok("pack ./mine --out home/mods");
    assert_eq!(desk.ok("run colony --ticks 5 --json").json()["outcome"], "mine");
}
