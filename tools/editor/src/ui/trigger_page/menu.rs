//! The list that a step is chosen from. It shows every group at once, in columns, since sentences are long and many.

use egui::{Color32, FontId, ScrollArea, Ui};
use moonkeep_ui::controls::button;
use moonkeep_ui::picker::{self, Choice, ROW_HEIGHT};
use moonkeep_ui::theme::TEXT_SIZE;
use moonkeep_ui::{text, text_box};

use crate::trigger::templates::Template;

/// A column is at least this long before another is begun, and a list so short needs no search.
const ROWS: usize = 11;
const WIDEST_COLUMN: f32 = 420.0;

pub fn choice(template: &Template) -> Choice {
    let Template { key, title, group, doc, .. } = template;
    Choice { detail: group.clone(), help: doc.clone(), ..Choice::new(&**key, title) }
}

/// A button that opens the list. It returns what was chosen.
pub fn menu(ui: &mut Ui, text: &str, name: &str, all: impl FnOnce() -> Vec<Template>) -> Option<Template> {
    let button = button(text).name(name).place(ui);
    picker::popup(ui, &button, |ui| {
        let (mut all, id, mut is_entered) = (all(), button.response.id.with("search"), false);
        let room = ui.ctx().screen_rect().size();
        let columns = all.len().div_ceil(ROWS).min((room.x / WIDEST_COLUMN) as usize).max(1);
        let length = (all.len() + all.chunk_by(|a, b| a.group == b.group).count()).div_ceil(columns);
        if all.len() > ROWS {
            let typed = ui.data(|data| data.get_temp::<String>(id));
            let mut search = typed.filter(|_| !button.is_pressed).unwrap_or_default();
            let response = text_box::line(ui, "Type to find", &mut search, 280.0);
            is_entered = text_box::is_entered(&response);
            response.request_focus();
            all.retain(|each| choice(each).matches(&search));
            ui.data_mut(|data| data.insert_temp(id, search));
        }
        let area = ScrollArea::vertical().max_height(room.y * 0.6).min_scrolled_height(room.y * 0.6);
        let chosen = area.show(ui, |ui| ui.horizontal_top(|ui| list(ui, &all, length)).inner).inner;
        if all.is_empty() {
            text::note(ui, "There is none to choose.");
        }
        all.into_iter().nth(chosen.or(is_entered.then_some(0))?)
    })
}

/// Whole groups, in columns of about this many rows.
fn list(ui: &mut Ui, all: &[Template], length: usize) -> Option<usize> {
    let mut columns: Vec<(usize, Vec<&[Template]>)> = Vec::new();
    for group in all.chunk_by(|a, b| a.group == b.group) {
        match columns.last_mut().filter(|(rows, _)| *rows + group.len() / 2 < length) {
            Some((rows, groups)) => {
                *rows += group.len() + 1;
                groups.push(group);
            }
            None => columns.push((group.len() + 1, vec![group])),
        }
    }
    let (mut chosen, mut places) = (None, 0..);
    for (_, groups) in columns {
        let font = FontId::proportional(TEXT_SIZE);
        let measure = |it: &Template| {
            ui.painter().layout_no_wrap(it.title.clone(), font.clone(), Color32::WHITE).size().x
        };
        let width = (groups.iter().copied().flatten().map(measure).fold(160.0, f32::max) + 20.0)
            .min(WIDEST_COLUMN - 20.0);
        ui.vertical(|ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 0.0;
            for group in groups {
                if !group[0].group.is_empty() {
                    ui.add_space(ROW_HEIGHT / 5.0);
                    text::heading(ui, &group[0].group, 13.0);
                }
                for (template, place) in group.iter().zip(&mut places) {
                    let row = Choice { detail: String::new(), ..choice(template) };
                    if row.row(ui, &(), &format!("Choose {}", template.key), false, width).is_pressed {
                        chosen = Some(place);
                    }
                }
            }
        });
    }
    chosen
}
