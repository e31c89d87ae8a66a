//! Why: the history of the value that was clicked in the inspector, with what led to each write.

use egui::{Align2, FontId, RichText, ScrollArea, TextStyle, Ui, vec2};
use moonkeep_sim::{History, Moment, Problems, Session, Tick, Write};
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::{ALARM, LINK, Shades};
use moonkeep_ui::{probe, report, text, text_box};

use super::progress_bar::{self, EAGER_SLICE, SLICE};
use super::{history_chart, links};
use crate::action::{MatchAction, SourceLine};

const ROW_HEIGHT: f32 = 36.0;
/// In this much width, the list stands beside the rest.
const TWO_COLUMNS: f32 = 660.0;

pub struct Why {
    path: String,
    history: Result<History, Problems>,
    asked_at: Moment,
    is_stopped: bool,
    /// With none, the last write before now is explained.
    chosen: Option<Write>,
    pub is_closed: bool,
}

enum Entry<'a> {
    Write(&'a Write),
    Unsearched(Tick, Tick),
}

fn line_of(write: &Write) -> Option<SourceLine> {
    Some(SourceLine { file: write.file.clone()?, number: write.line? })
}

impl Why {
    pub fn new(session: &Session, path: String) -> Why {
        let (history, asked_at) = (session.history(&path), session.moment());
        Why { history, path, asked_at, is_stopped: false, chosen: None, is_closed: false }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<MatchAction> {
        if let Some(history) = self.history.as_mut().ok().filter(|_| !self.is_stopped) {
            history.advance(session, if history.is_skipping() { EAGER_SLICE } else { SLICE });
        }
        if ui.available_width() < TWO_COLUMNS {
            return self.summary(ui, session, ui.available_height() * 0.65).or(self.list(ui, session.now()));
        }
        ui.columns_const(|[left, right]| {
            // Columns would stretch each line of text to their width.
            let summary = left.vertical(|ui| self.summary(ui, session, f32::INFINITY)).inner;
            summary.or(self.list(right, session.now()))
        })
    }

    fn summary(&mut self, ui: &mut Ui, session: &Session, height: f32) -> Option<MatchAction> {
        let is_asked = ui.horizontal(|ui| {
            self.is_closed = button("Back").hint("To the inspector").show(ui);
            text::heading(ui, "Why", 18.0);
            let edit = text_box::text_box(&mut self.path, ui.available_width()).font(TextStyle::Monospace);
            let response = text_box::named(ui.add(edit), "path");
            probe::button(ui, "path", response.rect, true, response.has_focus());
            text_box::is_entered(&response)
        });
        if is_asked.inner | self.show_state(ui, session) {
            *self = Why::new(session, std::mem::take(&mut self.path));
        }
        let history = self.history.as_ref().ok()?;
        let area = ScrollArea::vertical().id_salt("write").max_height(height).auto_shrink([false, true]);
        let contents = |ui: &mut Ui| {
            let action = history_chart::show(ui, history, session.now()).map(MatchAction::Seek);
            let chosen = self.chosen.as_ref().filter(|write| write.tick == session.now());
            let last = history.last_write(session.moment());
            let is_doubtful = chosen.is_none() && !last.is_certain;
            chosen.or(last.write).and_then(|write| explain(ui, write, is_doubtful)).or(action)
        };
        area.show(ui, contents).inner
    }

    /// How the search stands. Returns whether it is to begin again.
    fn show_state(&mut self, ui: &mut Ui, session: &Session) -> bool {
        let history = match &self.history {
            Ok(history) => history,
            Err(problems) => {
                report::show(ui, &problems.0);
                return false;
            }
        };
        if !history.is_done() {
            let last = history.last_write(self.asked_at);
            let doing = match (last.is_certain, last.write) {
                (true, _) => "Searching for other writes",
                (false, Some(_)) => "Searching for a later write",
                (false, None) => "Searching for the last write",
            };
            let (doing, offer) = if self.is_stopped { ("Stopped", "Go on") } else { (doing, "Cancel") };
            self.is_stopped ^= progress_bar::show(ui, history.progress(), doing, offer);
        }
        if let Some(problem) = history.problem() {
            ui.colored_label(ALARM, format!("Some ticks could not be run again: {}", problem.message));
        }
        if let Some(tick) = history.dropped_until() {
            text::note(ui, format!("There are too many writes, so those until tick {tick} are left out."));
        }
        let news = match history.span().1 {
            _ if !history.is_past_of(session) => "The match has been changed since.".into(),
            end if end < session.span().1 && session.fault().is_none() => {
                format!("This is up to tick {end}.")
            }
            _ => return false,
        };
        let row = ui.horizontal(|ui| {
            let again = button("Search again").show(ui);
            text::note(ui, news);
            again
        });
        row.inner
    }

    /// The newest first.
    fn list(&mut self, ui: &mut Ui, now: Tick) -> Option<MatchAction> {
        let history = self.history.as_ref().ok()?;
        let (mut entries, mut gaps) = (Vec::new(), history.unsearched());
        for write in history.writes().rev() {
            while let Some((from, to)) = gaps.pop_if(|(from, _)| *from >= write.tick) {
                entries.push(Entry::Unsearched(from, to));
            }
            entries.push(Entry::Write(write));
        }
        entries.extend(gaps.into_iter().rev().map(|(from, to)| Entry::Unsearched(from, to)));
        if let Some(advice) = history.advice() {
            let mut letters = advice.chars();
            let first = String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase));
            text::note(ui, first + letters.as_str());
        } else if entries.is_empty() {
            text::note(ui, format!("It has been {} since tick {}.", history.value(), history.span().0));
        } else if history.writes().next().is_none() && !history.is_skipping() {
            text::note(ui, format!("It is {}, and no write has been found so far.", history.value()));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let (area, mut clicked) = (ScrollArea::vertical().id_salt("writes").auto_shrink(false), None);
        area.show_rows(ui, ROW_HEIGHT, entries.len(), |ui, shown| {
            for entry in &entries[shown] {
                clicked = row(ui, entry, now, self.chosen.as_ref()).or(clicked.take());
            }
        });
        let write = self.chosen.insert(clicked?);
        Some(MatchAction::Visit(Some(write.tick), line_of(write)))
    }
}

/// Returns its write, if it was clicked.
fn row(ui: &mut Ui, entry: &Entry, now: Tick, chosen: Option<&Write>) -> Option<Write> {
    let (shades, (_, rect)) =
        (Shades::of(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)));
    let write = match *entry {
        Entry::Write(write) => write,
        Entry::Unsearched(from, to) => {
            let (text, font) =
                (format!("Ticks {from} to {to} are not searched yet"), FontId::proportional(12.0));
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, shades.dim);
            return None;
        }
    };
    let tick = format!("tick {}  ", write.tick);
    let is_pressed = links::row(ui, rect, tick.trim(), chosen == Some(write) && write.tick == now).is_pressed;
    let (colour, width) = (if write.tick > now { shades.dim } else { shades.text }, rect.width() - 12.0);
    let change =
        [(&*tick, shades.accent), (&write.old_text, colour), (" → ", shades.dim), (&write.new_text, colour)];
    links::write(ui.painter(), rect.min + vec2(6.0, 3.0), width, 12.5, &change);
    let place = line_of(write).map_or("the engine".into(), |line| line.to_string());
    let cause = write.causes.iter().find(|cause| !cause.contains(".lua:"));
    let cause = cause.map(|cause| format!("  {cause}")).unwrap_or_default();
    let origin = [(&*place, if write.file.is_some() { LINK } else { shades.dim }), (&cause, shades.dim)];
    links::write(ui.painter(), rect.min + vec2(6.0, 19.0), width, 10.5, &origin);
    is_pressed.then(|| write.clone())
}

/// A write with its line and its stack.
fn explain(ui: &mut Ui, write: &Write, is_doubtful: bool) -> Option<MatchAction> {
    let (shades, mut clicked) = (Shades::of(ui.ctx()), None);
    shades.inset().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        let Write { tick, old_text, new_text, .. } = write;
        let writer = write.file.as_ref().and_then(|file| file.split('/').next());
        let writer = writer.map_or("the engine".into(), |name| format!("mod {name}"));
        if is_doubtful {
            ui.colored_label(
                shades.accent,
                "This may not be the last write: later ticks are not searched yet.",
            );
        }
        text::note(ui, format!("In tick {tick}, by {writer}:"));
        ui.label(RichText::new(format!("{old_text} → {new_text}")).monospace().color(shades.accent));
        write.source.iter().for_each(|source| drop(ui.label(RichText::new(source).monospace())));
        for step in line_of(write).map(|line| line.to_string()).iter().chain(&write.causes) {
            clicked = links::step(ui, step).or(clicked.take());
        }
    });
    clicked.map(|line| MatchAction::Visit(Some(write.tick), Some(line)))
}
