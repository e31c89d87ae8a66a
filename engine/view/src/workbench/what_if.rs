//! What if: the recorded commands under the rules as they are now, beside what really happened.

use std::time::Duration;

use egui::{RichText, ScrollArea, Ui};
use moonkeep_sim::{Chart, Charts, Comparison, Ending, Problems, Session, Tick, WhatIf};
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::{ALARM, GOOD, Shades};
use moonkeep_ui::{report, text};
use serde_json::Value;

use super::chart;
use crate::action::MatchAction;
use crate::clock::clock_time;

const MOST_REFUSALS: usize = 12;
const FIRST_CHARTS: usize = 4;
const MOST_CHARTS: usize = 40;
/// In a panel that is wider than this, the charts stand beside the words.
const TWO_COLUMNS: f32 = 560.0;

#[derive(Default)]
pub struct WhatIfTool {
    state: State,
    shows_all_charts: bool,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// It begins in the next frame, when the match has been paused where it should.
    Asked,
    Running(Box<Comparison>, Charts),
    Done(Box<Findings>),
    Failed(Problems),
}

struct Findings {
    comparison: Box<Comparison>,
    sampled: Charts,
    report: WhatIf,
    endings: [Ending; 2],
    charts: Vec<Chart>,
}

impl WhatIfTool {
    pub fn divergence(&self) -> Option<Tick> {
        let State::Done(found) = &self.state else { return None };
        Some(found.report.parts.as_ref()?.0)
    }

    /// Works for somewhat over half of each frame, so that the window stays alive.
    fn work(&mut self, ui: &Ui, session: &mut Session) {
        let time = Duration::from_secs_f32((ui.input(|input| input.unstable_dt) * 0.6).clamp(0.03, 0.2));
        let next = match std::mem::take(&mut self.state) {
            State::Asked => {
                session.compare().map(|comparison| State::Running(comparison.into(), Charts::default()))
            }
            State::Running(mut comparison, mut sampled) => {
                let advanced = comparison.advance(time, |then, now| sampled.sample(then, now));
                advanced.and_then(|()| match comparison.is_done() {
                    true => Findings::of(comparison, sampled),
                    false => Ok(State::Running(comparison, sampled)),
                })
            }
            other => Ok(other),
        };
        self.state = next.unwrap_or_else(State::Failed);
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<MatchAction> {
        self.work(ui, session);
        let is_wide = ui.available_width() > TWO_COLUMNS;
        let mut action = None;
        if is_wide {
            ui.columns(2, |columns| {
                let scroll = |name| ScrollArea::vertical().id_salt(name).auto_shrink(false);
                scroll("words")
                    .show(&mut columns[0], |ui| action = self.verdict(ui, session).or(self.details(ui)));
                scroll("charts").show(&mut columns[1], |ui| self.charts(ui));
            });
        } else {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                action = self.verdict(ui, session);
                self.charts(ui);
                action = action.take().or(self.details(ui));
            });
        }
        action
    }

    fn verdict(&mut self, ui: &mut Ui, session: &Session) -> Option<MatchAction> {
        text::heading(ui, "What if", 18.0);
        if matches!(self.state, State::Idle) {
            text::note(
                ui,
                "Edit a rule, and drag the timeline back. The commands that followed are run again under the new rules.",
            );
        }
        let (mut action, size) = (None, egui::vec2(ui.available_width() - 8.0, 30.0));
        if let State::Running(comparison, _) = &self.state {
            let is_stopped = button("Stop here").size(size.x, size.y).show(ui);
            let reached = comparison.endings().map_or(Tick(0), |[then, now]| then.tick.max(now.tick));
            text::note(ui, format!("Running both matches, at tick {reached}…"));
            if is_stopped && let State::Running(comparison, sampled) = std::mem::take(&mut self.state) {
                self.state = Findings::of(comparison, sampled).unwrap_or_else(State::Failed);
            }
            return None;
        }
        let (first, last) = session.span();
        let from = if session.now() < last { session.now() } else { first };
        if button(&format!("Run from tick {from}")).primary().size(size.x, size.y).show(ui) {
            (self.state, action) = (State::Asked, Some(MatchAction::Seek(from)));
        }
        match &self.state {
            State::Failed(problems) => report::show(ui, &problems.0),
            State::Done(found) if found.verdict(ui, session) => {
                if let State::Done(mut found) = std::mem::take(&mut self.state) {
                    found.comparison.run_on();
                    self.state = State::Running(found.comparison, found.sampled);
                }
            }
            _ => {}
        }
        action
    }

    fn charts(&mut self, ui: &mut Ui) {
        let State::Done(found) = &self.state else { return };
        let shown = &found.charts
            [..found.charts.len().min(if self.shows_all_charts { MOST_CHARTS } else { FIRST_CHARTS })];
        let span = (found.report.from, chart::last_change(shown));
        shown.iter().for_each(|each| chart::show(ui, each, span));
        if found.charts.len() > FIRST_CHARTS {
            let more = format!("{} more charts", found.charts.len().min(MOST_CHARTS) - FIRST_CHARTS);
            self.shows_all_charts ^=
                button(if self.shows_all_charts { "Fewer charts" } else { &more }).show(ui);
        }
    }

    fn details(&self, ui: &mut Ui) -> Option<MatchAction> {
        let State::Done(found) = &self.state else { return None };
        details(ui, &found.report)
    }
}

impl Findings {
    fn of(comparison: Box<Comparison>, sampled: Charts) -> Result<State, Problems> {
        let (report, endings, charts) = (comparison.report()?, comparison.endings()?, sampled.differing());
        Ok(State::Done(Box::new(Findings { comparison, sampled, report, endings, charts })))
    }

    /// Returns whether it should run further.
    fn verdict(&self, ui: &mut Ui, session: &Session) -> bool {
        let (shades, rate) = (Shades::of(ui.ctx()), session.simulation().tick_rate());
        if self.comparison.has_older_rules_than(session) {
            ui.colored_label(ALARM, "Out of date: the rules have been edited since. Run it again.");
        } else if self.comparison.has_other_inputs_than(session) {
            ui.colored_label(ALARM, "Out of date: other commands have been given since. Run it again.");
        }
        shades.inset().show(ui, |ui| {
            ui.set_width(ui.available_width() - 8.0);
            let fails = self.report.fault.is_some();
            ui.label(
                RichText::new(if fails {
                    "The new rules fail".into()
                } else {
                    headline(&self.endings, rate)
                })
                .size(15.0),
            );
            for ((when, ending), colour) in
                ["Then", "Now"].into_iter().zip(&self.endings).zip(chart::colours(ui))
            {
                let outcome = ending.outcome.as_ref().map_or("undecided".into(), outcome);
                ui.colored_label(colour, format!("{when}: {outcome} at tick {}", ending.tick));
            }
            let recorded = self.comparison.recorded_until();
            if self.endings.iter().any(|ending| ending.tick > recorded) {
                text::note(ui, format!("You played to tick {recorded}. After that, only bots act."));
            }
        });
        self.comparison.can_run_on() && button("Run further").show(ui)
    }
}

fn headline([then, now]: &[Ending; 2], rate: u32) -> String {
    let apart = clock_time(Tick(then.tick.0.abs_diff(now.tick.0)), rate);
    let apart = if apart == "0:00" { "a moment".into() } else { apart };
    match (&then.outcome, &now.outcome) {
        (None, None) => "Neither has ended".into(),
        (Some(_), None) => "That ending has not come".into(),
        (None, Some(_)) => "Now it ends".into(),
        _ if !then.has_the_result_of(now) => "Another ending".into(),
        _ if now.tick > then.tick => format!("The same result, {apart} later"),
        _ if now.tick < then.tick => format!("The same result, {apart} sooner"),
        _ if then.outcome != now.outcome => "The same result, with other details".into(),
        _ => "The same ending".into(),
    }
}

fn details(ui: &mut Ui, found: &WhatIf) -> Option<MatchAction> {
    let (shades, mut action) = (Shades::of(ui.ctx()), None);
    if let Some(fault) = &found.fault {
        ui.colored_label(ALARM, format!("The new rules fail after tick {}", found.to));
        report::show(ui, std::slice::from_ref(fault));
    }
    if !found.refused.is_empty() {
        ui.colored_label(ALARM, format!("Commands that are now refused: {}", found.refused.len()));
    }
    for (tick, message) in found.refused.iter().take(MOST_REFUSALS) {
        ui.label(format!("Tick {tick}: {message}"));
    }
    let Some((tick, differences)) = &found.parts else {
        if found.fault.is_none() {
            ui.colored_label(GOOD, format!("Nothing differs from tick {} to tick {}.", found.from, found.to));
        }
        return None;
    };
    ui.horizontal_wrapped(|ui| {
        ui.colored_label(ALARM, format!("First differs at tick {tick}"));
        action = button("Go there").show(ui).then_some(MatchAction::Seek(*tick));
    });
    for difference in differences {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new(&difference.path).monospace().color(shades.dim));
            ui.label(RichText::new(format!("{} → {}", difference.ours, difference.theirs)).monospace());
        });
    }
    text::note(ui, "Press play to watch it happen.");
    action
}

/// Its result first, and none of its tables, which are for programs.
fn outcome(outcome: &Value) -> String {
    let Value::Object(fields) = outcome else {
        return outcome.as_str().map_or_else(|| outcome.to_string(), str::to_owned);
    };
    let is_shown =
        |(key, value): &(&String, &Value)| *key != "result" && !value.is_object() && !value.is_array();
    let rest = fields.iter().filter(is_shown).map(|(key, value)| format!("{key} = {}", self::outcome(value)));
    let rest = rest.collect::<Vec<_>>().join(", ");
    match fields.get("result").map(self::outcome) {
        Some(result) if rest.is_empty() => result,
        Some(result) => format!("{result} ({rest})"),
        None if rest.is_empty() => outcome.to_string(),
        None => rest,
    }
}
