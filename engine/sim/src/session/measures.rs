//! The numbers of two matches over time, for charts of where they differ.

use std::collections::{BTreeMap, BTreeSet};

use crate::snapshot::{Graph, Value};
use crate::{Snapshot, Tick};

/// Past this many samples, every other one goes.
const MOST_SAMPLES: usize = 160;
/// A mod's state is followed this many tables deep.
const DEPTH: u32 = 3;
const MOST_MEASURES: usize = 2000;

/// One number of the state, as it went and as it would have.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// Such as `pond state.score`, `pond:carp, how many` or `pond:carp.hunger.level, in all`.
    pub name: String,
    pub then: Vec<(Tick, f64)>,
    pub now: Vec<(Tick, f64)>,
}

type Measures = BTreeMap<String, f64>;

/// Both matches, at ticks that are evenly spaced but for the last.
#[derive(Default)]
pub(super) struct Samples {
    taken: Vec<[(Tick, Measures); 2]>,
    /// How many times they have been thinned out.
    halvings: u32,
}

impl Samples {
    /// The ticks from one sample to the next.
    pub fn spacing(&self) -> u32 {
        2 << self.halvings
    }

    pub fn take(&mut self, then: &Snapshot, now: &Snapshot) {
        if self.taken.len() == MOST_SAMPLES {
            self.taken = std::mem::take(&mut self.taken).into_iter().step_by(2).collect();
            self.halvings += 1;
        }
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
            let point = |(tick, all): &(Tick, Measures)| (*tick, all.get(name).copied().unwrap_or(0.0));
            self.taken.iter().map(|sample| point(&sample[side])).collect()
        };
        let (mut then, mut now) = (line(0), line(1));
        // Once one match has ended, the other's going on is no difference.
        let together = then.iter().zip(&now).filter(|(then, now)| then.0 == now.0);
        let gap: f64 = together.map(|(then, now)| (then.1 - now.1).abs()).sum();
        let height = then.iter().chain(&now).map(|(_, value)| value.abs()).fold(0.0, f64::max);
        then.dedup();
        now.dedup();
        (gap > 0.0).then(|| (gap / height, Chart { name: name.into(), then, now }))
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
                    measures.insert(path, number);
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
        *measures.entry(format!("{prototype}, how many")).or_default() += 1.0;
        for (path, value) in named_fields(graph, table, &prototype) {
            if let Value::Table(fields) = value {
                add_numbers(graph, fields, &path, 1, &mut |path, number| {
                    *measures.entry(path + ", in all").or_default() += number;
                });
            }
        }
    }
    measures
}

fn add_numbers(graph: &Graph, table: u32, path: &str, depth: u32, add: &mut impl FnMut(String, f64)) {
    for (path, value) in named_fields(graph, table, path) {
        match value {
            Value::Number(number) if number.is_finite() => add(path, number),
            Value::Table(inner) if depth > 1 => add_numbers(graph, inner, &path, depth - 1, add),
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
