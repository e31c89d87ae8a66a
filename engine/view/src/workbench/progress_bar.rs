//! The bar of a search that is given a slice of each frame.

use std::time::Duration;

use egui::{Align2, FontId, Ui, vec2};
use moonkeep_ui::controls::{HEIGHT, button};
use moonkeep_ui::theme::Shades;

/// The window stays smooth,
pub const SLICE: Duration = Duration::from_millis(20);
/// but less so while the person is waiting for the answer and nothing else.
pub const EAGER_SLICE: Duration = Duration::from_millis(60);

/// Returns whether its button was pressed.
pub fn show(ui: &mut Ui, fraction: f32, doing: &str, offer: &str) -> bool {
    let row = ui.horizontal(|ui| {
        let pressed = button(offer).size(64.0, HEIGHT).show(ui);
        let (shades, (_, rect)) =
            (Shades::of(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), HEIGHT)));
        let (painter, text) = (ui.painter_at(rect), format!("{doing}: {:.0}%", (fraction * 100.0).floor()));
        painter.rect_filled(rect, 4, shades.well);
        painter.rect_filled(rect.with_max_x(rect.left() + rect.width() * fraction), 4, shades.selected);
        painter.text(rect.center(), Align2::CENTER_CENTER, text, FontId::proportional(12.5), shades.text);
        pressed
    });
    row.inner
}
