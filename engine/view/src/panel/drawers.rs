//! On a compact screen, each side's panels are a drawer, and one is open at a time. An open drawer takes its room
//! from the board, so that the game can be played with it open.

use std::f32::consts::FRAC_PI_2;

use egui::epaint::TextShape;
use egui::panel::Side;
use egui::{Context, FontId, Id, SidePanel, TopBottomPanel, Ui, vec2};
use moonkeep_sim::scene::{Dock, Panel, PanelDetails};
use moonkeep_ui::compact::{self, TARGET};
use moonkeep_ui::controls::{button, plate};
use moonkeep_ui::language::say;
use moonkeep_ui::theme::{PADDING, Shades, TEXT_SIZE};
use moonkeep_ui::{click, text};

use super::docks::{SIDES, Shown, docked, fill_side, side_width};
use super::widgets::WidgetPainter;

const MARGIN: f32 = 3.0;
const HANDLE: f32 = TARGET + 2.0 * MARGIN;
/// The most that a drawer takes of the board's room.
const SHARE: f32 = 0.42;

#[derive(Clone, Copy, Default)]
struct Drawers {
    open: Option<Dock>,
    /// The panel that asked to be open in the last frame. The player's own choice holds until that changes.
    asking: Option<Id>,
}

pub fn show(ctx: &Context, painter: &mut WidgetPainter, panels: &[Shown]) {
    let mut drawers: Drawers = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    // A panel in the centre needs the room, so it asks for no drawer at all.
    let asking = docked(panels, Dock::Centre).next().or_else(|| {
        SIDES.iter().flat_map(|&(dock, _)| docked(panels, dock)).find(|(_, details)| details.open)
    });
    let id = asking.map(|(panel, _)| Id::new(&panel.name));
    if drawers.asking != id {
        drawers = Drawers { open: asking.map(|(panel, _)| panel.dock), asking: id };
    }
    let handles = Vec::from_iter(SIDES.iter().filter_map(|&(dock, side)| {
        docked(panels, dock).next().map(|(panel, details)| (dock, side, title(panel, details)))
    }));
    let (shades, is_upright, open) = (Shades::of(ctx), compact::is_upright(ctx), drawers.open);
    let frame = shades.docked().fill(shades.well.to_opaque()).inner_margin(MARGIN);
    let mut toggle = |dock: Dock, is_pressed: bool| {
        if is_pressed {
            drawers.open = (open != Some(dock)).then_some(dock);
        }
    };
    if is_upright && !handles.is_empty() {
        let strip = TopBottomPanel::bottom("handles").frame(frame).show_separator_line(false);
        strip.exact_height(HANDLE).show(ctx, |ui| {
            let gap = ui.spacing().item_spacing.x;
            let width = (ui.available_width() + gap) / handles.len() as f32 - gap;
            ui.horizontal(|ui| {
                for (dock, _, title) in &handles {
                    toggle(*dock, button(title).size(width, 0.0).selected(open == Some(*dock)).show(ui));
                }
            });
        });
    }
    for (dock, side, title) in handles.iter().filter(|_| !is_upright) {
        let rail = SidePanel::new(*side, Id::new(("handle", dock))).frame(frame).resizable(false);
        let shown =
            rail.exact_width(HANDLE).show(ctx, |ui| rail_handle(ui, title, *side, open == Some(*dock)));
        toggle(*dock, shown.inner);
    }
    if let Some(&(dock, side, _)) = handles.iter().find(|(dock, ..)| open == Some(*dock)) {
        let (room, id) = (ctx.available_rect().size() * SHARE, Id::new(("drawer", dock)));
        let fill = |ui: &mut Ui| fill_side(ui, painter, panels, dock);
        if is_upright {
            TopBottomPanel::bottom(id).frame(shades.docked()).exact_height(room.y.round()).show(ctx, fill);
        } else {
            let width = (side_width(panels, dock).unwrap_or(0.0) + 2.0 * PADDING).min(room.x.round());
            SidePanel::new(side, id)
                .frame(shades.docked())
                .resizable(false)
                .exact_width(width)
                .show(ctx, fill);
        }
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, drawers));
}

fn title(panel: &Panel, details: &PanelDetails) -> String {
    details.title.clone().unwrap_or_else(|| text::title(&panel.name))
}

/// A button as tall as the board, whose text runs along it. It returns whether it was pressed.
fn rail_handle(ui: &mut Ui, title: &str, side: Side, is_open: bool) -> bool {
    let (_, rect) = ui.allocate_space(ui.available_size());
    let colour = plate(ui, rect, title, is_open, true);
    let words = say(ui.ctx(), title).into();
    let words = ui.painter().layout_no_wrap(words, FontId::proportional(TEXT_SIZE), colour);
    let turn = if side == Side::Left { -1.0 } else { 1.0 };
    let corner = rect.center() + vec2(words.size().y, -words.size().x) * turn / 2.0;
    ui.painter().add(TextShape::new(corner.round(), words, colour).with_angle(turn * FRAC_PI_2));
    click::pressed(ui, rect)
}
