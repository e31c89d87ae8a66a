//! What differs in a match that is run elsewhere.

use egui::{Context, Rect};
use moonkeep_sim::Session;
use moonkeep_sim::scene::Scene;
use moonkeep_ui::screen::{MatchRequest, Playback, RemoteMatch};

use crate::action::MatchAction;
use crate::toasts::Toasts;

pub struct Remote {
    pub lobby: Box<dyn RemoteMatch>,
    pub playback: Playback,
    /// Whether the match is gone already, so that closing the screen is not leaving it.
    pub is_gone: bool,
}

impl Remote {
    pub fn new(lobby: Box<dyn RemoteMatch>) -> Remote {
        let playback = Playback { between: 1.0, paused: false, speed: 1.0, may_develop: false };
        Remote { lobby, playback, is_gone: false }
    }

    /// Hands back the lobby, now that the player has left.
    pub fn leave(mut self) -> Box<dyn RemoteMatch> {
        if !self.is_gone {
            self.lobby.wish(MatchRequest::Leave);
        }
        self.lobby
    }

    /// The pace is the server's. A change to it is only a request, until that grants it.
    pub fn follow(&mut self, session: &mut Session, scene: &mut Scene, seconds: f32) {
        let Remote { lobby, playback, is_gone } = self;
        let (pace, generation, seat) = (&mut scene.pace, session.generation(), lobby.seat());
        if (pace.paused, pace.speed) != (playback.paused, playback.speed) {
            lobby.wish(MatchRequest::Pace { paused: pace.paused, speed: pace.speed });
        }
        match lobby.drive(session, seconds) {
            Some(new) => *playback = new,
            None => *is_gone = true,
        }
        (pace.paused, pace.speed) = (playback.paused, playback.speed);
        pace.developer &= playback.may_develop;
        if generation != session.generation() {
            scene.ease_corrections();
        }
        if seat != lobby.seat() {
            // The camera would stay over what only the other seat has seen.
            scene.start_again(session.simulation());
        }
        scene.keep_pace(session.simulation());
    }

    pub fn show(&mut self, ctx: &Context, board: Rect, toasts: &mut Toasts) {
        for message in self.lobby.show_over(ctx, board) {
            match message {
                Ok(text) => toasts.tell(text),
                Err(text) => toasts.warn(text),
            }
        }
    }

    /// Deals with an action that only whoever runs the match could carry out, and says whether it was one.
    pub fn intercept(&mut self, action: &MatchAction, toasts: &mut Toasts) -> bool {
        use MatchAction::*;
        match action {
            Restart | Start(_) => self.lobby.wish(MatchRequest::Restart),
            Developer if !self.playback.may_develop => toasts.warn("Only the host may use developer mode."),
            QuickSave | Save(_) | SaveOver(_) if self.lobby.has_rival() => {
                toasts.warn("A save shows what others hide, so you can save when the match is over.");
            }
            Step | Seek(_) | QuickLoad | Load(_) | SaveReplay(_) => {
                toasts.warn("That cannot be done in a shared match.");
            }
            _ => return false,
        }
        true
    }
}
