//! The names that Lua knows keys by.

use macroquad::miniquad::KeyCode::{self, *};
use moonkeep_sim::scene::Modifiers;

const LETTERS: [KeyCode; 26] = [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z];
const DIGITS: [KeyCode; 10] = [Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9];
const KEYPAD: [KeyCode; 10] = [Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9];
const FUNCTIONS: [KeyCode; 12] = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];

/// They scroll the board, and reach the game as well.
pub const ARROWS: [&str; 4] = ["left", "right", "up", "down"];

/// The number of a function key, by its name.
pub fn function(name: &str) -> Option<u8> {
    name.strip_prefix('f')?.parse().ok()
}

pub fn chord(name: &str, Modifiers { shift, control, alt }: Modifiers) -> String {
    let held = [(control, "ctrl+"), (shift, "shift+"), (alt, "alt+"), (true, name)];
    held.into_iter().filter_map(|(is_held, part)| is_held.then_some(part)).collect()
}

pub fn name(code: KeyCode) -> Option<String> {
    if let Some(index) = FUNCTIONS.iter().position(|&key| key == code) {
        return Some(format!("f{}", index + 1));
    }
    for (keys, first) in [(&LETTERS[..], b'a'), (&DIGITS, b'0'), (&KEYPAD, b'0')] {
        if let Some(index) = keys.iter().position(|&key| key == code) {
            return Some(char::from(first + index as u8).into());
        }
    }
    let name = match code {
        Space => "space",
        Escape => "escape",
        Enter | KpEnter => "enter",
        Tab => "tab",
        Backspace => "backspace",
        Delete => "delete",
        Insert => "insert",
        Home => "home",
        End => "end",
        PageUp => "page_up",
        PageDown => "page_down",
        Left => "left",
        Right => "right",
        Up => "up",
        Down => "down",
        Pause => "pause",
        Minus | KpSubtract => "-",
        Equal | KpAdd => "=",
        Comma => ",",
        Period => ".",
        Slash => "/",
        Backslash => "\\",
        Semicolon => ";",
        Apostrophe => "'",
        LeftBracket => "[",
        RightBracket => "]",
        GraveAccent => "`",
        _ => return None,
    };
    Some(name.into())
}

/// "ctrl+page_up" is "Ctrl+Page Up".
pub fn key_title(chord: &str) -> String {
    let title = |part| match part {
        "lb" | "rb" | "lt" | "rt" | "ls" | "rs" => part.to_uppercase(),
        _ => moonkeep_ui::text::title(part),
    };
    chord.split_inclusive(['+', '_']).map(title).collect()
}

/// Takes the next key for a row of the page of keys, so that neither the engine nor the game hears it.
#[derive(Default)]
pub struct KeyCapture {
    /// When the row that waits was last shown. One that has left the screen waits no more.
    pub wanted_in_frame: Option<u64>,
    pub chord: Option<String>,
}

impl KeyCapture {
    /// Returns whether a row was waiting.
    pub fn offer(&mut self, frame: u64, chord: &str) -> bool {
        let is_wanted = self.wanted_in_frame.is_some_and(|shown| shown + 1 >= frame);
        self.chord = is_wanted.then(|| chord.into());
        is_wanted
    }
}
