//! Screens supplied from outside: a venue, whose matches are run elsewhere, and a workshop, where mods are made.

use std::path::PathBuf;

use egui::{Context, Rect, Ui};
use moonkeep_sim::{Problem, Session};

/// Where an outside screen leads after a frame.
pub enum Visit {
    Stay,
    /// To the launcher; or from a playtest, to its workshop.
    Back,
    /// To a match that the venue drives, or to the workshop's playtest.
    Play(Box<Session>),
}

/// How a driven match stands in this frame.
#[derive(Clone, Copy)]
pub struct Beat {
    /// How far the last tick's moves should be drawn, from 0 to 1.
    pub between: f32,
    pub paused: bool,
    pub speed: f32,
    pub may_develop: bool,
}

/// What the player or the game's view would like. The venue may refuse.
pub enum Wish {
    Pace { paused: bool, speed: f32 },
    Restart,
    Leave,
}

/// The window neither ticks a venue's match nor changes it: it draws it, and hands over what is asked of it.
pub trait Venue {
    /// What the launcher's button says.
    fn name(&self) -> &str;

    /// Draws one frame of its own screen.
    fn show(&mut self, ctx: &Context) -> Visit;

    /// Moves the match on by a frame. With `None` it is gone, and the venue's screen comes back.
    fn drive(&mut self, session: &mut Session, seconds: f32) -> Option<Beat>;

    /// Takes the commands that view code has left in the session.
    fn send_outbox(&mut self, session: &mut Session);

    fn wish(&mut self, wish: Wish);

    /// The seat that the view is tied to. When [`Self::drive`] changes it, the view starts afresh.
    fn seat(&self) -> Option<u32> {
        None
    }

    /// Hears a key before the game does, and returns whether it was its own.
    fn take_key(&mut self, _key: &str) -> bool {
        false
    }

    /// Adds to the bar along the top of the match.
    fn show_in_bar(&mut self, ui: &mut Ui);

    /// Draws over the board, and returns short messages for the player, good and bad.
    fn show_over(&mut self, ctx: &Context, board: Rect) -> Vec<Result<String, String>>;
}

/// The window runs a workshop's playtest as it does any match, and leaves it part of the screen.
pub trait Workshop {
    /// The launcher's Edit button was pressed on this game's page.
    fn enter(&mut self, game: &str);

    /// Draws one frame of its own screen.
    fn show(&mut self, ctx: &Context) -> Visit;

    /// Draws its panels around a playtest, whose rules it may reload.
    fn show_beside(&mut self, ctx: &Context, session: &mut Session) -> Visit;

    /// Opens a mod of this match, or a new one, to be shown beside it from now on.
    fn join(&mut self, _session: &Session) -> Result<(), Problem> {
        Err(Problem::new("this editor cannot be opened beside a match"))
    }

    /// Saves the open mod, and returns its folder.
    fn save(&mut self) -> Result<PathBuf, Problem> {
        Err(Problem::new("this editor's mod has no folder"))
    }

    /// Whether this key, with Ctrl held, is the workshop's and not the game's that it is beside.
    fn takes_shortcut(&self, _key: &str) -> bool {
        false
    }

    /// The names of the game and of the mod that is open, if one is.
    fn open_mod(&self) -> Option<(String, String)> {
        None
    }
}

/// The outside screens that the launcher offers.
#[derive(Default)]
pub struct Annexes {
    pub venue: Option<Box<dyn Venue>>,
    pub workshop: Option<Box<dyn Workshop>>,
}

/// The screen that the window opens on.
pub enum Opening {
    Launcher,
    Venue,
    Workshop,
    /// A match or a replay.
    Play(Box<Session>),
}
