//! The view with no window: what a scene draws of `pond/`, and how it takes mistakes and reloads.

mod aseprite;
mod camera;
mod drawing;
mod holding;
mod lights;
mod person;
mod studio;
mod widgets;

use std::path::Path;
use std::sync::Arc;

use moonkeep_sim::scene::{Colour, Event, Kind, Mark, Modifiers, Panel, Point, Rect, Scene, Widget, point};
use moonkeep_sim::{Library, Package, Session, Sources, Start, Tick, run_tests};
use serde_json::json;

const WATER: Colour = Colour([40, 90, 160, 255]);
const REEDS: Colour = Colour([60, 140, 60, 255]);
const BLUE: Colour = Colour([0, 0, 255, 255]);
const RED: Colour = Colour([255, 0, 0, 255]);

/// Three cells: water, a small fish in its team's colour on magenta, and reeds.
fn art(water: Colour) -> Vec<u8> {
    let pixel = |x: u32, y: u32| match x / 16 {
        0 => water.0,
        1 if (20..28).contains(&x) && (4..12).contains(&y) => [192, 0, 192, 255],
        1 => [255, 0, 255, 255],
        _ => REEDS.0,
    };
    let samples: Vec<u8> = (0..16).flat_map(|y| (0..48).flat_map(move |x| pixel(x, y))).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 48, 16);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

/// The pond, with one more file that is loaded last.
fn sources(more: &str, water: Colour) -> Sources {
    let pond = Package::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/view/pond")).unwrap();
    let files = pond.files().map(|(path, bytes)| (format!("pond/{path}"), bytes.to_vec()));
    let added = [("pond/art.png".into(), art(water)), ("pond/more.lua".into(), more.into())];
    Sources::from_files("pond", files.chain(added)).unwrap()
}

struct Screen {
    session: Session,
    scene: Scene,
    panels: Vec<Panel>,
}

impl Screen {
    fn new(more: &str, fog: bool) -> Screen {
        let start = Start { setup: json!({ "fog": fog }).as_object().unwrap().clone(), ..Start::default() };
        let session = Session::start(Library::default(), sources(more, WATER), start).unwrap();
        let mut screen = Screen { session, scene: Scene::default(), panels: Vec::new() };
        screen.frame(1.0);
        screen.frame(1.0);
        screen
    }

    fn frame(&mut self, between: f32) {
        let simulation = self.session.simulation();
        self.scene.begin(simulation, 0.25, Modifiers::default());
        self.scene.update(simulation, 0.25, None);
        self.panels = self.scene.panels(simulation);
        self.scene.draw(simulation, Rect::new(Point::default(), point(1000.0, 700.0)), between);
    }

    fn click(&mut self, x: f32, y: f32, right: bool) {
        let at = self.scene.camera().to_screen(point(x, y));
        self.scene.input(self.session.simulation(), Event::Click { at, right, double: false });
        self.session.send_outbox().unwrap();
        self.frame(1.0);
    }

    fn ticks(&mut self, count: u32) {
        (0..count).for_each(|_| self.session.tick().unwrap());
        self.frame(1.0);
    }

    /// Each sprite's colour and the place of its middle, from back to front.
    fn sprites(&self) -> Vec<(Colour, Point)> {
        let sprite = |mark: &Mark| match mark {
            Mark::Picture { picture, rect, .. } => {
                Some((self.scene.pictures().get(*picture).mean, self.scene.camera().to_board(rect.centre())))
            }
            _ => None,
        };
        self.scene.frame().marks().filter_map(sprite).collect()
    }

    fn cells_of(&self, colour: Colour) -> Vec<(i32, i32)> {
        self.sprites().iter().filter(|sprite| sprite.0 == colour).map(|sprite| sprite.1.cell()).collect()
    }

    fn shows(&self, wanted: &str) -> bool {
        fn holds(widget: &Widget, wanted: &str) -> bool {
            match &widget.kind {
                Kind::Label { text, .. } => text == wanted,
                Kind::Group(group) => group.children.iter().any(|child| holds(child, wanted)),
                _ => false,
            }
        }
        self.panels.iter().any(|panel| holds(&panel.content, wanted))
    }
}

#[test]
fn the_ponds_own_tests_pass() {
    let mut count = 0;
    run_tests(&Arc::new(sources("", WATER)), "", |verdict| {
        count += 1;
        verdict.result.unwrap_or_else(|problems| panic!("{}: {problems}", verdict.name));
    });
    assert_eq!(count, 8);
}

#[test]
fn tiles_lie_under_entities_in_their_teams_colours() {
    let screen = Screen::new("", false);
    assert_eq!(screen.cells_of(WATER).len(), 12 * 8);
    assert_eq!((screen.cells_of(BLUE), screen.cells_of(RED)), (vec![(2, 2)], vec![(9, 5)]));
    assert_eq!(screen.sprites()[96..].iter().map(|sprite| sprite.0).collect::<Vec<_>>(), [BLUE, RED]);
}

#[test]
fn a_lazy_overlay_is_kept_between_ticks_and_slides_with_its_anchor() {
    let more = "overlay 'tag' { lazy = true, draw = function(me, board)
        me.runs = (me.runs or 0) + 1
        board:anchor(world.all('fish')[1])
        board:text('run ' .. me.runs, 0, 1)
    end }";
    let mut screen = Screen::new(more, false);
    screen.session.console("world.all('fish')[1]:move_to(8, 2)").unwrap();
    screen.ticks(1);
    let tag = |screen: &mut Screen, between| {
        let (scene, simulation) = (&mut screen.scene, screen.session.simulation());
        scene.draw(simulation, Rect::new(Point::default(), point(1000.0, 700.0)), between);
        let text = |mark: &Mark| match mark {
            Mark::Text { text, centre, .. } => {
                Some((text.strip_prefix("run ")?.parse::<u32>().ok()?, scene.camera().to_board(*centre)))
            }
            _ => None,
        };
        scene.frame().marks().find_map(text).unwrap()
    };
    let (runs, from) = tag(&mut screen, 0.0);
    assert_eq!((from, tag(&mut screen, 1.0)), (point(2.0, 3.0), (runs, point(2.5, 3.0))));
    screen.session.tick().unwrap();
    assert_eq!(tag(&mut screen, 1.0), (runs + 1, point(3.0, 3.0)));
    screen.scene.input(screen.session.simulation(), Event::Key("x".into()));
    assert_eq!(tag(&mut screen, 1.0).0, runs + 2);
}

#[test]
fn what_is_lower_on_the_screen_is_in_front_in_each_projection() {
    for (camera, front) in [("y_up = true", BLUE), ("projection = 'isometric'", RED)] {
        let mut screen = Screen::new("", false);
        let edited = sources("", WATER);
        let files = edited.all_files().into_iter().map(|(name, bytes)| match name.as_str() {
            "pond/init.lua" => {
                (name, String::from_utf8_lossy(bytes).replace("zoom = 4", camera).into_bytes())
            }
            _ => (name, bytes.to_vec()),
        });
        screen.session.reload(Arc::new(Sources::from_files("pond", files).unwrap())).unwrap();
        screen.frame(1.0);
        assert_eq!(screen.sprites().last().unwrap().0, front, "{camera}");
    }
}

#[test]
fn only_what_is_in_view_is_drawn() {
    let mut screen = Screen::new("", false);
    screen.session.console("grid.resize(200, 200) grid.fill('ground', 'water')").unwrap();
    screen.scene.look_at(point(100.0, 100.0));
    screen.frame(1.0);
    assert_eq!(screen.sprites().len(), 17 * 11);
}

#[test]
fn a_step_slides_between_ticks_and_a_long_move_jumps() {
    let mut screen = Screen::new("", false);
    screen.click(2.0, 2.0, false);
    screen.click(8.0, 2.0, true);
    screen.ticks(1);
    let across = |screen: &mut Screen, between| {
        screen.frame(between);
        screen.sprites().iter().find(|sprite| sprite.0 == BLUE).unwrap().1.x
    };
    assert!((across(&mut screen, 0.5) - 2.25).abs() < 0.01);
    screen.session.console("world.all('fish')[1]:set_position(7, 2)").unwrap();
    assert!((across(&mut screen, 0.5) - 7.0).abs() < 0.01);
}

#[test]
fn a_click_finds_a_sprite_by_its_pixels_and_not_by_its_cell() {
    let mut screen = Screen::new("", false);
    screen.click(2.45, 2.45, false);
    assert!(!screen.shows("Fed 0 times"));
    screen.click(2.2, 2.2, false);
    assert!(screen.shows("Fed 0 times"));
}

#[test]
fn the_fog_shows_ground_as_it_was_last_seen_and_nothing_unexplored() {
    let mut screen = Screen::new("", true);
    assert!(screen.cells_of(RED).is_empty() && !screen.cells_of(WATER).contains(&(9, 5)));
    screen.session.console("world.all('fish')[1]:set_position(9, 4)").unwrap();
    screen.ticks(1);
    screen.session.console("grid.fill('ground', 'reeds')").unwrap();
    screen.ticks(1);
    assert_eq!(screen.cells_of(RED), [(9, 5)]);
    assert!(screen.cells_of(WATER).contains(&(2, 2)) && screen.cells_of(REEDS).contains(&(9, 4)));
}

#[test]
fn a_reload_or_a_rewind_keeps_the_selection_and_a_new_sheet_shows_at_once() {
    let mut screen = Screen::new("", false);
    screen.click(2.0, 2.0, false);
    screen.ticks(3);
    screen.scene.input(screen.session.simulation(), Event::Key("f".into()));
    screen.session.send_outbox().unwrap();
    screen.session.reload(Arc::new(sources("", Colour::WHITE))).unwrap();
    screen.frame(1.0);
    assert!(screen.shows("Fed 1 times"));
    assert_eq!(screen.cells_of(Colour::WHITE).len(), 12 * 8);
    screen.session.seek(Tick(1)).unwrap();
    screen.frame(1.0);
    assert!(screen.shows("Fed 0 times"));
}

#[test]
fn a_mistake_names_its_line_and_switches_off_only_its_own_definition() {
    let panel = |body: &str| format!("panel 'bad' {{ view = function(me)\n{body}\nend }}");
    let overlay = |body: &str| format!("overlay 'bad' {{ draw = function(me, board)\n{body}\nend }}");
    for (more, words) in [
        (panel("return ui.label { 'a', color = 'red' }"), "did you mean \"colour\"?"),
        (panel("return ui.label { 'a', colour = 'wede' }"), "did you mean \"weed\"?"),
        (panel("return ui.button { 'a', command = 'fed' }"), "did you mean \"feed\"?"),
        (panel("return ui.button { 'a', key = 'f5' }"), "the function keys are the engine's"),
        (panel("return ui.image { sprite = { sheet = 'art.gif' } }"), "no such file"),
        (panel("return ui.row { 7 }"), "expected a widget"),
        (panel("world.all('fish')[1].fish.fed = 9"), "not allowed in view code"),
        (panel("while true do end"), "limit"),
        (overlay("board:rect(1, nil, 1, 1, 'red')"), "needs a number"),
        (overlay("board.text('a', 1, 1)"), "needs a colon"),
        (overlay("board:entities 'fish'"), "expected a query"),
        (overlay("while true do board:disc(1, 1, 1, 'red') end"), "too much is drawn"),
    ] {
        let mut screen = Screen::new(&more, false);
        let before = screen.session.snapshot().unwrap().checksum();
        screen.frame(1.0);
        let [problem] = screen.scene.problems() else { panic!("{more}: {:?}", screen.scene.problems()) };
        let text = problem.to_string();
        assert!(text.contains(words) && text.contains("more.lua:2"), "{more}: {text}");
        assert!(screen.shows("Food: 3") && screen.cells_of(BLUE) == [(2, 2)], "{more}");
        assert_eq!(screen.session.snapshot().unwrap().checksum(), before);

        screen.session.reload(Arc::new(sources(&panel("return ui.label 'Mended'"), WATER))).unwrap();
        screen.frame(1.0);
        assert!(screen.shows("Mended") && screen.scene.problems().is_empty(), "{more}");
    }
}

#[test]
fn a_mistake_in_a_declaration_is_refused_while_loading() {
    for (more, words) in [
        ("panel 'a' { dock = 'center', view = print }", "did you mean \"centre\"?"),
        ("panel 'a' { into = 'a', view = print }", "goes into itself"),
        ("input 'a' { key = 'escap', on_key = print }", "did you mean \"escape\"?"),
        ("visual 'a' { particles = { colour = 'golden' } }", "there is no colour"),
        ("prototype 'a' { look = { sheet = 'art.png', cell = { 1 } } }", "two numbers"),
        ("locals { paused = true }", "belongs to the engine"),
    ] {
        let text = Session::start(Library::default(), sources(more, WATER), Start::default())
            .err()
            .unwrap()
            .to_string();
        assert!(text.contains(words) && text.contains("more.lua:1"), "{more}: {text}");
    }
}

#[test]
fn a_sprite_that_is_off_its_sheet_is_reported_and_still_drawn() {
    let screen = Screen::new("patch 'carp' { look = { cell = { 7, 0 } } }", false);
    assert_eq!(screen.sprites().len(), 12 * 8 + 2);
    assert!(screen.scene.problems()[0].message.contains("\"pond:art.png\" is 48 by 16"));
}

#[test]
fn the_inspector_names_the_line_that_set_each_value() {
    let mut screen = Screen::new("\npatch 'carp' { mover = { speed = 7 } }", false);
    screen.session.console("world.all('fish')[1]:modify('mover.speed', { key = 'cold', add = -1 })").unwrap();
    let fish = screen.scene.under(screen.scene.camera().to_screen(point(2.0, 2.0)))[0];
    let rows = screen.session.simulation().inspect(Some(fish), &[]).unwrap();
    let speed = rows.iter().find(|row| row.path == "/mover/speed").unwrap();
    assert_eq!(
        (&*speed.value, speed.origin.as_deref()),
        ("6", Some("pond/more.lua:2, modified by \"cold\""))
    );
}
