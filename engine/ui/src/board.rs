//! Turns a frame's marks into meshes behind the panels.

use egui::epaint::{EllipseShape, PathShape, TessellationOptions, Tessellator, Vertex, WHITE_UV};
use egui::{Color32, Context, FontId, LayerId, Mesh, Painter, Pos2, Rect, Stroke, TextureId, vec2};
use moonkeep_sim::scene::{Frame, Mark, Pictures, Scene};

use crate::atlas::Atlas;
use crate::language::say;
use crate::paint::{ink, to_pos};

/// The painter splits meshes that outgrow 16-bit indices, slowly; it is cheaper to start another.
const MOST_VERTICES: usize = 60_000;

pub fn paint(ctx: &Context, viewport: Rect, scene: &Scene, atlas: &mut Atlas) {
    paint_on(
        Painter::new(ctx.clone(), LayerId::background(), viewport),
        scene.frame(),
        scene.pictures(),
        atlas,
    );
}

pub fn paint_on(painter: Painter, frame: &Frame, pictures: &Pictures, atlas: &mut Atlas) {
    let ctx = &painter.ctx().clone();
    let options = TessellationOptions { prerasterized_discs: false, ..Default::default() };
    let mut shapes = Tessellator::new(ctx.pixels_per_point(), options, [1, 1], Vec::new());
    let mut batch = Batch { painter, mesh: Mesh::default() };
    let mut texts = Vec::new();
    for mark in frame.marks() {
        // Texts need another texture, so those among shapes wait for the next sprite.
        if !texts.is_empty() && matches!(mark, Mark::Picture { .. }) {
            batch.write(&mut texts);
        }
        if batch.mesh.vertices.len() > MOST_VERTICES {
            batch.start(batch.mesh.texture_id);
        }
        match mark {
            &Mark::Picture { picture, rect, flip, tint } => {
                let slot = atlas.slot(ctx, pictures, picture);
                if slot.texture != batch.mesh.texture_id {
                    batch.start(slot.texture);
                }
                let mut uv = slot.uv;
                if flip {
                    std::mem::swap(&mut uv.min.x, &mut uv.max.x);
                }
                let uvs = [uv.left_top(), uv.right_top(), uv.right_bottom(), uv.left_bottom()];
                batch.quad(rect.corners().map(to_pos), uvs, [ink(tint); 4]);
            }
            Mark::Quad { corners, colours } => {
                batch.quad(corners.map(to_pos), [WHITE_UV; 4], colours.map(ink))
            }
            Mark::Line { points, closed, width, colour } => {
                let line =
                    PathShape::line(points.iter().copied().map(to_pos).collect(), (*width, ink(*colour)));
                batch.plain(|mesh| shapes.tessellate_path(&PathShape { closed: *closed, ..line }, mesh));
            }
            &Mark::Ellipse { centre, radii, width, colour } => {
                let (centre, radii) = (to_pos(centre), vec2(radii.x, radii.y));
                let ellipse = match width > 0.0 {
                    true => EllipseShape::stroke(centre, radii, Stroke::new(width, ink(colour))),
                    false => EllipseShape::filled(centre, radii, ink(colour)),
                };
                batch.plain(|mesh| shapes.tessellate_ellipse(ellipse, mesh));
            }
            Mark::Text { text, centre, size, colour, plate } => {
                texts.push((&**text, to_pos(*centre), *size, ink(*colour), *plate))
            }
        }
    }
    batch.write(&mut texts);
}

struct Batch {
    painter: Painter,
    mesh: Mesh,
}

impl Batch {
    fn start(&mut self, texture: TextureId) {
        let full = std::mem::replace(&mut self.mesh, Mesh::with_texture(texture));
        if !full.is_empty() {
            self.painter.add(full);
        }
    }

    /// The tessellator insists on egui's own texture, though the atlas has the same white corner.
    fn plain(&mut self, add: impl FnOnce(&mut Mesh)) {
        let texture = std::mem::take(&mut self.mesh.texture_id);
        add(&mut self.mesh);
        self.mesh.texture_id = texture;
    }

    #[inline]
    fn quad(&mut self, corners: [Pos2; 4], uvs: [Pos2; 4], colours: [Color32; 4]) {
        let first = self.mesh.vertices.len() as u32;
        let vertex = |i: usize| Vertex { pos: corners[i], uv: uvs[i], color: colours[i] };
        self.mesh.vertices.extend_from_slice(&[vertex(0), vertex(1), vertex(2), vertex(3)]);
        self.mesh.indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
    }

    /// Outlines each text, so that it reads on any ground.
    fn write(&mut self, texts: &mut Vec<(&str, Pos2, f32, Color32, bool)>) {
        self.start(self.mesh.texture_id);
        for (text, mut centre, size, colour, plate) in texts.drain(..) {
            let text = say(self.painter.ctx(), text);
            let galley =
                self.painter.layout_no_wrap(text.into(), FontId::proportional(size), Color32::PLACEHOLDER);
            if plate {
                let (size, room) = (galley.size() + vec2(16.0, 7.0), self.painter.clip_rect());
                centre = centre.min(room.max - size / 2.0).max(room.min + size / 2.0);
                self.painter.rect_filled(
                    Rect::from_center_size(centre, size),
                    3,
                    Color32::from_black_alpha(215),
                );
            }
            let corner = (centre - galley.size() / 2.0).round();
            let shadow = Color32::from_black_alpha(colour.a());
            for shift in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
                self.painter.galley(corner + shift, galley.clone(), shadow);
            }
            self.painter.galley(corner, galley.clone(), colour);
            self.painter.galley(corner, galley, colour);
        }
    }
}
