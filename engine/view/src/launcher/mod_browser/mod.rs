//! Get mods: what the user's indexes offer on the left, and the chosen mod on the right.

mod details;
mod state;

use egui::{CentralPanel, Context, RichText, ScrollArea, Ui, vec2};
use moonkeep_sharing::{Installer, Standing, size_in_words};
use moonkeep_sim::Library;
use moonkeep_ui::controls::button;
use moonkeep_ui::language::say;
use moonkeep_ui::layout::{column, panes};
use moonkeep_ui::theme::{ALARM, GOOD, Shades};
use moonkeep_ui::{compact, report, text, text_box};
use state::{State, Work};

use crate::platform::Platform;

const ROW: f32 = 32.0;
const WIDEST: f32 = 1100.0;

pub struct ModBrowser {
    pub is_open: bool,
    state: State,
    words: String,
    chosen: Option<String>,
}

pub enum Outcome {
    Back,
    Play(String),
}

impl ModBrowser {
    /// None where nothing can be downloaded.
    pub fn new(library: &Library, platform: &Platform) -> Option<ModBrowser> {
        let state = State::new(
            Installer::new(library.clone(), platform.downloader.clone()?),
            platform.indexes.clone(),
        );
        let mut browser =
            ModBrowser { is_open: false, state, words: String::new(), chosen: platform.offered.clone() };
        if browser.chosen.is_some() {
            browser.open();
        }
        Some(browser)
    }

    pub fn open(&mut self) {
        self.is_open = true;
        self.state.read_indexes();
    }

    /// It installs these mods and versions as soon as some index has them.
    pub fn open_for_save(&mut self, lacking: Vec<(String, String)>) {
        self.open();
        self.chosen = lacking.first().map(|(name, _)| name.clone());
        self.state.for_save = lacking;
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Outcome> {
        self.state.go_on();
        let margin = ((ctx.screen_rect().width() - WIDEST) / 2.0).clamp(14.0, 120.0);
        let frame = Shades::of(ctx).docked().inner_margin(vec2(margin, 14.0));
        let outcome = CentralPanel::default().frame(frame).show(ctx, |ui| self.contents(ui)).inner?;
        self.is_open = false;
        self.state.stop();
        Some(outcome)
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<Outcome> {
        let mut outcome = None;
        ui.horizontal(|ui| {
            outcome = button("Back").size(90.0, 40.0).show(ui).then_some(Outcome::Back);
            text::heading(ui, "Get mods", 26.0);
            if self.state.has_updates()
                && button("Update all").enabled(self.state.is_idle()).size(0.0, 40.0).show(ui)
            {
                self.state.update(&[]);
            }
        });
        self.indexes(ui);
        self.status(ui);
        ui.separator();
        panes(ui, (ui.available_width() * 0.38).min(340.0), |ui, list, rest| {
            ui.allocate_ui_with_layout(list, egui::Layout::top_down(egui::Align::Min), |ui| self.list(ui));
            ui.add_space(12.0);
            column(ui, "offer", rest, |ui| {
                let played = self.chosen.as_ref().filter(|name| details::show(ui, name, &mut self.state));
                outcome = outcome.take().or(played.cloned().map(Outcome::Play));
            });
        });
        outcome.or(self.state.to_play.take().map(Outcome::Play))
    }

    fn indexes(&mut self, ui: &mut Ui) {
        let (state, mut removed) = (&mut self.state, None);
        if state.catalogue.indexes.is_empty() {
            text::note(ui, "An index is a web site or a folder that lists mods. Paste the address of one.");
        }
        for (address, problem) in &state.catalogue.indexes {
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(address.to_string()).monospace());
                if state.added.contains(address)
                    && button("Remove").hint("Its mods stay installed").slim().show(ui)
                {
                    removed = Some(address.clone());
                }
                problem.iter().for_each(|problem| drop(ui.colored_label(ALARM, &problem.message)));
            });
        }
        removed.iter().for_each(|address| state.remove_index(address));
        ui.horizontal(|ui| {
            let width = (ui.available_width() - 230.0).clamp(120.0, 520.0);
            let entered = text_box::is_entered(&text_box::line(ui, "https://", &mut state.address, width));
            let can_add = state.is_idle() && !state.address.trim().is_empty();
            if (button("Add index").enabled(can_add).show(ui) || entered) && can_add {
                state.add_index();
            }
            if button("Refresh").enabled(state.is_idle()).show(ui) {
                state.read_indexes();
            }
        });
    }

    fn status(&mut self, ui: &mut Ui) {
        let state = &mut self.state;
        let (label, share) = match &state.work {
            Some(Work::Reading(..)) => (say(ui.ctx(), "Reading the indexes…").into_owned(), 0.0),
            Some(Work::Installing(job, _)) => {
                let progress = job.progress();
                let [bytes, total] = [progress.bytes, progress.total].map(size_in_words);
                (
                    format!("{}  {bytes} / {total}", progress.file),
                    progress.bytes as f32 / progress.total.max(1) as f32,
                )
            }
            None => {
                state.news.iter().for_each(|line| drop(ui.colored_label(GOOD, say(ui.ctx(), line))));
                if !state.problems.is_empty() {
                    report::show(ui, &state.problems);
                }
                return;
            }
        };
        ui.horizontal(|ui| {
            if button("Cancel").show(ui) {
                state.stop();
            }
            ui.add(egui::ProgressBar::new(share).text(label));
        });
    }

    fn list(&mut self, ui: &mut Ui) {
        let width = ui.available_width();
        ui.add(
            compact::text_box(ui.ctx(), text_box::text_box(&mut self.words, width))
                .hint_text(say(ui.ctx(), "Search")),
        );
        let found: Vec<_> =
            self.state.catalogue.search(&self.words).map(|offer| &offer.newest().manifest).collect();
        if found.is_empty() && !self.state.catalogue.offers.is_empty() {
            text::note(ui, "No mod has those words.");
        }
        ScrollArea::vertical().id_salt("offers").auto_shrink(false).show_rows(
            ui,
            compact::target(ui.ctx(), ROW),
            found.len(),
            |ui, rows| {
                for manifest in &found[rows] {
                    let row = button(&manifest.name)
                        .verbatim()
                        .selected(self.chosen.as_ref() == Some(&manifest.name));
                    let target = row.size(ui.available_width() - 8.0, ROW).place(ui);
                    let (sign, colour) = match self.state.standing(&manifest.name) {
                        Standing::Missing => ("", GOOD),
                        Standing::Installed(here) if *here < manifest.version => {
                            ("⬆", Shades::of(ui.ctx()).accent)
                        }
                        _ => ("✔", GOOD),
                    };
                    let (at, font) = (
                        target.response.rect.right_center() - vec2(10.0, 0.0),
                        egui::FontId::proportional(14.0),
                    );
                    ui.painter().text(at, egui::Align2::RIGHT_CENTER, sign, font, colour);
                    if target.is_pressed {
                        self.chosen = Some(manifest.name.clone());
                    }
                }
            },
        );
    }
}
