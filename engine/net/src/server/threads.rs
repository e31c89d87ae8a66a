//! What the server's threads have in common.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Lua recurses, within limits of its own that fit in this.
pub(super) const STACK: usize = 16 << 20;

/// A thread that panicked leaves what is shared whole, so the rest carry on.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
