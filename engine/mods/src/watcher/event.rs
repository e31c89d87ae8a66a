//! One piece of news about a file.

/// What the system says has happened to a path.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(super) enum Event {
    Writing,
    Finished,
    Removed,
    Other,
}
