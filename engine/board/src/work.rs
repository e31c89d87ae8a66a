//! The count of work by which a board charges for its calls.

/// Units of work in one of Lua's steps.
pub(crate) const STEP: u64 = 16;

/// What a call may spend. It stops short once it has spent more, and the board must then be restored.
#[derive(Clone, Copy)]
pub struct Budget {
    /// Which count the call is part of.
    pub count: u64,
    pub steps: u64,
}

#[derive(Clone)]
pub(crate) struct Work {
    pub count: u64,
    /// What the board has done itself. The router and the index count their own.
    pub done: u64,
    /// How much of the whole has been paid for, and how much it may reach.
    pub paid: u64,
    pub limit: u64,
}

impl Default for Work {
    fn default() -> Self {
        Self { count: 0, done: 0, paid: 0, limit: u64::MAX }
    }
}
