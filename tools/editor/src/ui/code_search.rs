//! Search through the text of a mod's files, and through those of the mods that it builds on.

use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{FontId, Key, Modifiers, ScrollArea, Ui, vec2};
use moonkeep_ui::controls::toggle;
use moonkeep_ui::theme::Shades;
use moonkeep_ui::{click, probe, text, text_box};

use super::action::Action;
use super::state::EditorState;
use super::widgets;
use crate::Workspace;
use crate::catalogue::Line;

const MOST_FOUND: usize = 1000;
const ROW_HEIGHT: f32 = 34.0;
/// A row shows so many characters ahead of what was found, and so many after.
const LEAD: usize = 14;
const TAIL: usize = 100;

#[derive(Default)]
pub struct CodeSearch {
    wanted: String,
    is_everywhere: bool,
    /// Those two and the mod's revision, as they were for `found`.
    basis: (String, bool, u64),
    /// Each line, with its text before, in and after the match.
    found: Vec<(Line, [String; 3])>,
    chosen: Option<usize>,
}

/// Letter case counts only if the text has a capital.
fn search(workspace: &Workspace, wanted: &str, is_everywhere: bool) -> Vec<(Line, [String; 3])> {
    let own = workspace.draft.files().iter().map(|(path, bytes)| (workspace.name(), path.as_str(), bytes));
    let packages = workspace.catalogue().sources.iter().flat_map(|sources| sources.mods().iter().rev());
    let packages = packages.filter(|package| is_everywhere && package.name() != workspace.name());
    let others =
        packages.flat_map(|package| package.files().map(|(path, bytes)| (package.name(), path, bytes)));
    let (minds_case, mut found) = (wanted.chars().any(char::is_uppercase), Vec::new());
    for (mod_name, path, bytes) in own.chain(others) {
        for (line, number) in std::str::from_utf8(bytes).unwrap_or_default().lines().zip(1..) {
            let place = if minds_case { line.find(wanted) } else { line.to_ascii_lowercase().find(wanted) };
            let Some(place) = place else { continue };
            let (before, end) = (line[..place].trim_start(), place + wanted.len());
            let cut = before.char_indices().nth_back(LEAD).map(|(start, _)| format!("…{}", &before[start..]));
            let parts = [
                cut.unwrap_or(before.into()),
                line[place..end].into(),
                line[end..].chars().take(TAIL).collect(),
            ];
            found.push((Line { mod_name: mod_name.into(), path: path.into(), number }, parts));
            if found.len() == MOST_FOUND {
                return found;
            }
        }
    }
    found
}

impl CodeSearch {
    /// Shows its box, and what it has found in at most this height. Returns whether anything is being searched for.
    pub fn show(&mut self, ui: &mut Ui, state: &EditorState, height: f32) -> bool {
        let response = text_box::line(ui, "Search (Ctrl+F)", &mut self.wanted, ui.available_width());
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F)) {
            text_box::select(ui, response.id, 0..self.wanted.chars().count());
            response.request_focus();
        }
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.wanted.clear();
        }
        if self.wanted.trim().is_empty() {
            return false;
        }
        let basis = (self.wanted.clone(), self.is_everywhere, state.workspace.draft.revision());
        if self.basis != basis {
            (self.found, self.chosen) = (search(&state.workspace, &self.wanted, self.is_everywhere), None);
            self.basis = basis;
        }
        ui.horizontal(|ui| {
            toggle(ui, "All mods", "The game's files too", &mut self.is_everywhere);
            let limit = if self.found.len() == MOST_FOUND { "The first " } else { "" };
            text::note(ui, format!("{limit}{}", widgets::count(self.found.len(), "line")));
        });
        let next = self.chosen.map_or(0, |chosen| chosen + 1).checked_rem(self.found.len());
        let mut clicked = next.filter(|_| text_box::is_entered(&response));
        let list = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical().id_salt("found").max_height(height).auto_shrink([false, true]);
            area.show_rows(ui, ROW_HEIGHT, self.found.len(), |ui, shown| {
                clicked = shown.filter(|&number| self.row(ui, number)).last().or(clicked);
            });
        };
        ui.scope(list);
        state.actions.extend(clicked.map(|number| Action::ShowLine(self.found[number].0.clone())));
        self.chosen = clicked.or(self.chosen);
        true
    }

    /// Returns whether it was clicked.
    fn row(&self, ui: &mut Ui, number: usize) -> bool {
        let (shades, (id, rect)) =
            (Shades::of(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)));
        let ((line, [before, found, after]), is_chosen) = (&self.found[number], self.chosen == Some(number));
        let place = line.to_string();
        probe::button(ui, &place, rect, true, is_chosen);
        if is_chosen || ui.rect_contains_pointer(rect) {
            ui.painter().rect_filled(rect, 3, if is_chosen { shades.selected } else { shades.button });
        }
        let source = [(before, shades.text), (found, shades.accent), (after, shades.text)];
        for (top, size, parts) in [(2.0, 10.5, &[(&place, shades.dim)][..]), (16.0, 12.0, &source)] {
            let mut job =
                LayoutJob { wrap: TextWrapping::truncate_at_width(rect.width() - 8.0), ..Default::default() };
            for (text, colour) in parts {
                job.append(text, 0.0, TextFormat::simple(FontId::monospace(size), *colour));
            }
            ui.painter().galley(rect.min + vec2(4.0, top), ui.painter().layout_job(job), shades.text);
        }
        click::target(ui, rect, id, &place, true).is_pressed
    }
}
