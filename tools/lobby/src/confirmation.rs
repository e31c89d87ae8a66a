//! The questions before what cannot be taken back.

use std::time::{Duration, Instant};

use egui::{Context, Key, Pos2};
use moonkeep_net::lobby::{MemberId, RoomState};
use moonkeep_ui::controls::button;
use moonkeep_ui::{click, layout, text};

/// A click this soon, and this near to the one that raised the question, is the rest of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(1500);
/// Where frames are slow, it waits in the queue for longer than that.
const DOUBLE_CLICK_FRAMES: u64 = 3;
const DOUBLE_CLICK_PIXELS: f32 = 8.0;
const WIDTH: f32 = 420.0;

#[derive(Clone, Copy)]
pub enum RiskyAction {
    EndMatch,
    /// In a room with no host, playing again means another room.
    FindAnotherMatch,
    Remove(MemberId),
    StopHosting,
}

pub enum Answer {
    Yes(RiskyAction),
    No,
}

pub struct Confirmation {
    risky: RiskyAction,
    asked: Instant,
    frame: u64,
    pointer: Option<Pos2>,
}

impl Confirmation {
    pub fn new(ctx: &Context, risky: RiskyAction) -> Self {
        let pointer = ctx.input(|input| input.pointer.latest_pos());
        Self { risky, asked: Instant::now(), frame: ctx.cumulative_pass_nr(), pointer }
    }

    /// None while it is still open.
    pub fn show(&self, ctx: &Context, room: Option<&RoomState>) -> Option<Answer> {
        let (title, detail, yes) = match self.risky {
            RiskyAction::EndMatch => (
                "End the match for everyone?".into(),
                "It is not over yet. Everyone goes back to the lobby.",
                "End the match",
            ),
            RiskyAction::FindAnotherMatch => (
                "Leave for another match?".into(),
                "This one is not over yet. You give up your seat.",
                "Leave",
            ),
            RiskyAction::StopHosting => (
                "Stop hosting?".into(),
                "Everyone is cut off. Their matches are kept until you host again.",
                "Stop the server",
            ),
            RiskyAction::Remove(member) => {
                let Some(member) = room.and_then(|room| room.member(member)) else { return Some(Answer::No) };
                (
                    format!("Remove {} from the room?", member.name),
                    "Their seat opens to others.",
                    "Remove them",
                )
            }
        };
        let is_near = |at: Pos2| self.pointer.is_some_and(|first| first.distance(at) < DOUBLE_CLICK_PIXELS);
        let is_soon = self.asked.elapsed() < DOUBLE_CLICK
            || ctx.cumulative_pass_nr() <= self.frame + DOUBLE_CLICK_FRAMES;
        if is_soon && click::offered(ctx).is_some_and(|click| is_near(click.from)) {
            click::offer(ctx, None);
        }
        let ((agreed, declined), is_dismissed) = layout::modal(ctx, "question", WIDTH, |ui| {
            text::heading(ui, &title, 20.0);
            text::note(ui, detail);
            ui.add_space(6.0);
            let answer = |text| button(text).size((WIDTH - 8.0) / 2.0, 32.0);
            ui.horizontal(|ui| (answer(yes).show(ui), answer("Cancel").primary().show(ui))).inner
        });
        if agreed {
            return Some(Answer::Yes(self.risky));
        }
        (declined || is_dismissed || ctx.input(|input| input.key_pressed(Key::Escape))).then_some(Answer::No)
    }
}
