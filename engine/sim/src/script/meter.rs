//! The limits on steps and memory. Passing one is fatal to the tick: `pcall` cannot carry on from it.

use std::cell::{Cell, RefCell};

use super::raw::Stack;
use crate::limits;

/// Steps that the prelude and natives may still take once the limit is passed, to put things back in order.
const GRACE: i64 = 200_000;
/// Memory is measured after each this many bytes of allocation.
const MEASURE_EVERY: u64 = 4 << 20;

#[derive(Default)]
pub(crate) struct Meter {
    steps: Cell<i64>,
    churn: Cell<u64>,
    unmeasured: Cell<u64>,
    out_of_memory: Cell<bool>,
    /// The error, from the line where the limit was first passed.
    fatal: RefCell<Option<String>>,
}

impl Meter {
    /// Gives a full budget, unless a limit has been passed.
    pub fn refill(&self) {
        if self.fatal.borrow().is_none() && !self.out_of_memory.get() {
            self.steps.set(limits::STEPS);
            self.churn.set(0);
        }
    }

    /// Ends a call from Rust, and returns the error if a limit was passed in it.
    pub fn settle(&self) -> Option<String> {
        self.out_of_memory.set(false);
        self.fatal.take()
    }

    /// Takes a step, and says whether there was none left.
    #[inline]
    pub fn step(&self) -> bool {
        self.steps.set(self.steps.get() - 1);
        self.steps.get() < 0
    }

    /// Charges a native's work.
    #[inline]
    pub fn charge(&self, stack: &Stack, steps: usize) -> Result<(), String> {
        self.steps.set(self.steps.get() - steps.min(1 << 30) as i64);
        if self.steps.get() < -GRACE { Err(self.stop(stack)) } else { Ok(()) }
    }

    /// The error to raise now that the steps are gone, if the code that is running must stop.
    #[cold]
    pub fn overdrawn(&self, stack: &Stack) -> Option<String> {
        let in_mod = stack.frames(c"s").next().is_some_and(|frame| frame.is_mod());
        (in_mod || self.steps.get() < -GRACE).then(|| self.stop(stack))
    }

    #[cold]
    fn stop(&self, stack: &Stack) -> String {
        self.steps.set(0);
        let first = || {
            let place = stack.frames(c"sl").find(|frame| frame.is_mod() && frame.line > 1);
            let place = place.or_else(|| stack.frames(c"sl").find(|frame| frame.is_mod()));
            let place = place.map(|frame| format!("{}:{}: ", frame.file, frame.line)).unwrap_or_default();
            place + &self.reason()
        };
        self.fatal.borrow_mut().get_or_insert_with(first).clone()
    }

    fn reason(&self) -> String {
        if !self.out_of_memory.get() {
            let limit = limits::STEPS / 1_000_000;
            format!(
                "stopped at the limit of {limit} million steps\nend this loop, or spread the work over more ticks"
            )
        } else if self.churn.get() > limits::CHURN {
            format!(
                "stopped at the limit of {} GiB of new memory in one tick\nend this loop",
                limits::CHURN >> 30
            )
        } else {
            format!(
                "stopped at the memory limit of {} MiB\nlook for a table or text that only grows",
                limits::MEMORY >> 20
            )
        }
    }

    #[inline]
    pub fn allocated(&self, bytes: usize, held: impl FnOnce() -> usize) {
        self.unmeasured.set(self.unmeasured.get() + bytes as u64);
        if self.unmeasured.get() >= MEASURE_EVERY {
            let churn = self.churn.get() + self.unmeasured.take();
            self.churn.set(churn);
            // An allocation may not fail here, so the next step does.
            if churn > limits::CHURN || held() > limits::MEMORY {
                self.run_out_of_memory();
            }
        }
    }

    pub fn run_out_of_memory(&self) {
        if !self.out_of_memory.replace(true) {
            self.steps.set(0);
        }
    }

    /// Runs work whose result is cached, so that a cold cache leaves as many steps as a warm one.
    pub fn on_own_budget(&self, work: impl FnOnce()) {
        struct Repay<'a>(&'a Meter, i64);
        impl Drop for Repay<'_> {
            fn drop(&mut self) {
                if self.0.fatal.borrow().is_none() && !self.0.out_of_memory.get() {
                    self.0.steps.set(self.1);
                }
            }
        }
        let _repay = Repay(self, self.steps.get());
        if self.steps.get() > 0 {
            self.steps.set(limits::STEPS);
        }
        work();
    }
}
