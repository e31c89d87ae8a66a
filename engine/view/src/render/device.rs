//! What the window keeps on the graphics card, and the drawing that is done with it.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, PassAction, RenderPass, RenderingBackend, TextureFormat,
    TextureId, TextureParams, window,
};
use macroquad::texture::Texture2D;
use moonkeep_sim::Problem;
use moonkeep_sim::scene::{Blend, Lighting, Point, Shader, Shading};
use moonkeep_ui::board::Material;

use super::programs::{self, Factors, Program};

/// The most whole triangles' vertices that 16 bits can number.
const BATCH: usize = 65_535;
/// A pixel of the light map is this many points wide, which softens shadows and saves filling.
const LIGHT_PIXEL: f32 = 2.0;

/// The frame that is being drawn. Lengths are in egui's points.
#[derive(Clone, Copy)]
pub struct Moment {
    pub screen: Vec2,
    pub viewport: Rect,
    pub axes: [Point; 3],
    pub clock: f64,
}

/// The part of a texture that a program reads, from its top left to its bottom right.
struct Source {
    whole: Rect,
    held: Rect,
    /// Whether the edge goes on beyond what is held. If not, that is transparent.
    extends: bool,
    size: Vec2,
}

impl Source {
    /// A shape reads the white corner of its texture.
    const WHITE: Source = Source {
        whole: Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        held: Rect::ZERO,
        extends: true,
        size: vec2(1.0, 1.0),
    };
}

impl Moment {
    fn uniforms(&self, source: &Source, own: &[f32]) -> Vec<f32> {
        let ([origin, x, y], Source { whole, held, extends, size }) = (self.axes, source);
        let area = x.x * y.y - x.y * y.x;
        let given: [&[f32]; 7] = [
            &[self.screen.x, self.screen.y, origin.x, origin.y],
            &[y.y / area, -y.x / area, -x.y / area, x.x / area],
            &[whole.min.x, whole.min.y, whole.width(), whole.height()],
            &[held.min.x, held.min.y, held.max.x, held.max.y],
            &[f32::from(*extends), size.x, size.y],
            &[self.clock as f32],
            own,
        ];
        given.concat()
    }

    /// The board, in a texture of the whole screen. Its rows run upward.
    fn board(&self, size: Vec2) -> Source {
        let uv = |at: Pos2| pos2(at.x / self.screen.x, 1.0 - at.y / self.screen.y);
        let (min, max) = (uv(self.viewport.min), uv(self.viewport.max));
        Source { whole: Rect { min, max }, held: Rect::from_two_pos(min, max), extends: true, size }
    }
}

struct Compiled {
    /// As it was last declared.
    shader: Arc<Shader>,
    /// The last version that compiled, while its uniforms are those that are declared.
    program: Option<Program>,
    error: Option<Problem>,
}

pub struct Device {
    plain: Program,
    /// Stands in for a shader that has never compiled.
    unshaded: Program,
    light: Program,
    light_map: Program,
    /// By name.
    shaders: BTreeMap<String, Compiled>,
    errors: Vec<(Arc<Shader>, Problem)>,
    vertices: BufferId,
    /// The numbers from 0 up.
    indices: BufferId,
    white: TextureId,
    light_target: Option<RenderPass>,
    screen_copy: Option<TextureId>,
}

impl Device {
    pub fn new(gl: &mut dyn RenderingBackend) -> Device {
        let mut own = |body: &str, uniforms: &[(String, usize)]| {
            Program::new(gl, body, uniforms).expect("the engine's shaders compile")
        };
        let (plain, light) = (own(programs::PLAIN, &[]), own(programs::LIGHT, &[]));
        let light_map = own(programs::LIGHT_MAP, &[("ambient".into(), 3), ("brightest".into(), 1)]);
        let unshaded = own(&programs::around(programs::NO_EFFECT), &[]);
        let counting = Vec::from_iter(0..BATCH as u16);
        Device {
            plain,
            unshaded,
            light,
            light_map,
            shaders: BTreeMap::new(),
            errors: Vec::new(),
            vertices: gl.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<Vertex>(BATCH),
            ),
            indices: gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&counting),
            ),
            white: gl.new_texture_from_rgba8(1, 1, &[255; 4]),
            light_target: None,
            screen_copy: None,
        }
    }

    pub fn take_errors(&mut self) -> Vec<(Arc<Shader>, Problem)> {
        std::mem::take(&mut self.errors)
    }

    /// Compiles those that have changed. An error is reported again after each reload, until it is mended.
    pub fn compile(&mut self, gl: &mut dyn RenderingBackend, shaders: &[Arc<Shader>]) {
        for shader in shaders {
            let old = self.shaders.get(&shader.name);
            if old.is_some_and(|old| Arc::ptr_eq(&old.shader, shader)) {
                continue;
            }
            let (program, error) = match self.shaders.remove(&shader.name) {
                Some(old) if old.shader == *shader => (old.program, old.error),
                old => {
                    let fits = old.as_ref().is_some_and(|old| old.shader.uniforms == shader.uniforms);
                    let (mut last, new) = (old.and_then(|old| old.program), Program::of_mod(gl, shader));
                    last.take_if(|_| new.is_ok() || !fits).into_iter().for_each(|program| program.delete(gl));
                    new.map_or_else(|problem| (last, Some(problem)), |program| (Some(program), None))
                }
            };
            self.errors.extend(error.clone().map(|problem| (shader.clone(), problem)));
            self.shaders.insert(shader.name.clone(), Compiled { shader: shader.clone(), program, error });
        }
    }

    fn program(&mut self, shading: &Shading) -> Option<&mut Program> {
        self.shaders.get_mut(&shading.shader.name)?.program.as_mut()
    }

    pub fn use_material(&mut self, gl: &mut dyn RenderingBackend, moment: &Moment, material: &Material) {
        let source = material.sprite.map_or(Source::WHITE, |sprite| Source {
            whole: sprite.whole,
            // The border itself belongs to the next pixel.
            held: sprite.held.shrink(1e-5),
            extends: false,
            size: sprite.size,
        });
        let own = material.shading.as_ref().map_or(&[][..], |shading| &shading.values);
        let (factors, values) = (Factors::of(material.blend), moment.uniforms(&source, own));
        match &material.shading {
            None => self.plain.apply(gl, factors, values),
            Some(shading) => match self.program(shading) {
                Some(program) => program.apply(gl, factors, values),
                None => self.unshaded.apply(gl, factors, values),
            },
        }
    }

    /// Adds the lights up in a small texture, and multiplies the board by that.
    pub fn light(&mut self, gl: &mut dyn RenderingBackend, moment: &Moment, lighting: &Lighting) {
        let size = (moment.screen / LIGHT_PIXEL).ceil().max(Vec2::splat(1.0));
        let (width, height) = (size.x as u32, size.y as u32);
        let stale = self
            .light_target
            .take_if(|pass| gl.texture_size(gl.render_pass_texture(*pass)) != (width, height));
        stale.into_iter().for_each(|pass| gl.delete_render_pass(pass));
        let target = *self.light_target.get_or_insert_with(|| {
            let texture = gl.new_render_texture(TextureParams { width, height, ..TextureParams::default() });
            gl.new_render_pass(texture, None)
        });
        gl.end_render_pass();
        gl.begin_pass(Some(target), PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        self.light.apply(gl, Factors::of(Blend::Add), moment.uniforms(&Source::WHITE, &[]));
        self.draw(gl, &lighting.vertices, self.white);
        gl.end_render_pass();

        gl.begin_default_pass(PassAction::Nothing);
        let board = moment.board(size);
        let [r, g, b, _] = lighting.ambient.0.map(|channel| f32::from(channel) / 255.0);
        self.light_map.apply(gl, Factors::LIGHT_MAP, moment.uniforms(&board, &[r, g, b, lighting.brightest]));
        let light_map = gl.render_pass_texture(target);
        self.cover(gl, moment, &board, light_map);
    }

    /// Draws the board again, from a copy of the screen, through a shader.
    pub fn effect(&mut self, gl: &mut dyn RenderingBackend, moment: &Moment, shading: &Shading) {
        let board = moment.board(moment.viewport.size());
        let Some(program) = self.program(shading) else { return };
        program.apply(gl, Factors::of(Blend::Alpha), moment.uniforms(&board, &shading.values));
        let (width, height) = (window::screen_size().0 as u32, window::screen_size().1 as u32);
        let stale = self.screen_copy.take_if(|texture| gl.texture_size(*texture) != (width, height));
        stale.into_iter().for_each(|texture| gl.delete_texture(texture));
        let params = TextureParams { width, height, format: TextureFormat::RGB8, ..TextureParams::default() };
        let copy = *self.screen_copy.get_or_insert_with(|| gl.new_render_texture(params));
        Texture2D::from_miniquad_texture(copy).grab_screen();
        self.cover(gl, moment, &board, copy);
    }

    fn cover(&self, gl: &mut dyn RenderingBackend, moment: &Moment, board: &Source, texture: TextureId) {
        let corner = |(x, y): (f32, f32)| Vertex {
            pos: moment.viewport.lerp_inside(vec2(x, y)),
            uv: board.whole.lerp_inside(vec2(x, y)),
            color: Color32::WHITE,
        };
        let (width, height) = window::screen_size();
        gl.apply_scissor_rect(0, 0, width as i32, height as i32);
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
        self.draw(gl, &corners.map(corner), texture);
    }

    /// Triangles, whose vertices are laid out as egui's are.
    fn draw<V>(&self, gl: &mut dyn RenderingBackend, vertices: &[V], texture: TextureId) {
        const { assert!(size_of::<V>() == size_of::<Vertex>()) };
        for batch in vertices.chunks(BATCH) {
            gl.buffer_update(self.vertices, BufferSource::slice(batch));
            gl.apply_bindings_from_slice(&[self.vertices], self.indices, &[texture]);
            gl.draw(0, batch.len() as i32, 1);
        }
    }
}
