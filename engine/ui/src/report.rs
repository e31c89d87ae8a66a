//! Problems on the screen: what happened, the line that is to blame, and what to do.

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, RichText, ScrollArea, Stroke, Ui};
use moonkeep_sim::{Place, Problem};

use crate::theme::{ALARM, GOOD, Shades};
use crate::{manual, text};

const MOST_SHOWN: usize = 8;
const MOST_STACK_LINES: usize = 16;

pub fn show(ui: &mut Ui, problems: &[Problem]) {
    ScrollArea::vertical().id_salt(ui.next_auto_id()).max_height(300.0).min_scrolled_height(300.0).show(
        ui,
        |ui| {
            for (index, problem) in problems.iter().take(MOST_SHOWN).enumerate() {
                if index > 0 {
                    ui.separator();
                }
                one(ui, problem);
            }
            if problems.len() > MOST_SHOWN {
                text::note(ui, format!("and {} more", problems.len() - MOST_SHOWN));
            }
        },
    );
}

/// Why a match did not start, for a player. A script's error is quoted only if its author wrote it.
pub fn for_player(problem: &Problem) -> String {
    let Problem { message, hint, .. } = problem;
    let is_sentence = message.starts_with(char::is_uppercase) && message.ends_with(['.', '!', '?']);
    if is_sentence {
        return message.clone();
    }
    let line = problem.place.as_ref().and_then(|place| place.source.as_deref());
    if is_in_script(problem) && !line.is_some_and(|line| line.trim_start().starts_with("error(")) {
        return "The game cannot start with this setup. Try another, or switch its mods off.".into();
    }
    let hint = hint.as_ref().map(|hint| format!(" ({hint})")).unwrap_or_default();
    format!("The game cannot start: {message}{hint}.")
}

pub fn is_in_script(problem: &Problem) -> bool {
    problem.place.as_ref().is_some_and(|place| place.file.ends_with(".lua"))
}

fn one(ui: &mut Ui, problem: &Problem) {
    let shades = Shades::of(ui.ctx());
    ui.label(&problem.message);
    if let Some(place) = &problem.place {
        shades.inset().show(ui, |ui| {
            ui.set_width(ui.available_width());
            let line = place.line.map(|line| format!(":{line}")).unwrap_or_default();
            let blame = place.mod_name.as_ref().map(|name| format!("   in mod {name}")).unwrap_or_default();
            ui.label(RichText::new(format!("{}{line}{blame}", place.file)).monospace().color(shades.dim));
            if let Some(source) = &place.source {
                ui.label(source_line(place, source.trim(), shades));
            }
            for line in problem.stack_lines().take(MOST_STACK_LINES) {
                ui.label(RichText::new(line).monospace().color(shades.dim));
            }
        });
    }
    if let Some(hint) = &problem.hint {
        ui.colored_label(GOOD, hint);
    }
    manual::explain(ui, problem);
}

fn source_line(place: &Place, source: &str, shades: Shades) -> LayoutJob {
    let plain = TextFormat::simple(FontId::monospace(13.5), shades.text);
    let focus = place.focus.as_deref().and_then(|word| Some((source.rfind(word)?, word.len())));
    let (at, length) = focus.unwrap_or((0, 0));
    let mut job = LayoutJob::default();
    job.append(
        &format!("{} | ", place.line.unwrap_or(0)),
        0.0,
        TextFormat { color: shades.dim, ..plain.clone() },
    );
    job.append(&source[..at], 0.0, plain.clone());
    job.append(
        &source[at..at + length],
        0.0,
        TextFormat { color: ALARM, underline: Stroke::new(1.5, ALARM), ..plain.clone() },
    );
    job.append(&source[at + length..], 0.0, plain);
    job
}
