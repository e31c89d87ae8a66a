//! The engine's GLSL, and the frame that a mod's is set in. All of it is GLSL ES 1.00, as WebGL 1 takes.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Equation, Pipeline, PipelineParams, RenderingBackend,
    ShaderError, ShaderId, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat,
};
use moonkeep_sim::Problem;
use moonkeep_sim::scene::{Blend, Shader};

/// What every program is given, ahead of its own uniforms, with the count of numbers in each.
const GIVEN: [(&str, usize); 8] = [
    ("mk_screen", 2),
    ("mk_origin", 2),
    ("mk_to_cells", 4),
    ("mk_whole", 4),
    ("mk_held", 4),
    ("mk_beyond", 1),
    ("resolution", 2),
    ("time", 1),
];

const VERTEX: &str = "#version 100
uniform vec2 mk_screen; uniform vec2 mk_origin; uniform vec4 mk_to_cells;
attribute vec2 mk_position; attribute vec2 mk_texel; attribute vec4 mk_tint;
varying vec2 mk_uv; varying vec4 mk_colour; varying vec2 place;
void main() {
  gl_Position = vec4(2.0 * mk_position.x / mk_screen.x - 1.0, 1.0 - 2.0 * mk_position.y / mk_screen.y, 0.0, 1.0);
  mk_uv = mk_texel;
  mk_colour = mk_tint / 255.0;
  place = vec2(dot(mk_to_cells.xy, mk_position - mk_origin), dot(mk_to_cells.zw, mk_position - mk_origin));
}";

const HEAD: &str = "#version 100
precision highp float;
uniform sampler2D mk_texture; uniform vec4 mk_whole; uniform vec4 mk_held; uniform float mk_beyond;
uniform vec2 resolution; uniform float time;
varying vec2 mk_uv; varying vec4 mk_colour; varying vec2 place;
";

/// As egui's own.
pub const PLAIN: &str = "void main() { gl_FragColor = mk_colour * texture2D(mk_texture, mk_uv); }";

/// `Lighting::at` has the same falloff. A vertex holds half of its light, and the light map a quarter of the sum.
pub const LIGHT: &str = "void main() {
  float near = max(1.0 - dot(mk_uv, mk_uv), 0.0);
  gl_FragColor = 0.5 * mk_colour * near * near;
}";

/// Four samples soften the edges of shadows. Too much light keeps its hue, as in `Lighting::at`.
pub const LIGHT_MAP: &str = "void main() {
  vec2 a = vec2(0.9, 0.4) / resolution, b = vec2(-0.4, 0.9) / resolution;
  vec4 sum = texture2D(mk_texture, mk_uv + a) + texture2D(mk_texture, mk_uv - a)
    + texture2D(mk_texture, mk_uv + b) + texture2D(mk_texture, mk_uv - b);
  vec3 light = ambient + sum.rgb;
  gl_FragColor = vec4(0.5 * light / max(max(light.r, max(light.g, light.b)) / brightest, 1.0), 1.0);
}";

/// Textures and vertices hold premultiplied colours, and a mod sees plain ones.
const BEFORE_EFFECT: &str =
    "vec4 mk_plain(vec4 colour) { return vec4(colour.rgb / max(colour.a, 0.001), colour.a); }
vec4 pixel(vec2 uv) {
  vec2 wanted = mk_whole.xy + uv * mk_whole.zw, held = clamp(wanted, mk_held.xy, mk_held.zw);
  return mk_plain(texture2D(mk_texture, held)) * (wanted == held ? 1.0 : mk_beyond);
}
";
const AFTER_EFFECT: &str = "
void main() {
  vec4 colour = clamp(effect(mk_plain(mk_colour), (mk_uv - mk_whole.xy) / mk_whole.zw), 0.0, 1.0);
  gl_FragColor = vec4(colour.rgb * colour.a, colour.a);
}";

pub const NO_EFFECT: &str = "vec4 effect(vec4 colour, vec2 uv) { return colour * pixel(uv); }";

/// A whole program, around the text that defines `effect`.
pub fn around(effect: &str) -> String {
    [BEFORE_EFFECT, effect, AFTER_EFFECT].concat()
}

const BEHIND: BlendFactor = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
const TARGET: BlendFactor = BlendFactor::Value(BlendValue::DestinationColor);

/// What the new colour and the old are each multiplied by, before they are added.
#[derive(Clone, Copy, PartialEq)]
pub struct Factors(BlendFactor, BlendFactor);

impl Factors {
    /// Twice the product, so that light can brighten.
    pub const LIGHT_MAP: Factors = Factors(TARGET, BlendFactor::Value(BlendValue::SourceColor));

    pub fn of(blend: Blend) -> Factors {
        match blend {
            Blend::Add => Factors(BlendFactor::One, BlendFactor::One),
            Blend::Multiply => Factors(TARGET, BEHIND),
            _ => Factors(BlendFactor::One, BEHIND),
        }
    }
}

pub struct Program {
    shader: ShaderId,
    /// One for each way that it has been blended.
    pipelines: Vec<(Factors, Pipeline)>,
    /// How many numbers its uniforms hold.
    numbers: usize,
}

/// All that goes before a program's own text.
fn head(uniforms: &[(String, usize)]) -> String {
    let declare = |(name, size): &(String, usize)| match size {
        1 => format!("uniform float {name};\n"),
        _ => format!("uniform vec{size} {name};\n"),
    };
    HEAD.to_owned() + &String::from_iter(uniforms.iter().map(declare))
}

impl Program {
    pub fn new(
        gl: &mut dyn RenderingBackend,
        body: &str,
        own: &[(String, usize)],
    ) -> Result<Program, ShaderError> {
        const TYPES: [UniformType; 4] =
            [UniformType::Float1, UniformType::Float2, UniformType::Float3, UniformType::Float4];
        let all = || GIVEN.into_iter().chain(own.iter().map(|(name, size)| (name.as_str(), *size)));
        let uniforms = all().map(|(name, size)| UniformDesc::new(name, TYPES[size - 1])).collect();
        let meta =
            ShaderMeta { images: vec!["mk_texture".into()], uniforms: UniformBlockLayout { uniforms } };
        let shader =
            gl.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: &(head(own) + body) }, meta)?;
        Ok(Program { shader, pipelines: Vec::new(), numbers: all().map(|(_, size)| size).sum() })
    }

    pub fn of_mod(gl: &mut dyn RenderingBackend, shader: &Shader) -> Result<Program, Problem> {
        // WebGL refuses other letters, even in a comment. Code from a web page has no-break spaces.
        let plain = |letter: char| match letter {
            '\x01'..='\x7f' => letter,
            _ if letter.is_whitespace() => ' ',
            _ => '?',
        };
        let source = String::from_iter(shader.source.chars().map(plain));
        Program::new(gl, &around(&source), &shader.uniforms).map_err(|error| {
            let log = match error {
                ShaderError::CompilationError { error_message: log, .. } | ShaderError::LinkError(log) => log,
                other => other.to_string(),
            };
            shader.problem(&log, (head(&shader.uniforms) + BEFORE_EFFECT).lines().count() as u32)
        })
    }

    /// `values` are those of [`GIVEN`], and then the program's own.
    pub fn apply(&mut self, gl: &mut dyn RenderingBackend, factors: Factors, mut values: Vec<f32>) {
        let known = self.pipelines.iter().find(|(known, _)| *known == factors).map(|(_, pipeline)| *pipeline);
        let pipeline = known.unwrap_or_else(|| self.add_pipeline(gl, factors));
        gl.apply_pipeline(&pipeline);
        // The driver reads this many, whatever it is given.
        values.resize(self.numbers, 0.0);
        gl.apply_uniforms_from_bytes(values.as_ptr().cast(), size_of_val(values.as_slice()));
    }

    fn add_pipeline(&mut self, gl: &mut dyn RenderingBackend, factors: Factors) -> Pipeline {
        let attributes = [
            VertexAttribute::new("mk_position", VertexFormat::Float2),
            VertexAttribute::new("mk_texel", VertexFormat::Float2),
            VertexAttribute::new("mk_tint", VertexFormat::Byte4),
        ];
        let params = PipelineParams {
            color_blend: Some(BlendState::new(Equation::Add, factors.0, factors.1)),
            // A browser's page would show through a canvas whose alpha was lowered.
            alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
            ..PipelineParams::default()
        };
        let pipeline = gl.new_pipeline(&[BufferLayout::default()], &attributes, self.shader, params);
        self.pipelines.push((factors, pipeline));
        pipeline
    }

    pub fn delete(self, gl: &mut dyn RenderingBackend) {
        self.pipelines.into_iter().for_each(|(_, pipeline)| gl.delete_pipeline(pipeline));
        gl.delete_shader(self.shader);
    }
}
