//! The line graph of `ui.graph`.

use egui::{Align2, FontId, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use moonkeep_sim::scene::Series;
use moonkeep_ui::paint::ink;
use moonkeep_ui::theme::Shades;

pub fn draw(ui: &Ui, rect: Rect, series: &[Series]) {
    let (shades, painter, font) = (Shades::of(ui.ctx()), ui.painter_at(rect), FontId::proportional(11.5));
    painter.rect(rect, 4, shades.well, (1.0, shades.faint), StrokeKind::Inside);
    let values = series.iter().flat_map(|line| &line.values);
    let (low, high) = values.fold((0.0f32, 1.0f32), |(low, high), &value| (low.min(value), high.max(value)));
    let step = round_step((high - low) / 4.0);
    let (first, last) = ((low / step).floor() as i32, (high / step).ceil() as i32);
    let plot = Rect::from_min_max(rect.min + vec2(42.0, 26.0), rect.max - vec2(10.0, 12.0));
    let height =
        |value: f32| plot.bottom() - plot.height() * (value / step - first as f32) / (last - first) as f32;
    for mark in (first..=last).take(12).map(|line| line as f32 * step) {
        painter.hline(plot.x_range(), height(mark), (1.0, shades.faint.gamma_multiply(0.6)));
        let text = if mark.abs() >= 10_000.0 { format!("{}k", mark / 1000.0) } else { mark.to_string() };
        painter.text(
            pos2(plot.left() - 5.0, height(mark)),
            Align2::RIGHT_CENTER,
            text,
            font.clone(),
            shades.dim,
        );
    }
    let longest = series.iter().map(|line| line.values.len()).max().unwrap_or(0).max(2);
    let mut legend = rect.min + vec2(14.0, 12.0);
    for line in series {
        let across = |index: usize| plot.left() + plot.width() * index as f32 / (longest - 1) as f32;
        let points = line.values.iter().enumerate().map(|(index, &value)| pos2(across(index), height(value)));
        painter.line(points.collect(), Stroke::new(2.0, ink(line.colour)));
        painter.circle_filled(legend, 4.0, ink(line.colour));
        let name = painter.text(
            legend + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
            moonkeep_ui::language::say(ui.ctx(), &line.name),
            font.clone(),
            shades.text,
        );
        legend.x = name.right() + 14.0;
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
fn round_step(rough: f32) -> f32 {
    let power = 10f32.powf(rough.log10().floor());
    [1.0, 2.0, 5.0].map(|times| times * power).into_iter().find(|&step| step >= rough).unwrap_or(10.0 * power)
}
