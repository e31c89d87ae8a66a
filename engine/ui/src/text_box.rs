//! Boxes to type in.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::{
    Event, Id, Key, KeyboardShortcut, Modifiers, Response, TextEdit, Ui, WidgetInfo, WidgetType, vec2,
};
use serde_json::Value;

use crate::theme::ALARM;
use crate::{compact, typing};

/// Why typed text will not do, as a sentence to show beside its box.
pub struct Invalid(pub String);

/// A box of one line, as tall as a button.
pub fn text_box(text: &mut String, width: f32) -> TextEdit<'_> {
    TextEdit::singleline(text).desired_width(width - 12.0).margin(vec2(6.0, 5.0))
}

/// One whose text is used as it is typed. It shows its name while it is empty.
pub fn line(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Response {
    let edit = compact::text_box(ui.ctx(), text_box(text, width));
    named(ui.add(edit.id(Id::new(name)).hint_text(name)), name)
}

/// Gives a box its name for screen readers and tests.
pub fn named(response: Response, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, response.enabled(), name));
    response
}

/// Whether Enter was pressed in a box of one line.
pub fn is_entered(response: &Response) -> bool {
    response.lost_focus() && response.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Selects some characters of a box.
pub fn select(ui: &Ui, id: Id, range: Range<usize>) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(range.start), CCursor::new(range.end))));
    state.store(ui.ctx(), id);
}

/// A box whose text is read on Enter or on leaving it. What cannot be read stays there, with the reason.
pub struct Entry<'a> {
    name: &'a str,
    width: f32,
    placeholder: &'a str,
    char_limit: Option<usize>,
}

pub fn entry(name: &str, width: f32) -> Entry<'_> {
    Entry { name, width, placeholder: "", char_limit: None }
}

impl<'a> Entry<'a> {
    pub fn placeholder(self, placeholder: &'a str) -> Self {
        Entry { placeholder, ..self }
    }

    /// Keeps it to one line of this many characters. Otherwise it grows, and Shift+Enter starts a line.
    pub fn one_line(self, char_limit: usize) -> Self {
        Entry { char_limit: Some(char_limit), ..self }
    }

    pub fn show_text(self, ui: &mut Ui, current: &str) -> Option<Value> {
        self.show(ui, current, |typed| Ok(typed.into()))
    }

    pub fn show(
        self,
        ui: &mut Ui,
        current: &str,
        read: impl Fn(&str) -> Result<Value, Invalid>,
    ) -> Option<Value> {
        let (name, id) = (self.name, ui.id().with(self.name));
        let typed =
            ui.data_mut(|data| data.remove_temp::<(String, String)>(id)).filter(|(over, _)| over == current);
        let typed = typed.map(|(_, text)| text).or_else(|| typing::restored(ui.ctx(), name, current));
        let mut text = typed.unwrap_or_else(|| current.to_owned());
        let edit = match self.char_limit {
            Some(most) => text_box(&mut text, self.width).char_limit(most),
            None => {
                let line_end = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
                let edit = TextEdit::multiline(&mut text).desired_rows(1).return_key(line_end);
                edit.desired_width(self.width).margin(4)
            }
        };
        let response = named(ui.add(edit.id(id).hint_text(self.placeholder)), name);
        if response.has_focus() && ui.input(|input| input.events.iter().any(is_plain_enter)) {
            response.surrender_focus();
        }
        if text == current || response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            return None;
        }
        match read(&text) {
            Ok(value) if !response.has_focus() => return Some(value),
            Ok(_) => {}
            Err(Invalid(reason)) => drop(ui.colored_label(ALARM, reason)),
        }
        typing::note(ui.ctx(), name, current, &text);
        ui.data_mut(|data| data.insert_temp(id, (current.to_owned(), text)));
        None
    }
}

fn is_plain_enter(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if !modifiers.shift)
}
