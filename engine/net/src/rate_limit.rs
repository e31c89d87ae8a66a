//! The limit on flooding. The server enforces it, and the client holds messages back to stay well within it.

use std::time::Duration;

use crate::limits;
use crate::protocol::{Message, Request};

/// A token bucket.
pub(crate) struct RateLimit {
    share: f32,
    points: f32,
    counted: Duration,
}

impl RateLimit {
    /// One that earns and saves this share of the limit.
    pub fn new(share: f32) -> Self {
        Self { share, points: limits::POINTS_SAVED * share, counted: Duration::ZERO }
    }

    /// Pays for a message of this many bytes before compression, if it can.
    pub fn pay(&mut self, now: Duration, message: Option<&Message>, bytes: usize) -> bool {
        let earned = now.saturating_sub(self.counted).as_secs_f32() * limits::POINTS_A_SECOND * self.share;
        (self.points, self.counted) = ((self.points + earned).min(limits::POINTS_SAVED * self.share), now);
        let extra = message.map_or(0.0, surcharge);
        let cost = (1 + bytes / limits::BYTES_A_POINT) as f32 + extra;
        let affordable = cost <= self.points;
        if affordable {
            self.points -= cost;
        }
        affordable
    }
}

/// What a message costs besides its size.
fn surcharge(message: &Message) -> f32 {
    use Request::*;
    match message {
        _ if message.asks_for_a_room() => limits::HEAVY,
        Message::Request(Plan(_) | Start | Again | Resync { .. }) => limits::HEAVY,
        Message::Request(Chat(_) | Report(_) | Console(_) | Set { .. }) | Message::Member(_) => 20.0,
        Message::Request(Sit(_) | Bot { .. } | Ready(_) | Autopilot(_) | Pace(_)) => 10.0,
        Message::Request(_) => 0.0,
    }
}
