//! Finding the first tick at which a condition holds. It may hold only once, so every tick is run and asked.

use std::time::{Duration, Instant};

use super::rerun::Rerun;
use super::timeline::{Moment, first_error};
use super::{Input, Replay, Session};
use crate::bridge::condition;
use crate::debugging::Instruments;
use crate::{Problem, Problems, Tick};

/// [`MomentSearch::advance`] does the work, and dropping it cancels the rest.
pub struct MomentSearch {
    condition: String,
    rerun: Rerun,
    from: Tick,
    /// Whether the condition must first cease to hold.
    is_waiting: bool,
    has_answered: bool,
    failure: Option<String>,
    result: Option<Result<Option<Tick>, Problem>>,
}

impl Session {
    /// Begins to search for the first tick at which a Lua expression is true. It is asked after each tick and each
    /// input, may only read, and has the game's state as `saved`. Where it fails, it does not hold.
    pub fn find(&self, condition: &str) -> Result<MomentSearch, Problems> {
        let rerun = Rerun::of(self, Instruments::default())?;
        MomentSearch::new(rerun, condition, self.timeline.beginning().moment(), false)
    }

    /// The same, for the next tick after this one at which it becomes true.
    pub fn find_next(&self, condition: &str) -> Result<MomentSearch, Problems> {
        MomentSearch::new(Rerun::of(self, Instruments::default())?, condition, self.cursor.moment(), true)
    }
}

impl Replay {
    /// Does all of [`Session::find`].
    pub fn find(&self, condition: &str) -> Result<Option<Tick>, Problems> {
        let rerun = Rerun::new(self.timeline.clone(), self.sources(), Instruments::default())?;
        let mut search = MomentSearch::new(rerun, condition, self.timeline.beginning().moment(), false)?;
        loop {
            match search.result.take() {
                Some(result) => return Ok(result?),
                None => search.step(),
            }
        }
    }
}

impl MomentSearch {
    fn new(mut rerun: Rerun, condition: &str, from: Moment, is_waiting: bool) -> Result<Self, Problems> {
        if condition.trim().is_empty() {
            return Err(Problem::new("the condition is empty")
                .hint("write one such as saved.gold < 0")
                .into());
        }
        rerun.go_to(from)?;
        condition::set(&rerun.cursor.simulation.vm, condition)?;
        let (condition, from) = (condition.into(), from.tick);
        let mut search =
            Self { condition, rerun, from, is_waiting, has_answered: false, failure: None, result: None };
        search.ask()?;
        Ok(search)
    }

    /// Works for about this long. The session, which must be the one that began it, may be given checkpoints.
    pub fn advance(&mut self, session: &mut Session, time: Duration) {
        let began = Instant::now();
        while self.result.is_none() {
            self.step();
            if began.elapsed() >= time {
                break;
            }
        }
        self.rerun.hand_over(session);
    }

    fn step(&mut self) {
        if self.rerun.has_reached(self.rerun.end()) {
            let always_failed = |failure| {
                let problem = Problem::new(format!("the condition failed at every tick: {failure}"));
                Err(problem.hint("check its names; an entity's number is in the inspector"))
            };
            self.result = Some(self.failure().map_or(Ok(None), always_failed));
        } else if let Err(problems) = self.run_and_ask() {
            self.result = Some(Err(first_error(problems)));
        }
    }

    fn run_and_ask(&mut self) -> Result<(), Problems> {
        let is_reload = matches!(self.rerun.next_input(), Some(Input::Rules(_)));
        self.rerun.step()?;
        if is_reload {
            condition::set(&self.rerun.cursor.simulation.vm, &self.condition)?;
        }
        Ok(self.ask()?)
    }

    fn ask(&mut self) -> Result<(), Problem> {
        let simulation = &self.rerun.cursor.simulation;
        let (holds, failure) = condition::holds(&simulation.vm)?;
        self.has_answered |= failure.is_none();
        self.failure = failure;
        self.is_waiting &= holds;
        self.result = (holds && !self.is_waiting).then(|| Ok(Some(simulation.now())));
        Ok(())
    }

    /// Once it has ended: the tick, or none if the condition never held. One that could never be answered is an error.
    pub fn result(&self) -> Option<&Result<Option<Tick>, Problem>> {
        self.result.as_ref()
    }

    /// How the condition fails, if it has at every tick so far.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref().filter(|_| !self.has_answered)
    }

    /// The first and the last tick that it covers.
    pub fn span(&self) -> (Tick, Tick) {
        (self.from, self.rerun.timeline.end)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let (now, (first, last)) = (self.rerun.cursor.simulation.now(), self.span());
        (now.0 - first.0) as f32 / (last.0 - first.0).max(1) as f32
    }

    /// Whether the ticks that it covers are still the session's: no command or edit has replaced them.
    pub fn is_past_of(&self, session: &Session) -> bool {
        self.rerun.is_past_of(session)
    }
}
