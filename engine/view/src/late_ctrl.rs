//! X11 reports each letter before its key, and Ctrl's own key with the state from before it. So egui's binding, which
//! goes by the last key, types the `c` of Ctrl+C over the selection, and drops the first letter after Ctrl is let go.

use egui::{Context, Event};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};

/// What the binding has made of a letter.
enum Text {
    Typed(char),
    Stray(char),
    Dropped(char),
    Pasted,
}

pub struct LateCtrl {
    subscriber: usize,
    /// Whether the binding takes Ctrl for held.
    believed: bool,
    texts: Vec<Text>,
}

impl EventHandler for LateCtrl {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, mods: KeyMods, _: bool) {
        self.texts.extend(match (self.believed, mods.ctrl) {
            _ if letter.is_control() => None,
            (false, false) => Some(Text::Typed(letter)),
            (false, true) => Some(Text::Stray(letter)),
            (true, false) => Some(Text::Dropped(letter)),
            (true, true) => None,
        });
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        self.believed = mods.ctrl;
        self.texts.extend((mods.ctrl && code == KeyCode::V).then_some(Text::Pasted));
    }

    fn key_up_event(&mut self, _: KeyCode, mods: KeyMods) {
        self.believed = mods.ctrl;
    }
}

fn is_shortcut(event: &Event) -> bool {
    matches!(event, Event::Copy | Event::Cut)
        || matches!(event, Event::Key { modifiers, .. } if modifiers.ctrl)
}

impl LateCtrl {
    pub fn new() -> Option<LateCtrl> {
        let new = || LateCtrl { subscriber: register_input_subscriber(), believed: false, texts: Vec::new() };
        cfg!(target_os = "linux").then(new)
    }

    /// Goes through the frame's events beside the letters, since a slow frame has many and their order matters.
    pub fn mend(&mut self, ctx: &Context) {
        repeat_all_miniquad_input(self, self.subscriber);
        ctx.input_mut(|input| {
            let (events, mut done) = (&mut input.events, 0);
            for text in self.texts.drain(..) {
                let next = (done..events.len()).find(|&at| matches!(events[at], Event::Text(_)));
                let is = |at: usize, letter: char| events[at] == Event::Text(letter.into());
                match (text, next) {
                    (Text::Typed(letter), Some(at)) if is(at, letter) => done = at + 1,
                    (Text::Pasted, Some(at)) => done = at + 1,
                    (Text::Stray(letter), Some(at)) if is(at, letter) => {
                        events.remove(at);
                        done = at;
                    }
                    (Text::Dropped(letter), _) => {
                        let shortcut =
                            (done..next.unwrap_or(events.len())).rfind(|&at| is_shortcut(&events[at]));
                        let at = shortcut.map_or(done, |at| at + 1);
                        events.insert(at, Event::Text(letter.into()));
                        done = at + 1;
                    }
                    _ => {}
                }
            }
        });
    }
}
