//! Manifests, load order, and finding files.

use moonkeep_sim::Manifest;

use crate::*;

fn with(name: &str, more: &str, lua: &str) -> Arc<Package> {
    package(&format!("{{\"name\": \"{name}\", \"version\": \"1.0.0\"{more}}}"), &[("init.lua", lua)])
}

#[test]
fn mods_load_by_dependency_and_then_by_name() {
    let mods = [
        with("c", "", ""),
        with("a", r#", "depends": {"d": "*"}"#, ""),
        with("d", "", ""),
        with("b", r#", "optional": {"c": "^1", "z": "*"}"#, ""),
    ];
    let sources = Sources::new("a", mods).unwrap();
    assert_eq!(sources.mods().iter().map(|each| each.name()).collect::<String>(), "cbda");
}

#[test]
fn requirements_that_cannot_be_met_name_the_manifest() {
    for (a, b, words) in [
        (r#", "depends": {"b": "*"}"#, r#", "depends": {"a": "*"}"#, "a → b → a"),
        (r#", "depends": {"b": ">=2"}"#, "", "the one here is 1.0.0"),
        (r#", "conflicts": ["b"]"#, "", "conflicts with \"b\""),
        (r#", "engine": ">=99""#, "", "needs Moonkeep >=99"),
    ] {
        assert_says(
            &Sources::new("a", [with("a", a, ""), with("b", b, "")]).unwrap_err().to_string(),
            &[words, "mod.json:1"],
        );
    }
}

#[test]
fn a_bad_manifest_says_what_is_wrong() {
    for (text, words) in [
        ("{\"name\": \"a\"}", "version"),
        ("{\"name\": \"a\", \"version\": \"1.0\"}", "three numbers"),
        ("{\"name\": \"a b\", \"version\": \"1.0.0\"}", "letters"),
        ("{\"name\": \"a\", \"version\": \"1.0.0\", \"depend\": {}}", "did you mean \"depends\""),
        ("{\"name\": \"a\", \"version\": \"1.0.0\",}", "trailing comma"),
    ] {
        assert_says(&Manifest::parse(text.as_bytes()).unwrap_err().to_string(), &[words]);
    }
    assert!(
        Manifest::parse("\u{feff}{\r\n\"version\": \"1.0.0\", \"author\": \"\", \"name\": \"a\"}".as_bytes())
            .is_ok()
    );
}

#[test]
fn files_load_in_path_order_but_for_hidden_ones_tests_and_libraries() {
    let note = "ORDER = (ORDER or '') .. ... .. ' '";
    let files = [
        "b.lua",
        "a/z.lua",
        "a.lua",
        ".x.lua",
        "a/.#y.lua",
        "b.lua~",
        "tests/t.lua",
        "lib/unused.lua",
        "lib/used.lua",
    ];
    let mut files: Vec<_> = files.into_iter().map(|path| (path, note)).collect();
    files.push(("c.lua", "require 'used' require 'pond.a' game {}"));
    let mut simulation = Simulation::load_quietly(pond_of(&files)).unwrap();
    simulation.start(&Start::default()).unwrap();
    assert_eq!(ask(&mut simulation, "ORDER"), r#""pond.a pond.a.z pond.b pond.lib.used ""#);
}

#[test]
fn names_are_resolved_where_they_are_written() {
    let base = "trait 'fish' { config = { eats = field.prototype {}, speed = 2 } } prototype 'fly' {} \
        prototype 'carp' { fish = { eats = 'fly' } } prototype 'koi' { extends = 'carp' } game {}";
    let add_on = "prototype 'fly' {} prototype 'pike' { extends = 'pond:carp' } trait 'plain' {} \
        patch 'pond:koi' { fish = { eats = 'fly' } } patch 'pond:carp' { fish = { speed = scale(3) } }";
    let sources =
        Sources::new("pond", [with("pond", "", base), with("more", r#", "depends": ["pond"]"#, add_on)]);
    let mut simulation = Simulation::load_quietly(Arc::new(sources.unwrap())).unwrap();
    assert_says(&moonkeep_sim::Problems(simulation.validate()).to_string(), &["warning", "more_plain"]);
    simulation.start(&Start::default()).unwrap();
    let line = "local koi, pike = prototypes.get('koi').fish, prototypes.get('more:pike').fish return koi.eats, pike.eats, koi.speed";
    assert_eq!(ask(&mut simulation, line), "more:fly, pond:fly, 6");

    let clash = Sources::new("pond", [with("pond", "", base), with("zoo", "", "trait 'fish' {}")]).unwrap();
    assert_says(&failure_of(Arc::new(clash)), &["pond/init.lua:1", "zoo"]);
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_out_of_a_mod() {
    let folder = tempfile::tempdir().unwrap();
    let inside = folder.path().join("pond");
    std::fs::create_dir(&inside).unwrap();
    std::fs::write(inside.join("mod.json"), r#"{"name": "pond", "version": "1.0.0"}"#).unwrap();
    std::fs::write(folder.path().join("outside.lua"), "return 1").unwrap();
    std::fs::write(inside.join("init.lua"), "require '...outside'").unwrap();
    let sources = Sources::new("pond", [Arc::new(Package::read(&inside).unwrap())]).unwrap();
    assert_says(&failure_of(Arc::new(sources)), &["there is no file"]);
    std::os::unix::fs::symlink("../outside.lua", inside.join("link.lua")).unwrap();
    assert_says(&Package::read(&inside).unwrap_err().to_string(), &["link.lua", "a link"]);
}
