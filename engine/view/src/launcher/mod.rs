//! The launcher: the installed games on the left, and the chosen one's page on the right. A compact screen shows
//! one or the other.

mod add_ons;
mod emblem;
mod installed;
pub mod last_game;
mod mod_browser;
mod mod_manager;
mod page;
mod patch_report;
mod preview;
mod refusal;

use std::collections::VecDeque;

use egui::{CentralPanel, Context, ScrollArea, SidePanel, Ui};
use installed::InstalledMod;
use mod_browser::{ModBrowser, Outcome};
use moonkeep_sim::scene::Theme;
use moonkeep_sim::{Library, Listing};
use moonkeep_ui::theme::{self, Shades};
use moonkeep_ui::{compact, controls, manual, text};
use page::GamePage;
pub use page::Launch;

use crate::platform::Platform;
use crate::settings::{Settings, SettingsStore};
use crate::sound::AudioOutput;

pub struct Launcher {
    library: Library,
    unread: VecDeque<Listing>,
    entries: Vec<InstalledMod>,
    page: Option<GamePage>,
    /// The game whose page comes next.
    wanted: Option<String>,
    /// The name of a lobby that it offers, and whether that has been chosen.
    pub lobby: Option<String>,
    pub lobby_chosen: bool,
    pub offers_editing: bool,
    /// Built-in mods that are not among the bundled games.
    examples: Vec<String>,
    browser: Option<ModBrowser>,
    /// A mod to switch on, on the page of a game that it suits.
    to_play: Option<String>,
    /// Whether a compact screen has turned from the games to the page.
    shows_page: bool,
}

impl Launcher {
    /// It opens on the page of the game that was last played.
    pub fn new(library: &Library, platform: &Platform) -> Launcher {
        Launcher {
            library: library.clone(),
            unread: library.installed().into(),
            entries: Vec::new(),
            page: None,
            wanted: last_game::read(library),
            examples: platform.examples.clone(),
            browser: ModBrowser::new(library, platform),
            to_play: None,
            shows_page: false,
            lobby: None,
            lobby_chosen: false,
            offers_editing: false,
        }
    }

    /// Opens on this game's page.
    pub fn come_back_from(&mut self, game: &str) {
        self.wanted = Some(game.into());
    }

    /// Reads the installed mods and the user's files again, and stays on the same game.
    pub fn refresh(&mut self) {
        self.wanted = self.page.as_ref().map(|page| page.game.clone()).or(self.wanted.take());
        (self.unread, self.entries) = (self.library.installed().into(), Vec::new());
    }

    /// The game whose Edit button has been pressed.
    pub fn game_to_edit(&self) -> Option<String> {
        self.page.as_ref().filter(|page| page.edit_chosen).map(|page| page.game.clone())
    }

    pub fn frame(&mut self, ctx: &Context, seconds: f32, store: &mut SettingsStore) -> Option<Launch> {
        theme::apply(ctx, &Theme::default());
        if let Some(browser) = self.browser.as_mut().filter(|browser| browser.is_open) {
            let outcome = browser.show(ctx)?;
            self.refresh();
            // Its list of add-ons is out of date until the mods have been read.
            self.page = None;
            self.to_play = if let Outcome::Play(name) = outcome { Some(name) } else { None };
            self.shows_page |= self.to_play.is_some();
        }
        // One in each frame, so that the window is up at once.
        if let Some(listing) = self.unread.pop_front() {
            self.entries.push(InstalledMod::read(&self.library, listing));
        } else if self.page.is_none() || self.wanted.is_some() {
            add_ons::claim_broken(&mut self.entries);
            self.entries.sort_by_key(|InstalledMod { listing, .. }| {
                let is_bundled =
                    self.library.is_bundled(&listing.name) && !self.examples.contains(&listing.name);
                // The user's own games go before the examples.
                (!is_bundled, !is_bundled && listing.folder.is_none())
            });
            let to_play = self.to_play.take();
            let suited = to_play.as_ref().and_then(|name| add_ons::game_for(name, &self.entries));
            let wanted = suited.or(self.wanted.take()).unwrap_or_default();
            self.wanted = None;
            let games = self.entries.iter().filter(|entry| entry.is_game);
            let first = games.min_by_key(|entry| (entry.listing.name != wanted, entry.is_broken));
            let earlier = self.page.take();
            self.page = first
                .map(|entry| GamePage::new(&store.current, &self.library, entry, &self.entries, earlier));
            if let Some((page, name)) =
                self.page.as_mut().zip(to_play).filter(|(page, name)| page.game != *name)
            {
                page.switch(&mut store.current, &self.library, &name, true);
            }
        }
        if let Some((page, browser)) = self.page.as_mut().zip(self.browser.as_mut()) {
            page.can_fetch = true;
            page.to_fetch.take().into_iter().for_each(|lacking| browser.open_for_save(lacking));
        }
        let shades = Shades::of(ctx);
        let frame = shades.docked().fill(shades.well).inner_margin(18);
        self.shows_page &= !self.page.as_mut().is_some_and(|page| std::mem::take(&mut page.games_chosen));
        let shows_games = !self.page.as_ref().is_some_and(GamePage::fills_window);
        if shows_games && !compact::is_on(ctx) {
            let width = (ctx.screen_rect().width() * 0.28).clamp(260.0, 340.0);
            SidePanel::left("games").frame(frame).resizable(false).exact_width(width).show(ctx, |ui| {
                self.head(ui, &store.current);
                ScrollArea::vertical().show(ui, |ui| self.games(ui));
            });
        } else if shows_games && (!self.shows_page || self.page.is_none()) {
            CentralPanel::default().frame(frame).show(ctx, |ui| {
                ScrollArea::vertical().show(ui, |ui| {
                    self.head(ui, &store.current);
                    self.games(ui);
                });
            });
            return None;
        }
        let centre = CentralPanel::default().frame(shades.docked().inner_margin(0));
        centre
            .show(ctx, |ui| self.page.as_mut()?.show(ui, &self.library, store, seconds, self.offers_editing))
            .inner
    }

    pub fn play_music(&mut self, output: &mut AudioOutput) {
        self.page.iter_mut().for_each(|page| page.play_music(output));
    }

    fn head(&mut self, ui: &mut Ui, settings: &Settings) {
        ui.horizontal(|ui| {
            emblem::show(ui);
            ui.vertical(|ui| {
                ui.add_space(10.0);
                text::heading(ui, "Moonkeep", (ui.available_width() / 5.5).min(34.0));
                text::note(ui, concat!("version ", env!("CARGO_PKG_VERSION")));
            });
        });
        ui.add_space(14.0);
        ui.horizontal(|ui| {
            if let Some(name) = &self.lobby {
                self.lobby_chosen = controls::button(name).size(ui.available_width() * 0.56, 34.0).show(ui);
            }
            let button = controls::button("Settings").hint("Sound, scale, language, colours and keys");
            if let Some(page) = &mut self.page
                && button.size(ui.available_width(), 34.0).show(ui)
            {
                page.show_settings(settings);
            }
        });
        ui.horizontal(|ui| {
            let get = controls::button("Get mods").hint("Install games and add-ons that others have made");
            let share = if manual::is_offered() { 0.56 } else { 1.0 };
            if let Some(browser) = &mut self.browser
                && get.size(ui.available_width() * share, 34.0).show(ui)
            {
                browser.open();
            }
            let read = controls::button("Manual").hint("Tutorials, and how to make games and mods");
            manual::link(ui, read.size(ui.available_width(), 34.0), manual::START);
        });
        ui.add_space(6.0);
    }

    fn games(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 8.0;
        // A broken add-on has a card until every mod is read, so until then the cards would move.
        let is_read = self.page.is_some() && self.unread.is_empty();
        for entry in self.entries.iter_mut().filter(|entry| entry.is_game && is_read) {
            entry.saves.follow();
            if entry.card(ui, self.page.as_ref().is_some_and(|page| page.game == entry.listing.name)) {
                (self.wanted, self.shows_page) = (Some(entry.listing.name.clone()), true);
            }
        }
        ui.add_space(6.0);
        let mods = self.library.home().join("mods");
        text::note(
            ui,
            "Every game is a folder of Lua. Edit one while it plays, and the change is live at once.",
        );
        if cfg!(target_family = "wasm") {
            text::note(ui, "Upload your own games and mods under Files, below.");
        } else {
            text::note(ui, format!("Your own games and mods go in ./mods, or in {}.", mods.display()));
        }
    }
}
