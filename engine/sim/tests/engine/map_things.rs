//! A map's things are made when they are first read, and nothing can tell.

use crate::*;

const MAP: &str = r#"{ "format": 1, "things": [{ "prototype": "carp", "x": 0, "y": 3 }],
    "layers": [{ "name": "bed", "legend": { "≈": "carp", "?": "unused" }, "rows": [" ≈≈  ", "", "≈", "   "] }] }"#;
const RULES: &str = "prototype 'carp' {} local saved = state {}
    A, B = map 'a' { file = 'm.json' }, map 'b' { file = 'm.json' }
    system 'each' { run = function() assert(#A.things == 4) end } game {}";

fn started_with(map: &str) -> (Simulation, Arc<Sources>) {
    let sources = pond_of(&[("init.lua", RULES), ("m.json", map)]);
    let mut simulation = Simulation::load_quietly(sources.clone()).unwrap();
    simulation.start(&Start::default()).unwrap();
    (simulation, sources)
}

#[test]
fn they_are_tables_of_the_source_in_whatever_order_they_are_read() {
    let (mut first, sources) = started_with(MAP);
    let line = "A.width, A.height, #A.things, A.things[2].x, A.things[2].layer, A.things[4].y";
    assert_eq!(ask(&mut first, line), r#"3, 4, 4, 2, "bed", 3"#);
    assert_says(&first.evaluate("A.things[1].x = 9").unwrap_err().message, &["made while loading"]);
    ask(&mut first, "saved.seen = { [B.things[1]] = 'b', [A.things[3]] = 'a' } saved.list = B.things");

    let mut loaded = through_json(&first, sources);
    first.tick().and(loaded.tick()).unwrap();
    assert_eq!(first.steps(), loaded.steps());
    let line = "saved.seen[B.things[1]], select(2, next(saved.seen)), saved.list == B.things";
    assert_eq!(ask(&mut loaded, line), r#""b", "a", true"#);
}

#[test]
fn the_first_reading_takes_no_more_steps_than_the_next() {
    let mut simulation = started_with(MAP).0;
    let steps = [(); 2].map(|()| simulation.tick().map(|()| simulation.steps()).unwrap());
    assert_eq!(steps[0], steps[1]);
}

#[test]
fn a_mistake_in_a_map_that_is_never_read_still_refuses_the_mod() {
    let failure =
        |row| failure_of(pond_of(&[("init.lua", RULES), ("m.json", &MAP.replace(r#""   ""#, row))]));
    assert_says(&failure(r#""≈ x""#), &["m.json", "at cell (2, 3): \"x\" is not in the legend"]);
    assert_says(&failure(r#"" ?""#), &["at cell (1, 3): there is no prototype \"unused\""]);
}
