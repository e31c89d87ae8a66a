//! Tiled's JSON maps and tilesets, restated as its XML, so that one reader serves both.

use moonkeep_sim::{Problem, files};
use serde_json::Value;

use crate::value::{items, text};

const MAP: &str = "orientation width height tilewidth tileheight infinite";
const TILESET: &str = "firstgid source name tilewidth tileheight tilecount columns spacing margin";
const OBJECT: &str = "id name type class gid x y width height";

/// XML is passed on as it is.
pub(super) fn as_xml(bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
    if !files::text(&bytes)?.trim_start().starts_with('{') {
        return Ok(bytes);
    }
    let document: Value = files::json(&bytes, "a Tiled map")?;
    if document["type"] == "tileset" {
        return Ok(tileset(&document).into_bytes());
    }
    let inside = all(&document["tilesets"], tileset) + &all(&document["layers"], layer);
    Ok(format!("<map version=\"1.8\"{}>{inside}</map>", attributes(&document, MAP)).into_bytes())
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn attribute(name: &str, value: &Value) -> String {
    match value {
        Value::String(text) if !text.is_empty() || name == "name" => format!(" {name}=\"{}\"", escape(text)),
        Value::Number(number) => format!(" {name}=\"{number}\""),
        Value::Bool(truth) => format!(" {name}=\"{}\"", u8::from(*truth)),
        _ => String::new(),
    }
}

fn attributes(object: &Value, names: &str) -> String {
    names.split(' ').map(|name| attribute(name, &object[name])).collect()
}

fn element(tag: &str, object: &Value, names: &str, inside: &str) -> String {
    // The reader takes the closing tag of a tileset that is in another file for the end of the map.
    match (attributes(object, names), inside) {
        (attributes, "") => format!("<{tag}{attributes}/>"),
        (attributes, _) => format!("<{tag}{attributes}>{inside}</{tag}>"),
    }
}

fn all(list: &Value, each: impl Fn(&Value) -> String) -> String {
    items(list).iter().map(each).collect()
}

fn tileset(set: &Value) -> String {
    let mut inside = all(&set["tiles"], |tile| element("tile", tile, "id type class", ""));
    if set["image"].is_string() {
        let parts = [("source", "image"), ("width", "imagewidth"), ("height", "imageheight")];
        inside += &format!("<image{}/>", parts.map(|(name, key)| attribute(name, &set[key])).concat());
    }
    element("tileset", set, TILESET, &inside)
}

fn tiles(data: &Value) -> String {
    let numbers: Vec<_> = items(data).iter().map(|number| escape(&number.to_string())).collect();
    escape(text(data)) + &numbers.join(",")
}

fn layer(each: &Value) -> String {
    match text(&each["type"]) {
        "group" => element("group", each, "id name", &all(&each["layers"], layer)),
        "objectgroup" => element(
            "objectgroup",
            each,
            "id name",
            &all(&each["objects"], |it| element("object", it, OBJECT, "")),
        ),
        "tilelayer" => {
            let chunks = all(&each["chunks"], |chunk| {
                element("chunk", chunk, "x y width height", &tiles(&chunk["data"]))
            });
            let encoding = attribute("encoding", &each["encoding"].as_str().unwrap_or("csv").into());
            let data = format!(
                "<data{encoding}{}>{}{chunks}</data>",
                attributes(each, "compression"),
                tiles(&each["data"])
            );
            element("layer", each, "id name width height", &data)
        }
        _ => String::new(),
    }
}
