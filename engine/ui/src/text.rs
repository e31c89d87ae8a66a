//! Headings and notes, in the person's language.

use std::sync::Arc;

use egui::{
    Color32, FontId, Galley, Label, Painter, Pos2, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use crate::language::say;
use crate::theme::Shades;

/// "hollow_crown" and "dungeon:hollow_crown" are both "Hollow crown".
pub fn title(name: &str) -> String {
    capitalise(&name.rsplit(':').next().unwrap_or(name).replace('_', " "))
}

pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The built-in face has only a light weight; striking it twice makes a bold one.
pub fn strike_bold(painter: &Painter, at: Pos2, galley: &Arc<Galley>, colour: Color32) {
    painter.galley(at, galley.clone(), colour);
    painter.galley(at + vec2(1.0, 0.0), galley.clone(), colour);
}

pub fn heading(ui: &mut Ui, text: &str, size: f32) {
    let colour = Shades::of(ui.ctx()).accent;
    let text = say(ui.ctx(), text).into();
    let galley = ui.painter().layout(text, FontId::proportional(size), colour, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, galley.text()));
    strike_bold(ui.painter(), rect.min, &galley, colour);
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(say(ui.ctx(), &text.into())).color(Shades::of(ui.ctx()).dim));
}

/// A small note that is cut off where the room ends.
pub fn aside(ui: &mut Ui, text: &str) {
    if !text.is_empty() && ui.available_width() > 40.0 {
        let text = RichText::new(text.replace('`', "")).small().color(Shades::of(ui.ctx()).dim);
        ui.add(Label::new(text).truncate());
    }
}
