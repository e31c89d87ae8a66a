//! One set of rules in one VM, and the match that runs under them.

use std::sync::Arc;

use moonkeep_script::Samples;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::compatibility::{add_on_of_another_game, refuse_dangling, second_game, with_new_names};
use crate::debugging::Instruments;
use crate::graph_handle::GraphHandle;
use crate::journal::Mark;
use crate::loading::{Loaded, load_mods, take_problems};
use crate::snapshot::{Graph, PackedGraph, Provenance};
use crate::vm::{Serialized, Vm};
use crate::{Problem, Problems, Snapshot, Sources, Tick, bridge, limits};

/// What a new match starts from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
    /// Values for the game's `setup`. Text is read as the field's type.
    pub setup: serde_json::Map<String, Json>,
    /// Whether the game's bot takes every seat.
    pub bots: bool,
}

/// Commands that were sent together, with their players and arguments, outside any VM.
#[derive(Clone, Debug)]
pub struct Commands(pub(crate) PackedGraph);

/// After an error the state may be half changed: restore a snapshot before going on. [`Session`](crate::Session) does.
pub struct Simulation {
    pub(crate) vm: Vm,
    provenance: Arc<Provenance>,
    tick_rate: u32,
    tick: Tick,
    ended: bool,
    warnings: Vec<Problem>,
    steps: u64,
    /// What [`Self::undo`] goes back to.
    mark: Option<Box<Mark>>,
}

impl Commands {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.unpack().entries(0).len()
    }

    pub(crate) fn graph_handle(&self) -> GraphHandle {
        GraphHandle(self.0.unpack())
    }
}

impl AsRef<Vm> for Simulation {
    fn as_ref(&self) -> &Vm {
        &self.vm
    }
}

impl Simulation {
    /// Loads the mods. Nothing runs until [`Self::start`] or [`Self::restore`].
    pub fn load(sources: Arc<Sources>) -> Result<Self, Problems> {
        Self::load_into(Vm::new(sources, false)?, None)
    }

    /// The same, for a simulation that prints and shows nothing.
    pub fn load_quietly(sources: Arc<Sources>) -> Result<Self, Problems> {
        Self::load_into(Vm::new(sources, true)?, None)
    }

    /// The same as [`Self::load`], with a file of tests last.
    pub fn load_with_tests(sources: Arc<Sources>, file: &str) -> Result<Self, Problems> {
        Self::load_into(Vm::new(sources, false)?, Some(file))
    }

    /// The same as [`Self::load`], in a VM whose time goes to these samples.
    pub fn load_sampled(sources: Arc<Sources>, samples: Samples) -> Result<Self, Problems> {
        Self::load_fitted(sources, false, None, Instruments::sampled(samples))
    }

    /// Where its time goes, if anywhere.
    pub fn samples(&self) -> Option<&Samples> {
        self.vm.host().instruments.samples.as_ref()
    }

    pub(crate) fn load_fitted(
        sources: Arc<Sources>,
        quiet: bool,
        test_file: Option<&str>,
        instruments: Instruments,
    ) -> Result<Self, Problems> {
        Self::load_into(Vm::fitted(sources, quiet, instruments)?, test_file)
    }

    /// Loads other rules as these were loaded.
    pub(crate) fn load_beside(&self, sources: Arc<Sources>) -> Result<Self, Problems> {
        let host = self.vm.host();
        Self::load_fitted(sources, host.quiet.get(), None, host.instruments.clone())
    }

    pub(crate) fn load_into(vm: Vm, test_file: Option<&str>) -> Result<Self, Problems> {
        let Loaded { tick_rate, provenance, warnings } = load_mods(&vm, test_file).map_err(|problems| {
            // Two games clash in ways that would only mislead.
            let sources = &vm.host().sources;
            add_on_of_another_game(sources).or_else(|| second_game(sources)).map_or(problems, Problems::from)
        })?;
        Ok(Self {
            vm,
            provenance: Arc::new(provenance),
            tick_rate,
            tick: Tick(0),
            ended: false,
            warnings,
            steps: 0,
            mark: None,
        })
    }

    pub fn sources(&self) -> &Arc<Sources> {
        &self.vm.host().sources
    }

    pub fn tick_rate(&self) -> u32 {
        self.tick_rate
    }

    pub fn now(&self) -> Tick {
        self.tick
    }

    /// Whether the game has called `world.finish`.
    pub fn ended(&self) -> bool {
        self.ended
    }

    /// The steps that the last tick took, its memos' and `step` rules' included. It is the same on every machine.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether any of the mods declares a `game`.
    pub fn is_playable(&self) -> bool {
        bridge::game::is_playable(&self.vm).unwrap_or(false)
    }

    /// The title of the game, if it is declared by the mod that was asked for and not by one that this depends on.
    pub fn own_title(&self) -> Option<String> {
        bridge::game::title_in(&self.vm, self.sources().game()).ok()?
    }

    /// Turns `print` and cues off or on, and returns how it was.
    pub fn set_quiet(&self, quiet: bool) -> bool {
        self.vm.host().quiet.replace(quiet)
    }

    /// The warnings since the last call.
    pub fn take_warnings(&mut self) -> Vec<Problem> {
        self.warnings.extend(take_problems(&self.vm));
        std::mem::take(&mut self.warnings)
    }

    /// The lines that Lua has printed since the last call, or the last 200 of them.
    pub fn take_printed(&self) -> Vec<String> {
        self.vm.host().printed.take().into()
    }

    /// Notes what Lua may have changed.
    fn catch_up<T>(&mut self, result: Result<T, Problem>) -> Result<T, Problem> {
        self.vm.note_change();
        let result = result?;
        (self.tick.0, self.ended) = bridge::host::progress(&self.vm)?;
        Ok(result)
    }

    fn setup_of(start: &Start) -> Result<GraphHandle, Problem> {
        Ok(GraphHandle(Graph::from_value(&Json::Object(start.setup.clone()))?.into()))
    }

    /// Refuses what [`Self::start`] would for the setup alone.
    pub fn check_start(&self, start: &Start) -> Result<(), Problem> {
        if start.seed > limits::SEED {
            return Err(Problem::new(format!("a seed may be at most {}", limits::SEED)));
        }
        bridge::host::check_setup(&self.vm, Self::setup_of(start)?)
    }

    /// With this on, a start, a tick or a command that makes a world gets only a tick's steps. If it needs more, it
    /// fails with a problem that [is deferred](crate::is_deferred), and [`LongWork`](crate::LongWork) can do it.
    pub fn defer_long_work(&self, on: bool) {
        self.vm.host().long_budget.defers.set(on);
    }

    /// What is run again, on the way to another moment, is never deferred.
    fn deferring<T>(&self, call: impl FnOnce(&Vm) -> Result<T, Problem>) -> Result<T, Problem> {
        let host = self.vm.host();
        host.long_budget.deferring(!host.quiet.get(), || call(&self.vm))
    }

    /// Starts a new match.
    pub fn start(&mut self, start: &Start) -> Result<(), Problem> {
        self.check_start(start)?;
        self.undo()?;
        let run = || bridge::host::start(&self.vm, start.seed as f64, Self::setup_of(start)?);
        let started = self.vm.host().long_budget.deferring(true, run);
        self.catch_up(started)?;
        if start.bots { self.seat_bots() } else { Ok(()) }
    }

    /// Gives every seat that a person holds to the game's bot.
    pub fn seat_bots(&mut self) -> Result<(), Problem> {
        self.vm.note_change();
        bridge::game::seat_bots(&self.vm)
    }

    /// Runs one tick, unless the game has ended.
    pub fn tick(&mut self) -> Result<(), Problem> {
        if !self.ended {
            self.vm.note_change();
            self.ended = !self.deferring(bridge::game::tick)?;
            self.steps = self.vm.meter().spent() as u64;
            self.tick.0 += 1;
        }
        Ok(())
    }

    /// Checks and applies commands, and returns the messages of those that were refused.
    pub fn perform(&mut self, commands: &Commands) -> Result<Vec<String>, Problem> {
        let refusals = self.deferring(|vm| bridge::host::perform(vm, commands.graph_handle()));
        self.catch_up(refusals)
    }

    /// A command of the player in `seat`, counted from 1. Arguments are written as in a save, so an
    /// entity is `{"$entity": 7}`; a bare name means the game's mod.
    pub fn command(&self, seat: u32, name: &str, args: &Json) -> Result<Commands, Problem> {
        let command =
            bridge::host::command(&self.vm, seat, name, GraphHandle(Graph::from_value(args)?.into()))?;
        Ok(Commands(command.0.pack()))
    }

    /// What the view has sent since the last call.
    pub fn take_outbox(&self) -> Result<Option<Commands>, Problem> {
        Ok(bridge::host::take_outbox(&self.vm)?.map(|sent| Commands(sent.0.pack())))
    }

    /// Runs a line of Lua as the game's mod, with its state as `saved`, and returns its value as text.
    pub fn evaluate(&mut self, source: &str) -> Result<String, Problem> {
        let answer = bridge::host::evaluate(&self.vm, source);
        self.catch_up(answer)
    }

    /// What was given to `world.finish`, or null.
    pub fn outcome(&self) -> Result<Json, Problem> {
        Ok(bridge::host::outcome(&self.vm)?.0)
    }

    /// Every definition, with fields, defaults and prototypes' final values.
    pub fn definitions(&self) -> Result<Json, Problem> {
        Ok(bridge::tools::definitions(&self.vm)?.0)
    }

    /// The values for `setup` with which the game wants a playtest of this map or prototype to start.
    pub fn playtest_setup(&self, map: Option<&str>, prototype: Option<&str>) -> Result<Json, Problem> {
        Ok(bridge::tools::playtest_setup(&self.vm, map, prototype)?.0)
    }

    /// Runs the mods' own `validate` declarations and the engine's advice, and returns all that they find.
    pub fn validate(&mut self) -> Vec<Problem> {
        let failed = bridge::tools::validate(&self.vm).err();
        let mut found: Vec<_> = self.take_warnings().into_iter().chain(failed).collect();
        // What has a stand-in was a warning while loading, and has now been found as an error.
        let errors: Vec<_> = found.iter().filter(|problem| problem.is_error()).cloned().collect();
        let is_repeated = |warning: &Problem| {
            errors.iter().any(|error| (&error.message, &error.place) == (&warning.message, &warning.place))
        };
        found.retain(|problem| problem.is_error() || !is_repeated(problem));
        found
    }

    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        let host = self.vm.host();
        Ok(Snapshot {
            graph: bridge::host::capture(&self.vm)?.0,
            provenance: self.provenance.clone(),
            match_id: None,
            tick: self.tick,
            draws: host.rng.borrow().draws,
            board: Arc::new(host.board.borrow().save()),
        })
    }

    /// A hash for two machines to compare, in a fraction of the time of a snapshot's checksum. Unlike that, it may
    /// differ from one release to the next.
    pub fn digest(&self) -> Result<u64, Problem> {
        let (Some(high), Some(low)) = bridge::host::digest(&self.vm)? else {
            return Ok(self.snapshot()?.checksum().0);
        };
        let (draws, board) = (self.vm.host().rng.borrow().draws, self.vm.board().borrow().checksum());
        let parts = [u64::from(high) << 32 | u64::from(low), board, draws.seed, draws.drawn];
        Ok(xxhash_rust::xxh3::xxh3_64(parts.map(u64::to_le_bytes).as_flattened()))
    }

    /// Remembers the state as it is, unless there is a mark already.
    pub(crate) fn mark(&mut self) -> Result<(), Problem> {
        if self.mark.is_none() {
            self.mark = Some(Box::new(Mark::set(&self.vm)?));
        }
        Ok(())
    }

    pub(crate) fn is_marked(&self) -> bool {
        self.mark.is_some()
    }

    /// Goes back to the mark, if there is one, even after an error.
    pub(crate) fn undo(&mut self) -> Result<(), Problem> {
        let Some(mark) = self.mark.take() else { return Ok(()) };
        mark.undo(&self.vm);
        self.catch_up(Ok(()))
    }

    /// Carries on from a snapshot, which may have been taken under other rules.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Problem> {
        self.undo()?;
        let snapshot = &*with_new_names(&self.vm, snapshot)?;
        let dormant = self.vm.host().restore(snapshot, self.vm.meter())?;
        if self.memory_used() > limits::MEMORY / 4 {
            // The old state and the new would pass the limit together.
            bridge::host::forget(&self.vm)?;
            self.vm.lua().gc_collect()?;
        }
        self.warnings.extend(dormant);
        let state = GraphHandle(snapshot.graph.clone());
        let restored = bridge::host::restore(&self.vm, Serialized(&snapshot.provenance), state);
        self.catch_up(restored)
    }

    /// Restores a snapshot to play on from it, unless the rules would come upon something that is no longer declared.
    /// A recording is restored with no such check, since it is known how that goes on.
    pub(crate) fn restore_to_play(&mut self, snapshot: &Snapshot) -> Result<(), Problem> {
        self.restore(snapshot)?;
        refuse_dangling(&self.vm, snapshot)
    }

    /// Whether any view code has run, so that there is a screen's state to carry over a restore.
    pub(crate) fn has_view(&self) -> bool {
        self.vm.has_loaded("scene.me")
    }

    /// Roughly the bytes that it holds.
    pub fn memory_used(&self) -> usize {
        self.vm.lua().used_memory().saturating_add(self.vm.board().borrow().memory() as usize)
    }

    /// Seconds spent in each system, trait and bot since the last call, by full name and kind. `on` says
    /// whether to go on measuring.
    pub fn take_profile(&self, on: bool) -> Result<Vec<(String, String, f64)>, Problem> {
        Ok(bridge::tools::take_profile(&self.vm, on)?.0)
    }

    /// Whether the view may send developer commands.
    pub fn set_developer(&self, on: bool) -> Result<(), Problem> {
        bridge::host::set_developer(&self.vm, on)
    }
}
