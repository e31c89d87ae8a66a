//! Translates finished English text. The rules and the screens write English, and know nothing of this.

use std::collections::HashMap;

/// Longer text is only looked up whole.
const LONGEST_PARSED: usize = 600;
/// How many parts and ways of matching are tried for one text.
const MOST_STEPS: u32 = 4000;
/// A part with no translation may stay as it is, as a name does, if it has no more words than this.
const NAME_WORDS: usize = 3;
/// Where texts that were joined may come apart, with how many of the bytes stay on the left.
const JOINTS: [(&str, usize); 7] =
    [("\n", 0), ("  ", 0), (". ", 1), ("! ", 1), (": ", 0), (", ", 0), (" (", 0)];

#[derive(Clone, Copy)]
struct Placeholder {
    number: u8,
    /// Written `{=1}`: its value is a name that someone chose, and stays as it is.
    is_name: bool,
}

/// Text with placeholders: `words` has one more item than `holes`.
#[derive(Clone, Default)]
struct Pattern {
    words: Vec<String>,
    holes: Vec<Placeholder>,
}

impl Pattern {
    fn read(mut text: &str) -> Pattern {
        let mut pattern = Pattern::default();
        let hole_at = |text: &str, at: usize| match text.as_bytes()[at..] {
            [b'{', number @ b'1'..=b'9', b'}', ..] => Some((at, Placeholder { number, is_name: false })),
            [b'{', b'=', number @ b'1'..=b'9', b'}', ..] => Some((at, Placeholder { number, is_name: true })),
            _ => None,
        };
        while let Some((at, hole)) = (0..text.len()).find_map(|at| hole_at(text, at)) {
            pattern.words.push(text[..at].into());
            pattern.holes.push(hole);
            text = &text[at + 3 + usize::from(hole.is_name)..];
        }
        pattern.words.push(text.into());
        pattern
    }

    fn place_of(&self, hole: &Placeholder) -> Option<usize> {
        self.holes.iter().position(|other| other.number == hole.number)
    }

    fn weight(&self) -> usize {
        self.words.iter().map(String::len).sum()
    }
}

#[derive(Clone, Default)]
pub struct Phrasebook {
    whole: HashMap<String, String>,
    /// The English and its translation. Those with the most words come first, and then the latest.
    patterns: Vec<(Pattern, Pattern)>,
}

/// Numbers, signs and the names of single keys are the same in every language.
fn is_wordless(text: &str) -> bool {
    !text.chars().zip(text.chars().skip(1)).any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
}

fn with_first<I: Iterator<Item = char>>(text: &str, change: fn(char) -> I) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(change).chain(letters).collect()
}

impl Phrasebook {
    /// A later translation of a text wins. An empty one is none.
    pub fn add(&mut self, english: &str, translation: &str) -> Result<(), String> {
        let (mut from, to) = (Pattern::read(english), Pattern::read(translation));
        for hole in &mut from.holes {
            hole.is_name = to.place_of(hole).is_some_and(|place| to.holes[place].is_name);
        }
        if let Some(hole) = to.holes.iter().find(|hole| from.place_of(hole).is_none()) {
            return Err(format!(
                "the translation has {{{}}}, which the English lacks",
                char::from(hole.number)
            ));
        } else if from.weight() == 0 {
            return Err("the English has nothing but placeholders".into());
        } else if translation.is_empty() {
            return Ok(());
        }
        self.whole.insert(english.into(), translation.into());
        if !from.holes.is_empty() {
            let at = self.patterns.partition_point(|(other, _)| other.weight() > from.weight());
            self.patterns.insert(at, (from, to));
        }
        Ok(())
    }

    /// Whether every part of it has a translation.
    pub fn covers(&self, text: &str) -> bool {
        Search::new(self, false).text(text).is_some()
    }

    /// Short parts with no translation, such as players' names, stay as they are.
    pub fn translate(&self, text: &str) -> Option<String> {
        Search::new(self, false).text(text).or_else(|| Search::new(self, true).text(text))
    }
}

struct Search<'a> {
    book: &'a Phrasebook,
    keeps_names: bool,
    tried: HashMap<&'a str, Option<String>>,
    steps: u32,
}

impl<'a> Search<'a> {
    fn new(book: &'a Phrasebook, keeps_names: bool) -> Search<'a> {
        Search { book, keeps_names, tried: HashMap::new(), steps: 0 }
    }

    fn is_spent(&mut self) -> bool {
        self.steps += 1;
        self.steps > MOST_STEPS
    }

    fn text(&mut self, text: &'a str) -> Option<String> {
        if let Some(found) = self.book.whole.get(text) {
            return Some(found.clone());
        } else if is_wordless(text) {
            return Some(text.into());
        } else if let Some(found) = self.book.whole.get(&with_first(text, char::to_uppercase)) {
            return Some(with_first(found, char::to_lowercase));
        } else if let Some(known) = self.tried.get(text) {
            return known.clone();
        } else if text.len() > LONGEST_PARSED || self.is_spent() {
            return None;
        }
        let found = self.by_pattern(text).or_else(|| self.by_parts(text));
        self.tried.insert(text, found.clone());
        found
    }

    fn part(&mut self, part: &'a str) -> Option<String> {
        let is_name = self.keeps_names && part.split_whitespace().count() <= NAME_WORDS;
        self.text(part).or(is_name.then(|| part.into()))
    }

    fn by_pattern(&mut self, text: &'a str) -> Option<String> {
        let book = self.book;
        book.patterns.iter().find_map(|(from, to)| {
            let (first, is_lower) = (from.words.first()?, text.starts_with(char::is_lowercase));
            let lowered =
                (is_lower && !text.starts_with(first)).then(|| with_first(first, char::to_lowercase));
            let rest =
                text.strip_prefix(lowered.as_ref().unwrap_or(first))?.strip_suffix(from.words.last()?)?;
            let values = self.fit(rest, &from.holes, &from.words[1..from.words.len() - 1])?;
            let mut translation = to.words[0].clone();
            for (hole, words) in to.holes.iter().zip(&to.words[1..]) {
                translation += &values[from.place_of(hole)?];
                translation += words;
            }
            Some(if lowered.is_some() { with_first(&translation, char::to_lowercase) } else { translation })
        })
    }

    /// The translated values that, with these words between them, make up the text.
    fn fit(&mut self, text: &'a str, holes: &[Placeholder], between: &[String]) -> Option<Vec<String>> {
        let (hole, later_holes) = holes.split_first()?;
        let value = |search: &mut Self, text: &'a str| match hole.is_name {
            true => Some(text.into()),
            // A value never reaches into the next line or column.
            false => search.part(text).filter(|_| !text.contains('\n') && !text.contains("  ")),
        };
        let Some((words, later)) = between.split_first() else { return Some(vec![value(self, text)?]) };
        text.match_indices(words.as_str()).find_map(|(at, _)| {
            if self.is_spent() {
                return None;
            }
            let mut values = vec![value(self, &text[..at])?];
            values.extend(self.fit(&text[at + words.len()..], later_holes, later)?);
            Some(values)
        })
    }

    fn by_parts(&mut self, text: &'a str) -> Option<String> {
        let joints = JOINTS.iter().flat_map(|&(joint, kept)| {
            text.match_indices(joint).map(move |(at, _)| (at + kept, at + joint.len()))
        });
        // A bullet, a time or a count at either end comes off too.
        let is_edge = |&(at, after): &(usize, usize)| is_wordless(&text[..at]) || is_wordless(&text[after..]);
        let edges = text.match_indices(' ').map(|(at, _)| (at, at + 1)).filter(is_edge);
        let stop = text.strip_suffix(['.', ':', ')']).map(|rest| (rest.len(), text.len()));
        joints.chain(edges).chain(stop).find_map(|(at, after)| {
            let (left, right) = (&text[..at], &text[after..]);
            let is_known = |search: &mut Self, part| !is_wordless(part) && search.text(part).is_some();
            if !is_known(self, left) && !is_known(self, right) {
                return None;
            }
            Some(self.part(left)? + &text[at..after] + &self.part(right)?)
        })
    }
}
