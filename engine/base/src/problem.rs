//! What went wrong, where, and what to do about it.

use std::fmt;

/// Whether a problem stops the work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Severity {
    #[default]
    Error,
    Warning,
}

/// A place in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The path as the user would open it.
    pub file: String,
    /// The mod that the file belongs to.
    pub mod_name: Option<String>,
    pub line: Option<u32>,
    /// The text of that line.
    pub source: Option<String>,
    /// The word of that line to underline.
    pub focus: Option<String>,
}

/// One error or warning. It displays as several lines, with the source line when there is one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub hint: Option<String>,
    pub place: Option<Box<Place>>,
    /// The calls that led there, innermost first. A call's locals may follow it, each on a line of its own.
    pub stack: Vec<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::new(message) }
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Names the file, unless the problem has a place already.
    pub fn in_file(mut self, file: impl AsRef<std::path::Path>) -> Self {
        let file = file.as_ref().display().to_string();
        self.place.get_or_insert_with(Box::default);
        if let Some(place) = self.place.as_mut().filter(|place| place.file.is_empty()) {
            place.file = file;
        }
        self
    }

    /// Names a line of `text`, counted from 1.
    pub fn at_line(mut self, line: u32, text: &str) -> Self {
        let place = self.place.get_or_insert_with(Box::default);
        place.line = Some(line);
        let source = text.lines().nth(line.saturating_sub(1) as usize);
        place.source = source.filter(|source| source.len() <= 400).map(|source| source.replace('\t', "  "));
        self
    }

    /// The stack as it is shown. The innermost call is the problem's own place, so only its locals are there.
    pub fn stack_lines(&self) -> impl Iterator<Item = String> {
        self.stack.iter().enumerate().flat_map(|(depth, call)| {
            let mut lines = call.lines();
            let place = lines.next().filter(|_| depth > 0).map(|place| format!("called from {place}"));
            place.into_iter().chain(lines.map(|local| format!("    {local}")))
        })
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// "did you mean", if one of the candidates is close to `name`.
    pub fn suggest<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(name, candidates) {
            Some(closest) => self.hint(format!("did you mean \"{closest}\"?")),
            None => self,
        }
    }
}

/// The candidate that `name` is most likely a slip for.
pub fn closest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.chars().take(200).collect::<String>().to_lowercase();
    let scored = candidates.into_iter().map(|each| (strsim::osa_distance(&name, &each.to_lowercase()), each));
    scored.filter(|(distance, _)| *distance <= name.len().div_ceil(3).min(4)).min().map(|(_, each)| each)
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", if self.is_error() { "error" } else { "warning" }, self.message)?;
        let mut hint = self.hint.as_deref();
        if let Some(place) = &self.place {
            let number = place.line.map(|line| line.to_string()).unwrap_or_default();
            write!(out, "\n  --> {}{}{number}", place.file, if number.is_empty() { "" } else { ":" })?;
            if let Some(source) = &place.source {
                let margin = " ".repeat(number.len() + 2);
                write!(out, "\n{margin}|\n {number} | {source}")?;
                if let Some((word, at)) =
                    place.focus.as_ref().and_then(|word| Some((word, source.rfind(word)?)))
                {
                    let (indent, marks) = (" ".repeat(source[..at].chars().count()), "^".repeat(word.len()));
                    write!(out, "\n{margin}| {indent}{marks} {}", hint.take().unwrap_or_default())?;
                }
            }
        }
        if let Some(hint) = hint {
            write!(out, "\n   = {hint}")?;
        }
        self.stack_lines().try_for_each(|line| write!(out, "\n   {line}"))
    }
}

impl std::error::Error for Problem {}

#[cfg(feature = "mlua")]
impl From<mlua::Error> for Problem {
    fn from(error: mlua::Error) -> Self {
        Problem::new(format!("the Lua host failed: {error}"))
    }
}

/// Everything that was found in one attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl Problems {
    /// Names the file in each problem that has no place.
    pub fn in_file(self, file: impl AsRef<std::path::Path>) -> Self {
        Self(self.0.into_iter().map(|problem| problem.in_file(&file)).collect())
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

impl std::error::Error for Problems {}
