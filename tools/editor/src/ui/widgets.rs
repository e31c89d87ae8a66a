//! The frames, signs and wording that the editor's pages share.

use egui::{Align, Color32, Context, Frame, Label, Layout, RichText, Ui};
use moonkeep_sim::Problem;
use moonkeep_ui::controls::{HEIGHT, button};
use moonkeep_ui::picker::Choice;
use moonkeep_ui::text;
use moonkeep_ui::theme::Shades;

use crate::catalogue::Prototype;
use crate::value::short;

pub fn accent(ui: &Ui) -> Color32 {
    Shades::of(ui.ctx()).accent
}

pub fn dim(ui: &Ui) -> Color32 {
    Shades::of(ui.ctx()).dim
}

/// Whether the window has no room for three columns.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.screen_rect().width() < 1050.0
}

pub fn panel(ctx: &Context) -> Frame {
    Frame::side_top_panel(&ctx.style()).inner_margin(8)
}

pub fn card(ui: &Ui) -> Frame {
    let edge = ui.visuals().widgets.inactive.bg_stroke;
    Frame::new().fill(ui.visuals().faint_bg_color).stroke(edge).corner_radius(5).inner_margin(8)
}

pub fn heading(ui: &mut Ui, text: &str) {
    text::heading(ui, text, 16.0);
}

/// Says where a value comes from.
pub fn origin(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).small().italics()).truncate());
}

/// A line with `contents` on the left, cut short to leave room for a cross. Returns whether that was pressed.
pub fn removable(ui: &mut Ui, help: &str, name: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let line = |ui: &mut Ui| {
        let removed = sign(ui, "🗙", help, name);
        ui.with_layout(Layout::left_to_right(Align::Center), contents);
        removed
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), line).inner).inner
}

/// What a page says while it has nothing to show.
pub fn welcome(ui: &mut Ui, title: &str, text: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() * 0.3);
        ui.set_max_width(440.0);
        heading(ui, title);
        text::note(ui, text);
    });
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `on_use` as "On use".
pub fn label_of(name: &str) -> String {
    text::capitalise(&name.replace('_', " "))
}

pub fn sentence(problem: &Problem) -> String {
    let message = text::capitalise(&problem.message);
    problem.hint.as_ref().map_or(message.clone(), |hint| format!("{message}; {hint}"))
}

/// A small button that is only a sign, such as an arrow.
pub fn sign(ui: &mut Ui, sign: &str, help: &str, name: &str) -> bool {
    button(sign).flat().size(14.0, HEIGHT).hint(help).name(&format!("{help} {name}")).show(ui)
}

/// A prototype as a line of a list.
pub fn choice(prototype: &Prototype) -> Choice {
    // A template's title is only what it passes on.
    let name = &prototype.name;
    let title = if prototype.is_abstract { short(name) } else { &prototype.title };
    let is_plain = crate::value::identifier(title) == short(name);
    let detail = if prototype.is_abstract {
        "template"
    } else if is_plain {
        ""
    } else {
        short(name)
    };
    let help = [name.as_str(), &prototype.doc].join("\n").trim().to_owned();
    Choice { detail: detail.into(), help, icon: Some(name.clone()), ..Choice::new(&**name, title) }
}
