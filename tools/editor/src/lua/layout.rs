//! Breaks the lines that an edit made too long, as a formatter would. Other lines are left alone.

use std::collections::HashSet;
use std::ops::Range;

use super::splice::{line_end_of, line_start, replace};
use super::{Node, Outline};

const WIDTH: usize = 110;
const INDENT: &str = "  ";

struct Wrapper<'a> {
    source: &'a str,
    old_lines: HashSet<&'a str>,
    newline: &'static str,
    changes: Vec<(Range<usize>, String)>,
}

/// `source` with each long line that `before` did not have spread over several.
pub fn wrap_new_lines(before: &str, source: &str, outline: &Outline) -> String {
    let (old_lines, newline) = (before.lines().collect(), line_end_of(source));
    let mut wrapper = Wrapper { source, old_lines, newline, changes: Vec::new() };
    let outermost = outline.declarations.iter().filter(|declaration| declaration.stands_alone);
    outermost.for_each(|declaration| wrapper.visit(&declaration.table));
    wrapper.changes.into_iter().rfold(source.into(), |source, (span, text)| replace(&source, span, &text))
}

impl Wrapper<'_> {
    fn visit(&mut self, node: &Node) {
        let (table, source) = (node.unmarked(), self.source);
        if source[table.span.clone()].contains('\n') {
            return table.entries().iter().for_each(|entry| self.visit(&entry.node));
        }
        let line = source[line_start(source, table.span.start)..].lines().next().unwrap_or_default();
        if line.chars().count() > WIDTH && !self.old_lines.contains(line) {
            let broken = self.broken(table, &line[..line.len() - line.trim_start().len()]);
            self.changes.push((table.span.clone(), broken));
        }
    }

    /// A table that was on one line, with a line for each entry.
    fn broken(&self, table: &Node, indent: &str) -> String {
        let (source, newline, entries) = (self.source, self.newline, table.entries());
        let starts = entries.iter().map(|entry| entry.start).chain([table.span.end]);
        let ends = [table.span.start].into_iter().chain(entries.iter().map(|entry| entry.node.span.end));
        if entries.is_empty() || ends.zip(starts).any(|(end, start)| source[end..start].contains("--")) {
            return source[table.span.clone()].into();
        }
        let (deeper, mut text) = (format!("{indent}{INDENT}"), format!("{{{newline}"));
        for entry in entries {
            let (inner, end) = (entry.node.unmarked(), entry.node.span.end);
            let mut line = source[entry.start..end].to_owned();
            if deeper.len() + line.chars().count() >= WIDTH {
                let (key, after) = (&source[entry.start..inner.span.start], &source[inner.span.end..end]);
                line = [key, &self.broken(inner, &deeper), after].concat();
            }
            text.extend([&deeper, &line, ",", newline]);
        }
        text + indent + "}"
    }
}
