//! The mod manager: a game's add-ons on the left, and on the right one of them, or all that are on.

use std::collections::BTreeMap;

use egui::{RichText, Ui, vec2};
use moonkeep_sim::{Library, Problem};
use serde_json::Value;

use super::add_ons::AddOns;
use super::changes::Changes;
use super::{column, load};
use crate::controls::{self, HEIGHT, button};
use crate::form::Form;
use crate::language::say;
use crate::report;
use crate::settings::Settings;
use crate::theme::{self, ALARM, GOOD, Shades};

const LIST_WIDTH: f32 = 220.0;

/// What loading the chosen mod beside those that are on has shown.
#[derive(Default)]
struct Findings {
    order: Vec<String>,
    changes: Changes,
    settings: BTreeMap<String, Form>,
    problems: Vec<Problem>,
}

#[derive(Default)]
pub struct Manager {
    chosen: Option<String>,
    findings: Option<Findings>,
}

impl Findings {
    fn new(
        library: &Library,
        game: &str,
        add_ons: &AddOns,
        chosen: Option<&str>,
        settings: &Settings,
    ) -> Findings {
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
            Ok(Findings { settings: order.iter().map(form).collect(), order, changes, problems })
        });
        found.unwrap_or_else(|problems| Findings { problems: problems.0, ..Findings::default() })
    }
}

fn settings_of(name: &str, definitions: &Value, settings: &Settings) -> Form {
    let is_its_own = |key: &str| key.split_once('.').is_some_and(|(owner, _)| owner == name);
    Form::of_setup(definitions, &settings.mod_settings).only(is_its_own)
}

impl Manager {
    /// Returns the mod that was switched, and which way.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        game: &str,
        add_ons: &AddOns,
    ) -> Option<(String, bool)> {
        let (room, mut switched) = (ui.available_size(), None);
        ui.horizontal_top(|ui| {
            column(ui, "add-ons", vec2(LIST_WIDTH, room.y), |ui| switched = self.list(ui, add_ons));
            ui.add_space(12.0);
            let findings = self.findings.get_or_insert_with(|| {
                Findings::new(library, game, add_ons, self.chosen.as_deref(), &Settings::of(ui.ctx()))
            });
            column(ui, "add-on", room - vec2(LIST_WIDTH + 24.0, 0.0), |ui| match &self.chosen {
                Some(name) => one(ui, name, add_ons, findings),
                None => all(ui, findings),
            });
        });
        switched.inspect(|(name, _)| (self.chosen, self.findings) = (Some(name.clone()), None))
    }

    fn list(&mut self, ui: &mut Ui, add_ons: &AddOns) -> Option<(String, bool)> {
        let (before, mut switched) = (self.chosen.clone(), None);
        if button("All that are on").selected(before.is_none()).size(ui.available_width(), 30.0).show(ui) {
            self.chosen = None;
        }
        for name in &add_ons.names {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(22.0, HEIGHT), egui::Sense::hover());
                controls::tick_box(ui, rect, &format!("Switch {name}"), add_ons.is_on(name));
                if controls::pressed(ui, rect) {
                    switched = Some((name.clone(), !add_ons.is_on(name)));
                }
                let row = button(name).verbatim().selected(before.as_ref() == Some(name));
                if row.size(ui.available_width(), HEIGHT).show(ui) {
                    self.chosen = Some(name.clone());
                }
            });
        }
        if self.chosen != before {
            self.findings = None;
        }
        switched
    }
}

fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    theme::heading(ui, title, 15.0);
}

fn all(ui: &mut Ui, findings: &Findings) {
    if !findings.problems.is_empty() {
        report::show(ui, &findings.problems);
    }
    if !findings.order.is_empty() {
        theme::heading(ui, "The order of loading", 15.0);
        ui.label(findings.order.join("  ›  "));
        theme::note(
            ui,
            "Each comes after what it needs, and otherwise by name. A later patch lands on an earlier one.",
        );
        section(ui, "Who changes what");
        findings.changes.show(ui, None);
    }
}

fn one(ui: &mut Ui, name: &str, add_ons: &AddOns, findings: &mut Findings) {
    let (shades, ctx) = (Shades::of(ui.ctx()), ui.ctx().clone());
    ui.horizontal(|ui| {
        ui.label(RichText::new(name).size(20.0).color(shades.accent));
        theme::note(
            ui,
            add_ons.manifest(name).map(|manifest| manifest.version.to_string()).unwrap_or_default(),
        );
        match add_ons.is_on(name) {
            true => drop(ui.colored_label(GOOD, say(&ctx, "On"))),
            false => theme::note(ui, "Off"),
        }
    });
    if let Some(manifest) = add_ons.manifest(name).filter(|manifest| !manifest.description.is_empty()) {
        ui.label(say(&ctx, &manifest.description));
    }
    for tie in add_ons.ties(name) {
        ui.colored_label(if tie.is_obstacle { ALARM } else { shades.dim }, say(&ctx, &tie.text));
    }
    if !findings.problems.is_empty() {
        section(ui, if findings.order.is_empty() { "It does not load." } else { "Take note" });
        report::show(ui, &findings.problems);
    }
    let Some(form) = findings.settings.get_mut(name) else { return };
    if !form.is_empty() {
        section(ui, "Settings for a new match");
        let mut values = Settings::of(&ctx).mod_settings.clone();
        form.show_with(ui, &mut values);
        Settings::change(&ctx, |settings| settings.mod_settings = values);
    }
    section(ui, "What it changes");
    findings.changes.show(ui, Some(name));
}
