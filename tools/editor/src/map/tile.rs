//! One kind of tile in an imported map.

use std::path::PathBuf;

use crate::catalogue::{Catalogue, Prototype};
use crate::value::{identifier, short};

/// A tile of a tileset, or a class of objects.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tile {
    /// What Tiled calls its class, or nothing.
    pub class: String,
    pub uses: usize,
    /// A picture file, and the left, top, width and height of the tile in it.
    pub picture: Option<(PathBuf, [u32; 4])>,
}

impl Tile {
    /// The prototype whose name or title is its class. Of several, one that can be drawn on a map.
    pub(crate) fn guess<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Prototype> {
        let class = Some(identifier(&self.class)).filter(|class| !class.is_empty())?;
        let is_named = |it: &Prototype| it.name == self.class || short(&it.name) == class;
        let is_drawn = |it| catalogue.advice.layers.iter().any(|rule| rule.takes(it));
        let fitting = catalogue.with(None).filter(|it| is_named(it) || identifier(&it.title) == class);
        fitting.min_by_key(|it| (!is_drawn(it), !is_named(it)))
    }
}
