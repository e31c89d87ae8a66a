//! The profiler: where a tick's time goes, by mod and by definition, and where a frame's does.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::{Align2, FontId, ScrollArea, Ui, vec2};
use moonkeep_sim::{Session, Tick};
use moonkeep_ui::controls::button;
use moonkeep_ui::text;
use moonkeep_ui::theme::Shades;

use super::function_profiler::FunctionProfiler;
use crate::action::MatchAction;

const MOST_ROWS: usize = 24;

/// A running mean, in milliseconds, of the last few dozen frames.
#[derive(Default)]
pub struct Mean(f32);

impl Mean {
    pub fn note(&mut self, time: Duration) {
        self.0 += (time.as_secs_f32() * 1000.0 - self.0) / 20.0;
    }
}

#[derive(Default)]
pub struct Timings {
    pub ticks: Mean,
    pub panels: Mean,
    pub board: Mean,
    /// With no graphics card, this holds the software renderer's work too.
    pub graphics: Mean,
}

impl Timings {
    pub fn parts(&self) -> [(&'static str, f32); 4] {
        [
            ("ticks", self.ticks.0),
            ("panels", self.panels.0),
            ("board", self.board.0),
            ("graphics", self.graphics.0),
        ]
    }
}

#[derive(Default)]
pub struct Profiler {
    /// The tick and the session's generation when measuring began.
    since: Option<(Tick, u64)>,
    /// Full name, kind, and milliseconds a tick, the slowest first.
    rows: Vec<(String, String, f32)>,
    pub shows_functions: bool,
    functions: FunctionProfiler,
}

impl Profiler {
    /// Measures while `on`.
    pub fn follow(&mut self, session: &mut Session, on: bool) {
        self.functions.follow(session, on && self.shows_functions);
        self.follow_systems(session, on && !self.shows_functions);
    }

    /// Takes the figures in after each second of play.
    fn follow_systems(&mut self, session: &Session, on: bool) {
        let (simulation, now) = (session.simulation(), (session.now(), session.generation()));
        let ticks =
            self.since.filter(|since| since.1 == now.1).map(|since| now.0.0.saturating_sub(since.0.0));
        if on == self.since.is_some() && (!on || ticks.is_some_and(|ticks| ticks < simulation.tick_rate())) {
            return;
        }
        let measured = simulation.take_profile(on).unwrap_or_default();
        self.since = on.then_some(now);
        if let Some(ticks) = ticks.filter(|_| on) {
            let each = |(name, kind, seconds): (String, String, f64)| {
                (name, kind, seconds as f32 * 1000.0 / ticks as f32)
            };
            self.rows = measured.into_iter().map(each).collect();
            self.rows.sort_by(|a, b| b.2.total_cmp(&a.2));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session, timings: &Timings) -> Option<MatchAction> {
        let shows_functions = self.shows_functions;
        ui.horizontal(|ui| {
            text::heading(ui, "Profile", 18.0);
            let flames = button("Flame graph").hint("Time by function and line").selected(shows_functions);
            self.shows_functions ^= flames.show(ui);
            if shows_functions {
                ui.separator();
                self.functions.choices(ui, session);
            }
        });
        if shows_functions {
            return self.functions.show(ui, session);
        }
        self.show_systems(ui, session, timings);
        None
    }

    fn show_systems(&self, ui: &mut Ui, session: &Session, timings: &Timings) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let mut mods = BTreeMap::<&str, f32>::new();
            for (name, _, time) in &self.rows {
                *mods.entry(name.split(':').next().unwrap_or(name)).or_default() += time;
            }
            let total: f32 = mods.values().sum();
            match self.rows.is_empty() {
                true => text::note(ui, "Play for a second to measure the rules."),
                false => text::note(
                    ui,
                    format!(
                        "A tick takes {total:.3} ms of the {:.0} that it may. By mod:",
                        1000.0 / session.simulation().tick_rate() as f32
                    ),
                ),
            }
            mods.iter().for_each(|(name, time)| bar(ui, name, *time, total));
            section(ui, "By system, trait and bot:");
            self.rows
                .iter()
                .take(MOST_ROWS)
                .for_each(|(name, kind, time)| bar(ui, &format!("{kind} {name}"), *time, total));
            section(ui, "A frame:");
            let frame = timings.parts().iter().map(|(_, time)| time).sum();
            timings.parts().iter().for_each(|(name, time)| bar(ui, name, *time, frame));
            section(
                ui,
                &format!("The timeline holds {:.1} MiB.", session.timeline_bytes() as f32 / (1 << 20) as f32),
            );
        });
    }
}

fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    text::note(ui, title);
}

fn bar(ui: &mut Ui, name: &str, time: f32, total: f32) {
    let (shades, (_, rect)) = (Shades::of(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), 18.0)));
    let (painter, font, inner) = (ui.painter(), FontId::monospace(11.5), rect.shrink(5.0));
    painter.rect_filled(rect, 2, shades.well);
    painter.rect_filled(
        rect.with_max_x(rect.left() + rect.width() * time / total.max(1e-9)),
        2,
        shades.selected,
    );
    painter.text(inner.left_center(), Align2::LEFT_CENTER, name, font.clone(), shades.text);
    painter.text(inner.right_center(), Align2::RIGHT_CENTER, format!("{time:.3} ms"), font, shades.text);
}
