//! The limits on steps and memory. Passing one is fatal to the tick: `pcall` cannot carry on from it.

use std::cell::{Cell, RefCell};

use super::raw::Stack;
use crate::board::{Board, Budget};
use crate::limits;

/// Steps that the prelude and natives may still take once the limit is passed, to put things back in order.
const GRACE: i64 = 200_000;
/// Memory is measured after each this many bytes of allocation.
const MEASURE_EVERY: u64 = 4 << 20;

/// Steps for work whose results are cached. It is charged in each tick that uses them, at hand or not.
#[derive(Clone, Copy)]
pub(crate) enum Reserve {
    Memos,
    Bakes,
}

#[derive(Default)]
pub(crate) struct Meter {
    steps: Cell<i64>,
    /// What the steps were filled to.
    limit: Cell<i64>,
    /// Counts refills. The charges of one never depend on those before.
    count: Cell<u64>,
    reserves: [Cell<i64>; 2],
    /// The reserve that `steps` stands for just now.
    drawing_on: Cell<Option<Reserve>>,
    /// Raises every budget by this many times itself, for code that takes extra steps to be traced.
    pub leeway: Cell<i64>,
    churn: Cell<u64>,
    unmeasured: Cell<u64>,
    board_bytes: Cell<u64>,
    out_of_memory: Cell<bool>,
    /// The error, from the line where the limit was first passed.
    fatal: RefCell<Option<String>>,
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

    /// Gives a full budget, unless a limit has been passed.
    pub fn refill(&self, steps: i64) {
        if !self.is_stopped() {
            let times = 1 + self.leeway.get();
            self.steps.set(steps * times);
            self.limit.set(steps);
            self.reserves.iter().for_each(|reserve| reserve.set(limits::CACHED_STEPS * times));
            self.churn.set(0);
            self.count.set(self.count.get() + 1);
        }
    }

    /// Ends a call from Rust, and returns the error if a limit was passed in it.
    pub fn settle(&self) -> Option<String> {
        self.out_of_memory.set(false);
        self.fatal.take()
    }

    #[inline]
    pub fn steps_left(&self) -> i64 {
        self.steps.get()
    }

    pub fn set_steps_left(&self, steps: i64) {
        if !self.is_stopped() {
            self.steps.set(steps);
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
    pub fn step(&self) -> bool {
        self.steps.set(self.steps.get() - 1);
        self.steps.get() < 0
    }

    /// Charges a native's work.
    #[inline]
    pub fn charge(&self, stack: &Stack, steps: u64) -> Result<(), String> {
        self.steps.set(self.steps.get() - steps.min(1 << 40) as i64);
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
            if churn > limits::CHURN || held() as u64 + self.board_bytes.get() > limits::MEMORY as u64 {
                self.run_out_of_memory();
            }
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
            self.steps.set(limits::STEPS * (1 + self.leeway.get()));
        }
        work();
    }

    /// Runs work on the steps of a reserve.
    pub fn on_reserve<T>(
        &self,
        stack: &Stack,
        reserve: Reserve,
        work: impl FnOnce() -> Result<T, String>,
    ) -> Result<T, String> {
        let (before, outer) = (self.steps.get(), self.drawing_on.replace(Some(reserve)));
        let _put_back = Finally(|| {
            self.reserves[reserve as usize].set(self.steps.get());
            self.drawing_on.set(outer);
            self.set_steps_left(before);
        });
        self.set_steps_left(self.reserves[reserve as usize].get());
        let done = work()?;
        if self.steps.get() < 0 { Err(self.stop(stack)) } else { Ok(done) }
    }

    /// Runs work in which each step counts for several.
    pub fn at_price<T>(&self, price: i64, work: impl FnOnce() -> T) -> T {
        let before = self.steps.get();
        let _settle = Finally(|| self.set_steps_left(self.steps.get() * price + before % price));
        self.set_steps_left(before / price);
        work()
    }
}

impl Stack<'_> {
    #[inline]
    pub fn charge(&self, steps: usize) -> Result<(), String> {
        self.host.meter.charge(self, steps as u64)
    }

    /// Makes a call of the board, and charges for its work.
    #[inline]
    pub fn on_board<T>(&self, call: impl FnOnce(&mut Board) -> T) -> Result<T, String> {
        let meter = &self.host.meter;
        let allowed = (meter.steps.get().clamp(0, limits::STEPS) + GRACE) as u64;
        let budget = Budget { count: meter.count.get(), steps: allowed };
        let (result, steps) = self.host.board.borrow_mut().metered(budget, call);
        if steps > allowed {
            return Err(meter.stop(self));
        }
        meter.charge(self, steps).map(|()| result)
    }

    /// Stops the match unless a board of this many bytes fits beside what Lua holds.
    pub fn make_room(&self, board_bytes: u64) -> Result<(), String> {
        let meter = &self.host.meter;
        let before = meter.board_bytes.replace(board_bytes);
        let fits = || self.bytes_held() as u64 + board_bytes <= limits::MEMORY as u64;
        if board_bytes <= before {
            return Ok(());
        }
        if !fits() {
            self.collect_garbage();
        }
        if fits() {
            if board_bytes / MEASURE_EVERY > before / MEASURE_EVERY {
                super::growth::report(self.bytes_held() + board_bytes as usize);
            }
            return Ok(());
        }
        meter.run_out_of_memory();
        let stopped = meter.stop(self);
        meter.board_bytes.set(before);
        Err(stopped)
    }

    /// The same for the board as it is, after a call that may have made it larger.
    pub fn weigh_board(&self) -> Result<(), String> {
        let bytes = self.host.board.borrow().memory();
        self.make_room(bytes)
    }

    /// Counts a walk over a table that holds this many entries. The room that it has to spare depends on its
    /// history, so that counts as memory and not as steps.
    pub fn count_walk(&self, table: std::ffi::c_int, entries: usize) {
        let spare = self.capacity(table).saturating_sub(4 * entries + 256);
        self.host.meter.allocated(spare, || self.bytes_held());
    }
}
