//! The profile by function and line. While it is open, the match runs in a VM whose stack is sampled.

use std::time::{Duration, Instant};

use egui::{Align, Layout, ScrollArea, Ui, vec2};
use moonkeep_sim::{Problems, Profile, Session, Sources, Tick};
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::{LINK, Shades};
use moonkeep_ui::{report, text};

use super::call_tree::{CallTree, Function};
use super::flame_graph::FlameGraph;
use super::links;
use crate::action::{MatchAction, SourceLine};

const REFRESH_EVERY: Duration = Duration::from_millis(500);
const MOST_LINES: usize = 40;
const LINE_HEIGHT: f32 = 32.0;

#[derive(Default)]
pub struct FunctionProfiler {
    profile: Profile,
    /// The session's generation and tick when the samples began, and the frames since.
    since: Option<(u64, Tick)>,
    frames: u32,
    shows_view: bool,
    tree: CallTree,
    /// When the tree was made, and of how many ticks or frames.
    refreshed: Option<(Instant, u32)>,
    zoom: Vec<Function>,
    failure: Option<Problems>,
}

impl FunctionProfiler {
    pub fn follow(&mut self, session: &mut Session, on: bool) {
        if on != self.profile.is_fed_by(session.simulation()) && self.failure.is_none() {
            self.failure = if on { self.profile.attach(session) } else { session.stop_sampling() }.err();
        }
        self.failure.take_if(|_| !on && !self.profile.is_fed_by(session.simulation()));
        // An edit moves lines, and a jump runs ticks that would not be counted.
        if on && self.since.is_none_or(|(generation, _)| generation != session.generation()) {
            self.clear(session);
        }
        self.frames += u32::from(on);
    }

    fn clear(&mut self, session: &Session) {
        self.profile.clear();
        (self.since, self.frames, self.refreshed) = (Some((session.generation(), session.now())), 0, None);
    }

    /// Its part of the profiler's top row.
    pub fn choices(&mut self, ui: &mut Ui, session: &Session) {
        for (is_view, name, hint) in
            [(false, "Rules", "Ticks and commands"), (true, "View", "Panels and drawing")]
        {
            if button(name).hint(hint).selected(self.shows_view == is_view).show(ui) {
                (self.shows_view, self.refreshed, self.zoom) = (is_view, None, Vec::new());
            }
        }
        if button("Clear").hint("Measure from now on").show(ui) {
            self.clear(session);
        }
    }

    fn refresh(&mut self, session: &Session) -> u32 {
        if let Some((_, count)) = self.refreshed.filter(|(then, _)| then.elapsed() < REFRESH_EVERY) {
            return count;
        }
        self.tree = CallTree::of(self.profile.samples().iter().filter(|it| it.is_view == self.shows_view));
        while self.tree.at(&self.zoom).is_none() {
            self.zoom.pop();
        }
        let ticks = self.since.map_or(0, |(_, then)| session.now().0.saturating_sub(then.0));
        self.refreshed.insert((Instant::now(), if self.shows_view { self.frames } else { ticks })).1
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session) -> Option<MatchAction> {
        if let Some(problems) = &self.failure {
            report::show(ui, &problems.0);
            return None;
        }
        let (count, unit) = (self.refresh(session), if self.shows_view { "frame" } else { "tick" });
        if count == 0 || self.tree.time.is_zero() {
            text::note(ui, "Play for a moment to measure it.");
            return None;
        }
        let share = |time: Duration| 100.0 * time.div_duration_f32(self.tree.time);
        let each = |time: Duration| format!("{:.3} ms a {unit}", time.as_secs_f32() * 1000.0 / count as f32);
        let describe = |node: &CallTree| format!("{}, {:.1}% of all", each(node.time), share(node.time));
        let title = format!("{} over {count} {unit}s", each(self.tree.time));
        let (room, column) = (ui.available_size(), Layout::top_down(Align::Min));
        let both = ui.horizontal_top(|ui| {
            let graph = ui.allocate_ui_with_layout(vec2(room.x * 0.64, room.y), column, |ui| {
                let graph =
                    FlameGraph { tree: &self.tree, zoom: &mut self.zoom, title: &title, describe: &describe };
                ScrollArea::vertical()
                    .id_salt("flames")
                    .auto_shrink(false)
                    .show(ui, |ui| graph.show(ui))
                    .inner
            });
            let lines = self.tree.at(&self.zoom).map(CallTree::slowest_lines).unwrap_or_default();
            let list = ui.allocate_ui_with_layout(vec2(ui.available_width(), room.y), column, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let (rules, mut clicked) = (session.simulation().sources(), None);
                ScrollArea::vertical().id_salt("lines").auto_shrink(false).show(ui, |ui| {
                    for (line, time) in lines.into_iter().take(MOST_LINES) {
                        clicked = row(ui, line, share(time), rules).then(|| line.clone()).or(clicked.take());
                    }
                });
                clicked
            });
            graph.inner.or(list.inner)
        });
        both.inner.map(|line| MatchAction::Visit(None, Some(line)))
    }
}

/// A line with its share of the time. Returns whether it was clicked.
fn row(ui: &mut Ui, line: &SourceLine, percent: f32, rules: &Sources) -> bool {
    let (shades, (_, rect)) =
        (Shades::of(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT)));
    if !ui.is_rect_visible(rect) {
        return false;
    }
    let (place, share, width) = (line.to_string(), format!("{percent:>5.1}%  "), rect.width() - 8.0);
    let is_pressed = links::row(ui, rect, &place, false).is_pressed;
    let text = rules.text(&line.file).and_then(|text| text.lines().nth(line.number.checked_sub(1)? as usize));
    let source = [("        ", shades.dim), (text.unwrap_or_default().trim(), shades.dim)];
    links::write(
        ui.painter(),
        rect.min + vec2(2.0, 2.0),
        width,
        11.5,
        &[(&share, shades.text), (&place, LINK)],
    );
    links::write(ui.painter(), rect.min + vec2(2.0, 16.0), width, 11.5, &source);
    is_pressed
}
