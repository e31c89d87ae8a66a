//! Turns the messages that rules made into words, in one person's language. `lua/world/messages.lua` writes them.

mod file;

use std::collections::BTreeMap;

pub use file::MessageFile;
use file::{Bundle, LANGUAGE_NAME, MOST_DECIMALS};
use fluent_bundle::FluentArgs;
use moonkeep_mods::Sources;

const OPEN: char = '⟦';
const CLOSE: char = '⟧';
const ENGLISH: &str = "en";
/// Of messages as arguments of messages.
const DEEPEST: usize = 8;
/// A message may repeat an argument, which may be a message that does so too.
const LONGEST: usize = 1 << 16;

/// One part of a text, in words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Wording<'a> {
    /// Not a message.
    Plain(&'a str),
    Translated(String),
    /// A message that the language lacks, in the language that it was written in.
    Untranslated(String),
    /// The full id of a message that no file has.
    Unknown(&'a str),
}

/// Every mod's messages, for the reader of one language.
#[derive(Default)]
pub struct Messages {
    /// By mod, the best first, each with whether it is in the reader's language.
    bundles: BTreeMap<String, Vec<(Bundle, bool)>>,
}

fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        let byte =
            part.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = byte.unwrap_or((b'%', part));
        bytes.push(byte);
        bytes.extend(rest.bytes());
    }
    String::from_utf8_lossy(&bytes).into()
}

impl Messages {
    /// `pt-BR` falls back on `pt`, then on English, then on any other. Of two files for one language, the later wins.
    pub fn new(files: &[MessageFile], code: &str) -> Messages {
        let wanted = [code, code.split(['-', '_']).next().unwrap_or(code), ENGLISH];
        let mut ranked = BTreeMap::new();
        for file in files {
            let rank =
                wanted.iter().position(|code| code.eq_ignore_ascii_case(&file.code)).unwrap_or(wanted.len());
            let bundle =
                ranked.entry((&file.of, rank, &file.code)).or_insert_with(|| file::bundle(&file.code));
            bundle.add_resource_overriding(file.resource.clone());
        }
        let mut messages = Messages::default();
        for ((of, rank, _), bundle) in ranked {
            messages.bundles.entry(of.clone()).or_default().push((bundle, rank < 2));
        }
        messages
    }

    /// Those that a match's own mods bring.
    pub fn of(sources: &Sources, code: &str) -> Messages {
        // `moonkeep check` and the window report what is wrong with a file.
        let files = sources.mods().iter().flat_map(|package| MessageFile::all_in(package, &mut Vec::new()));
        Messages::new(&Vec::from_iter(files), code)
    }

    /// What the language of a file calls itself, if the file says.
    pub fn language_name(file: &MessageFile) -> Option<String> {
        let messages = Messages::new(std::slice::from_ref(file), &file.code);
        match messages.word(&format!("{}:{LANGUAGE_NAME}", file.of), 0) {
            Wording::Translated(name) => Some(name),
            _ => None,
        }
    }

    /// Whether a text may hold a message.
    #[inline]
    pub fn are_in(text: &str) -> bool {
        !text.is_ascii() && text.contains(OPEN)
    }

    /// The parts of a text, which may join messages and plain text.
    pub fn parts<'a>(&self, text: &'a str) -> Vec<Wording<'a>> {
        self.parts_at(text, 0)
    }

    /// A text with its messages in words, and the id of any that is unknown.
    pub fn expand(&self, text: &str) -> String {
        self.expand_at(text, 0)
    }

    fn parts_at<'a>(&self, mut text: &'a str, depth: usize) -> Vec<Wording<'a>> {
        let mut parts = Vec::new();
        while let Some((before, (inside, after))) =
            text.split_once(OPEN).and_then(|(before, rest)| Some((before, rest.split_once(CLOSE)?)))
        {
            parts.extend([Wording::Plain(before), self.word(inside, depth)]);
            text = after;
        }
        parts.push(Wording::Plain(text));
        parts.retain(|part| *part != Wording::Plain(""));
        parts
    }

    fn expand_at(&self, text: &str, depth: usize) -> String {
        let mut words = String::new();
        for part in self.parts_at(text, depth) {
            match part {
                Wording::Plain(part) | Wording::Unknown(part) => words += part,
                Wording::Translated(part) | Wording::Untranslated(part) => words += &part,
            }
        }
        words
    }

    fn word<'a>(&self, message: &'a str, depth: usize) -> Wording<'a> {
        let mut fields = message.split('|');
        let name = fields.next().unwrap_or_default();
        let found = name.split_once(':').filter(|_| depth <= DEEPEST).and_then(|(of, id)| {
            let mut bundles = self.bundles.get(of)?.iter();
            bundles
                .find_map(|(bundle, is_wanted)| Some((bundle, *is_wanted, bundle.get_message(id)?.value()?)))
        });
        let Some((bundle, is_wanted, pattern)) = found else { return Wording::Unknown(name) };
        let mut arguments = FluentArgs::new();
        for field in fields {
            let Some((key, value)) = field.split_once(['=', '#']) else { continue };
            let number =
                value.parse::<f64>().ok().filter(|it| field[key.len()..].starts_with('#') && it.abs() < 1e15);
            let scale = 10f64.powi(MOST_DECIMALS as i32);
            match number {
                Some(number) => {
                    arguments.set(key, number.trunc() + (number.fract() * scale).round() / scale + 0.0)
                }
                None => arguments.set(key, self.expand_at(&unescape(value), depth + 1)),
            }
        }
        // An argument that is missing shows as its name.
        let mut words = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned();
        words.truncate(words.floor_char_boundary(LONGEST));
        if is_wanted { Wording::Translated(words) } else { Wording::Untranslated(words) }
    }
}
