//! A game's panels: docked to the sides of the board, or floating over it.

mod graph;
mod layout;
mod minimap;
mod widgets;

use egui::panel::{Side, TopBottomSide};
use egui::{Align2, Area, Context, Id, Rect, ScrollArea, SidePanel, TopBottomPanel, Ui};
use layout::{Layout, Measurer};
pub use minimap::Minimaps;
use moonkeep_sim::scene::{Action, Dock, Panel, Scene, Use};
use moonkeep_ui::atlas::Atlas;
use moonkeep_ui::theme::{PADDING, Shades};
use widgets::WidgetPainter;

const SIDE_WIDTH: f32 = 220.0;
const FLOATING_WIDTH: f32 = 460.0;
const FLOATING: [(Dock, Align2); 7] = [
    (Dock::TopLeft, Align2::LEFT_TOP),
    (Dock::TopCentre, Align2::CENTER_TOP),
    (Dock::TopRight, Align2::RIGHT_TOP),
    (Dock::BottomLeft, Align2::LEFT_BOTTOM),
    (Dock::BottomCentre, Align2::CENTER_BOTTOM),
    (Dock::BottomRight, Align2::RIGHT_BOTTOM),
    (Dock::Centre, Align2::CENTER_CENTER),
];

/// Shows the panels, and returns what was done to their widgets. Afterwards the context's available
/// rectangle is what is left for the board.
pub fn show(
    ctx: &Context,
    panels: &[Panel],
    scene: &Scene,
    atlas: &mut Atlas,
    minimaps: &mut Minimaps,
) -> Vec<(Action, Use)> {
    let (shades, measurer) = (Shades::of(ctx), Measurer { ctx, scene });
    let mut painter = WidgetPainter { scene, atlas, minimaps, shades, uses: Vec::new() };
    let docked = |dock: Dock| panels.iter().filter(move |panel| panel.dock == dock);

    for (dock, side) in [(Dock::Top, TopBottomSide::Top), (Dock::Bottom, TopBottomSide::Bottom)] {
        for panel in docked(dock) {
            let layout = measurer.lay_out(&panel.content, ctx.available_rect().width() - 2.0 * PADDING, true);
            let height =
                panel.height.unwrap_or(layout.size.y + 12.0).min(ctx.available_rect().height() * 0.6);
            let frame = shades.docked().inner_margin(egui::Margin::symmetric(PADDING as i8, 6));
            let strip = TopBottomPanel::new(side, Id::new(&panel.name)).frame(frame).exact_height(height);
            strip.show(ctx, |ui| {
                painter.texture(ui, ui.max_rect() + frame.inner_margin);
                scroll(ui, &mut painter, panel, &layout);
            });
        }
    }
    for (dock, side) in [(Dock::Left, Side::Left), (Dock::Right, Side::Right)] {
        let Some(width) = docked(dock).map(|panel| panel.width.unwrap_or(SIDE_WIDTH)).reduce(f32::max) else {
            continue;
        };
        let strip = SidePanel::new(side, Id::new(dock)).frame(shades.docked()).resizable(false);
        strip.exact_width(width + 2.0 * PADDING).show(ctx, |ui| {
            painter.texture(ui, ui.max_rect().expand(PADDING));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for (index, panel) in docked(dock).enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    let layout = measurer.lay_out(&panel.content, ui.available_width(), true);
                    painter.add(ui, &layout, Id::new(&panel.name));
                }
            });
        });
    }
    for (dock, anchor) in FLOATING {
        let mut room = ctx.available_rect().shrink(8.0);
        for panel in docked(dock) {
            let taken = float(ctx, &mut painter, panel, anchor, room).height() + 6.0;
            match anchor.y() {
                egui::Align::Max => room.max.y -= taken,
                _ => room.min.y += taken,
            }
        }
    }
    painter.uses
}

fn float(ctx: &Context, painter: &mut WidgetPainter, panel: &Panel, anchor: Align2, room: Rect) -> Rect {
    let frame = painter.shades.floating();
    let edge = frame.total_margin().sum();
    let is_corner = anchor.x() != egui::Align::Center;
    let widest = if is_corner || panel.dock == Dock::Centre { FLOATING_WIDTH } else { f32::INFINITY };
    let width = panel.width.unwrap_or(widest).min(room.width() - edge.x);
    let layout = Measurer { ctx, scene: painter.scene }.lay_out(&panel.content, width, panel.width.is_some());
    let height = panel.height.unwrap_or(layout.size.y).min(room.height() - edge.y).max(0.0);
    let rect = anchor.align_size_within_rect(egui::vec2(layout.size.x, height) + edge, room);
    Area::new(Id::new(&panel.name)).fixed_pos(rect.min.round()).constrain(false).show(ctx, |ui| {
        frame.show(ui, |ui| {
            painter.texture(ui, rect.shrink(2.0));
            ui.set_width(layout.size.x);
            ui.set_height(height);
            scroll(ui, painter, panel, &layout);
        });
    });
    rect
}

/// Content that is taller than its room scrolls.
fn scroll(ui: &mut Ui, painter: &mut WidgetPainter, panel: &Panel, layout: &Layout) {
    let id = Id::new(&panel.name);
    if layout.size.y <= ui.available_height() + 1.0 {
        painter.add(ui, layout, id);
    } else {
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| painter.add(ui, layout, id));
    }
}
