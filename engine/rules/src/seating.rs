//! Seats as a server sees them: who holds each, and what a seat may send. The Lua side is `seating.lua`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::bridge::{seating, view};
use crate::graph_handle::{GraphHandle, Plain};
use crate::snapshot::Value;
use crate::{Commands, Problem, Simulation};

/// One player of a running match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    pub team: Option<u8>,
    pub bot: bool,
}

/// A seat changes hands. The one just after the last is made, as the first one's ally.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// Counted from 1.
    pub seat: u32,
    /// With none, it keeps its name.
    pub name: Option<String>,
    /// Whether the game's bot plays it, and not a person.
    pub bot: bool,
}

/// A game's `setup` in plain text, for a screen that does not have the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    /// The mod that declares the game.
    pub game: String,
    pub title: String,
    pub settings: Vec<Setting>,
}

/// One field of a game's `setup`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    pub name: String,
    pub doc: String,
    /// Empty if it has none.
    pub default: String,
    /// What it may be, if that is a short list.
    pub options: Vec<String>,
}

fn read<T: DeserializeOwned>(answer: Plain<serde_json::Value>) -> Result<T, Problem> {
    serde_json::from_value(answer.0).map_err(|error| Problem::new(error.to_string()))
}

impl Simulation {
    pub fn seats(&self) -> Result<Vec<Seat>, Problem> {
        read(seating::list(&self.vm)?)
    }

    pub fn form(&self) -> Result<Form, Problem> {
        read(seating::form(&self.vm)?)
    }

    pub fn assign(&mut self, seating: &Seating) -> Result<(), Problem> {
        self.vm.note_change();
        seating::assign(&self.vm, seating.seat, seating.name.as_deref(), seating.bot)
    }

    /// Refuses commands that the view of this seat could not have sent. It changes nothing.
    pub fn vet(&self, commands: &Commands, seat: u32, developer: bool) -> Result<(), Problem> {
        let graph = commands.0.unpack();
        let odd_key = graph.entries.iter().any(|(key, _)| matches!(key, Value::Table(_)));
        if odd_key || graph.has_code() || graph.tables.iter().any(|table| table.frozen) || !graph.is_list(0) {
            return Err(Problem::new("That is not a command."));
        }
        // Importing a name that nothing declares would leave a stand-in for it in the VM.
        for value in graph.entries.iter().flat_map(|(key, value)| [key, value]) {
            if let Value::Handle(kind, name) = *value
                && !seating::is_declared(&self.vm, &graph.lossy(kind), &graph.lossy(name))?
            {
                return Err(Problem::new(format!(
                    "There is no {:.20} {:.80}.",
                    graph.lossy(kind),
                    graph.lossy(name)
                )));
            }
        }
        let refusal = seating::refusal(&self.vm, GraphHandle(graph), seat, developer)?;
        refusal.map_or(Ok(()), |refusal| Err(Problem::new(refusal)))
    }

    /// Ties the view to a seat, until the VM is replaced: `me.player` is that player, and so is `me.fixed`.
    pub fn fix_view(&self, seat: u32) -> Result<(), Problem> {
        view::fix(&self.vm, seat)
    }
}
