//! Maps from Tiled: first read as tiles, and then, once each tile has a prototype, made into a map.

use std::collections::BTreeMap;
use std::path::Path;

use moonkeep_sim::Problem;
use moonkeep_sim::board::Tiling;

use super::tile::Tile;
use super::{Cell, Map, Piece, TiledMap, check_size};
use crate::catalogue::Catalogue;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    pub size: Cell,
    /// By a name such as `cave 12`.
    pub tiles: BTreeMap<String, Tile>,
    /// Each use of a tile, lowest layer first.
    pub placed: Vec<(Cell, String)>,
}

impl TiledMap {
    /// The layers that are shown. A tile object that is several rows tall goes on its lowest, but for the rows
    /// that `height_of` says its tile takes up in the game.
    pub fn import(&self, height_of: impl Fn(&str) -> i32) -> Result<Import, Problem> {
        let heights = Vec::from_iter(self.tiles.iter().map(|(name, _)| height_of(name).max(1)));
        let placed =
            self.layers.iter().filter(|layer| layer.shown).flat_map(|layer| &layer.placed).map(|it| {
                let lift = it.rows.min(heights[it.tile]) - 1;
                ((i64::from(it.cell.0), i64::from(it.cell.1) - i64::from(lift)), it.tile)
            });
        let (xs, ys) = (placed.clone().map(|((x, _), _)| x), placed.clone().map(|((_, y), _)| y));
        let (left, top, size) = match self.size {
            Some(size) => (0, 0, size),
            None => {
                let (left, top) = (xs.clone().min().unwrap_or(0), ys.clone().min().unwrap_or(0));
                // Odd rows and columns of hexes must stay odd.
                let even = |along: i64, staggered| if self.tiling == staggered { along & !1 } else { along };
                let (left, top) = (even(left, Tiling::HexColumns), even(top, Tiling::HexRows));
                let (right, bottom) = (xs.max().unwrap_or(0), ys.max().unwrap_or(0));
                (left, top, check_size(right - left + 1, bottom - top + 1)?)
            }
        };
        let (mut import, mut uses) = (Import { size, ..Import::default() }, vec![0; self.tiles.len()]);
        for ((x, y), tile) in placed {
            let within = |along: i64| along.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
            import.placed.push(((within(x - left), within(y - top)), self.tiles[tile].0.clone()));
            uses[tile] += 1;
        }
        let used = self.tiles.iter().zip(uses).filter(|(_, uses)| *uses > 0);
        import.tiles =
            used.map(|((name, tile), uses)| (name.clone(), Tile { uses, ..tile.clone() })).collect();
        Ok(import)
    }
}

impl Import {
    /// Reads a `.tmx` or `.tmj` file, but for what is hidden in it.
    pub fn read(path: &Path) -> Result<Import, Problem> {
        TiledMap::read(path)?.import(|_| 1).map_err(|problem| problem.in_file(path))
    }

    /// Prototypes for the tiles whose class is the name of one.
    pub fn guess(&self, catalogue: &Catalogue) -> BTreeMap<String, String> {
        let guess =
            |(name, tile): (&String, &Tile)| Some((name.clone(), tile.guess(catalogue)?.name.clone()));
        self.tiles.iter().filter_map(guess).collect()
    }

    /// Each prototype goes on its own layer. Tiles that were given none are left out.
    pub fn to_map(
        &self,
        prototypes: &BTreeMap<String, String>,
        catalogue: &Catalogue,
    ) -> Result<Map, Problem> {
        let mut map = Map::new(self.size.0.into(), self.size.1.into(), catalogue)?;
        let mut piece = |prototype: &String| (map.layer(catalogue.layer_of(prototype)), Piece::of(prototype));
        let pieces: BTreeMap<_, _> =
            prototypes.iter().map(|(tile, prototype)| (tile, piece(prototype))).collect();
        for (cell, (layer, piece)) in
            self.placed.iter().filter_map(|(cell, tile)| Some((cell, pieces.get(tile)?)))
        {
            map.paint(*layer, [*cell], Some(piece));
        }
        Ok(map)
    }
}
