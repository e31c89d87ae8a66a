//! The limit on flooding. The server enforces it, and the client holds messages back to stay well within it.

use std::time::Duration;

use crate::limits;
use crate::protocol::Request;

/// A token bucket.
pub(crate) struct Allowance {
    share: f32,
    points: f32,
    counted: Duration,
}

impl Allowance {
    /// One that earns and saves this share of the limit.
    pub fn new(share: f32) -> Self {
        Self { share, points: limits::POINTS_SAVED * share, counted: Duration::ZERO }
    }

    /// Pays for a message of this many bytes before compression, if it can.
    pub fn pay(&mut self, now: Duration, request: Option<&Request>, bytes: usize) -> bool {
        let earned = now.saturating_sub(self.counted).as_secs_f32() * limits::POINTS_A_SECOND * self.share;
        (self.points, self.counted) = ((self.points + earned).min(limits::POINTS_SAVED * self.share), now);
        let extra = match request {
            Some(Request::Create { .. } | Request::Enter { .. } | Request::Quick { .. }) => limits::HEAVY,
            Some(Request::Plan(_) | Request::Start | Request::Again | Request::Resync { .. }) => {
                limits::HEAVY
            }
            Some(Request::Chat(_) | Request::Report(_) | Request::Console(_) | Request::Set { .. }) => 20.0,
            Some(Request::Sit(_) | Request::Bot { .. } | Request::Ready(_) | Request::Autopilot(_)) => 10.0,
            Some(Request::Pace(_)) => 10.0,
            _ => 0.0,
        };
        let cost = (1 + bytes / limits::BYTES_A_POINT) as f32 + extra;
        let affordable = cost <= self.points;
        if affordable {
            self.points -= cost;
        }
        affordable
    }
}
