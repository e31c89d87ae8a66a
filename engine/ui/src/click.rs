//! Clicks on controls. A window offers them from its input queue, one in each frame, since egui forgets a click
//! when another, or a move of the pointer, arrives in the same frame. Where none does, egui's own serve.

use egui::{
    Context, Id, LayerId, PointerButton, Pos2, Rect, Response, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
};

/// A press and a release that did not start on the board.
#[derive(Clone, Copy)]
pub struct Click {
    pub from: Pos2,
    pub to: Pos2,
    pub right: bool,
}

/// Sets the click that this frame's controls may claim.
pub fn offer(ctx: &Context, click: Option<Click>) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, click));
}

pub fn offered(ctx: &Context) -> Option<Click> {
    ctx.data(|data| data.get_temp::<Option<Click>>(Id::NULL)).flatten()
}

/// Takes this frame's click, if it is on this rectangle and nothing lies over it.
pub fn claim(ui: &Ui, rect: Rect) -> Option<Click> {
    let (click, rect) = (offered(ui.ctx())?, rect.intersect(ui.clip_rect()));
    let on_top = ui.ctx().layer_id_at(click.to).unwrap_or(LayerId::background()) == ui.layer_id();
    (on_top && rect.contains(click.from) && rect.contains(click.to)).then(|| {
        offer(ui.ctx(), None);
        click
    })
}

/// By the pointer or by a gamepad, whose focus can come to whatever asks this.
pub fn pressed(ui: &Ui, rect: Rect) -> bool {
    crate::focus::pressed(ui, rect) || claim(ui, rect).is_some_and(|click| !click.right)
}

/// A control's place in this frame, and whether it was pressed.
pub struct Target {
    pub response: Response,
    pub is_pressed: bool,
}

/// Makes a rectangle a control, which screen readers and tests know by this name.
pub fn target(ui: &mut Ui, rect: Rect, id: Id, name: &str, enabled: bool) -> Target {
    if enabled {
        return interact(ui, rect, id, name);
    }
    interact(&ui.new_child(UiBuilder::new().max_rect(rect).disabled()), rect, id, name)
}

pub(crate) fn interact(ui: &Ui, rect: Rect, id: Id, name: &str) -> Target {
    // It takes no focus, so that Space and Enter stay the game's.
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), name));
    let has_queue = ui.data(|data| data.get_temp::<Option<Click>>(Id::NULL)).is_some();
    let is_pressed = match has_queue {
        true => {
            let by_screen_reader = response.clicked() && !response.clicked_by(PointerButton::Primary);
            response.enabled() && pressed(ui, rect) || by_screen_reader
        }
        false => response.clicked(),
    };
    Target { response, is_pressed }
}

/// Where this frame's click ended, if there is one that no control has taken, or that egui has seen.
pub(crate) fn anywhere(ctx: &Context) -> Option<Pos2> {
    let seen = || ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_click()));
    offered(ctx).map(|click| click.to).or_else(seen)
}
