//! A file's tokens by their place, and edits to its text that keep every line where it is.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use full_moon::ast::Ast;
use full_moon::tokenizer::{Token, TokenReference, TokenType};
use full_moon::visitors::Visitor;
use xxhash_rust::xxh3::Xxh3;

pub(super) use crate::rewrite::{line, name, start};

/// Bytes of the source.
pub(super) type Span = Range<usize>;

pub(super) fn finish(token: &TokenReference) -> usize {
    token.token().end_position().bytes()
}

/// Any text as a Lua string on one line.
pub(super) fn quoted(text: &str) -> String {
    let mut out = String::from("'");
    for each in text.chars() {
        match each {
            // Writing to a string cannot fail.
            '\'' | '\\' | '\0'..' ' => drop(write!(out, "\\{:03}", u32::from(each))),
            _ => out.push(each),
        }
    }
    out + "'"
}

/// Every token but spaces and comments, in order.
pub(super) struct Tokens<'a> {
    pub source: &'a str,
    spans: Vec<Span>,
}

impl<'a> Tokens<'a> {
    pub fn of(source: &'a str, tree: &Ast) -> Self {
        let mut tokens = Self { source, spans: Vec::new() };
        tokens.visit_ast(tree);
        tokens.spans.sort_unstable_by_key(|span| span.start);
        tokens
    }

    pub fn has_engine_names(&self) -> bool {
        self.spans.iter().any(|span| self.source[span.clone()].starts_with("__mk"))
    }

    /// Where the last token before this place ends.
    pub fn end_before(&self, place: usize) -> usize {
        let count = self.spans.partition_point(|span| span.start < place);
        count.checked_sub(1).map_or(0, |last| self.spans[last].end)
    }

    /// A hash of what is written here, leaving out all that a formatter would change.
    pub fn hash(&self, within: Span) -> u32 {
        let first = self.spans.partition_point(|span| span.start < within.start);
        let mut hasher = Xxh3::new();
        for span in self.spans[first..].iter().take_while(|span| span.end <= within.end) {
            let text = &self.source[span.clone()];
            if !["(", ")", ",", ";"].contains(&text) {
                hasher.update(text.replace('\'', "\"").replace('\r', "").as_bytes());
                hasher.update(&[0]);
            }
        }
        hasher.digest() as u32
    }
}

impl Visitor for Tokens<'_> {
    fn visit_token(&mut self, token: &Token) {
        if !token.token_type().is_trivia() && *token.token_type() != TokenType::Eof {
            self.spans.push(token.start_position().bytes()..token.end_position().bytes());
        }
    }
}

/// Edits at one place are made in the order in which they were added.
#[derive(Default)]
pub(super) struct Edits {
    list: Vec<(Span, String)>,
    bytes: usize,
}

impl Edits {
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn replace(&mut self, span: Span, text: impl Into<String>) {
        let text = text.into();
        self.bytes += text.len();
        self.list.push((span, text));
    }

    pub fn append(&mut self, other: Self) {
        self.bytes += other.bytes;
        self.list.extend(other.list);
    }

    /// How much text they add.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn apply(mut self, source: &str) -> Cow<'_, str> {
        if self.list.is_empty() {
            return source.into();
        }
        self.list.sort_by_key(|(span, _)| span.start);
        let (mut out, mut copied) = (String::new(), 0);
        for (span, text) in &self.list {
            out.push_str(&source[copied.min(span.start)..span.start]);
            // The lines come first, since a bracket that starts a line would not belong to the name before it.
            out.extend(source[span.clone()].matches('\n'));
            out.extend([" ", text, " "]);
            copied = copied.max(span.end);
        }
        (out + &source[copied..]).into()
    }
}
