//! Map files. A row is a line, so that a changed cell is a changed line.

use std::collections::{BTreeMap, BTreeSet};

use moonkeep_sim::{Problem, files};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Layer, Map, NAME, Piece, Region, Thing};
use crate::catalogue::Catalogue;
use crate::field::Field;
use crate::value::{abridge, members, qualify, short};

const FORMAT: u64 = 1;
const WHAT: &str = "a map";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(rename = "format")]
    _format: u64,
    doc: Option<String>,
    width: Option<u16>,
    height: Option<u16>,
    #[serde(default)]
    layers: Vec<WrittenLayer>,
    #[serde(default)]
    things: Vec<WrittenThing>,
    #[serde(default)]
    regions: Vec<Region>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLayer {
    name: String,
    #[serde(default)]
    legend: BTreeMap<char, String>,
    #[serde(default)]
    rows: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenThing {
    prototype: String,
    x: u16,
    y: u16,
    team: Option<u8>,
    name: Option<String>,
    #[serde(default)]
    traits: Value,
}

/// Converts each value that a thing sets, given its field.
fn each_value(traits: &Value, catalogue: &Catalogue, convert: impl Fn(&Field, &Value) -> Value) -> Value {
    let values = |name: &String, values| -> Value {
        let field = |key| catalogue.traits.get(name).map(|it| it.field.inner(key));
        let converted =
            |key, value| field(key).map_or_else(|| Value::clone(value), |field| convert(field, value));
        members(values).map(|(key, value)| (key, converted(key, value))).collect()
    };
    if traits.is_object() {
        members(traits).map(|(name, given)| (name, values(name, given))).collect()
    } else {
        traits.clone()
    }
}

/// JSON on one line, with spaces where a person would put them.
fn spaced(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(spaced).collect::<Vec<_>>().join(", ")),
        Value::Object(table) => {
            let members = table.iter().map(|(key, item)| format!("{}: {}", json!(key), spaced(item)));
            format!("{{{}}}", members.collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}

fn block(items: Vec<String>, indent: &str) -> String {
    if items.is_empty() {
        "[]".into()
    } else {
        format!("[\n{indent}  {}\n{indent}]", items.join(&format!(",\n{indent}  ")))
    }
}

impl Map {
    pub fn parse(bytes: &[u8], mod_name: &str, catalogue: &Catalogue) -> Result<Map, Problem> {
        let Document { doc, width, height, layers, things, regions, .. } =
            files::document(bytes, FORMAT, WHAT)?;
        let rows = || {
            layers.iter().flat_map(|layer| layer.rows.iter().map(|row| row.trim_end_matches(' ')).zip(1..))
        };
        let drawn = rows().filter(|(row, _)| !row.is_empty()).map(|(row, y)| (row.chars().count() as i64, y));
        let placed = things.iter().map(|thing| (i64::from(thing.x) + 1, i64::from(thing.y) + 1));
        let given = (width.unwrap_or(1).max(1).into(), height.unwrap_or(1).max(1).into());
        let (width, height) =
            drawn.chain(placed).fold(given, |(width, height), (x, y)| (x.max(width), y.max(height)));

        if let Some(Region { name, .. }) =
            regions.iter().find(|it| it.x.min(it.y) < 0 || it.width.min(it.height) < 1)
        {
            return Err(Problem::new(format!(
                "the region \"{name}\" needs a place from 0, 0 and a size of at least 1×1"
            )));
        }
        let mut map = Map { doc, regions, layers: Vec::new(), ..Map::new(width, height, catalogue)? };
        for WrittenLayer { name, legend, rows } in &layers {
            let number = map.add_layer(name);
            let mut legend: Vec<_> =
                legend.iter().map(|(mark, name)| (Some(*mark), qualify(name, mod_name))).collect();
            legend.sort_by(|a, b| a.1.cmp(&b.1));
            for (row, y) in rows.iter().zip(0..) {
                for (mark, x) in row.chars().zip(0..) {
                    match (legend.iter().position(|(known, _)| *known == Some(mark)), map.index((x, y))) {
                        (Some(found), Some(index)) => map.layers[number].cells[index] = found as u16 + 1,
                        _ if mark == ' ' => {}
                        _ => {
                            return Err(Problem::new(format!(
                                "\"{mark}\" is not in the legend of layer \"{name}\""
                            )));
                        }
                    }
                }
            }
            map.layers[number].legend = legend;
        }
        map.add_the_games_layers(catalogue);
        for WrittenThing { prototype, x, y, team, name, traits } in things {
            let prototype = qualify(&prototype, mod_name);
            let traits = each_value(&traits, catalogue, |field, value| field.expand(value, mod_name));
            let layer = map.layer(catalogue.layer_of(&prototype));
            let mut piece = Piece { prototype, team, traits };
            name.inspect(|name| piece.set_name(name));
            map.things.push(Thing { layer, cell: (x.into(), y.into()), piece });
        }
        Ok(map)
    }

    /// The file that this mod would hold.
    pub fn to_text(&self, mod_name: &str, catalogue: &Catalogue) -> String {
        let thing = |Thing { cell: (x, y), piece, .. }: &Thing| {
            let mut written = json!({ "prototype": abridge(&piece.prototype, mod_name), "x": x, "y": y });
            let mut traits = each_value(&piece.traits, catalogue, |field, value| {
                field.shrink(value, &Value::Null, mod_name)
            });
            crate::value::put(&mut written, "team", piece.team.into());
            crate::value::put(&mut written, NAME, piece.name().into());
            crate::value::put(&mut traits, NAME, Value::Null);
            if members(&traits).next().is_some() {
                written["traits"] = traits;
            }
            spaced(&written)
        };
        let mut parts = vec![format!("\"format\": {FORMAT}")];
        parts.extend(self.doc.as_ref().map(|doc| format!("\"doc\": {}", json!(doc))));
        parts.extend([format!("\"width\": {}", self.width), format!("\"height\": {}", self.height)]);
        let layers = self.layers.iter().filter_map(|layer| layer.to_text(self.width as usize, mod_name));
        parts.push(format!("\"layers\": {}", block(layers.collect(), "  ")));
        if !self.regions.is_empty() {
            let regions = self.regions.iter().map(|region| spaced(&json!(region)));
            parts.push(format!("\"regions\": {}", block(regions.collect(), "  ")));
        }
        parts.push(format!("\"things\": {}", block(self.things.iter().map(thing).collect(), "  ")));
        format!("{{\n  {}\n}}\n", parts.join(",\n  "))
    }
}

impl Layer {
    /// `None` if it is empty.
    fn to_text(&self, width: usize, mod_name: &str) -> Option<String> {
        let mut used = vec![false; self.legend.len() + 1];
        for number in &self.cells {
            used[usize::from(*number)] = true;
        }
        if !used[1..].contains(&true) {
            return None;
        }
        let mut taken: BTreeSet<_> = self.legend.iter().filter_map(|(mark, _)| *mark).collect();
        let (mut marks, mut legend) = (vec![' '], Vec::new());
        for ((mark, name), used) in self.legend.iter().zip(&used[1..]) {
            // A letter of its name is the easiest to read.
            let letters = short(name)
                .chars()
                .flat_map(|each| [each, each.to_ascii_uppercase()])
                .filter(char::is_ascii_alphabetic);
            let mut spare = letters.chain('#'..='[').chain('a'..='~').chain('\u{c0}'..=char::MAX);
            let mark = mark.or_else(|| spare.find(|each| *used && taken.insert(*each))).unwrap_or(' ');
            marks.push(mark);
            legend.extend(used.then(|| (name, mark)));
        }
        legend.sort();
        let legend: Value =
            legend.into_iter().map(|(name, mark)| (mark.to_string(), abridge(name, mod_name))).collect();
        let row = |row: &[u16]| {
            let mut text = String::with_capacity(width);
            for number in row {
                text.push(marks[usize::from(*number)]);
            }
            serde_json::to_string(&text).unwrap_or_default()
        };
        let (name, rows) = (json!(self.name), block(self.cells.chunks(width).map(row).collect(), "      "));
        let text = format!(
            "{{\n      \"name\": {name},\n      \"legend\": {},\n      \"rows\": {rows}\n    }}",
            spaced(&legend)
        );
        Some(text)
    }
}
