//! The camera's moves. A frame here is a quarter of a second.

use moonkeep_sim::scene::{Event, Point, point};

use crate::Screen;

/// Each key does one of these.
fn with_keys(bodies: &[&str]) -> Screen {
    let input =
        |(key, body)| format!("input 'k{key}' {{ key = '{key}', on_key = function(me) {body} end }}\n");
    let inputs = String::from_iter((1..).zip(bodies).map(input));
    let mut screen =
        Screen::studio(&format!("prototype 'cat' {{ look = {{ sheet = 'art.png' }} }} {inputs}"), &[]);
    screen.run("world.spawn('studio:cat', { x = 2, y = 2 })");
    screen
}

impl Screen {
    fn key_then(&mut self, key: &str, frames: u32) {
        self.scene.input(self.session.simulation(), Event::Key(key.into()));
        (0..frames).for_each(|_| self.frame(1.0));
    }

    #[track_caller]
    fn is_on(&self, wanted: Point) {
        assert_eq!(self.scene.problems(), []);
        assert!(
            (self.scene.camera().centre() - wanted).length() < 0.05,
            "{:?}",
            self.scene.camera().centre()
        );
    }
}

#[test]
fn the_camera_glides_and_zooms_in_the_time_that_it_is_given() {
    let mut screen = with_keys(&["me:look_at(0, 0)", "me:look_at(8, 4, 1) me:set_zoom(8, 1)"]);
    screen.key_then("1", 1);
    screen.key_then("2", 2);
    screen.is_on(point(4.0, 2.0));
    assert_eq!(screen.scene.camera().zoom(), 4.0);
    screen.key_then("0", 2);
    screen.is_on(point(8.0, 4.0));
    assert_eq!(screen.scene.camera().zoom(), 8.0);
}

#[test]
fn scrolling_takes_the_camera_from_a_glide_but_not_from_what_it_follows() {
    let mut screen = with_keys(&["me:look_at(0, 0, 1)", "me:follow(world.all('look'), 0)", "me:follow()"]);
    screen.key_then("1", 0);
    screen.scene.pan(screen.session.simulation(), point(32.0, 0.0));
    screen.key_then("0", 4);
    screen.is_on(point(4.5, 3.5));
    screen.run("world.spawn('studio:cat', { x = 6, y = 4 })");
    screen.key_then("2", 1);
    screen.scene.pan(screen.session.simulation(), point(32.0, 0.0));
    screen.is_on(point(4.0, 3.0));
    screen.run("world.all('look')[1]:despawn()");
    screen.is_on(point(6.0, 4.0));
    screen.key_then("3", 0);
    screen.run("world.all('look')[1]:set_position(0, 0)");
    screen.is_on(point(6.0, 4.0));
}

#[test]
fn a_shake_moves_what_is_drawn_and_dies_away_but_never_moves_the_pointers_cell() {
    let mut screen = with_keys(&["me:shake(12, 1)"]);
    let (still, centre) = (screen.sprites()[0].1, screen.scene.camera().centre());
    screen.key_then("1", 1);
    assert!((screen.sprites()[0].1 - still).length() > 0.05);
    screen.is_on(centre);
    screen.key_then("0", 3);
    assert!((screen.sprites()[0].1 - still).length() < 0.001);
}

#[test]
fn a_mods_local_may_have_the_name_of_a_newer_method() {
    let lua = "locals { follow = 'me', shake = 3 } panel 'p' { view = function(me) return ui.label(me.follow .. me.shake) end }";
    assert!(Screen::studio(lua, &[]).shows("me3"));
}
