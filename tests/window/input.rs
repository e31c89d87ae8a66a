//! Keys that are held, and a gamepad. That is a mock: files laid out as Linux has them for an Xbox pad.

use std::io::Write;

use crate::harness::Window;

const GAME: &str = r#"
game { start = function() grid.resize(4, 4) end }
locals { note = "", pressed = "none", level = 1 }
input "walk" { direction = { up = "w", left = "a", down = "s", right = "d", stick = "left" } }
input "jump" { key = "pad_a", on_key = function(me) me.pressed = "jump" end }
input "fire" { key = { "pad_x", "pad_rt", "mouse_left" } }
panel "state" { dock = "left", width = 200, view = function(me)
  local function button(name) return ui.button { name, on_click = function() me.pressed = name end } end
  return ui.column {
    ("way %.1f %.1f"):format(me:direction "walk"),
    "firing " .. tostring(me:is_held "fire"),
    "pressed " .. me.pressed,
    "level " .. me.level,
    ui.row { button "West", button "East" },
    ui.slider { min = 0, max = 5, step = 1, value = me.level, on_change = function(_, value) me.level = value end },
    ui.text_field { hint = "Note", value = me.note, on_change = function(_, value) me.note = value end },
  }
end }
"#;

const BUTTON: u8 = 1;
const AXIS: u8 = 2;
const FULL: i16 = i16::MAX;

fn prepare() -> Option<Window> {
    let window = Window::prepare()?;
    window.write("mods/pad/mod.json", r#"{ "name": "pad", "version": "1.0.0" }"#);
    window.write("mods/pad/init.lua", GAME);
    Some(window)
}

impl Window {
    fn pad(&mut self, kind: u8, number: u8, values: &[i16]) {
        let mut file = std::fs::File::options().append(true).open(self.path("dev/input/js0")).unwrap();
        let event = |value: &i16| [[0; 2], [0; 2], value.to_ne_bytes(), [kind, number]].concat();
        file.write_all(&Vec::from_iter(values.iter().flat_map(event))).unwrap();
        self.settle();
        self.settle();
    }

    /// Steps the focus along an axis of the D-pad until it is on a button.
    fn focus_on(&mut self, text: &str, axis: u8, value: i16) {
        let spot = self.button(text);
        for _ in 0..8 {
            let ring = self.frame().0["focus"].clone();
            let edge = |side: usize| ring[side].as_f64().unwrap_or(0.0);
            if (edge(0)..edge(2)).contains(&spot.0) && (edge(1)..edge(3)).contains(&spot.1) {
                return;
            }
            self.pad(AXIS, axis, &[value, 0]);
        }
        panic!("the focus never came to {text}");
    }
}

#[test]
fn a_held_key_is_let_go_when_a_text_box_or_another_window_takes_the_keyboard() {
    let Some(mut window) = prepare() else { return };
    window.launch(&["play", "pad"]);
    window.xdotool("search --name Moonkeep windowfocus keydown d keydown s mousedown 1");
    window.wait_for("way 0.7 0.7");
    window.wait_for("firing true");
    window.xdotool("keyup s mouseup 1");
    window.wait_for("way 1.0 0.0");
    window.wait_for("firing false");

    // With no window manager, hiding the window is what takes its focus.
    window.xdotool("search --name Moonkeep windowunmap --sync keyup d windowmap --sync windowfocus");
    window.wait_for("way 0.0 0.0");
    window.xdotool("keydown d");
    window.wait_for("way 1.0 0.0");
    window.press("Note");
    window.wait_for("way 0.0 0.0");
}

#[test]
fn a_gamepad_plays_works_the_panels_and_the_menu_and_is_let_go_when_it_is_unplugged() {
    let Some(mut window) = prepare() else { return };
    window.launch(&["play", "pad"]);
    window.write("sys/class/input/js0/device/capabilities/key", "7cdb000000000000 0 0 0 0\n");
    window.write("sys/class/input/js0/device/capabilities/abs", "3003f\n");
    window.write("dev/input/js0", "");
    window.pad(AXIS, 1, &[-FULL]);
    window.wait_for("way 0.0 -1.0");
    window.pad(AXIS, 1, &[3000]);
    window.wait_for("way 0.0 0.0");
    for (kind, number, down, up) in [(BUTTON, 2, 1, 0), (AXIS, 5, FULL, -FULL)] {
        window.pad(kind, number, &[down]);
        window.wait_for("firing true");
        window.pad(kind, number, &[up]);
        window.wait_for("firing false");
    }
    window.pad(BUTTON, 0, &[1, 0]);
    window.wait_for("pressed jump");

    window.focus_on("West", 7, FULL);
    window.focus_on("East", 6, FULL);
    window.pad(BUTTON, 0, &[1, 0]);
    window.wait_for("pressed East");
    window.pad(AXIS, 7, &[FULL, 0]);
    window.pad(AXIS, 6, &[FULL, 0]);
    window.wait_for("level 2");

    window.pad(BUTTON, 7, &[1, 0]);
    window.wait_for("Settings");
    window.pad(BUTTON, 1, &[1, 0]);
    window.wait_until_gone("Settings");

    window.pad(AXIS, 1, &[0]);
    window.pad(AXIS, 0, &[FULL]);
    window.wait_for("way 1.0 0.0");
    std::fs::remove_file(window.path("dev/input/js0")).unwrap();
    window.wait_for("way 0.0 0.0");
}
