//! Values as Lua text, and Lua's strings and numbers as values.

use std::fmt::Write;

use serde_json::Value;

use crate::value;

pub const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not or repeat return then true until while";

/// A value on one line.
pub fn write(value: &Value) -> String {
    match value {
        Value::Null => "nil".into(),
        Value::Bool(truth) => truth.to_string(),
        Value::Number(number) => value::number(number.as_f64().unwrap_or_default()).to_string(),
        Value::String(text) => quote(text),
        Value::Array(items) => table(&items.iter().map(write).collect::<Vec<_>>()),
        Value::Object(members) => {
            table(&members.iter().map(|(key, item)| member(key, &write(item))).collect::<Vec<_>>())
        }
    }
}

pub fn table(entries: &[String]) -> String {
    if entries.is_empty() { "{}".into() } else { format!("{{ {} }}", entries.join(", ")) }
}

/// With a line for each entry.
pub fn tall_table(entries: &[String]) -> String {
    entries.iter().fold("{\n".to_owned(), |text, entry| text + "  " + entry + ",\n") + "}"
}

pub fn member(key: &str, lua: &str) -> String {
    let plain = key.starts_with(|first: char| !first.is_ascii_digit())
        && key.chars().all(|each| each.is_ascii_alphanumeric() || each == '_')
        && !KEYWORDS.split(' ').any(|keyword| keyword == key);
    if plain { format!("{key} = {lua}") } else { format!("[{}] = {lua}", quote(key)) }
}

/// Any text as a string that cannot end early, in the quotes that need the fewest escapes.
pub fn quote(text: &str) -> String {
    let mark = if text.matches('"').count() > text.matches('\'').count() { '\'' } else { '"' };
    let mut quoted = String::from(mark);
    for each in text.chars() {
        match each {
            '\n' => quoted.push_str("\\n"),
            '\r' => quoted.push_str("\\r"),
            '\t' => quoted.push_str("\\t"),
            _ if each == mark || each == '\\' => quoted.extend(['\\', each]),
            // Three digits, so that a digit after it is not taken in.
            _ if each.is_ascii_control() => drop(write!(quoted, "\\{:03}", each as u8)),
            _ => quoted.push(each),
        }
    }
    quoted.push(mark);
    quoted
}

/// The text of a string literal, given with its quotes or brackets. `None` if it is not UTF-8.
pub(super) fn unquote(literal: &str) -> Option<String> {
    let literal = literal.replace("\r\n", "\n");
    if let Some(rest) = literal.strip_prefix('[') {
        let fence = rest.find('[')? + 2;
        let body = literal.get(fence..literal.len().checked_sub(fence)?)?;
        return Some(body.strip_prefix('\n').unwrap_or(body).into());
    }
    let (mut rest, mut bytes) = (literal.get(1..literal.len() - 1)?, Vec::new());
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let first = escape.chars().next()?;
        rest = &escape[first.len_utf8()..];
        match first {
            '0'..='9' => {
                let digits = escape.bytes().take(3).take_while(u8::is_ascii_digit).count();
                bytes.push(escape[..digits].parse().ok()?);
                rest = &escape[digits..];
            }
            'x' => {
                bytes.push(u8::from_str_radix(rest.get(..2)?, 16).ok()?);
                rest = &rest[2..];
            }
            'u' => {
                let (digits, after) = rest.strip_prefix('{')?.split_once('}')?;
                bytes.extend(char::from_u32(u32::from_str_radix(digits, 16).ok()?)?.to_string().bytes());
                rest = after;
            }
            'z' => rest = rest.trim_start_matches(|each: char| each.is_ascii_whitespace()),
            _ => match "abtnvfr".find(first) {
                Some(index) => bytes.push(7 + index as u8),
                None => bytes.extend(first.to_string().bytes()),
            },
        }
    }
    bytes.extend(rest.bytes());
    String::from_utf8(bytes).ok()
}

pub(super) fn read_number(literal: &str) -> Option<f64> {
    let literal = literal.to_lowercase().replace('_', "");
    match literal.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok().map(|number| number as f64),
        None => literal.parse().ok().filter(|number: &f64| number.is_finite()),
    }
}
