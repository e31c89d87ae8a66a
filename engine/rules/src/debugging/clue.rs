//! Telling from two snapshots that a value may have changed between them, with no VM.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use serde::Deserialize;
use serde_json::Value as Json;

use crate::Snapshot;
use crate::board::{Cell, EntityId};
use crate::snapshot::{Graph, Value};

/// So many values of a table stand for all of it.
const MOST_VALUES: usize = 256;

/// A place in a snapshot that a value is made from. `value_paths.lua` lists them for each path.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Clue {
    /// From a living entity's table, or else from the root.
    Table {
        entity: Option<u32>,
        keys: Vec<Json>,
    },
    Position(u32),
    Destination(u32),
    Cell(String, i32, i32),
}

/// A hash of what a snapshot holds at these places.
pub(crate) fn fingerprint(clues: &[Clue], snapshot: &Snapshot) -> u64 {
    let (mut hasher, board, graph) = (FxHasher::default(), &snapshot.board, &*snapshot.graph);
    for clue in clues {
        match clue {
            Clue::Position(id) => board.position(EntityId(*id)).hash(&mut hasher),
            Clue::Destination(id) => board.destination(EntityId(*id)).hash(&mut hasher),
            Clue::Cell(layer, x, y) => board.cell(layer, Cell::new(*x, *y)).hash(&mut hasher),
            Clue::Table { entity, keys } => feed(graph, follow(graph, *entity, keys), &mut hasher),
        }
    }
    hasher.finish()
}

fn follow(graph: &Graph, entity: Option<u32>, keys: &[Json]) -> Option<Value> {
    let table_of = |value| match value {
        Value::Table(table) => Some(table),
        Value::Entity(id) => graph.entities.iter().find(|(each, _)| *each == id).map(|(_, table)| *table),
        _ => None,
    };
    let start = table_of(entity.map_or(Value::Table(0), Value::Entity))?;
    if entity.is_some() && graph.field(start, "_dead").is_some() {
        return None;
    }
    keys.iter().try_fold(Value::Table(start), |value, key| match (table_of(value)?, key) {
        (table, Json::String(name)) => graph.field(table, name),
        (table, number) => {
            let wanted = Value::Number(number.as_f64()?);
            graph.entries(table).iter().find(|(key, _)| *key == wanted).map(|(_, value)| *value)
        }
    })
}

/// By contents, since the numbers of tables and texts differ between snapshots.
fn feed(graph: &Graph, value: Option<Value>, hasher: &mut FxHasher) {
    let mut pending = Vec::from_iter(value);
    pending.len().hash(hasher);
    for place in 0..MOST_VALUES {
        let Some(value) = pending.get(place).copied() else { break };
        std::mem::discriminant(&value).hash(hasher);
        match value {
            Value::Bool(value) => value.hash(hasher),
            Value::Number(number) => number.to_bits().hash(hasher),
            Value::Text(text) | Value::Handle(_, text) => graph.text(text).hash(hasher),
            Value::Entity(id) => id.hash(hasher),
            Value::Table(table) => {
                let entries = graph.entries(table);
                entries.len().hash(hasher);
                pending.extend(entries.iter().flat_map(|&(key, value)| [key, value]).take(MOST_VALUES));
            }
        }
    }
}
