//! What the pointer does to widgets of every kind: clicks on groups, right clicks, and drags.

use egui::{Color32, Context, Id, LayerId, Pos2, Rect, StrokeKind, Ui, Vec2};
use moonkeep_sim::scene::{Action, Handlers, Interaction};
use moonkeep_ui::click::{self, Click};
use moonkeep_ui::paint::to_point;
use moonkeep_ui::theme::Shades;

use crate::input::Drag;

/// The widget that a drag has hold of, and where within it.
#[derive(Clone, Copy)]
struct Grip {
    id: Id,
    offset: Vec2,
}

/// A widget is offered each of these after its children, so the innermost that wants one takes it.
pub struct Pointer {
    drag: Option<Drag>,
    /// Whether the drag has hold of something, and so must not also scroll a panel.
    pub is_holding: bool,
    is_drag_taken: bool,
    right_click: Option<Click>,
    has_target: bool,
    /// How far the title bar of the panel in hand has been dragged.
    pub title_bar: Option<Vec2>,
}

fn is_at(ui: &Ui, rect: Rect, at: Pos2) -> bool {
    rect.intersect(ui.clip_rect()).contains(at)
        && ui.ctx().layer_id_at(at).unwrap_or(LayerId::background()) == ui.layer_id()
}

impl Pointer {
    pub fn new(ctx: &Context, drag: Option<Drag>, is_carrying: bool) -> Pointer {
        if drag.is_none_or(|drag| drag.is_new) {
            ctx.data_mut(|data| data.remove::<Grip>(Id::NULL));
        }
        let has_grip = ctx.data(|data| data.get_temp::<Grip>(Id::NULL)).is_some();
        let is_holding = drag.is_some() && (is_carrying || has_grip);
        // The release that ends such a drag is no click.
        if is_holding {
            click::offer(ctx, None);
        }
        let right_click = click::offered(ctx).filter(|click| click.right);
        Pointer { drag, is_holding, is_drag_taken: false, right_click, has_target: false, title_bar: None }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Where a rectangle's corner has been dragged to, while a drag that began in it lasts.
    pub fn grip(&mut self, ui: &Ui, id: Id, rect: Rect) -> Option<Pos2> {
        let drag = self.drag?;
        if drag.is_new && !self.is_drag_taken && is_at(ui, rect, drag.from) {
            self.is_drag_taken = true;
            ui.data_mut(|data| data.insert_temp(Id::NULL, Grip { id, offset: drag.from - rect.min }));
        }
        let grip = ui.data(|data| data.get_temp::<Grip>(Id::NULL)).filter(|grip| grip.id == id)?;
        Some(drag.at - grip.offset)
    }

    pub fn offer(
        &mut self,
        ui: &Ui,
        id: Id,
        rect: Rect,
        handlers: Handlers,
    ) -> Option<(Action, Interaction)> {
        let mut done = None;
        let is_on_it = |click: &mut Click| rect.contains(click.from) && is_at(ui, rect, click.to);
        if let Some(click) = self.right_click.take_if(|click| handlers.right_click && is_on_it(click)) {
            done = Some(Interaction::RightClick(to_point(click.to)));
        }
        if handlers.drag && self.grip(ui, id, rect).is_some() && self.drag.is_some_and(|drag| drag.is_new) {
            done = Some(Interaction::PickUp);
        }
        if let Some(drag) = self.drag.filter(|_| handlers.drop) {
            let accent = Shades::of(ui.ctx()).accent;
            let is_target = !self.has_target && is_at(ui, rect, drag.at);
            let (fill, edge) = match is_target {
                true => (accent.gamma_multiply(0.18), (2.0, accent)),
                false => (Color32::TRANSPARENT, (1.0, accent.gamma_multiply(0.6))),
            };
            ui.painter().rect(rect, 4, fill, edge, StrokeKind::Inside);
            self.has_target |= is_target;
            if is_target && drag.is_released {
                done = Some(Interaction::Drop);
            }
        }
        done.map(|done| (handlers.action, done))
    }
}
