//! A [`Graph`] as JSON that a person can read. `docs/formats.md` describes the `$` forms.

use rustc_hash::FxHashMap;
use serde_json::{Map, Value as Json, json};

use super::graph::{Graph, Table, Value};
use crate::Problem;

/// Deeper tables are written apart, so that no reader has to recurse far.
const MOST_DEPTH: usize = 16;
/// Longer text that is used more than once is written apart, so that a file is no larger than the state.
const LONG_TEXT: usize = 128;
/// Values in plain JSON, where shared tables are written out each time.
const MOST_PLAIN_VALUES: usize = 10_000_000;

fn number(number: f64) -> Json {
    match number {
        f64::INFINITY => json!({ "$number": "inf" }),
        f64::NEG_INFINITY => json!({ "$number": "-inf" }),
        _ if (number as i64 as f64).to_bits() == number.to_bits() && number.abs() < 9e15 => {
            json!(number as i64)
        }
        _ => json!(number),
    }
}

struct Encoder<'a> {
    graph: &'a Graph,
    uses: Vec<u32>,
    /// The tables that are written apart, and the place of each.
    apart: Vec<u32>,
    places: FxHashMap<u32, usize>,
    /// The place of each text that is written apart.
    text_places: FxHashMap<u32, usize>,
}

fn text(bytes: &[u8]) -> Json {
    std::str::from_utf8(bytes).map_or_else(|_| json!({ "$bytes": bytes }), Json::from)
}

impl Encoder<'_> {
    fn value(&mut self, value: Value, depth: usize) -> Json {
        let graph = self.graph;
        match value {
            Value::Bool(value) => json!(value),
            Value::Number(value) => number(value),
            Value::Text(place) => match self.text_places.get(&place) {
                Some(apart) => json!({ "$text": apart }),
                None => text(graph.text(place)),
            },
            Value::Handle(kind, name) => {
                json!({ "$handle": format!("{} {}", graph.lossy(kind), graph.lossy(name)) })
            }
            Value::Entity(id) => json!({ "$entity": id }),
            Value::Table(table) if self.uses[table as usize] == 1 && depth < MOST_DEPTH => {
                self.table(table, depth)
            }
            Value::Table(table) => {
                let place = *self.places.entry(table).or_insert(self.apart.len());
                if place == self.apart.len() {
                    self.apart.push(table);
                }
                json!({ "$table": place })
            }
        }
    }

    fn table(&mut self, place: u32, depth: usize) -> Json {
        let graph = self.graph;
        let (table, entries) = (graph.tables[place as usize], graph.entries(place));
        let mut object = Map::new();
        object.extend(table.class.map(|class| ("$class".into(), json!(graph.lossy(class)))));
        object.extend(table.frozen.then(|| ("$frozen".into(), json!(table.constant))));
        object.extend(
            table.origin.map(|origin| ("$origin".into(), self.value(Value::Table(origin), depth + 1))),
        );
        if table.metatable != 0 {
            object.insert("$metatable".into(), self.value(Value::Table(table.metatable), depth + 1));
        }
        object.extend((table.order != 0).then(|| ("$order".into(), json!(table.order))));
        if object.is_empty() && graph.is_list(place) {
            return entries.iter().map(|(_, value)| self.value(*value, depth + 1)).collect();
        }
        let mut pairs = Vec::new();
        for (key, value) in entries {
            match (self.value(*key, depth + 1), self.value(*value, depth + 1)) {
                (Json::String(name), value) if !name.starts_with('$') => drop(object.insert(name, value)),
                (key, value) => pairs.push(Json::Array(vec![key, value])),
            }
        }
        object.extend((!pairs.is_empty()).then(|| ("$pairs".into(), Json::Array(pairs))));
        Json::Object(object)
    }
}

struct Decoder {
    graph: Graph,
    texts: FxHashMap<String, u32>,
    apart: usize,
    texts_apart: Vec<Value>,
}

fn damaged(what: &str, json: &Json) -> Problem {
    let text: String = json.to_string().chars().take(60).collect();
    Problem::new(format!("{text} is not {what}"))
}

impl Decoder {
    fn text(&mut self, text: &str) -> u32 {
        if let Some(place) = self.texts.get(text) {
            return *place;
        }
        *self.texts.entry(text.to_owned()).or_insert(self.graph.add_text(text.as_bytes()))
    }

    fn value(&mut self, json: &Json) -> Result<Value, Problem> {
        let wrong = || damaged("a value that can be saved", json);
        let only =
            json.as_object().filter(|object| object.len() == 1).and_then(|object| object.iter().next());
        let whole =
            |json: &Json| json.as_u64().and_then(|number| u32::try_from(number).ok()).ok_or_else(wrong);
        Ok(match (json, only.map(|(tag, inner)| (tag.as_str(), inner))) {
            (Json::Null, _) => return Err(wrong()),
            (Json::Bool(value), _) => Value::Bool(*value),
            (Json::Number(number), _) => Value::Number(number.as_f64().ok_or_else(wrong)?),
            (Json::String(text), _) => Value::Text(self.text(text)),
            (_, Some(("$entity", id))) => Value::Entity(whole(id)?),
            (_, Some(("$table", place))) if (whole(place)? as usize) < self.apart => {
                Value::Table(whole(place)? + 1)
            }
            (_, Some(("$text", place))) => *self.texts_apart.get(whole(place)? as usize).ok_or_else(wrong)?,
            (_, Some(("$number", sign))) if sign == "inf" => Value::Number(f64::INFINITY),
            (_, Some(("$number", sign))) if sign == "-inf" => Value::Number(f64::NEG_INFINITY),
            (_, Some(("$table" | "$number", _))) => return Err(wrong()),
            (_, Some(("$bytes", bytes))) => Value::Text(
                self.graph.add_text(&serde_json::from_value::<Vec<u8>>(bytes.clone()).map_err(|_| wrong())?),
            ),
            (_, Some(("$handle", handle))) => {
                let (kind, name) =
                    handle.as_str().and_then(|handle| handle.split_once(' ')).ok_or_else(wrong)?;
                Value::Handle(self.text(kind), self.text(name))
            }
            _ => Value::Table(self.new_table(json)?),
        })
    }

    fn new_table(&mut self, json: &Json) -> Result<u32, Problem> {
        let place = self.graph.tables.len();
        self.graph.tables.push(Table::default());
        self.fill(place, json).map(|()| place as u32)
    }

    fn fill(&mut self, place: usize, json: &Json) -> Result<(), Problem> {
        let (mut table, mut entries) = (Table::default(), Vec::new());
        if !(json.is_array() || json.is_object()) {
            return Err(damaged("a table", json));
        }
        for (item, key) in json.as_array().into_iter().flatten().zip(1u32..) {
            entries.push((Value::Number(key.into()), self.value(item)?));
        }
        for (name, item) in json.as_object().into_iter().flatten() {
            match (name.as_str(), item) {
                (_, Json::Null) => {}
                ("$class", Json::String(class)) => table.class = Some(self.text(class)),
                ("$frozen", _) => (table.frozen, table.constant) = (true, item.as_u64().unwrap_or(0) as u32),
                ("$origin", _) => match self.value(item)? {
                    Value::Table(origin) => table.origin = Some(origin),
                    _ => return Err(damaged("a table", item)),
                },
                ("$metatable", _) => match self.value(item)? {
                    Value::Table(metatable) => table.metatable = metatable,
                    _ => return Err(damaged("a table", item)),
                },
                ("$order", _) => {
                    let order = item.as_u64().and_then(|order| u32::try_from(order).ok());
                    table.order = order.ok_or_else(|| damaged("a whole number", item))?;
                }
                ("$pairs", Json::Array(pairs)) => {
                    for pair in pairs {
                        let Some([key, value]) = pair.as_array().map(Vec::as_slice) else {
                            return Err(damaged("a key and a value", pair));
                        };
                        entries.push((self.value(key)?, self.value(value)?));
                    }
                }
                _ => entries.push((Value::Text(self.text(name)), self.value(item)?)),
            }
        }
        table.start = self.graph.entries.len() as u32;
        self.graph.entries.append(&mut entries);
        self.graph.tables[place] = Table { end: self.graph.entries.len() as u32, ..table };
        Ok(())
    }
}

impl Graph {
    /// The members "root", "entities", "tables" and "texts".
    pub fn to_json(&self) -> Map<String, Json> {
        let (mut uses, mut text_uses) = (vec![0; self.tables.len()], vec![0u32; self.texts.len()]);
        let others = |table: &Table| [table.origin, Some(table.metatable).filter(|place| *place != 0)];
        let origins = self.tables.iter().flat_map(others).flatten().map(Value::Table);
        for value in self.entries.iter().flat_map(|(key, value)| [*key, *value]).chain(origins) {
            match value {
                Value::Table(table) => uses[table as usize] += 1,
                Value::Text(text) => text_uses[text as usize] += 1,
                _ => {}
            }
        }
        let is_shared = |place: &u32| text_uses[*place as usize] > 1 && self.text(*place).len() > LONG_TEXT;
        let shared: Vec<u32> = (0..self.texts.len() as u32).filter(is_shared).collect();
        let texts = shared.iter().map(|place| text(self.text(*place))).collect();
        let text_places = shared.into_iter().zip(0..).collect();
        // The root is never written inside itself.
        uses[0] += 1;
        let mut encoder =
            Encoder { graph: self, uses, apart: Vec::new(), places: FxHashMap::default(), text_places };
        let root = encoder.table(0, 0);
        let entities: Vec<_> = self.entities.iter().map(|(_, table)| encoder.table(*table, 0)).collect();
        let mut tables = Vec::new();
        while let Some(table) = encoder.apart.get(tables.len()).copied() {
            tables.push(encoder.table(table, 0));
        }
        let lists = [("entities", entities), ("tables", tables), ("texts", texts)]
            .into_iter()
            .filter(|(_, list)| !list.is_empty());
        [("root".into(), root)]
            .into_iter()
            .chain(lists.map(|(name, list)| (name.into(), list.into())))
            .collect()
    }

    /// The reverse of [`Self::to_json`].
    pub fn from_json(document: &Json) -> Result<Self, Problem> {
        let list = |name| match &document[name] {
            Json::Null => Ok(&[][..]),
            other => other.as_array().map(Vec::as_slice).ok_or_else(|| damaged("a list", other)),
        };
        Self::decode(&document["root"], list("entities")?, list("tables")?, list("texts")?)
    }

    /// A graph of one JSON array or object.
    pub fn from_value(root: &Json) -> Result<Self, Problem> {
        Self::decode(root, &[], &[], &[])
    }

    fn decode(root: &Json, entities: &[Json], tables: &[Json], texts: &[Json]) -> Result<Self, Problem> {
        let graph = Graph { tables: vec![Table::default(); 1 + tables.len()], ..Graph::default() };
        let mut decoder =
            Decoder { graph, texts: FxHashMap::default(), apart: tables.len(), texts_apart: Vec::new() };
        for text in texts {
            match decoder.value(text)? {
                value @ Value::Text(_) => decoder.texts_apart.push(value),
                _ => return Err(damaged("text", text)),
            }
        }
        for (place, table) in std::iter::once(root).chain(tables).enumerate() {
            decoder.fill(place, table)?;
        }
        for entity in entities {
            let id = entity["id"].as_f64().filter(|id| f64::from(*id as i32) == *id && *id > 0.0);
            let id = id.ok_or_else(|| damaged("an entity", entity))? as u32;
            let table = decoder.new_table(entity)?;
            decoder.graph.entities.push((id, table));
        }
        decoder.graph.entities.sort_unstable();
        Ok(decoder.graph)
    }

    /// The root for other programs to read: handles are names, entities are ids and keys are text.
    pub fn to_plain_json(&self) -> Json {
        self.plain(Value::Table(0), &mut Vec::new(), &mut 0)
    }

    fn plain(&self, value: Value, open: &mut Vec<u32>, count: &mut usize) -> Json {
        *count += 1;
        match value {
            Value::Bool(value) => json!(value),
            Value::Number(value) if value.is_finite() => number(value),
            Value::Text(text) | Value::Handle(_, text) => json!(self.lossy(text)),
            Value::Entity(id) => json!(id),
            Value::Table(table)
                if !open.contains(&table) && open.len() < 64 && *count < MOST_PLAIN_VALUES =>
            {
                open.push(table);
                let entries = self.entries(table).iter();
                let mut plain = |value: &Value| self.plain(*value, open, count);
                let json = if self.is_list(table) {
                    entries.map(|(_, value)| plain(value)).collect()
                } else {
                    let name = |key: Json| key.as_str().map_or_else(|| key.to_string(), str::to_owned);
                    Json::Object(entries.map(|(key, value)| (name(plain(key)), plain(value))).collect())
                };
                open.pop();
                json
            }
            Value::Number(_) | Value::Table(_) => json!(self.show(value)),
        }
    }
}
