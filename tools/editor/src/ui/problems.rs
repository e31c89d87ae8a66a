//! The list of problems along the bottom. Each leads to its place.

use egui::{Context, Label, RichText, ScrollArea, Sense, TopBottomPanel, Ui};
use moonkeep_sim::Problem;
use moonkeep_ui::{manual, text, theme};

use super::action::Action;
use super::state::EditorState;
use super::widgets;
use crate::Workspace;
use crate::map::Cell;

const TALLEST: f32 = 92.0;

pub fn show(ctx: &Context, state: &mut EditorState) {
    TopBottomPanel::bottom("problems").frame(widgets::panel(ctx)).show(ctx, |ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.horizontal(|ui| summary(ui, state));
        let (workspace, actions) = (&state.workspace, &state.actions);
        if workspace.problems().is_empty() {
            return;
        }
        let height = TALLEST.min(workspace.problems().len() as f32 * 23.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(
            ui,
            |ui| {
                for problem in workspace.problems() {
                    let place =
                        workspace.locate(problem).map(|line| format!("{}:{}  ", line.path, line.number));
                    let text = format!("{}{}", place.unwrap_or_default(), widgets::sentence(problem));
                    let colour = if problem.is_error() { theme::ALARM } else { widgets::accent(ui) };
                    let row = ui
                        .add(Label::new(RichText::new(text).color(colour)).truncate().sense(Sense::click()));
                    if row.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                        actions.extend(way_to(workspace, problem));
                    }
                }
            },
        );
    });
}

pub fn summary(ui: &mut Ui, state: &EditorState) {
    match state.workspace.problems().len() {
        0 if state.workspace.is_checking() => text::note(ui, "Checking…"),
        0 => drop(ui.colored_label(theme::GOOD, "No problems")),
        count => drop(ui.colored_label(theme::ALARM, widgets::count(count, "problem"))),
    };
    state.workspace.problems().iter().take(1).for_each(|problem| manual::explain(ui, problem));
    if let Some((notice, _)) = &state.notice {
        ui.separator();
        let colour = if notice.is_error() { theme::ALARM } else { ui.visuals().text_color() };
        ui.add(Label::new(RichText::new(widgets::sentence(notice)).color(colour)).truncate());
    }
}

/// A map's problem leads to its cell, a trigger's to its step, and a sound prototype's to its form. All else leads to the code.
fn way_to(workspace: &Workspace, problem: &Problem) -> Option<Action> {
    let (line, catalogue) = (workspace.locate(problem)?, workspace.catalogue());
    let in_file = |name: &&String| catalogue.map_file(name) == Some((&line.mod_name, &line.path));
    let map = catalogue.definitions("map").map(|(name, _)| name).find(in_file);
    if let Some(map) = map.filter(|map| workspace.map(map).is_ok()) {
        return Some(Action::ShowMap(map.clone(), cell_of(&problem.message)));
    }
    if workspace.is_sound() && workspace.triggers().at(&line).is_some() {
        return Some(Action::ShowStep(line));
    }
    let declared_there = catalogue.prototypes.values().find(|each| each.declared_at.as_ref() == Some(&line));
    Some(match declared_there.filter(|_| workspace.is_sound()) {
        Some(prototype) => Action::ShowPrototype(prototype.name.clone()),
        None => Action::ShowLine(line),
    })
}

fn cell_of(message: &str) -> Option<Cell> {
    let (x, y) = message.strip_prefix("at cell (")?.split_once(')')?.0.split_once(", ")?;
    x.parse().ok().zip(y.parse().ok())
}
