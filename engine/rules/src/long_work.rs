//! A game's `start` and a new level, which may take far more steps than a tick. A program with a window has them
//! *deferred*: they stop after a tick's steps, and `session/long_work.rs` runs them again on the side.

use std::cell::{Cell, OnceCell};
use std::sync::{Mutex, PoisonError, Weak};

use moonkeep_script::Meter;

use crate::{Problem, limits};

const DEFERRED: &str = "making this world takes more than a tick's steps, so it has been put off";

/// What the rules last gave to `world.loading`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Loading {
    /// From 0 to 1.
    pub done: Option<f32>,
    pub text: String,
}

/// Whether it only says that long work has been deferred.
pub fn is_deferred(problem: &Problem) -> bool {
    problem.message == DEFERRED
}

/// What one VM allows long work.
#[derive(Default)]
pub(crate) struct LongBudget {
    pub defers: Cell<bool>,
    /// In a call that may be deferred: whether it has asked for more steps.
    has_asked: Cell<Option<bool>>,
    /// The meter's count when they were last given.
    given_at: Cell<u64>,
    pub watcher: OnceCell<Weak<Mutex<Loading>>>,
}

impl LongBudget {
    pub fn for_start(&self, meter: &Meter) {
        match self.has_asked.get() {
            Some(_) => self.has_asked.set(Some(true)),
            None => meter.refill(limits::START_STEPS),
        }
        self.given_at.set(meter.count());
    }

    /// It comes once in a tick, so that a loop of new levels ends too.
    pub fn for_new_level(&self, meter: &Meter) {
        if self.given_at.get() != meter.count() {
            let (left, spent) = (meter.steps_left(), meter.spent().max(0));
            self.for_start(meter);
            meter.set_steps_left(left.max(meter.steps_left() - spent));
        }
    }

    pub fn deferring<T>(&self, may: bool, call: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
        self.has_asked.set((may && self.defers.get()).then_some(false));
        match (call(), self.has_asked.take()) {
            (Err(problem), Some(true)) if problem.message.starts_with("stopped at the limit of") => {
                Err(Problem::new(DEFERRED))
            }
            (result, _) => result,
        }
    }

    /// Work that was being watched, and no longer is, ends here.
    pub fn report(&self, meter: &Meter, done: f64, text: &str) {
        match self.watcher.get().map(Weak::upgrade) {
            Some(Some(shown)) => {
                let (done, text) = (Some(done.clamp(0.0, 1.0) as f32), format!("{text:.200}"));
                *shown.lock().unwrap_or_else(PoisonError::into_inner) = Loading { done, text };
            }
            Some(None) => meter.set_steps_left(0),
            None => {}
        }
    }
}
