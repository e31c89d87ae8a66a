//! The timeline: every tick that has been played, with its commands and reloads, to scrub through.

use egui::{Context, Margin, Rect, RichText, Sense, StrokeKind, TopBottomPanel, Ui, pos2, vec2};
use moonkeep_sim::scene::Pace;
use moonkeep_sim::{Input, Session, Tick};
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::{ALARM, GOOD, Shades};
use moonkeep_ui::{click, probe};

use crate::action::MatchAction;
use crate::clock::clock_time;

/// In less width than this, the tools have a row of their own.
const ONE_ROW: f32 = 1220.0;
/// What a replay's own button adds to that.
const TAKE_OVER: f32 = 86.0;

/// `divergence` is where a what-if first differed. `tools` adds to the buttons.
pub fn show(
    ctx: &Context,
    session: &Session,
    pace: Pace,
    replaying: bool,
    divergence: Option<Tick>,
    mut tools: Option<impl FnOnce(&mut Ui) -> Option<MatchAction>>,
) -> Option<MatchAction> {
    let (shades, now, (first, last)) = (Shades::of(ctx), session.now(), session.span());
    let frame = shades.docked().fill(shades.well.to_opaque()).inner_margin(Margin::symmetric(10, 6));
    let panel = TopBottomPanel::bottom("timeline").frame(frame).min_height(68.0).show(ctx, |ui| {
        let mut action = track(ui, session, divergence).filter(|&tick| tick != now).map(MatchAction::Seek);
        let is_wide = ui.available_width() >= ONE_ROW + if replaying { TAKE_OVER } else { 0.0 };
        ui.horizontal(|ui| {
            let mut offer =
                |pressed: bool, given: MatchAction| action = action.take().or(pressed.then_some(given));
            let back = |ticks: u32| MatchAction::Seek(Tick(now.0.saturating_sub(ticks)).max(first));
            let rate = session.simulation().tick_rate();
            offer(
                button("⏮").hint("To the beginning").enabled(now > first).show(ui),
                MatchAction::Seek(first),
            );
            offer(button("−5 s").hint("Back five seconds").enabled(now > first).show(ui), back(5 * rate));
            offer(button("−1").hint("Back one tick").enabled(now > first).show(ui), back(1));
            offer(
                button(if pace.paused { "▶" } else { "⏸" })
                    .hint("Play or pause (F2)")
                    .size(44.0, 26.0)
                    .show(ui),
                MatchAction::Pause,
            );
            offer(button("+1").hint("On one tick (F6)").show(ui), MatchAction::Step);
            offer(button("⏭").hint("To the end").enabled(now < last).show(ui), MatchAction::Seek(last));
            // Of one width, so that the buttons after it stand still.
            ui.label(RichText::new(format!("{:<21}", format!("tick {now} of {last}"))).monospace());
            if replaying {
                offer(button("Take over").hint("Play on from here yourself").show(ui), MatchAction::TakeOver);
            }
            action = action.take().or(tools.take_if(|_| is_wide).and_then(|tools| tools(ui)));
        });
        action = action.or(tools.and_then(|tools| ui.horizontal_wrapped(tools).inner));
        action
    });
    panel.inner
}

/// Returns the tick that is being pointed at with the button down.
fn track(ui: &mut Ui, session: &Session, divergence: Option<Tick>) -> Option<Tick> {
    let (shades, (first, last)) = (Shades::of(ui.ctx()), session.span());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::DRAG);
    probe::button(ui, "timeline", rect, true, false);
    let (rail, length) = (rect.shrink2(vec2(6.0, 4.0)), (last.0 - first.0).max(1) as f32);
    let across = |tick: Tick| rail.left() + rail.width() * tick.0.saturating_sub(first.0) as f32 / length;
    let tick_at = |x: f32| {
        Tick(first.0 + (((x - rail.left()) / rail.width()).clamp(0.0, 1.0) * length).round() as u32).min(last)
    };
    let (painter, head) = (ui.painter(), across(session.now()));
    painter.rect(rail, 3, shades.button, (1.0, shades.faint), StrokeKind::Inside);
    painter.rect_filled(rail.with_max_x(head), 3, shades.selected);
    let mut marked = f32::MIN;
    for (tick, input) in session.inputs() {
        let x = across(*tick).round();
        match input {
            Input::Commands(_) if x <= marked => {}
            Input::Commands(_) => drop(painter.vline(x, rail.y_range().shrink(3.0), (1.0, shades.text))),
            Input::Rules(_) => drop(painter.vline(x, rect.y_range(), (2.0, GOOD))),
            _ => drop(painter.vline(x, rail.y_range(), (2.0, shades.dim))),
        }
        marked = x;
    }
    if let Some(tick) = divergence {
        painter.vline(across(tick), rect.y_range(), (2.0, ALARM));
    }
    painter.rect_filled(
        Rect::from_center_size(pos2(head, rect.center().y), vec2(6.0, rect.height())),
        2,
        shades.accent,
    );

    let held = response.interact_pointer_pos().filter(|_| response.dragged());
    if let Some(pointer) = response.hover_pos().filter(|_| held.is_none()) {
        let (tick, rate) = (tick_at(pointer.x), session.simulation().tick_rate());
        let text = format!(
            "{}, tick {tick}\nThin marks are commands, and green ones reloads.",
            clock_time(tick, rate)
        );
        response.on_hover_text_at_pointer(text);
    }
    click::claim(ui, rect).map(|click| click.to).or(held).map(|pointer| tick_at(pointer.x))
}
