//! Layers on the screen, as tiles or as a minimap.

use moonkeep_board::{Area, Board, Cell, FogView, LayerId};

use crate::colour::Colour;
use crate::draw_context::Stage;
use crate::edge_tiles::Neighbour;
use crate::fog::darkness;
use crate::frame::{FRONT, Mark};
use crate::look::{Pose, scatter};
use crate::rect::{Point, Rect, point};
use crate::transfer_buffer::Record;

const PLAIN_GROUND: Colour = Colour::packed(0x20243aff);
const PLAIN_LINES: Colour = Colour::packed(0xffffff10);
const PLAIN_LAYERS: [u32; 4] = [0x5c6488ff, 0x3f7a6aff, 0x86604aff, 0x6a4f86ff];
/// With smaller cells than this, lines between them would be a blur.
const LEAST_RULED_PIXELS: f32 = 12.0;

#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub id: LayerId,
    pub holds_prototypes: bool,
}

/// What one of the numbers in a layer of prototypes looks like.
#[derive(Clone, Copy)]
pub(crate) struct Tile {
    look: u32,
    tint: Colour,
    footprint: Point,
    animation: usize,
}

impl From<Record> for Tile {
    fn from(record: Record) -> Tile {
        let animation = record.whole(4) as usize;
        Tile { look: record.whole(0), tint: record.colour(1), footprint: record.point(2), animation }
    }
}

/// The board as this screen may know it.
pub(crate) struct Ground<'a> {
    pub board: &'a Board,
    pub fog: Option<FogView<'a>>,
    /// Numbered from 1.
    pub tiles: &'a [Tile],
}

impl Ground<'_> {
    #[inline]
    fn value(&self, layer: Layer, cell: Cell) -> i32 {
        match &self.fog {
            Some(fog) => fog.recall(layer.id, cell),
            None => self.board.get(layer.id, cell),
        }
    }

    #[inline]
    fn tile(&self, value: i32) -> Option<&Tile> {
        self.tiles.get((value as usize).wrapping_sub(1))
    }

    /// The cells of the grid that are within `margin` pixels of art of the viewport.
    pub fn in_view(&self, stage: &Stage, margin: f32) -> Area {
        let bounds = stage.camera.bounds(margin);
        let cell = |at: Point| Cell::new(at.cell().0, at.cell().1);
        Area::between(cell(bounds.min), cell(bounds.max)).intersection(self.board.size().area())
    }

    pub fn draw(&self, stage: &mut Stage, layer: Layer) {
        let cell_size = stage.camera.spec.cell.length();
        let reach = |tile: &Tile| {
            stage.look(tile.look).map_or(0.0, |look| look.reach() + cell_size * (tile.footprint.x - 0.5))
        };
        let reaches: Vec<f32> = self.tiles.iter().map(reach).collect();
        let (viewport, zoom) = (stage.camera.viewport(), stage.camera.zoom());
        for cell in self.in_view(stage, reaches.iter().copied().fold(0.0, f32::max)).cells() {
            let (value, at) = (self.value(layer, cell), point(cell.x as f32, cell.y as f32));
            let Some(tile) = self.tile(value) else { continue };
            if !viewport.grow(reaches[value as usize - 1] * zoom).contains(stage.camera.to_screen(at)) {
                continue;
            }
            let pose = Pose {
                seconds: stage.clock,
                seed: scatter(cell.x, cell.y),
                animation: tile.animation,
                ..Pose::default()
            };
            let neighbour = |x, y| self.neighbour(layer, cell + Cell::new(x, y));
            stage.tile(tile.look, pose, (at, tile.footprint), tile.tint, neighbour);
        }
    }

    fn neighbour(&self, layer: Layer, cell: Cell) -> Neighbour {
        match self.board.size().contains(cell) && self.fog.as_ref().is_none_or(|fog| fog.explored(cell)) {
            true => Neighbour::Look(self.tile(self.value(layer, cell)).map_or(0, |tile| tile.look)),
            false => Neighbour::Unknown,
        }
    }

    /// For a game with no view: a ruled sheet, on which each layer shades the cells that are not empty.
    pub fn draw_plainly(&self, stage: &mut Stage, layers: &[Layer]) {
        let (area, camera) = (self.in_view(stage, 0.0), stage.camera.clone());
        if area.is_empty() {
            return;
        }
        if camera.tiling.is_hex() {
            return self.draw_plain_hexes(stage, layers, area);
        }
        let corner = |x: i32, y: i32| point(x as f32 - 0.5, y as f32 - 0.5);
        let mut add = |mark: Mark| stage.frame.add(-1.0, FRONT, mark);
        let quad = |min: Point, max: Point| Rect { min, max }.corners().map(|at| camera.to_screen(at));
        let (min, max) = (corner(area.min.x, area.min.y), corner(area.max.x + 1, area.max.y + 1));
        add(Mark::flat(quad(min, max), PLAIN_GROUND));
        for (&layer, colour) in layers.iter().zip(PLAIN_LAYERS.iter().cycle()) {
            for cell in area.cells().filter(|&cell| self.value(layer, cell) != 0) {
                add(Mark::flat(
                    quad(corner(cell.x, cell.y), corner(cell.x + 1, cell.y + 1)),
                    Colour::packed(*colour),
                ));
            }
        }
        if camera.spec.cell.y * camera.zoom() >= LEAST_RULED_PIXELS {
            let columns =
                (area.min.x..=area.max.x + 1).map(|x| [corner(x, area.min.y), corner(x, area.max.y + 1)]);
            let rows =
                (area.min.y..=area.max.y + 1).map(|y| [corner(area.min.x, y), corner(area.max.x + 1, y)]);
            for ends in columns.chain(rows) {
                let points = ends.map(|at| camera.to_screen(at)).to_vec();
                add(Mark::Line { points, closed: false, width: 1.0, colour: PLAIN_LINES });
            }
        }
    }

    fn draw_plain_hexes(&self, stage: &mut Stage, layers: &[Layer], area: Area) {
        let (camera, frame) = (&stage.camera, &mut stage.frame);
        let is_ruled = camera.spec.cell.y * camera.zoom() >= LEAST_RULED_PIXELS;
        for cell in area.cells() {
            let at = point(cell.x as f32, cell.y as f32);
            let shaded = layers.iter().enumerate().rfind(|(_, layer)| self.value(**layer, cell) != 0);
            let colour = shaded.map(|(index, _)| Colour::packed(PLAIN_LAYERS[index % PLAIN_LAYERS.len()]));
            camera.mark_cells(at, point(1.0, 1.0), 0.0, colour.unwrap_or(PLAIN_GROUND), |it| {
                frame.add(-1.0, 0.0, it)
            });
            if is_ruled {
                camera.mark_cells(at, point(1.0, 1.0), 1.0, PLAIN_LINES, |it| frame.add(-1.0, FRONT, it));
            }
        }
    }

    /// One pixel for each cell: the mean colour of its sprite in the last layer that has one.
    pub fn shrink(&self, stage: &mut Stage, layers: &[Layer]) -> Vec<Colour> {
        let mean = |tile: &Tile| {
            let picture = stage
                .looks
                .get((tile.look as usize).wrapping_sub(1))?
                .picture(&Pose::default(), &mut stage.pictures);
            let (Colour(mean), Colour(tint)) = (stage.pictures.get(picture).mean, tile.tint);
            Some(Colour(std::array::from_fn(|i| {
                if i == 3 { 255 } else { (u32::from(mean[i]) * u32::from(tint[i]) / 255) as u8 }
            })))
        };
        let means: Vec<Option<Colour>> = self.tiles.iter().map(mean).collect();
        let background = stage.camera.spec.background;
        let colour = |cell: Cell| {
            let found = layers.iter().rev().find_map(|&layer| match self.value(layer, cell) {
                0 => None,
                value if layer.holds_prototypes => *means.get((value as usize).wrapping_sub(1))?,
                _ => Some(Colour::packed(PLAIN_LAYERS[0])),
            });
            match (found, self.fog.as_ref().map_or(0.0, |fog| darkness(fog, cell))) {
                (None, _) => background,
                (Some(colour), 0.0) => colour,
                (Some(colour), dark) => colour.mix(background, dark * 0.8),
            }
        };
        self.board.size().area().cells().map(colour).collect()
    }
}
