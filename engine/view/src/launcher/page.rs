//! One game's page of the launcher: its setup and mods, its saves and its replays.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Ui, vec2};
use moonkeep_sim::{
    Library, Problem, Problems, ProgressFolder, Replay, Session, Simulation, Snapshot, Start, limits,
};
use moonkeep_ui::controls::{self, button};
use moonkeep_ui::form::{self, SettingsForm};
use moonkeep_ui::language::say;
use moonkeep_ui::layout::column;
use moonkeep_ui::text_box::text_box;
use moonkeep_ui::{compact, report, text, theme};
use serde_json::Value;

use super::add_ons::AddOns;
use super::installed::{InstalledMod, load};
use super::mod_manager::ModManager;
use super::preview::Preview;
use super::refusal::Refusal;
use crate::loading::{self, Begun};
use crate::other_mods::{Answer, OtherMods};
use crate::saves::{self, SaveFolder};
use crate::settings::{KeysPage, OptionsPage, Settings, SettingsStore};
use crate::sound::AudioOutput;

const SIDE_WIDTH: f32 = 300.0;
/// In less width than this, the saves and the form share one column.
const TWO_COLUMNS: f32 = 600.0;
const WIDEST_TAB: f32 = 1150.0;

/// A match that has been started, or opened from a file.
pub enum Launch {
    New(Begun),
    Save(Session, PathBuf),
    /// With a warning, if it may play out otherwise than it did.
    Replay(Session, Option<Problem>),
}

/// What takes the place of the preview and the form.
enum Tab {
    Mods(ModManager),
    Settings(Box<(OptionsPage, KeysPage)>),
}

pub struct GamePage {
    pub game: String,
    pub edit_chosen: bool,
    /// Whether the player has asked a compact screen for the list of games.
    pub games_chosen: bool,
    /// Whether mods can be installed, and those that a save lacks, once the player has asked for them.
    pub can_fetch: bool,
    pub to_fetch: Option<Vec<(String, String)>>,
    title: String,
    add_ons: AddOns,
    /// What followed from the last switch of an add-on.
    followed: Vec<String>,
    definitions: Value,
    form: SettingsForm,
    seed: String,
    bots: bool,
    saves: SaveFolder,
    replays: SaveFolder,
    preview: Option<Preview>,
    problems: Vec<Problem>,
    /// Why the game would not start as the form stands, or from a save.
    refusal: Option<Refusal>,
    /// The add-ons that the settings last had on. Another window may change them.
    remembered: Vec<String>,
    tab: Option<Tab>,
    question: Option<OtherMods>,
}

type Opened = Option<Result<Launch, Problems>>;

/// A mod's `settings` are in the setup as `mod.name`.
fn is_a_mods(key: &str) -> bool {
    key.contains('.')
}

fn remembered(settings: &Settings, game: &str) -> Vec<String> {
    settings.mods.get(game).cloned().unwrap_or_default()
}

impl GamePage {
    /// It keeps what was entered on the `earlier` page, if that was this game's too.
    pub fn new(
        settings: &Settings,
        library: &Library,
        entry: &InstalledMod,
        all: &[InstalledMod],
        earlier: Option<GamePage>,
    ) -> GamePage {
        let game = entry.listing.name.clone();
        let remembered = remembered(settings, &game);
        let mut page = GamePage {
            title: entry.title.clone(),
            add_ons: AddOns::new(&game, all, &remembered),
            followed: Vec::new(),
            definitions: Value::Null,
            form: SettingsForm::default(),
            seed: saves::fresh_seed().to_string(),
            bots: false,
            edit_chosen: false,
            games_chosen: false,
            can_fetch: false,
            to_fetch: None,
            saves: SaveFolder::saves(library, &game),
            replays: SaveFolder::replays(library, &game),
            preview: None,
            problems: Vec::new(),
            tab: None,
            question: None,
            refusal: None,
            remembered,
            game,
        };
        if let Some(earlier) = earlier.filter(|earlier| earlier.game == page.game) {
            (page.form, page.seed, page.bots) = (earlier.form, earlier.seed, earlier.bots);
        }
        page.read_rules(library);
        page
    }

    /// Mods may add to what the form offers, so it is made again when they change.
    fn read_rules(&mut self, library: &Library) {
        let read = load(library, &self.game, &self.add_ons.on()).and_then(|simulation| {
            self.definitions = simulation.definitions()?;
            self.form =
                SettingsForm::of_setup(&self.definitions, &self.form.values()).only(|key| !is_a_mods(key));
            self.preview = Preview::new(simulation, saves::fresh_seed());
            Ok(())
        });
        (self.problems, self.refusal) = (read.err().unwrap_or_default().0, None);
    }

    pub fn switch(&mut self, settings: &mut Settings, library: &Library, name: &str, on: bool) {
        self.followed = self.add_ons.switch(name, on);
        self.remembered = self.add_ons.on();
        settings.mods.insert(self.game.clone(), self.add_ons.on());
        self.read_rules(library);
    }

    fn follow_settings(&mut self, settings: &Settings, library: &Library) {
        let now = remembered(settings, &self.game);
        if now != self.remembered {
            self.add_ons.set_on(&now);
            self.remembered = now;
            self.read_rules(library);
        }
    }

    /// If the mods load and the match still does not start, it is the form that is refused.
    fn start(&mut self, settings: &Settings, library: &Library) -> Opened {
        let load = || Simulation::load(Arc::new(library.sources(&self.game, &self.add_ons.on())?));
        let simulation = match load() {
            Ok(simulation) => simulation,
            Err(problems) => return Some(Err(problems)),
        };
        let progress = ProgressFolder::of_user(library);
        let start = self.as_entered(settings).map_err(Problems::from);
        match start.and_then(|start| loading::begin(library, simulation, start, progress)) {
            Ok(begun) => return Some(Ok(Launch::New(begun))),
            Err(problems) => self.refusal = Some(Refusal::of_setup(problems)),
        }
        self.tab = None;
        None
    }

    fn as_entered(&self, settings: &Settings) -> Result<Start, Problem> {
        let seed = self.seed.trim().parse().ok().filter(|seed| *seed <= limits::SEED).ok_or_else(|| {
            Problem::new(format!("The seed must be a whole number from 0 to {}.", limits::SEED))
        })?;
        let mut setup = self.form.values();
        setup.extend(
            SettingsForm::of_setup(&self.definitions, &settings.mod_settings).only(is_a_mods).values(),
        );
        Ok(Start { seed, setup, bots: self.bots })
    }

    /// A save that can be read and still does not open no longer fits the game.
    fn loaded(&mut self, session: Result<Session, Problems>, path: &Path) -> Opened {
        match session {
            Err(problems) if Snapshot::read(path).is_ok() => self.refusal = Some(Refusal::of_save(problems)),
            opened => return Some(opened.map(|session| Launch::Save(session, path.into()))),
        }
        None
    }

    /// Opens a save, unless there is a question to ask first.
    fn open(&mut self, library: &Library, path: &Path) -> Opened {
        let sources = library.sources(&self.game, &self.add_ons.on());
        let on: Vec<_> = sources.iter().flat_map(|each| each.mods()).map(|each| each.name().into()).collect();
        // If the mods that are on do not load, or the save is damaged, there is nothing to choose between.
        self.question = OtherMods::of(library, path, &on).ok().flatten().filter(|_| sources.is_ok());
        if self.question.is_some() { None } else { self.loaded(Session::open(library.clone(), path), path) }
    }

    fn ask(&mut self, ctx: &Context, library: &Library) -> Opened {
        let answer = self.question.as_ref()?.show(ctx, self.can_fetch)?;
        let path = self.question.take()?.path;
        let resume = || {
            Session::resume_installed(
                library.clone(),
                &self.game,
                &self.add_ons.on(),
                &Snapshot::read(&path)?,
            )
        };
        match answer {
            Answer::ItsOwn => self.loaded(Session::open(library.clone(), &path), &path),
            Answer::ThoseThatAreOn => self.loaded(resume(), &path),
            Answer::Fetch(lacking) => {
                self.to_fetch = Some(lacking);
                None
            }
            Answer::Cancel => None,
        }
    }

    pub fn fills_window(&self) -> bool {
        self.tab.is_some()
    }

    pub fn show_settings(&mut self, settings: &Settings) {
        let keys = self.preview.as_mut().map(Preview::keys).unwrap_or_default();
        let pages =
            (OptionsPage::new(&self.definitions, settings), KeysPage::new(&self.game, &self.title, keys));
        self.tab = Some(Tab::Settings(Box::new(pages)));
    }

    pub fn play_music(&mut self, output: &mut AudioOutput) {
        self.preview.iter_mut().for_each(|preview| preview.play_music(output));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        store: &mut SettingsStore,
        seconds: f32,
        editable: bool,
    ) -> Option<Launch> {
        self.follow_settings(&store.current, library);
        if let Some(preview) = &mut self.preview
            && self.tab.is_none()
            && (!compact::is_on(ui.ctx()) || compact::is_upright(ui.ctx()))
        {
            let height =
                (ui.available_height() - 450.0).clamp(90.0, (ui.available_height() * 0.36).max(90.0));
            let height = if compact::is_on(ui.ctx()) { height.min(170.0) } else { height };
            let (_, strip) = ui.allocate_space(vec2(ui.available_width(), height.round()));
            preview.show(ui.ctx(), strip, seconds, &store.current);
            ui.painter().hline(strip.x_range(), strip.bottom(), (1.0, theme::Shades::of(ui.ctx()).border));
        }
        let mut opened = self.ask(ui.ctx(), library);
        let spare =
            if self.fills_window() { (ui.available_width() - WIDEST_TAB).max(0.0) / 2.0 } else { 0.0 };
        let room = ui.available_rect_before_wrap().shrink2(vec2(22.0 + spare, 10.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(room), |ui| {
            opened = opened.take().or(self.head(ui, library, &store.current, editable));
            if !self.problems.is_empty() && !matches!(self.tab, Some(Tab::Mods(_))) {
                ui.colored_label(theme::ALARM, say(ui.ctx(), "That did not work"));
                report::show(ui, &self.problems);
            }
            self.refusal.iter_mut().filter(|_| self.tab.is_none()).for_each(|refusal| refusal.show(ui));
            ui.separator();
            opened = opened.take().or(self.body(ui, library, store));
        });
        opened?.map_err(|problems| (self.problems, self.tab) = (problems.0, None)).ok()
    }

    /// The title, in the room that the buttons leave.
    fn head(&mut self, ui: &mut Ui, library: &Library, settings: &Settings, editable: bool) -> Opened {
        let (mut opened, from_right) = (None, egui::Layout::right_to_left(egui::Align::Center));
        let is_stacked = compact::is_upright(ui.ctx());
        if is_stacked {
            ui.horizontal(|ui| self.heading(ui));
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 40.0), from_right, |ui| {
            if button("Play").primary().size(if is_stacked { 100.0 } else { 130.0 }, 40.0).show(ui) {
                opened = self.start(settings, library);
            }
            if self.tab.is_some() {
                if button("Back").size(110.0, 40.0).show(ui) {
                    self.tab = None;
                }
            } else if let Some(save) = self.saves.waiting().or(self.saves.newest())
                && button("Continue").hint(&format!("From \"{}\"", save.name)).size(110.0, 40.0).show(ui)
            {
                opened = self.open(library, &save.path.clone());
            }
            let edit = button("Edit").hint("Make creatures, maps and rules of your own").size(80.0, 40.0);
            self.edit_chosen = editable && self.tab.is_none() && edit.show(ui);
            if !is_stacked {
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| self.heading(ui));
            }
        });
        opened
    }

    fn heading(&mut self, ui: &mut Ui) {
        self.games_chosen = compact::is_on(ui.ctx()) && self.tab.is_none() && button("Games").show(ui);
        let title = if matches!(self.tab, Some(Tab::Settings(_))) { "Settings" } else { &self.title };
        text::heading(ui, title, (ui.available_width() / 18.0).round().clamp(17.0, 28.0));
    }

    fn body(&mut self, ui: &mut Ui, library: &Library, store: &mut SettingsStore) -> Opened {
        let (room, mut opened) = (ui.available_size(), None);
        match &mut self.tab {
            Some(Tab::Mods(manager)) => {
                let hint = match compact::is_touch(ui.ctx()) {
                    true => "Tick a mod to switch it on, or tap its name to read about it.",
                    false => "Tick a mod to switch it on, or click its name to read about it.",
                };
                text::note(ui, hint);
                for sentence in &self.followed {
                    ui.label(say(ui.ctx(), sentence));
                }
                let (name, on) = manager.show(ui, library, &self.game, &self.add_ons, &mut store.current)?;
                self.switch(&mut store.current, library, &name, on);
            }
            // The keys are still in a match's menu.
            Some(Tab::Settings(pages)) if compact::is_on(ui.ctx()) => pages.0.show(ui, store),
            Some(Tab::Settings(pages)) => {
                let (keys_width, down) =
                    ((room.x * 0.42).min(520.0), egui::Layout::top_down(egui::Align::Min));
                ui.horizontal_top(|ui| {
                    let width = (room.x - keys_width - 24.0).min(640.0);
                    ui.allocate_ui_with_layout(vec2(width, room.y), down, |ui| pages.0.show(ui, store));
                    ui.add_space(12.0);
                    ui.allocate_ui_with_layout(vec2(keys_width, room.y), down, |ui| pages.1.show(ui, store));
                });
            }
            None if room.x < TWO_COLUMNS => column(ui, "page", room, |ui| {
                self.setup(ui);
                ui.add_space(8.0);
                self.mods(ui, library, &mut store.current);
                opened = self.files(ui, library);
            }),
            None => {
                let side = SIDE_WIDTH.min(room.x * 0.45);
                ui.horizontal_top(|ui| {
                    column(ui, "setup", room - vec2(side + 24.0, 0.0), |ui| self.setup(ui));
                    ui.add_space(12.0);
                    column(ui, "files", vec2(side, room.y), |ui| {
                        self.mods(ui, library, &mut store.current);
                        opened = self.files(ui, library);
                    });
                });
            }
        }
        opened
    }

    fn setup(&mut self, ui: &mut Ui) {
        text::heading(ui, "New game", 16.0);
        let mut has_changed = false;
        form::row(ui, "Seed", "The same seed and moves make the same match.", |ui| {
            let width = ui.available_width();
            has_changed = ui.add(compact::text_box(ui.ctx(), text_box(&mut self.seed, width))).changed();
        });
        form::row(ui, "Watch", "The game's bots take every seat.", |ui| {
            has_changed |= controls::toggle(ui, "Bots only", "", &mut self.bots);
        });
        has_changed |= !self.form.show(ui).is_empty();
        self.refusal.take_if(|_| has_changed);
    }

    fn mods(&mut self, ui: &mut Ui, library: &Library, settings: &mut Settings) {
        ui.horizontal(|ui| {
            text::heading(ui, "Mods", 16.0);
            let manage = button("Manage").hint("Their settings, what they need, and who changes what").slim();
            if !self.add_ons.names.is_empty() && manage.show(ui) {
                self.tab = Some(Tab::Mods(ModManager::default()));
            }
        });
        if self.add_ons.names.is_empty() {
            text::note(ui, "None yet. Edit makes one.");
        }
        let mut switched = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(14.0, 0.0);
            for name in &self.add_ons.names {
                let hint = self.add_ons.manifest(name).map_or("", |manifest| &manifest.description);
                let mut on = self.add_ons.is_on(name);
                if controls::toggle_verbatim(ui, name, hint, &mut on) {
                    switched = Some((name.clone(), on));
                }
            }
        });
        if let Some((name, on)) = switched {
            self.switch(settings, library, &name, on);
        }
        self.followed.iter().for_each(|sentence| text::note(ui, sentence));
    }

    fn files(&mut self, ui: &mut Ui, library: &Library) -> Opened {
        ui.add_space(8.0);
        text::heading(ui, "Saves", 16.0);
        let save = self.saves.show(ui, "None yet.").map(|file| file.path.clone());
        let save = save.and_then(|path| self.open(library, &path));
        ui.add_space(8.0);
        text::heading(ui, "Replays", 16.0);
        let replay = self.replays.show(ui, "None yet. The menu in a match saves one.");
        save.or_else(|| replay.map(|file| watch(library, &file.path)))
    }
}

fn watch(library: &Library, path: &Path) -> Result<Launch, Problems> {
    let replay = Replay::read(path)?;
    let warning = replay.version_warning();
    Ok(Launch::Replay(Session::of_replay(library.clone(), replay)?, warning))
}
