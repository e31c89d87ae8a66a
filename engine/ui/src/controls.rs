//! Buttons, tick boxes and sliders.

use egui::{Align2, Color32, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::click::{self, Target, claim};
use crate::language::say;
use crate::theme::{Shades, TEXT_SIZE};
use crate::{compact, focus, probe, text};

pub const HEIGHT: f32 = 26.0;
pub const BOX: f32 = 16.0;
const TOOLTIP_SECONDS: f64 = 0.3;

/// Of a control, in the layout that is in force.
pub fn height(ctx: &egui::Context) -> f32 {
    compact::target(ctx, HEIGHT)
}

/// Draws a button's plate, and returns the colour for what goes on it.
pub fn plate(ui: &Ui, rect: Rect, name: &str, selected: bool, enabled: bool) -> Color32 {
    probe::button(ui, name, rect, enabled, selected);
    let shades = Shades::of(ui.ctx());
    let hovered = enabled && ui.rect_contains_pointer(rect);
    let held = hovered && ui.input(|input| input.pointer.primary_down());
    let (fill, edge) = match () {
        () if selected => (shades.selected, shades.accent),
        () if !enabled => (shades.button.gamma_multiply(0.4), shades.faint),
        () if held => (shades.well, shades.accent),
        () if hovered => (shades.hovered, shades.dim),
        () => (shades.button, shades.border),
    };
    let painter = ui.painter();
    painter.rect(rect, 4, fill, (1.0, edge), StrokeKind::Inside);
    if enabled && !held {
        let span = rect.shrink(3.0).x_range();
        painter.hline(span, rect.top() + 1.5, (1.0, Color32::from_white_alpha(5)));
        painter.hline(span, rect.bottom() - 1.5, (1.0, Color32::from_black_alpha(70)));
    }
    if enabled { shades.text } else { shades.dim.gamma_multiply(0.75) }
}

pub fn tick_box(ui: &Ui, row: Rect, name: &str, value: bool) {
    probe::button(ui, name, row, true, value);
    let shades = Shades::of(ui.ctx());
    let rect = Rect::from_min_size(row.left_center() - vec2(0.0, BOX / 2.0), Vec2::splat(BOX));
    let edge = if ui.rect_contains_pointer(row) { shades.accent } else { shades.border };
    ui.painter().rect(rect, 3, shades.well, (1.0, edge), StrokeKind::Inside);
    if value {
        let tick = [vec2(3.5, 8.5), vec2(6.5, 11.5), vec2(12.5, 4.5)].map(|at| rect.min + at);
        ui.painter().line(tick.to_vec(), Stroke::new(2.0, shades.accent));
    }
}

/// A button of the engine's own screens.
pub struct Button<'a> {
    text: &'a str,
    /// For screen readers, where the text would not tell it from others.
    name: &'a str,
    hint: &'a str,
    size: Vec2,
    selected: bool,
    enabled: bool,
    primary: bool,
    verbatim: bool,
    flat: bool,
}

pub fn button(text: &str) -> Button<'_> {
    Button {
        text,
        name: text,
        hint: "",
        size: vec2(0.0, HEIGHT),
        selected: false,
        enabled: true,
        primary: false,
        verbatim: false,
        flat: false,
    }
}

impl<'a> Button<'a> {
    pub fn hint(self, hint: &'a str) -> Self {
        Button { hint, ..self }
    }

    pub fn name(self, name: &'a str) -> Self {
        Button { name, ..self }
    }

    /// With no plate, for a sign such as an arrow.
    pub fn flat(self) -> Self {
        Button { flat: true, ..self }
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        Button { size: vec2(width, height), ..self }
    }

    pub fn slim(self) -> Self {
        self.size(26.0, 20.0)
    }

    pub fn selected(self, selected: bool) -> Self {
        Button { selected, ..self }
    }

    /// Fills it with the accent, as the one thing to do on its screen.
    pub fn primary(self) -> Self {
        Button { primary: true, ..self }
    }

    /// Its text is a name, which is not translated.
    pub fn verbatim(self) -> Self {
        Button { verbatim: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Button { enabled, ..self }
    }

    /// Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        self.place(ui).is_pressed
    }

    /// The same, for a caller that paints on it or opens something from it.
    pub fn place(self, ui: &mut Ui) -> Target {
        let least = compact::target(ui.ctx(), 0.0);
        let small = TEXT_SIZE.min(self.size.y.max(least) - 7.5);
        let font = FontId::proportional((self.size.y * 0.5).clamp(12.5, 20.0).max(small));
        let text = if self.verbatim { self.text.into() } else { say(ui.ctx(), self.text) };
        let galley = ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);
        let padding = if self.flat { 2.0 } else { 18.0 };
        let (id, rect) = ui.allocate_space(self.size.max(vec2(least.max(galley.size().x + padding), least)));
        let (shades, corner) = (Shades::of(ui.ctx()), rect.center() - galley.size() / 2.0);
        let colour = match self.flat {
            true if ui.rect_contains_pointer(rect) => shades.text,
            true => shades.dim,
            false => plate(ui, rect, self.text, self.selected, self.enabled),
        };
        if self.primary && self.enabled {
            let glow = if ui.rect_contains_pointer(rect) { 0.3 } else { 0.0 };
            ui.painter().rect_filled(rect, 4, shades.accent.lerp_to_gamma(Color32::WHITE, glow));
            text::strike_bold(ui.painter(), corner, &galley, shades.well.to_opaque());
        } else {
            ui.painter().galley(corner, galley, colour);
        }
        let target = click::target(ui, rect, id, self.name, self.enabled);
        explain(&target.response, self.hint);
        target
    }
}

/// Returns whether the value changed.
pub fn toggle(ui: &mut Ui, text: &str, hint: &str, value: &mut bool) -> bool {
    toggle_verbatim(ui, &say(ui.ctx(), text), hint, value)
}

/// The same, for a name.
pub fn toggle_verbatim(ui: &mut Ui, text: &str, hint: &str, value: &mut bool) -> bool {
    toggle_named(ui, text, text, hint, value)
}

/// The same, where its text would not tell it from others.
pub fn toggle_named(ui: &mut Ui, text: &str, name: &str, hint: &str, value: &mut bool) -> bool {
    let colour = Shades::of(ui.ctx()).text;
    let galley = ui.painter().layout_no_wrap(text.into(), FontId::proportional(TEXT_SIZE), colour);
    let (id, rect) = ui.allocate_space(
        vec2(BOX + 6.0 + galley.size().x, 22.0).max(Vec2::splat(compact::target(ui.ctx(), 0.0))),
    );
    tick_box(ui, rect, name, *value);
    ui.painter().galley(rect.left_center() + vec2(BOX + 6.0, -galley.size().y / 2.0), galley, colour);
    let target = click::interact(ui, rect, id, name);
    explain(&target.response, hint);
    *value ^= target.is_pressed;
    target.is_pressed
}

/// A slider from 0 to 100, as wide as its room.
pub fn percentage(ui: &mut Ui, name: &str, value: &mut u16) {
    let height = height(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::drag());
    probe::button(ui, name, rect, true, false);
    let (shades, mut track) = (Shades::of(ui.ctx()), rect.shrink2(vec2(8.0, height / 2.0 - 3.0)));
    if let Some(at) = claim(ui, rect).map(|click| click.to).or(response.interact_pointer_pos()) {
        *value = 5 * (20.0 * (at.x - track.left()) / track.width()).round().clamp(0.0, 20.0) as u16;
    }
    *value = value.saturating_add_signed(5 * i16::from(focus::slid(ui, rect))).min(100);
    ui.painter().rect(track, 3, shades.well, (1.0, shades.border), StrokeKind::Inside);
    track.set_width(track.width() * f32::from(*value) / 100.0);
    ui.painter().rect_filled(track, 3, shades.accent);
    ui.painter().circle(track.right_center(), 7.0, shades.text, (1.0, shades.well));
}

/// Shows a tooltip once the pointer has rested on a widget. After a click, egui's own waits for a speed of the
/// pointer that it cannot measure when frames are slow.
pub fn tooltip(response: &Response, contents: impl FnOnce(&mut Ui)) {
    let (ctx, slot) = (&response.ctx, response.id.with("rested"));
    if !response.contains_pointer() {
        return;
    }
    let (now, is_held, frame) =
        (ctx.input(|it| it.time), ctx.input(|it| it.pointer.any_down()), ctx.cumulative_pass_nr());
    let last = ctx.data(|data| data.get_temp::<(u64, f64)>(slot));
    let since = last.filter(|(then, _)| then + 1 >= frame && !is_held).map_or(now, |(_, since)| since);
    // The pointer stays where a finger was lifted, but no longer rests there.
    let is_lifted = compact::is_touch(ctx) && ctx.input(|it| it.pointer.any_released());
    let since = if is_lifted { f64::INFINITY } else { since };
    ctx.data_mut(|data| data.insert_temp(slot, (frame, since)));
    if now - since < TOOLTIP_SECONDS {
        return;
    }
    let (pivot, at) = match response.rect.bottom() < ctx.screen_rect().height() * 0.65 {
        true => (Align2::LEFT_TOP, response.rect.left_bottom() + vec2(0.0, 4.0)),
        false => (Align2::LEFT_BOTTOM, response.rect.left_top() - vec2(0.0, 4.0)),
    };
    // A click goes through it, to whatever it covers.
    let area =
        egui::Area::new(slot).order(egui::Order::Tooltip).interactable(false).pivot(pivot).fixed_pos(at);
    area.show(ctx, |ui| egui::Frame::popup(ui.style()).show(ui, contents));
}

pub(crate) fn explain(response: &Response, hint: &str) {
    if !hint.is_empty() {
        tooltip(response, |ui| {
            ui.set_max_width(360.0);
            ui.label(say(ui.ctx(), hint));
        });
    }
}
