//! An installed mod, and the card that lists it if it is a game.

use std::sync::Arc;

use egui::{FontId, Sense, Ui, vec2};
use moonkeep_sim::{Library, Listing, Problems, Simulation};
use moonkeep_ui::language::{Translation, say};
use moonkeep_ui::theme::{self, Shades};
use moonkeep_ui::{click, controls, text};

use crate::saves::SaveFolder;

/// Only loading a mod tells whether it is a game.
pub struct InstalledMod {
    pub listing: Listing,
    pub title: String,
    /// One that does not load is listed as a game, so that its page can say why.
    pub is_game: bool,
    pub is_broken: bool,
    /// A language pack works without being switched on.
    pub is_language: bool,
    pub saves: SaveFolder,
}

pub fn load(library: &Library, game: &str, mods: &[String]) -> Result<Simulation, Problems> {
    Simulation::load_quietly(Arc::new(library.sources(game, mods)?))
}

impl InstalledMod {
    pub fn read(library: &Library, listing: Listing) -> InstalledMod {
        let title = load(library, &listing.name, &[]).map(|simulation| simulation.own_title());
        let (is_broken, title) = (title.is_err(), title.ok().flatten());
        InstalledMod {
            is_game: is_broken || title.is_some(),
            is_broken,
            is_language: library.package(&listing.name).is_ok_and(|package| Translation::is_pack(&package)),
            title: title.unwrap_or(listing.name.clone()),
            saves: SaveFolder::saves(library, &listing.name),
            listing,
        }
    }

    fn description(&self) -> &str {
        self.listing.manifest.as_ref().map_or("", |manifest| &manifest.description)
    }

    /// Returns whether it was pressed.
    pub fn card(&self, ui: &mut Ui, selected: bool) -> bool {
        let (shades, width) = (Shades::of(ui.ctx()), ui.available_width());
        let (words, colour) = if self.is_broken {
            ("It does not load.", theme::ALARM)
        } else {
            (self.description(), if selected { shades.text } else { shades.dim })
        };
        let (title, words) = (say(ui.ctx(), &self.title), say(ui.ctx(), words));
        let title = ui.painter().layout(title.into(), FontId::proportional(17.0), shades.text, width - 24.0);
        let words = ui.painter().layout(words.into(), FontId::proportional(13.0), colour, width - 24.0);
        let waiting = self.saves.waiting().map(|save| {
            let text = say(ui.ctx(), &format!("A match is waiting: {}", save.details())).into();
            ui.painter().layout(text, FontId::proportional(13.0), shades.accent, width - 24.0)
        });
        let height =
            title.size().y + words.size().y + waiting.as_ref().map_or(0.0, |text| text.size().y + 4.0);
        let (rect, _) = ui.allocate_exact_size(vec2(width, height + 26.0), Sense::hover());
        controls::plate(ui, rect, &self.title, selected, true);
        ui.painter().galley(rect.min + vec2(12.0, 15.0 + title.size().y), words, colour);
        if let Some(text) = waiting {
            ui.painter().galley(rect.left_bottom() + vec2(12.0, -11.0 - text.size().y), text, shades.accent);
        }
        text::strike_bold(ui.painter(), rect.min + vec2(12.0, 11.0), &title, shades.text);
        click::pressed(ui, rect)
    }
}
