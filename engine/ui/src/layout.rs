//! Cells, columns, panes and the modal card.

use egui::{Align, Color32, Context, Id, Label, Layout, Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use crate::click::claim;
use crate::theme::Shades;
use crate::{compact, controls};

/// One cell of a row, at least this wide.
pub fn cell<T>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let size = vec2(width, controls::height(ui.ctx()));
    let shown = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        contents(ui)
    });
    shown.inner
}

/// A cell of text, which is cut short to fit.
pub fn label(ui: &mut Ui, width: f32, text: impl Into<RichText>) {
    cell(ui, width, |ui| ui.add(Label::new(text.into()).truncate()));
}

/// A column that scrolls.
pub fn column(ui: &mut Ui, name: &str, size: Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size.max(Vec2::splat(100.0)), Layout::top_down(Align::Min), |ui| {
        ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents);
    });
}

/// Room for a list of this width, and beside it for what is chosen there. On an upright phone the list is above.
/// `contents` is given the two sizes, and leaves a space of 12 between them.
pub fn panes(ui: &mut Ui, list_width: f32, contents: impl FnOnce(&mut Ui, Vec2, Vec2)) {
    let room = ui.available_size();
    if compact::is_upright(ui.ctx()) {
        let list = vec2(room.x, (room.y * 0.4).round());
        contents(ui, list, room - vec2(0.0, list.y + 24.0));
    } else {
        ui.horizontal_top(|ui| contents(ui, vec2(list_width, room.y), room - vec2(list_width + 24.0, 0.0)));
    }
}

/// A card in the middle of a darkened screen. It also returns whether the screen around it was clicked.
pub fn modal<T>(ctx: &Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> (T, bool) {
    let (screen, id, shades) = (ctx.screen_rect(), Id::new(name), Shades::of(ctx));
    let width = width.min(screen.width() - 46.0);
    let veil = egui::Area::new(id).order(egui::Order::Foreground).fixed_pos(screen.min).show(ctx, |ui| {
        ui.allocate_space(screen.size());
        ui.painter().rect_filled(screen, 0, Color32::from_black_alpha(150));
        // As tall as it was in the last frame.
        let height = ctx.data(|data| data.get_temp(id)).unwrap_or(300.0);
        let room = Rect::from_center_size(screen.center(), vec2(width + 38.0, height));
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(room.with_max_y(screen.bottom())));
        let card = shades.floating().fill(shades.panel.to_opaque()).inner_margin(18).show(&mut ui, |ui| {
            ui.set_width(width);
            contents(ui)
        });
        ctx.data_mut(|data| data.insert_temp(id, card.response.rect.height()));
        (card.inner, claim(&ui, screen).is_some_and(|click| !card.response.rect.contains(click.from)))
    });
    veil.inner
}
