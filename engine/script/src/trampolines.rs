//! Makes the functions that start on some lines into relays, which `patch.module` can redirect. It comes before the
//! rewriter, only for a file that is patched, and like it inserts text within lines.

use std::ops::RangeInclusive;

use full_moon::ast::{AnonymousFunction, FunctionBody, Stmt};
use full_moon::node::Node;
use full_moon::visitors::Visitor;

use crate::parser_stack::with_parser_stack;

/// The source must be one that Luau has compiled, which bounds its nesting.
pub fn with_relays(source: &str, lines: &[usize]) -> String {
    let mut finder = Finder { lines, insertions: Vec::new() };
    with_parser_stack(|| {
        finder.visit_ast(full_moon::parse_fallible(source, full_moon::LuaVersion::luau()).ast())
    });
    finder.insertions.sort();
    let (mut out, mut copied) = (String::new(), 0);
    for (at, text) in &finder.insertions {
        out.extend([&source[copied..*at], text]);
        copied = *at;
    }
    out + &source[copied..]
}

struct Finder<'a> {
    lines: &'a [usize],
    insertions: Vec<(usize, String)>,
}

impl Finder<'_> {
    /// The bytes of a function, if it is wanted. Luau's line for it lies between its first word and its parameters.
    fn wanted(&self, function: &impl Node, body: &FunctionBody) -> Option<(usize, usize)> {
        let start = function.start_position()?;
        let head = RangeInclusive::new(start.line(), body.start_position()?.line());
        let end = body.end_token().token().end_position().bytes();
        self.lines.iter().any(|line| head.contains(line)).then_some((start.bytes(), end))
    }
}

impl Visitor for Finder<'_> {
    fn visit_anonymous_function(&mut self, function: &AnonymousFunction) {
        if let Some((start, end)) = self.wanted(function, function.body()) {
            self.insertions.extend([(start, " __relay(".into()), (end, ")".into())]);
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        let (path, body) = match statement {
            Stmt::LocalFunction(function) => (vec![function.name()], function.body()),
            Stmt::FunctionDeclaration(function) => {
                let name = function.name();
                (name.names().iter().chain(name.method_name()).collect(), function.body())
            }
            _ => return,
        };
        if let Some((_, end)) = self.wanted(statement, body) {
            let name = path.iter().map(|part| part.token().to_string()).collect::<Vec<_>>().join(".");
            // Luau does not inline a local that is assigned.
            self.insertions.push((end, format!(" do {name} = __relay({name}) end ")));
        }
    }
}
