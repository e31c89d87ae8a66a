//! The limits on steps, memory and time. Passing one is fatal to the tick: `pcall` cannot carry on from it.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use moonkeep_base::limits;

use crate::error::Error;
use crate::memory_pressure;
use crate::watchdog::{STEPS_BETWEEN_LOOKS, Watchdog};

/// Steps that the prelude and natives may still take once the limit is passed, to put things back in order.
pub const GRACE: i64 = 200_000;
/// How the message ends when the limit on time is passed.
pub const OUT_OF_TIME: &str = "s of the processor";
/// Memory is measured after each this many bytes of allocation.
const MEASURE_EVERY: u64 = 4 << 20;

/// Steps for work whose results are cached. It is charged in each tick that uses them, at hand or not.
#[derive(Clone, Copy)]
pub enum Reserve {
    Memos,
    Bakes,
}

/// Counts the steps and the memory of one VM.
#[derive(Default)]
#[repr(C)]
pub struct Meter {
    /// The VM reads these two. It takes steps by itself down to the floor, and below that it calls the hook for each.
    steps: Cell<i64>,
    floor: Cell<i64>,
    hooks_every_step: Cell<bool>,
    watchdog: Cell<Option<Watchdog>>,
    /// The steps that will be left at the next look at the clock.
    next_look: Cell<i64>,
    out_of_time: Cell<Option<Duration>>,
    /// What the steps were filled to.
    limit: Cell<i64>,
    /// Counts refills. The charges of one never depend on those before.
    count: Cell<u64>,
    reserves: [Cell<i64>; 2],
    /// The reserve that `steps` stands for just now.
    drawing_on: Cell<Option<Reserve>>,
    /// Raises every budget by this many times itself, for code that takes extra steps to be traced.
    leeway: Cell<i64>,
    /// Whether the view is running, whose memory is counted apart.
    viewing: Cell<bool>,
    churn: Cell<u64>,
    unmeasured: Cell<u64>,
    board_bytes: Cell<u64>,
    out_of_memory: Cell<bool>,
    /// The error, from the line where the limit was first passed.
    fatal: RefCell<Option<Error>>,
}

/// Does something as it is dropped, which is also when a Lua error passes through.
struct Finally<F: FnMut()>(F);

impl<F: FnMut()> Drop for Finally<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

impl Meter {
    fn is_stopped(&self) -> bool {
        self.fatal.borrow().is_some() || self.out_of_memory.get()
    }

    pub fn set_leeway(&self, times: i64) {
        self.leeway.set(times);
    }

    pub(crate) fn set_viewing(&self, viewing: bool) {
        self.viewing.set(viewing);
    }

    pub fn is_viewing(&self) -> bool {
        self.viewing.get()
    }

    /// Gives a full budget, unless a limit has been passed.
    pub fn refill(&self, steps: i64) {
        if !self.is_stopped() {
            let times = 1 + self.leeway.get();
            let watchdog = self.watchdog.get().map(|watchdog| watchdog.for_steps(steps));
            self.watchdog.set(watchdog);
            self.replace_steps(steps * times);
            self.limit.set(steps);
            self.reserves.iter().for_each(|reserve| reserve.set(limits::CACHED_STEPS * times));
            self.churn.set(0);
            self.count.set(self.count.get() + 1);
        }
    }

    /// Ends a call from Rust, and returns the error if a limit was passed in it.
    pub fn settle(&self) -> Option<Error> {
        self.out_of_memory.set(false);
        self.out_of_time.set(None);
        self.fatal.take()
    }

    #[inline]
    pub fn steps_left(&self) -> i64 {
        self.steps.get()
    }

    /// For the VM, which takes most steps by itself.
    pub(crate) fn steps_pointer(&self) -> *mut [i64; 2] {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    pub(crate) fn hook_every_step(&self) {
        self.hooks_every_step.set(true);
        self.look_at(self.next_look.get());
    }

    /// Starts the clock, or stops it.
    pub fn limit_time(&self, limit: Option<Duration>) {
        self.watchdog.set(limit.map(Watchdog::start));
        self.look_at(self.steps.get() - STEPS_BETWEEN_LOOKS);
    }

    fn look_at(&self, steps: i64) {
        self.next_look.set(steps);
        self.floor.set(match self.watchdog.get() {
            _ if self.hooks_every_step.get() => i64::MAX,
            Some(_) => steps.max(0),
            None => 0,
        });
    }

    /// Changing budgets, however often, must not put off the next look.
    fn replace_steps(&self, steps: i64) {
        let until_look = self.steps.replace(steps) - self.next_look.get();
        self.look_at(steps - until_look);
    }

    /// Looks at the clock if that is due. It says yes only once.
    pub(crate) fn runs_out_of_time(&self) -> bool {
        let is_due = self.steps.get() <= self.next_look.get();
        let Some(watchdog) = self.watchdog.get().filter(|_| is_due) else { return false };
        self.look_at(self.steps.get() - STEPS_BETWEEN_LOOKS);
        let has_expired = watchdog.has_expired();
        if has_expired {
            self.out_of_time.set(Some(watchdog.limit()));
            self.limit_time(None);
        }
        has_expired
    }

    pub fn set_steps_left(&self, steps: i64) {
        if !self.is_stopped() {
            self.replace_steps(steps);
        }
    }

    pub fn count(&self) -> u64 {
        self.count.get()
    }

    /// The steps taken since the last refill, the reserves' included.
    pub fn spent(&self) -> i64 {
        let drawn: i64 = self.reserves.iter().map(|reserve| limits::CACHED_STEPS - reserve.get()).sum();
        self.limit.get() - self.steps.get() + drawn
    }

    /// Takes a step, and says whether there was none left.
    #[inline]
    pub(crate) fn step(&self) -> bool {
        self.steps.set(self.steps.get() - 1);
        self.steps.get() < 0
    }

    /// Takes steps for a native's work, and says whether even the grace is gone.
    #[inline]
    pub(crate) fn charge(&self, steps: u64) -> bool {
        self.steps.set(self.steps.get() - steps.min(1 << 40) as i64);
        self.steps.get() < -GRACE
    }

    /// The error for a limit that has been passed. Only the first of a call asks for its place.
    #[cold]
    pub(crate) fn stop(&self, place: impl FnOnce() -> String) -> Error {
        self.steps.set(0);
        self.fatal.borrow_mut().get_or_insert_with(|| Error(place() + &self.reason())).clone()
    }

    fn reason(&self) -> String {
        if let Some(seconds) = self.out_of_time.get().map(|limit| limit.as_secs_f32()) {
            return format!(
                "stopped at the limit of {seconds} {OUT_OF_TIME}\n\
                 end this loop, or spread the work over more ticks; `run` and `serve` allow more with --tick-seconds"
            );
        }
        let (millions, cached) = (self.limit.get() / 1_000_000, limits::CACHED_STEPS / 1_000_000);
        let (limit, mebibytes) = (limits::MEMORY >> 20, self.board_bytes.get() >> 20);
        let reason = match (self.out_of_memory.get(), self.drawing_on.get()) {
            (false, None) => {
                format!(
                    "limit of {millions} million steps\nend this loop, or spread the work over more ticks"
                )
            }
            (false, Some(Reserve::Memos)) => format!(
                "limit of {cached} million steps for the memos of one tick\n\
                 a memo's steps count in each tick that uses it: end this loop, or keep the result in `state`"
            ),
            (false, Some(Reserve::Bakes)) => format!(
                "limit of {cached} million steps for navigations' `step` rules in one tick\n\
                 the whole grid counts once, and again after each grid.tune or grid.fill: \
                 change it less often, or use `blocked_by`"
            ),
            (true, _) if self.churn.get() > limits::CHURN => {
                format!("limit of {} GiB of new memory in one tick\nend this loop", limits::CHURN >> 30)
            }
            (true, _) if self.is_viewing() => format!(
                "view's memory limit of {} MiB\nlook for a table or text in `me` that only grows",
                limits::VIEW_MEMORY >> 20
            ),
            (true, _) if mebibytes > limit as u64 / 2 => format!(
                "memory limit of {limit} MiB, of which the board needs {mebibytes}\n\
                 each cell counts in every layer, navigation and fog, and each fog keeps every `remembered` layer: \
                 use fewer of them, or a smaller grid"
            ),
            (true, _) => format!("memory limit of {limit} MiB\nlook for a table or text that only grows"),
        };
        format!("stopped at the {reason}")
    }

    #[inline]
    pub fn allocated(&self, bytes: usize, held: impl FnOnce() -> usize) {
        self.unmeasured.set(self.unmeasured.get() + bytes as u64);
        if self.unmeasured.get() >= MEASURE_EVERY {
            let churn = self.churn.get() + self.unmeasured.take();
            self.churn.set(churn);
            // An allocation may not fail here, so the next step does.
            if churn > limits::CHURN || !self.fits(held()) {
                self.run_out_of_memory();
            }
        }
    }

    /// Whether Lua may hold this much: beside the board for the rules, and alone for the view.
    pub fn fits(&self, held: usize) -> bool {
        match self.is_viewing() {
            true => held <= limits::VIEW_MEMORY,
            false => held as u64 + self.board_bytes.get() <= limits::MEMORY as u64,
        }
    }

    /// Tells a listener of growth if the board has grown by much since it held `before`.
    pub fn report_board(&self, before: usize, held: usize) {
        if self.board_bytes.get() / MEASURE_EVERY > before as u64 / MEASURE_EVERY {
            memory_pressure::report(held + self.board_bytes());
        }
    }

    pub fn board_bytes(&self) -> usize {
        self.board_bytes.get() as usize
    }

    /// Notes what the board holds, or is about to.
    pub fn set_board_bytes(&self, bytes: u64) {
        self.board_bytes.set(bytes);
    }

    pub fn run_out_of_memory(&self) {
        if !self.out_of_memory.replace(true) {
            self.steps.set(0);
        }
    }

    /// Runs work that a warm cache would have spared, so that it costs the caller nothing.
    pub fn on_own_budget(&self, work: impl FnOnce()) {
        let before = self.steps.get();
        let _repay = Finally(|| self.set_steps_left(before));
        if before > 0 {
            self.replace_steps(limits::STEPS * (1 + self.leeway.get()));
        }
        work();
    }

    /// Runs work on the steps of a reserve.
    pub fn on_reserve<T>(&self, reserve: Reserve, work: impl FnOnce() -> T) -> T {
        let (before, outer) = (self.steps.get(), self.drawing_on.replace(Some(reserve)));
        let _put_back = Finally(|| {
            self.reserves[reserve as usize].set(self.steps.get());
            self.drawing_on.set(outer);
            self.set_steps_left(before);
        });
        self.set_steps_left(self.reserves[reserve as usize].get());
        work()
    }

    /// Runs work in which each step counts for several.
    pub fn at_price<T>(&self, price: i64, work: impl FnOnce() -> T) -> T {
        let before = self.steps.get();
        let _settle = Finally(|| self.set_steps_left(self.steps.get() * price + before % price));
        self.set_steps_left(before / price);
        work()
    }
}
