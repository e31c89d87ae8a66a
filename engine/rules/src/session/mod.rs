//! A match as a person has it: with a past to go back to, faults that lose nothing, and rules that follow the disk.
//!
//! Clocks are read here, but only to decide when to keep a snapshot, and when to give up on a tick.

mod branches;
mod branching;
mod debugging;
mod history;
mod long_work;
mod moment_search;
mod network;
mod on_disk;
mod progress;
mod reload;
mod replay;
mod rerun;
mod rollback;
mod saved_history;
mod stepping;
mod test_writer;
mod time_limit;
mod timeline;
mod twin;
mod unsavable;
mod what_if;
mod why;
mod write_lists;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use branches::Future;
pub use history::{History, LastWrite};
pub use long_work::LongWork;
pub use moment_search::MomentSearch;
pub use reload::Reload;
pub use replay::Replay;
use timeline::{Checkpoint, Cursor, Timeline, first_error};
pub use timeline::{Input, Moment};
pub use what_if::{Comparison, Ending, WhatIf};

use crate::compatibility::{add_on_of_another_game, successor};
use crate::debugging::with_locals;
use crate::progress::Progress;
use crate::unsavable_trace::blame;
use crate::{Library, Problem, Problems, Simulation, Snapshot, Sources, Start, Tick, bridge};

/// A checkpoint is kept once the ticks since the last would take this long to run again,
const CHECKPOINT_EVERY: Duration = Duration::from_millis(100);
/// and this many times as long as taking one does.
const CHECKPOINT_THRIFT: u32 = 14;
/// A replay has a checksum for each tick while the state has no more entries than this, and fewer beyond.
const ENTRIES_FOR_EACH_CHECKSUM: usize = 1000;

pub struct Session {
    library: Library,
    cursor: Cursor,
    timeline: Timeline,
    /// What really happened, once an edit has changed the past.
    original: Option<Timeline>,
    futures: branches::Futures,
    /// How the match began, if not from a save.
    start: Option<Start>,
    on_disk: on_disk::OnDisk,
    fault: Option<Problem>,
    generation: u64,
    developer: bool,
    explains_faults: bool,
    time_limit: Option<Duration>,
    /// With `None`, only the beginning and reloads are kept.
    until_checkpoint: Option<Duration>,
    last_checkpoint_took: Duration,
    next_checksum: Option<Tick>,
    twin: Option<twin::Twin>,
    progress: Progress,
}

impl Session {
    /// A new match.
    pub fn start(library: Library, sources: Sources, start: Start) -> Result<Self, Problems> {
        Self::begin(library, Simulation::load(Arc::new(sources))?, start)
    }

    /// A new match in a simulation that has been loaded already.
    pub fn begin(library: Library, mut simulation: Simulation, start: Start) -> Result<Self, Problems> {
        playable(&simulation)?;
        let sources = simulation.sources().clone();
        simulation
            .start(&start)
            .map_err(|fault| with_locals(fault, &sources, None, |again| again.start(&start)))?;
        Self::new(library, simulation, Some(start))
    }

    /// Carries on from a snapshot, under these rules.
    pub fn resume(library: Library, sources: Sources, snapshot: &Snapshot) -> Result<Self, Problems> {
        let (saved, asked) = (snapshot.game(), sources.game().to_owned());
        let mut simulation = Simulation::load(Arc::new(sources))?;
        if saved != asked && successor(&simulation.vm, snapshot, saved)?.as_ref() != Some(&asked) {
            let problem = Problem::new(format!("this is a save of \"{saved}\", not of \"{asked}\""));
            return Err(problem.hint(format!("name \"{saved}\" as the game")).into());
        }
        playable(&simulation)?;
        simulation.restore_to_play(snapshot)?;
        let mut session = Self::new(library, simulation, None)?;
        session.progress.match_id = snapshot.match_id.clone();
        Ok(session)
    }

    /// Opens a save with those of its mods that are installed.
    pub fn open(library: Library, path: &Path) -> Result<Self, Problems> {
        let snapshot = Snapshot::read(path)?;
        let installed: Vec<_> = library.installed().into_iter().map(|listing| listing.name).collect();
        let mods: Vec<_> =
            installed.into_iter().filter(|name| snapshot.mods().any(|saved| saved == name)).collect();
        Self::resume_installed(library, snapshot.game(), &mods, &snapshot).map_err(|it| it.in_file(path))
    }

    /// Carries on under a game and its mods. If an update does not fit, it takes the versions of the snapshot.
    pub fn resume_installed(
        library: Library,
        game: &str,
        mods: &[String],
        snapshot: &Snapshot,
    ) -> Result<Self, Problems> {
        let newest = library.sources(game, mods);
        let resume = |sources| Self::resume(library.clone(), sources, snapshot);
        newest.clone().map_err(Problems::from).and_then(resume).or_else(|refusal| {
            let older = library.preferring(snapshot.versions().clone()).sources(game, mods);
            older
                .ok()
                .filter(|older| newest.as_ref() != Ok(older))
                .and_then(|older| resume(older).ok())
                .ok_or(refusal)
        })
    }

    fn new(library: Library, simulation: Simulation, start: Option<Start>) -> Result<Self, Problems> {
        let sources = simulation.sources().clone();
        let first = simulation.snapshot().map_err(|failure| match &start {
            Some(start) => {
                unsavable::at_tick(Tick(0), blame(failure, &sources, None, |traced| traced.start(start)))
            }
            None => failure,
        })?;
        Ok(Self {
            timeline: Timeline::new(&first, sources.clone()),
            on_disk: on_disk::OnDisk::new(sources),
            cursor: Cursor::new(simulation),
            library,
            original: None,
            futures: Default::default(),
            start,
            fault: None,
            generation: 0,
            developer: false,
            explains_faults: false,
            time_limit: None,
            until_checkpoint: Some(CHECKPOINT_EVERY),
            last_checkpoint_took: Duration::ZERO,
            next_checksum: None,
            twin: None,
            progress: Default::default(),
        })
    }

    /// Starts again, under the latest rules.
    pub fn restart(&mut self, start: Start) -> Result<(), Problems> {
        let simulation = Simulation::load(self.on_disk.latest.clone())?;
        simulation.defer_long_work(self.simulation().vm.host().long_budget.defers.get());
        self.replace_with(match self.progress.folder.clone() {
            Some(folder) => Self::begin_with_progress(self.library.clone(), simulation, start, folder)?,
            None => Self::begin(self.library.clone(), simulation, start)?,
        });
        Ok(())
    }

    /// Loads a save of this game, under the latest rules. A failure leaves the match as it was.
    pub fn load(&mut self, path: &Path) -> Result<(), Problems> {
        let (snapshot, sources) = (Snapshot::read(path)?, Sources::clone(&self.on_disk.latest));
        let loaded = Self::resume(self.library.clone(), sources, &snapshot);
        let mut loaded = loaded.map_err(|problems| problems.in_file(path))?;
        if let Some(folder) = self.progress.folder.clone() {
            loaded.keep_progress(folder);
        }
        self.replace_with(loaded);
        Ok(())
    }

    fn replace_with(&mut self, mut fresh: Self) {
        fresh.on_disk.take_over(&mut self.on_disk);
        fresh.next_checksum = self.next_checksum.map(|_| fresh.now());
        (fresh.generation, fresh.developer) = (self.generation, self.developer);
        (fresh.explains_faults, fresh.time_limit) = (self.explains_faults, self.time_limit);
        fresh.twin = self.twin.take();
        *self = fresh;
        self.rebuilt();
    }

    pub fn save(&mut self, path: &Path) -> Result<(), Problem> {
        self.snapshot()?.write(path)
    }

    /// State that cannot be saved is a fault, and takes the match back to the last tick that could be.
    pub fn snapshot(&mut self) -> Result<Snapshot, Problem> {
        let snapshot = self.simulation().snapshot().map_err(|problem| self.fail(problem.into(), None))?;
        Ok(Snapshot { match_id: self.progress.match_id.clone(), ..snapshot })
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn simulation(&self) -> &Simulation {
        &self.cursor.simulation
    }

    pub fn now(&self) -> Tick {
        self.simulation().now()
    }

    /// How the match began. For one that came from a save, this is read from its state.
    pub fn how_it_began(&self) -> Start {
        self.start.clone().unwrap_or_else(|| self.start_in_state())
    }

    /// Counts up whenever the VM is replaced or its state restored, so that what was read from it is stale.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The error that has stopped the match. Saving a fix, or going back, ends it.
    pub fn fault(&self) -> Option<&Problem> {
        self.fault.as_ref()
    }

    /// Goes on without a fix, leaving out the input that failed if it was one.
    pub fn dismiss_fault(&mut self) {
        if self.fault.take().is_some() {
            self.cut_future();
        }
    }

    /// The warnings since the last call.
    pub fn take_warnings(&mut self) -> Vec<Problem> {
        self.progress.warnings.drain(..).chain(self.cursor.simulation.take_warnings()).collect()
    }

    pub fn set_developer(&mut self, on: bool) {
        self.developer = on;
        // It only sets a flag.
        let _ = self.simulation().set_developer(on);
    }

    /// For a run that will never go back: keeps no snapshots along the way, and a fault is not rolled back.
    pub fn keep_no_checkpoints(&mut self) {
        self.until_checkpoint = None;
        self.simulation().vm.host().writes.stop();
    }

    /// Notes checksums from now on, so that a replay can name the tick at which it parts.
    pub fn record_checksums(&mut self) {
        self.next_checksum = Some(self.now());
    }

    /// From now on, each tick also runs in a twin. Where the two differ, that is a fault.
    pub fn verify(&mut self) -> Result<(), Problem> {
        self.twin = Some(twin::Twin::of(self.simulation())?);
        Ok(())
    }

    /// Compares the two now, if there is a twin.
    pub fn compare_with_twin(&self) -> Result<(), Problem> {
        self.twin.as_ref().map_or(Ok(()), |twin| twin.compare_with(self.simulation()))
    }

    /// Runs a tick. In the past, it follows what was recorded. A tick that fails is rolled back.
    pub fn tick(&mut self) -> Result<(), Problem> {
        self.tick_alone()?;
        self.catch_up()
    }

    /// The same, without the recorded inputs that follow it.
    fn tick_alone(&mut self) -> Result<(), Problem> {
        self.retract()?;
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        self.catch_up()?;
        if self.simulation().ended() {
            return Ok(());
        }
        self.begin_listing();
        let (before, started) = (self.cursor.moment(), Instant::now());
        let ticked = self.timed(self.now() >= self.timeline.end, |cursor| cursor.simulation.tick());
        ticked.map_err(|problem| self.fail(problem.into(), Some(before)))?;
        self.until_checkpoint = self.until_checkpoint.map(|left| left.saturating_sub(started.elapsed()));
        let in_twin = self.twin.as_mut().map_or(Ok(()), |twin| twin.tick(&self.cursor.simulation));
        in_twin.map_err(|problem| self.fail(problem.into(), Some(before)))?;
        self.store_earnings(self.now() > self.timeline.end);
        self.timeline.end = self.timeline.end.max(self.now());
        self.keep_records()
    }

    fn keep_records(&mut self) -> Result<(), Problem> {
        let (now, started) = (self.now(), Instant::now());
        let is_new = self.timeline.checkpoints.last().is_some_and(|last| last.snapshot.tick() < now);
        let checkpoint_due = is_new && self.until_checkpoint.is_some_and(|left| left.is_zero());
        if !(checkpoint_due || self.next_checksum.is_some_and(|next| next <= now)) {
            return Ok(());
        }
        let snapshot = self.snapshot()?;
        if self.timeline.checksums.last().is_none_or(|(last, _)| *last < now) {
            self.timeline.checksums.push((now, snapshot.checksum()));
        }
        let gap = (snapshot.graph.entries.len() / ENTRIES_FOR_EACH_CHECKSUM) as u32;
        self.next_checksum = self.next_checksum.map(|_| Tick(now.0 + 1 + gap));
        if checkpoint_due {
            self.keep_checkpoint(&snapshot);
            // The quicker of two, so that one stall of the machine leaves no long gap.
            let took = started.elapsed();
            let usual = took.min(std::mem::replace(&mut self.last_checkpoint_took, took));
            self.until_checkpoint = Some(CHECKPOINT_EVERY.max(usual * CHECKPOINT_THRIFT));
        }
        Ok(())
    }

    fn keep_checkpoint(&mut self, snapshot: &Snapshot) {
        let (snapshot, sources) = (snapshot.pack(), self.simulation().sources().clone());
        self.keep_writes();
        self.timeline.keep(Checkpoint { applied: self.cursor.applied, snapshot, sources });
    }

    /// Has the timeline list what was written up to here, so that a [`History`] can pass over the rest.
    fn keep_writes(&mut self) {
        if let Some(listed) = self.until_checkpoint.and_then(|_| self.cursor.take_writes()) {
            self.timeline.keep_list(listed);
        }
    }

    fn begin_listing(&mut self) {
        if !self.cursor.is_listing() {
            self.keep_writes();
        }
    }

    /// For just before the state is replaced.
    fn end_listing(&mut self) {
        if self.cursor.is_listing() {
            self.keep_writes();
        }
    }

    fn catch_up(&mut self) -> Result<(), Problem> {
        while let Some((_, input)) =
            self.timeline.inputs.get(self.cursor.applied).filter(|(at, _)| *at <= self.now())
        {
            self.apply_recorded(&input.clone(), false)?;
            self.store_earnings(false);
        }
        self.cursor.refusals.clear();
        Ok(())
    }

    fn apply_recorded(&mut self, input: &Input, is_new: bool) -> Result<String, Problem> {
        self.begin_listing();
        let before = self.cursor.moment();
        let applied = match input {
            Input::Rules(_) => self.carrying_view(|session| session.cursor.apply(input)),
            _ => self.timed(is_new, |cursor| cursor.apply(input)),
        };
        let applied = applied.and_then(|answer| {
            self.twin.as_mut().map_or(Ok(()), |twin| twin.apply(input))?;
            Ok(answer)
        });
        applied.map_err(|problems| self.fail(problems, Some(before)))
    }

    /// Records an input and applies it. In the past, this starts a new future, and the old one joins
    /// [`Self::futures`]. It returns the messages of refused commands, or what a line of Lua answered.
    pub fn input(&mut self, input: Input) -> Result<Vec<String>, Problem> {
        if let (true, Input::Console(source)) = (self.is_predicting(), &input) {
            return self.evaluate_in_prediction(source).map(Vec::from_iter);
        }
        self.retract()?;
        if let Input::Rules(sources) = input {
            return self.reload(sources).map(|()| Vec::new()).map_err(first_error);
        }
        if let Some(fault) = self.fault.as_ref().filter(|_| !matches!(input, Input::Console(_))) {
            return Err(fault.clone());
        }
        if let Input::Console(source) = &input
            && (self.original.is_some() || self.cursor.moment() < self.timeline.moment(self.timeline.end))
            && let Some(answer) = self.query(source)?
        {
            return Ok(Vec::from_iter(Some(answer).filter(|answer| !answer.is_empty())));
        }
        self.use_latest_rules().map_err(first_error)?;
        let fault = self.fault.clone();
        // A line of Lua that fails costs nothing, not even the future.
        let kept = matches!(input, Input::Console(_)).then(|| (self.timeline.clone(), self.original.clone()));
        self.cut_future();
        self.timeline.inputs.push((self.now(), input.clone()));
        self.cursor.refusals.clear();
        let mut answer = self.apply_recorded(&input, true);
        if let Some(kept) = kept {
            answer = answer.and_then(|answer| self.snapshot().map(|_| answer));
            self.fault = None;
            if answer.is_err() {
                ((self.timeline, self.original), self.fault) = (kept, fault);
            }
        }
        self.store_earnings(answer.is_ok());
        let refusals = self.cursor.refusals.drain(..).map(|(_, message)| message);
        Ok(refusals.chain(Some(answer?).filter(|answer| !answer.is_empty())).collect())
    }

    /// Records and applies what the view has sent, and returns the messages of the refusals.
    pub fn send_outbox(&mut self) -> Result<Vec<String>, Problem> {
        self.simulation()
            .take_outbox()?
            .map_or(Ok(Vec::new()), |commands| self.input(Input::Commands(commands)))
    }

    /// Runs a line of Lua as a recorded input, and returns its value as text. One that fails changes nothing,
    /// and in the past one that only reads is not recorded.
    pub fn console(&mut self, source: &str) -> Result<String, Problem> {
        self.input(Input::Console(source.to_owned())).map(|answers| answers.concat())
    }

    /// The first and the last tick that [`Self::seek`] can reach.
    pub fn span(&self) -> (Tick, Tick) {
        (self.timeline.beginning().snapshot.tick(), self.timeline.end)
    }

    /// The recorded inputs, each with the tick that it follows.
    pub fn inputs(&self) -> &[(Tick, Input)] {
        &self.timeline.inputs
    }

    /// Roughly the bytes of snapshots that are kept.
    pub fn timeline_bytes(&self) -> usize {
        self.timeline.weight()
    }

    /// Goes to a tick, under the rules as they were then.
    pub fn seek(&mut self, tick: Tick) -> Result<(), Problem> {
        let (from, moment) = (self.cursor.moment(), self.timeline.moment(tick));
        self.fault = None;
        self.end_listing();
        self.travel(moment).map_err(|problems| self.fail(problems, Some(from.min(moment))))
    }

    fn go_to(&mut self, moment: Moment, afresh: bool) -> Result<(), Problems> {
        self.carrying_view(|session| {
            let quiet = session.simulation().set_quiet(true);
            let reached = session.cursor.go_to(&session.timeline, moment, afresh);
            session.simulation().set_quiet(quiet);
            session.cursor.simulation.take_warnings();
            reached
        })
    }

    /// Does something that restores or replaces the VM, and keeps the screen's own state through it.
    fn carrying_view<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Problems>,
    ) -> Result<T, Problems> {
        let view =
            self.simulation().has_view().then(|| bridge::view::export(&self.simulation().vm).ok()).flatten();
        let done = work(self)?;
        self.rebuilt();
        if let Some(view) = view {
            bridge::view::import(&self.simulation().vm, view)?;
        }
        Ok(done)
    }

    fn rebuilt(&mut self) {
        self.generation += 1;
        self.store_earnings(false);
        self.set_developer(self.developer);
        if self.twin.is_some() {
            self.fault = self.verify().err().or(self.fault.take());
        }
    }
}

fn playable(simulation: &Simulation) -> Result<(), Problem> {
    let sources = simulation.sources();
    if simulation.is_playable() {
        return add_on_of_another_game(sources).map_or(Ok(()), Err);
    }
    let problem =
        Problem::new(format!("mod \"{}\" declares no game, so there is nothing to play", sources.game()));
    let manifest = sources.package(sources.game()).map(|package| package.shown_path("mod.json"));
    Err(problem
        .hint("add game { start = function(setup) … end }, or load it with --mod")
        .in_file(manifest.unwrap_or_default()))
}
