//! A match as a file that only grows: a line of JSON for its beginning, and one for each input since.
//!
//! Adding to it costs little, so it is done twice a second. The match is determined by it, so after a crash the
//! server runs it again from the last save, and has the whole replay too.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::sync::Arc;

use base64::prelude::*;
use moonkeep_sim::{
    Commands, Input, Library, Problem, Problems, Replay, SIMULATION_VERSION, Seating, Session, Snapshot,
    Sources, Tick,
};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::mod_transfer::Files;
use crate::protocol::{Digest, FileList};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    Version {
        format: u32,
        simulation: u32,
    },
    /// A file of a mod, in base 64, before the first rules that list it.
    File(String),
    Begin {
        rules: FileList,
        snapshot: Json,
    },
    /// An input, and the tick that it follows.
    Input(Tick, Recorded),
    Reached(Tick),
    /// A save of the state here is about to be written.
    Saved {
        checksum: u64,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Recorded {
    Commands(Json),
    Reload(FileList),
    Console(String),
    Bots,
    Seat(Seating),
}

pub(super) fn lines(entries: Vec<Entry>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for entry in entries {
        // Every key is text, and writing to memory cannot fail.
        let _ = serde_json::to_writer(&mut bytes, &entry);
        bytes.push(b'\n');
    }
    bytes
}

/// How much of a session a journal has been given.
#[derive(Default)]
pub(super) struct Recorder {
    inputs: usize,
    tick: Tick,
    files: BTreeSet<Digest>,
}

impl Recorder {
    /// The first entries of a new journal.
    pub fn begin(&mut self, session: &Session) -> Vec<Entry> {
        let (snapshot, sources) = session.beginning();
        let mut entries = vec![Entry::Version { format: FORMAT, simulation: SIMULATION_VERSION }];
        let rules = self.list(&sources, &mut entries);
        entries.push(Entry::Begin { rules, snapshot: snapshot.to_json() });
        entries
    }

    pub fn is_behind(&self, session: &Session) -> bool {
        (self.inputs, self.tick) != (session.inputs().len(), session.now())
    }

    /// Adds what has happened since the last call.
    pub fn catch_up(&mut self, session: &Session, entries: &mut Vec<Entry>) {
        for (tick, input) in session.inputs().iter().skip(self.inputs) {
            let recorded = match input {
                Input::Commands(commands) => Recorded::Commands(commands.to_json()),
                Input::Rules(sources) => Recorded::Reload(self.list(sources, entries)),
                Input::Console(source) => Recorded::Console(source.clone()),
                Input::Bots => Recorded::Bots,
                Input::Seat(seating) => Recorded::Seat(seating.clone()),
            };
            entries.push(Entry::Input(*tick, recorded));
        }
        if self.tick != session.now() {
            entries.push(Entry::Reached(session.now()));
        }
        (self.inputs, self.tick) = (session.inputs().len(), session.now());
    }

    fn list(&mut self, sources: &Sources, entries: &mut Vec<Entry>) -> FileList {
        let mut files = Files::default();
        let listing = files.list(sources);
        let new = listing.files.values().filter(|digest| self.files.insert((*digest).clone()));
        entries
            .extend(new.filter_map(|digest| Some(Entry::File(BASE64_STANDARD.encode(files.get(digest)?)))));
        listing
    }
}

/// A journal that has been read.
pub(super) struct Journal {
    beginning: Snapshot,
    rules: Arc<Sources>,
    inputs: Vec<(Tick, Input)>,
    end: Tick,
    /// Each save's checksum, and how many inputs came before it.
    saves: Vec<(u64, usize)>,
}

impl Journal {
    /// Reads as far as the last whole entry. Rules that are the `installed` ones are given as those, which
    /// know their folders.
    pub fn read(file: File, installed: &Arc<Sources>) -> Result<Self, Problem> {
        let lines = BufReader::new(file).split(b'\n');
        let mut entries = lines.map_while(|line| serde_json::from_slice(&line.ok()?).ok());
        let Some(Entry::Version { format: FORMAT, simulation: SIMULATION_VERSION }) = entries.next() else {
            return Err(Problem::new("this journal is damaged, or from another version"));
        };
        let (mut files, installed_files) = (Files::default(), Files::default().list(installed));
        let damaged = || Problem::new("this journal is damaged");
        let sources = |files: &Files, rules: FileList| match rules == installed_files {
            true => Ok(installed.clone()),
            false => files.sources(&rules).ok_or_else(damaged)?.map(Arc::new),
        };
        let (mut begun, mut inputs, mut saves, mut end) = (None, Vec::new(), Vec::new(), Tick(0));
        for entry in entries {
            match entry {
                Entry::Version { .. } => return Err(damaged()),
                Entry::File(file) => {
                    drop(files.add(BASE64_STANDARD.decode(file).map_err(|_| damaged())?.into()))
                }
                Entry::Begin { rules, snapshot } => {
                    begun = Some((Snapshot::from_json(&snapshot)?, sources(&files, rules)?));
                }
                Entry::Input(tick, recorded) => {
                    let input = match recorded {
                        Recorded::Commands(commands) => Input::Commands(Commands::from_json(&commands)?),
                        Recorded::Reload(rules) => Input::Rules(sources(&files, rules)?),
                        Recorded::Console(source) => Input::Console(source),
                        Recorded::Bots => Input::Bots,
                        Recorded::Seat(seating) => Input::Seat(seating),
                    };
                    inputs.push((tick, input));
                }
                Entry::Reached(tick) => end = tick,
                Entry::Saved { checksum } => saves.push((checksum, inputs.len())),
            }
        }
        let (beginning, rules) = begun.ok_or_else(damaged)?;
        Ok(Self { beginning, rules, inputs, end, saves })
    }

    /// The match at the journal's end, with its whole past. It is run from the save, if that is one of its own.
    pub fn replay(mut self, library: &Library, save: &Path) -> Result<Session, Problems> {
        let own_save = Snapshot::read(save).ok().and_then(|save| {
            let checksum = save.checksum().0;
            Some((save, self.saves.iter().rfind(|(saved, _)| *saved == checksum)?.1))
        });
        let (start, applied) = own_save.unwrap_or_else(|| (self.beginning.clone(), 0));
        let later = self.inputs.split_off(applied);
        let reloaded = self.inputs.iter().rev().find_map(|(_, input)| match input {
            Input::Rules(sources) => Some(sources),
            _ => None,
        });
        let rules = Sources::clone(reloaded.unwrap_or(&self.rules));
        let mut session = Session::resume(library.clone(), rules, &start)?;
        session.simulation().set_quiet(true);
        session.prepend(Replay::assemble((&self.beginning, self.rules), self.inputs, &start), &start);
        for (tick, input) in later {
            run_to(&mut session, tick)?;
            session.input(input)?;
        }
        run_to(&mut session, self.end)?;
        Ok(session)
    }
}

fn run_to(session: &mut Session, tick: Tick) -> Result<(), Problem> {
    while session.now() < tick && !session.simulation().ended() {
        session.tick()?;
        session.forget_checkpoints();
    }
    Ok(())
}
