//! A wait in the wrong place.

use super::survey::Call;

/// Misplaced calls of one name that are reported for a file.
pub(super) const MOST_NOTES: usize = 20;

/// A wait that cannot be resumed.
pub(super) struct Misplaced {
    /// Which of the three waits it is.
    pub name: String,
    pub line: usize,
    pub message: String,
}

impl Misplaced {
    pub fn at(call: &Call, message: &str) -> Self {
        Self { name: call.name.clone(), line: call.line, message: message.replace("WAIT", &call.name) }
    }
}
