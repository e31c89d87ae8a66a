//! Scrolls a list. Its position is in rows, since pixels would lose their fractions far down a long one.

use egui::{Id, Rect, Ui, pos2, vec2};
use moonkeep_sim::scene::List;
use moonkeep_ui::theme::Shades;
use moonkeep_ui::{click, probe};

use super::layout::SCROLL_BAR;
use super::pointer::Pointer;

const SHORTEST_THUMB: f32 = 24.0;

/// Draws the scroll bar, and returns the position that the wheel or the pointer asks for.
pub fn scroll(ui: &Ui, pointer: &mut Pointer, id: Id, rect: Rect, list: List) -> Option<f64> {
    let fitting = f64::from(rect.height()) / f64::from(list.row_height);
    let last = list.count - fitting;
    if last <= 0.0 {
        return None;
    }
    let track = rect.with_min_x(rect.right() - SCROLL_BAR);
    let length =
        (track.height() * (fitting / list.count) as f32).max(SHORTEST_THUMB).min(track.height() - 1.0);
    let travel = track.height() - length;
    let top = track.top() + travel * (list.position / last) as f32;
    let thumb = Rect::from_min_size(pos2(track.left(), top), vec2(SCROLL_BAR, length));
    probe::button(ui, "scroll bar", thumb, true, false);

    let held = pointer.grip(ui, id.with("thumb"), thumb).map(|corner| corner.y);
    let shades = Shades::of(ui.ctx());
    let colour = if held.is_some() || ui.rect_contains_pointer(track) { shades.dim } else { shades.border };
    ui.painter().rect_filled(track.shrink2(vec2(2.0, 0.0)), 3, shades.well);
    ui.painter().rect_filled(thumb.shrink2(vec2(2.0, 0.0)), 3, colour);

    let clicked = click::claim(ui, track).filter(|click| !thumb.contains(click.to));
    if let Some(top) = held.or(clicked.map(|click| click.to.y - length / 2.0)) {
        return Some(f64::from(((top - track.top()) / travel).clamp(0.0, 1.0)) * last);
    }
    if !ui.rect_contains_pointer(rect) {
        return None;
    }
    let turned = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y));
    (turned != 0.0).then(|| (list.position - f64::from(turned / list.row_height)).clamp(0.0, last))
}
