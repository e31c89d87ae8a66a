//! What the window asks of the screens that other crates supply: the lobby and the editor.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use egui::{Context, Rect, Ui};
use moonkeep_sim::{Problem, Problems, Session, Sources};

/// Where a screen leads after a frame.
pub enum Transition {
    Stay,
    /// To the launcher; or from a playtest, to its editor.
    Back,
    /// To a remote match, or to a playtest.
    Play(Box<Session>),
}

/// How a remote match stands in this frame.
#[derive(Clone, Copy)]
pub struct Playback {
    /// How far the last tick's moves should be drawn, from 0 to 1.
    pub between: f32,
    pub paused: bool,
    pub speed: f32,
    pub may_develop: bool,
}

/// What the player or the game's view would like. Whoever runs the match may refuse.
pub enum MatchRequest {
    Pace { paused: bool, speed: f32 },
    Restart,
    Leave,
}

/// A match that is run elsewhere, with the screen that leads to it. The window neither ticks the match nor
/// changes it: it draws it, and hands over what is asked of it.
pub trait RemoteMatch {
    /// What the launcher's button says.
    fn name(&self) -> &str;

    /// Draws one frame of its own screen.
    fn show(&mut self, ctx: &Context) -> Transition;

    /// Moves the match on by a frame. With `None` it is gone, and its own screen comes back.
    fn drive(&mut self, session: &mut Session, seconds: f32) -> Option<Playback>;

    /// Takes the commands that view code has left in the session.
    fn send_outbox(&mut self, session: &mut Session);

    fn wish(&mut self, request: MatchRequest);

    /// The seat that the view is tied to. When [`Self::drive`] changes it, the view starts afresh.
    fn seat(&self) -> Option<u32> {
        None
    }

    /// Whether the player must not have the whole state, as a save or a replay, since it shows what others hide.
    fn has_rival(&self) -> bool {
        false
    }

    /// The match so far, as a session of its own; or else why the player may not have it.
    fn replay(&self, _session: &mut Session) -> Result<Session, Problems> {
        Err(Problem::new("That cannot be done in a shared match.").into())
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

/// What runs a match's ticks in the window's place, and may hold the match still: a debugger.
pub trait Supervisor {
    /// Called in each frame, before any tick.
    fn attend(&mut self, session: &mut Session);

    /// Whether the match must take no tick and no command.
    fn holds_match(&self) -> bool;

    /// Runs a tick, and says whether another may follow.
    fn tick(&mut self, session: &mut Session) -> bool;

    fn match_left(&mut self);
}

pub type SharedSupervisor = Rc<RefCell<dyn Supervisor>>;

/// The mod that an editor has open, and the game that it is for.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenMod {
    pub game: String,
    pub name: String,
}

/// The window runs an editor's playtest as it does any match, and leaves it part of the screen.
pub trait EditorScreen {
    /// The launcher's Edit button was pressed on this game's page.
    fn enter(&mut self, game: &str);

    /// Draws one frame of its own screen.
    fn show(&mut self, ctx: &Context) -> Transition;

    /// Draws its panels around a playtest, whose rules it may reload.
    fn show_beside(&mut self, ctx: &Context, session: &mut Session) -> Transition;

    /// Opens a mod of this match, or a new one, to be shown beside it from now on.
    fn join(&mut self, _session: &Session) -> Result<(), Problem> {
        Err(Problem::new("this editor cannot be opened beside a match"))
    }

    /// Shows a line of `mod/path.lua` beside the match, which is under these rules.
    fn show_line(&mut self, _rules: &Sources, _file: &str, _line: u32) {}

    /// Saves the open mod, and returns its folder.
    fn save(&mut self) -> Result<PathBuf, Problem> {
        Err(Problem::new("this editor's mod has no folder"))
    }

    /// Whether this key, with Ctrl held, is the editor's and not the game's that it is beside.
    fn takes_shortcut(&self, _key: &str) -> bool {
        false
    }

    /// The debugger of the match that it is beside.
    fn supervisor(&self) -> Option<SharedSupervisor> {
        None
    }

    fn open_mod(&self) -> Option<OpenMod> {
        None
    }
}
