//! The native state of a match: the grid's layers, where entities are, how they move and what they see.
//!
//! Nothing here calls Lua, and all arithmetic is integer. Positions and lengths are in 1/1024 of a cell
//! ([`ONE`]), and costs are [`STRAIGHT`] to a straight step. [`BoardState`] is all that is saved. The rest
//! is derived from it on demand, which is why many questions take `&mut self`, and no answer depends on
//! what was asked before.
//!
//! An id of a definition must come from the [`Rules`] that the board was made with. A call about an entity
//! that is not on the board does nothing.
//!
//! A large board shares its work among the cores, and nothing depends on how many there are.
//!
//! It may use only `moonkeep-grid`.
//!
//! ```
//! use moonkeep_board::{Board, Cell, EntityId, Rules, Size};
//!
//! let mut board = Board::new(Rules::default())?;
//! board.resize(Size::new(8, 8))?;
//! board.insert(EntityId(1), Cell::new(2, 3).centre(), 0, 0)?;
//! let (mut restored, _warnings) = Board::restore(Rules::default(), &board.save())?;
//! assert_eq!(restored.at(Cell::new(2, 3), None), [EntityId(1)]);
//! # Ok::<(), moonkeep_board::BoardError>(())
//! ```

mod board;
mod crowd;
mod definitions;
mod entities;
mod entity_store;
mod error;
mod fog;
mod journey;
mod navigation;
mod parallel;
mod plane;
mod state;
mod viewers;
mod vision;
mod work;

pub use board::{Board, BoardMark, FogView, Searcher};
pub use definitions::{
    Barriers, LayerId, LayerSpec, NavigationId, NavigationSpec, QueryId, QuerySpec, Rules, StepRule, Steps,
    TeamFilter, VisionId, VisionSpec,
};
pub use entities::{Body, EntityId, Placement};
pub use error::{BoardError, MAX_BODY_SIDE, MAX_ENTITIES};
pub use journey::{MoveEvent, MoveOptions, Mover, Target};
pub use moonkeep_grid::{
    Area, Cell, ChunkedLayer, Footprint, Layer, MAX_COORDINATE, MAX_STEP_COST, ONE, Point, STRAIGHT, Size,
    Tiling,
};
pub use navigation::{Bake, PathOptions};
pub use plane::LayerView;
pub use state::BoardState;
pub use vision::Sight;
pub use work::Budget;
