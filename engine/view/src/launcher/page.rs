//! One game's page of the launcher: its setup and mods, its saves and its replays.

use std::path::Path;

use egui::{Margin, ScrollArea, TextEdit, Ui, vec2};
use moonkeep_sim::{Library, Problem, Problems, Replay, Session, Start, limits};

use super::form::{self, Form};
use super::preview::Preview;
use super::{Entry, load};
use crate::controls::{self, HEIGHT, button};
use crate::shelf::{self, Shelf};
use crate::{report, theme};

const SIDE_WIDTH: f32 = 300.0;

struct AddOn {
    name: String,
    description: String,
    on: bool,
}

pub struct Page {
    pub game: String,
    pub edit_chosen: bool,
    title: String,
    add_ons: Vec<AddOn>,
    form: Form,
    seed: String,
    bots: bool,
    saves: Shelf,
    replays: Shelf,
    preview: Option<Preview>,
    problems: Vec<Problem>,
}

impl Page {
    pub fn new(library: &Library, entry: &Entry, all: &[Entry], problem: Option<Problem>) -> Page {
        let game = entry.listing.name.clone();
        let needed = library.sources(&game, &[]).ok();
        let is_needed = |name: &str| needed.as_ref().is_some_and(|sources| sources.package(name).is_some());
        let suits = |other: &&Entry| {
            let is_another_game = |name: &String| {
                !is_needed(name) && all.iter().any(|each| each.is_game && each.listing.name == *name)
            };
            let for_another = other
                .listing
                .manifest
                .iter()
                .flat_map(|manifest| manifest.depends.keys())
                .any(is_another_game);
            !other.is_game && !is_needed(&other.listing.name) && !for_another
        };
        let add_on = |other: &Entry| AddOn {
            name: other.listing.name.clone(),
            description: other.description().into(),
            on: false,
        };
        let mut page = Page {
            title: entry.title.clone(),
            add_ons: all.iter().filter(suits).map(add_on).collect(),
            form: Form::default(),
            seed: shelf::fresh_seed().to_string(),
            bots: false,
            edit_chosen: false,
            saves: Shelf::saves(library, &game),
            replays: Shelf::replays(library, &game),
            preview: None,
            problems: Vec::new(),
            game,
        };
        page.read_rules(library);
        page.problems.extend(problem);
        page
    }

    fn mods(&self) -> Vec<String> {
        self.add_ons.iter().filter(|add_on| add_on.on).map(|add_on| add_on.name.clone()).collect()
    }

    /// Mods may add to what the form offers, so it is made again when they change.
    fn read_rules(&mut self, library: &Library) {
        let read = load(library, &self.game, &self.mods()).and_then(|simulation| {
            self.form = Form::new(&simulation.definitions()?, &self.form.setup());
            self.preview = Preview::new(simulation, shelf::fresh_seed());
            Ok(())
        });
        self.problems = read.err().unwrap_or_default().0;
    }

    fn start(&self, library: &Library) -> Result<Session, Problems> {
        let seed = self.seed.trim().parse().map_err(|_| {
            Problem::new(format!("\"{}\" is not a seed", self.seed))
                .hint(format!("write a whole number from 0 to {}", limits::SEED))
        })?;
        let start = Start { seed, setup: self.form.setup(), bots: self.bots };
        Session::start(library.clone(), library.sources(&self.game, &self.mods())?, start)
    }

    pub fn show(&mut self, ui: &mut Ui, library: &Library, seconds: f32, editable: bool) -> Option<Session> {
        if let Some(preview) = &mut self.preview {
            let (_, strip) =
                ui.allocate_space(vec2(ui.available_width(), (ui.available_height() * 0.4).round()));
            preview.show(ui.ctx(), strip, seconds);
            ui.painter().hline(strip.x_range(), strip.bottom(), (1.0, theme::Shades::of(ui.ctx()).border));
        }
        let mut opened = None;
        egui::Frame::new().inner_margin(Margin::symmetric(22, 10)).show(ui, |ui| {
            ui.horizontal(|ui| {
                theme::heading(ui, &self.title, 28.0);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if button("Play").primary().size(150.0, 40.0).show(ui) {
                        opened = Some(self.start(library));
                    }
                    if let Some(path) = self.saves.newest()
                        && button("Continue").hint("From the newest save").size(130.0, 40.0).show(ui)
                    {
                        opened = Some(Session::open(library.clone(), path));
                    }
                    let edit =
                        button("Edit").hint("Make creatures, maps and rules of your own").size(90.0, 40.0);
                    self.edit_chosen = editable && edit.show(ui);
                });
            });
            if !self.problems.is_empty() {
                ui.colored_label(theme::ALARM, "That did not work");
                report::show(ui, &self.problems);
            }
            ui.separator();
            let room = ui.available_size();
            ui.horizontal_top(|ui| {
                column(ui, "setup", room - vec2(SIDE_WIDTH + 24.0, 0.0), |ui| self.setup(ui));
                ui.add_space(12.0);
                column(ui, "files", vec2(SIDE_WIDTH, room.y), |ui| {
                    opened = opened.take().or(self.files(ui, library))
                });
            });
        });
        opened?.map_err(|problems| self.problems = problems.0).ok()
    }

    fn setup(&mut self, ui: &mut Ui) {
        theme::heading(ui, "New game", 16.0);
        form::row(ui, "Seed", "The same seed and moves make the same match.", |ui| {
            ui.add_sized(
                [ui.available_width(), HEIGHT],
                TextEdit::singleline(&mut self.seed).margin(vec2(6.0, 5.0)),
            );
        });
        self.form.show(ui);
        form::row(ui, "Watch", "The game's bots take every seat.", |ui| {
            controls::toggle(ui, "Bots only", "", &mut self.bots);
        });
    }

    fn files(&mut self, ui: &mut Ui, library: &Library) -> Option<Result<Session, Problems>> {
        theme::heading(ui, "Mods", 16.0);
        if self.add_ons.is_empty() {
            theme::note(ui, format!("None yet. To make one: moonkeep new mods/mine --for {}", self.game));
        }
        let mut changed = false;
        for add_on in &mut self.add_ons {
            changed |= controls::toggle(ui, &add_on.name, &add_on.description, &mut add_on.on);
        }
        if changed {
            self.read_rules(library);
        }
        ui.add_space(8.0);
        theme::heading(ui, "Saves", 16.0);
        let save = self.saves.show(ui, "None yet.").map(|path| Session::open(library.clone(), &path));
        ui.add_space(8.0);
        theme::heading(ui, "Replays", 16.0);
        let replay = self.replays.show(ui, "None yet. The menu in a match saves one.");
        save.or_else(|| replay.map(|path| watch(library, &path)))
    }
}

fn watch(library: &Library, path: &Path) -> Result<Session, Problems> {
    Session::of_replay(library.clone(), Replay::read(path)?)
}

fn column(ui: &mut Ui, name: &str, size: egui::Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        size.max(egui::Vec2::splat(100.0)),
        egui::Layout::top_down(egui::Align::Min),
        |ui| {
            ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents);
        },
    );
}
