//! Whether the debugger is stopped, or which way it is going.

use crate::place::{Place, Span};
use crate::plan::{Hit, StepGoal};
use crate::stop::{Reason, Stop};

/// The marks that a step back looks at first. Looking takes many times as long as counting, and a test has millions.
const NEARBY: u64 = 2000;

/// On the way to a step's end, or to any breakpoint.
#[derive(Clone)]
pub(crate) struct Course {
    /// It has been here already.
    pub from: Place,
    pub step: Option<(StepGoal, Reason)>,
}

#[derive(Default)]
pub(crate) enum State {
    /// It will go on from wherever the match is.
    #[default]
    Unattached,
    Forward(Course),
    Backward(Search),
    Stopped(Stop),
    Ended,
}

/// On the way back.
#[derive(Clone)]
pub(crate) struct Search {
    /// With none, it looks for breakpoints.
    pub step: Option<StepGoal>,
    /// Where it began.
    pub origin: Place,
    /// The window: from just after one place to just before another.
    pub first: Place,
    pub limit: Place,
    pub next: Span,
    pub last_hit: Option<(Span, Hit)>,
    /// The length of the next window.
    pub ticks: u32,
}

impl Search {
    pub fn before(limit: Place, step: Option<StepGoal>) -> Self {
        let count = if step.is_some() { limit.count.saturating_sub(NEARBY) } else { 0 };
        let first = Place { count, ..limit };
        Self { step, origin: limit, first, limit, next: limit.span, last_hit: None, ticks: 1 }
    }

    /// The earliest place that has been ruled out.
    pub fn reached(&self) -> Place {
        Place { count: self.limit.count.max(1), ..self.limit }
    }
}
