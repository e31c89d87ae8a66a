//! The user's saves and replays: `saves/GAME/NAME.json` and `replays/GAME/NAME.json`.
//!
//! Beside a save that the window wrote, `.notes` says which match it is of, and `.history` has the replay that
//! led to it. A save needs neither.

mod folder;
mod list;
mod match_saves;
mod names;
mod note;
mod retention;

pub use folder::{SaveFile, SaveFolder};
pub use list::age;
pub use match_saves::MatchSaves;
pub use names::{LONGEST_NAME, name_of};

const QUICK_SAVE: &str = "quick save";
const AUTOSAVE: &str = "autosave";

/// A seed that is short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    (macroquad::miniquad::date::now() * 1e6) as u64 % 999_983
}
