//! What the server counts as it runs.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Default)]
pub(super) struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Ordering::Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Default)]
pub(super) struct Metrics {
    pub ticks: Counter,
    pub tick_microseconds: Counter,
    pub check_microseconds: Counter,
    pub faults: Counter,
    pub desyncs: Counter,
    pub memory_stops: Counter,
    pub save_failures: Counter,
}
