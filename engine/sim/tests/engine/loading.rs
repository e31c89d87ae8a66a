//! Whatever a mod can read or hold reads the same after a save and a load.

use crate::*;

const RULES: &str = "local saved = state { held = false, other = false }
    trait 'gun' { config = { damage = 1, sound = function() return 'bang' end }, state = { heat = 0 } }
    prototype 'archer' { gun = { damage = 2 }, mover = {} } prototype 'ghost' {}
    function archer() return world.spawn('archer', { owner = world.players()[1] }) end
    function forge(add) world.players()[1]:modify_owned('gun.damage', { key = 'forge', add = add }) end
    MOOD = { calm = {}, angry = {} }
    kit = memo(function(size) return { size, {} }, {} end)
    chain = memo(function(n) return n > 0 and { chain(n - 1) } or {} end)
    inverse = memo(function(n) return 1 / n end)
    game {}";

/// After `before`, the line must give this answer both at once and after a load, and the hash must hold.
#[track_caller]
fn assert_reads(before: &str, line: &str, wanted: &str) {
    let mut simulation = started(RULES);
    ask(&mut simulation, before);
    let mut loaded = through_json(&simulation, pond(RULES));
    let mut twice = through_json(&loaded, pond(RULES));
    assert_eq!(simulation.snapshot().unwrap().checksum(), twice.snapshot().unwrap().checksum());
    assert_eq!([&mut simulation, &mut loaded, &mut twice].map(|each| ask(each, line)), [wanted; 3]);
}

#[test]
fn a_dead_entity_keeps_its_last_values() {
    assert_reads("saved.held = archer() saved.held:despawn() forge(3)", "saved.held.gun.damage", "2");
    assert_reads(
        "saved.held = archer() forge(3) saved.held:despawn() forge(9)",
        "saved.held.gun.damage",
        "5",
    );
}

#[test]
fn a_traits_table_keeps_its_config_without_its_entity() {
    for loss in ["e:remove 'gun'", "e:despawn()", "e:become 'ghost'"] {
        let before = format!("local e = archer() forge(1) saved.held = e.gun {loss} forge(5)");
        let line = "saved.held.damage, saved.held.sound(), (pcall(function() saved.held.damage = 1 end))";
        assert_reads(&before, line, r#"3, "bang", false"#);
    }
}

#[test]
fn zero_is_one_key() {
    assert_reads("local zero = 0 saved.held = { [-zero] = 1 }", "`{next(saved.held)}`", r#""0""#);
    assert_reads("inverse(0)", "inverse(-0), inverse(0)", "-inf, inf");
}

#[test]
fn a_memos_tables_are_the_same_tables() {
    let before = "saved.held, saved.other = kit(1)[2], select(2, kit(MOOD.angry))";
    assert_reads(before, "saved.held == kit(1)[2], saved.other == select(2, kit(MOOD.angry))", "true, true");
}

#[test]
fn a_memo_that_rests_on_thousands_of_others_is_worked_out_from_cold() {
    let before = "for n = 1, 3000 do saved.held = chain(n) end";
    assert_reads(before, "saved.held[1] == chain(2999), #chain(3100)", "true, 1");
}

#[test]
fn what_a_memo_made_cannot_change() {
    let counter = "local ids = memo(function() local n = 0 return function()\nn = n + 1 --!\nend end)";
    assert_fails(&ticking(counter, "ids()()"), &["outlives its `memo`"]);
    assert_fails(
        &ticking("local words = memo(function() return ('a b'):gmatch '%a' end)", "words()() --!"),
        &["`memo`"],
    );
}

#[test]
fn a_memo_gives_all_of_its_results() {
    let mut simulation = started("both = memo(function(k) return k, nil, k + 1 end) game {}");
    assert_eq!([(); 2].map(|()| ask(&mut simulation, "both(1)")), ["1, nil, 2"; 2]);
}

#[test]
fn tables_of_the_source_that_look_alike_are_told_apart_after_an_edit() {
    let rules = "local saved = state { mood = false }\nlocal MOOD = { calm = {}, angry = {} } local A, B = {}, {}
        trait 'bag' { config = { left = {}, right = {} } } local sack = prototype 'sack' { bag = { left = {}, right = {} } }
        function all() return { MOOD.calm, MOOD.angry, A, B, sack.bag.left, sack.bag.right } end game {}";
    for place in 1..=6 {
        let mut simulation = started(rules);
        ask(&mut simulation, &format!("saved.mood = all()[{place}]"));
        for above in ["local X = { { 5 }, { 6 }, { 7 } }", "local X = {}", "local MOOD = 1"] {
            let mut loaded = through_json(&simulation, pond(&format!("{above} {rules}")));
            assert_eq!(ask(&mut loaded, "table.find(all(), saved.mood)"), place.to_string(), "{above}");
        }
    }
    let mut simulation = started(rules);
    ask(&mut simulation, "saved.mood = all()[2]");
    let mut edited = through_json(&simulation, pond(&rules.replace("angry = {}", "angry = { 1 }")));
    assert_eq!(ask(&mut edited, "table.find(all(), saved.mood)"), "nil", "it must not turn into another");
}

#[test]
fn a_deep_table_of_the_source_is_found_again() {
    let rules = "local saved = state { held = false } local link = {} for _ = 1, 30000 do link = { link } end
        CHAIN = link game { start = function() saved.held = link end }";
    assert_eq!(ask(&mut through_json(&started(rules), pond(rules)), "saved.held == CHAIN"), "true");
}

#[test]
fn long_text_is_saved_once() {
    let mut simulation = started(RULES);
    ask(&mut simulation, "saved.held = table.create(1000, ('x'):rep(1e5))");
    assert!(simulation.snapshot().unwrap().to_bytes().len() < 200_000);
    assert_eq!(
        ask(&mut through_json(&simulation, pond(RULES)), "#saved.held, #saved.held[1000]"),
        "1000, 100000"
    );
}

#[test]
fn the_board_follows_config_and_nothing_else() {
    let before = "grid.resize(9, 9) saved.held = archer() rawset(saved.held.mover, 'speed', 'fast')";
    assert_reads(before, "saved.held:move_to(3, 3)", "true");
    assert_reads(
        "world.players()[1]:become 'ghost'",
        "(pcall(world.players()[1].remove, world.players()[1], 'seat'))",
        "false",
    );
}

#[test]
fn a_value_that_cannot_be_saved_is_reported_with_its_tick_and_line() {
    let before = "local saved = state { n = 0, list = {} } event 'ping' {} \
        local function store(value)\nsaved.list.last = value\nend";
    for (statement, line, word) in [
        ("saved.list.x = 0 / 0", 7, "pond state.list.x is NaN"),
        ("table.insert(saved.list, { print })", 7, "is a function"),
        ("saved.list[{}] = 1", 7, "as a key"),
        ("world.after(500, 'ping', setmetatable({}, {}))", 7, "a metatable"),
        ("store(0 / 0)", 2, "is NaN"),
    ] {
        let body = format!(
            "for i = 1, 50 do saved.n += i end\nif world.tick() == 70 then\n{statement}\nend saved.n += 1"
        );
        let mut session = session(&ticking(before, &body));
        let fault = (0..200).try_for_each(|_| session.tick()).and_then(|()| session.snapshot().map(drop));
        assert_says(&fault.unwrap_err().to_string(), &["at tick 70, ", word, &format!("init.lua:{line}\n")]);
        assert_eq!(session.now().0, 69);
    }
    let rules =
        "local saved = state { n = 0 } game { start = function()\nsaved.n = 0 / 0\nlocal after = 1 end }";
    let refused = Session::start(Library::default(), Sources::clone(&pond(rules)), Start::default());
    assert_says(&refused.err().unwrap().to_string(), &["at tick 0, ", "init.lua:2\n"]);
}
