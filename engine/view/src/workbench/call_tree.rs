//! A profile's samples, added up by function and by line.

use std::collections::BTreeMap;
use std::time::Duration;

use moonkeep_sim::{Sample, Sampled};

use crate::action::SourceLine;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Function {
    /// Where it starts; none for the engine's.
    pub start: Option<SourceLine>,
    pub name: String,
}

impl Function {
    fn of(Sampled { name, place, .. }: &Sampled) -> Function {
        Function {
            start: place.clone().map(|(file, number)| SourceLine { file, number }),
            name: name.clone(),
        }
    }

    /// Many functions are called `run` or `tick`, so it has its file too. The engine's are told by their colour.
    pub fn label(&self) -> String {
        let Some(start) = &self.start else { return self.name.trim_start_matches("[engine] ").into() };
        let file = start.file.rsplit('/').next().unwrap_or_default();
        match self.name.starts_with(&start.file) {
            true => format!("{file}:{}", start.number),
            false => format!("{} {file}", self.name),
        }
    }
}

/// The calls of a function from one stack. Its callees are in a fixed order, so that a live graph stands still.
#[derive(Default)]
pub struct CallTree {
    pub time: Duration,
    /// By the line of a mod that was running or had called the engine, in this function itself.
    lines: BTreeMap<SourceLine, Duration>,
    pub callees: BTreeMap<Function, CallTree>,
}

impl CallTree {
    pub fn of<'a>(samples: impl Iterator<Item = &'a Sample>) -> CallTree {
        let mut root = CallTree::default();
        for Sample { stack, time, .. } in samples {
            let innermost = stack.iter().rposition(|frame| frame.place.is_some());
            let mut node = &mut root;
            node.time += *time;
            for (depth, frame) in stack.iter().enumerate() {
                node = node.callees.entry(Function::of(frame)).or_default();
                node.time += *time;
                if let Some((file, _)) = frame.place.as_ref().filter(|_| Some(depth) == innermost) {
                    *node.lines.entry(SourceLine { file: file.clone(), number: frame.line }).or_default() +=
                        *time;
                }
            }
        }
        root
    }

    pub fn at(&self, stack: &[Function]) -> Option<&CallTree> {
        stack.iter().try_fold(self, |node, function| node.callees.get(function))
    }

    /// The lines of this function and of all that it calls, the slowest first.
    pub fn slowest_lines(&self) -> Vec<(&SourceLine, Duration)> {
        let (mut sums, mut pending) = (BTreeMap::<_, Duration>::new(), vec![self]);
        while let Some(node) = pending.pop() {
            node.lines.iter().for_each(|(line, time)| *sums.entry(line).or_default() += *time);
            pending.extend(node.callees.values());
        }
        let mut lines = Vec::from_iter(sums);
        lines.sort_by_key(|(_, time)| std::cmp::Reverse(*time));
        lines
    }
}
