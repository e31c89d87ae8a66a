//! A folder of saves or replays on the screen.

use std::time::SystemTime;

use egui::text::{LayoutJob, TextWrapping};
use egui::{FontId, ScrollArea, Sense, Ui, vec2};
use moonkeep_ui::controls;
use moonkeep_ui::language::say;
use moonkeep_ui::theme::{self, Shades};
use moonkeep_ui::{click, text};

use super::note::Kind;
use super::{AUTOSAVE, QUICK_SAVE, SaveFile, SaveFolder};

const TALLEST: f32 = 220.0;

impl SaveFolder {
    /// Lists the files as buttons, and returns the one that was pressed.
    pub fn show(&mut self, ui: &mut Ui, when_empty: &str) -> Option<&SaveFile> {
        self.follow();
        if self.files.is_empty() {
            text::note(ui, when_empty);
        }
        let list =
            ScrollArea::vertical().id_salt(&self.path).max_height(TALLEST).min_scrolled_height(TALLEST);
        list.show(ui, |ui| self.files.iter().filter(|file| file.row(ui)).last()).inner
    }
}

impl SaveFile {
    /// How far the match had come, if that is known, and how old the file is.
    pub fn details(&self) -> String {
        let Some(note) = self.note else { return age(self.modified) };
        let (time, age) = (format!("{}:{:02}", note.seconds / 60, note.seconds % 60), age(self.modified));
        match note.kind {
            Kind::Auto if note.finished => format!("finished, {age}"),
            Kind::Auto if note.commands == 0 => format!("{time} watched, {age}"),
            _ => format!("{time} played, {age}"),
        }
    }

    /// Returns whether it was pressed.
    fn row(&self, ui: &mut Ui) -> bool {
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width() - 8.0, controls::height(ui.ctx())),
            Sense::hover(),
        );
        let (colour, dim) = (controls::plate(ui, rect, &self.name, false, true), Shades::of(ui.ctx()).dim);
        let details = say(ui.ctx(), &self.details()).into();
        let details = ui.painter().layout_no_wrap(details, FontId::proportional(12.0), dim);
        let stem = self.name.trim_end_matches(|each: char| each.is_ascii_digit()).trim_end();
        let name = match [QUICK_SAVE, AUTOSAVE].contains(&stem) {
            true => format!("{}{}", say(ui.ctx(), stem), &self.name[stem.len()..]),
            false => self.name.clone(),
        };
        let mut name = LayoutJob::simple_singleline(name, FontId::proportional(theme::TEXT_SIZE), colour);
        name.wrap = TextWrapping::truncate_at_width(rect.width() - details.size().x - 24.0);
        let name = ui.fonts(|fonts| fonts.layout_job(name));
        if name.elided {
            controls::tooltip(&response, |ui| drop(ui.label(&self.name)));
        }
        ui.painter().galley(rect.left_center() + vec2(8.0, -name.size().y / 2.0), name, colour);
        ui.painter().galley(
            rect.right_center() - details.size() * vec2(1.0, 0.5) - vec2(8.0, 0.0),
            details,
            dim,
        );
        click::pressed(ui, rect)
    }
}

pub fn age(then: SystemTime) -> String {
    match then.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
