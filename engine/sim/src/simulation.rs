//! One set of rules in one VM, and the match that runs under them.

use std::fmt;
use std::sync::Arc;

use mlua::{FromLuaMulti, IntoLuaMulti, LuaSerdeExt};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::compatibility::{add_on_of_another_game, second_game};
use crate::script::Vm;
use crate::snapshot::{Graph, PackedGraph, Provenance};
use crate::{Problem, Problems, Snapshot, Sources, limits};

/// How many ticks have run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl fmt::Display for Tick {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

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
    /// Counts up whenever the state may have changed.
    pub(crate) changes: u64,
    warnings: Vec<Problem>,
    steps: u64,
}

impl Simulation {
    /// Loads the mods. Nothing runs until [`Self::start`] or [`Self::restore`].
    pub fn load(sources: Arc<Sources>) -> Result<Self, Problems> {
        Self::load_with(sources, false, None)
    }

    /// The same, for a simulation that prints and shows nothing.
    pub fn load_quietly(sources: Arc<Sources>) -> Result<Self, Problems> {
        Self::load_with(sources, true, None)
    }

    pub(crate) fn load_with(
        sources: Arc<Sources>,
        quiet: bool,
        test_file: Option<&str>,
    ) -> Result<Self, Problems> {
        Self::load_into(Vm::new(sources, quiet)?, test_file)
    }

    pub(crate) fn load_into(vm: Vm, test_file: Option<&str>) -> Result<Self, Problems> {
        let sources = vm.host.sources.clone();
        let names: Vec<_> = sources.mods().iter().map(|package| package.name()).collect();
        let files = sources
            .mods()
            .iter()
            .flat_map(|each| each.scripts().map(|path| format!("{}/{path}", each.name())));
        let files: Vec<_> = files.collect();
        let patched = crate::survey::patched_lines(&sources, &names, &files, test_file);
        let loaded = vm.call("host", "load", (names, files, sources.game(), test_file, patched));
        let mut problems: Vec<_> = sources.warnings().chain(vm.take_problems()).collect();
        problems.extend(loaded.as_ref().err().filter(|_| !problems.iter().any(Problem::is_error)).cloned());
        let (Ok((tick_rate, schema)), false) = (loaded, problems.iter().any(Problem::is_error)) else {
            // Two games clash in ways that would only mislead.
            let cause = add_on_of_another_game(&sources).or_else(|| second_game(&sources));
            return Err(cause.map_or(Problems(problems), Problems::from));
        };
        let provenance =
            Arc::new(Provenance { game: sources.game().to_owned(), mods: sources.versions(), schema });
        Ok(Self {
            vm,
            provenance,
            tick_rate,
            tick: Tick(0),
            ended: false,
            changes: 0,
            warnings: problems,
            steps: 0,
        })
    }

    /// Calls a function of the prelude, with a full budget of steps.
    pub(crate) fn call<R: FromLuaMulti>(
        &self,
        module: &str,
        name: &str,
        args: impl IntoLuaMulti,
    ) -> Result<R, Problem> {
        self.vm.call(module, name, args)
    }

    /// Calls a function of `host.lua` that captures a graph.
    pub(crate) fn graph_of(
        &self,
        name: &str,
        args: impl IntoLuaMulti,
    ) -> Result<Option<Arc<Graph>>, Problem> {
        self.vm.host.graph.take();
        self.call::<()>("host", name, args)?;
        Ok(self.vm.host.graph.take())
    }

    /// Calls a function of `host.lua` that exports one value.
    pub(crate) fn json_of(&self, name: &str, args: impl IntoLuaMulti) -> Result<Json, Problem> {
        let exported = self.graph_of(name, args)?.unwrap_or_default();
        Ok(exported.to_plain_json().get_mut(0).map(Json::take).unwrap_or_default())
    }

    /// Calls a function of `host.lua` that imports a graph.
    pub(crate) fn call_with<R: FromLuaMulti>(
        &self,
        name: &str,
        graph: Arc<Graph>,
        args: impl IntoLuaMulti,
    ) -> Result<R, Problem> {
        self.vm.host.graph.replace(Some(graph));
        self.call("host", name, args)
    }

    pub fn sources(&self) -> &Arc<Sources> {
        &self.vm.host.sources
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
        self.call("world.game", "is_playable", ()).unwrap_or(false)
    }

    /// Turns `print` and cues off or on, and returns how it was.
    pub fn set_quiet(&self, quiet: bool) -> bool {
        self.vm.host.quiet.replace(quiet)
    }

    /// The warnings since the last call.
    pub fn take_warnings(&mut self) -> Vec<Problem> {
        self.warnings.extend(self.vm.take_problems());
        std::mem::take(&mut self.warnings)
    }

    /// The lines that Lua has printed since the last call, or the last 200 of them.
    pub fn take_printed(&self) -> Vec<String> {
        self.vm.host.printed.take().into()
    }

    /// Notes what Lua may have changed.
    fn catch_up<T>(&mut self, result: Result<T, Problem>) -> Result<T, Problem> {
        self.changes += 1;
        let result = result?;
        (self.tick.0, self.ended) = self.call("host", "progress", ())?;
        Ok(result)
    }

    fn setup_of(start: &Start) -> Result<Arc<Graph>, Problem> {
        Graph::from_value(&Json::Object(start.setup.clone())).map(Arc::new)
    }

    /// Refuses what [`Self::start`] would for the setup alone.
    pub fn check_start(&self, start: &Start) -> Result<(), Problem> {
        if start.seed > limits::SEED {
            return Err(Problem::new(format!("a seed may be at most {}", limits::SEED)));
        }
        self.call_with("check_setup", Self::setup_of(start)?, ())
    }

    /// Starts a new match.
    pub fn start(&mut self, start: &Start) -> Result<(), Problem> {
        self.check_start(start)?;
        let started = self.call_with("start", Self::setup_of(start)?, start.seed as f64);
        self.catch_up::<()>(started)?;
        if start.bots { self.seat_bots() } else { Ok(()) }
    }

    /// Gives every seat that a person holds to the game's bot.
    pub fn seat_bots(&mut self) -> Result<(), Problem> {
        self.changes += 1;
        self.call("world.game", "seat_bots", ())
    }

    /// Runs one tick, unless the game has ended.
    pub fn tick(&mut self) -> Result<(), Problem> {
        if !self.ended {
            self.changes += 1;
            self.ended = !self.call::<bool>("world.game", "tick", ())?;
            self.steps = self.vm.host.meter.spent() as u64;
            self.tick.0 += 1;
        }
        Ok(())
    }

    /// Checks and applies commands, and returns the messages of those that were refused.
    pub fn perform(&mut self, commands: &Commands) -> Result<Vec<String>, Problem> {
        let refusals = self.call_with("perform", commands.0.unpack(), ());
        self.catch_up(refusals)
    }

    /// A command of the player in `seat`, counted from 1. Arguments are written as in a save, so an
    /// entity is `{"$entity": 7}`; a bare name means the game's mod.
    pub fn command(&self, seat: u32, name: &str, args: &Json) -> Result<Commands, Problem> {
        self.vm.host.graph.replace(Some(Arc::new(Graph::from_value(args)?)));
        self.call::<()>("host", "command", (seat, name))?;
        let graph = self.vm.host.graph.take().ok_or_else(|| Problem::new("the command was lost"))?;
        Ok(Commands(graph.pack()))
    }

    /// What the view has sent since the last call.
    pub fn take_outbox(&self) -> Result<Option<Commands>, Problem> {
        Ok(self.graph_of("take_outbox", ())?.map(|graph| Commands(graph.pack())))
    }

    /// Runs a line of Lua as the game's mod, with its state as `saved`, and returns its value as text.
    pub fn evaluate(&mut self, source: &str) -> Result<String, Problem> {
        let answer = self.call("host", "evaluate", source);
        self.catch_up(answer)
    }

    /// What was given to `world.finish`, or null.
    pub fn outcome(&self) -> Result<Json, Problem> {
        self.json_of("outcome", ())
    }

    /// Every definition, with fields, defaults and prototypes' final values.
    pub fn definitions(&self) -> Result<Json, Problem> {
        self.json_of("definitions", ())
    }

    /// The values for `setup` with which the game wants a playtest of this map or prototype to start.
    pub fn playtest_setup(&self, map: Option<&str>, prototype: Option<&str>) -> Result<Json, Problem> {
        self.json_of("playtest_setup", (map, prototype))
    }

    /// Runs the mods' own `validate` declarations and the engine's advice, and returns all that they find.
    pub fn validate(&mut self) -> Vec<Problem> {
        let failed = self.call::<()>("host", "validate", ()).err();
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
        let host = &self.vm.host;
        Ok(Snapshot {
            graph: self.graph_of("capture", ())?.unwrap_or_default(),
            provenance: self.provenance.clone(),
            tick: self.tick,
            draws: host.generator.borrow().draws,
            board: Arc::new(host.board.borrow().save()),
        })
    }

    /// Carries on from a snapshot, which may have been taken under other rules.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Problem> {
        let snapshot = &*self.with_new_names(snapshot)?;
        let dormant = self
            .vm
            .host
            .restore(snapshot)
            .map_err(|what| Problem::new(what).hint("go back to an earlier save"))?;
        if self.vm.lua.used_memory() as u64 + self.vm.host.board.borrow().memory() > limits::MEMORY as u64 / 4
        {
            // The old state and the new would pass the limit together.
            self.call::<()>("host", "forget", ())?;
            self.vm.lua.gc_collect()?;
        }
        self.warnings.extend(dormant.into_iter().map(Problem::warning));
        let restored = self.call("host", "restore", self.vm.lua.to_value(&*snapshot.provenance)?);
        self.catch_up(restored)
    }

    /// Seconds spent in each system, trait and bot since the last call, by full name and kind. `on` says
    /// whether to go on measuring.
    pub fn take_profile(&self, on: bool) -> Result<Vec<(String, String, f64)>, Problem> {
        serde_json::from_value(self.json_of("take_profile", on)?)
            .map_err(|error| Problem::new(error.to_string()))
    }

    /// Whether the view may send developer commands.
    pub fn set_developer(&self, on: bool) -> Result<(), Problem> {
        self.call("host", "set_developer", on)
    }
}
