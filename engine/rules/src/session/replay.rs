//! A timeline as a file, with all that it needs: the mods' sources, the first snapshot and every input.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::timeline::{Cursor, Timeline};
use super::{Input, Session};
use crate::snapshot::Graph;
use crate::{
    Checksum, Commands, Library, Problem, Problems, SIMULATION_VERSION, Simulation, Snapshot, Sources, Tick,
    files, limits,
};

const FORMAT: u64 = 1;
const WHAT: &str = "a replay";

pub struct Replay {
    pub(super) timeline: Timeline,
    pub(super) simulation_version: u32,
    /// After the last input.
    pub(super) last: Checksum,
}

#[derive(Serialize, Deserialize)]
struct Document {
    format: u64,
    simulation: u32,
    game: String,
    ticks: Tick,
    hash: String,
    files: Files,
    start: Json,
    inputs: Vec<Entry>,
    hashes: Vec<(Tick, String)>,
}

/// By `mod/path`. In a reload only the changes are listed, and null is a file that has gone.
type Files = BTreeMap<String, Option<Contents>>;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Contents {
    Text(String),
    Binary { base64: String },
}

#[derive(Serialize, Deserialize)]
struct Entry {
    tick: Tick,
    /// With a reload that renamed the mod that is played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(flatten)]
    input: Written,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Written {
    Commands(Json),
    Reload(Files),
    Console(String),
    Bots(bool),
    Seat(crate::Seating),
}

fn contents(bytes: &[u8]) -> Contents {
    match std::str::from_utf8(bytes) {
        Ok(text) => Contents::Text(text.to_owned()),
        Err(_) => Contents::Binary { base64: BASE64_STANDARD.encode(bytes) },
    }
}

impl Session {
    /// The match from its beginning to now.
    pub fn replay(&mut self) -> Result<Replay, Problem> {
        self.retract()?;
        let last = match (&self.fault, self.until_checkpoint) {
            // The fault was not rolled back, so the state is half changed.
            (Some(_), None) => {
                let before = Cursor::at(&self.timeline, self.cursor.moment()).map_err(super::first_error)?;
                before.simulation.snapshot()?
            }
            _ => self.snapshot()?,
        };
        let (last, moment, mut timeline) = (last.checksum(), self.cursor.moment(), self.timeline.clone());
        timeline.cut(moment);
        Ok(Replay { timeline, simulation_version: SIMULATION_VERSION, last })
    }

    /// A session at the beginning of a replay, with the rest as its recorded future.
    pub fn of_replay(library: Library, replay: Replay) -> Result<Self, Problems> {
        let beginning = replay.timeline.beginning();
        let mut simulation = Simulation::load(beginning.sources.clone())?;
        simulation.restore(&beginning.snapshot.unpack())?;
        Ok(Self { timeline: replay.timeline, ..Self::new(library, simulation, None)? })
    }
}

impl Replay {
    /// A warning, if it was recorded by a simulation that may reach other results.
    pub fn version_warning(&self) -> Option<Problem> {
        let recorded = Some(self.simulation_version).filter(|recorded| *recorded != SIMULATION_VERSION)?;
        let message =
            format!("this replay is from simulation version {recorded}, and this is {SIMULATION_VERSION}");
        Some(Problem::warning(message).hint("it may play out differently"))
    }

    /// Runs it all, and returns the simulation at its end, or names the first checksum that differs.
    pub fn check(&self) -> Result<Simulation, Problems> {
        self.run(Simulation::load(self.sources())?, Err)
    }

    /// The same, but one from an earlier simulation may part from its recording, since results have been corrected.
    /// That is a warning, which names the tick, and it plays on.
    pub fn play_through(&self) -> Result<(Simulation, Option<Problem>), Problems> {
        self.play_through_in(Simulation::load(self.sources())?)
    }

    /// The mods that it begins with.
    pub fn sources(&self) -> Arc<Sources> {
        self.timeline.beginning().sources.clone()
    }

    /// The same, in a simulation that has loaded [those](Self::sources), such as one that is profiled.
    pub fn play_through_in(&self, loaded: Simulation) -> Result<(Simulation, Option<Problem>), Problems> {
        let mut warning = None;
        let simulation = self.run(loaded, |parting| {
            if self.simulation_version >= SIMULATION_VERSION {
                return Err(parting);
            }
            let (recorded, now) = (self.simulation_version, SIMULATION_VERSION);
            let hint = format!(
                "it is from simulation {recorded}, and simulation {now} has corrected a result since"
            );
            warning.get_or_insert(Problem::warning(parting.message).hint(hint));
            Ok(())
        })?;
        let is_newer = self.simulation_version > SIMULATION_VERSION;
        Ok((simulation, warning.or(self.version_warning().filter(|_| is_newer))))
    }

    fn run(
        &self,
        loaded: Simulation,
        mut parted: impl FnMut(Problem) -> Result<(), Problem>,
    ) -> Result<Simulation, Problems> {
        let (timeline, beginning) = (&self.timeline, self.timeline.beginning());
        let mut cursor = Cursor::new(loaded);
        cursor.simulation.restore(&beginning.snapshot.unpack())?;
        let mut agreed = beginning.snapshot.tick();
        let recorded = timeline.checksums.iter().map(|(tick, checksum)| (*tick, *checksum, false));
        for (tick, checksum, is_last) in recorded.chain([(timeline.end, self.last, true)]) {
            while cursor.simulation.now() < tick && !cursor.simulation.ended() {
                cursor.advance(timeline)?;
            }
            cursor.catch_up(timeline, if is_last { usize::MAX } else { 0 })?;
            let got = cursor.simulation.snapshot()?.checksum();
            if got != checksum {
                let since = if tick.0 > agreed.0 + 1 {
                    format!(", having agreed at tick {agreed}")
                } else {
                    String::new()
                };
                let problem =
                    Problem::new(format!("the replay parts from its recording at tick {tick}{since}"));
                let hint = format!(
                    "the hash is {got}, not {checksum}: the file was changed, or is from another version"
                );
                parted(problem.hint(hint))?;
            }
            agreed = tick;
        }
        Ok(cursor.simulation)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let beginning = self.timeline.beginning();
        let mut rules = &beginning.sources;
        let inputs = self.timeline.inputs.iter().map(|(tick, input)| {
            let played = rules.game();
            let input = match input {
                Input::Commands(commands) => Written::Commands(commands.to_json()),
                Input::Console(source) => Written::Console(source.clone()),
                Input::Bots => Written::Bots(true),
                Input::Seat(seating) => Written::Seat(seating.clone()),
                Input::Rules(newer) => {
                    let (files, changes) =
                        (newer.all_files(), std::mem::replace(&mut rules, newer).changes(newer));
                    let now = |file: String| (file.clone(), files.get(&file).map(|bytes| contents(bytes)));
                    Written::Reload(changes.into_iter().map(now).collect())
                }
            };
            Entry { tick: *tick, game: (rules.game() != played).then(|| rules.game().to_owned()), input }
        });
        let document = Document {
            format: FORMAT,
            simulation: self.simulation_version,
            game: beginning.sources.game().to_owned(),
            ticks: self.timeline.end,
            hash: self.last.to_string(),
            files: beginning
                .sources
                .all_files()
                .into_iter()
                .map(|(file, bytes)| (file, Some(contents(bytes))))
                .collect(),
            start: beginning.snapshot.unpack().to_json(),
            inputs: inputs.collect(),
            hashes: self
                .timeline
                .checksums
                .iter()
                .map(|(tick, checksum)| (*tick, checksum.to_string()))
                .collect(),
        };
        files::json_by_lines(&serde_json::to_value(document).unwrap_or_default())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        let document = files::document(bytes, FORMAT, WHAT)?;
        let document = serde_json::from_value(document).map_err(|error| Problem::new(error.to_string()));
        document.and_then(Self::decode).map_err(|problem| {
            Problem::new(format!("this replay is damaged: {}", problem.message)).hint("record it again")
        })
    }

    fn decode(document: Document) -> Result<Self, Problem> {
        let (mut files, mut game) = (BTreeMap::new(), document.game);
        let mut rules = |changes: Files, renamed: Option<String>| {
            game = renamed.unwrap_or(std::mem::take(&mut game));
            for (file, contents) in changes {
                match contents {
                    None => files.remove(&file),
                    Some(Contents::Text(text)) => files.insert(file, text.into_bytes()),
                    Some(Contents::Binary { base64 }) => files.insert(
                        file,
                        BASE64_STANDARD.decode(base64).map_err(|error| Problem::new(error.to_string()))?,
                    ),
                };
            }
            Sources::from_files(&game, files.clone()).map(Arc::new)
        };
        let mut timeline =
            Timeline::new(&Snapshot::from_json(&document.start)?, rules(document.files, None)?);
        for Entry { tick, game, input } in document.inputs {
            let input = match input {
                Written::Commands(commands) => Input::Commands(Commands::decode(&commands, true)?),
                Written::Reload(changes) => Input::Rules(rules(changes, game)?),
                Written::Console(source) => Input::Console(source),
                Written::Bots(_) => Input::Bots,
                Written::Seat(seating) => Input::Seat(seating),
            };
            timeline.inputs.push((tick, input));
        }
        let checksum = |text: &str| {
            u64::from_str_radix(text, 16)
                .map(Checksum)
                .map_err(|_| Problem::new(format!("{text:?} is not a hash")))
        };
        for (tick, text) in &document.hashes {
            timeline.checksums.push((*tick, checksum(text)?));
        }
        let span =
            |ticks: Vec<Tick>| std::iter::once(timeline.end).chain(ticks).chain([document.ticks]).is_sorted();
        let inputs = timeline.inputs.iter().map(|each| each.0).collect();
        if !span(inputs) || !span(timeline.checksums.iter().map(|each| each.0).collect()) {
            return Err(Problem::new("its ticks are out of order"));
        }
        timeline.end = document.ticks;
        Ok(Self { timeline, simulation_version: document.simulation, last: checksum(&document.hash)? })
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        files::write_within(path, &self.to_bytes(), limits::SAVE_FILE)
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::from_bytes(&files::read(path, limits::SAVE_FILE)?).map_err(|problem| problem.in_file(path))
    }
}

impl Commands {
    pub fn to_json(&self) -> Json {
        Json::Object(self.0.unpack().to_json())
    }

    pub fn from_json(document: &Json) -> Result<Self, Problem> {
        Self::decode(document, false)
    }

    /// A match on one machine may send instances of a `class`, so its replay may hold them.
    fn decode(document: &Json, with_classes: bool) -> Result<Self, Problem> {
        let graph = Graph::from_json(document)?;
        let is_refused = |class| !with_classes || graph.text(class).starts_with(b"state of ");
        let is_plain =
            graph.tables.iter().all(|table| table.origin.is_none() && !table.class.is_some_and(is_refused));
        if !graph.entities.is_empty() || !is_plain {
            return Err(Problem::new("commands hold only plain data"));
        }
        Ok(Self(graph.pack()))
    }
}
