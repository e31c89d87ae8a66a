//! A tileset: the class, the size and the picture of each tile.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use egui::{Vec2, vec2};
use serde_json::Value;

use super::document::{self, class, number, whole};
use crate::map::Tile;
use crate::value::{items, members, text};

pub struct Tileset {
    /// No other on the map has it.
    pub name: String,
    /// Its own, or the map's if it is written there.
    file: PathBuf,
    set: Value,
    /// Those that have something of their own to say.
    tiles: HashMap<u32, Value>,
}

impl Tileset {
    pub fn new(name: String, file: &Path, set: &Value) -> Tileset {
        let listed = items(&set["tiles"]).iter().map(|tile| (whole(&tile["id"]), tile.clone()));
        // Before version 1.2, JSON had them by their numbers.
        let keyed = members(&set["tiles"]).filter_map(|(id, tile)| Some((id.parse().ok()?, tile.clone())));
        Tileset { name, file: file.into(), set: set.clone(), tiles: listed.chain(keyed).collect() }
    }

    fn own(&self, id: u32) -> &Value {
        self.tiles.get(&id).unwrap_or(&Value::Null)
    }

    pub fn class(&self, id: u32) -> &str {
        class(self.own(id))
    }

    /// In pixels. A tile of a collection is its own picture, or a part of it.
    pub fn size(&self, id: u32) -> Vec2 {
        let own = self.own(id);
        let side = |side: &str| {
            let known = [&own[side], &own[format!("image{side}")], &self.set[format!("tile{side}")]];
            known.into_iter().find_map(number).unwrap_or_default() as f32
        };
        vec2(side("width"), side("height"))
    }

    /// The point of a tile object that its position gives, from 0 at the top left to 1 at the bottom right.
    pub fn anchor(&self, isometric: bool) -> Vec2 {
        let name = match text(&self.set["objectalignment"]) {
            "" | "unspecified" if isometric => "bottom",
            "" | "unspecified" => "bottomleft",
            name => name,
        };
        let along = |low, high| {
            if name.contains(low) {
                0.0
            } else if name.contains(high) {
                1.0
            } else {
                0.5
            }
        };
        vec2(along("left", "right"), along("top", "bottom"))
    }

    pub fn tile(&self, id: u32) -> Tile {
        Tile { class: self.class(id).into(), uses: 0, picture: self.picture(id) }
    }

    /// A missing picture does not stop an import.
    fn picture(&self, id: u32) -> Option<(PathBuf, [u32; 4])> {
        let (own, set, size) = (self.own(id), &self.set, self.size(id));
        let (width, height) = (size.x as u32, size.y as u32);
        let (image, left, top) = match own["image"].as_str() {
            Some(image) => (image, whole(&own["x"]), whole(&own["y"])),
            None => {
                let (margin, spacing) = (whole(&set["margin"]), whole(&set["spacing"]));
                let step = |side: u32| side.saturating_add(spacing).max(1);
                // Before version 0.15, a tileset did not count its columns.
                let room = whole(&set["imagewidth"]).saturating_add(spacing).saturating_sub(margin);
                let columns =
                    [whole(&set["columns"]), room / step(width)].into_iter().find(|count| *count > 0)?;
                let at = |index: u32, side| index.saturating_mul(step(side)).saturating_add(margin);
                (set["image"].as_str()?, at(id % columns, width), at(id / columns, height))
            }
        };
        let file = document::find(&self.file, image).unwrap_or_else(|_| self.file.with_file_name(image));
        Some((file, [left, top, width, height]))
    }
}
