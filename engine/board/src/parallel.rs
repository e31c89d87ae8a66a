//! Sharing work among the cores. Every match of a process uses the same pool of threads, and a browser has none.

pub(crate) const HAS_THREADS: bool = cfg!(not(target_os = "emscripten"));
/// Whether work of this many parts is shared out. Waking threads costs as much as a few, so a small match never does.
pub(crate) fn shares(parts: usize) -> bool {
    #[cfg(not(target_os = "emscripten"))]
    let has_others = || rayon::current_num_threads() > 1;
    #[cfg(target_os = "emscripten")]
    let has_others = || false;
    parts >= 8 && has_others()
}

/// Calls `work` with each `part` items in turn and the index of the first, and returns its answers in order.
///
/// A part should take some tens of microseconds.
pub(crate) fn in_parts<T: Send, R: Send>(
    items: &mut [T],
    part: usize,
    work: impl Fn(usize, &mut [T]) -> R + Sync,
) -> Vec<R> {
    let work = |(number, items): (usize, &mut [T])| work(number * part, items);
    #[cfg(not(target_os = "emscripten"))]
    if shares(items.len() / part) {
        use rayon::prelude::*;
        return items.par_chunks_mut(part).enumerate().map(work).collect();
    }
    items.chunks_mut(part).enumerate().map(work).collect()
}

/// Runs work on a thread of the pool, from which [`both`] wakes another the soonest.
pub(crate) fn on_pool(work: impl FnOnce() + Send) {
    #[cfg(not(target_os = "emscripten"))]
    let work = || rayon::scope(|_| work());
    work();
}

/// Does two jobs at once.
pub(crate) fn both(first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    #[cfg(not(target_os = "emscripten"))]
    rayon::join(first, second);
    #[cfg(target_os = "emscripten")]
    (first(), second());
}
