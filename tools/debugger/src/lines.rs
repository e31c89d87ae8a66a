//! Which line a breakpoint means: after an edit, and where no statement starts.

use std::ops::RangeInclusive;

use diffy::{DiffOptions, Line};

/// Where each line of one text is in another.
pub(crate) struct LineMap(Vec<u32>);

impl LineMap {
    pub fn between(old: &str, new: &str) -> Self {
        let plain = |text: &str| String::from_iter(text.lines().flat_map(|line| [line.trim(), "\n"]));
        let (old, new) = (plain(old), plain(new));
        if old == new {
            return Self(Vec::new());
        }
        // With all of the file as context, the one hunk holds every line.
        let patch = DiffOptions::new().set_context_len(old.len() + new.len()).create_patch(&old, &new);
        let lines: Vec<_> = patch.hunks().iter().flat_map(|hunk| hunk.lines()).collect();
        let is_kept = |line: &Line<str>| matches!(line, Line::Context(_));
        let (mut places, mut next) = (Vec::new(), 1);
        for run in lines.chunk_by(|first, second| !is_kept(first) && !is_kept(second)) {
            let gone = Vec::from_iter(run.iter().filter_map(|line| match line {
                Line::Context(text) | Line::Delete(text) => Some(*text),
                Line::Insert(_) => None,
            }));
            let come = Vec::from_iter(run.iter().filter_map(|line| match line {
                Line::Context(text) | Line::Insert(text) => Some(*text),
                Line::Delete(_) => None,
            }));
            places
                .extend(gone.iter().enumerate().map(|(at, line)| next + most_alike(line, at, &come) as u32));
            next += come.len() as u32;
        }
        Self(places)
    }

    pub fn follow(&self, line: u32) -> u32 {
        self.0.get(line.wrapping_sub(1) as usize).copied().unwrap_or(line)
    }
}

/// Which of the lines that replaced this one, the `at`th of its run, is its edited self.
fn most_alike(line: &str, at: usize, others: &[&str]) -> usize {
    const NEARBY: usize = 32;
    let likeness = |other: &str| {
        let head = line.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
        head + line.bytes().rev().zip(other.bytes().rev()).take_while(|(a, b)| a == b).count()
    };
    let near = at.min(others.len()).saturating_sub(NEARBY)..others.len().min(at + NEARBY);
    near.max_by_key(|place| (likeness(others[*place]), std::cmp::Reverse(place.abs_diff(at)))).unwrap_or(0)
}

/// Where a line of one text is in an edited one. A line that is gone gives way to the next.
pub fn follow_line(old: &str, new: &str, line: u32) -> u32 {
    LineMap::between(old, new).follow(line)
}

/// The first line of the statement that this line is part of, or else of the next one.
pub(crate) fn nearest_among(statements: &[RangeInclusive<u32>], line: u32) -> Option<u32> {
    statements.iter().find(|lines| *lines.end() >= line).map(|lines| *lines.start())
}

/// Where a breakpoint on each line of this text would stop.
pub fn nearest_statement(text: &str) -> impl Fn(u32) -> Option<u32> + use<> {
    let statements = moonkeep_script::statement_lines(text);
    move |line| nearest_among(&statements, line)
}
