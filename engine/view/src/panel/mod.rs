//! A game's panels: docked to the sides of the board, or floating over it.

mod docks;
mod drawers;
mod floating;
mod graph;
mod layout;
mod list;
mod minimap;
mod pointer;
mod rich_text;
mod skin;
mod text_field;
mod widgets;

use docks::{SIDES, docked, fill_side, ground, side_width};
use egui::panel::TopBottomSide;
use egui::{Area, Context, Id, Order, SidePanel, TopBottomPanel, Vec2, vec2};
use layout::Measurer;
pub use minimap::Minimaps;
use moonkeep_sim::scene::{Action, Dock, Interaction, Panel, Scene, Use};
use moonkeep_ui::atlas::Atlas;
use moonkeep_ui::compact;
use moonkeep_ui::theme::{PADDING, Shades};
use pointer::Pointer;
use widgets::WidgetPainter;

use crate::input::Drag;

const GHOST_WIDTH: f32 = 240.0;
/// A large ghost hangs from the pointer, so as not to hide where it would land.
const GHOST_REACH: f32 = 16.0;

/// What was done to widgets in one frame.
pub struct Done {
    pub uses: Vec<(Action, Use)>,
    pub interactions: Vec<(Action, Interaction)>,
}

/// Shows the panels. Afterwards the context's available rectangle is what is left for the board.
pub fn show(
    ctx: &Context,
    panels: &[Panel],
    scene: &Scene,
    atlas: &mut Atlas,
    minimaps: &mut Minimaps,
    drag: Option<Drag>,
) -> Done {
    let (shades, measurer, screen) = (Shades::of(ctx), Measurer::new(ctx, scene), ctx.available_rect());
    let pointer = Pointer::new(ctx, drag, scene.interface().ghost.is_some());
    let (uses, interactions) = Default::default();
    let mut painter = WidgetPainter { scene, atlas, minimaps, shades, pointer, uses, interactions };
    let panels: Vec<_> = panels.iter().zip(&scene.interface().panels).collect();

    for (dock, side) in [(Dock::Top, TopBottomSide::Top), (Dock::Bottom, TopBottomSide::Bottom)] {
        for (panel, details) in docked(&panels, dock) {
            let width = ctx.available_rect().width() - 2.0 * PADDING;
            let layout = measurer.lay_out(&panel.content, &details.content, width, true);
            let share = if compact::is_on(ctx) { 0.4 } else { 0.6 };
            let height =
                panel.height.unwrap_or(layout.size.y + 12.0).min(ctx.available_rect().height() * share);
            let frame = shades.docked().inner_margin(egui::Margin::symmetric(PADDING as i8, 6));
            let strip = TopBottomPanel::new(side, Id::new(&panel.name)).frame(frame).exact_height(height);
            strip.show(ctx, |ui| {
                ground(ui, &mut painter, Some(details), vec2(PADDING, 6.0));
                painter.add_scrolling(ui, &layout, Id::new(&panel.name));
            });
        }
    }
    if compact::is_on(ctx) {
        drawers::show(ctx, &mut painter, &panels);
    } else {
        for (dock, side) in SIDES {
            let Some(width) = side_width(&panels, dock) else { continue };
            let strip = SidePanel::new(side, Id::new(dock)).frame(shades.docked()).resizable(false);
            strip
                .exact_width(width + 2.0 * PADDING)
                .show(ctx, |ui| fill_side(ui, &mut painter, &panels, dock));
        }
    }
    floating::show(ctx, &mut painter, &panels, screen);
    if let Some(((ghost, details), drag)) = scene.interface().ghost.as_ref().zip(drag) {
        let layout = measurer.lay_out(ghost, details, GHOST_WIDTH, false);
        let corner = drag.at - (layout.size / 2.0).min(Vec2::splat(GHOST_REACH));
        let area = Area::new(Id::new("ghost")).order(Order::Tooltip).interactable(false).constrain(false);
        area.fixed_pos(corner).show(ctx, |ui| {
            ui.set_opacity(0.85);
            painter.add(ui, &layout, ui.id());
        });
    }
    Done { uses: painter.uses, interactions: painter.interactions }
}
