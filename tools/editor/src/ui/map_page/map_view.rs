//! The editor's camera on a map, which the scene draws as it does a match's.

use std::collections::HashSet;

use egui::{
    Color32, ColorImage, Painter, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, Vec2, vec2,
};
use moonkeep_sim::board::Tiling;
use moonkeep_sim::scene::{self, Camera, CameraSpec, Colour, MapSprite, Mark, point};
use moonkeep_ui::paint::{grid_mesh, ink, to_point, to_pos, to_rect};

use crate::map::{Cell, Map, Piece};
use crate::ui::sprites::{Sprites, team_colour};

const GROUND: Color32 = Color32::from_rgb(30, 28, 40);
const GRID: Color32 = Color32::from_rgba_premultiplied(14, 14, 14, 14);
/// Below this many square pixels, a cell is one colour. That bounds the sprites in a frame.
const SMALLEST_CELL: f32 = 110.0;
const ZOOMS: [f32; 16] =
    [0.01, 0.02, 0.04, 0.06, 0.1, 0.15, 0.25, 0.375, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0];

#[derive(Default)]
pub struct MapView {
    camera: Camera,
    overview: Option<TextureHandle>,
    /// Whether the overview shows the map as it is.
    pub overview_is_current: bool,
}

/// What is shown of a map.
struct Contents<'a> {
    size: Cell,
    /// What shows where the lowest layer has nothing, and that layer's cells.
    background: Option<(MapSprite, &'a [u16])>,
    /// Each layer's cells, and the sprites that they count from 1.
    layers: Vec<(&'a [u16], Vec<MapSprite>)>,
    things: Vec<(Cell, MapSprite, Colour)>,
}

impl MapView {
    /// A game limits its players' zoom, but not its designers'.
    pub fn set_projection(&mut self, spec: CameraSpec, tiling: Tiling) {
        self.camera.tiling = tiling;
        self.camera.spec = CameraSpec { min_zoom: 0.001, max_zoom: f32::MAX, ..spec };
    }

    pub fn to_screen(&self, x: f32, y: f32) -> Pos2 {
        to_pos(self.camera.to_screen(point(x, y)))
    }

    /// In cells, with fractions. It rounds to the cell that is there, even in the tip of a hex.
    pub fn to_map(&self, at: Pos2) -> Vec2 {
        let place = self.camera.to_board(to_point(at));
        let (x, y) = self.camera.cell(place);
        let (centre, most) = (vec2(x as f32, y as f32), Vec2::splat(0.499));
        vec2(place.x, place.y).clamp(centre - most, centre + most)
    }

    pub fn fit(&mut self, (width, height): Cell, room: Rect) {
        let grid = point(width as f32, height as f32);
        let extent = scene::Rect::around(self.camera.outline(grid)).size();
        let most = ((room.size() - Vec2::splat(24.0)) / vec2(extent.x, extent.y)).min_elem();
        self.camera.set_viewport(to_rect(room));
        self.camera.set_zoom(if most < 1.0 { most } else { (most.min(3.0) * 2.0).floor() / 2.0 });
        self.camera.look_at(self.camera.middle(grid));
    }

    pub fn pan(&mut self, by: Vec2) {
        if by != Vec2::ZERO {
            self.camera.look_at(self.camera.to_board(self.camera.viewport().centre() - point(by.x, by.y)));
        }
    }

    /// One step in or out, keeping what is under `at` there.
    pub fn step_zoom(&mut self, closer: bool, at: Pos2) {
        let (mut zooms, now, place) =
            (ZOOMS.into_iter(), self.camera.zoom(), self.camera.to_board(to_point(at)));
        let next =
            if closer { zooms.find(|zoom| *zoom > now * 1.1) } else { zooms.rfind(|zoom| *zoom < now * 0.9) };
        self.camera.set_zoom(next.unwrap_or(now));
        self.pan(at - self.to_screen(place.x, place.y));
    }

    /// Outlines the cells from one to another.
    pub fn outline(&self, painter: &Painter, a: Cell, b: Cell, stroke: Stroke) {
        let first = point(a.0.min(b.0) as f32, a.1.min(b.1) as f32);
        let size = point((a.0 - b.0).abs() as f32 + 1.0, (a.1 - b.1).abs() as f32 + 1.0);
        self.camera.mark_cells(first, size, stroke.width, Colour::WHITE, |mark| {
            if let Mark::Line { points, closed, .. } = mark {
                let points = points.into_iter().map(to_pos).collect();
                painter.add(if closed {
                    Shape::closed_line(points, stroke)
                } else {
                    Shape::line(points, stroke)
                });
            }
        });
    }

    pub fn ghost(&self, painter: &Painter, sprites: &Sprites, piece: &Piece, cell: Cell) {
        let sprite = sprites.sprite(&piece.prototype);
        sprites.scene.borrow_mut().begin(&self.camera);
        sprites.scene.borrow_mut().place(sprite, cell, team_colour(piece.team), 180);
        sprites.paint_scene(painter);
    }

    pub fn paint(&mut self, painter: &Painter, map: &Map, sprites: &Sprites, hidden: &HashSet<String>) {
        self.camera.set_viewport(to_rect(painter.clip_rect()));
        let size = map.size();
        let outline = self.camera.outline(point(size.0 as f32, size.1 as f32));
        let outline = Vec::from(outline.map(|corner| to_pos(self.camera.place(corner))));
        painter.add(Shape::convex_polygon(outline.clone(), GROUND, Stroke::NONE));
        let layers = map.layers().iter().filter(|layer| !hidden.contains(&layer.name));
        let layers = layers.map(|layer| {
            (layer.cells(), Vec::from_iter(layer.prototypes().map(|name| sprites.sprite(name))))
        });
        let things = map.things().iter().filter(|thing| !hidden.contains(&map.layers()[thing.layer].name));
        let things =
            things.map(|it| (it.cell, sprites.sprite(&it.piece.prototype), team_colour(it.piece.team)));
        let contents = Contents {
            size,
            background: sprites.background().zip(map.layers().first().map(|lowest| lowest.cells())),
            layers: layers.filter(|(_, legend)| !legend.is_empty()).collect(),
            things: things.collect(),
        };
        let CameraSpec { cell, isometric, .. } = self.camera.spec;
        let area = cell.x * cell.y * self.camera.zoom().powi(2) / if isometric { 2.0 } else { 1.0 };
        if area < SMALLEST_CELL {
            self.paint_overview(painter, sprites, &contents);
        } else {
            self.paint_sprites(painter, sprites, &contents);
        }
        painter.add(Shape::closed_line(outline, (1.0, Color32::from_gray(90))));
    }

    fn paint_sprites(
        &self,
        painter: &Painter,
        sprites: &Sprites,
        Contents { size, background, layers, things }: &Contents,
    ) {
        let mut scene = sprites.scene.borrow_mut();
        let all = layers.iter().flat_map(|(_, legend)| legend);
        let seen = self
            .camera
            .bounds(all.map(|sprite| scene.reach(*sprite, self.camera.spec.cell)).fold(0.0, f32::max));
        let columns = (seen.min.x as i32).max(0)..(seen.max.x as i32).saturating_add(2).min(size.0);
        let rows = (seen.min.y as i32).max(0)..(seen.max.y as i32).saturating_add(2).min(size.1);
        scene.begin(&self.camera);
        let in_view = || rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y)));
        if let Some((sprite, lowest)) = *background {
            let bare = in_view().filter(|(x, y)| lowest[(y * size.0 + x) as usize] == 0);
            bare.for_each(|cell| scene.place(sprite, cell, team_colour(None), 255));
        }
        for (cells, legend) in layers {
            for (x, y) in in_view() {
                if let Some(number) = cells[(y * size.0 + x) as usize].checked_sub(1) {
                    scene.place(legend[usize::from(number)], (x, y), team_colour(None), 255);
                }
            }
        }
        things.iter().for_each(|&(cell, sprite, team)| scene.place(sprite, cell, team, 255));
        drop(scene);
        sprites.paint_scene(painter);

        if self.camera.tiling.is_hex() {
            for (x, y) in in_view() {
                // Its neighbours draw the other three sides.
                let corners = self.camera.hexagon(point(x as f32, y as f32)).map(to_pos);
                painter.add(Shape::line(corners[..4].to_vec(), (1.0, GRID)));
            }
            return;
        }
        let line = |a: (i32, i32), b: (i32, i32)| {
            painter.line_segment(
                [a, b].map(|(x, y)| self.to_screen(x as f32 - 0.5, y as f32 - 0.5)),
                (1.0, GRID),
            );
        };
        columns.clone().for_each(|x| line((x, rows.start), (x, rows.end)));
        rows.for_each(|y| line((columns.start, y), (columns.end, y)));
    }

    /// One pixel for each cell, stretched over the map's outline.
    fn paint_overview(&mut self, painter: &Painter, sprites: &Sprites, contents: &Contents) {
        if !std::mem::replace(&mut self.overview_is_current, true) {
            let Contents { size, background, layers, things } = contents;
            let mut scene = sprites.scene.borrow_mut();
            let ground = background.map_or(GROUND, |(sprite, _)| ink(scene.mean(sprite, team_colour(None))));
            let mut image = ColorImage::new([size.0 as usize, size.1 as usize], ground);
            for (cells, legend) in layers {
                let means =
                    Vec::from_iter(legend.iter().map(|sprite| ink(scene.mean(*sprite, team_colour(None)))));
                for (pixel, number) in image.pixels.iter_mut().zip(*cells).filter(|(_, number)| **number > 0)
                {
                    *pixel = means[usize::from(*number) - 1];
                }
            }
            for &((x, y), sprite, team) in things {
                image[(x as usize, y as usize)] = ink(scene.mean(sprite, team));
            }
            self.overview = Some(painter.ctx().load_texture("overview", image, TextureOptions::NEAREST));
        }
        let Some(texture) = &self.overview else { return };
        let grid = point(contents.size.0 as f32, contents.size.1 as f32);
        painter.add(grid_mesh(texture.id(), &self.camera, grid, |art| to_pos(self.camera.place(art))));
    }
}
