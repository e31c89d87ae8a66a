//! What if: the recorded commands under the rules as they are now, beside what really happened.

use egui::{Grid, RichText, ScrollArea, Ui};
use moonkeep_sim::{Problems, Session, Task, Tick, WhatIf};
use serde_json::Value;

use crate::controls::button;
use crate::play::Order;
use crate::report;
use crate::theme::{self, ALARM, GOOD, Shades};

const MOST_REFUSALS: usize = 12;

#[derive(Default)]
pub struct Comparison {
    running: Option<Task<Result<WhatIf, Problems>>>,
    result: Option<Result<WhatIf, Problems>>,
}

impl Comparison {
    pub fn parting(&self) -> Option<Tick> {
        Some(self.result.as_ref()?.as_ref().ok()?.parts.as_ref()?.0)
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Order> {
        if let Some(result) = self.running.as_ref().and_then(Task::poll) {
            (self.running, self.result) = (None, Some(result));
        }
        theme::heading(ui, "What if", 18.0);
        theme::note(
            ui,
            "Drag the timeline back, edit a rule and save it. The commands that followed are then run again under the new rules.",
        );
        let (now, is_past) = (session.now(), session.now() < session.span().1);
        let text = if is_past { format!("Run from tick {now}") } else { "Go back first".to_owned() };
        let mut order = None;
        if button(&text)
            .primary()
            .size(ui.available_width(), 30.0)
            .enabled(is_past && self.running.is_none())
            .show(ui)
        {
            (self.running, self.result) = session
                .what_if()
                .map_or_else(|problems| (None, Some(Err(problems))), |task| (Some(task), None));
            order = Some(Order::Seek(now));
        }
        match &self.result {
            None if self.running.is_some() => theme::note(ui, "Running both matches…"),
            None => {}
            Some(Err(problems)) => report::show(ui, &problems.0),
            Some(Ok(found)) => {
                order = order.or(ScrollArea::vertical().show(ui, |ui| findings(ui, found)).inner)
            }
        }
        order
    }
}

fn findings(ui: &mut Ui, found: &WhatIf) -> Option<Order> {
    let (shades, mut order) = (Shades::of(ui.ctx()), None);
    shades.inset().show(ui, |ui| {
        ui.set_width(ui.available_width());
        let same = found.outcome_then == found.outcome_now;
        ui.colored_label(
            if same { shades.dim } else { shades.accent },
            if same { "The same ending" } else { "Another ending" },
        );
        ui.label(format!("Then: {}", outcome(&found.outcome_then)));
        ui.label(format!("Now: {}", outcome(&found.outcome_now)));
    });
    match &found.parts {
        None => drop(
            ui.colored_label(GOOD, format!("Nothing differs from tick {} to tick {}.", found.from, found.to)),
        ),
        Some((tick, differences)) => {
            ui.horizontal(|ui| {
                ui.colored_label(ALARM, format!("First differs at tick {tick}"));
                order = button("Go there").show(ui).then_some(Order::Seek(*tick));
            });
            let column = ui.available_width() / 2.0 - 8.0;
            Grid::new("differences").striped(true).max_col_width(column).min_row_height(16.0).show(
                ui,
                |ui| {
                    for difference in differences {
                        ui.label(RichText::new(&difference.path).monospace().color(shades.dim));
                        ui.label(
                            RichText::new(format!("{} → {}", difference.ours, difference.theirs)).monospace(),
                        );
                        ui.end_row();
                    }
                },
            );
        }
    }
    if !found.refused.is_empty() {
        ui.colored_label(ALARM, format!("Commands that are now refused: {}", found.refused.len()));
    }
    for (tick, message) in found.refused.iter().take(MOST_REFUSALS) {
        ui.label(format!("Tick {tick}: {message}"));
    }
    if let Some(fault) = &found.fault {
        ui.colored_label(ALARM, format!("The new rules fail after tick {}", found.to));
        report::show(ui, std::slice::from_ref(fault));
    }
    theme::note(ui, "Press play to watch it happen.");
    order
}

fn outcome(outcome: &Value) -> String {
    match outcome {
        Value::Null => "still going".into(),
        Value::String(text) => text.clone(),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, value)| format!("{key} = {}", self::outcome(value)))
            .collect::<Vec<_>>()
            .join(", "),
        other => other.to_string(),
    }
}
