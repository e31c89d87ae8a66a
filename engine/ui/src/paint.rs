//! The scene's plain values as egui's.

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Pos2, TextureId, pos2};
use moonkeep_sim::scene::{Camera, Colour, Point, Rect, point};

/// Premultiplies as the blender does, in gamma space; egui's own conversion would lighten thin colours.
#[inline]
pub fn ink(Colour([r, g, b, a]): Colour) -> Color32 {
    let scale = |channel: u8| (u32::from(channel) * u32::from(a) / 255) as u8;
    Color32::from_rgba_premultiplied(scale(r), scale(g), scale(b), a)
}

#[inline]
pub fn to_pos(at: Point) -> Pos2 {
    pos2(at.x, at.y)
}

pub fn to_point(at: Pos2) -> Point {
    point(at.x, at.y)
}

pub fn to_rect(rect: egui::Rect) -> Rect {
    Rect { min: to_point(rect.min), max: to_point(rect.max) }
}

/// A texture with a pixel for each cell, stretched over a grid. `place` puts pixels of art on the screen.
pub fn grid_mesh(texture: TextureId, camera: &Camera, grid: Point, place: impl Fn(Point) -> Pos2) -> Mesh {
    let mut mesh = Mesh::with_texture(texture);
    for (corners, uvs) in camera.strips(grid) {
        let first = mesh.vertices.len() as u32;
        let vertex = |i: usize| Vertex { pos: place(corners[i]), uv: to_pos(uvs[i]), color: Color32::WHITE };
        mesh.vertices.extend((0..4).map(vertex));
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }
    mesh
}
