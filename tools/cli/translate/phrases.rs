//! Finds the text in a mod's files that players may read. It goes by how a text looks, so it can miss a lone word
//! in lower case; the window warns of those as it meets them.

use std::collections::BTreeSet;

use full_moon::ast::{BinOp, Call, Expression, Field, FunctionArgs, FunctionCall, Prefix, Suffix};
use full_moon::node::Node;
use full_moon::tokenizer::{TokenReference, TokenType};
use full_moon::visitors::Visitor;
use serde_json::Value;

/// Stands for a value until the placeholders are numbered.
const HOLE: char = '\u{1}';
const MOST_READINGS: usize = 32;
/// Calls whose text is for modders, and options that hold no English for players.
const UNSHOWN_CALLS: [&str; 6] = ["require", "error", "assert", "print", "problem", "validate"];
const UNSHOWN_METHODS: [&str; 5] = ["find", "match", "gmatch", "gsub", "split"];
const UNSHOWN_KEYS: [&str; 5] = ["doc", "notes", "rows", "legend", "layers"];

/// A text with its placeholders numbered, if it looks like English and not like a name or a pattern.
pub fn phrase(text: &str) -> Option<String> {
    let (mut phrase, mut holes, mut rest) = (String::new(), 0, text.trim());
    while let Some(letter) = rest.chars().next() {
        let is_figure = |each: char| each.is_ascii_digit() || "+-.".contains(each);
        let format = rest.strip_prefix('%').map(|rest| rest.trim_start_matches(is_figure));
        let field = rest
            .strip_prefix('{')
            .map(|rest| rest.trim_start_matches(|each: char| each.is_alphanumeric() || "_%".contains(each)));
        let after = format.and_then(|rest| rest.strip_prefix(['d', 'i', 's', 'g', 'f', 'x']));
        match after.or(field.and_then(|rest| rest.strip_prefix('}'))).or(rest.strip_prefix(HOLE)) {
            Some(after) => {
                (holes, rest) = (holes + 1, after);
                phrase += &format!("{{{holes}}}");
            }
            None => {
                phrase.push(letter);
                rest = &rest[if rest.starts_with("%%") { 2 } else { letter.len_utf8() }..];
            }
        }
    }
    let is_prose = text.contains(' ') || phrase.starts_with(char::is_uppercase);
    // Notes of music and rows of a picture have no word of two letters with one in lower case.
    let mut words = phrase.split(|each: char| !each.is_alphanumeric());
    let has_word = words.any(|word| {
        word.len() > 1 && word.chars().all(char::is_alphabetic) && word.contains(char::is_lowercase)
    });
    (is_prose && has_word && holes <= 9).then_some(phrase)
}

fn literal(token: &TokenReference) -> String {
    let TokenType::StringLiteral { literal, .. } = token.token_type() else { return String::new() };
    literal.replace("\\n", "\n").replace("\\\"", "\"").replace("\\'", "'")
}

fn bytes(node: impl Node) -> std::ops::Range<usize> {
    node.range().map_or(0..0, |(start, end)| start.bytes()..end.bytes())
}

#[derive(Default)]
struct Finder {
    found: Vec<String>,
    /// The parts of the file that are not for players.
    unshown: Vec<std::ops::Range<usize>>,
    /// Where the literals start that have been read as part of something longer.
    read: BTreeSet<usize>,
}

impl Finder {
    /// The texts that an expression may come to.
    fn readings(&mut self, expression: &Expression) -> Vec<String> {
        match expression {
            Expression::String(token) if self.read.insert(bytes(token).start) => vec![literal(token)],
            Expression::Parentheses { expression, .. } => self.readings(expression),
            Expression::BinaryOperator { binop: BinOp::And(_), rhs, .. } => self.readings(rhs),
            Expression::BinaryOperator { lhs, binop: BinOp::Or(_), rhs } => {
                [self.readings(lhs), self.readings(rhs)].concat()
            }
            Expression::BinaryOperator { lhs, binop: BinOp::TwoDots(_), rhs } => {
                let (starts, ends) = (self.readings(lhs), self.readings(rhs));
                let joined =
                    starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")));
                joined.take(MOST_READINGS).collect()
            }
            _ => vec![HOLE.into()],
        }
    }

    fn note(&mut self, place: usize, readings: Vec<String>) {
        if !self.unshown.iter().any(|part| part.contains(&place)) {
            self.found.extend(readings.iter().filter_map(|text| phrase(text)));
        }
    }
}

impl Visitor for Finder {
    fn visit_expression(&mut self, expression: &Expression) {
        let readings = self.readings(expression);
        self.note(bytes(expression).start, readings);
    }

    fn visit_function_args(&mut self, arguments: &FunctionArgs) {
        if let FunctionArgs::String(token) = arguments {
            self.note(bytes(token).start, vec![literal(token)]);
        }
    }

    fn visit_function_call(&mut self, call: &FunctionCall) {
        let is_among =
            |name: &TokenReference, names: &[&str]| names.contains(&name.token().to_string().as_str());
        if matches!(call.prefix(), Prefix::Name(name) if is_among(name, &UNSHOWN_CALLS)) {
            self.unshown.push(bytes(call));
        }
        for suffix in call.suffixes() {
            if matches!(suffix, Suffix::Call(Call::MethodCall(method)) if is_among(method.name(), &UNSHOWN_METHODS))
            {
                self.unshown.push(bytes(suffix));
            }
        }
    }

    fn visit_field(&mut self, field: &Field) {
        if matches!(field, Field::NameKey { key, .. } if UNSHOWN_KEYS.contains(&key.token().to_string().as_str()))
        {
            self.unshown.push(bytes(field));
        }
    }
}

pub fn in_lua(source: &str) -> Vec<String> {
    let mut finder = Finder::default();
    if source.lines().any(|line| line.trim() == "-- translate: no") {
        return finder.found;
    }
    if let Ok(file) = full_moon::parse(source) {
        finder.visit_ast(&file);
    }
    finder.found
}

pub fn in_json(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => phrase(text).into_iter().collect(),
        Value::Array(items) => items.iter().flat_map(in_json).collect(),
        Value::Object(members) => {
            let shown = members.iter().filter(|(key, _)| !UNSHOWN_KEYS.contains(&key.as_str()));
            shown.flat_map(|(_, value)| in_json(value)).collect()
        }
        _ => Vec::new(),
    }
}
