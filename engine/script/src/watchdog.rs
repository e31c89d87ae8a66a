//! A limit on the processor's time, for what steps cannot see: a loop that misses the cache at each turn, say.
//!
//! It can only stop a call, whose work is then undone. So no state ever depends on it.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use moonkeep_base::limits;

/// Even the slowest steps take only a twentieth of a second for this many.
pub(crate) const STEPS_BETWEEN_LOOKS: i64 = 4096;

#[derive(Clone, Copy)]
pub(crate) struct Watchdog {
    for_a_tick: Duration,
    ticks: u32,
    wall: Instant,
    processor: Duration,
}

impl Watchdog {
    pub fn start(for_a_tick: Duration) -> Self {
        Self { for_a_tick, ticks: 1, wall: Instant::now(), processor: ThreadTime::now().as_duration() }
    }

    /// Work that is given many ticks' steps, as a new level is, has as many ticks' time.
    pub fn for_steps(self, steps: i64) -> Self {
        Self { ticks: self.ticks.max((steps / limits::STEPS) as u32), ..self }
    }

    pub fn limit(&self) -> Duration {
        self.for_a_tick.saturating_mul(self.ticks)
    }

    /// The wall's clock is the quicker to read, but it also runs while the machine is busy with others.
    pub fn has_expired(&self) -> bool {
        self.wall.elapsed() > self.limit() && ThreadTime::now().as_duration() - self.processor > self.limit()
    }
}
