//! The board's limits, and what it refuses, in words for a modder.

use moonkeep_grid::{MAX_CELLS, MAX_COORDINATE, MAX_SIDE, MAX_STEP_COST, STRAIGHT};

/// The most entities at one time.
pub const MAX_ENTITIES: usize = 1_000_000;
/// The longest side of a footprint.
pub const MAX_BODY_SIDE: u32 = 64;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a grid of {0}×{1} is too large: it may have {MAX_SIDE} cells a side and {MAX_CELLS} in all")]
    GridTooLarge(u32, u32),
    #[error(
        "cell ({x}, {y}) is outside the grid, which is {width}×{height}; cells count from 0, and grid.resize makes room"
    )]
    OutsideGrid { x: i32, y: i32, width: u32, height: u32 },
    #[error("a position must be within {MAX_COORDINATE} cells of (0, 0)")]
    OutOfRange,
    #[error("there are already {MAX_ENTITIES} entities, which is the most; despawn some first")]
    TooManyEntities,
    #[error("entities have too many different sets of traits")]
    TooManyShapes,
    #[error("a body of {0}×{1} is not possible: its width and height must be from 1 to {MAX_BODY_SIDE}")]
    BadBody(u32, u32),
    #[error("a cost must be above 0 and at most {}", MAX_STEP_COST / STRAIGHT)]
    BadCost,
    #[error("entity {0} cannot move: give it the trait \"mover\", with a navigation")]
    NotAMover(u32),
    #[error("navigation \"{navigation}\" has no param \"{param}\"; declare it in the navigation's `params`")]
    UnknownParam { navigation: String, param: String },
    #[error("param \"{0}\" must be a finite number")]
    BadParam(String),
    #[error("navigation \"{navigation}\" {problem}")]
    BadNavigation { navigation: String, problem: String },
    #[error("the saved board is damaged: {0}")]
    Damaged(String),
}
