//! Turns a frame's marks into meshes behind the panels.

use std::sync::Arc;

use egui::epaint::{EllipseShape, PathShape, TessellationOptions, Tessellator, Vertex, WHITE_UV};
use egui::text::LayoutJob;
use egui::{
    Align, Color32, Context, FontId, LayerId, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureId, Vec2, vec2,
};
use moonkeep_sim::scene::{
    self, Blend, Colour, Frame, Lettering, Mark, Pass, Picture, Pictures, Scene, Shading, Style,
};

use crate::atlas::Atlas;
use crate::compact;
use crate::language::say;
use crate::paint::{ink, to_pos, to_rect};

/// The painter splits meshes that outgrow 16-bit indices, slowly; it is cheaper to start another.
const MOST_VERTICES: usize = 60_000;
const MANY_VERTICES: usize = 4096;

/// A way of drawing meshes that egui does not have. The default is egui's own.
#[derive(Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Material {
    pub blend: Blend,
    pub shading: Option<Arc<Shading>>,
    pub sprite: Option<SpriteArea>,
}

/// Where the sprite that a shader reads lies in its texture.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct SpriteArea {
    /// With its transparent margins, which the texture does not hold.
    pub whole: Rect,
    pub held: Rect,
    /// In pixels of art.
    pub size: Vec2,
}

/// What a frame needs of a graphics card. Each gives a shape that does it, in its turn among the meshes.
pub trait Renderer {
    /// The meshes that follow are drawn so.
    fn material(&self, material: &Material) -> Shape;
    /// The meshes that follow it are drawn as egui would.
    fn pass(&self, pass: &Pass) -> Shape;
}

/// Leaves out lights and shaders.
pub fn paint_on(painter: Painter, frame: &Frame, pictures: &Pictures, atlas: &mut Atlas) {
    paint_frame(painter, frame, pictures, atlas, None);
}

pub fn paint(ctx: &Context, viewport: Rect, scene: &Scene, atlas: &mut Atlas, renderer: &dyn Renderer) {
    let painter = Painter::new(ctx.clone(), LayerId::background(), viewport);
    paint_frame(painter, scene.frame(), scene.pictures(), atlas, Some(renderer));
}

fn paint_frame(
    painter: Painter,
    frame: &Frame,
    pictures: &Pictures,
    atlas: &mut Atlas,
    renderer: Option<&dyn Renderer>,
) {
    let ctx = &painter.ctx().clone();
    let options = TessellationOptions { prerasterized_discs: false, ..Default::default() };
    let mut shapes = Tessellator::new(ctx.pixels_per_point(), options, [1, 1], Vec::new());
    let mut batch = Batch { painter, mesh: Mesh::default(), renderer, material: None };
    let (mut texts, plain) = (Vec::new(), Style::default());
    for ((mark, style), left) in frame.styled_marks().zip((0..frame.marks().len()).rev()) {
        let style = style.unwrap_or(&plain);
        if let Some(pass) = &style.pass {
            batch.write(&mut texts);
            batch.painter.extend(renderer.map(|renderer| renderer.pass(pass)));
            continue;
        }
        let is_special = renderer.is_some() && (style.shading.is_some() || style.blend == Blend::Multiply);
        let material =
            is_special.then(|| Material { blend: style.blend, shading: style.shading.clone(), sprite: None });
        // With no alpha, egui's own blending adds.
        let adds = style.blend == Blend::Add && !is_special;
        let ink = |colour: Colour| if adds { ink(colour).additive() } else { ink(colour) };
        // Texts need another texture, so those among shapes wait for the next sprite.
        if !texts.is_empty() && matches!(mark, Mark::Picture { .. }) {
            batch.write(&mut texts);
        }
        if batch.mesh.vertices.len() > MOST_VERTICES {
            batch.start(batch.mesh.texture_id);
            // Or egui would join the two meshes again.
            batch.painter.set_clip_rect(batch.painter.clip_rect().expand(0.001));
        }
        batch.make_room(left);
        if !matches!(mark, Mark::Picture { .. }) {
            batch.switch(material.clone());
        }
        match mark {
            &Mark::Picture { picture, mut rect, flip, tint } => {
                let slot = atlas.slot(ctx, pictures, picture);
                if slot.texture != batch.mesh.texture_id {
                    batch.start(slot.texture);
                }
                let mut uv = slot.uv;
                let sprite = style.shading.as_ref().filter(|_| is_special).map(|_| {
                    let area = widen(pictures.get(picture), &mut rect, slot.uv, flip);
                    uv = area.whole;
                    area
                });
                batch.switch(material.map(|material| Material { sprite, ..material }));
                if flip {
                    std::mem::swap(&mut uv.min.x, &mut uv.max.x);
                }
                let uvs = [uv.left_top(), uv.right_top(), uv.right_bottom(), uv.left_bottom()];
                batch.quad(
                    rect.corners().map(|corner| to_pos(style.turn.apply(corner))),
                    uvs,
                    [ink(tint); 4],
                );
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
                texts.push((&**text, to_pos(*centre), *size, *colour, *plate, style.lettering))
            }
        }
    }
    batch.write(&mut texts);
}

/// Gives a sprite its margins back, since a shader may draw in them.
fn widen(picture: &Picture, rect: &mut scene::Rect, held: Rect, flip: bool) -> SpriteArea {
    let (trimmed, size) = (picture.trimmed, to_pos(picture.size).to_vec2());
    let whole = |part: Rect, left: f32| {
        let pixel = part.size() / to_pos(trimmed.size()).to_vec2();
        Rect::from_min_size(part.min - vec2(left, trimmed.min.y) * pixel, size * pixel)
    };
    let left = if flip { size.x - trimmed.max.x } else { trimmed.min.x };
    *rect = to_rect(whole(Rect::from_min_max(to_pos(rect.min), to_pos(rect.max)), left));
    SpriteArea { whole: whole(held, trimmed.min.x), held, size }
}

/// Its words, place, size and colour, whether it has a plate, and how it is set.
type Text<'a> = (&'a str, Pos2, f32, Colour, bool, Lettering);

struct Batch<'a> {
    painter: Painter,
    mesh: Mesh,
    renderer: Option<&'a dyn Renderer>,
    /// None while egui's own is in use.
    material: Option<Material>,
}

impl Batch<'_> {
    #[inline]
    fn switch(&mut self, material: Option<Material>) {
        if material != self.material {
            self.start(self.mesh.texture_id);
            self.material = material;
            let material = self.material.clone().unwrap_or_default();
            self.painter.extend(self.renderer.map(|renderer| renderer.material(&material)));
        }
    }

    /// A mesh that has got this large will probably take the marks that are left, and should not be copied as it grows.
    #[inline]
    fn make_room(&mut self, marks_left: usize) {
        let Mesh { vertices, indices, .. } = &mut self.mesh;
        if (MANY_VERTICES..2 * MANY_VERTICES).contains(&vertices.capacity()) {
            let quads = marks_left.min(MOST_VERTICES / 4);
            vertices.reserve(4 * quads);
            indices.reserve(6 * quads);
        }
    }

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

    fn write(&mut self, texts: &mut Vec<Text>) {
        self.switch(None);
        self.start(self.mesh.texture_id);
        for (text, at, size, colour, plate, lettering) in texts.drain(..) {
            let text = say(self.painter.ctx(), text);
            let size = compact::text_size(self.painter.ctx(), size);
            let must_fit = plate && compact::is_on(self.painter.ctx());
            let room = if must_fit { self.painter.clip_rect().width() - 16.0 } else { f32::INFINITY };
            let wrap = lettering.wrap.unwrap_or(room);
            let mut job =
                LayoutJob::simple(text.into(), FontId::proportional(size), Color32::PLACEHOLDER, wrap);
            job.halign = [Align::LEFT, Align::Center, Align::RIGHT][(lettering.align.signum() + 1) as usize];
            let galley = self.painter.layout_job(job);
            let mut centre = at + vec2(galley.rect.center().x, 0.0);
            if plate {
                let (size, room) = (galley.size() + vec2(16.0, 7.0), self.painter.clip_rect());
                centre = centre.min(room.max - size / 2.0).max(room.min + size / 2.0);
                self.painter.rect_filled(
                    Rect::from_center_size(centre, size),
                    3,
                    Color32::from_black_alpha(215),
                );
            }
            let (corner, outline) =
                ((centre - galley.rect.center().to_vec2()).round(), lettering.outline_of(colour));
            let shifts = [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.0), vec2(1.0, 1.0)];
            for shift in shifts.into_iter().filter(|_| outline.0[3] > 0) {
                self.painter.galley(corner + shift, galley.clone(), ink(outline));
            }
            self.painter.galley(corner, galley.clone(), ink(colour));
            self.painter.galley(corner, galley, ink(colour));
        }
    }
}
