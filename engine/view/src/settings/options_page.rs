//! The page of settings: sound, the look of the interface, the language, and the mods' own preferences.

use egui::{Id, ScrollArea, Sense, Ui, vec2};
use moonkeep_ui::controls;
use moonkeep_ui::form::{self, SettingsForm};
use moonkeep_ui::language::{self, Languages};
use moonkeep_ui::{picker, report, text};
use serde_json::Value;

use super::store::{SettingsStore, largest_scale};
use super::values::{SCALES, Settings};

pub struct OptionsPage {
    preferences: SettingsForm,
}

fn choose(ui: &mut Ui, name: &str, options: &[String], chosen: Option<usize>) -> Option<usize> {
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), controls::height(ui.ctx())), Sense::hover());
    picker::drop_down_verbatim(ui, rect, Id::new(name), options, chosen)
}

impl OptionsPage {
    /// `definitions` are those of the game that is open.
    pub fn new(definitions: &Value, settings: &Settings) -> OptionsPage {
        OptionsPage {
            preferences: SettingsForm::new(&definitions["preferences"], definitions, &settings.preferences),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, store: &mut SettingsStore) {
        let SettingsStore { current: settings, problem, languages, .. } = store;
        ScrollArea::vertical().id_salt("options").auto_shrink(false).show(ui, |ui| {
            if let Some(problem) = problem {
                report::show(ui, std::slice::from_ref(problem));
            }
            text::heading(ui, "Sound", 15.0);
            let Settings { volume, music, effects, .. } = &mut *settings;
            for (name, percent) in [("Volume", volume), ("Music", music), ("Effects", effects)] {
                form::row(ui, name, &format!("{percent}%"), |ui| controls::percentage(ui, name, percent));
            }
            ui.add_space(4.0);
            text::heading(ui, "Interface", 15.0);
            interface(ui, settings, languages);
            if !self.preferences.is_empty() {
                ui.add_space(4.0);
                text::heading(ui, "This game and its mods", 15.0);
                self.preferences.show_with(ui, &mut settings.preferences);
            }
        });
    }
}

fn interface(ui: &mut Ui, settings: &mut Settings, languages: &Languages) {
    let largest = largest_scale();
    form::row(ui, "Scale", &format!("This window has room for {largest}%."), |ui| {
        let chosen = SCALES.iter().position(|&scale| scale == settings.scale);
        let names = SCALES.map(|scale| match scale > largest {
            true => language::say(ui.ctx(), &format!("{scale}% ({largest}% here)")).into(),
            false => format!("{scale}%"),
        });
        if let Some(index) = choose(ui, "scale", &names, chosen) {
            settings.scale = SCALES[index];
        }
    });
    let (names, missed) = (languages.names(), languages.missed().len());
    let gaps = if missed == 0 { String::new() } else { format!("Texts seen with no translation: {missed}") };
    form::row(ui, "Language", &gaps, |ui| {
        let chosen = names.keys().position(|code| code.eq_ignore_ascii_case(settings.language.trim()));
        let picked = choose(ui, "language", &names.values().cloned().collect::<Vec<_>>(), chosen);
        if let Some(code) = picked.and_then(|index| names.keys().nth(index)) {
            settings.language.clone_from(code);
        }
    });
    form::row(ui, "Team colours", "Far apart with any kind of colour blindness.", |ui| {
        controls::toggle(ui, "Colour-blind", "", &mut settings.colour_blind);
    });
}
