//! Scripts in a save from another version of their mod, or whose mod is missing.

use serde_json::{Value as Json, json};

use super::*;

fn migrated(body: &str, more: &str) -> Result<String, String> {
    let mut simulation = started(&tale("local gold = 7 note 'a' wait(5, 'old') note 'b'"));
    run(&mut simulation, 2);
    let lua = format!("{}\n{more}", tale(body));
    let newer = package(r#"{"name": "pond", "version": "1.1.0"}"#, &[("init.lua", &lua)]);
    let mut simulation = carried(&simulation, Arc::new(Sources::new("pond", [newer]).unwrap()))?;
    run(&mut simulation, 12);
    Ok(format!("{} {}", log(&mut simulation), ask(&mut simulation, "saved.held:alive()")))
}

fn saying(answer: &str) -> String {
    format!("migration '1.1.0' {{ scripts = {{ tale = {answer} }} }}")
}

#[test]
fn a_migration_says_where_to_go_on() {
    let lost = "local gold, coins wait(1, 'first') note 'x' wait(8, 'second') note(gold) say(coins)";
    let kept = "local coins wait(5, 'old') note 'kept' say(coins) wait(1, 'second')";
    let renames = "function(old) old.locals.coins = old.locals.gold * 2 return old.lost and old.label .. 'er' or nil end";
    let moved = format!("local saga = script 'saga' {{ run = function() {kept} end }} {}", saying("saga"));
    for (body, more, said) in [
        (lost, saying("'second'"), "a@0 7@10 nil false"),
        (lost, saying("false"), "a@0 false"),
        (kept, saying("'second'"), "a@0 kept@5 nil false"),
        (kept, saying("false"), "a@0 kept@5 nil false"),
        (kept, saying(renames), "a@0 kept@5 14 false"),
        (&lost.replace("second", "older"), saying(renames), "a@0 7@10 14 false"),
        (lost, moved, "a@0 kept@5 nil false"),
    ] {
        assert_eq!(migrated(body, &more).as_deref(), Ok(said), "{more}");
    }
    assert_says(&migrated(lost, "").unwrap_err(), &["pond:tale", "wait(5, 'old')"]);
    assert_says(&migrated(lost, &saying("'third'")).unwrap_err(), &["\"third\"", "no wait with that label"]);
    assert_says(&migrated(lost, &saying("3")).unwrap_err(), &["goes on from a label", "init.lua:4"]);
}

const REEDS: &str = "local saved = state { grown = 0 }
    local grow = script 'grow' { run = function(height) wait(5) saved.grown = height * world.tick() end }
    on('started', function() grow:start(100) end)
    return saved";

fn with_reeds(name: &str, lua: &str) -> Arc<Sources> {
    let manifest = format!(r#"{{"name": "{name}", "version": "1.0.0", "depends": ["pond"]}}"#);
    Arc::new(
        Sources::new("pond", [pond(KIT).mods()[0].clone(), package(&manifest, &[("init.lua", lua)])])
            .unwrap(),
    )
}

fn growing() -> Simulation {
    let mut simulation = Simulation::load_quietly(with_reeds("reeds", REEDS)).unwrap();
    simulation.start(&Start::default()).unwrap();
    simulation
}

#[test]
fn a_missing_mod_s_scripts_lie_dormant_until_it_comes_back() {
    let mut without = carried(&growing(), pond(KIT)).unwrap();
    run(&mut without, 8);
    let mut again =
        carried(&without, with_reeds("reeds", &REEDS.replace("wait(5)", "print() wait(5)"))).unwrap();
    run(&mut again, 3);
    assert_eq!(ask(&mut again, "require('reeds.init').grown"), "900");
}

#[test]
fn a_renamed_mod_keeps_its_scripts_and_a_removed_script_is_refused() {
    let renamed = format!("migration '1.0.0' {{ was = 'reeds' }} {REEDS}");
    let mut simulation = carried(&growing(), with_reeds("rushes", &renamed)).unwrap();
    run(&mut simulation, 6);
    assert_eq!(ask(&mut simulation, "require('rushes.init').grown"), "500");
    let refusal = carried(&growing(), with_reeds("reeds", "")).err().unwrap();
    assert_says(&refusal, &["script \"reeds:grow\"", "no longer declared"]);
}

#[test]
fn a_save_with_damaged_scripts_is_refused() {
    fn spoil(json: &mut Json, key: &str, junk: &Json) {
        match json {
            Json::Object(members) => members.iter_mut().for_each(|(name, value)| {
                if name == key { *value = junk.clone() } else { spoil(value, key, junk) }
            }),
            Json::Array(items) => items.iter_mut().for_each(|item| spoil(item, key, junk)),
            _ => {}
        }
    }
    let mut simulation = growing();
    let whole: Json = serde_json::from_slice(&simulation.snapshot().unwrap().to_bytes()).unwrap();
    let outline =
        r#"{"parameters":[],"steps":[],"locals":[],"waits":[{"kind":"wait","text":"","line":1,"step":3}]}"#;
    for (key, junk) in [
        ("layer", json!("other")),
        ("frames", json!([])),
        ("conditions", json!([{}])),
        ("ticket", json!(1)),
        ("running", json!("x")),
        ("run", json!("{")),
        ("run", json!(outline)),
    ] {
        let mut document = whole.clone();
        spoil(&mut document, key, &junk);
        let saved = Snapshot::from_bytes(document.to_string().as_bytes()).unwrap();
        assert_says(&simulation.restore(&saved).expect_err(key).to_string(), &["damaged, in its scripts"]);
    }
}
