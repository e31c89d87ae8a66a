//! A map with no match behind it, drawn as a match would be. The editor shows its maps through this.

use std::sync::Arc;

use moonkeep_mods::Sources;
use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use crate::aseprite::Timeline;
use crate::camera::Camera;
use crate::colour::Colour;
use crate::draw_context::Stage;
use crate::edge_tiles::Neighbour;
use crate::edges::Edges;
use crate::frame::{Frame, Mark};
use crate::look::{Animation, Look, Pose, scatter};
use crate::picture::{PictureId, Pictures, is_sheet};
use crate::rect::{Point, Rect, point};

/// How one prototype shows on a map. It lasts until the next [`MapScene::set_sources`].
#[derive(Clone, Copy, Debug)]
pub struct MapSprite {
    /// 0 if it has no sheet.
    look: u32,
    z: f32,
    footprint: Point,
    stand_in: Colour,
}

/// For each frame, call [`begin`](Self::begin), [`place`](Self::place) each thing, and [`finish`](Self::finish).
#[derive(Default)]
pub struct MapScene {
    stage: Stage,
    sources: Option<Arc<Sources>>,
    /// Terrain with edges, and its cell and opacity. It waits until its neighbours are known.
    edged: Vec<(MapSprite, (i32, i32), u8)>,
}

fn pair(value: &Json, otherwise: Point) -> Point {
    let along = |axis: usize, otherwise: f32| value[axis].as_f64().map_or(otherwise, |number| number as f32);
    point(along(0, otherwise.x), along(1, otherwise.y))
}

impl MapScene {
    /// Forgets every sprite, and the pictures too if a sheet has changed.
    pub fn set_sources(&mut self, sources: &Arc<Sources>) {
        let changes =
            self.sources.replace(sources.clone()).map(|old| old.changes(sources)).unwrap_or_default();
        if changes.iter().any(|file| is_sheet(file)) {
            self.stage.pictures.clear();
        }
        self.stage.frame.clear();
        self.stage.looks.clear();
    }

    /// From a prototype's `look`, as the definitions give it, in a game whose cells are of this size.
    /// One with no sheet fills its footprint with `stand_in`, so that it can be seen.
    pub fn sprite(&mut self, look: &Json, cell: Point, footprint: Point, stand_in: Colour) -> MapSprite {
        let z = look["z"].as_f64().unwrap_or(0.0) as f32;
        let Some(sheet) = look["sheet"].as_str() else {
            return MapSprite { look: 0, z, footprint, stand_in };
        };
        let whole = |key: &str, otherwise: Point| {
            let both = pair(&look[key], otherwise);
            [both.x, both.y].map(|number| u32::from(number as u16))
        };
        let count = |key: &str| u32::from(look[key].as_f64().unwrap_or(1.0) as u16).max(1);
        let bytes = self.sources.as_ref().and_then(|sources| sources.file(sheet));
        let still = Animation {
            cell: whole("cell", Point::default()),
            frames: count("frames"),
            ..Animation::default()
        };
        let canvas = bytes.and_then(|bytes| Timeline::read(bytes)).map(|timeline| timeline.size);
        let cell = canvas.map_or(cell, |[width, height]| point(width as f32, height as f32));
        self.stage.looks.push(Look {
            sheet: self.stage.pictures.sheet(sheet, bytes.map(|bytes| &**bytes)),
            size: whole("size", cell),
            span: whole("span", point(1.0, 1.0)),
            offset: pair(&look["offset"], Point::default()),
            z,
            variants: count("variants"),
            directions: count("directions"),
            edges: Edges::read(&look["edges"], still.cell),
            animations: vec![still],
            team_colour: look["team_colour"] == true,
            ..Look::default()
        });
        MapSprite { look: self.stage.looks.len() as u32, z, footprint, stand_in }
    }

    /// Its first variant, facing the viewer.
    pub fn picture(&mut self, sprite: MapSprite, team: Colour) -> Option<PictureId> {
        let look = self.stage.looks.get((sprite.look as usize).wrapping_sub(1))?;
        Some(look.picture(&Pose { team, ..Pose::default() }, &mut self.stage.pictures))
    }

    /// The colour that stands for it from far away.
    pub fn mean(&mut self, sprite: MapSprite, team: Colour) -> Colour {
        let Colour([r, g, b, _]) =
            self.picture(sprite, team).map_or(sprite.stand_in, |id| self.stage.pictures.get(id).mean);
        Colour([r, g, b, 255])
    }

    /// How far from its cell it may be drawn, in pixels of art.
    pub fn reach(&self, sprite: MapSprite, cell: Point) -> f32 {
        self.stage.look(sprite.look).map_or(0.0, Look::reach)
            + cell.length() * sprite.footprint.x.max(sprite.footprint.y)
    }

    pub fn begin(&mut self, camera: &Camera) {
        self.stage.camera = camera.clone();
        self.stage.frame.clear();
        // The game's own check reports them, at their lines.
        self.stage.pictures.complaints.clear();
    }

    pub fn place(&mut self, sprite: MapSprite, (x, y): (i32, i32), team: Colour, opacity: u8) {
        if self.stage.look(sprite.look).is_some_and(|look| look.edges.is_some()) {
            return self.edged.push((sprite, (x, y), opacity));
        }
        let (stage, at) = (&mut self.stage, point(x as f32, y as f32));
        let pose = Pose { seed: scatter(x, y), team, ..Pose::default() };
        match stage.place(sprite.look, &pose, false, (at, sprite.footprint)) {
            Some(placed) if placed.rect.touches(stage.camera.viewport()) => {
                stage.frame.add(placed.z, placed.depth, placed.mark(Colour([255, 255, 255, opacity])));
            }
            Some(_) => {}
            None if stage.camera.tiling.is_hex() => {
                let (Colour([r, g, b, _]), depth) = (sprite.stand_in, stage.camera.to_screen(at).y);
                let add = |mark| stage.frame.add(sprite.z, depth, mark);
                stage.camera.mark_cells(at, sprite.footprint, 0.0, Colour([r, g, b, opacity]), add);
            }
            None => {
                let cells = Rect::new(at - point(0.5, 0.5), sprite.footprint);
                let (corners, Colour([r, g, b, _])) =
                    (cells.corners().map(|at| stage.camera.to_screen(at)), sprite.stand_in);
                stage.frame.add(
                    sprite.z,
                    Rect::around(corners).max.y,
                    Mark::flat(corners, Colour([r, g, b, opacity])),
                );
            }
        }
    }

    pub fn finish(&mut self) {
        let key = |sprite: &MapSprite, cell: (i32, i32)| (sprite.z.to_bits(), cell);
        let looks = FxHashMap::from_iter(
            self.edged.iter().map(|(sprite, cell, _)| (key(sprite, *cell), sprite.look)),
        );
        for (sprite, (x, y), opacity) in self.edged.drain(..) {
            let neighbour =
                |dx, dy| Neighbour::Look(looks.get(&key(&sprite, (x + dx, y + dy))).map_or(0, |look| *look));
            let (pose, at) = (Pose { seed: scatter(x, y), ..Pose::default() }, point(x as f32, y as f32));
            self.stage.tile(
                sprite.look,
                pose,
                (at, sprite.footprint),
                Colour([255, 255, 255, opacity]),
                neighbour,
            );
        }
        self.stage.frame.sort();
    }

    pub fn frame(&self) -> &Frame {
        &self.stage.frame
    }

    pub fn pictures(&self) -> &Pictures {
        &self.stage.pictures
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const CELL: Point = point(16.0, 16.0);
    const GREY: Colour = Colour([90, 90, 90, 255]);

    /// A mod with a sheet of one colour, one cell wide and two tall.
    fn sources(colour: [u8; 3]) -> Arc<Sources> {
        let mut sheet = Vec::new();
        let mut encoder = png::Encoder::new(&mut sheet, 16, 32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&colour.repeat(16 * 32)).unwrap();
        let manifest = br#"{ "name": "pond", "version": "1.0.0" }"#.to_vec();
        Sources::from_files("pond", [("pond/mod.json".into(), manifest), ("pond/reed.png".into(), sheet)])
            .unwrap()
            .into()
    }

    fn reed(scene: &mut MapScene) -> MapSprite {
        scene.sprite(&json!({ "sheet": "pond:reed.png", "size": [16, 32] }), CELL, point(1.0, 1.0), GREY)
    }

    #[test]
    fn things_stand_on_their_cells_from_back_to_front_and_one_with_no_sheet_is_seen() {
        let mut scene = MapScene::default();
        scene.set_sources(&sources([0, 200, 0]));
        let (reed, marker) = (reed(&mut scene), scene.sprite(&Json::Null, CELL, point(2.0, 1.0), GREY));
        scene.begin(&Camera::default());
        for (sprite, cell) in [(reed, (2, 3)), (marker, (2, 2)), (reed, (500, 3))] {
            scene.place(sprite, cell, Colour::CLEAR, 255);
        }
        scene.finish();
        let marks = Vec::from_iter(scene.frame().marks());
        let [behind, Mark::Picture { rect, .. }] = marks[..] else { panic!("{marks:?}") };
        assert_eq!(*behind, Mark::flat(Rect::new(point(24.0, 24.0), point(32.0, 16.0)).corners(), GREY));
        assert_eq!(*rect, Rect::new(point(24.0, 24.0), point(16.0, 32.0)));
    }

    #[test]
    fn a_repainted_sheet_shows() {
        let mut scene = MapScene::default();
        for [r, g, b] in [[0, 200, 0], [200, 100, 0]] {
            scene.set_sources(&sources([r, g, b]));
            let reed = reed(&mut scene);
            assert_eq!(scene.mean(reed, Colour::CLEAR), Colour([r, g, b, 255]));
        }
    }
}
