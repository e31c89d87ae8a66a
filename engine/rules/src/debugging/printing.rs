//! Where `print` goes.

use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Standard output belongs to the whole process, and so does this.
static DIVERTED: Mutex<Option<Vec<String>>> = Mutex::new(None);

fn diverted() -> MutexGuard<'static, Option<Vec<String>>> {
    DIVERTED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps all that Lua prints from now on for [`take_diverted`], in a program whose standard output has another use.
pub fn divert_printing() {
    diverted().get_or_insert_default();
}

/// The lines that have been kept since the last call.
pub fn take_diverted() -> Vec<String> {
    diverted().as_mut().map(std::mem::take).unwrap_or_default()
}

pub(crate) fn write_line(line: &[u8]) {
    match diverted().as_mut() {
        Some(lines) => lines.push(String::from_utf8_lossy(line).into_owned()),
        // A reader that has gone away is no reason to stop the game.
        None => drop(std::io::stdout().lock().write_all(&[line, b"\n"].concat())),
    }
}
