//! Word from whatever holds the window, such as a browser's page.

use std::cell::RefCell;

pub enum Nudge {
    /// The window may be closed with no warning, so a match makes its autosave.
    Save,
    /// The user's files have changed, so the launcher reads them again.
    Refresh,
}

thread_local! {
    static WAITING: RefCell<Vec<Nudge>> = const { RefCell::new(Vec::new()) };
}

/// The next frame acts on it.
pub fn nudge(nudge: Nudge) {
    WAITING.with_borrow_mut(|waiting| waiting.push(nudge));
}

pub(crate) fn take() -> Vec<Nudge> {
    WAITING.take()
}
