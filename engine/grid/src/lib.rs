//! Layers, routes, sight and the spatial index: integer algorithms with no Lua and no I/O.
//!
//! Every answer depends on what a structure holds now, never on the order in which it came to hold it.
//!
//! Searches count their *work*, in units of a few nanoseconds, so that a caller can put a limit on it. That count
//! does not depend on history either.
//!
//! It uses no other part of Moonkeep.
//!
//! ```
//! use moonkeep_grid::{Cell, Limits, Obstacle, Obstacles, Router, Size, Terrain};
//!
//! let wall = |cell: Cell| Obstacle::new(cell.x == 1 && cell.y < 2, 0);
//! let mut terrain = Terrain::uniform_cost(Obstacles::new(Size::new(3, 3), wall), false);
//! let goal = Cell::new(2, 0).into();
//! let found = Router::default().route(&mut terrain, Cell::new(0, 0), &goal, Limits::default(), false);
//! assert_eq!(found.map(|(route, _cost)| route.cells().len()), Some(7));
//! ```

mod chunked_layer;
mod custom_cost;
mod deprecated;
mod early_search;
mod filter;
mod flow_field;
mod geometry;
mod hex_sight;
mod id_map;
mod index;
mod jump;
mod jump_points;
mod layer;
mod obstacles;
mod regions;
mod route;
mod router;
mod search;
mod sight;
mod spatial_hash;
mod steps;
mod terrain;
mod tiling;
mod uniform_cost;

pub use chunked_layer::{ChunkedLayer, scramble};
#[allow(deprecated)]
pub use deprecated::Sieve;
pub use early_search::EarlySearch;
pub use filter::{Filter, Teams};
pub use geometry::{Area, Cell, Footprint, MAX_CELLS, MAX_COORDINATE, MAX_SIDE, ONE, Point, Size, root};
pub use id_map::IdMap;
pub use index::{Index, Listing, MAX_SHAPE};
pub use layer::{Layer, Runs};
pub use obstacles::{Obstacle, Obstacles};
pub use route::{Goal, Route};
pub use router::{Limits, Router};
pub use steps::{DIAGONAL, DIRECTIONS, Links, MAX_STEP_COST, STRAIGHT};
pub use terrain::Terrain;
pub use tiling::Tiling;
