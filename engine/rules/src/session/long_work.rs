//! Work that has been [deferred](Simulation::defer_long_work). It runs in a VM of its own, on any thread, and comes
//! back as a snapshot.

use std::sync::{Arc, Mutex, Weak};

use super::timeline::first_error;
use super::unsavable::input_after;
use super::{Input, Session};
use crate::long_work::{Loading, is_deferred};
use crate::{Library, Problem, Problems, ProgressFolder, Simulation, Snapshot, Sources, Start};

/// A start, or a tick or a command that makes a new level.
#[derive(Clone)]
pub struct LongWork {
    library: Library,
    rules: Arc<Sources>,
    progress: Option<ProgressFolder>,
    job: Job,
}

#[derive(Clone)]
enum Job {
    Start(Start),
    /// What follows this state: an input, or with none a tick.
    Step(Snapshot, Option<Input>),
}

impl LongWork {
    pub fn start(
        library: Library,
        rules: Arc<Sources>,
        start: Start,
        progress: Option<ProgressFolder>,
    ) -> Self {
        Self { library, rules, progress, job: Job::Start(start) }
    }

    pub fn game(&self) -> &str {
        self.rules.game()
    }

    /// What it starts a match from, unless it is a new level.
    pub fn starts(&self) -> Option<&Start> {
        if let Job::Start(start) = &self.job { Some(start) } else { None }
    }

    /// Does it, and keeps `watcher` up to date. Once that has been dropped, it fails at the next `world.loading`.
    pub fn run(self, watcher: Weak<Mutex<Loading>>) -> Result<Snapshot, Problems> {
        let mut simulation = Simulation::load(self.rules.clone())?;
        simulation.vm.host().long_budget.watcher.get_or_init(|| watcher);
        let mut session = match (self.job.clone(), self.progress.clone()) {
            (Job::Start(start), Some(to)) => {
                Session::begin_with_progress(self.library, simulation, start, to)?
            }
            (Job::Start(start), None) => Session::begin(self.library, simulation, start)?,
            (Job::Step(before, input), _) => {
                simulation.restore(&before)?;
                let mut session = self.session_in(simulation, &before)?;
                session.explain_faults();
                match input {
                    Some(input) => drop(session.input(input)?),
                    None => session.tick()?,
                }
                session
            }
        };
        Ok(session.snapshot()?)
    }

    /// The new match, from what [`Self::run`] gave.
    pub fn open(&self, started: &Snapshot) -> Result<Session, Problems> {
        let mut simulation = Simulation::load(self.rules.clone())?;
        simulation.restore(started)?;
        self.session_in(simulation, started)
    }

    fn session_in(&self, simulation: Simulation, restored: &Snapshot) -> Result<Session, Problems> {
        let mut session = Session::new(self.library.clone(), simulation, self.starts().cloned())?;
        (session.progress.folder, session.progress.match_id) =
            (self.progress.clone(), restored.match_id.clone());
        Ok(session)
    }
}

impl Session {
    /// What a [restart](Self::restart) that was deferred would have done.
    pub fn deferred_restart(&self, start: Start) -> LongWork {
        LongWork::start(
            self.library.clone(),
            self.on_disk.latest.clone(),
            start,
            self.progress.folder.clone(),
        )
    }

    /// The tick or the command that the match is waiting for, if its fault is only that.
    pub fn deferred_step(&mut self) -> Result<Option<LongWork>, Problem> {
        if !self.fault.as_ref().is_some_and(is_deferred) {
            return Ok(None);
        }
        let input = input_after(&self.timeline, self.cursor.moment()).cloned();
        Ok(Some(LongWork {
            job: Job::Step(self.snapshot()?, input),
            library: self.library.clone(),
            rules: self.simulation().sources().clone(),
            progress: self.progress.folder.clone(),
        }))
    }

    /// Takes in what [`LongWork::run`] gave, while the [generation](Self::generation) is what it was. A step's failure
    /// becomes the match's fault, and a restart's leaves the match as it was.
    pub fn finish(&mut self, work: &LongWork, done: Result<Snapshot, Problems>) -> Result<(), Problems> {
        let Job::Step(_, input) = &work.job else {
            self.replace_with(work.open(&done?)?);
            return Ok(());
        };
        let (before, after) = (self.cursor.moment(), done.map_err(first_error));
        self.fault = after.as_ref().err().cloned();
        if let Ok(after) = after {
            let restored = self.carrying_view(|session| Ok(session.cursor.simulation.restore(&after)?));
            restored.map_err(|problems| self.fail(problems, Some(before)))?;
            self.cursor.applied += usize::from(input.is_some());
            self.timeline.end = self.timeline.end.max(self.now());
            self.keep_checkpoint(&after);
        }
        Ok(())
    }
}
