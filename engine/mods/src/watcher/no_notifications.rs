//! In a browser nothing reports a change, and the files are in memory and cheap to scan.

use std::path::{Path, PathBuf};

use super::event::Event;

pub(super) struct Notifications;

impl Notifications {
    pub fn new() -> Self {
        Self
    }

    pub fn watch(&mut self, _: &Path) {}

    pub fn unwatch(&mut self, _: &Path) {}

    pub fn next(&self) -> Option<(Event, PathBuf)> {
        None
    }
}
