//! Ticks arrive unevenly, and a screen must run them evenly.
//!
//! A tick that is late holds the beat back, so those after it wait a little: the buffer grows to fit the
//! jitter. While ticks are waiting the beat runs fast, which drains the buffer again.

/// Seconds of ticks that may wait with no hurry,
const SLACK: f32 = 0.05;
/// and that are run at once instead of being shown.
const RUSH: f32 = 1.5;
/// The most ticks in one frame, so that the window answers while it catches up.
const MOST: u32 = 60;

#[derive(Default)]
pub(super) struct JitterBuffer {
    /// Ticks' worth of time since the last one ran.
    owed: f32,
}

impl JitterBuffer {
    /// How many ticks to run after this many seconds, at `rate` a second, with `backlog` of them waiting.
    pub fn due(&mut self, seconds: f32, rate: f32, backlog: u32) -> u32 {
        let waiting = backlog.saturating_sub(1) as f32 / rate;
        let hurry = if backlog == 0 { 1.0 } else { 1.02 + (waiting - SLACK).max(0.0) * 2.0 };
        self.owed += seconds * rate * hurry;
        if waiting > RUSH { backlog } else { self.owed as u32 }.min(MOST)
    }

    pub fn ran(&mut self, ticks: u32) {
        self.owed = (self.owed - ticks as f32).clamp(0.0, 1.0);
    }

    /// How far the last tick's moves have got, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jitter_is_smoothed_and_the_delay_stays_small() {
        // Ten ticks a second, each up to 80 ms late, seen at 100 frames a second.
        let arrivals: Vec<u32> = (0..300).map(|tick| tick * 10 + tick * 7 % 9).collect();
        let (mut jitter_buffer, mut ran) = (JitterBuffer::default(), Vec::new());
        for frame in 0..3100 {
            let backlog = (arrivals.partition_point(|at| *at <= frame) - ran.len()) as u32;
            let ticks = jitter_buffer.due(0.01, 10.0, backlog).min(backlog);
            jitter_buffer.ran(ticks);
            ran.extend((0..ticks).map(|_| frame));
        }
        assert_eq!(ran.len(), arrivals.len());
        assert!(ran[20..].windows(2).all(|pair| (9..=12).contains(&(pair[1] - pair[0]))), "{ran:?}");
        assert!(ran.iter().zip(0..).all(|(frame, tick)| frame - tick * 10 <= 12));
    }
}
