//! Telling whether a value has changed, with no VM: for certain from a list of writes, or roughly from two snapshots.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use serde::Deserialize;
use serde_json::Value as Json;

use crate::Snapshot;
use crate::board::{Cell, EntityId};
use crate::snapshot::{Graph, Value};
use crate::write_list::{Finding, PathHash, WriteList};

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
    /// An entity, a trait, and a field of its config.
    Config(u32, String, String),
    Position(u32),
    Destination(u32),
    Cell(String, i32, i32),
}

/// How much of a table goes into a fingerprint.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Contents,
    /// Only that it is one, unless it is frozen.
    Type,
}

/// What a list of writes says of the value that is made from these places.
pub(crate) fn finding(clues: &[Clue], list: &WriteList) -> Finding {
    let of_clue = |clue: &Clue| match *clue {
        Clue::Table { entity, ref keys } => {
            let mut paths = vec![entity.map_or(PathHash::ROOT, PathHash::entity)];
            for (place, key) in keys.iter().enumerate() {
                paths.push(match key {
                    Json::String(name) => paths[place].text(name.as_bytes()),
                    number => paths[place].number(number.as_f64().unwrap_or(f64::NAN)),
                });
            }
            entity.map_or(Finding::Unchanged, |id| list.of_life(id)).max(list.of_path(&paths))
        }
        Clue::Config(id, ref name, ref field) => {
            let paths = [PathHash::entity(id), PathHash::entity(id).text(name.as_bytes())];
            list.of_life(id).max(list.of_path(&paths)).max(list.of_note(paths[1].text(field.as_bytes())))
        }
        Clue::Position(id) => list.of_life(id).max(list.of_note(PathHash::position(id))),
        Clue::Destination(id) => list.of_life(id).max(list.of_note(PathHash::destination(id))),
        Clue::Cell(..) => Finding::Unknown,
    };
    clues.iter().map(of_clue).max().unwrap_or(Finding::Unknown)
}

/// A hash of what a snapshot holds at these places.
pub(crate) fn fingerprint(clues: &[Clue], snapshot: &Snapshot, depth: Depth) -> u64 {
    let (mut hasher, board, graph) = (FxHasher::default(), &snapshot.board, &*snapshot.graph);
    for clue in clues {
        match clue {
            Clue::Position(id) => board.position(EntityId(*id)).hash(&mut hasher),
            Clue::Destination(id) => board.destination(EntityId(*id)).hash(&mut hasher),
            Clue::Cell(layer, x, y) => board.cell(layer, Cell::new(*x, *y)).hash(&mut hasher),
            Clue::Table { entity, keys } => match (follow(graph, *entity, keys), depth) {
                (Some(Value::Table(it)), Depth::Type) if !graph.tables[it as usize].frozen => {
                    hasher.write_u8(2)
                }
                (value, _) => feed(graph, value, &mut hasher),
            },
            Clue::Config(id, name, field) => feed_config(graph, *id, name, field, &mut hasher),
        }
    }
    hasher.finish()
}

/// All that a field of a trait's config is worked out from, apart from the rules.
fn feed_config(graph: &Graph, id: u32, name: &str, field: &str, hasher: &mut FxHasher) {
    let at = |keys: &[&str]| follow(graph, Some(id), &Vec::from_iter(keys.iter().map(|&key| key.into())));
    for keys in [&["prototype"][..], &["_traits", name], &["_config", name, field]] {
        feed(graph, at(keys), hasher);
    }
    let says = |modifier, key, wanted: &str| match graph.field(modifier, key) {
        Some(Value::Text(text)) => graph.text(text) == wanted.as_bytes(),
        _ => false,
    };
    for list in [at(&["_modifiers"]), at(&["_owner", "_grants"])] {
        let Some(Value::Table(list)) = list else { continue };
        for &(_, modifier) in graph.entries(list) {
            if matches!(modifier, Value::Table(it) if says(it, "trait", name) && says(it, "field", field)) {
                feed(graph, Some(modifier), hasher);
            }
        }
    }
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
