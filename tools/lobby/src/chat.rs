//! Chat: a column beside the lobby, and lines that fade over a match. For the host it is also the console.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Area, Context, FontId, Id, Rect, ScrollArea, Ui, vec2};
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, limits};
use moonkeep_ui::language::say;
use moonkeep_ui::text;
use moonkeep_ui::text_box::{is_entered, text_box};
use moonkeep_ui::theme::{Shades, TEXT_SIZE};

/// It opens and closes the box over a match.
pub const KEY: &str = "f7";
const KEPT: usize = 200;
const SHOWN_OVER_A_MATCH: usize = 8;
const SHOWN_FOR: Duration = Duration::from_secs(10);
const WIDTH: f32 = 380.0;

struct Line {
    /// With none, it is the room's own news.
    from: Option<String>,
    text: String,
    came: Instant,
}

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<Line>,
    draft: String,
    /// Whether the box is showing over the match.
    pub open: bool,
}

impl Line {
    fn show(&self, ui: &mut Ui) {
        let (shades, mut job) = (Shades::of(ui.ctx()), LayoutJob::default());
        let ink = |colour| TextFormat::simple(FontId::proportional(TEXT_SIZE), colour);
        if let Some(from) = &self.from {
            job.append(&format!("{from}: "), 0.0, ink(shades.accent));
        }
        job.append(&self.text, 0.0, ink(if self.from.is_some() { shades.text } else { shades.dim }));
        ui.label(job);
    }
}

impl Chat {
    pub fn add(&mut self, from: Option<String>, text: String) {
        if self.lines.len() == KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(Line { from, text, came: Instant::now() });
    }

    pub fn show_column(&mut self, ui: &mut Ui, client: &mut Client) {
        text::heading(ui, "Chat", 18.0);
        Shades::of(ui.ctx()).inset().show(ui, |ui| {
            let lines = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
            lines
                .max_height(ui.available_height() - 42.0)
                .show(ui, |ui| self.lines.iter().for_each(|line| line.show(ui)));
        });
        let typing = self.show_box(ui, client, "Say something");
        if is_entered(&typing) {
            typing.request_focus();
        }
    }

    pub fn show_over(&mut self, ctx: &Context, board: Rect, client: &mut Client) {
        let fresh = self.lines.iter().rev().take_while(|line| self.open || line.came.elapsed() < SHOWN_FOR);
        let count = fresh.take(SHOWN_OVER_A_MATCH).count();
        if count == 0 && !self.open {
            return;
        }
        let area = Area::new(Id::new("chat")).interactable(self.open).pivot(Align2::LEFT_BOTTOM);
        area.fixed_pos(board.left_bottom() + vec2(10.0, -10.0)).show(ctx, |ui| {
            let shades = Shades::of(ctx);
            shades.inset().fill(shades.well.gamma_multiply(0.9)).show(ui, |ui| {
                ui.set_max_width(WIDTH);
                ui.spacing_mut().item_spacing.y = 3.0;
                self.lines.range(self.lines.len() - count..).for_each(|line| line.show(ui));
                if self.open {
                    let hint = if client.is_host() {
                        "Say something, or / and a line of Lua"
                    } else {
                        "Say something"
                    };
                    let typing = self.show_box(ui, client, hint);
                    self.open = !typing.lost_focus();
                    if self.open && !typing.has_focus() {
                        typing.request_focus();
                    }
                }
            });
        });
    }

    fn show_box(&mut self, ui: &mut Ui, client: &mut Client, hint: &str) -> egui::Response {
        let typing = ui.add(
            text_box(&mut self.draft, ui.available_width())
                .char_limit(limits::CHAT)
                .hint_text(say(ui.ctx(), hint)),
        );
        if is_entered(&typing) {
            let line = std::mem::take(&mut self.draft);
            match line.strip_prefix('/') {
                Some(source) => client.ask(Request::Console(source.to_owned())),
                None if line.trim().is_empty() => {}
                None => client.ask(Request::Chat(line)),
            }
        }
        typing
    }
}
