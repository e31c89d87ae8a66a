//! Rows and lines of text that lead to a moment or to a line of a mod.

use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{Color32, FontId, Label, Painter, Pos2, Rect, RichText, Ui};
use moonkeep_ui::click::{self, Target};
use moonkeep_ui::probe;
use moonkeep_ui::theme::{LINK, Shades};

use crate::action::SourceLine;

/// Makes a rectangle a row of a list, and paints its ground.
pub fn row(ui: &mut Ui, rect: Rect, name: &str, selected: bool) -> Target {
    let shades = Shades::of(ui.ctx());
    probe::button(ui, name, rect, true, selected);
    if selected || ui.rect_contains_pointer(rect) {
        ui.painter().rect_filled(rect, 3, if selected { shades.selected } else { shades.button });
    }
    click::target(ui, rect, ui.id().with((name, rect.top() as i32)), name, true)
}

/// Paints pieces of text on one line, which is cut short at this width.
pub fn write(painter: &Painter, at: Pos2, width: f32, size: f32, pieces: &[(&str, Color32)]) {
    let mut job = LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..LayoutJob::default() };
    for (text, colour) in pieces {
        job.append(text, 0.0, TextFormat::simple(FontId::monospace(size), *colour));
    }
    painter.galley(at, painter.layout_job(job), Color32::WHITE);
}

/// One step of a stack. If it starts with `mod/path.lua:LINE`, a click gives that.
pub fn step(ui: &mut Ui, text: &str) -> Option<SourceLine> {
    let line = text.split(", ").next().and_then(|place| place.rsplit_once(':')).and_then(|(file, number)| {
        Some(SourceLine { file: file.ends_with(".lua").then(|| file.into())?, number: number.parse().ok()? })
    });
    let colour = if line.is_some() { LINK } else { Shades::of(ui.ctx()).dim };
    let rect =
        ui.add(Label::new(RichText::new(text).font(FontId::monospace(11.5)).color(colour)).wrap()).rect;
    let line = line?;
    probe::button(ui, text, rect, true, false);
    if ui.rect_contains_pointer(rect) {
        ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, LINK));
    }
    click::pressed(ui, rect).then_some(line)
}
