//! A prediction is taken back whole, and a network's hash follows the state and nothing else.

use moonkeep_sim::Input;
use moonkeep_sim::scene::{Modifiers, Point, Rect, Scene, point};
use serde_json::json;

use crate::*;

const RULES: &str = "local saved = state { gold = 10, list = { 1, 2 }, held = {} }
    layer 'rock' { remembered = true } vision 'eyes' { blocked_by = 'rock' } navigation 'walk' { blocked_by = 'rock' }
    trait 'fish' { config = { size = 1 }, state = { age = 0 }, tick = function(self) self.fish.age += self.fish.size end }
    trait 'scar' {}
    prototype 'carp' { fish = {}, mover = { navigation = 'walk' }, sight = { vision = 'eyes', radius = 3 } }
    prototype 'dam' { body = { blocks = 'rock' } }
    local worth = memo(function(n) return { n } end)
    local later = script 'later' { run = function() wait(2) saved.gold += 100 end }
    local DEEDS = {
      function() saved.gold -= math.random(5) table.insert(saved.list, saved.gold) saved.held[#saved.list] = worth(#saved.list) end,
      function() world.spawn('carp', { x = 2, y = 2, team = 1 }):move_to(8, 8) world.spawn('dam', { x = 5, y = 5 }) end,
      function(carp) saved.held.gone = carp carp:despawn() end,
      function(carp) carp:add 'scar' carp:configure('fish', { size = 3 }) carp.team = 2 carp:set_position(7, 1) end,
      function(carp) carp:move_to(9, 0) grid.set('rock', 4, 0, 1) later:start() end,
      function() grid.resize(12, 12) table.clear(saved.list) end,
      function(carp) carp:remove 'fish' world.finish { result = 'won' } end,
      function(carp) carp:despawn() error 'half way' end,
    }
    command 'do' { args = { deed = field.integer() }, apply = function(_, args) DEEDS[args.deed](world.all('fish')[1]) end }
    overlay 'count' { draw = function(me) me.frames, me.fish = (me.frames or 0) + 1, #world.all 'fish' + worth(me.frames or 0)[1]
      if me.frames == 80 then print 'frame 80' end end }
    game { start = function() grid.resize(10, 10) for x = 1, 9 do world.spawn('carp', { x = x, y = 3, team = 1 }) end end }";

fn hashes(session: &Session) -> (u64, u64) {
    (session.simulation().snapshot().unwrap().checksum().0, session.simulation().digest().unwrap())
}

fn draw(scene: &mut Scene, session: &Session) {
    scene.begin(session.simulation(), 0.1, Modifiers::default());
    scene.update(session.simulation(), 0.1, None);
    scene.draw(session.simulation(), Rect::new(Point::default(), point(400.0, 300.0)), 1.0);
}

#[test]
fn a_match_that_has_taken_predictions_back_goes_on_as_one_that_made_none() {
    let (mut guessing, mut plain) = (session(RULES), session(RULES));
    let mut scene = Scene::default();
    for round in 0..40 {
        let deed = |deed: u32| plain.simulation().command(1, "do", &json!({ "deed": 1 + deed % 8 })).unwrap();
        let (guesses, confirmed) =
            ([deed(round), deed(round / 8)], deed(round % 2 * 4 + round % 3 / 2 * (1 - round % 2)));
        guessing.predict(&guesses[0]).unwrap();
        assert_eq!(
            hashes(&guessing) == hashes(&plain),
            round % 8 == 7,
            "only the one that fails changes nothing"
        );
        draw(&mut scene, &guessing);
        guessing.predict(&guesses[1]).unwrap();
        draw(&mut scene, &guessing);
        guessing.retract().unwrap();
        assert_eq!(hashes(&guessing), hashes(&plain), "round {round}");
        for session in [&mut guessing, &mut plain] {
            session.input(Input::Commands(confirmed.clone())).unwrap();
            session.tick().unwrap();
        }
        assert_eq!(hashes(&guessing), hashes(&plain), "round {round}");
        assert_eq!(guessing.simulation().steps(), plain.simulation().steps());
    }
    assert_eq!(guessing.inputs().len(), 40);
    assert_eq!(guessing.simulation().take_printed().last().map(String::as_str), Some("frame 80"));
}

#[test]
fn the_hash_for_a_network_tells_states_apart_and_survives_a_load() {
    let mut seen = std::collections::BTreeSet::new();
    for change in [
        "",
        "saved.gold = 11",
        "saved.list = { 2, 1 }",
        "saved.list = { { 1 }, 2 }",
        "saved.held = { a = 'b' }",
        "saved.held = { b = 'a' }",
        "saved.held[-0] = false",
        "saved.held[0] = -0",
        "saved.held[0] = 0",
        "saved.held.one = world.all('fish')[1]",
        "saved.held.one = world.all('fish')[2]",
        "saved.held[world.all('fish')[2]] = prototypes.get 'dam'",
        "saved.held[world.all('fish')[2]] = prototypes.get 'carp'",
        "world.all('fish')[4].fish.age = 1",
        "world.all('fish')[5].fish.age = 1",
        "world.all('fish')[5]:set_position(5, 3.5)",
        "local e = world.all('fish')[1] saved.held.dead = e e:despawn()",
        "local e = world.all('fish')[1] saved.held.dead = e e:despawn() e.fish.age = 9",
        "grid.set('rock', 1, 1, 1)",
        "math.random()",
        "saved.held.cycle = saved.held",
        "saved.held.cycle = { saved.held }",
        "for _ = 1, 40 do saved.held = { saved.held, saved.held } end",
        "for _ = 1, 400 do saved.held = { saved.held, saved.held } end",
    ] {
        let mut simulation = started(RULES);
        ask(&mut simulation, &format!("do {change} end"));
        let digest = simulation.digest().unwrap();
        assert_eq!(through_json(&simulation, pond(RULES)).digest().unwrap(), digest, "{change}");
        assert!(seen.insert(digest), "{change}");
    }
    let mut simulation = started(RULES);
    ask(&mut simulation, "saved.gold = 0 / 0");
    assert_says(&simulation.digest().unwrap_err().message, &["NaN"]);
}
