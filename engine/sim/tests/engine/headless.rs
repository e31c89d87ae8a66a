//! A match that nobody watches holds nothing of the view, and the view takes nothing from the rules.

use moonkeep_sim::scene::{Modifiers, Scene};
use moonkeep_sim::{Tick, limits};

use crate::*;

const ON_DEMAND: [&str; 8] = [
    "scene.init",
    "scene.me",
    "scene.widgets",
    "scene.cues",
    "scene.inspector",
    "tooling.testing",
    "tooling.signatures",
    "tooling.dump",
];

const WATCHED: &str = "
    visual 'splash' { draw = function() end }
    panel 'sign' { view = function() return ui.label 'Pond' end }
    system 'each' { run = function() cue('splash', 1, 1) end }
    game {}";

fn loaded(session: &Session) -> Vec<&'static str> {
    ON_DEMAND.into_iter().filter(|module| session.simulation().as_ref().has_loaded(module)).collect()
}

#[test]
fn only_what_is_asked_for_is_loaded() {
    let mut session = session(WATCHED);
    (0..3).for_each(|_| session.tick().unwrap());
    session.seek(Tick(1)).unwrap();
    session.reload(pond(&WATCHED.replace("Pond", "Lake"))).unwrap();
    let (sources, snapshot) = (session.simulation().sources().clone(), session.snapshot().unwrap());
    session.adopt(&sources, &snapshot).unwrap();
    assert_eq!(loaded(&session), [""; 0]);

    let (simulation, mut scene) = (session.simulation(), Scene::default());
    scene.begin(simulation, 0.0, Modifiers::default());
    assert_eq!(scene.panels(simulation).len(), 1);
    assert_eq!(loaded(&session), ON_DEMAND[..4]);
    simulation.inspect(None, &[]).unwrap();
    simulation.manual("engine").unwrap();
    simulation.definitions().unwrap();
    assert_eq!(loaded(&session), ON_DEMAND);
}

#[test]
fn a_widget_may_be_made_while_loading_but_not_by_the_rules() {
    started("local sign = ui.label 'Pond' game {}").tick().unwrap();
    assert_fails(&ticking("", "ui.label 'Pond' --!"), &["ui.label is not allowed while the game is running"]);
}

/// The view and the rules each keep this many MiB of text in a frame and in a tick.
fn hoarding(view: usize, rules: usize) -> (Simulation, Scene) {
    let mut simulation = started(&format!(
        "local saved = state {{ kept = {{}} }}
        local function hoard(into, letter, count)
          for index = 1, count do into[index] = string.rep(letter, 2 ^ 20 - index) end
        end
        locals {{ kept = {{}} }}
        panel 'hoard' {{ view = function(me) hoard(me.kept, 'v', {view}) end }}
        system 'hoard' {{ run = function() hoard(saved.kept, 'r', {rules}) end }}
        game {{}}"
    ));
    let mut scene = Scene::default();
    scene.begin(&simulation, 0.0, Modifiers::default());
    scene.panels(&simulation);
    simulation.tick().unwrap_or_else(|problem| panic!("{problem}"));
    (simulation, scene)
}

#[test]
fn the_view_has_a_limit_on_memory_of_its_own() {
    let (view, rules) = (limits::VIEW_MEMORY >> 20, limits::MEMORY >> 20);
    let (simulation, scene) = hoarding(view * 3 / 4, rules * 3 / 4);
    assert!(simulation.memory_used() > limits::MEMORY);
    assert_eq!(scene.problems(), []);

    let (_, scene) = hoarding(view + 16, 1);
    assert_says(&scene.problems()[0].to_string(), &["view's memory limit of 256 MiB", "init.lua:3"]);
}
