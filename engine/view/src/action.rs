//! What the engine's own keys and buttons do to a match.

use std::path::PathBuf;

use moonkeep_sim::{Start, Tick};

pub const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// A line of a mod, whose file is `mod/path.lua`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourceLine {
    pub file: String,
    pub number: u32,
}

impl std::fmt::Display for SourceLine {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}:{}", self.file, self.number)
    }
}

#[derive(Clone, Debug)]
pub enum MatchAction {
    Menu,
    Pause,
    Slower,
    Faster,
    Developer,
    Step,
    Seek(Tick),
    /// To one of the session's futures.
    ReturnTo(usize),
    TakeOver,
    /// Opens the editor beside the match.
    Edit,
    /// Goes to a tick, and opens a line in the editor.
    Visit(Option<Tick>, Option<SourceLine>),
    /// Opens the replay of a match that is run elsewhere.
    Review,
    QuickSave,
    QuickLoad,
    /// Under this name, or the next that is free.
    Save(String),
    SaveOver(String),
    SaveReplay(String),
    /// It asks first, if the save has other mods than the match.
    Load(PathBuf),
    LoadUnderTheseRules(PathBuf),
    LoadWithItsMods(PathBuf),
    /// On the same seed.
    Restart,
    Start(Start),
    Leave,
}

impl MatchAction {
    /// By the function key that it has unless it is rebound.
    pub fn of_key(number: u8) -> Option<MatchAction> {
        Some(match number {
            1 => MatchAction::Menu,
            2 => MatchAction::Pause,
            3 => MatchAction::Slower,
            4 => MatchAction::Faster,
            5 => MatchAction::QuickSave,
            6 => MatchAction::Step,
            8 => MatchAction::Developer,
            9 => MatchAction::QuickLoad,
            10 => MatchAction::Leave,
            _ => return None,
        })
    }
}
