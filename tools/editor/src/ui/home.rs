//! The page that the editor opens on: what can be made in this game.

use egui::{Align2, CentralPanel, Context, FontId, Rect, RichText, ScrollArea, Sense, Ui, WidgetType, vec2};

use super::dialogs::Dialog;
use super::{Action, Desk, widgets};
use crate::catalogue::{Catalogue, Prototype};

const TILE: egui::Vec2 = vec2(112.0, 96.0);
const WIDTH: f32 = 720.0;
const HOW: &str = "Each thing in the game is a prototype, and you can choose any on the left to change it. Press Playtest \
    at any time, and Undo takes back anything.";

pub fn show(ctx: &Context, desk: &mut Desk) {
    let catalogue = &desk.workspace.catalogue().clone();
    CentralPanel::default().show(ctx, |ui| {
        let room = ui.max_rect();
        let column = room.shrink2(vec2((room.width() - WIDTH).max(0.0) / 2.0, room.height() * 0.08));
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(column));
        ScrollArea::vertical().show(&mut ui, |ui| {
            ui.label(RichText::new("What would you like to make?").size(24.0).color(widgets::accent(ui)));
            ui.add_space(8.0);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
                if catalogue.has_maps() {
                    let ground = catalogue.advice.layers.first();
                    let icon = first_declared(catalogue, |each| ground.is_some_and(|rule| rule.takes(each)));
                    if tile(ui, desk, "Map", icon.map(|icon| &*icon.name)) {
                        desk.actions.push(Action::Open(Dialog::new_map(catalogue)));
                    }
                }
                for (index, category) in catalogue.advice.categories.iter().enumerate() {
                    let from = category.from.as_ref().and_then(|from| catalogue.prototypes.get(from));
                    let like = || {
                        first_declared(catalogue, |each| catalogue.advice.category_of(each) == Some(index))
                    };
                    let icon = from.filter(|from| !from.is_abstract).or_else(like);
                    if tile(ui, desk, &category.name, icon.map(|icon| &*icon.name)) {
                        desk.actions.push(Action::Open(Dialog::new_prototype(catalogue, Some(index))));
                    }
                }
                if tile(ui, desk, "Something else", None) {
                    desk.actions.push(Action::Open(Dialog::new_prototype(catalogue, None)));
                }
            });
            ui.add_space(12.0);
            widgets::note(ui, HOW);
            widgets::note(
                ui,
                if desk.workspace.is_the_game() {
                    "These are the game's own files, so Save changes the game itself."
                } else {
                    "The game stays as it is: your mod holds the changes."
                },
            );
            ui.add_space(12.0);
            widgets::heading(ui, "What the launcher says of this mod");
            let (current, width) = (desk.workspace.description(), ui.available_width() - 16.0);
            if let Some(new) = widgets::entry(ui, "Description", current, width, |typed| Ok(typed.into())) {
                let described = desk.workspace.describe(crate::value::text(&new));
                desk.report(described);
            }
        });
    });
}

fn first_declared(catalogue: &Catalogue, fits: impl Fn(&Prototype) -> bool) -> Option<&Prototype> {
    catalogue.with(None).filter(|each| fits(each)).min_by_key(|each| &each.declared_at)
}

/// Returns whether it was pressed.
fn tile(ui: &mut Ui, desk: &Desk, name: &str, icon: Option<&str>) -> bool {
    let button = ui.add(egui::Button::new("").min_size(TILE).sense(Sense::click()));
    let square = Rect::from_center_size(button.rect.center() - vec2(0.0, 12.0), vec2(52.0, 52.0));
    desk.sprites.icon(ui.painter(), icon.filter(|icon| desk.sprites.has_sheet(icon)).unwrap_or(name), square);
    let (foot, font) = (button.rect.center_bottom() - vec2(0.0, 8.0), FontId::proportional(14.0));
    ui.painter().text(foot, Align2::CENTER_BOTTOM, name, font, ui.visuals().text_color());
    widgets::named(button, WidgetType::Button, &format!("New {name}")).clicked()
}
