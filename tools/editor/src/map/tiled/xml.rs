//! Tiled's XML, restated in the shape of its JSON, so that one reader serves both. Attributes stay text.

use moonkeep_sim::Problem;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde_json::{Map, Value};

const MOST_DEPTH: usize = 64;

#[derive(Default)]
struct Element {
    tag: String,
    members: Map<String, Value>,
}

impl Element {
    fn open(start: &BytesStart) -> Result<Element, quick_xml::Error> {
        let name = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let mut element = Element { tag: name(start.name().into_inner()), members: Map::new() };
        for attribute in start.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            element.members.insert(name(attribute.key.into_inner()), value.into());
        }
        Ok(element)
    }

    fn push(&mut self, key: &str, item: impl Into<Value>) {
        match self.members.get_mut(key) {
            Some(Value::Array(list)) => list.push(item.into()),
            _ => drop(self.members.insert(key.into(), vec![item.into()].into())),
        }
    }

    /// What an import does not use, such as properties and a tile's collision shapes, is dropped.
    fn adopt(&mut self, Element { tag, mut members }: Element) {
        match (self.tag.as_str(), tag.as_str()) {
            ("", _) => {
                members.insert("type".into(), tag.into());
                self.members = members;
            }
            ("map", "tileset") => self.push("tilesets", members),
            ("map" | "group", "layer" | "objectgroup" | "group") => {
                members.insert("type".into(), if tag == "layer" { "tilelayer" } else { &tag }.into());
                self.push("layers", members);
            }
            ("template", "tileset" | "object") => drop(self.members.insert(tag, members.into())),
            ("tileset", "tile") => self.push("tiles", members),
            ("tileset" | "tile", "image") => {
                for (from, to) in [("source", "image"), ("width", "imagewidth"), ("height", "imageheight")] {
                    self.members.extend(members.remove(from).map(|value| (to.into(), value)));
                }
            }
            ("layer", "data") => self.members.extend(members),
            ("data", "chunk") => self.push("chunks", members),
            ("data" | "chunk", "tile") => self.push("data", members.remove("gid").unwrap_or(0.into())),
            ("objectgroup", "object") => self.push("objects", members),
            _ => {}
        }
    }
}

pub fn parse(text: &str) -> Result<Value, Problem> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().trim_text(true);
    let (mut current, mut parents) = (Element::default(), Vec::new());
    loop {
        let event = reader.read_event();
        let at_line = |cause: &dyn std::fmt::Display| {
            let read = text.bytes().take(reader.buffer_position() as usize);
            Problem::new(cause.to_string())
                .at_line(read.filter(|byte| *byte == b'\n').count() as u32 + 1, text)
        };
        match event.map_err(|error| at_line(&error))? {
            Event::Start(_) if parents.len() == MOST_DEPTH => {
                return Err(at_line(&format!("it is nested more than {MOST_DEPTH} deep")));
            }
            Event::Start(start) => {
                let child = Element::open(&start).map_err(|error| at_line(&error))?;
                parents.push(std::mem::replace(&mut current, child));
            }
            Event::End(_) => {
                let child = std::mem::replace(&mut current, parents.pop().unwrap_or_default());
                current.adopt(child);
            }
            Event::Text(data) if matches!(current.tag.as_str(), "data" | "chunk") => {
                if let Value::String(so_far) = current.members.entry("data").or_insert("".into()) {
                    so_far.push_str(&String::from_utf8_lossy(&data));
                }
            }
            Event::Eof if parents.is_empty() => return Ok(current.members.into()),
            Event::Eof => return Err(at_line(&"it is cut short")),
            _ => {}
        }
    }
}
