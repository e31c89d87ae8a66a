//! A mod's fragment shaders, as text and numbers. Only a window can compile them.

use std::sync::Arc;

use moonkeep_base::Problem;

#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Shader {
    pub name: String,
    pub source: String,
    /// Each one's name, and how many numbers it holds.
    pub uniforms: Vec<(String, usize)>,
    /// The path as the user would open it.
    pub(crate) file: String,
}

/// A shader, with the numbers of all its uniforms in order.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Shading {
    pub shader: Arc<Shader>,
    pub values: Vec<f32>,
}

impl Shader {
    /// The first error in a compiler's log, at its line. The compiler was given `lines_before` lines ahead of the source.
    pub fn problem(&self, log: &str, lines_before: u32) -> Problem {
        let errors = || log.lines().filter(|line| line.to_lowercase().contains("error"));
        let (line, message) = errors().find_map(locate).unwrap_or((0, errors().next().unwrap_or(log)));
        let problem =
            Problem::new(format!("shader \"{}\": {}", self.name, message.trim())).in_file(&self.file);
        match line.checked_sub(lines_before) {
            Some(line @ 1..) if line as usize <= self.source.lines().count() => {
                problem.at_line(line, &self.source)
            }
            _ => {
                problem.hint("the file must define `vec4 effect(vec4 colour, vec2 uv)`, and close each brace")
            }
        }
    }
}

/// Mesa writes `0:12(5): error: …`, browsers and Apple `ERROR: 0:12: …`, and NVIDIA `0(12) : error C1008: …`.
fn locate(entry: &str) -> Option<(u32, &str)> {
    let rest = entry.trim_start_matches("ERROR: ").strip_prefix('0')?.strip_prefix([':', '('])?;
    let digits = rest.find(|letter: char| !letter.is_ascii_digit())?;
    let (_, message) = rest.split_once(": ")?;
    Some((rest[..digits].parse().ok()?, message.trim_start_matches("error: ")))
}
