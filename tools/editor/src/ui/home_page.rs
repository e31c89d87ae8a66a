//! The page that the editor opens on: what can be made in this game.

use egui::{Align2, CentralPanel, Context, FontId, Rect, RichText, ScrollArea, Ui, vec2};
use moonkeep_ui::controls::button;
use moonkeep_ui::text;
use moonkeep_ui::text_box::entry;

use super::action::{Action, DialogRequest};
use super::state::EditorState;
use super::widgets;
use crate::catalogue::{Catalogue, Prototype};

const TILE: egui::Vec2 = vec2(112.0, 96.0);
const WIDTH: f32 = 720.0;
const HOW: &str = "Each thing in the game is a prototype, and you can choose any on the left to change it. Press Playtest \
    at any time, and Undo takes back anything.";

pub fn show(ctx: &Context, state: &mut EditorState) {
    let catalogue = &state.workspace.catalogue().clone();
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
                    if tile(ui, state, "Map", icon.map(|icon| &*icon.name)) {
                        state.actions.push(Action::Open(DialogRequest::NewMap));
                    }
                }
                for (index, category) in catalogue.advice.categories.iter().enumerate() {
                    let from = category.from.as_ref().and_then(|from| catalogue.prototypes.get(from));
                    let like = || {
                        first_declared(catalogue, |each| catalogue.advice.category_of(each) == Some(index))
                    };
                    let icon = from.filter(|from| !from.is_abstract).or_else(like);
                    if tile(ui, state, &category.name, icon.map(|icon| &*icon.name)) {
                        state.actions.push(Action::Open(DialogRequest::NewPrototype(Some(index))));
                    }
                }
                if tile(ui, state, "Something else", None) {
                    state.actions.push(Action::Open(DialogRequest::NewPrototype(None)));
                }
            });
            ui.add_space(12.0);
            text::note(ui, HOW);
            text::note(
                ui,
                if state.workspace.is_the_game() {
                    "These are the game's own files, so Save changes the game itself."
                } else {
                    "The game stays as it is: your mod holds the changes."
                },
            );
            ui.add_space(12.0);
            widgets::heading(ui, "What the launcher says of this mod");
            let (current, width) = (state.workspace.description(), ui.available_width() - 16.0);
            if let Some(new) = entry("Description", width).show_text(ui, current) {
                let described = state.workspace.describe(crate::value::text(&new));
                state.report(described);
            }
        });
    });
}

fn first_declared(catalogue: &Catalogue, fits: impl Fn(&Prototype) -> bool) -> Option<&Prototype> {
    catalogue.with(None).filter(|each| fits(each)).min_by_key(|each| &each.declared_at)
}

/// Returns whether it was pressed.
fn tile(ui: &mut Ui, state: &EditorState, name: &str, icon: Option<&str>) -> bool {
    let tile = button("").name(&format!("New {name}")).size(TILE.x, TILE.y).place(ui);
    let square = Rect::from_center_size(tile.response.rect.center() - vec2(0.0, 12.0), vec2(52.0, 52.0));
    state.sprites.icon(
        ui.painter(),
        icon.filter(|icon| state.sprites.has_sheet(icon)).unwrap_or(name),
        square,
    );
    let (foot, font) = (tile.response.rect.center_bottom() - vec2(0.0, 8.0), FontId::proportional(14.0));
    ui.painter().text(foot, Align2::CENTER_BOTTOM, name, font, ui.visuals().text_color());
    tile.is_pressed
}
