//! The panels that are docked at one edge, and their ground.

use egui::panel::Side;
use egui::{Id, Ui, Vec2};
use moonkeep_sim::scene::{Dock, Panel, PanelDetails};
use moonkeep_ui::theme::PADDING;

use super::layout::Measurer;
use super::widgets::WidgetPainter;

const SIDE_WIDTH: f32 = 220.0;
pub const SIDES: [(Dock, Side); 2] = [(Dock::Left, Side::Left), (Dock::Right, Side::Right)];

pub type Shown<'a> = (&'a Panel, &'a PanelDetails);

pub fn docked<'a>(panels: &[Shown<'a>], dock: Dock) -> impl Iterator<Item = Shown<'a>> {
    panels.iter().copied().filter(move |(panel, details)| panel.dock == dock && !details.modal)
}

/// None if no panel is docked there.
pub fn side_width(panels: &[Shown], dock: Dock) -> Option<f32> {
    docked(panels, dock).map(|(panel, _)| panel.width.unwrap_or(SIDE_WIDTH)).reduce(f32::max)
}

/// Draws the panels of one side, one under another.
pub fn fill_side(ui: &mut Ui, painter: &mut WidgetPainter, panels: &[Shown], dock: Dock) {
    ground(ui, painter, docked(panels, dock).next().map(|(_, details)| details), Vec2::splat(PADDING));
    painter.scroll_area().auto_shrink(false).show(ui, |ui| {
        for (index, (panel, details)) in docked(panels, dock).enumerate() {
            if index > 0 {
                ui.separator();
            }
            let measurer = Measurer::new(ui.ctx(), painter.scene);
            let layout = measurer.lay_out(&panel.content, &details.content, ui.available_width(), true);
            painter.add(ui, &layout, Id::new(&panel.name));
        }
    });
}

/// The ground of a docked panel, which is `margin` wider than its content.
pub fn ground(ui: &Ui, painter: &mut WidgetPainter, details: Option<&PanelDetails>, margin: Vec2) {
    let rect = ui.max_rect().expand2(margin);
    match painter.skin_or(details.and_then(|details| details.skin.as_deref()), "dock") {
        Some(skin) => {
            let whole = egui::Painter::new(ui.ctx().clone(), ui.layer_id(), rect);
            painter.nine_slice(ui.ctx(), &whole, skin, rect, egui::Color32::WHITE);
        }
        None => painter.texture(ui, rect),
    }
}
