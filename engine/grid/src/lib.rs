//! Layers, routes, sight and the spatial index: integer algorithms with no Lua and no I/O.
//!
//! Every answer depends on what a structure holds now, never on the order in which it came to hold it.
//!
//! Searches count their *work*, in units of a few nanoseconds, so that a caller can put a limit on it. That count
//! does not depend on history either.

mod buckets;
mod custom_cost;
mod filter;
mod flow_field;
mod geometry;
mod id_map;
mod index;
mod jump;
mod layer;
mod obstacles;
mod regions;
mod route;
mod router;
mod search;
mod sight;
mod stops;
mod terrain;
mod uniform_cost;

pub use filter::{Sieve, Teams};
pub use geometry::{Area, Cell, Footprint, MAX_CELLS, MAX_COORDINATE, MAX_SIDE, ONE, Point, Size, root};
pub use id_map::IdMap;
pub use index::{Index, Listing, MAX_SHAPE};
pub use layer::{Layer, Runs};
pub use obstacles::{Obstacle, Obstacles};
pub use route::{Goal, Route};
pub use router::{Limits, Router};
pub use terrain::{DIAGONAL, DIRECTIONS, Links, MAX_STEP_COST, STRAIGHT, Terrain};
