//! Names from an earlier release.

use crate::{Cell, Filter, Obstacles, Size, Terrain};

#[deprecated = "use `Filter`"]
pub type Sieve<'a> = Filter<'a>;

impl Terrain {
    #[deprecated = "use `uniform_cost`"]
    pub fn plain(obstacles: Obstacles, diagonals: bool) -> Self {
        Self::uniform_cost(obstacles, diagonals)
    }

    #[deprecated = "use `custom_cost`"]
    pub fn ruled(size: Size, steps: Vec<Cell>) -> Self {
        Self::custom_cost(size, steps)
    }

    #[deprecated = "use `has_uniform_cost`"]
    pub fn is_plain(&self) -> bool {
        self.has_uniform_cost()
    }
}
