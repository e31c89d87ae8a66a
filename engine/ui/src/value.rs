//! Lua values and names, as the engine's definitions give them in JSON.

use serde_json::{Map, Value};

/// Equal as Lua values: `1` is `1.0`, an empty table has no kind, and a null member is an absent one.
pub fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Object(_), Value::Object(_)) => keys(a, b).all(|key| same(&a[key], &b[key])),
        (Value::Array(list), Value::Object(table)) | (Value::Object(table), Value::Array(list)) => {
            list.is_empty() && table.values().all(Value::is_null)
        }
        _ => a == b,
    }
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// The keys of either table, each once.
pub fn keys<'a>(a: &'a Value, b: &'a Value) -> impl Iterator<Item = &'a String> {
    members(a).chain(members(b).filter(|(key, _)| a.get(key).is_none())).map(|(key, _)| key)
}

/// Sets a member of a table, which may have been an empty list so far. Null removes it.
pub fn put(table: &mut Value, key: &str, value: Value) {
    if !table.is_object() {
        *table = Map::new().into();
    }
    if let Some(table) = table.as_object_mut() {
        if value.is_null() {
            table.shift_remove(key)
        } else {
            table.insert(key.into(), value)
        };
    }
}

pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The full name that `name` stands for in this mod's files.
pub fn qualify(name: &str, mod_name: &str) -> String {
    if name.contains(':') { name.into() } else { format!("{mod_name}:{name}") }
}

/// How this mod's files write a full name.
pub fn abridge<'a>(name: &'a str, mod_name: &str) -> &'a str {
    name.strip_prefix(mod_name).and_then(|rest| rest.strip_prefix(':')).unwrap_or(name)
}

pub fn short(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, short)| short)
}

pub fn mod_of(name: &str) -> &str {
    name.split_once(':').map_or("", |(mod_name, _)| mod_name)
}

/// A name for files and definitions, from what someone typed: "Cave troll" gives `cave_troll`.
pub fn identifier(typed: &str) -> String {
    let words =
        typed.split(|each: char| !each.is_alphanumeric() && each != '\'').filter(|word| !word.is_empty());
    words.map(|word| word.replace('\'', "").to_lowercase()).collect::<Vec<_>>().join("_")
}

/// Text as it is, nothing for nil, and a whole number with no fraction.
pub(crate) fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}
