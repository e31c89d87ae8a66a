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
fn optional_mods_in_a_cycle_load_in_a_fixed_order() {
    for (more, order) in [
        ([r#""optional": ["b"]"#, r#""optional": ["a"]"#, r#""optional": ["c"]"#], "abc"),
        ([r#""depends": ["b"]"#, r#""optional": ["a"]"#, r#""depends": ["a"]"#], "bac"),
        // The first only waits for the cycle, so its wish is still met.
        ([r#""optional": ["c"]"#, r#""optional": ["c"]"#, r#""optional": ["b"]"#], "bca"),
    ] {
        let mods = ["a", "b", "c"].iter().zip(more).map(|(name, more)| with(name, &format!(", {more}"), ""));
        let sources = Sources::new("a", mods.rev()).unwrap();
        assert_eq!(sources.mods().iter().map(|each| each.name()).collect::<String>(), order);
    }
    let hard =
        [("a", r#", "optional": ["b"]"#), ("b", r#", "depends": ["c"]"#), ("c", r#", "depends": ["b"]"#)];
    let refusal = Sources::new("a", hard.map(|(name, more)| with(name, more, ""))).unwrap_err();
    assert_says(&refusal.message, &[": b → c → b"]);
}

#[test]
fn a_pre_release_is_a_version_like_any_other() {
    let beta = package(r#"{"name": "b", "version": "1.2.0-beta"}"#, &[]);
    let among = [
        "*",
        "^1",
        "1.*",
        "~1.2",
        ">=1.1.9",
        "<1.2.0",
        "<2",
        "=1.2.0-beta",
        ">=1.2.0-alpha",
        ">=1.0.0-rc, <2",
    ];
    let outside = [">=1.2.0", "=1.2.0", "^2", "<1.2.0-alpha", "<1.1"];
    for versions in among.iter().chain(&outside) {
        let loads = |key: &str| {
            Sources::new("a", [with("a", &format!(r#", "{key}": {{"b": "{versions}"}}"#), ""), beta.clone()])
                .is_ok()
        };
        let is_among = among.contains(versions);
        assert_eq!([loads("depends"), loads("optional"), !loads("conflicts")], [is_among; 3], "{versions}");
    }
}

#[test]
fn of_several_copies_the_newest_that_fits_is_taken_with_a_warning() {
    let home = tempfile::tempdir().unwrap();
    let install = |path: &str, name: &str, version: &str, more: &str| {
        let manifest = format!(r#"{{"name": "{name}", "version": "{version}"{more}}}"#);
        let (path, bytes) = match path.ends_with(".zip") {
            true => (path.to_owned(), package(&manifest, &[]).to_zip().unwrap()),
            false => (format!("{path}/mod.json"), manifest.into_bytes()),
        };
        moonkeep_sim::files::write_whole(&home.path().join(path), &bytes).unwrap();
    };
    let folders = ["first", "second"].map(|name| home.path().join(name));
    let library = Library::of_folders(folders.into(), home.path().into());
    let sources =
        |mods: &str| library.sources("pond", &Vec::from_iter(mods.split(' ').map(String::from))).unwrap();
    let taken = |mods: &str| sources(mods).package("ice").unwrap().manifest.version.to_string();
    install("first/pond", "pond", "1.0.0", "");
    install("first/ice-9", "ice", "9.0.0", "");
    assert_eq!(sources("ice").warnings().count(), 0);

    install("first/ice-10", "ice", "10.0.0", "");
    install("first/ice-11", "ice", "11.0.0", r#", "depends": {"pond": "^2"}"#);
    install("first/ice-12", "ice", "12.0.0", r#", "engine": ">=99""#);
    install("first/ice-13", "ice", "13.0.0", r#", "depends": ["snow"]"#);
    install("second/ice", "ice", "20.0.0", "");
    assert_eq!(taken("ice"), "10.0.0");
    let warnings = Simulation::load_quietly(Arc::new(sources("ice"))).unwrap().take_warnings();
    assert_says(&warnings[0].to_string(), &["warning", "using 10.0.0 in", "9.0.0 in", "ice-9", "20.0.0 in"]);

    install("first/skates", "skates", "1.0.0", r#", "depends": ["blades"]"#);
    install("first/blades", "blades", "1.0.0", r#", "depends": {"ice": "^9"}"#);
    install("first/salt", "salt", "1.0.0", r#", "conflicts": {"ice": "<20"}"#);
    assert_eq!([taken("ice skates"), taken("skates"), taken("ice salt")], ["9.0.0", "9.0.0", "20.0.0"]);

    install("first/a.zip", "ice", "10.0.0", "");
    assert!(sources("ice").package("ice").unwrap().folder.is_some(), "a folder wins over its zip");
    install("first/b.zip", "ice", "10.1.0", "");
    assert_eq!(taken("ice"), "10.1.0");
}

#[test]
fn an_add_on_of_another_game_is_refused_as_that() {
    let start = |lake: &str, mods: &[(&str, &str, &str)]| {
        let games = [with("pond", "", "trait 'fish' {} game {}"), with("lake", "", lake)];
        let more =
            mods.iter().map(|(name, needs, lua)| with(name, &format!(r#", "depends": [{needs}]"#), lua));
        let sources = Sources::new("pond", games.into_iter().chain(more)).unwrap();
        Session::start(Library::default(), sources, Start::default())
            .err()
            .map(|problems| problems.to_string())
    };
    for lake in ["trait 'fish' {} game {}", "game {}"] {
        let refusal = start(lake, &[("boats", r#""lake""#, ""), ("oars", r#""boats""#, "")]).unwrap();
        assert_says(&refusal, &["This add-on is for lake", "boats/mod.json"]);
    }
    assert_says(&start("trait 'fish' {} game {}", &[]).unwrap(), &["\"lake\" is a game of its own"]);
    assert_eq!(start("-- no game {}", &[("boats", r#""lake""#, "")]), None, "a library");
    assert_eq!(start("game {}", &[("canal", r#""lake", "pond""#, "")]), None, "an add-on for both");
}

#[test]
fn a_bad_manifest_says_what_is_wrong() {
    for (text, words) in [
        ("{\"name\": \"a\"}", "version"),
        ("{\"name\": \"a\", \"version\": \"1.0\"}", "three numbers"),
        ("{\"name\": \"a b\", \"version\": \"1.0.0\"}", "letters"),
        ("{\"name\": \"a\", \"version\": \"1.0.0\", \"depend\": {}}", "did you mean \"depends\""),
        ("{\"name\": \"a\", \"version\": \"1.0.0\",}", "trailing comma"),
        ("// Mine\n{}", "no comments"),
        ("{\n  -- Mine\n}", "no comments"),
        ("```json\n{}\n```", "remove the lines of ```"),
        ("{'name': 'a'}", "plain double quotes"),
        ("{\"name\": “a”}", "plain double quotes"),
        ("{\"name\":\u{a0}\"a\"}", "no-break space"),
        ("{\"format\": \"1\"}", "its \"format\" is \"1\", and not a whole number"),
    ] {
        assert_says(&Manifest::parse(text.as_bytes()).unwrap_err().to_string(), &[words]);
    }
    assert!(
        Manifest::parse(
            "\u{feff}{\r\n\"version\": \"1.0.0\", \"format\": 1.0, \"author\": \"\", \"name\": \"a\"}"
                .as_bytes()
        )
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

#[test]
fn a_legend_whose_sign_is_several_code_points_says_so() {
    let map =
        r#"{"format": 1, "layers": [{"name": "a", "legend": {"e\u0301": "mud"}, "rows": ["e\u0301"]}]}"#;
    let rules =
        pond_of(&[("init.lua", "prototype 'mud' {} map 'cove' { file = 'cove.json' }"), ("cove.json", map)]);
    assert_says(&failure_of(rules), &["cove.json", "is 2 code points"]);
}
