//! Waits' labels. A script that is waiting finds its place again by one, however its steps are edited.

use std::collections::BTreeSet;
use std::ops::Range;

use super::edit::{Splice, splice};
use super::templates::free_name;
use crate::lua::statements::{Block, Call, Expression, Statement};
use crate::lua::{self, scripts};
use crate::value::short;

const WAITS: [&str; 4] = ["wait", "wait_until", "wait_for", "wait_any"];

pub(crate) fn wait_of(step: &Statement) -> Option<&Call> {
    step.call().filter(|call| WAITS.contains(&&*call.callee) && !call.arguments.is_empty())
}

/// As the engine reads it: the last argument, unless that is the entity of a `wait_for`.
fn label_of(wait: &Call) -> Option<&Expression> {
    let is_entity =
        |last: &Expression| wait.callee == "wait_for" && wait.arguments.len() == 2 && last.text().is_none();
    wait.arguments[1..].last().filter(|last| !is_entity(last))
}

/// The labels of one script.
pub(crate) struct Labels(BTreeSet<String>);

impl Labels {
    pub fn of(body: &Block) -> Labels {
        let mut taken = BTreeSet::new();
        body.walk(&mut |step| {
            taken.extend(wait_of(step).and_then(label_of).and_then(Expression::text).map(str::to_owned))
        });
        Labels(taken)
    }

    /// Takes one that is free, as Lua.
    fn take(&mut self, like: &str) -> String {
        let stem =
            like.rsplit_once('_').filter(|(_, count)| count.parse::<u32>().is_ok()).map_or(like, |it| it.0);
        let label = free_name(stem, |label| self.0.contains(label));
        self.0.insert(label.clone());
        lua::quote(&label)
    }

    /// What gives a step a label, if it is a wait that has none.
    pub fn add_to(&mut self, step: &Statement, source: &str) -> Vec<Splice> {
        let Some(wait) = wait_of(step).filter(|wait| label_of(wait).is_none()) else { return Vec::new() };
        let (first, end) = (&wait.arguments[0], wait.arguments[wait.arguments.len() - 1].span.end);
        let named = first.call().and_then(|call| call.arguments.first()).unwrap_or(first).text();
        let label = self.take(named.map_or(if wait.callee == "wait" { "pause" } else { "until" }, short));
        match wait.brackets {
            Some(_) => vec![(end..end, format!(", {label}"))],
            None => {
                let gap = source[..first.span.start].trim_end_matches([' ', '\t']).len()..first.span.start;
                vec![(gap, "(".into()), (end..end, format!(", {label})"))]
            }
        }
    }

    /// New steps, with a label of its own for each wait.
    pub fn fit(&mut self, lua: &str) -> String {
        let (steps, mut splices) = (scripts::statements(lua).unwrap_or_default(), Vec::new());
        steps.walk(
            &mut |step| match wait_of(step).and_then(label_of).and_then(|it| Some((it, it.text()?))) {
                Some((_, text)) if self.0.insert(text.into()) => {}
                Some((label, text)) => splices.push((label.span.clone(), self.take(text))),
                None => splices.extend(self.add_to(step, lua)),
            },
        );
        splice(lua, &splices)
    }
}

/// Where some bytes are once labels have been added.
pub(crate) fn shifted(span: &Range<usize>, labels: &[Splice]) -> Range<usize> {
    let moved = |at: usize, is_before: &dyn Fn(&Range<usize>) -> bool| {
        let before = labels.iter().filter(|(old, _)| is_before(old));
        before.fold(at, |at, (old, new)| at + new.len() - old.len())
    };
    let start = moved(span.start, &|old| old.end <= span.start);
    start..moved(span.end, &|old| old.start < span.end).max(start)
}
