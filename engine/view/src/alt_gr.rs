//! Windows reports AltGr as Ctrl with Alt, and egui's binding drops what is typed with Ctrl down. A German keyboard
//! needs AltGr for `{`, and a Polish one types `ż` where egui would undo.

use egui::{Context, Event};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods};

pub struct AltGr {
    subscriber: usize,
    /// Each letter of this frame, and whether it was dropped.
    typed: Vec<(char, bool)>,
}

impl EventHandler for AltGr {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, mods: KeyMods, _: bool) {
        if !letter.is_control() && mods.ctrl == mods.alt {
            self.typed.push((letter, mods.ctrl));
        }
    }
}

impl AltGr {
    /// None where the system knows AltGr for what it is.
    pub fn new() -> Option<AltGr> {
        cfg!(windows).then(|| AltGr { subscriber: register_input_subscriber(), typed: Vec::new() })
    }

    /// Puts back the letters in their order, and takes out the shortcuts that their keys were taken for.
    pub fn mend(&mut self, ctx: &Context) {
        repeat_all_miniquad_input(self, self.subscriber);
        let typed = std::mem::take(&mut self.typed);
        if typed.iter().all(|(_, was_dropped)| !was_dropped) {
            return;
        }
        ctx.input_mut(|input| {
            let first = input.events.iter().position(|event| matches!(event, Event::Text(_)));
            let mut text = Some(Event::Text(typed.iter().map(|(letter, _)| letter).collect()));
            let mended = |(place, event)| match event {
                Event::Text(_) => text.take_if(|_| Some(place) == first),
                Event::Key { modifiers, .. } if modifiers.ctrl && modifiers.alt => None,
                Event::Cut | Event::Copy => None,
                other => Some(other),
            };
            input.events =
                std::mem::take(&mut input.events).into_iter().enumerate().filter_map(mended).collect();
            input.events.extend(text);
        });
    }
}
