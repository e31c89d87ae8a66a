//! A save whose mod has been removed or renamed plays on, or is refused at once by the mod's name.

use moonkeep_sim::Replay;

use crate::*;

const POND: &str = "local saved = state { kept = false }
    trait 'fish' { config = { eats = field.any() }, state = { wish = false } }
    prototype 'carp' { fish = {}, sight = {} } prototype 'mud' {}
    layer 'floor' { holds = 'prototypes', remembered = true }
    event 'feed' {} command 'order' { args = { what = field.any() }, apply = function() end }
    bot 'idle' { state = { plan = false }, think = function() end }
    game { setup = { mascot = field.prototype {} }, start = function()
      grid.resize(30, 1) world.spawn('carp', { team = 1 })
    end }";
const REEDS: &str = "local saved = state { grown = 0, best = false }
    settings { depth = 2 }
    trait 'reeds_sway' { config = { speed = 1 }, state = { likes = false } }
    prototype 'reed' { reeds_sway = {} } prototype 'rush' {}
    layer 'bed' { holds = 'prototypes' } navigation 'wade' { blocked_by = 'bed' }
    event 'grow' {} command 'cut' { args = { what = field.any() }, apply = function() end }
    bot 'mower' { state = { next = false }, think = function() end }
    local Stem = class 'stem' function Stem:height() return self[1] end
    on('grow', function() saved.grown += 1 end)
    return { saved = saved, stem = function(height) return setmetatable({ height }, Stem) end }";
const NAMES: &str = "local carp, player, reeds = world.entity(1), world.players()[1], require 'reeds.init'
    local reed = prototypes.get 'reeds:reed'";

fn pond_with(name: &str, version: &str, lua: &str) -> Sources {
    let manifest = format!(r#"{{"name": "{name}", "version": "{version}", "depends": ["pond"]}}"#);
    Sources::new("pond", [pond(POND).mods()[0].clone(), package(&manifest, &[("init.lua", lua)])]).unwrap()
}

/// A match with the reeds, in which this has happened.
fn played(line: &str) -> Session {
    let mut session =
        Session::start(Library::default(), pond_with("reeds", "1.0.0", REEDS), Start::default()).unwrap();
    session.console(&format!("{NAMES} {line}")).unwrap_or_else(|problem| panic!("{line}: {problem}"));
    session
}

fn opened(session: &mut Session, sources: Sources) -> Result<Session, String> {
    let saved = Snapshot::from_bytes(&session.snapshot().unwrap().to_bytes()).unwrap();
    Session::resume(Library::default(), sources, &saved).map_err(|problems| problems.to_string())
}

#[test]
fn what_the_rules_could_still_meet_refuses_the_save() {
    for (line, place) in [
        ("world.spawn(reed)", "living entities"),
        ("saved.kept = { { reed } }", "pond's state \"kept\""),
        ("saved.kept = { [reed] = 2 }", "prototype \"reeds:reed\""),
        ("saved.kept = { [reed.name] = 2 }", "\"reeds:reed\""),
        ("saved.kept = reeds.stem(3)", "class \"reeds:stem\""),
        ("saved.kept = reeds.saved", "state of reeds"),
        ("saved.kept = world.after(5, 'reeds:grow').event", "event \"reeds:grow\""),
        ("saved.kept = world.spawn(reed) saved.kept:despawn()", "prototype \"reeds:reed\""),
        ("saved.kept = world.spawn('carp', { fish = { wish = reed } }) saved.kept:despawn()", "'s fish"),
        ("carp.fish.wish = { reed }", "pond:carp #1's fish"),
        ("carp:configure('fish', { eats = reed })", "pond:carp #1's fish"),
        ("carp:add('mover', { navigation = 'reeds:wade' })", "navigation \"reeds:wade\""),
        ("carp:add('body', { blocks = 'reeds:bed' })", "layer \"reeds:bed\""),
        ("carp:after(50, 'feed', { with = reed })", "a timer of event \"pond:feed\""),
        ("player:command('order', { what = reed })", "a queued command \"pond:order\""),
        ("player.seat.memory_of = 'pond:idle' player.seat.memory = { plan = reed }", "'s seat"),
        ("grid.set('floor', 9, 0, reed)", "layer \"pond:floor\""),
        (
            "grid.set('floor', 1, 0, reed) grid.look() carp:set_position(29, 0) grid.look() grid.set('floor', 1, 0, 'mud')",
            "floor",
        ),
    ] {
        let refusal = opened(&mut played(line), Sources::clone(&pond(POND))).err();
        assert_says(&refusal.unwrap_or_else(|| panic!("{line} was let in")), &["mod \"reeds\"", place]);
    }
}

#[test]
fn what_only_the_missing_mod_would_read_lies_dormant_and_the_match_plays_on() {
    let mut with = played(
        "reeds.saved.best = { [reed] = reeds.stem(3) }
        carp:add('reeds_sway', { likes = reed, speed = 2 })
        carp:modify('reeds_sway.speed', { add = 1, ticks = 2, key = reed })
        player:modify_owned('reeds_sway.speed', { add = 1, ticks = 2, with = 'reeds_sway' })
        player:modify_owned('sight.radius', { add = 1, with = 'reeds_sway' }) carp.owner = player
        carp:after(2, 'reeds:grow', { what = reed }) player:command('reeds:cut', { what = reed })
        local gone = world.spawn(reed) gone:after(2, 'feed', { with = reed }) gone:despawn()
        grid.set('reeds:bed', 0, 0, reed) grid.set('floor', 29, 0, reed) grid.set('floor', 29, 0, 'mud')
        player:configure('seat', { bot = 'reeds:mower' })",
    );
    let mut without = opened(&mut with, Sources::clone(&pond(POND))).unwrap();
    (0..5).for_each(|_| without.tick().unwrap());
    assert_eq!(
        without.console("world.players()[1].seat.bot, world.entity(1).sight.radius").unwrap(),
        "pond:idle, 5"
    );
    let mut again = opened(&mut without, pond_with("reeds", "1.0.0", REEDS)).unwrap();
    let line = format!(
        "{NAMES} return reeds.saved.best[reed]:height(), carp.reeds_sway.likes, grid.get('reeds:bed', 0, 0)"
    );
    assert_eq!(again.console(&line).unwrap(), "3, reeds:reed, reeds:reed");
}

#[test]
fn with_the_same_mods_a_seat_keeps_whatever_it_held() {
    let mut before = played("player.seat.bot = 'mower'");
    let mut after = opened(&mut before, pond_with("reeds", "1.0.0", REEDS)).unwrap();
    assert_eq!(after.snapshot().unwrap().checksum(), before.snapshot().unwrap().checksum());
}

#[test]
fn an_edit_may_not_take_away_what_another_mod_holds() {
    let edited = Arc::new(pond_with("reeds", "1.0.0", &REEDS.replace("prototype 'rush' {}", "")));
    let mut held = played("saved.kept = prototypes.get 'reeds:rush'");
    assert_says(
        &held.reload(edited.clone()).unwrap_err().to_string(),
        &["which mod \"reeds\" no longer declares"],
    );
    assert_eq!(held.console("saved.kept.short").unwrap(), "\"rush\"");
    played("reeds.saved.best = prototypes.get 'reeds:rush'").reload(edited).unwrap();
}

#[test]
fn a_renamed_mod_takes_over_all_that_it_saved() {
    let mut old = played(
        "reeds.saved.grown = 7 reeds.saved.best = reeds.stem(3) world.spawn(reed) world.after(1, 'reeds:grow')
        saved.kept = { [reed.name] = prototypes.get 'reeds:rush' } grid.set('reeds:bed', 2, 0, reed)",
    );
    for (version, migration) in [
        ("1.1.0", "rename = { ['reeds:reed'] = 'cane' }"),
        ("0.1.0", "was = 'reeds', rename = { reed = 'cane' }"),
    ] {
        let lua = REEDS.replace("prototype 'reed'", "prototype 'cane'").replace(
            "on('grow'",
            &format!(
                "migration '{version}' {{ {migration}, run = function() saved.grown *= 10 end }}
            on('engine:mod_added', function() error 'it is not new' end) on('grow'"
            ),
        );
        let mut new = opened(&mut old, pond_with("marsh", version, &lua)).unwrap();
        assert_eq!(new.take_warnings(), []);
        new.tick().unwrap();
        let mut again = opened(&mut new, pond_with("marsh", version, &lua)).unwrap();
        let line = "local own = require('marsh.init').saved local name, rush = next(saved.kept)
            return own.grown, own.best:height(), world.all('reeds_sway')[1].prototype, grid.get('marsh:bed', 2, 0), name, rush";
        assert_eq!(
            again.console(line).unwrap(),
            r#"71, 3, marsh:cane, marsh:cane, "marsh:cane", marsh:rush"#
        );
    }
}

#[test]
fn a_renamed_game_opens_its_saves_and_its_replay_follows_the_rename() {
    let lake = |lua: &str| {
        let lake =
            package(r#"{"name": "lake", "version": "1.0.0"}"#, &[("init.lua", &format!("{POND} {lua}"))]);
        Sources::new("lake", [lake]).unwrap()
    };
    let mut old = session(POND);
    assert_says(&opened(&mut old, lake("")).err().unwrap(), &["a save of \"pond\", not of \"lake\""]);
    let renamed = lake("migration '1.0.0' { was = 'pond' }");
    assert_eq!(
        opened(&mut old, renamed.clone()).unwrap().console("world.entity(1).prototype").unwrap(),
        "lake:carp"
    );
    old.reload(Arc::new(renamed)).unwrap();
    old.tick().unwrap();
    let replay = Replay::from_bytes(&old.replay().unwrap().to_bytes()).unwrap();
    assert_eq!(replay.check().unwrap().sources().game(), "lake");
}
