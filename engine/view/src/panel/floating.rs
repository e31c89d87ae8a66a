//! Floating panels. Each takes the free place nearest to its dock, or to where it was dragged, so none covers another.

use std::collections::HashMap;

use egui::{Align, Align2, Area, Color32, Context, Id, LayerId, Order, Pos2, Rect, UiBuilder, Vec2, vec2};
use moonkeep_sim::scene::{Dock, Panel, PanelDetails};
use moonkeep_ui::free_space::{FreeSpace, fit};
use moonkeep_ui::paint::to_pos;
use moonkeep_ui::theme::PADDING;
use moonkeep_ui::{compact, probe};

use super::layout::Measurer;
use super::widgets::WidgetPainter;

const WIDTH: f32 = 460.0;
const GAP: f32 = 6.0;
/// In the order in which they choose their places.
const DOCKS: [(Dock, Align2); 7] = [
    (Dock::Centre, Align2::CENTER_CENTER),
    (Dock::TopLeft, Align2::LEFT_TOP),
    (Dock::TopRight, Align2::RIGHT_TOP),
    (Dock::BottomLeft, Align2::LEFT_BOTTOM),
    (Dock::BottomRight, Align2::RIGHT_BOTTOM),
    (Dock::TopCentre, Align2::CENTER_TOP),
    (Dock::BottomCentre, Align2::CENTER_BOTTOM),
];

/// Where the player has dragged a panel to.
#[derive(Clone, Copy)]
struct Moved {
    corner: Pos2,
    /// The last frame in which it was held.
    frame: u64,
}

/// `screen` is what a modal panel darkens.
pub fn show(ctx: &Context, painter: &mut WidgetPainter, panels: &[(&Panel, &PanelDetails)], screen: Rect) {
    let room = ctx.available_rect().shrink(8.0);
    let (mut free, mut stacks, mut placed) = (FreeSpace::new(room), HashMap::new(), Vec::new());
    // One that asks for a place, as a menu at the pointer does, may lie over docked panels.
    let mut free_of_docks = FreeSpace::new(screen);
    let moved = |panel: &Panel| ctx.data(|data| data.get_temp::<Moved>(Id::new(&panel.name)));
    let rank = |panel: &Panel| DOCKS.iter().position(|(dock, _)| *dock == panel.dock);
    let mut floating: Vec<_> =
        panels.iter().filter(|(panel, details)| details.modal || rank(panel).is_some()).collect();
    floating.sort_by_key(|(panel, details)| {
        (details.modal, details.place.is_some(), moved(panel).map(|moved| moved.frame), rank(panel))
    });

    for &&(panel, details) in &floating {
        let (id, anchor) = (Id::new(&panel.name), DOCKS[rank(panel).unwrap_or(0)].1);
        let moved = moved(panel).filter(|_| details.place.is_none());
        let corner = moved.map(|moved| moved.corner).or(details.place.map(to_pos));
        let was_held = moved.is_some_and(|moved| moved.frame + 1 >= ctx.cumulative_pass_nr());
        let is_held = was_held && painter.pointer.is_dragging();
        let (whole, mut no_stack) = (if details.modal { screen.shrink(8.0) } else { room }, screen);
        let stack = if details.modal { &mut no_stack } else { stacks.entry(panel.dock).or_insert(room) };

        let skin = painter.skin_or(details.skin.as_deref(), "panel").filter(|_| details.framed);
        let margin = match skin {
            Some(skin) => (skin.border * skin.scale).max(PADDING).round(),
            None if details.framed => PADDING + 1.0,
            None => 0.0,
        };
        let (edge, measurer) = (Vec2::splat(2.0 * margin), Measurer::new(ctx, painter.scene));
        let is_strip = anchor.x() == Align::Center && anchor.y() != Align::Center;
        let widest = panel.width.unwrap_or(if is_strip { f32::INFINITY } else { WIDTH });
        // What it would leave beside it is of no use, and it hides less of the board if it is wide and low.
        let spans = compact::is_upright(ctx) && panel.width.is_some_and(|width| width > whole.width() / 2.0);
        let widest = if spans { f32::INFINITY } else { widest };
        let measure = |within: Rect| {
            let width = widest.min(within.width() - edge.x);
            let layout = measurer.lay_out(&panel.content, &details.content, width, panel.width.is_some());
            let size = vec2(layout.size.x, panel.height.unwrap_or(layout.size.y)) + edge;
            let size = size.min(within.size());
            let docked = anchor.align_size_within_rect(size, *stack).min;
            (layout, Rect::from_min_size(corner.unwrap_or(docked).round(), size))
        };
        let (mut layout, mut wanted) = measure(whole);
        let space = if details.place.is_some() { &free_of_docks } else { &free };
        let Some(within) = (if details.modal || is_held { Some(whole) } else { space.best_for(wanted) })
        else {
            continue;
        };
        if within.width() < wanted.width() {
            (layout, wanted) = measure(within);
        }
        let rect = fit(wanted, within);
        if !rect.is_positive() {
            continue;
        }
        if corner.is_none() && anchor.y() == Align::Max {
            stack.max.y -= rect.height() + GAP;
        } else if corner.is_none() && anchor.y() == Align::Min {
            stack.min.y += rect.height() + GAP;
        }
        if !is_held {
            free.take(rect.expand(GAP));
            free_of_docks.take(rect.expand(GAP));
        }
        if details.modal || is_held {
            ctx.move_to_top(LayerId::new(Order::Middle, id));
        }

        let taken = if details.modal { screen } else { rect };
        Area::new(id).fixed_pos(taken.min).constrain(false).show(ctx, |ui| {
            ui.allocate_space(taken.size());
            if details.modal {
                ui.painter().rect_filled(screen, 0, Color32::from_black_alpha(140));
            }
            if let Some(skin) = skin {
                painter.nine_slice(ui.ctx(), ui.painter(), skin, rect, Color32::WHITE);
            } else if details.framed {
                ui.painter().add(painter.shades.floating().paint(rect.shrink(margin)));
                painter.texture(ui, rect.shrink(2.0));
            }
            let mut ui = ui.new_child(UiBuilder::new().max_rect(rect.shrink(margin)));
            ui.set_clip_rect(rect);
            painter.add_scrolling(&mut ui, &layout, id);
        });
        let dragged = painter
            .pointer
            .title_bar
            .take()
            .map(|by| Moved { corner: rect.min + by, frame: ctx.cumulative_pass_nr() });
        // One that has been let go over another stays where it found room.
        let settled = moved.filter(|_| was_held).map(|moved| Moved { corner: rect.min, ..moved });
        if let Some(moved) = dragged.or(settled) {
            ctx.data_mut(|data| data.insert_temp(id, moved));
        }
        placed.push((&panel.name, rect));
    }
    probe::fact(ctx, "floating", || placed.iter().map(|(name, rect)| (*name, probe::edges(*rect))).collect());
}
