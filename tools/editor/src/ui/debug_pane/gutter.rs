//! Breakpoints beside a file's lines, and the line that is lit at a stop.

use egui::{Align, Galley, Id, Pos2, Rangef, Rect, Shape, Stroke, Ui, pos2, vec2};
use moonkeep_debugger::{Breakpoint, Debugger, Reason, Stop, follow_line, nearest_statement};
use moonkeep_ui::{click, theme};

const DOT: f32 = 4.5;

/// Where a file's lines are on the screen.
pub struct Rows<'a> {
    pub galley: &'a Galley,
    pub origin: Pos2,
    pub gutter: Rangef,
}

struct Lit {
    file: String,
    /// The text that `line` is a line of. A stop in the past may be in an older one.
    text: String,
    line: u32,
    is_fault: bool,
    wants_scroll: bool,
}

#[derive(Default)]
pub struct Gutter {
    lit: Option<Lit>,
    /// The file and the id of the breakpoint that was set or hit last.
    chosen: Option<(String, u32)>,
}

impl Gutter {
    pub fn light(&mut self, stop: &Stop, frame: usize, wants_scroll: bool) {
        self.lit = stop.frames.get(frame).map(|frame| Lit {
            file: frame.file.clone(),
            text: stop.sources.text(&frame.file).unwrap_or_default().into(),
            line: frame.line,
            is_fault: matches!(stop.reason, Reason::Fault(_)),
            wants_scroll,
        });
        if let (Reason::Breakpoint, Some(frame), Some(id)) =
            (&stop.reason, stop.frames.first(), stop.breakpoints.first())
        {
            self.chosen = Some((frame.file.clone(), *id));
        }
    }

    pub fn chosen(&self, debugger: &Debugger) -> Option<(u32, Breakpoint)> {
        let (file, chosen) = self.chosen.as_ref()?;
        debugger.breakpoints.in_file(file).iter().find(|(id, _)| id == chosen).cloned()
    }

    fn toggle(&mut self, debugger: &mut Debugger, file: &str, text: &str, clicked: u32) {
        let mut all: Vec<_> = debugger.breakpoints.in_file(file).iter().map(|(_, it)| it.clone()).collect();
        let has = |line| all.iter().any(|each| each.line() == Some(line));
        // While the file has a syntax error, no statement is known.
        let line = if has(clicked) { clicked } else { nearest_statement(text)(clicked).unwrap_or(clicked) };
        let is_new = !has(line);
        all.retain(|each| each.line() != Some(line));
        all.extend(is_new.then(|| Breakpoint::at(line)));
        let ids = debugger.breakpoints.set(file, text, all);
        self.chosen = ids.last().filter(|_| is_new).map(|id| (file.into(), *id));
    }

    pub fn show(&mut self, ui: &mut Ui, debugger: &mut Debugger, file: &str, text: &str, rows: &Rows) {
        debugger.breakpoints.follow(file, text);
        let mut lit = self.lit.as_mut().filter(|lit| lit.file == file && debugger.stop().is_some());
        if let Some(lit) = lit.as_mut().filter(|lit| lit.text != text) {
            lit.line = follow_line(&std::mem::replace(&mut lit.text, text.into()), text, lit.line);
        }
        let (painter, mut clicked) = (ui.painter().clone(), None);
        for (row, number) in rows.galley.rows.iter().zip(1..) {
            let beside =
                Rect::from_x_y_ranges(rows.gutter, row.rect.translate(rows.origin.to_vec2()).y_range());
            let centre = pos2(beside.left() + DOT + 1.0, beside.center().y);
            let lit = lit.as_mut().filter(|lit| lit.line == number);
            let colour = lit.as_ref().map(|lit| if lit.is_fault { theme::ALARM } else { theme::GOOD });
            if lit.is_some_and(|lit| std::mem::take(&mut lit.wants_scroll))
                && !ui.clip_rect().contains_rect(beside.expand2(vec2(-4.0, 2.0 * beside.height())))
            {
                ui.scroll_to_rect(beside, Some(Align::Center));
            }
            if let Some(colour) = colour {
                painter.rect_filled(
                    beside.with_max_x(ui.clip_rect().right()),
                    0,
                    colour.gamma_multiply(0.16),
                );
                let tip = pos2(beside.right() - 1.0, centre.y);
                let arrow = vec![tip, tip + vec2(-5.5, 4.5), tip + vec2(-5.5, -4.5)];
                painter.add(Shape::convex_polygon(arrow, colour, Stroke::NONE));
            }
            if !ui.is_rect_visible(beside) {
                continue;
            }
            let name = format!("Breakpoint at {number}");
            let target = click::target(ui, beside, Id::new(("gutter", file, number)), &name, true);
            clicked = target.is_pressed.then_some(number).or(clicked);
            match debugger.breakpoints.in_file(file).iter().find(|(_, each)| each.line() == Some(number)) {
                Some((_, each)) if each.condition.is_some() => {
                    painter.circle_stroke(centre, DOT - 1.0, (2.0, theme::ALARM))
                }
                Some(_) => painter.circle_filled(centre, DOT, theme::ALARM),
                None if target.response.hovered() => {
                    painter.circle_filled(centre, DOT, theme::ALARM.gamma_multiply(0.35))
                }
                None => continue,
            };
        }
        if let Some(line) = clicked {
            self.toggle(debugger, file, text, line);
        }
    }
}
