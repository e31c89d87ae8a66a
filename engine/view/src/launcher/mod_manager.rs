//! The mod manager: a game's add-ons on the left, and on the right one of them, or all that are on.

use std::collections::BTreeMap;

use egui::{RichText, Ui, vec2};
use moonkeep_sim::{Library, Problem};
use moonkeep_ui::controls::{self, HEIGHT, button};
use moonkeep_ui::form::SettingsForm;
use moonkeep_ui::language::say;
use moonkeep_ui::layout::{column, panes};
use moonkeep_ui::theme::{ALARM, GOOD, Shades};
use moonkeep_ui::{click, compact, report, text};
use serde_json::Value;

use super::add_ons::AddOns;
use super::installed::load;
use super::patch_report::Changes;
use crate::settings::Settings;

const LIST_WIDTH: f32 = 220.0;

/// What loading the chosen mod beside those that are on has shown.
#[derive(Default)]
struct TrialLoad {
    order: Vec<String>,
    changes: Changes,
    settings: BTreeMap<String, SettingsForm>,
    problems: Vec<Problem>,
}

#[derive(Default)]
pub struct ModManager {
    chosen: Option<String>,
    trial: Option<TrialLoad>,
}

impl TrialLoad {
    fn new(
        library: &Library,
        game: &str,
        add_ons: &AddOns,
        chosen: Option<&str>,
        settings: &Settings,
    ) -> TrialLoad {
        let mods = match chosen {
            Some(name) if !add_ons.is_on(name) => vec![name.into()],
            _ => add_ons.on(),
        };
        let found = load(library, game, &mods).and_then(|mut simulation| {
            let (definitions, problems) = (simulation.definitions()?, simulation.take_warnings());
            let order: Vec<String> =
                simulation.sources().mods().iter().map(|each| each.name().into()).collect();
            let form = |name: &String| (name.clone(), settings_of(name, &definitions, settings));
            let changes = Changes::new(&definitions, |by| add_ons.names.iter().any(|name| name == by));
            Ok(TrialLoad { settings: order.iter().map(form).collect(), order, changes, problems })
        });
        found.unwrap_or_else(|problems| TrialLoad { problems: problems.0, ..TrialLoad::default() })
    }
}

fn settings_of(name: &str, definitions: &Value, settings: &Settings) -> SettingsForm {
    let is_its_own = |key: &str| key.split_once('.').is_some_and(|(owner, _)| owner == name);
    SettingsForm::of_setup(definitions, &settings.mod_settings).only(is_its_own)
}

impl ModManager {
    /// Returns the mod that was switched, and which way.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        game: &str,
        add_ons: &AddOns,
        settings: &mut Settings,
    ) -> Option<(String, bool)> {
        let mut switched = None;
        panes(ui, LIST_WIDTH, |ui, list, rest| {
            column(ui, "add-ons", list, |ui| switched = self.list(ui, add_ons));
            ui.add_space(12.0);
            let trial = self.trial.get_or_insert_with(|| {
                TrialLoad::new(library, game, add_ons, self.chosen.as_deref(), settings)
            });
            column(ui, "add-on", rest, |ui| match &self.chosen {
                Some(name) => one(ui, name, add_ons, trial, settings),
                None => all(ui, trial),
            });
        });
        switched.inspect(|(name, _)| (self.chosen, self.trial) = (Some(name.clone()), None))
    }

    fn list(&mut self, ui: &mut Ui, add_ons: &AddOns) -> Option<(String, bool)> {
        let (before, mut switched) = (self.chosen.clone(), None);
        if button("All that are on").selected(before.is_none()).size(ui.available_width(), 30.0).show(ui) {
            self.chosen = None;
        }
        for name in &add_ons.names {
            ui.horizontal(|ui| {
                let size = vec2(compact::target(ui.ctx(), 22.0), controls::height(ui.ctx()));
                let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
                controls::tick_box(ui, rect, &format!("Switch {name}"), add_ons.is_on(name));
                if click::pressed(ui, rect) {
                    switched = Some((name.clone(), !add_ons.is_on(name)));
                }
                let row = button(name).verbatim().selected(before.as_ref() == Some(name));
                if row.size(ui.available_width(), HEIGHT).show(ui) {
                    self.chosen = Some(name.clone());
                }
            });
        }
        if self.chosen != before {
            self.trial = None;
        }
        switched
    }
}

fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    text::heading(ui, title, 15.0);
}

fn all(ui: &mut Ui, trial: &TrialLoad) {
    if !trial.problems.is_empty() {
        report::show(ui, &trial.problems);
    }
    if !trial.order.is_empty() {
        text::heading(ui, "The order of loading", 15.0);
        ui.label(trial.order.join("  ›  "));
        text::note(
            ui,
            "Each comes after what it needs, and otherwise by name. A later patch lands on an earlier one.",
        );
        section(ui, "Who changes what");
        trial.changes.show(ui, None);
    }
}

fn one(ui: &mut Ui, name: &str, add_ons: &AddOns, trial: &mut TrialLoad, settings: &mut Settings) {
    let (shades, ctx) = (Shades::of(ui.ctx()), ui.ctx().clone());
    ui.horizontal(|ui| {
        ui.label(RichText::new(name).size(20.0).color(shades.accent));
        text::note(
            ui,
            add_ons.manifest(name).map(|manifest| manifest.version.to_string()).unwrap_or_default(),
        );
        match add_ons.is_on(name) {
            true => drop(ui.colored_label(GOOD, say(&ctx, "On"))),
            false => text::note(ui, "Off"),
        }
    });
    if let Some(manifest) = add_ons.manifest(name).filter(|manifest| !manifest.description.is_empty()) {
        ui.label(say(&ctx, &manifest.description));
    }
    for relation in add_ons.relations(name) {
        ui.colored_label(if relation.is_obstacle { ALARM } else { shades.dim }, say(&ctx, &relation.text));
    }
    if !trial.problems.is_empty() {
        section(ui, if trial.order.is_empty() { "It does not load." } else { "Take note" });
        report::show(ui, &trial.problems);
    }
    let Some(form) = trial.settings.get_mut(name) else { return };
    if !form.is_empty() {
        section(ui, "Settings for a new match");
        form.show_with(ui, &mut settings.mod_settings);
    }
    section(ui, "What it changes");
    trial.changes.show(ui, Some(name));
}
