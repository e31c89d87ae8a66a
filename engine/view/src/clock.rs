//! Turns real time into ticks.

use std::time::{Duration, Instant};

use moonkeep_sim::Tick;

/// When ticks take longer than this in one frame, the game slows down rather than the window.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(80);

pub fn clock_time(tick: Tick, rate: u32) -> String {
    let seconds = tick.0 / rate;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub struct Clock {
    /// The part of the next tick that has passed.
    owed: f32,
}

impl Clock {
    pub fn new() -> Clock {
        Clock { owed: 1.0 }
    }

    /// How far the last tick's moves should be drawn, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.owed
    }

    /// Shows the last tick whole, and runs the next as soon as the game goes on.
    pub fn rest(&mut self) {
        self.owed = 1.0;
    }

    /// Calls `tick` for each that is due, until it returns false.
    pub fn run(&mut self, ticks: f32, mut tick: impl FnMut() -> bool) {
        let began = Instant::now();
        self.owed += ticks;
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            if !tick() || self.owed >= 1.0 && began.elapsed() > LONGEST_CATCH_UP {
                return self.rest();
            }
        }
    }
}
