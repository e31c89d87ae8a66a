//! Rebinding. A key goes by the name that it was written with, whatever the person has moved it to.

use egui::{ScrollArea, Ui};
use moonkeep_ui::controls::button;
use moonkeep_ui::language::say;
use moonkeep_ui::text;
use moonkeep_ui::theme::ALARM;

use super::SettingsStore;
use super::values::{ENGINE, ENGINE_KEYS, Settings};
use crate::keys::{ARROWS, key_title};

struct List {
    game: String,
    heading: String,
    keys: Vec<(String, Vec<String>)>,
}

/// The page of keys: a game's, then the engine's.
pub struct KeysPage {
    lists: [List; 2],
    /// The list and the row that wait for a key.
    waiting: Option<(usize, usize)>,
}

impl KeysPage {
    pub fn new(game: &str, heading: &str, keys: Vec<(String, Vec<String>)>) -> KeysPage {
        let own = ENGINE_KEYS.map(|(key, doc)| (key.into(), vec![doc.into()])).into();
        let engine = List { game: ENGINE.into(), heading: "In every game".into(), keys: own };
        KeysPage { lists: [List { game: game.into(), heading: heading.into(), keys }, engine], waiting: None }
    }

    fn take_key(&mut self, store: &mut SettingsStore) {
        let Some(chord) = std::mem::take(&mut store.key_capture).chord else { return };
        if let Some((list, row)) = self.waiting.take().filter(|_| chord != "escape") {
            let List { game, keys, .. } = &self.lists[list];
            let all: Vec<_> = keys.iter().map(|(key, _)| key.as_str()).collect();
            store.current.bind(game, all[row], &chord, &all);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, store: &mut SettingsStore) {
        self.take_key(store);
        let settings = &mut store.current;
        ui.horizontal_wrapped(|ui| {
            let is_changed = self.lists.iter().any(|list| settings.keys.contains_key(&list.game));
            if button("Reset the keys").enabled(is_changed).show(ui) {
                let is_shown = |game: &String| self.lists.iter().any(|list| list.game == *game);
                settings.keys.retain(|game, _| !is_shown(game));
            }
            text::note(
                ui,
                if self.waiting.is_some() { "Esc keeps the old key." } else { "Click a key to change it." },
            );
        });
        ScrollArea::vertical().id_salt("keys").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (index, list) in self.lists.iter().enumerate().filter(|(_, list)| !list.keys.is_empty()) {
                ui.add_space(4.0);
                text::heading(ui, &list.heading, 15.0);
                for (row, (written, docs)) in list.keys.iter().enumerate() {
                    let is_waiting = self.waiting == Some((index, row));
                    if show_row(ui, settings, (&list.game, written), docs, is_waiting) {
                        self.waiting = (!is_waiting).then_some((index, row));
                    }
                }
            }
        });
        store.key_capture.wanted_in_frame = self.waiting.map(|_| ui.ctx().cumulative_pass_nr());
    }
}

/// Returns whether its key was clicked.
fn show_row(
    ui: &mut Ui,
    settings: &Settings,
    (game, written): (&str, &str),
    docs: &[String],
    waits: bool,
) -> bool {
    let (bound, ctx) = (settings.bound_to(game, written), ui.ctx().clone());
    let is_taken = game != ENGINE && !ARROWS.contains(&bound) && settings.engine_key(bound).is_some();
    let row = ui.horizontal(|ui| {
        let name = key_title(bound);
        let key = button(if waits { "Press a key" } else { &name });
        let clicked = key.size(116.0, 22.0).selected(waits).show(ui);
        let docs: Vec<_> = docs.iter().map(|doc| say(&ctx, doc)).collect();
        let mut words = egui::RichText::new(docs.join(", "));
        if is_taken {
            let warning = say(&ctx, "The engine has this key, so choose another.");
            words = egui::RichText::new(format!("{}. {warning}", docs.join(", "))).color(ALARM);
        }
        ui.add(egui::Label::new(words).wrap());
        clicked
    });
    row.inner
}
