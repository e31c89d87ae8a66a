//! Why a match did not start, in a player's words, with what a modder needs behind a button.

use egui::Ui;
use moonkeep_sim::{Problem, Problems};
use moonkeep_ui::controls::button;
use moonkeep_ui::language::say;
use moonkeep_ui::{report, theme};

pub struct Refusal {
    sentence: String,
    details: Vec<Problem>,
    shows_details: bool,
}

impl Refusal {
    pub fn of_setup(Problems(mut details): Problems) -> Refusal {
        let sentence =
            details.iter().find(|each| each.is_error()).map(report::for_player).unwrap_or_default();
        details.retain(report::is_in_script);
        Refusal { sentence, details, shows_details: false }
    }

    pub fn of_save(Problems(details): Problems) -> Refusal {
        let sentence = "This save does not fit the game as it is now. It is left as it is.".into();
        Refusal { sentence, details, shows_details: false }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(theme::ALARM, say(ui.ctx(), &self.sentence));
            let details = button("Details").hint("For whoever makes the game").slim();
            self.shows_details ^= !self.details.is_empty() && details.selected(self.shows_details).show(ui);
        });
        if self.shows_details {
            report::show(ui, &self.details);
        }
    }
}
