//! Lua values outside Lua: flat, so that neither cycles nor depth need recursion.

use std::fmt::Write;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
// With a wide tag, a copy is two whole words.
#[repr(u64)]
pub(crate) enum Value {
    Bool(bool),
    #[serde(serialize_with = "write_number", deserialize_with = "read_number")]
    Number(f64),
    /// A place in [`Graph::texts`].
    Text(u32),
    /// A definition: its kind and full name, as texts.
    Handle(u32, u32),
    /// An id.
    Entity(u32),
    /// A place in [`Graph::tables`].
    Table(u32),
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Table {
    /// Its range of [`Graph::entries`].
    pub start: u32,
    pub end: u32,
    /// A text: the name of its metatable.
    pub class: Option<u32>,
    pub frozen: bool,
    /// If loading made it, its number then; otherwise 0. Only a hint for finding it again.
    pub constant: u32,
    /// A table that says where this one came from, for `table_identity.lua`: the source, a memo, or an entity that has lost it.
    pub origin: Option<u32>,
    /// Its metatable, if that is no `class`; otherwise 0, which is the root.
    pub metatable: u32,
    /// Its place among the tables and functions that the match has used as keys, from 1; otherwise 0. It is not
    /// hashed, but the order of the keys is.
    pub order: u32,
}

/// Table 0 is the root. A captured graph is canonical: keys are sorted, and tables are numbered as they are met.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Graph {
    pub texts: Vec<Box<[u8]>>,
    pub entries: Vec<(Value, Value)>,
    pub tables: Vec<Table>,
    /// The table of each entity that is held whole, by id. Others are only referred to.
    pub entities: Vec<(u32, u32)>,
    /// How many of the last tables only origins lead to. They follow the source, so they are not hashed.
    pub unhashed: u32,
}

impl Graph {
    pub fn entries(&self, table: u32) -> &[(Value, Value)] {
        let table = &self.tables[table as usize];
        &self.entries[table.start as usize..table.end as usize]
    }

    pub fn text(&self, text: u32) -> &[u8] {
        &self.texts[text as usize]
    }

    pub fn lossy(&self, text: u32) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(self.text(text))
    }

    pub fn add_text(&mut self, text: &[u8]) -> u32 {
        self.texts.push(text.into());
        self.texts.len() as u32 - 1
    }

    pub fn field(&self, table: u32, name: &str) -> Option<Value> {
        let named = |key: &Value| matches!(key, Value::Text(text) if self.text(*text) == name.as_bytes());
        self.entries(table).iter().find(|(key, _)| named(key)).map(|(_, value)| *value)
    }

    /// Whether its keys are 1, 2, 3 and so on, in that order.
    pub fn is_list(&self, table: u32) -> bool {
        self.entries(table).iter().zip(1u32..).all(|((key, _), place)| *key == Value::Number(place.into()))
    }

    /// Whether it names no entity, definition or class, and no table of the source.
    pub fn is_plain(&self) -> bool {
        let mut values = self.entries.iter().flat_map(|(key, value)| [key, value]);
        self.tables.iter().all(|table| table.class.is_none() && !table.frozen && table.origin.is_none())
            && !self.has_code()
            && !values.any(|value| matches!(value, Value::Handle(..) | Value::Entity(_)))
    }

    /// Whether a table stands in for a function, or for a table of the source. See `code.lua`.
    pub fn is_stand_in(&self, table: &Table) -> bool {
        table.class.is_some_and(|class| self.text(class).starts_with(b"code of "))
    }

    /// Whether it names a function or a metatable, as only a save may.
    pub fn has_code(&self) -> bool {
        self.tables.iter().any(|table| table.metatable != 0 || table.order != 0 || self.is_stand_in(table))
    }

    pub fn weight(&self) -> usize {
        let texts: usize = self.texts.iter().map(|text| text.len() + 32).sum();
        texts + size_of_val(&self.entries[..]) + size_of_val(&self.tables[..])
    }

    pub fn feed(&self, hasher: &mut Xxh3) {
        let texts: Vec<_> = self.texts.iter().map(|text| xxh3_64(text)).collect();
        let text = |text: u32| texts[text as usize];
        let mut bytes = Vec::with_capacity(1 << 14);
        let mut write = |tag: u8, payload: u64| {
            bytes.push(tag);
            bytes.extend_from_slice(&payload.to_le_bytes());
            if bytes.len() + 9 > bytes.capacity() {
                hasher.update(&bytes);
                bytes.clear();
            }
        };
        for (table, place) in self.tables[..self.tables.len() - self.unhashed as usize].iter().zip(0..) {
            write(u8::from(table.frozen), table.class.map_or(0, text));
            if table.metatable != 0 {
                write(8, table.metatable.into());
            }
            for value in self.entries(place).iter().flat_map(|(key, value)| [key, value]) {
                match *value {
                    Value::Bool(value) => write(2, value.into()),
                    Value::Number(number) => write(3, number.to_bits()),
                    Value::Text(place) => write(4, text(place)),
                    Value::Handle(kind, name) => write(5, text(kind).rotate_left(1) ^ text(name)),
                    Value::Entity(id) => write(6, id.into()),
                    Value::Table(place) => write(7, place.into()),
                }
            }
        }
        hasher.update(&bytes);
    }

    /// A value as a modder would know it.
    pub fn show(&self, value: Value) -> String {
        match value {
            Value::Bool(value) => value.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => format!("{:?}", self.lossy(text)),
            Value::Handle(_, name) => self.lossy(name).into_owned(),
            Value::Entity(id) => format!("entity #{id}"),
            Value::Table(table) => self.source_of(table).unwrap_or_else(|| "a table".into()),
        }
    }

    /// What a stand-in stands for, such as `pond/lib/heap.lua Heap`.
    fn source_of(&self, table: u32) -> Option<String> {
        let class = self.lossy(self.tables[table as usize].class?);
        let text = |name| match self.field(table, name)? {
            Value::Text(text) => Some(self.lossy(text)),
            _ => None,
        };
        let function = || Some(format!("{} {}", text("file")?, text("site")?.split('|').next()?).into());
        Some(format!("{}/{}", class.strip_prefix("code of ")?, text("path").or_else(function)?))
    }

    /// One step of a path: `.name` or `[key]`.
    pub fn step(&self, key: Value) -> String {
        let mut step = String::new();
        let is_name = |text: &[u8]| {
            text.first().is_some_and(|first| !first.is_ascii_digit())
                && text.iter().all(|each| each.is_ascii_alphanumeric() || *each == b'_')
        };
        // Writing to a string cannot fail.
        let _ = match key {
            Value::Text(text) if is_name(self.text(text)) => write!(step, ".{}", self.lossy(text)),
            Value::Table(table) if self.tables[table as usize].order > 0 => {
                write!(step, "[{} #{}]", self.show(key), self.tables[table as usize].order)
            }
            _ => write!(step, "[{}]", self.show(key)),
        };
        step
    }

    /// What a path from this table starts with, if it is an entity or a mod's state.
    pub fn landmark(&self, table: u32) -> Option<String> {
        let class = self.tables[table as usize].class.map(|class| self.lossy(class));
        if let Some(name) = class.as_ref().and_then(|class| class.strip_prefix("state of ")) {
            return Some(format!("{name} state"));
        }
        if let Some(source) = self.source_of(table) {
            return Some(source);
        }
        let (id, _) = self.entities.iter().find(|(_, held)| *held == table)?;
        let prototype =
            self.field(table, "prototype").map_or("entity".into(), |prototype| self.show(prototype));
        Some(format!("{prototype} #{id}"))
    }
}

/// A graph in a fraction of the memory. These bytes never leave the process. Cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct PackedGraph(Arc<[u8]>);

impl Graph {
    pub fn pack(&self) -> PackedGraph {
        PackedGraph(postcard::to_allocvec(self).expect("every list of a graph knows its length").into())
    }
}

impl PackedGraph {
    /// Whether one is a clone of the other.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn weight(&self) -> usize {
        self.0.len()
    }

    pub fn unpack(&self) -> Arc<Graph> {
        Arc::new(postcard::from_bytes(&self.0).expect("only `pack` makes these bytes"))
    }
}

/// Round numbers end in zero bytes, so reversed they make short integers.
fn write_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    number.to_bits().swap_bytes().serialize(serializer)
}

fn read_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    u64::deserialize(deserializer).map(|bits| f64::from_bits(bits.swap_bytes()))
}
