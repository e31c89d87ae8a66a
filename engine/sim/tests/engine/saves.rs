//! Saves hold everything, and open under other rules.

use serde_json::Value as Json;

use crate::*;

const POND: &str = "local saved = state { odd = false, best = 'none' }
    trait 'fish' { config = { speed = 1 }, state = { hunger = field.number { 0 }, friend = false } }
    prototype 'carp' { fish = {} } layer 'mud' {} event 'feed' {}
    on('feed', function(data, fish) fish.fish.hunger = data.left end)
    Vector = class 'vector' function Vector:sum() return self[1] + self[2] end
    game { start = function() grid.resize(3, 2) grid.set('mud', 2, 1, -7) world.spawn('carp', { x = 1.5, fish = { hunger = 4 } }) end }";

#[test]
fn every_kind_of_value_comes_back() {
    let mut simulation = started(POND);
    let fill = "local carp, shared, dead = world.entity(1), { 1 }, world.spawn('carp', { x = 2, y = 1, team = 3 })
        dead.fish.hunger = 9 dead:despawn() carp.fish.friend = nil carp:after(2, 'feed', { left = 1 })
        local ring = { shared, shared } ring.next = ring
        local chain = {} for _ = 1, 50000 do chain = { chain } end
        saved.best = nil
        saved.odd = { ring = ring, chain = chain, dead = dead, mine = carp.fish, all = saved, v = setmetatable({ 3, 4 }, Vector),
          [carp] = carp.prototype, [carp.prototype] = math.huge, [true] = -math.huge, [0.5] = 0.1 + 0.2, [1] = -0, [3] = 2 ^ 63,
          ['1'] = 'a\\0\\255', ['$table'] = '$entity', [''] = {} }";
    ask(&mut simulation, fill);
    let mut loaded = through_json(&simulation, pond(POND));
    assert_eq!(loaded.snapshot().unwrap().checksum(), simulation.snapshot().unwrap().checksum());
    for (line, wanted) in [
        (
            "o.ring[1] == o.ring[2], o.ring.next == o.ring, o.mine == carp.fish, o.all == saved",
            "true, true, true, true",
        ),
        (
            "o[carp] == prototypes.get 'carp', o[carp.prototype], o[true], o[0.5] == 0.1 + 0.2",
            "true, inf, -inf, true",
        ),
        ("1 / o[1], o[3] == 2 ^ 63, o['1']:byte(1, 3)", "-inf, true, 97, 0, 255"),
        (
            "o.dead:alive(), o.dead.fish.hunger, o.dead.fish.speed, o.dead.team, o.dead:position()",
            "false, 9, 1, 3, 2, 1",
        ),
        ("o.v:sum(), o['$table'], saved.best, carp.fish.friend", r#"7, "$entity", nil, nil"#),
        ("grid.get('mud', 2, 1), carp:position()", "-7, 1.5, 0"),
    ] {
        assert_eq!(
            ask(&mut loaded, &format!("local o, carp = saved.odd, world.entity(1) return {line}")),
            wanted
        );
    }
    (0..2).for_each(|_| loaded.tick().unwrap());
    assert_eq!(ask(&mut loaded, "world.entity(1).fish.hunger, world.spawn('carp').id"), "1, 4");
}

#[test]
fn the_hash_is_of_the_state_alone() {
    let hash = |lua: &str| started(lua).snapshot().unwrap().checksum();
    assert_eq!(
        hash(POND),
        hash(&format!("\u{feff}-- a comment\r\nlocal unused = {{}}\r\n{}", POND.replace('\n', "\r\n")))
    );
    assert_eq!(hash(POND), hash(&POND.replace("speed = 1", "speed = 2")));
    for (old, new) in [("hunger = 4", "hunger = 5"), ("x = 1.5", "x = 1"), ("-7", "7"), ("'none'", "'nine'")]
    {
        assert_ne!(hash(POND), hash(&POND.replace(old, new)), "{old}");
    }
}

#[test]
fn what_has_no_declaration_lies_dormant_until_it_is_back() {
    let simulation = started(POND);
    for (old, new, warning) in [
        ("hunger = field.number { 0 }", "thirst = 2", "fish.hunger"),
        ("hunger = field.number { 0 }", "hunger = field.text { 'some' }", "fish.hunger"),
        ("prototype 'carp' { fish = {} }", "prototype 'carp' {}", "fish.hunger"),
        (", best = 'none'", "", "pond.best"),
        ("layer 'mud' {}", "", "pond:mud"),
    ] {
        let mut between = through_json(&simulation, pond(&POND.replace(old, new)));
        assert_says(&moonkeep_sim::Problems(between.take_warnings()).to_string(), &["warning", warning]);
        let mut back = through_json(&between, pond(POND));
        assert_eq!(
            ask(&mut back, "world.entity(1).fish.hunger, saved.best, grid.get('mud', 2, 1)"),
            r#"4, "none", -7"#
        );
    }
}

#[test]
fn new_fields_and_traits_take_their_defaults() {
    let edited = POND
        .replace("friend = false", "friend = false, scars = { 1 }")
        .replace(
            "{ fish = {} }",
            "{ fish = {}, fins = { count = 5 } } trait 'fins' { state = { count = 2 } }",
        )
        .replace("odd = false", "odd = false, fresh = 8");
    let mut loaded = through_json(&started(POND), pond(&edited));
    assert_eq!(
        ask(&mut loaded, "local e = world.all('fins')[1] return e.fins.count, e.fish.scars, saved.fresh"),
        "5, { 1 }, 8"
    );
}

#[test]
fn a_migration_renames_prototypes_and_claims_dormant_values() {
    let newer = "local saved = state { record = '' } trait 'fish' { state = { fullness = 0 } } layer 'mud' {}
        prototype 'koi' { fish = {} } game {}
        migration '0.9.0' { run = function() error 'the save is newer than this' end }
        migration '1.1.0' { rename = { carp = 'koi' }, run = function(old)
          saved.record = old.state 'best'
          for _, e in ipairs(world.all 'fish') do e.fish.fullness = 10 - old.field(e, 'fish.hunger') end
        end }";
    let newer = package(r#"{"name": "pond", "version": "1.1.0"}"#, &[("init.lua", newer)]);
    let newer = Arc::new(Sources::new("pond", [newer]).unwrap());
    let mut migrated = through_json(&started(POND), newer.clone());
    assert!(!moonkeep_sim::Problems(migrated.take_warnings()).to_string().contains("hunger"));
    let line = "saved.record, world.entity(1).prototype, world.entity(1).fish.fullness";
    assert_eq!(ask(&mut through_json(&migrated, newer), line), r#""none", pond:koi, 6"#);
}

fn reversed(json: &Json) -> Json {
    match json {
        Json::Object(members) => {
            members.iter().rev().map(|(name, value)| (name.clone(), reversed(value))).collect()
        }
        Json::Array(items) => items.iter().map(reversed).collect(),
        other => other.clone(),
    }
}

fn open(bytes: &[u8]) -> Result<Simulation, String> {
    let mut simulation = Simulation::load_quietly(pond(POND)).unwrap();
    let restored = Snapshot::from_bytes(bytes).and_then(|snapshot| simulation.restore(&snapshot));
    restored.map(|()| simulation).map_err(|problem| problem.to_string())
}

#[test]
fn a_save_whose_numbers_all_have_points_means_the_same() {
    fn pointed(json: Json) -> Json {
        match json {
            Json::Array(items) => items.into_iter().map(pointed).collect(),
            Json::Object(members) => {
                members.into_iter().map(|(name, value)| (name, pointed(value))).collect()
            }
            other => other.as_f64().map_or(other, Json::from),
        }
    }
    let snapshot = started(POND).snapshot().unwrap();
    let text = pointed(snapshot.to_json()).to_string();
    assert!(text.contains(r#""format":1.0"#));
    assert_eq!(open(text.as_bytes()).unwrap().snapshot().unwrap().checksum(), snapshot.checksum());
}

#[test]
fn a_reformatted_save_means_the_same() {
    let snapshot = started(POND).snapshot().unwrap();
    let text = format!("\u{feff}{:#}", reversed(&snapshot.to_json())).replace('\n', "\r\n");
    assert_eq!(open(text.as_bytes()).unwrap().snapshot().unwrap().checksum(), snapshot.checksum());
}

#[test]
fn a_damaged_save_is_refused_with_the_cause() {
    let text = String::from_utf8(started(POND).snapshot().unwrap().to_bytes()).unwrap();
    for (damaged, word) in [
        (String::new(), "empty"),
        (text[..text.len() / 2].to_owned(), "cut short"),
        ("[".repeat(100_000), "recursion limit"),
        ("{}".to_owned(), "\"format\""),
        (text.replace("\"format\": 1", "\"format\": 2"), "newer Moonkeep"),
        (text.replace("\"$entity\":1", "\"$entity\":9"), "entity #9"),
        (text.replace("\"next_id\"", "\"next\""), "next_id"),
        (text.replace("\"width\":3", "\"width\":900000"), "damaged"),
    ] {
        assert_says(&open(damaged.as_bytes()).err().unwrap(), &[word]);
    }
}

#[test]
fn a_failed_save_leaves_what_was_there() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut session) = (
        folder.path().join("pond.json"),
        session(&ticking("local saved = state { f = false }", "saved.f = print")),
    );
    session.save(&path).unwrap();
    let before = std::fs::read(&path).unwrap();
    session.tick().unwrap();
    assert_says(&session.save(&path).unwrap_err().to_string(), &["is a function"]);
    assert_says(&session.save(&path.join("below a file")).unwrap_err().to_string(), &["cannot write"]);
    assert_eq!(std::fs::read(&path).unwrap(), before);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
