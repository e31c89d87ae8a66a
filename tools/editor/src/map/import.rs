//! Maps from Tiled: first read as tiles, and then, once each tile has a prototype, made into a map.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use moonkeep_sim::{Problem, Task, files, limits};
use tiled::{ChunkData, LayerType, Orientation, TileLayer, Tileset};

use super::{Cell, Map, Piece, check_size, rectangle, tmj};
use crate::catalogue::Catalogue;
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    pub size: Cell,
    /// By a name such as `cave 12`.
    pub tiles: BTreeMap<String, Tile>,
    /// Each use of a tile, lowest layer first.
    pub placed: Vec<(Cell, String)>,
}

impl Import {
    /// Reads a `.tmx` or `.tmj` file.
    pub fn read(path: &Path) -> Result<Import, Problem> {
        let file = path.to_owned();
        // The `tiled` crate panics on a layer that is shorter than it says, which ends only that thread.
        let read = Task::start(move || Import::default().read_file(&file)).wait();
        let cut_short = || Err(Problem::new("a layer of this map has fewer tiles than its size says"));
        read.unwrap_or_else(cut_short).map_err(|problem| problem.in_file(path))
    }

    fn read_file(mut self, path: &Path) -> Result<Import, Problem> {
        let open = |path: &Path| {
            let as_xml = files::read(path, limits::ASSET_FILE).and_then(tmj::as_xml);
            as_xml.map(Cursor::new).map_err(|problem| std::io::Error::other(problem.message))
        };
        let map = tiled::Loader::with_reader(open).load_tmx_map(path).map_err(|error| {
            Problem::new(format!("cannot read this as a Tiled map: {error}"))
                .hint("save it from Tiled as .tmx or .tmj, with its tilesets where it expects them")
        })?;
        if !matches!(map.orientation, Orientation::Orthogonal | Orientation::Isometric) {
            return Err(Problem::new(format!(
                "this map is {}, and a grid's cells are square",
                map.orientation
            ))
            .hint("draw it as an orthogonal or an isometric map"));
        }
        let (mut corner, mut far) = ((0, 0), (i64::from(map.width), i64::from(map.height)));
        if !map.infinite() {
            check_size(far.0, far.1)?;
        }
        map.layers().for_each(|layer| self.add_layer(&map, layer));
        if map.infinite() {
            let (xs, ys) =
                (self.placed.iter().map(|((x, _), _)| *x), self.placed.iter().map(|((_, y), _)| *y));
            corner = (xs.clone().min().unwrap_or(0), ys.clone().min().unwrap_or(0));
            far = (i64::from(xs.max().unwrap_or(0)) + 1, i64::from(ys.max().unwrap_or(0)) + 1);
        }
        self.size = check_size(far.0 - i64::from(corner.0), far.1 - i64::from(corner.1))?;
        self.placed.iter_mut().for_each(|((x, y), _)| (*x, *y) = (*x - corner.0, *y - corner.1));
        Ok(self)
    }

    fn add_layer(&mut self, map: &tiled::Map, layer: tiled::Layer) {
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|inner| self.add_layer(map, inner)),
            LayerType::Tiles(tiles) => {
                let mut cells: Vec<Cell> = match &tiles {
                    TileLayer::Finite(_) => {
                        rectangle((0, 0), (map.width as i32 - 1, map.height as i32 - 1)).collect()
                    }
                    TileLayer::Infinite(infinite) => {
                        let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
                        let corners = infinite.chunks().map(|((x, y), _)| (x * width, y * height));
                        corners
                            .flat_map(|(x, y)| rectangle((x, y), (x + width - 1, y + height - 1)))
                            .collect()
                    }
                };
                cells.sort_by_key(|(x, y)| (*y, *x));
                for (cell, tile) in
                    cells.into_iter().filter_map(|(x, y)| Some(((x, y), tiles.get_tile(x, y)?)))
                {
                    self.add_tile(cell, tile.get_tileset(), tile.id());
                }
            }
            LayerType::Objects(objects) => {
                // An isometric map measures both ways in tile heights.
                let across =
                    if map.orientation == Orientation::Isometric { map.tile_height } else { map.tile_width };
                for object in objects.objects() {
                    let (x, y) = (object.x / across as f32, object.y / map.tile_height as f32);
                    let class = [&object.user_type, &object.name].into_iter().find(|class| !class.is_empty());
                    // A tile object stands on its position, and a shape hangs from it.
                    let row = if object.get_tile().is_some() { y.ceil() - 1.0 } else { y.floor() };
                    match (class, object.get_tile(), (x.floor() as i32, row as i32)) {
                        (Some(class), _, cell) => {
                            self.add(cell, class.clone(), || Tile { class: class.clone(), ..Tile::default() })
                        }
                        (None, Some(tile), cell) => self.add_tile(cell, tile.get_tileset(), tile.id()),
                        (None, None, _) => {}
                    }
                }
            }
            LayerType::Image(_) => {}
        }
    }

    fn add(&mut self, cell: Cell, name: String, tile: impl FnOnce() -> Tile) {
        self.tiles.entry(name.clone()).or_insert_with(tile).uses += 1;
        self.placed.push((cell, name));
    }

    fn add_tile(&mut self, cell: Cell, set: &Tileset, id: u32) {
        self.add(cell, format!("{} {id:>3}", set.name), || {
            let at = |index: u32, side: u32| {
                index.saturating_mul(side.saturating_add(set.spacing)).saturating_add(set.margin)
            };
            let (column, row) = (id % set.columns.max(1), id / set.columns.max(1));
            let rect =
                [at(column, set.tile_width), at(row, set.tile_height), set.tile_width, set.tile_height];
            let class = set.get_tile(id).map(|tile| tile.user_type.clone()).unwrap_or_default();
            Tile { class, uses: 0, picture: set.image.as_ref().map(|image| (image.source.clone(), rect)) }
        });
    }

    /// Prototypes for the tiles whose class is the name of one.
    pub fn guess(&self, catalogue: &Catalogue) -> BTreeMap<String, String> {
        let guess =
            |tile: &Tile| catalogue.with(None).find(|each| short(&each.name) == identifier(&tile.class));
        self.tiles.iter().filter_map(|(name, tile)| Some((name.clone(), guess(tile)?.name.clone()))).collect()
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
