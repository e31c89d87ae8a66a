//! For a game that hides the engine's bar: what its own menu asks for, and a way out that it cannot take away.

use egui::{Align2, Area, Context, Id, Order, Rect, vec2};
use moonkeep_sim::scene::MenuRequest;
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::Shades;
use moonkeep_ui::{click, compact, probe};

use super::state::MatchState;
use crate::action::MatchAction;
use crate::saves::{self, SaveFolder};

/// View code runs in every frame, and must not be able to fill the disk.
const SECONDS_BETWEEN_FILES: f32 = 1.0;

#[derive(Default)]
pub struct OwnMenu {
    saves: Option<SaveFolder>,
    wait: f32,
}

/// The bar also holds what a modder, a viewer of a replay or a player in a shared match cannot do without.
pub fn is_bar_hidden(state: &MatchState) -> bool {
    let is_plain_match = state.remote.is_none() && !state.replaying && !state.has_editor;
    let is_sound = state.scene.problems().is_empty() && state.session.refused_edit().is_none();
    state.scene.interface().hides_bar && is_plain_match && is_sound && !state.scene.pace.developer
}

/// A small handle at the top of the screen, over all of the game's, for those who have no F1.
pub fn show_handle(ctx: &Context) -> Option<MatchAction> {
    let top = ctx.screen_rect().center_top();
    let reach = Rect::from_center_size(top, vec2(72.0, 20.0));
    let id = Id::new("menu handle");
    let area = Area::new(id).order(Order::Foreground).pivot(Align2::CENTER_TOP).fixed_pos(top);
    let shown = area.constrain(false).show(ctx, |ui| {
        let pointer = ctx.input(|input| input.pointer.latest_pos());
        let is_open = compact::is_on(ctx)
            || pointer.is_some_and(|at| reach.contains(at) || ctx.layer_id_at(at) == Some(ui.layer_id()));
        if is_open {
            return button("Menu").size(reach.width(), 22.0).show(ui);
        }
        let (_, rect) = ui.allocate_space(vec2(reach.width(), reach.height() / 2.0));
        ui.painter().rect_filled(rect.shrink2(vec2(14.0, 3.0)), 2, Shades::of(ctx).dim.gamma_multiply(0.7));
        probe::button(ui, "menu handle", rect, true, false);
        click::pressed(ui, rect)
    });
    shown.inner.then_some(MatchAction::Menu)
}

impl OwnMenu {
    pub fn serve(&mut self, state: &mut MatchState, seconds: f32) {
        self.wait -= seconds;
        for request in state.scene.take_menu_requests() {
            let read = || SaveFolder::saves(state.session.library(), state.game());
            let action = match request {
                MenuRequest::ListSaves => {
                    let folder = self.saves.get_or_insert_with(read);
                    folder.follow();
                    let files =
                        folder.files().iter().map(|file| (file.name.clone(), saves::age(file.modified)));
                    state.scene.list_saves(state.session.simulation(), &files.collect::<Vec<_>>());
                    continue;
                }
                // Anything else would close the engine's menu, which is the player's.
                _ if state.menu.is_some() || state.question.is_some() => continue,
                MenuRequest::Open(page) => {
                    state.apply(MatchAction::Menu);
                    state.menu.iter_mut().zip(&page).for_each(|(menu, page)| menu.turn_to(page));
                    continue;
                }
                _ if self.wait > 0.0 => {
                    state.toasts.warn("Wait a moment before saving or loading again.");
                    continue;
                }
                MenuRequest::Save(name) => name.map_or(MatchAction::QuickSave, MatchAction::Save),
                MenuRequest::Load(None) => MatchAction::QuickLoad,
                MenuRequest::Load(Some(name)) => match read().named(&name) {
                    Some(file) => MatchAction::Load(file.path.clone()),
                    None => {
                        state.toasts.warn("There is no save of that name.");
                        continue;
                    }
                },
                _ => continue,
            };
            state.apply(action);
            (self.saves, self.wait) = (None, SECONDS_BETWEEN_FILES);
        }
    }
}
