//! What differs in a match that a [`Venue`] drives.

use egui::Context;
use moonkeep_sim::Session;

use super::{Order, Play};
use crate::venue::{Beat, Venue, Wish};

pub(super) struct Driven {
    pub venue: Box<dyn Venue>,
    pub beat: Beat,
    /// Whether the match is gone already, so that closing the screen is not leaving it.
    gone: bool,
}

impl Play {
    pub fn driven(session: Session, venue: Box<dyn Venue>) -> Play {
        let beat = Beat { between: 1.0, paused: false, speed: 1.0, may_develop: false };
        let mut play = Play::unwatched(session);
        play.saves.keeps_history = false;
        Play { driven: Some(Driven { venue, beat, gone: false }), replaying: false, ..play }
    }

    /// Hands back the venue, if it has one, now that the player has left.
    pub fn take_venue(&mut self) -> Option<Box<dyn Venue>> {
        let Driven { mut venue, gone, .. } = self.driven.take()?;
        if !gone {
            venue.wish(Wish::Leave);
        }
        Some(venue)
    }

    /// The pace is the venue's. A change to it is only a wish, until the venue grants it.
    pub(super) fn follow_venue(&mut self, seconds: f32) {
        let Some(Driven { venue, beat, gone }) = &mut self.driven else { return };
        let (pace, generation) = (&mut self.scene.pace, self.session.generation());
        if (pace.paused, pace.speed) != (beat.paused, beat.speed) {
            venue.wish(Wish::Pace { paused: pace.paused, speed: pace.speed });
        }
        let seat = venue.seat();
        match venue.drive(&mut self.session, seconds) {
            Some(new) => *beat = new,
            None => (*gone, self.leaving) = (true, true),
        }
        (pace.paused, pace.speed) = (beat.paused, beat.speed);
        pace.developer &= beat.may_develop;
        if generation != self.session.generation() {
            self.scene.ease_corrections();
        }
        if seat != venue.seat() {
            // The camera would stay over what only the other seat has seen.
            self.scene.start_again(self.session.simulation());
        }
        self.scene.keep_pace(self.session.simulation());
    }

    /// Whether the match is another's to pause, hurry or end.
    pub(super) fn is_guest(&self) -> bool {
        self.driven.as_ref().is_some_and(|driven| !driven.beat.may_develop)
    }

    pub(super) fn show_venue(&mut self, ctx: &Context) {
        for message in self.driven.iter_mut().flat_map(|driven| driven.venue.show_over(ctx, self.board)) {
            match message {
                Ok(text) => self.toasts.tell(text),
                Err(text) => self.toasts.warn(text),
            }
        }
    }

    /// Deals with an order that only whoever runs the match could carry out, and says whether it was one.
    pub(super) fn refer_to_venue(&mut self, order: &Order) -> bool {
        let Some(Driven { venue, beat, .. }) = &mut self.driven else { return false };
        match order {
            Order::Restart | Order::Start(_) => venue.wish(Wish::Restart),
            Order::Developer if !beat.may_develop => {
                self.toasts.warn("Only the host may use developer mode.")
            }
            Order::Step | Order::Seek(_) | Order::QuickLoad | Order::Load(_) | Order::SaveReplay(_) => {
                self.toasts.warn("That cannot be done in a shared match.");
            }
            _ => return false,
        }
        true
    }
}
