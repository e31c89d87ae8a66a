//! Draws a map in the game's own projection.

use std::collections::HashSet;
use std::rc::Rc;

use egui::epaint::{Mesh, Vertex};
use egui::{
    Color32, ColorImage, Painter, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};
use moonkeep_sim::scene::{CameraSpec, point};

use crate::map::{Cell, Map};
use crate::ui::sprites::{Sprite, Sprites, WHOLE};

const GROUND: Color32 = Color32::from_rgb(30, 28, 40);
const GRID: Color32 = Color32::from_rgba_premultiplied(14, 14, 14, 14);
/// Below this many square pixels, a cell is one colour. That bounds the sprites in a frame.
const SMALLEST_CELL: f32 = 110.0;
const ZOOMS: [f32; 16] =
    [0.01, 0.02, 0.04, 0.06, 0.1, 0.15, 0.25, 0.375, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0];

#[derive(Default)]
pub struct Board {
    pub camera: CameraSpec,
    /// Where the centre of cell (0, 0) is.
    origin: Pos2,
    zoom: f32,
    overview: Option<TextureHandle>,
    /// Whether the overview shows the map as it is.
    pub overview_is_current: bool,
}

struct Mark<'a> {
    order: (f32, f32),
    sprite: &'a Sprite,
    rect: Rect,
    variant: u32,
}

impl Board {
    pub fn to_screen(&self, x: f32, y: f32) -> Pos2 {
        let art = self.camera.project(point(x, y));
        self.origin + vec2(art.x, art.y) * self.zoom
    }

    /// In cells, with fractions.
    pub fn to_map(&self, at: Pos2) -> Vec2 {
        let art = (at - self.origin) / self.zoom;
        let place = self.camera.unproject(point(art.x, art.y));
        vec2(place.x, place.y)
    }

    pub fn fit(&mut self, (width, height): Cell, room: Rect) {
        let extent = self.camera.extent(point(width as f32, height as f32)).size();
        let most = ((room.size() - Vec2::splat(24.0)) / vec2(extent.x, extent.y)).min_elem();
        self.zoom = if most < 1.0 { most.max(0.001) } else { (most.min(3.0) * 2.0).floor() / 2.0 };
        self.centre_on(vec2(width as f32 - 1.0, height as f32 - 1.0) / 2.0, room);
    }

    fn centre_on(&mut self, place: Vec2, room: Rect) {
        self.pan((room.center() - self.to_screen(place.x, place.y)).round());
    }

    pub fn pan(&mut self, by: Vec2) {
        self.origin += by;
    }

    /// One step in or out, keeping what is under `at` there.
    pub fn step_zoom(&mut self, closer: bool, at: Pos2) {
        let (mut zooms, place) = (ZOOMS.into_iter(), self.to_map(at));
        let next = if closer {
            zooms.find(|zoom| *zoom > self.zoom * 1.1)
        } else {
            zooms.rfind(|zoom| *zoom < self.zoom * 0.9)
        };
        self.zoom = next.unwrap_or(self.zoom);
        self.pan((at - self.to_screen(place.x, place.y)).round());
    }

    /// The outline of the cells from one to another.
    pub fn corners(&self, a: Cell, b: Cell) -> Vec<Pos2> {
        let (left, top) = (a.0.min(b.0) as f32 - 0.5, a.1.min(b.1) as f32 - 0.5);
        let (right, bottom) = (a.0.max(b.0) as f32 + 0.5, a.1.max(b.1) as f32 + 0.5);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| self.to_screen(x, y)).into()
    }

    /// Stands a sprite on a cell as the game does, and gives its depth.
    fn stand(&self, sprite: &Sprite, (x, y): Cell) -> (Rect, f32) {
        let (footprint, isometric) = (sprite.footprint, self.camera.isometric);
        let centre =
            self.to_screen(x as f32 + (footprint.x - 1.0) / 2.0, y as f32 + (footprint.y - 1.0) / 2.0);
        let rows = if isometric { (footprint.x + footprint.y) / 2.0 } else { footprint.y };
        let bottom = centre.y + rows * self.camera.cell.y / 2.0 * self.zoom;
        let corner =
            pos2(centre.x, bottom) + (sprite.offset - vec2(sprite.size.x / 2.0, sprite.size.y)) * self.zoom;
        (Rect::from_min_size(corner, sprite.size * self.zoom), if isometric { centre.y } else { bottom })
    }

    pub fn ghost(&self, painter: &Painter, sprite: &Sprite, cell: Cell) {
        let tint = Color32::WHITE.gamma_multiply(0.7);
        painter.image(sprite.texture.id(), self.stand(sprite, cell).0, part(sprite, 0), tint);
    }

    pub fn paint(&mut self, painter: &Painter, map: &Map, sprites: &Sprites, hidden: &HashSet<String>) {
        let (width, height) = map.size();
        let outline = self.corners((0, 0), (width - 1, height - 1));
        painter.add(Shape::convex_polygon(outline.clone(), GROUND, Stroke::NONE));
        let shown = |layer: &usize| !hidden.contains(&map.layers()[*layer].name);
        let legend = |layer: usize| {
            (
                map.layers()[layer].cells(),
                map.layers()[layer].prototypes().map(|name| sprites.sprite(name, None)).collect(),
            )
        };
        let layers: Vec<(_, Vec<_>)> = (0..map.layers().len()).filter(shown).map(legend).collect();
        let things = map.things().iter().filter(|thing| shown(&thing.layer));
        let things: Vec<_> =
            things.map(|it| (it.cell, sprites.sprite(&it.piece.prototype, it.piece.team))).collect();
        let area = self.camera.cell.x * self.camera.cell.y * self.zoom * self.zoom;
        if area / (if self.camera.isometric { 2.0 } else { 1.0 }) < SMALLEST_CELL {
            self.paint_overview(painter, map.size(), &layers, &things, &outline);
        } else {
            self.paint_sprites(painter, map.size(), &layers, &things);
        }
        painter.add(Shape::closed_line(outline, (1.0, Color32::from_gray(90))));
    }

    fn paint_sprites(&self, painter: &Painter, size: Cell, layers: &[Legend], things: &[(Cell, Rc<Sprite>)]) {
        let (clip, all) = (painter.clip_rect(), layers.iter().flat_map(|(_, legend)| legend));
        let reach = all.map(|sprite| sprite.size.max_elem() + sprite.offset.length()).fold(0.0, f32::max);
        let near = clip.expand(reach * self.zoom);
        let corners = [near.left_top(), near.right_top(), near.left_bottom(), near.right_bottom()];
        let seen = Rect::from_points(&corners.map(|corner| self.to_map(corner).to_pos2()));
        let columns = (seen.left() as i32).max(0)..(seen.right() as i32).saturating_add(2).min(size.0);
        let rows = (seen.top() as i32).max(0)..(seen.bottom() as i32).saturating_add(2).min(size.1);

        let mut marks = Vec::new();
        let mut place = |sprite, cell: Cell| {
            let (rect, depth) = self.stand(sprite, cell);
            // What fits its cell overlaps nothing, so it can be drawn with all the others of its texture.
            let flat = !self.camera.isometric && sprite.size == vec2(self.camera.cell.x, self.camera.cell.y);
            let variant =
                (cell.0 as u32).wrapping_mul(0x9e37_79b1) ^ (cell.1 as u32).wrapping_mul(0x85eb_ca6b);
            if clip.intersects(rect) {
                let order = (sprite.z, if flat { f32::MIN } else { depth });
                marks.push(Mark {
                    order,
                    sprite,
                    rect,
                    variant: (variant.wrapping_mul(variant >> 15 | 1) >> 16) % sprite.variants,
                });
            }
        };
        for (cells, legend) in layers.iter().filter(|(_, legend)| !legend.is_empty()) {
            for (x, y) in rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y))) {
                if let Some(number) = cells[(y * size.0 + x) as usize].checked_sub(1) {
                    place(&*legend[usize::from(number)], (x, y));
                }
            }
        }
        things.iter().for_each(|(cell, sprite)| place(sprite, *cell));
        let by_texture = |a: &Mark, b: &Mark| std::ptr::from_ref(a.sprite).cmp(&std::ptr::from_ref(b.sprite));
        marks.sort_by(|a, b| {
            a.order.0.total_cmp(&b.order.0).then(a.order.1.total_cmp(&b.order.1)).then(by_texture(a, b))
        });
        for run in marks.chunk_by(|a, b| by_texture(a, b).is_eq()) {
            let mut mesh = Mesh::with_texture(run[0].sprite.texture.id());
            run.iter().for_each(|mark| {
                mesh.add_rect_with_uv(mark.rect, part(mark.sprite, mark.variant), Color32::WHITE)
            });
            painter.add(mesh);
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
    fn paint_overview(
        &mut self,
        painter: &Painter,
        size: Cell,
        layers: &[Legend],
        things: &[(Cell, Rc<Sprite>)],
        outline: &[Pos2],
    ) {
        if !std::mem::replace(&mut self.overview_is_current, true) {
            let mut image = ColorImage::new([size.0 as usize, size.1 as usize], GROUND);
            for (cells, legend) in layers.iter().filter(|(_, legend)| !legend.is_empty()) {
                for (pixel, number) in image.pixels.iter_mut().zip(*cells).filter(|(_, number)| **number > 0)
                {
                    *pixel = legend[usize::from(*number) - 1].mean;
                }
            }
            things.iter().for_each(|((x, y), sprite)| image[(*x as usize, *y as usize)] = sprite.mean);
            self.overview = Some(painter.ctx().load_texture("overview", image, TextureOptions::NEAREST));
        }
        let Some(texture) = &self.overview else { return };
        let uvs = [WHOLE.left_top(), WHOLE.right_top(), WHOLE.right_bottom(), WHOLE.left_bottom()];
        let vertices = outline
            .iter()
            .zip(uvs)
            .map(|(pos, uv)| Vertex { pos: *pos, uv, color: Color32::WHITE })
            .collect();
        painter.add(Mesh { indices: vec![0, 1, 2, 0, 2, 3], vertices, texture_id: texture.id() });
    }
}

/// A layer's cells, and the sprites that they count from 1.
type Legend<'a> = (&'a [u16], Vec<Rc<Sprite>>);

/// A hair inside the variant's edges, so that its neighbour does not bleed in.
fn part(sprite: &Sprite, variant: u32) -> Rect {
    let width = 1.0 / sprite.variants as f32;
    Rect::from_min_size(pos2(variant as f32 * width, 0.0), vec2(width, 1.0))
        .shrink2(Vec2::splat(0.02) / sprite.texture.size_vec2())
}
