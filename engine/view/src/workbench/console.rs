//! The Lua console. A line is an input like a command, so rewinds and replays keep what it did.

use std::collections::VecDeque;

use egui::{Key, RichText, ScrollArea, TextEdit, TextStyle, Ui, vec2};
use moonkeep_sim::Session;
use moonkeep_ui::text;
use moonkeep_ui::theme::{ALARM, Shades};

const MOST_LINES: usize = 300;

enum LineKind {
    Typed,
    Answer,
    Printed,
    Error,
}

#[derive(Default)]
pub struct Console {
    lines: VecDeque<(LineKind, String)>,
    typed: String,
    history: Vec<String>,
    /// How many lines back the arrow keys have gone.
    recalled: usize,
    pub wants_keyboard: bool,
}

impl Console {
    fn add(&mut self, kind: LineKind, text: String) {
        self.lines.push_back((kind, text));
        if self.lines.len() > MOST_LINES {
            self.lines.pop_front();
        }
    }

    /// Takes in what the mods have printed.
    pub fn take_printed(&mut self, session: &Session) {
        session.simulation().take_printed().into_iter().for_each(|line| self.add(LineKind::Printed, line));
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let shades = Shades::of(ui.ctx());
        text::heading(ui, "Console", 18.0);
        text::note(
            ui,
            "Lua, run as the game's mod, whose state is `saved`. A line that changes something is recorded like a command.",
        );
        shades.inset().show(ui, |ui| {
            let log = ScrollArea::vertical()
                .max_height(ui.available_height() - 44.0)
                .min_scrolled_height(0.0)
                .auto_shrink(false);
            log.stick_to_bottom(true).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for (kind, text) in &self.lines {
                    let colour = match kind {
                        LineKind::Typed => shades.accent,
                        LineKind::Answer => shades.text,
                        LineKind::Printed => shades.dim,
                        LineKind::Error => ALARM,
                    };
                    ui.label(RichText::new(text).monospace().color(colour));
                }
            });
        });
        let edit = TextEdit::singleline(&mut self.typed).font(TextStyle::Monospace).hint_text("world.tick()");
        let response = ui.add(edit.desired_width(f32::INFINITY).margin(vec2(6.0, 6.0)));
        moonkeep_ui::probe::button(ui, "console line", response.rect, true, response.has_focus());
        if std::mem::take(&mut self.wants_keyboard) {
            response.request_focus();
        }
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        if response.has_focus() && (pressed(Key::ArrowUp) || pressed(Key::ArrowDown)) {
            let back =
                if pressed(Key::ArrowUp) { self.recalled + 1 } else { self.recalled.saturating_sub(1) };
            self.recalled = back.min(self.history.len());
            self.typed = self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default();
        }
        if response.lost_focus() && pressed(Key::Enter) {
            response.request_focus();
            self.run(session);
        }
    }

    fn run(&mut self, session: &mut Session) {
        let line = std::mem::take(&mut self.typed);
        if line.trim().is_empty() {
            return;
        }
        self.add(LineKind::Typed, format!("> {line}"));
        let answer = session.console(&line);
        self.take_printed(session);
        match answer {
            Ok(answer) if answer.is_empty() => {}
            Ok(answer) => self.add(LineKind::Answer, answer),
            Err(problem) => [Some(problem.message), problem.hint]
                .into_iter()
                .flatten()
                .for_each(|text| self.add(LineKind::Error, text)),
        }
        self.history.push(line);
        self.recalled = 0;
    }
}
