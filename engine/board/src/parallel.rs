//! Sharing work among the cores. Every match of a process uses the same pool of threads, and a browser has none.

pub(crate) const HAS_THREADS: bool = cfg!(not(target_os = "emscripten"));

/// Calls `work` with each `part` items in turn and the index of the first, and returns its answers in order.
///
/// A part should take some tens of microseconds. Waking threads costs as much as a few, so a small match never does.
pub(crate) fn in_parts<T: Send, R: Send>(
    items: &mut [T],
    part: usize,
    work: impl Fn(usize, &mut [T]) -> R + Sync,
) -> Vec<R> {
    let work = |(number, items): (usize, &mut [T])| work(number * part, items);
    #[cfg(not(target_os = "emscripten"))]
    if items.len() >= 8 * part {
        use rayon::prelude::*;
        return items.par_chunks_mut(part).enumerate().map(work).collect();
    }
    items.chunks_mut(part).enumerate().map(work).collect()
}
