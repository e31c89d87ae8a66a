//! Keys, buttons and sticks that are held, and the wheel.

use std::sync::Arc;

use moonkeep_sim::scene::{Controls, Local, Modifiers, Point, Request};

use crate::{Screen, studio};

const INPUTS: &str = r#"
input "walk" {
  direction = { up = "w", left = "a", down = "s", right = "d", stick = "left" },
  on_hold = function(me, hold) me:toast(("%.1f,%.1f@%d"):format(hold.x, hold.y, hold.device)) end,
}
input "fire" {
  key = { "space", "pad_a" },
  on_key = function(me, key, device) me:toast(key .. "@" .. device) end,
  on_release = function(me, key) me:toast("up " .. key) end,
}
input "zoom" { on_wheel = function(me, notches) me:toast("wheel " .. notches) return me:is_held "fire" end }
"#;

fn keys(device: u8, names: &[&str]) -> Controls {
    Controls::new(device, names.iter().map(|name| name.to_string()).collect(), Default::default())
}

impl Screen {
    /// What the inputs say in one frame. A tick is 0.05 seconds.
    fn holding(&mut self, held: &[Controls], seconds: f32) -> String {
        self.scene.begin(self.session.simulation(), seconds, Modifiers::default());
        self.scene.hold(self.session.simulation(), held.to_vec(), seconds);
        assert_eq!(self.scene.problems(), []);
        let said = |request| if let Request::Toast(text) = request { text } else { panic!() };
        Vec::from_iter(self.scene.take_requests().into_iter().map(said)).join(" ")
    }
}

#[test]
fn a_held_input_acts_at_once_and_then_once_a_tick_at_any_frame_rate() {
    for frames in [5u8, 20, 60, 144] {
        let mut screen = Screen::studio(INPUTS, &[]);
        let mut frame = || screen.holding(&[keys(0, &["d"])], 1.0 / f32::from(frames));
        assert_eq!(frame(), "1.0,0.0@0");
        assert_eq!(String::from_iter((0..frames).map(|_| frame())).matches('@').count(), 20);
    }
}

#[test]
fn a_direction_is_on_the_grid_and_no_longer_than_one() {
    let leaning = Controls::new(2, Vec::new(), [[0.0, 0.5], [1.0, 0.0]]);
    let both = [keys(0, &["w", "d"]), leaning];
    assert_eq!(Screen::studio(INPUTS, &[]).holding(&both, 0.0), "0.7,-0.7@0 0.0,0.5@2");
    assert_eq!(Screen::studio(INPUTS, &[]).holding(&[keys(0, &["a", "d"])], 0.0), "");
    let diamonds = format!("{INPUTS} patch.camera 'studio' {{ projection = 'isometric' }}");
    assert_eq!(Screen::studio(&diamonds, &[]).holding(&[keys(0, &["s"])], 0.0), "0.7,0.7@0");
}

#[test]
fn a_button_is_pressed_once_and_released_once_though_a_reload_comes_between() {
    let mut screen = Screen::studio(INPUTS, &[]);
    assert_eq!(screen.holding(&[keys(1, &["pad_a"])], 0.1), "pad_a@1");
    screen.session.reload(Arc::new(studio::sources(&format!("{INPUTS} -- edited"), &[]))).unwrap();
    assert_eq!(screen.holding(&[keys(1, &["pad_a"])], 0.1), "");
    assert_eq!(screen.holding(&[], 0.1), "up pad_a");
    assert_eq!(screen.holding(&[], 0.1), "");
}

#[test]
fn a_rebound_key_is_held_in_place_of_the_written_one() {
    let mut screen = Screen::studio(INPUTS, &[]);
    let moved = [("w", "i"), ("space", "pad_b")].map(|(written, chosen)| (written.into(), chosen.into()));
    screen.scene.set_local(Local { keys: moved.into(), ..Local::default() });
    assert_eq!(screen.holding(&[keys(0, &["w"])], 0.0), "");
    assert_eq!(screen.holding(&[keys(0, &["i"]), keys(1, &["pad_b"])], 0.0), "0.0,-1.0@0 space@1");
    let heard = ["i", "w", "pad_b", "pad_x", "stick_left", "stick_right"]
        .map(|key| screen.scene.hears(screen.session.simulation(), key));
    assert_eq!(heard, [true, false, true, false, true, false]);
    assert!(
        screen
            .scene
            .keys(screen.session.simulation())
            .contains(&("w".into(), vec!["walk".into(), "up".into()]))
    );
}

#[test]
fn nothing_repeats_in_a_pause() {
    let mut screen = Screen::studio(INPUTS, &[]);
    screen.scene.pace.paused = true;
    assert_eq!([0, 1].map(|_| screen.holding(&[keys(0, &["d"])], 0.1)), ["", ""]);
}

#[test]
fn an_input_may_keep_the_wheel_from_the_camera() {
    let mut screen = Screen::studio(INPUTS, &[]);
    for held in [vec![], vec![keys(0, &["space"])]] {
        screen.holding(&held, 0.0);
        screen.scene.turn_wheel(screen.session.simulation(), 1, Point::default());
        assert_eq!((screen.holding(&held, 0.0).as_str(), screen.scene.camera().zoom()), ("wheel 1", 3.0));
    }
}
