//! The menu's page for saving the game or a replay under a name.

use egui::text::{CCursor, CCursorRange};
use egui::{Key, TextEdit, Ui, vec2};
use moonkeep_sim::{Session, Tick};
use moonkeep_ui::compact;
use moonkeep_ui::controls::button;
use moonkeep_ui::text;

use crate::action::MatchAction;
use crate::clock::clock_time;
use crate::saves::{self, LONGEST_NAME, SaveFolder};

pub struct SavePage {
    /// Until something is typed or picked, the box offers a name that is free.
    chosen: Option<String>,
    replays: SaveFolder,
    is_new: bool,
}

impl SavePage {
    pub fn new(session: &Session) -> SavePage {
        let replays = SaveFolder::replays(session.library(), session.simulation().sources().game());
        SavePage { chosen: None, replays, is_new: true }
    }

    pub fn show(&mut self, ui: &mut Ui, saves: &mut SaveFolder, session: &Session) -> Option<MatchAction> {
        let mut typed = self.chosen.clone().unwrap_or_else(|| saves.free_name("game 1"));
        let is_entered = self.name_box(ui, &mut typed);
        let name = typed.trim();
        let action = ui.horizontal_wrapped(|ui| {
            let text = match saves.free_name(name) {
                free if free == name => "Save the game".to_owned(),
                free => format!("Save as \"{free}\""),
            };
            let is_pressed = button(&text).primary().enabled(!name.is_empty()).show(ui);
            let mut action = (is_pressed || is_entered).then(|| MatchAction::Save(name.into()));
            if saves.has(name) && button("Save over it").show(ui) {
                action = Some(MatchAction::SaveOver(name.into()));
            }
            action.or(self.replay_button(ui, name, session))
        });
        // The line is there even when empty, so that the list does not move under the pointer.
        let taken = saves.named(name).map(|file| saves::age(file.modified));
        text::note(
            ui,
            taken.map(|age| format!("There is a save of this name, from {age}.")).unwrap_or_default(),
        );
        ui.separator();
        if let Some(file) = saves.show(ui, "There are no saves yet.") {
            self.chosen = Some(file.name.clone());
        }
        action.inner.filter(|_| !name.is_empty())
    }

    /// It has the keyboard at first, with its text selected. It returns whether Enter was pressed.
    fn name_box(&mut self, ui: &mut Ui, typed: &mut String) -> bool {
        let edit = TextEdit::singleline(typed).char_limit(LONGEST_NAME).desired_width(f32::INFINITY);
        let mut shown = compact::text_box(ui.ctx(), edit.margin(vec2(6.0, 5.0))).show(ui);
        moonkeep_ui::probe::button(
            ui,
            "name of the save",
            shown.response.interact_rect,
            true,
            shown.response.has_focus(),
        );
        if shown.response.changed() {
            self.chosen = Some(typed.clone());
        }
        if std::mem::take(&mut self.is_new) {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(typed.chars().count()));
            shown.state.cursor.set_char_range(Some(all));
            shown.state.store(ui.ctx(), shown.response.id);
            shown.response.request_focus();
        }
        shown.response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn replay_button(&self, ui: &mut Ui, name: &str, session: &Session) -> Option<MatchAction> {
        let text = match self.replays.free_name(name) {
            free if free == name => "Save a replay".to_owned(),
            free => format!("Save a replay as \"{free}\""),
        };
        let hint = match session.span().0 {
            Tick(0) => "The whole match so far, with its rules".to_owned(),
            first => format!(
                "The match since {}, with its rules. Its save held nothing earlier",
                clock_time(first, session.simulation().tick_rate())
            ),
        };
        button(&text)
            .hint(&hint)
            .enabled(!name.is_empty())
            .show(ui)
            .then(|| MatchAction::SaveReplay(name.into()))
    }
}
