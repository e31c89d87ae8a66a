//! A snapshot as a file.

use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::graph::Value;
use super::{Graph, Provenance, SIMULATION_VERSION, Snapshot};
use crate::{Problem, Tick, files, limits};

const FORMAT: u64 = 1;
const WHAT: &str = "a save";

impl Snapshot {
    pub fn to_json(&self) -> Json {
        let Provenance { game, mods, schema } = &*self.provenance;
        let mut document = json!({
            "format": FORMAT,
            "simulation": SIMULATION_VERSION,
            "game": game,
            "mods": mods,
            "random": self.draws,
            "schema": schema,
            "board": self.board,
        });
        if let Some(members) = document.as_object_mut() {
            members.extend(self.match_id.as_ref().map(|id| ("match".into(), json!(id))));
            members.extend(self.graph.to_json());
        }
        document
    }

    pub fn from_json(document: &Json) -> Result<Self, Problem> {
        files::check_format(document, FORMAT, WHAT)?;
        Self::decode(document).map_err(|problem| {
            Problem::new(format!("this save is damaged: {}", problem.message))
                .hint("go back to an earlier save")
        })
    }

    fn decode(document: &Json) -> Result<Self, Problem> {
        fn member<T: DeserializeOwned>(document: &Json, name: &str) -> Result<T, Problem> {
            let member = document.get(name).ok_or_else(|| Problem::new(format!("it has no \"{name}\"")))?;
            T::deserialize(member).map_err(|error| Problem::new(format!("in \"{name}\", {error}")))
        }
        let (game, mods) = (member(document, "game")?, member(document, "mods")?);
        let provenance = Arc::new(Provenance { game, mods, schema: member(document, "schema")? });
        let graph = Graph::from_json(document)?;
        let tick = match graph.field(0, "tick") {
            Some(Value::Number(tick)) if f64::from(tick as u32) == tick => Tick(tick as u32),
            _ => return Err(Problem::new("it has no tick")),
        };
        let held = |id| graph.entities.binary_search_by_key(&id, |(id, _)| *id).is_ok();
        for value in graph.entries.iter().flat_map(|(key, value)| [key, value]) {
            if matches!(value, Value::Entity(id) if !held(*id)) {
                return Err(Problem::new(format!(
                    "it refers to {}, which it does not hold",
                    graph.show(*value)
                )));
            }
        }
        let (draws, board) = (member(document, "random")?, member(document, "board")?);
        let match_id = document["match"].as_str().map(|id| id.chars().take(64).collect());
        Ok(Self { provenance, match_id, tick, draws, board, graph: Arc::new(graph) })
    }

    /// The JSON text of a save.
    pub fn to_bytes(&self) -> Vec<u8> {
        files::json_by_lines(&self.to_json())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        Self::from_json(&files::document(bytes, FORMAT, WHAT)?)
    }

    /// A failure leaves the previous file whole.
    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        files::write_within(path, &self.to_bytes(), limits::SAVE_FILE)
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::from_bytes(&files::read(path, limits::SAVE_FILE)?).map_err(|problem| problem.in_file(path))
    }
}
