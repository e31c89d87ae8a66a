//! Whether a set of mods can play a game or a save. What cannot is refused at once, by name, and not left to fault later.

mod dangling;
mod game_conflict;
mod renamed;

pub(crate) use dangling::refuse_dangling;
pub(crate) use game_conflict::{add_on_of_another_game, second_game};
pub(crate) use renamed::{successor, with_new_names};
