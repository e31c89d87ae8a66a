//! The numbers of two matches over time, for charts of where they differ.

use std::collections::{BTreeMap, BTreeSet};

use crate::snapshot::{Graph, Value};
use crate::{Snapshot, Tick};

/// A mod's state is followed this many tables deep.
const DEPTH: u32 = 3;
const MOST_MEASURES: usize = 2000;
/// Ticks that are noted and directions differ as much as amounts do, but say less. They count for this part.
const MINOR: f64 = 0.01;

/// One number of the state, as it went and as it would have.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// Such as `pond state.score`, `pond:carp, how many` or `pond:carp.hunger.level, in all`.
    pub name: String,
    pub then: Vec<(Tick, f64)>,
    pub now: Vec<(Tick, f64)>,
}

/// The numbers of one name, of which entities have one each.
#[derive(Clone, Copy, Default)]
struct Measure {
    sum: f64,
    greatest: f64,
}

type Measures = BTreeMap<String, Measure>;

fn add(measures: &mut Measures, name: String, number: f64) {
    let Measure { sum, greatest } = measures.entry(name).or_default();
    (*sum, *greatest) = (*sum + number, greatest.max(number));
}

/// Both matches, now and then.
#[derive(Default)]
pub(super) struct Samples {
    taken: Vec<[(Tick, Measures); 2]>,
}

impl Samples {
    pub fn take(&mut self, then: &Snapshot, now: &Snapshot) {
        self.taken.push([then, now].map(|snapshot| (snapshot.tick(), measure(&snapshot.graph))));
    }

    /// The numbers that differ, those that differ most first.
    pub fn charts(&self) -> Vec<Chart> {
        let names: BTreeSet<&String> = self.taken.iter().flatten().flat_map(|(_, all)| all.keys()).collect();
        let mut charts: Vec<_> = names.into_iter().filter_map(|name| self.chart(name)).collect();
        charts.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        charts.into_iter().map(|(_, chart)| chart).collect()
    }

    /// It comes with how far apart its lines are, as a part of their height.
    fn chart(&self, name: &str) -> Option<(f64, Chart)> {
        let line = |side: usize| -> Vec<_> {
            let point = |(tick, all): &(Tick, Measures)| (*tick, all.get(name).map_or(0.0, |it| it.sum));
            self.taken.iter().map(|sample| point(&sample[side])).collect()
        };
        let (mut then, mut now) = (line(0), line(1));
        // Once one match has ended, the other's going on is no difference.
        let together = 1 + then.iter().zip(&now).take_while(|(then, now)| then.0 == now.0).count();
        let gaps = || then.iter().zip(&now).take(together).map(|(then, now)| (then.1 - now.1).abs());
        let gap = gaps().fold(0.0, f64::max) + gaps().sum::<f64>() / together as f64;
        let height = then.iter().chain(&now).map(|(_, value)| value.abs()).fold(0.0, f64::max);
        let is_minor = then.iter().chain(&now).any(|(_, value)| *value < 0.0) || self.notes_ticks(name);
        let weight = if is_minor { MINOR } else { 1.0 };
        then.dedup();
        now.dedup();
        (gap > 0.0).then(|| (weight * gap / height, Chart { name: name.into(), then, now }))
    }

    /// Whether it only ever rises to about the tick that it is.
    fn notes_ticks(&self, name: &str) -> bool {
        let greatest = |(_, all): &(Tick, Measures)| all.get(name).map_or(0.0, |it| it.greatest);
        let steps = self.taken.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]));
        let mut rises = steps.filter(|(before, after)| greatest(after) > greatest(before)).peekable();
        rises.peek().is_some()
            && rises.all(|(before, after)| {
                (f64::from(before.0.0)..f64::from(after.0.0) + 64.0).contains(&greatest(after))
            })
    }
}

/// The numbers in each mod's state, and for each prototype its count and the sum of each field of its traits.
fn measure(graph: &Graph) -> Measures {
    let mut measures = Measures::new();
    for (table, about) in (0..).zip(&graph.tables) {
        if let Some(name) = about.class.and_then(|class| graph.text(class).strip_prefix(b"state of ")) {
            let path = format!("{} state", String::from_utf8_lossy(name));
            add_numbers(graph, table, &path, DEPTH, &mut |path, number| {
                if measures.len() < MOST_MEASURES {
                    add(&mut measures, path, number);
                }
            });
        }
    }
    let Some(Value::Table(living)) = graph.field(0, "living") else { return measures };
    for (_, entity) in graph.entries(living) {
        let Value::Entity(id) = entity else { continue };
        let Ok(place) = graph.entities.binary_search_by_key(id, |(id, _)| *id) else { continue };
        let table = graph.entities[place].1;
        let prototype = graph.field(table, "prototype").map(|name| graph.show(name)).unwrap_or_default();
        add(&mut measures, format!("{prototype}, how many"), 1.0);
        for (path, value) in named_fields(graph, table, &prototype) {
            if let Value::Table(fields) = value {
                add_numbers(graph, fields, &path, 1, &mut |path, number| {
                    add(&mut measures, path + ", in all", number);
                });
            }
        }
    }
    measures
}

fn add_numbers(graph: &Graph, table: u32, path: &str, depth: u32, found: &mut impl FnMut(String, f64)) {
    for (path, value) in named_fields(graph, table, path) {
        match value {
            Value::Number(number) if number.is_finite() => found(path, number),
            Value::Table(inner) if depth > 1 => add_numbers(graph, inner, &path, depth - 1, found),
            _ => {}
        }
    }
}

/// The numbers and tables under keys of text, but for the engine's own.
fn named_fields(graph: &Graph, table: u32, path: &str) -> impl Iterator<Item = (String, Value)> {
    graph.entries(table).iter().filter_map(move |(key, value)| {
        let is_named = matches!(key, Value::Text(text) if !graph.text(*text).starts_with(b"_"));
        (is_named && matches!(value, Value::Number(_) | Value::Table(_)))
            .then(|| (format!("{path}{}", graph.step(*key)), *value))
    })
}
