//! Where two snapshots differ, in a modder's terms.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use rustc_hash::FxHashSet;
use serde_json::{Map, Value as Json};

use super::Snapshot;
use super::graph::{Graph, Value};
use crate::board::ONE;

/// One value that differs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Such as `pond:carp #7.hunger.level` or `pond state.score`.
    pub path: String,
    pub ours: String,
    pub theirs: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {} against {}", self.path, self.ours, self.theirs)
    }
}

const NIL: &str = "nil";

impl Snapshot {
    /// At most `most` differences: Lua's state first, then the board and the generator.
    pub fn differences(&self, other: &Self, most: usize) -> Vec<Difference> {
        let mut found = compare_graphs(&self.graph, &other.graph, most);
        if self.board != other.board {
            let [(ours, our_entities), (theirs, their_entities)] = [self, other].map(Self::board_by_entity);
            // Lua's state has told of those that only one side has.
            for (name, our) in &our_entities {
                compare_json(name, our, their_entities.get(name).unwrap_or(our), &mut found, most);
            }
            compare_json("board", &ours, &theirs, &mut found, most);
        }
        if self.draws != other.draws {
            let (ours, theirs) = (self.draws.drawn.to_string(), other.draws.drawn.to_string());
            found.push(Difference { path: "random numbers drawn".into(), ours, theirs });
        }
        found.truncate(most);
        found
    }

    /// The board without its entities, and those by name, with their positions in cells.
    fn board_by_entity(&self) -> (Json, Map<String, Json>) {
        let mut board = serde_json::to_value(&self.board).unwrap_or_default();
        let (tables, entities) = (&self.graph.entities, board["entities"].take());
        let named = entities.as_array().into_iter().flatten().filter_map(|entity| {
            let id = entity["id"].as_u64()? as u32;
            let (_, table) = tables[tables.binary_search_by_key(&id, |(id, _)| *id).ok()?];
            let cells = |axis: usize| entity["at"][axis].as_f64().unwrap_or_default() / f64::from(ONE);
            let mut entity = entity.as_object()?.clone();
            entity.remove("at");
            entity.extend([("x".into(), cells(0).into()), ("y".into(), cells(1).into())]);
            Some((entity_name(&self.graph, id, table), entity.into()))
        });
        let named = named.collect();
        (board, named)
    }
}

fn entity_name(graph: &Graph, id: u32, table: u32) -> String {
    format!("{} #{id}", graph.field(table, "prototype").map(|kind| graph.show(kind)).unwrap_or_default())
}

fn compare_graphs(ours: &Graph, theirs: &Graph, most: usize) -> Vec<Difference> {
    let mut found = Vec::new();
    let mut queue = VecDeque::from([("world".to_owned(), 0, 0)]);
    let (our_entities, their_entities): (BTreeMap<_, _>, BTreeMap<_, _>) =
        (ours.entities.iter().copied().collect(), theirs.entities.iter().copied().collect());
    for id in our_entities.keys().chain(their_entities.keys()).collect::<BTreeSet<_>>() {
        let (our, their) = (our_entities.get(id), their_entities.get(id));
        let name = |graph, table: Option<&u32>| table.map(|table| entity_name(graph, *id, *table));
        let path = name(ours, our).or(name(theirs, their)).unwrap_or_default();
        let presence = |table: Option<_>| if table.is_some() { "there" } else { "gone" }.to_owned();
        match our.zip(their) {
            Some((our, their)) => queue.push_back((path, *our, *their)),
            None => found.push(Difference { path, ours: presence(our), theirs: presence(their) }),
        }
    }
    let mut met = FxHashSet::default();
    while let Some((path, our, their)) = queue.pop_front().filter(|_| found.len() < most) {
        let path = ours.tables[our as usize].class.and_then(|_| ours.landmark(our)).unwrap_or(path);
        let mut pairs: BTreeMap<String, [Option<Value>; 2]> = BTreeMap::new();
        for (side, (graph, table)) in [(ours, our), (theirs, their)].into_iter().enumerate() {
            for (key, value) in graph.entries(table) {
                pairs.entry(graph.step(*key)).or_default()[side] = Some(*value);
            }
        }
        // The list of the living only repeats what the entities say.
        pairs.retain(|step, _| our != 0 || step != ".living");
        for (step, pair) in pairs {
            if let [Some(Value::Table(our)), Some(Value::Table(their))] = pair {
                // A long chain of tables would make each path longer than the last.
                let path = if path.len() < 200 { format!("{path}{step}") } else { path.clone() };
                queue.extend(met.insert((our, their)).then_some((path, our, their)));
                continue;
            }
            let show =
                |graph: &Graph, value: Option<Value>| value.map_or(NIL.into(), |value| graph.show(value));
            let (ours, theirs) = (show(ours, pair[0]), show(theirs, pair[1]));
            found.extend((ours != theirs).then(|| Difference {
                path: format!("{path}{step}"),
                ours,
                theirs,
            }));
        }
    }
    found
}

fn compare_json(path: &str, ours: &Json, theirs: &Json, found: &mut Vec<Difference>, most: usize) {
    match (ours, theirs) {
        _ if ours == theirs || found.len() >= most => {}
        (Json::Object(our), Json::Object(their)) => {
            for name in our.keys().chain(their.keys()).collect::<BTreeSet<_>>() {
                compare_json(&format!("{path}.{name}"), &ours[name], &theirs[name], found, most);
            }
        }
        (Json::Array(our), Json::Array(their)) if our.len() == their.len() => {
            for (place, (our, their)) in our.iter().zip(their).enumerate() {
                compare_json(&format!("{path}[{place}]"), our, their, found, most);
            }
        }
        _ => {
            let show = |json: &Json| json.to_string().replace("null", NIL).chars().take(80).collect();
            found.push(Difference { path: path.to_owned(), ours: show(ours), theirs: show(theirs) });
        }
    }
}
