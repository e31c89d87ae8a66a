//! Reading a map of Tiled's, in XML or JSON, with its tilesets and templates.

mod document;
mod geometry;
mod tileset;
mod xml;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use document::{class, flag, number, whole};
use egui::Vec2;
use geometry::{Geometry, pair};
use moonkeep_sim::Problem;
use moonkeep_sim::board::Tiling;
use serde_json::Value;
use tileset::Tileset;

use super::{Cell, Tile, check_size};
use crate::value::{items, members, text};

/// Cells in all the tile layers, empty ones too: sixteen layers of the largest map.
const MOST_CELLS: usize = 16 << 20;
const MOST_TILESETS: usize = 1000;

pub(crate) struct TiledMap {
    /// `None` if it is infinite.
    pub size: Option<Cell>,
    pub tiling: Tiling,
    /// Each with a name of its own, such as `cave 12`.
    pub tiles: Vec<(String, Tile)>,
    /// Lowest first, and none that is empty.
    pub layers: Vec<TiledLayer>,
}

pub(crate) struct TiledLayer {
    /// With its groups, as in `Upstairs / Walls`.
    pub name: String,
    pub shown: bool,
    pub placed: Vec<Placement>,
}

#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub cell: Cell,
    /// Its place in [`TiledMap::tiles`].
    pub tile: usize,
    /// How many it covers, from its cell upward.
    pub rows: i32,
}

/// What a layer takes from the groups around it.
#[derive(Clone)]
struct Surroundings {
    name: String,
    shown: bool,
    offset: Vec2,
}

/// A tileset, by its place in the reader's list, and a tile's number in it.
type TileId = (usize, u32);

/// The first number that each tileset has in a map or a template, and its place in the reader's list. Sorted.
type Numbering = Vec<(u32, usize)>;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    Tile(TileId),
    Class(String),
}

struct Reader<'a> {
    file: &'a Path,
    geometry: Geometry,
    tilesets: Vec<Tileset>,
    tileset_files: HashMap<PathBuf, usize>,
    numbering: Numbering,
    /// By the text that refers to each: its object, and that object's tile.
    templates: HashMap<String, (Value, Option<TileId>)>,
    kinds: HashMap<Kind, usize>,
    cells: usize,
    map: TiledMap,
}

impl TiledMap {
    pub fn read(file: &Path) -> Result<TiledMap, Problem> {
        Reader::read(file).map_err(|problem| problem.in_file(file))
    }

    /// Refuses a map whose cells would have other neighbours in the game than they have in Tiled.
    pub fn check_cells(&self, game: Tiling) -> Result<(), Problem> {
        let words = |tiling| match tiling {
            Tiling::HexRows => ("hexes in rows", "hex_rows", "Hexagonal, with the stagger axis Y"),
            Tiling::HexColumns => ("hexes in columns", "hex_columns", "Hexagonal, with the stagger axis X"),
            _ => ("squares", "squares", "Orthogonal or Isometric"),
        };
        if self.tiling == game {
            return Ok(());
        }
        let ((drawn, option, _), (played, _, orientation)) = (words(self.tiling), words(game));
        Err(Problem::new(format!("this map's cells are {drawn}, and the game's are {played}")).hint(format!(
            "in Tiled, make the map {orientation}; or declare game {{ cells = \"{option}\" }}"
        )))
    }
}

fn tile_of(numbering: &Numbering, gid: u32) -> Result<Option<TileId>, Problem> {
    match numbering[..numbering.partition_point(|(first, _)| *first <= gid)].last() {
        _ if gid == 0 => Ok(None),
        Some((first, set)) => Ok(Some((*set, gid - first))),
        None => Err(Problem::new(format!("tile {gid} is in no tileset"))),
    }
}

fn sides(value: &Value) -> Result<Cell, Problem> {
    check_size(whole(&value["width"]).into(), whole(&value["height"]).into())
}

impl Reader<'_> {
    fn read(file: &Path) -> Result<TiledMap, Problem> {
        let map = document::read(file, "map")?;
        let orientation = map["orientation"].as_str().unwrap_or("orthogonal");
        if !matches!(orientation, "orthogonal" | "isometric" | "hexagonal") {
            return Err(Problem::new(format!(
                "this map is {orientation}, and a grid's cells are squares or hexes"
            ))
            .hint("draw it as an orthogonal, an isometric or a hexagonal map"));
        }
        let geometry = Geometry::of(&map);
        if geometry.cell.min_elem() <= 0.0 {
            return Err(Problem::new("this map gives its tiles no size").hint("set their width and height"));
        }
        let size = (flag(&map["infinite"]) != Some(true)).then(|| sides(&map)).transpose()?;
        let (tilesets, tileset_files, numbering, templates, kinds, cells) = Default::default();
        let mut reader = Reader {
            file,
            geometry,
            map: TiledMap { size, tiling: geometry.tiling, tiles: Vec::new(), layers: Vec::new() },
            tilesets,
            tileset_files,
            numbering,
            templates,
            kinds,
            cells,
        };
        reader.numbering = reader.number(file, items(&map["tilesets"]))?;
        reader.layers(&map, &Surroundings { name: String::new(), shown: true, offset: Vec2::ZERO })?;
        reader.map.size = size.map(|(width, height)| (width + geometry.margin.0, height + geometry.margin.1));
        reader.map.layers.retain(|layer| !layer.placed.is_empty());
        Ok(reader.map)
    }

    /// Reads the tilesets that a file lists.
    fn number(&mut self, file: &Path, listed: &[Value]) -> Result<Numbering, Problem> {
        let mut numbering = Vec::new();
        for entry in listed {
            if self.tilesets.len().max(numbering.len()) >= MOST_TILESETS {
                return Err(Problem::new(format!("a map may have {MOST_TILESETS} tilesets")));
            }
            let set = match entry["source"].as_str() {
                None => self.add_tileset(file, entry),
                Some(source) => self.tileset_in(document::find(file, source)?)?,
            };
            numbering.push((whole(&entry["firstgid"]).max(1), set));
        }
        numbering.sort();
        Ok(numbering)
    }

    fn tileset_in(&mut self, file: PathBuf) -> Result<usize, Problem> {
        if let Some(known) = self.tileset_files.get(&file) {
            return Ok(*known);
        }
        let set = self.add_tileset(&file, &document::read(&file, "tileset")?);
        self.tileset_files.insert(file, set);
        Ok(set)
    }

    fn add_tileset(&mut self, file: &Path, set: &Value) -> usize {
        let given = text(&set["name"]);
        let is_taken = self.tilesets.iter().any(|other| other.name == given);
        let name = if is_taken { format!("{given} (set {})", self.tilesets.len() + 1) } else { given.into() };
        self.tilesets.push(Tileset::new(name, file, set));
        self.tilesets.len() - 1
    }

    fn layers(&mut self, group: &Value, around: &Surroundings) -> Result<(), Problem> {
        for layer in items(&group["layers"]) {
            let joint = if around.name.is_empty() { "" } else { " / " };
            let here = Surroundings {
                name: format!("{}{joint}{}", around.name, text(&layer["name"])),
                shown: around.shown && flag(&layer["visible"]) != Some(false),
                offset: around.offset + pair(layer, ["offsetx", "offsety"]),
            };
            let in_layer = |problem: Problem| Problem {
                message: format!("in the layer \"{}\": {}", here.name, problem.message),
                ..problem
            };
            match text(&layer["type"]) {
                "group" => self.layers(layer, &here)?,
                "tilelayer" => self.tile_layer(layer, &here).map_err(in_layer)?,
                "objectgroup" => self.object_layer(layer, &here).map_err(in_layer)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn tile_layer(&mut self, layer: &Value, here: &Surroundings) -> Result<(), Problem> {
        let (shift, mut placed) = (self.geometry.shift(here.offset), Vec::new());
        let is_whole = self.map.size.is_some() || layer.get("data").is_some();
        for chunk in if is_whole { std::slice::from_ref(layer) } else { items(&layer["chunks"]) } {
            let (width, height) =
                self.map.size.filter(|_| chunk["width"].is_null()).map_or_else(|| sides(chunk), Ok)?;
            self.cells += (width * height) as usize;
            if self.cells > MOST_CELLS {
                return Err(Problem::new(format!("a map's layers may have {MOST_CELLS} cells in all")));
            }
            let [left, top] = ["x", "y"].map(|key| number(&chunk[key]).unwrap_or_default() as i32);
            for (gid, index) in
                document::gids(layer, &chunk["data"], (width * height) as usize)?.into_iter().zip(0..)
            {
                let Some(tile) = tile_of(&self.numbering, gid)? else { continue };
                let cell = (left.saturating_add(index % width), top.saturating_add(index / width));
                let cell = self.geometry.tile(cell, shift);
                placed.push(Placement { cell, tile: self.kind(Kind::Tile(tile), Some(tile)), rows: 1 });
            }
        }
        placed.sort_by_key(|Placement { cell: (x, y), .. }| (*y, *x));
        self.map.layers.push(TiledLayer { name: here.name.clone(), shown: here.shown, placed });
        Ok(())
    }

    fn object_layer(&mut self, layer: &Value, here: &Surroundings) -> Result<(), Problem> {
        let (mut shown, mut hidden) = (Vec::new(), Vec::new());
        for written in items(&layer["objects"]) {
            let (mut object, mut tile) = match written["template"].as_str() {
                Some(reference) => self.template(reference)?,
                None => (Value::Null, None),
            };
            for (key, value) in members(written).filter(|(_, value)| *value != "") {
                crate::value::put(&mut object, key, value.clone());
            }
            tile = tile_of(&self.numbering, document::gid(&written["gid"]))?.or(tile);
            let list = if flag(&object["visible"]) == Some(false) { &mut hidden } else { &mut shown };
            list.extend(self.object(&object, tile, here.offset));
        }
        self.map.layers.extend([
            TiledLayer { name: here.name.clone(), shown: here.shown, placed: shown },
            TiledLayer { name: format!("{} (hidden objects)", here.name), shown: false, placed: hidden },
        ]);
        Ok(())
    }

    fn template(&mut self, reference: &str) -> Result<(Value, Option<TileId>), Problem> {
        if let Some(known) = self.templates.get(reference) {
            return Ok(known.clone());
        }
        let file = document::find(self.file, reference)?;
        let template = document::read(&file, "template")?;
        let numbering = self.number(&file, template.get("tileset").map_or(&[], std::slice::from_ref))?;
        let tile = tile_of(&numbering, document::gid(&template["object"]["gid"]))?;
        Ok(self.templates.entry(reference.into()).or_insert((template["object"].clone(), tile)).clone())
    }

    /// An object is known by its class, its tile's class, its name or its tile, whichever it has first.
    fn object(&mut self, object: &Value, tile: Option<TileId>, offset: Vec2) -> Option<Placement> {
        let has_class = tile.is_some_and(|(set, id)| !self.tilesets[set].class(id).is_empty());
        let name = if has_class { "" } else { text(&object["name"]) };
        let word = [class(object), name].into_iter().find(|word| !word.is_empty());
        let kind = word.map(|word| Kind::Class(word.into())).or(tile.map(Kind::Tile))?;
        let (cell, rows) = match tile {
            None => (self.geometry.shape(object, offset), 1),
            Some((set, id)) => {
                let (set, given) = (&self.tilesets[set], pair(object, ["width", "height"]));
                let size = if given.min_elem() > 0.0 { given } else { set.size(id) };
                self.geometry.tile_object(object, offset, size, set.anchor(self.geometry.isometric))
            }
        };
        Some(Placement { cell, tile: self.kind(kind, tile), rows })
    }

    /// Its place among the map's tiles. A class has the picture of its first object.
    fn kind(&mut self, kind: Kind, pictured: Option<TileId>) -> usize {
        *self.kinds.entry(kind).or_insert_with_key(|kind| {
            let tile = pictured.map(|(set, id)| self.tilesets[set].tile(id)).unwrap_or_default();
            self.map.tiles.push(match kind {
                Kind::Tile((set, id)) => (format!("{} {id:>3}", self.tilesets[*set].name), tile),
                Kind::Class(class) => (class.clone(), Tile { class: class.clone(), ..tile }),
            });
            self.map.tiles.len() - 1
        })
    }
}
