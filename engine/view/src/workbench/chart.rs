//! A what-if's chart of one number: as it went, and as it would have.

use egui::{Align2, Color32, FontId, Rect, RichText, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use moonkeep_sim::{Chart, Tick};
use moonkeep_ui::theme::{LINK, Shades};

const HEIGHT: f32 = 74.0;

/// The colours of then and of now.
pub fn colours(ui: &Ui) -> [Color32; 2] {
    [LINK, Shades::of(ui.ctx()).accent]
}

/// The last tick at which any of them changes, so that a long wait does not squeeze the rest.
pub fn last_change(charts: &[Chart]) -> Tick {
    let lines = charts.iter().flat_map(|chart| [&chart.then, &chart.now]);
    let changes = lines.filter_map(|line| line.windows(2).rfind(|pair| pair[0].1 != pair[1].1));
    changes.map(|pair| pair[1].0).max().unwrap_or_default()
}

pub fn short(number: f64) -> String {
    if number.abs() >= 10_000.0 {
        format!("{:.0}k", number / 1000.0)
    } else {
        ((number * 100.0).round() / 100.0).to_string()
    }
}

pub fn show(ui: &mut Ui, chart: &Chart, (first, last): (Tick, Tick)) {
    let shades = Shades::of(ui.ctx());
    ui.label(RichText::new(&chart.name).monospace());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width() - 8.0, HEIGHT), Sense::hover());
    let painter = ui.painter_at(rect);
    painter.rect(rect, 4, shades.well, (1.0, shades.faint), StrokeKind::Inside);
    let plot = Rect::from_min_max(rect.min + vec2(44.0, 9.0), rect.max - vec2(8.0, 19.0));
    let values = || chart.then.iter().chain(&chart.now).map(|(_, value)| *value);
    let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
    let length = last.0.saturating_sub(first.0).max(1) as f32;
    let place = |&(tick, value): &(Tick, f64)| {
        let (across, up) = (tick.0.saturating_sub(first.0) as f32 / length, (value - low) / (high - low));
        pos2(plot.left() + plot.width() * across.min(1.0), plot.bottom() - plot.height() * up as f32)
    };
    let write =
        |at, align, text: String| painter.text(at, align, text, FontId::proportional(11.0), shades.dim);
    write(plot.left_top() - vec2(5.0, 0.0), Align2::RIGHT_CENTER, short(high));
    write(plot.left_bottom() - vec2(5.0, 0.0), Align2::RIGHT_CENTER, short(low));
    write(plot.left_bottom() + vec2(0.0, 4.0), Align2::LEFT_TOP, format!("tick {first}"));
    write(plot.right_bottom() + vec2(0.0, 4.0), Align2::RIGHT_TOP, last.to_string());
    // The first is the wider, so that it shows where the two agree.
    for ((line, colour), width) in [&chart.then, &chart.now].into_iter().zip(colours(ui)).zip([3.5, 1.5]) {
        painter.line(line.iter().map(place).collect(), Stroke::new(width, colour));
    }
    if let Some(pointer) = response.hover_pos() {
        let tick =
            Tick(first.0 + (length * ((pointer.x - plot.left()) / plot.width()).clamp(0.0, 1.0)) as u32);
        let at = |line: &[(Tick, f64)]| {
            line.iter().rfind(|(at, _)| *at <= tick).map_or(String::new(), |(_, value)| short(*value))
        };
        painter.vline(pointer.x, plot.y_range(), (1.0, shades.dim));
        let text = format!("About tick {tick}: then {}, now {}", at(&chart.then), at(&chart.now));
        response.on_hover_text_at_pointer(text);
    }
}
