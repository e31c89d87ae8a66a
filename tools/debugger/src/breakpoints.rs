//! The breakpoints that a person has set. Those on lines keep the text that they were set in, so they can be placed
//! in any earlier or later version of it.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use moonkeep_base::Problem;
use moonkeep_mods::Sources;
use serde::Serialize;

use crate::lines::{LineMap, nearest_statement};

/// Which of the times that a breakpoint is reached count: `3`, `>= 3`, `< 3` or `% 3`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct HitCount {
    least: u32,
    most: u32,
    every: u32,
}

impl FromStr for HitCount {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let (sign, digits) = text.split_at(text.find(|each: char| each.is_ascii_digit()).unwrap_or(0));
        let any = Self { least: 0, most: u32::MAX, every: 1 };
        match (sign.trim(), digits.trim().parse::<u32>()) {
            ("" | "=" | "==", Ok(count)) => Ok(Self { least: count, most: count, ..any }),
            (">=", Ok(least)) => Ok(Self { least, ..any }),
            (">", Ok(count)) => Ok(Self { least: count.saturating_add(1), ..any }),
            ("<=", Ok(most)) => Ok(Self { most, ..any }),
            ("<", Ok(count)) => Ok(Self { most: count.saturating_sub(1), ..any }),
            ("%", Ok(every @ 1..)) => Ok(Self { every, ..any }),
            _ => Err(Problem::new(format!("{text:?} is not a hit count")).hint("write 3, >= 3, < 3 or % 3")),
        }
    }
}

/// What sets a breakpoint off.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Trigger {
    Line(u32),
    /// A change of the value at a path, as `moonkeep why` takes it.
    Write(String),
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Breakpoint {
    pub trigger: Trigger,
    /// An expression. For a write, it also sees `old` and `new`.
    pub condition: Option<String>,
    pub hit_count: Option<HitCount>,
    /// A message to log in place of stopping, with expressions in braces.
    pub log: Option<String>,
}

impl Breakpoint {
    pub fn at(line: u32) -> Self {
        Self { trigger: Trigger::Line(line), condition: None, hit_count: None, log: None }
    }

    pub fn on_write(path: &str) -> Self {
        Self { trigger: Trigger::Write(path.into()), ..Self::at(0) }
    }

    pub fn when(self, condition: &str) -> Self {
        Self { condition: Some(condition.into()), ..self }
    }

    pub fn line(&self) -> Option<u32> {
        if let Trigger::Line(line) = self.trigger { Some(line) } else { None }
    }
}

/// A breakpoint under some rules, as `debugger/points.lua` takes it.
#[derive(Clone, Serialize)]
pub(crate) struct Placed {
    id: u32,
    file: String,
    line: Option<u32>,
    path: Option<String>,
    condition: Option<String>,
    hit_count: Option<HitCount>,
    log: Option<String>,
    hits: u32,
}

#[derive(Default)]
struct Group {
    text: String,
    members: Vec<(u32, Breakpoint)>,
}

/// The name of the group that is in no file.
const WRITES: &str = "";

#[derive(Default)]
pub struct Breakpoints {
    /// By `mod/path`.
    groups: BTreeMap<String, Group>,
    last_id: u32,
    hits: BTreeMap<u32, u32>,
    /// As they were last placed.
    placed: Option<(Arc<Sources>, Vec<Placed>)>,
}

impl Breakpoints {
    /// Replaces those of the file `mod/path`, whose lines are those of this text. It gives their ids. One that is as it
    /// was keeps its id and its count of hits.
    pub fn set(&mut self, file: &str, text: &str, breakpoints: Vec<Breakpoint>) -> Vec<u32> {
        self.follow(file, text);
        let mut earlier = self.groups.remove(file).unwrap_or_default().members;
        let mut members = Vec::new();
        for breakpoint in breakpoints {
            members.push(match earlier.iter().position(|(_, other)| *other == breakpoint) {
                Some(same) => earlier.remove(same),
                None => {
                    self.last_id += 1;
                    (self.last_id, breakpoint)
                }
            });
        }
        let ids = members.iter().map(|(id, _)| *id).collect();
        if !members.is_empty() {
            self.groups.insert(file.into(), Group { text: text.into(), members });
        }
        self.placed = None;
        ids
    }

    /// The same for those on writes.
    pub fn set_writes(&mut self, breakpoints: Vec<Breakpoint>) -> Vec<u32> {
        self.set(WRITES, "", breakpoints)
    }

    /// Moves a file's breakpoints with their lines, now that this is its text.
    pub fn follow(&mut self, file: &str, text: &str) {
        let Some(group) = self.groups.get_mut(file).filter(|group| group.text != text) else { return };
        let map = LineMap::between(&std::mem::replace(&mut group.text, text.into()), text);
        for (_, breakpoint) in &mut group.members {
            if let Trigger::Line(line) = &mut breakpoint.trigger {
                *line = map.follow(*line);
            }
        }
        self.placed = None;
    }

    /// A file's, each with its id.
    pub fn in_file(&self, file: &str) -> &[(u32, Breakpoint)] {
        self.groups.get(file).map_or(&[], |group| &group.members)
    }

    pub fn writes(&self) -> &[(u32, Breakpoint)] {
        self.in_file(WRITES)
    }

    /// Empty text takes a condition away.
    pub fn set_condition(&mut self, id: u32, condition: &str) {
        for (_, breakpoint) in
            self.groups.values_mut().flat_map(|group| &mut group.members).filter(|it| it.0 == id)
        {
            breakpoint.condition = Some(condition.trim().to_owned()).filter(|text| !text.is_empty());
        }
        self.placed = None;
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub(crate) fn note_hits(&mut self, hits: &[(u32, u32)]) {
        self.hits.extend(hits.iter().copied());
    }

    pub(crate) fn forget_hits(&mut self) {
        self.hits.clear();
    }

    pub(crate) fn placed_in(&mut self, sources: &Arc<Sources>) -> Vec<Placed> {
        self.placed.take_if(|(rules, _)| !Arc::ptr_eq(rules, sources));
        let place = || self.groups.iter().flat_map(|(file, group)| group.placed(file, sources)).collect();
        let (_, placed) = self.placed.get_or_insert_with(|| (sources.clone(), place()));
        let hits = |id| self.hits.get(&id).copied().unwrap_or(0);
        placed.iter().map(|each| Placed { hits: hits(each.id), ..each.clone() }).collect()
    }
}

impl Group {
    fn placed(&self, file: &str, sources: &Sources) -> Vec<Placed> {
        let running = sources.text(file).unwrap_or_default();
        let (map, nearest) = (LineMap::between(&self.text, running), nearest_statement(running));
        let place = |(id, breakpoint): &(u32, Breakpoint)| {
            let Breakpoint { trigger, condition, hit_count, log } = breakpoint.clone();
            let (line, path) = match trigger {
                Trigger::Line(line) => (Some(nearest(map.follow(line))?), None),
                Trigger::Write(path) => (None, Some(path)),
            };
            Some(Placed { id: *id, file: file.into(), line, path, condition, hit_count, log, hits: 0 })
        };
        self.members.iter().filter_map(place).collect()
    }
}
