//! A mod's file `lang/CODE/MOD.ftl`, which holds one mod's messages in one language, in Fluent's syntax.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentError, FluentResource, FluentValue, builtins};
use fluent_syntax::ast::Entry;
use moonkeep_base::Problem;
use moonkeep_mods::Package;

pub(super) type Bundle = FluentBundle<Arc<FluentResource>>;

/// The message in which a language says what it calls itself.
pub(super) const LANGUAGE_NAME: &str = "language-name";
/// Fluent's parser recurses at each of these, so one message may hold only so many.
const MOST_BRACKETS: usize = 200;
/// Fluent holds a number's decimals in an integer.
pub(super) const MOST_DECIMALS: usize = 6;

#[derive(Clone)]
#[non_exhaustive]
pub struct MessageFile {
    pub code: String,
    /// The mod whose messages it holds.
    pub of: String,
    /// As the user would open it.
    pub path: String,
    pub(super) resource: Arc<FluentResource>,
}

/// An empty bundle for a language. A code that is not a language's has the plural rules of English.
pub(super) fn bundle(code: &str) -> Bundle {
    let language: unic_langid::LanguageIdentifier = code.parse().unwrap_or_default();
    let mut bundle = Bundle::new_concurrent(vec![language]);
    // Text runs from left to right, and the font would draw the marks that isolate a value.
    bundle.set_use_isolating(false);
    let added = bundle.add_function("NUMBER", |given, options| match builtins::NUMBER(given, options) {
        FluentValue::Number(mut number) => {
            let least = &mut number.options.minimum_fraction_digits;
            *least = least.map(|digits| digits.min(MOST_DECIMALS));
            FluentValue::Number(number)
        }
        other => other,
    });
    debug_assert!(added.is_ok());
    bundle
}

/// The id of the message or term that starts on this line.
fn id_on(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end();
    (!id.is_empty() && id.chars().all(|each| each.is_ascii_alphanumeric() || "_-".contains(each)))
        .then_some(id)
}

fn check_limits(text: &str) -> Result<(), Problem> {
    let mut brackets = 0;
    for (line, number) in text.lines().zip(1..) {
        brackets = line.matches(['{', '(']).count() + if id_on(line).is_some() { 0 } else { brackets };
        let decimals = |rest: &str| rest.bytes().take_while(u8::is_ascii_digit).count();
        if brackets > MOST_BRACKETS {
            let problem = Problem::new(format!("a message may have {MOST_BRACKETS} opening brackets"));
            return Err(problem.hint("split it into several").at_line(number, text));
        } else if line.split('.').skip(1).any(|rest| decimals(rest) > 2 * MOST_DECIMALS) {
            let problem = Problem::new(format!("a number may have {} decimals", 2 * MOST_DECIMALS));
            return Err(problem.at_line(number, text));
        }
    }
    Ok(())
}

impl MessageFile {
    /// The language's code and the mod's name, if this is such a file's path.
    pub fn place(path: &str) -> Option<(&str, &str)> {
        path.strip_prefix("lang/")?.strip_suffix(".ftl")?.split_once('/')
    }

    /// Those in a mod. What is wrong with one is added to `problems`, and the rest of it is kept.
    pub fn all_in(package: &Package, problems: &mut Vec<Problem>) -> Vec<MessageFile> {
        let read = |(path, bytes): (&str, &Arc<[u8]>)| {
            let shown = package.shown_path(path);
            let mut complain = |problem: Problem| problems.push(problem.in_file(&shown));
            let Some((code, of)) = Self::place(path) else {
                if path.to_lowercase().ends_with(".ftl") {
                    let hint = format!("name it lang/CODE/MOD.ftl, as in lang/en/{}.ftl", package.name());
                    complain(Problem::warning("these messages are not read").hint(hint));
                }
                return None;
            };
            let text = moonkeep_base::files::text(bytes).map_err(&mut complain).ok()?;
            check_limits(&text).map_err(&mut complain).ok()?;
            let (resource, errors) =
                FluentResource::try_new(text).map_or_else(|both| both, |it| (it, Vec::new()));
            let text = resource.source();
            for error in errors {
                // An unclosed brace is noticed only at the start of the next entry.
                let last = error.slice.as_ref().map_or(usize::MAX, |junk| junk.end.saturating_sub(1));
                let line = text.bytes().take(error.pos.start.min(last)).filter(|byte| *byte == b'\n').count();
                let problem = Problem::new(format!("this is not Fluent's syntax: {}", error.kind));
                let hint = "write `id = Text with a { $value }`, and indent each further line with spaces";
                complain(problem.hint(hint).at_line(line as u32 + 1, text));
            }
            Some(MessageFile { code: code.into(), of: of.into(), path: shown, resource: resource.into() })
        };
        package.files().filter_map(read).collect()
    }

    /// Its messages, in the order of the file.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        })
    }

    pub fn text(&self) -> &str {
        self.resource.source()
    }

    /// The lines that define a message.
    pub fn source_of(&self, id: &str) -> impl Iterator<Item = &str> {
        let mut lines = self.text().lines().skip_while(move |line| id_on(line) != Some(id));
        lines.next().into_iter().chain(lines.take_while(|line| line.starts_with([' ', '}', '[', '*'])))
    }

    /// Puts a problem at the last line that defines this id.
    fn blame(&self, problem: Problem, id: &str) -> Problem {
        let lines = self.text().lines().zip(1..).filter(|(line, _)| id_on(line) == Some(id));
        problem.at_line(lines.last().map_or(1, |(_, number)| number), self.text()).in_file(&self.path)
    }

    /// What its syntax does not show: ids that are there twice, references to nothing, and ids that the mod's
    /// own `english` lacks.
    pub fn mistakes(&self, english: Option<&MessageFile>) -> Vec<Problem> {
        let (mut bundle, mut problems) = (bundle(&self.code), Vec::new());
        for error in bundle.add_resource(self.resource.clone()).err().unwrap_or_default() {
            if let FluentError::Overriding { id, .. } = error {
                problems.push(self.blame(Problem::new(format!("\"{id}\" is in this file twice")), &id));
            }
        }
        let known: Option<std::collections::BTreeSet<_>> = english.map(|english| english.ids().collect());
        for id in self.ids() {
            let mut errors = Vec::new();
            if let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) {
                bundle.format_pattern(pattern, None, &mut errors);
            }
            for error in errors {
                let problem = match error {
                    FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable {
                        ..
                    })) => continue,
                    FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Message {
                        id,
                        ..
                    })) => Problem::new(format!("there is no message \"{id}\" in this file"))
                        .hint(format!("for an argument, write {{ ${id} }}")),
                    FluentError::ResolverError(error) => Problem::new(error.to_string()),
                    other => Problem::new(other.to_string()),
                };
                problems.push(self.blame(problem, id));
            }
            if let Some(known) = known.as_ref().filter(|known| !known.contains(id) && id != LANGUAGE_NAME) {
                let problem = Problem::warning(format!("{} has no message \"{id}\" to translate", self.of));
                problems.push(self.blame(problem.suggest(id, known.iter().copied()), id));
            }
        }
        problems
    }
}
