//! The controls that are chosen by eye: a colour, and a cell of a sheet.

use egui::{Color32, Rect, ScrollArea, StrokeKind, Ui, Vec2, vec2};
use moonkeep_ui::click::{self, Target};
use moonkeep_ui::controls::{HEIGHT, button};
use moonkeep_ui::picker;
use moonkeep_ui::text_box::{Invalid, entry};
use serde_json::{Value, json};

use super::Form;
use crate::ui::sprites::{self, pair};
use crate::ui::widgets;
use crate::value::text;

impl Form<'_> {
    pub(super) fn colour(&self, ui: &mut Ui, name: &str, value: &Value) -> Option<Value> {
        let is_colour = |typed: &str| match typed.strip_prefix('#') {
            Some(digits) => {
                [6, 8].contains(&digits.len()) && digits.chars().all(|each| each.is_ascii_hexdigit())
            }
            None => {
                !typed.is_empty() && typed.chars().all(|each| each.is_ascii_alphanumeric() || each == '_')
            }
        };
        let current = Color32::from_hex(text(value)).unwrap_or(Color32::GRAY);
        let swatch = button("").name(&format!("Pick {name}")).size(28.0, HEIGHT).place(ui);
        ui.painter().rect_filled(swatch.response.rect.shrink(3.0), 2, current);
        let picked = picker::popup(ui, &swatch, |ui| {
            let mut colour = ui
                .data(|data| data.get_temp(swatch.response.id))
                .filter(|_| !swatch.is_pressed)
                .unwrap_or(current);
            ui.set_width(240.0);
            ui.spacing_mut().slider_width = 240.0;
            egui::color_picker::color_picker_color32(ui, &mut colour, egui::color_picker::Alpha::Opaque);
            ui.data_mut(|data| data.insert_temp(swatch.response.id, colour));
            button("Use this colour").show(ui).then(|| colour.to_hex()[..7].into())
        });
        let refusal = || Invalid("This must be a colour, such as #c04020 or gold.".into());
        picked.or(entry(name, 84.0).show(ui, text(value), |typed| {
            is_colour(typed.trim()).then(|| typed.trim().into()).ok_or_else(refusal)
        }))
    }

    /// Picks a cell from the picture of its sheet.
    pub(super) fn cell(&self, ui: &mut Ui, name: &str, value: &Value) -> Option<Value> {
        let current = pair(value, Vec2::ZERO);
        let button = button(&format!("Column {}, row {}  ⏷", current.x, current.y)).name(name).place(ui);
        self.sheet_below(ui, &button, value)
    }

    pub fn sheet_below(&self, ui: &Ui, button: &Target, value: &Value) -> Option<Value> {
        let (current, camera) = (pair(value, Vec2::ZERO), self.catalogue.camera.cell);
        picker::popup(ui, button, |ui| {
            let sheet = self.sprites.sheet(text(&self.look["sheet"]))?;
            let unit = pair(&self.look["size"], vec2(camera.x, camera.y)).max(Vec2::splat(1.0));
            let scale = if unit.max_elem() > 64.0 {
                64.0 / unit.max_elem()
            } else {
                (64.0 / unit.max_elem()).floor()
            };
            let room = (sheet.size() * scale).min(vec2(560.0, 330.0));
            ui.set_width(room.x);
            let area = ScrollArea::both().max_width(room.x).max_height(room.y).min_scrolled_height(room.y);
            area.show(ui, |ui| {
                let (id, rect) = ui.allocate_space(sheet.size() * scale);
                let Target { response, is_pressed } = click::target(ui, rect, id, "Cells of the sheet", true);
                ui.painter().image(sheet.texture(ui.ctx()), rect, sprites::WHOLE, Color32::WHITE);
                let under = response.interact_pointer_pos().or(response.hover_pos());
                let under = under.map(|at| ((at - rect.min) / scale / unit).floor());
                for (cell, colour) in [(Some(current), widgets::accent(ui)), (under, Color32::WHITE)] {
                    let frame =
                        cell.map(|cell| Rect::from_min_size(rect.min + cell * unit * scale, unit * scale));
                    frame.map(|frame| ui.painter().rect_stroke(frame, 2, (2.0, colour), StrokeKind::Inside));
                }
                under.filter(|_| is_pressed).map(|cell| json!([cell.x as u32, cell.y as u32]))
            })
            .inner
        })
    }
}
