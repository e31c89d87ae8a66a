//! The launcher: the installed games on the left, and the chosen one's page on the right.

mod add_ons;
mod changes;
mod emblem;
pub mod last_game;
mod manager;
mod page;
mod preview;
mod refusal;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{CentralPanel, Context, FontId, ScrollArea, Sense, SidePanel, Ui, vec2};
use moonkeep_sim::scene::Theme;
use moonkeep_sim::{Library, Listing, Problem, Problems, Session, Simulation};
use page::Page;

use crate::controls;
use crate::language::{Translation, say};
use crate::saves::SaveFolder;
use crate::theme::{self, Shades};

/// An installed mod. Only loading it tells whether it is a game.
struct Entry {
    listing: Listing,
    title: String,
    /// One that does not load is listed as a game, so that its page can say why.
    is_game: bool,
    is_broken: bool,
    /// A language pack works without being switched on.
    is_language: bool,
    saves: SaveFolder,
}

/// A match that has been started, or opened from a file.
pub enum Launch {
    New(Session),
    Save(Session, PathBuf),
    /// With a warning, if it may play out otherwise than it did.
    Replay(Session, Option<Problem>),
}

pub struct Launcher {
    library: Library,
    unread: VecDeque<Listing>,
    entries: Vec<Entry>,
    page: Option<Page>,
    /// The game whose page comes next.
    wanted: Option<String>,
    /// The name of a screen from outside that it offers, and whether that has been chosen.
    pub venue: Option<String>,
    pub venue_chosen: bool,
    pub offers_editing: bool,
    /// Built-in mods that are not among the bundled games.
    examples: Vec<String>,
}

fn load(library: &Library, game: &str, mods: &[String]) -> Result<Simulation, Problems> {
    Simulation::load_quietly(Arc::new(library.sources(game, mods)?))
}

fn column(ui: &mut Ui, name: &str, size: egui::Vec2, contents: impl FnOnce(&mut Ui)) {
    let (size, down) = (size.max(egui::Vec2::splat(100.0)), egui::Layout::top_down(egui::Align::Min));
    ui.allocate_ui_with_layout(size, down, |ui| {
        ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents);
    });
}

impl Entry {
    fn read(library: &Library, listing: Listing) -> Entry {
        let title = load(library, &listing.name, &[]).map(|simulation| simulation.own_title());
        let (is_broken, title) = (title.is_err(), title.ok().flatten());
        Entry {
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
    fn card(&self, ui: &mut Ui, selected: bool) -> bool {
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
        theme::strike_bold(ui.painter(), rect.min + vec2(12.0, 11.0), &title, shades.text);
        controls::pressed(ui, rect)
    }
}

impl Launcher {
    /// It opens on the page of the game that was last played.
    pub fn new(library: &Library, examples: &[String]) -> Launcher {
        Launcher {
            library: library.clone(),
            unread: library.installed().into(),
            entries: Vec::new(),
            page: None,
            wanted: last_game::read(library),
            examples: examples.into(),
            venue: None,
            venue_chosen: false,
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

    pub fn frame(&mut self, ctx: &Context, seconds: f32) -> Option<Launch> {
        theme::apply(ctx, &Theme::default());
        // One in each frame, so that the window is up at once.
        if let Some(listing) = self.unread.pop_front() {
            self.entries.push(Entry::read(&self.library, listing));
        } else if self.page.is_none() || self.wanted.is_some() {
            add_ons::claim_broken(&mut self.entries);
            self.entries.sort_by_key(|Entry { listing, .. }| {
                !self.library.is_bundled(&listing.name) || self.examples.contains(&listing.name)
            });
            let wanted = self.wanted.take().unwrap_or_default();
            let games = self.entries.iter().filter(|entry| entry.is_game);
            let first = games.min_by_key(|entry| (entry.listing.name != wanted, entry.is_broken));
            let earlier = self.page.take();
            self.page = first.map(|entry| Page::new(ctx, &self.library, entry, &self.entries, earlier));
        }
        let shades = Shades::of(ctx);
        let side = SidePanel::left("games").frame(shades.docked().fill(shades.well).inner_margin(18));
        if !self.page.as_ref().is_some_and(Page::fills_window) {
            let width = (ctx.screen_rect().width() * 0.28).clamp(260.0, 340.0);
            side.resizable(false).exact_width(width).show(ctx, |ui| self.games(ui));
        }
        let centre = CentralPanel::default().frame(shades.docked().inner_margin(0));
        centre.show(ctx, |ui| self.page.as_mut()?.show(ui, &self.library, seconds, self.offers_editing)).inner
    }

    fn games(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            emblem::show(ui);
            ui.vertical(|ui| {
                ui.add_space(10.0);
                theme::heading(ui, "Moonkeep", (ui.available_width() / 5.5).min(34.0));
                theme::note(ui, concat!("version ", env!("CARGO_PKG_VERSION")));
            });
        });
        ui.add_space(14.0);
        ui.horizontal(|ui| {
            if let Some(name) = &self.venue {
                self.venue_chosen = controls::button(name).size(ui.available_width() * 0.56, 34.0).show(ui);
            }
            let settings = controls::button("Settings").hint("Sound, scale, language, colours and keys");
            if let Some(page) = &mut self.page
                && settings.size(ui.available_width(), 34.0).show(ui)
            {
                page.show_settings(ui.ctx());
            }
        });
        ui.add_space(6.0);
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            // A broken add-on has a card until every mod is read, so until then the cards would move.
            let is_read = self.page.is_some() && self.unread.is_empty();
            for entry in self.entries.iter_mut().filter(|entry| entry.is_game && is_read) {
                entry.saves.follow();
                if entry.card(ui, self.page.as_ref().is_some_and(|page| page.game == entry.listing.name)) {
                    self.wanted = Some(entry.listing.name.clone());
                }
            }
            ui.add_space(6.0);
            let mods = self.library.home().join("mods");
            theme::note(
                ui,
                "Every game is a folder of Lua. Edit one while it plays, and the change is live at once.",
            );
            if cfg!(target_family = "wasm") {
                theme::note(ui, "Upload your own games and mods under Files, below.");
            } else {
                theme::note(ui, format!("Your own games and mods go in ./mods, or in {}.", mods.display()));
            }
        });
    }
}
