//! The page before the editor: a new mod's name, and the mods that can be carried on with.

use std::path::{Path, PathBuf};

use egui::{RichText, ScrollArea, Ui};
use moonkeep_sim::{Library, Problem};
use moonkeep_ui::controls::button;
use moonkeep_ui::picker::Choice;
use moonkeep_ui::{text, text_box, theme};

use super::widgets;
use crate::value::text;
use crate::workspace::ModNames;
use crate::{Workspace, recovery};

pub const WIDTH: f32 = 480.0;
const DISCARD_WIDTH: f32 = 110.0;

#[derive(Default)]
pub struct ModChooser {
    game: String,
    mods: Vec<Offer>,
    names: ModNames,
    typed: String,
    refusal: Option<Problem>,
    /// The mod whose Discard button has been pressed once.
    to_discard: Option<String>,
}

struct Offer {
    /// Its value is the name or the folder that opens it.
    choice: Choice,
    /// If it has never been saved, the files that hold it.
    only_in: Vec<PathBuf>,
}

fn offers(library: &Library, game: &str) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for recovery::NeverSaved { folder, file } in recovery::never_saved(library.home(), Some(game)) {
        let (name, folder) =
            (folder.file_name().unwrap_or_default().to_string_lossy(), folder.to_string_lossy());
        match offers.iter_mut().find(|offer| offer.choice.value == *folder) {
            Some(offer) => offer.only_in.push(file),
            None => {
                let choice = Choice { detail: "Never saved".into(), ..Choice::new(&*folder, name) };
                offers.push(Offer { choice, only_in: vec![file] });
            }
        }
    }
    for listing in library.installed() {
        let detail = match &listing.manifest {
            _ if listing.name == game && listing.folder.is_some() => "The game's own files",
            Ok(manifest) if manifest.depends.contains_key(game) => &manifest.description,
            Err(_) => "Its mod.json is damaged",
            Ok(_) => continue,
        };
        let has_work = |folder: &Path| recovery::has_work(library.home(), &listing.name, folder);
        let detail =
            if listing.folder.as_deref().is_some_and(has_work) { "Has unsaved work" } else { detail };
        if offers.iter().all(|offer| offer.choice.text != listing.name) {
            let choice = Choice { detail: detail.into(), ..Choice::new(&*listing.name, &listing.name) };
            offers.push(Offer { choice, only_in: Vec::new() });
        }
    }
    // The user's own come before the examples.
    offers.sort_by_key(|Offer { choice, only_in }| {
        (only_in.is_empty(), choice.text == game, !library.home().join("mods").join(&choice.text).exists())
    });
    offers
}

impl ModChooser {
    pub fn new(library: &Library, game: &str) -> ModChooser {
        let (names, mods) = (ModNames::new(library, game), offers(library, game));
        ModChooser { game: game.into(), mods, typed: names.usual(), names, ..ModChooser::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, library: &Library) -> Option<Workspace> {
        ui.label(RichText::new(format!("Edit {}", self.game)).size(28.0).color(widgets::accent(ui)));
        text::note(
            ui,
            "What you make is kept in a mod: a folder of your own, which you can switch on and share.",
        );
        ui.add_space(12.0);
        let started = self.new_mod(ui).then(|| Workspace::start(library.clone(), &self.game, &self.typed));
        if let Some(problem) = &self.refusal {
            ui.colored_label(theme::ALARM, widgets::sentence(problem));
        }
        let wanted = self.list(ui);
        let opened = wanted.map(|wanted| Workspace::open(library.clone(), &self.game, Some(&wanted)));
        started.or(opened)?.map_err(|problem| self.refusal = Some(problem)).ok()
    }

    /// Returns whether to start it.
    fn new_mod(&mut self, ui: &mut Ui) -> bool {
        widgets::heading(ui, "Start a new mod");
        let start = ui.horizontal(|ui| {
            let name = text_box::line(ui, "Its name", &mut self.typed, WIDTH - 90.0);
            self.refusal.take_if(|_| name.changed());
            let entered = text_box::is_entered(&name);
            button("Start").primary().show(ui) || entered
        });
        let name = self.names.spell(&self.typed);
        if name != self.typed.trim() && !name.is_empty() {
            text::note(ui, format!("Its folder, and its name in Lua, will be {name}."));
        }
        start.inner
    }

    /// Returns the mod to open.
    fn list(&mut self, ui: &mut Ui) -> Option<String> {
        if !self.mods.is_empty() {
            ui.add_space(12.0);
            widgets::heading(ui, "Or carry on with");
        }
        let (mut wanted, mut discarded) = (None, None);
        let height = (ui.available_height() - 40.0).clamp(60.0, 300.0);
        ScrollArea::vertical().max_height(height).show(ui, |ui| {
            for (index, Offer { choice, only_in }) in self.mods.iter().enumerate() {
                ui.horizontal(|ui| {
                    let width = if only_in.is_empty() { WIDTH } else { WIDTH - DISCARD_WIDTH };
                    if choice.row(ui, &(), &choice.text, false, width).is_pressed {
                        wanted = Some(text(&choice.value).into());
                    }
                    let name = format!("Discard {}", choice.text);
                    if !only_in.is_empty() && button("Discard").name(&name).show(ui) {
                        self.to_discard = Some(choice.text.clone());
                    }
                });
                if self.to_discard.as_ref() == Some(&choice.text) {
                    ui.horizontal(|ui| {
                        ui.colored_label(theme::ALARM, "All the work in it will be gone.");
                        self.to_discard.take_if(|_| button("Keep it").show(ui));
                        discarded = button("Discard it").show(ui).then_some(index);
                    });
                }
            }
        });
        if let Some(index) = discarded {
            self.mods.remove(index).only_in.iter().for_each(|file| recovery::set_aside(file));
            (self.to_discard, self.refusal) = (None, None);
        }
        wanted
    }
}
