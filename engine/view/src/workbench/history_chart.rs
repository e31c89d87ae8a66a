//! A value's history along the timeline: a mark for each write, and for a number or a point its chart.

use egui::{Align2, FontId, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use moonkeep_sim::{History, Tick, Write};
use moonkeep_ui::theme::{LINK, Shades};
use moonkeep_ui::{click, probe};
use serde_json::Value as Json;

use super::chart::short;

const HEIGHT: f32 = 96.0;
/// With no numbers, there are only the marks.
const LOW_HEIGHT: f32 = 34.0;

/// A number, or a point's x and y.
fn numbers(value: &Json, text: &str) -> [Option<f64>; 2] {
    match value {
        // An entity's JSON is its number.
        Json::Number(number) if text.parse::<f64>().is_ok() => [number.as_f64(), None],
        Json::Object(point) if point.len() == 2 => ["x", "y"].map(|axis| value[axis].as_f64()),
        _ => [None; 2],
    }
}

/// The value from each tick on.
fn steps(history: &History) -> Vec<(Tick, [Option<f64>; 2])> {
    let since = history.dropped_until().unwrap_or(history.span().0);
    let before = history.writes().next().map(|write| (since, numbers(&write.old, &write.old_text)));
    let after = |write: &Write| (write.tick, numbers(&write.new, &write.new_text));
    before.into_iter().chain(history.writes().map(after)).collect()
}

/// Adds a corner to a line. Of those in one column of pixels, only the first, the extremes and the last stay.
fn extend(line: &mut Vec<Pos2>, corner: Pos2) {
    if let [.., first, high, low, last] = &mut line[..]
        && first.x == corner.x
    {
        (high.y, low.y) = (high.y.min(low.y).min(last.y), high.y.max(low.y).max(last.y));
        *last = corner;
    } else if line.last() != Some(&corner) {
        line.push(corner);
    }
}

/// Returns the tick that was clicked.
pub fn show(ui: &mut Ui, history: &History, now: Tick) -> Option<Tick> {
    let (shades, steps, (first, last)) = (Shades::of(ui.ctx()), steps(history), history.span());
    let values = || steps.iter().flat_map(|(_, numbers)| numbers.iter().flatten().copied());
    let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
    let (height, margin) = if low <= high { (HEIGHT, 44.0) } else { (LOW_HEIGHT, 8.0) };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    probe::button(ui, "history chart", rect, true, false);
    let (painter, length) = (ui.painter_at(rect), (last.0 - first.0).max(1) as f32);
    painter.rect(rect, 4, shades.well, (1.0, shades.faint), StrokeKind::Inside);
    let plot = Rect::from_min_max(rect.min + vec2(margin, 9.0), rect.max - vec2(8.0, 25.0));
    let across = |tick: Tick| {
        (plot.left() + plot.width() * (tick.0.saturating_sub(first.0) as f32 / length).min(1.0)).round()
    };
    let tick_at =
        |x: f32| Tick(first.0 + (length * ((x - plot.left()) / plot.width()).clamp(0.0, 1.0)).round() as u32);
    let up = |value: f64| match high > low {
        true => plot.bottom() - plot.height() * ((value - low) / (high - low)) as f32,
        false => plot.center().y,
    };
    let write =
        |at, align, text: String| painter.text(at, align, text, FontId::proportional(11.0), shades.dim);
    write(plot.left_bottom() + vec2(0.0, 10.0), Align2::LEFT_TOP, format!("tick {first}"));
    write(plot.right_bottom() + vec2(0.0, 10.0), Align2::RIGHT_TOP, last.to_string());
    for value in [high, low].into_iter().filter(|_| low <= high) {
        write(pos2(plot.left() - 5.0, up(value)), Align2::RIGHT_CENTER, short(value));
    }
    if low < 0.0 && high > 0.0 {
        painter.hline(plot.x_range(), up(0.0), (1.0, shades.faint));
    }
    for (axis, colour) in [shades.accent, LINK].into_iter().enumerate() {
        let mut line = Vec::<Pos2>::new();
        for (tick, value) in steps.iter().map(|(tick, numbers)| (*tick, numbers[axis])).chain([(last, None)])
        {
            let held = line.last().map(|corner| corner.y);
            held.into_iter().chain(value.map(up)).for_each(|y| extend(&mut line, pos2(across(tick), y)));
            if value.is_none() {
                // As segments, since a path's joints would spike where it turns back on itself.
                for ends in std::mem::take(&mut line).windows(2) {
                    painter.line_segment([ends[0], ends[1]], Stroke::new(1.5, colour));
                }
            }
        }
    }
    let mut marks = Vec::from_iter(history.writes().map(|write| across(write.tick)));
    marks.dedup();
    for x in marks {
        painter.vline(x, plot.bottom() + 3.0..=plot.bottom() + 8.0, (1.0, shades.dim));
    }
    let tall = rect.top() + 2.0..=plot.bottom() + 9.0;
    for (from, to) in history.unsearched() {
        let range = Rect::from_x_y_ranges(across(from)..=across(to), tall.clone());
        painter.rect_filled(range, 0, shades.button.gamma_multiply(0.8));
    }
    painter.vline(across(now), tall.clone(), (1.0, shades.text));
    if let Some(pointer) = response.hover_pos() {
        let tick = tick_at(pointer.x);
        let latest = history.writes().rfind(|write| write.tick <= tick).map(|write| &write.new_text);
        let value = latest.or(history.writes().next().map(|write| &write.old_text));
        let is_unknown = history.unsearched().iter().any(|(from, to)| (*from..*to).contains(&tick))
            || history.dropped_until().is_some_and(|until| tick < until);
        let value = if is_unknown { "not searched" } else { value.map_or(history.value(), String::as_str) };
        painter.vline(across(tick), tall, (1.0, shades.dim));
        response.on_hover_text_at_pointer(format!("Tick {tick}: {value}"));
    }
    click::claim(ui, rect).map(|click| tick_at(click.to.x))
}
