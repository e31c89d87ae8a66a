//! Tools that run a match again in a VM that is compiled to be looked at. A match that does not ask pays nothing.

mod clue;
mod locals;
mod printing;
mod stepped;
mod write;

pub(crate) use clue::{Clue, Depth, finding, fingerprint};
pub use locals::with_locals;
use moonkeep_script::Samples;
pub(crate) use printing::write_line;
pub use printing::{divert_printing, take_diverted};
pub use write::{Reading, Write};

/// What a VM is fitted with. None of it changes a result.
#[derive(Clone, Default)]
pub(crate) struct Instruments {
    /// Whether each statement of a mod reports that it has run.
    pub traced: bool,
    /// Whether each of a mod's functions has a frame, and all locals have their names.
    pub keeps_frames: bool,
    /// Whether a debugger can stop at each statement of a mod.
    pub stepped: bool,
    pub samples: Option<Samples>,
}

impl Instruments {
    pub const FRAMES: Self = Self { traced: false, keeps_frames: true, stepped: false, samples: None };
    pub const TRACED: Self = Self { traced: true, keeps_frames: true, stepped: false, samples: None };

    pub fn sampled(samples: Samples) -> Self {
        Self { samples: Some(samples), ..Self::FRAMES }
    }

    pub fn are_none(&self) -> bool {
        matches!(self, Self { traced: false, keeps_frames: false, stepped: false, samples: None })
    }

    /// How many times the limit on steps is added to it, since these take steps of their own.
    pub fn leeway(&self) -> i64 {
        match self {
            Self { traced: true, .. } => 63,
            Self { stepped: true, .. } => 7,
            Self { keeps_frames: true, .. } => 3,
            _ => 0,
        }
    }
}
