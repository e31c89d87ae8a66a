//! Short messages over the board, which fade by themselves.

use egui::{Area, Color32, Context, FontId, Id, Order, Rect, StrokeKind, vec2};
use moonkeep_ui::language::say;
use moonkeep_ui::theme::{ALARM, Shades};

const MOST: usize = 4;
const FADE_SECONDS: f32 = 0.4;
/// A stalled frame counts for no more than this, so that a message is never gone before it was seen.
const LONGEST_FRAME: f32 = 0.1;

struct Toast {
    text: String,
    bad: bool,
    seconds: f32,
}

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.add(text.into(), false);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), true);
    }

    fn add(&mut self, text: String, bad: bool) {
        self.0.retain(|toast| toast.text != text);
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(Toast { seconds: 2.5 + text.len().min(120) as f32 * 0.04, text, bad });
    }

    pub fn show(&mut self, ctx: &Context, board: Rect, seconds: f32) {
        let area = Area::new(Id::new("toasts")).order(Order::Foreground).interactable(false);
        let (shades, painter) =
            (Shades::of(ctx), ctx.layer_painter(area.show(ctx, |_| {}).response.layer_id));
        let mut top = board.center_top() + vec2(0.0, 64.0);
        for toast in &mut self.0 {
            let fade = |colour: Color32| colour.gamma_multiply((toast.seconds / FADE_SECONDS).min(1.0));
            let font = FontId::proportional(15.0);
            let text = painter.layout(
                say(ctx, &toast.text).into(),
                font,
                Color32::PLACEHOLDER,
                board.width().min(640.0) - 60.0,
            );
            let plate = Rect::from_min_size(
                top - vec2(text.size().x / 2.0 + 14.0, 0.0),
                text.size() + vec2(28.0, 14.0),
            );
            let edge = if toast.bad { ALARM } else { shades.accent };
            painter.rect(
                plate,
                6,
                fade(shades.well.gamma_multiply(0.94)),
                (1.0, fade(edge)),
                StrokeKind::Inside,
            );
            painter.galley(plate.min + vec2(14.0, 7.0), text, fade(shades.text));
            top.y += plate.height() + 5.0;
            toast.seconds -= seconds.min(LONGEST_FRAME);
        }
        self.0.retain(|toast| toast.seconds > 0.0);
        moonkeep_ui::probe::fact(ctx, "toasts", || self.0.iter().map(|toast| toast.text.as_str()).collect());
    }
}
