//! Working controls with a gamepad. One control has the focus, shown by a ring, and a step moves it to the next that way.
//!
//! Controls enlist as they are drawn, through [`click::pressed`](crate::click::pressed), so no screen has to know of it.

use egui::{Context, Id, LayerId, Order, Rect, StrokeKind, Ui, Vec2};

use crate::probe;
use crate::theme::Shades;

/// How much more a gap to the side counts than a gap ahead, in choosing where a step leads.
const SIDEWAYS_COST: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Move {
    /// One of the four ways.
    Step(Vec2),
    Press,
    Hide,
}

#[derive(Clone, Copy)]
struct Control {
    /// It follows from the control's place in what holds it, so scrolling does not change it.
    id: Id,
    rect: Rect,
    layer: LayerId,
    is_slider: bool,
}

#[derive(Clone, Default)]
struct Focus {
    /// Those of the frame that is being drawn.
    controls: Vec<Control>,
    current: Option<Control>,
    /// What the current control has yet to act on.
    pending: Option<Move>,
    has_moved: bool,
}

/// It is in egui's memory only once a window has begun a frame with it.
fn with_focus<T>(ctx: &Context, act: impl FnOnce(&mut Focus) -> T) -> Option<T> {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<Focus>>(Id::NULL).as_mut().map(act))
}

pub fn is_shown(ctx: &Context) -> bool {
    with_focus(ctx, |focus| focus.current.is_some()) == Some(true)
}

/// Acts on the controls of the last frame. The first move only shows the ring.
pub fn begin_frame(ctx: &Context, made: Option<Move>) {
    let Focus { controls, current, .. } = with_focus(ctx, std::mem::take).unwrap_or_default();
    let front = controls.iter().map(|control| control.layer.order).max();
    let first = controls.iter().find(|control| Some(control.layer.order) == front);
    let (mut next, mut pending) = (current, None);
    match (made, current) {
        (None, _) => {}
        (Some(Move::Hide), _) => next = None,
        (Some(_), None) => next = first.copied(),
        (Some(Move::Step(way)), Some(from)) if !from.is_slider || way.x == 0.0 => {
            next = neighbour(&controls, from.rect, way).or(current);
        }
        (Some(made), Some(_)) => pending = Some(made),
    }
    let focus = Focus { controls: Vec::new(), current: next, pending, has_moved: made.is_some() };
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(focus)));
}

fn neighbour(controls: &[Control], from: Rect, way: Vec2) -> Option<Control> {
    let cost = |control: &&Control| {
        let (apart, reach) =
            (control.rect.center() - from.center(), (control.rect.size() + from.size()) / 2.0);
        let gap = (apart.abs() - reach).max(Vec2::ZERO);
        gap.dot(way.abs()) + SIDEWAYS_COST * gap.dot(way.abs().yx()) + 0.01 * apart.length()
    };
    let is_ahead = |control: &&Control| {
        let longer = control.rect.size().max(from.size());
        (control.rect.center() - from.center()).dot(way) > longer.dot(way.abs()) / 2.0
    };
    controls.iter().filter(is_ahead).min_by(|a, b| cost(a).total_cmp(&cost(b))).copied()
}

/// If the control with the focus has gone, the nearest beside it takes over. With none, the ring is hidden.
pub fn end_frame(ctx: &Context) {
    let shown = with_focus(ctx, |focus| {
        let last = focus.current?;
        let distance = |control: &&Control| match control.id == last.id {
            true => -1.0,
            false => control.rect.center().distance(last.rect.center()),
        };
        let beside = focus.controls.iter().filter(|control| control.layer == last.layer);
        focus.current = beside.min_by(|a, b| distance(a).total_cmp(&distance(b))).copied();
        focus.current
    });
    if let Some(Control { rect, .. }) = shown.flatten() {
        let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("focus")));
        painter.rect_stroke(rect.expand(1.0), 5, (2.0, Shades::of(ctx).accent), StrokeKind::Outside);
        probe::fact(ctx, "focus", || probe::edges(rect));
    }
}

/// Returns what has been done to it.
fn enlist(ui: &Ui, rect: Rect, is_slider: bool) -> Option<Move> {
    let (clip, layer) = (ui.clip_rect(), ui.layer_id());
    let seen_at = rect.center().max(clip.min + Vec2::splat(1.0)).min(clip.max - Vec2::splat(1.0));
    if ui.is_sizing_pass() || ui.ctx().layer_id_at(seen_at).unwrap_or(LayerId::background()) != layer {
        return None;
    }
    let inside = (rect.min - ui.max_rect().min).round();
    let id = ui.id().with((inside.x as i32, inside.y as i32));
    let (made, has_moved) = with_focus(ui.ctx(), |focus| {
        focus.controls.push(Control { id, rect, layer, is_slider });
        focus.current.filter(|current| current.id == id).map(|_| (focus.pending.take(), focus.has_moved))
    })??;
    if has_moved {
        ui.scroll_to_rect(rect, None);
    }
    made
}

pub(crate) fn pressed(ui: &Ui, rect: Rect) -> bool {
    enlist(ui, rect, false) == Some(Move::Press)
}

/// For a slider, which keeps steps to the sides for itself: -1, 0 or 1.
pub fn slid(ui: &Ui, rect: Rect) -> i8 {
    if let Some(Move::Step(way)) = enlist(ui, rect, true) { way.x as i8 } else { 0 }
}
