//! Changes to one entry of a table, or one statement, that follow the layout around them.

use std::ops::Range;

use super::literal::member;
use super::{Declaration, Entry, Node, Outline};

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Key(String),
    Index(usize),
}

/// What happens at the end of a path. Values are Lua text.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Tables on the way are made if they are missing.
    Set(String),
    Insert(String),
    Delete,
}

/// The source with one change made inside `table`.
pub fn apply(source: &str, table: &Node, path: &[Step], change: &Change) -> String {
    let Some((step, rest)) = path.split_first() else { return source.into() };
    let (table, count) = (table.unmarked(), table.entries().len());
    let index = match step {
        Step::Key(key) => table.position(key),
        Step::Index(index) => Some(*index).filter(|index| *index < count),
    };
    match (index.map(|index| (index, &table.entries()[index].node)), change) {
        (Some((_, node)), _) if !rest.is_empty() && node.is_table() => apply(source, node, rest, change),
        (Some((index, _)), Change::Delete) if rest.is_empty() => delete(source, table, index),
        (_, Change::Delete) => source.into(),
        (Some((_, node)), Change::Set(lua)) => replace(source, node.span.clone(), &nest(rest, lua)),
        (_, Change::Set(lua) | Change::Insert(lua)) => {
            insert(source, table, index.unwrap_or(count), &entry(step, &nest(rest, lua)))
        }
    }
}

fn entry(step: &Step, lua: &str) -> String {
    if let Step::Key(key) = step { member(key, lua) } else { lua.into() }
}

/// `lua` inside a table for each step of the path.
pub fn nest(path: &[Step], lua: &str) -> String {
    path.iter().rfold(lua.into(), |inner, step| format!("{{ {} }}", entry(step, &inner)))
}

pub(super) fn replace(source: &str, span: Range<usize>, text: &str) -> String {
    [&source[..span.start], text, &source[span.end..]].concat()
}

pub fn line_end_of(source: &str) -> &'static str {
    if source.contains("\r\n") { "\r\n" } else { "\n" }
}

pub(crate) fn line_start(source: &str, at: usize) -> usize {
    source[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// The indent before `at`, if nothing else is before it on its line.
fn indent(source: &str, at: usize) -> Option<&str> {
    Some(&source[line_start(source, at)..at]).filter(|before| before.trim().is_empty())
}

/// Where the next line starts, if nothing is after `at` on its own.
fn next_line(source: &str, at: usize) -> Option<usize> {
    let end = source[at..].find('\n').map_or(source.len(), |length| at + length + 1);
    source[at..end].trim().is_empty().then_some(end)
}

fn insert(source: &str, table: &Node, index: usize, text: &str) -> String {
    let (entries, close, newline) = (table.entries(), table.span.end - 1, line_end_of(source));
    let put = |at: usize, text: String| replace(source, at..at, &text);
    if let Some(next) = entries.get(index) {
        return match indent(source, next.start) {
            Some(indent) => put(next.start, format!("{text},{newline}{indent}")),
            None => put(next.start, format!("{text}, ")),
        };
    }
    let Some(last) = entries.last() else {
        return match source[table.span.start + 1..close].trim() {
            "" => replace(source, table.span.clone(), &format!("{{ {text} }}")),
            _ => put(table.span.start + 1, format!(" {text},")),
        };
    };
    let (Some(indent), Some(_)) = (indent(source, last.start), indent(source, close)) else {
        return put(last.node.span.end, format!(", {text}"));
    };
    let added = put(line_start(source, close), format!("{indent}{text},{newline}"));
    let end = last.node.span.end;
    if last.comma.is_some() { added } else { replace(&added, end..end, ",") }
}

fn delete(source: &str, table: &Node, index: usize) -> String {
    let (entries, inside) = (table.entries(), table.span.start + 1..table.span.end - 1);
    let Entry { start, ref node, comma, .. } = entries[index];
    let end = comma.unwrap_or(node.span.end);
    if [inside.start..start, end..inside.end].into_iter().all(|gap| source[gap].trim().is_empty()) {
        return replace(source, inside, "");
    }
    if let (Some(_), Some(next_line)) = (indent(source, start), next_line(source, end)) {
        return replace(source, line_start(source, start)..next_line, "");
    }
    match index.checked_sub(1).map(|before| entries[before].node.span.end) {
        Some(before) if comma.is_none() && source[before..start].trim().len() == 1 => {
            replace(source, before..end, "")
        }
        _ => replace(source, start..source.len() - source[end..].trim_start_matches(' ').len(), ""),
    }
}

/// Adds a statement after the file's last one, and before its `return`.
pub fn add_statement(source: &str, outline: &Outline, statement: &str) -> String {
    let (newline, at) = (line_end_of(source), outline.returns_at.unwrap_or(source.len()));
    let (before, after) = (source[..at].trim_end(), &source[at..]);
    let statement = statement.replace('\n', newline);
    let gap = if before.is_empty() { String::new() } else { newline.repeat(2) };
    format!("{before}{gap}{statement}{newline}{}{after}", if after.is_empty() { "" } else { newline })
}

/// Takes a declaration out, with the blank line that set it apart.
pub fn remove_statement(source: &str, declaration: &Declaration) -> String {
    let Range { start, end } = declaration.span;
    let (Some(_), Some(end)) = (indent(source, start), next_line(source, end)) else {
        return replace(source, start..end, "");
    };
    let start = line_start(source, start);
    let blank_above =
        start.checked_sub(1).filter(|at| indent(source, *at).is_some()).map(|at| line_start(source, at));
    match (blank_above, next_line(source, end)) {
        (Some(above), Some(_)) => replace(source, above..end, ""),
        (None, Some(below)) if start == 0 => source[below..].into(),
        _ => replace(source, start..end, ""),
    }
}
