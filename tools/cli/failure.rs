//! How a command ends badly, and what it writes.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use moonkeep_sim::{Problem, Problems};
use moonkeep_ui::manual;

pub enum Failure {
    /// In a mod or a file. There may be none left to report.
    Fault(Problems),
    /// In the command line.
    Usage(Problem),
    /// By Ctrl+C, before the work was done. What there was of it has been written.
    Interrupted,
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Fault(problems)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Fault(problem.into())
    }
}

impl Failure {
    pub fn reported() -> Self {
        Self::Fault(Problems::default())
    }

    pub fn report(self) -> ExitCode {
        let (problems, status) = match self {
            Self::Fault(problems) => (problems.0, 1),
            Self::Usage(problem) => (vec![problem], 2),
            Self::Interrupted => (Vec::new(), 130),
        };
        alert(&problems);
        ExitCode::from(status)
    }
}

/// Writes problems to standard error, each with the command that opens its page of the manual.
pub fn tell(problems: &[Problem]) {
    for problem in problems {
        let page = manual::page_of(problem).map(|page| format!("\n   = see: moonkeep manual {page}"));
        note(format_args!("{problem}{}\n", page.unwrap_or_default()));
    }
}

/// The same, for what must be seen even by someone who started the program with a double click.
pub fn alert(problems: &[Problem]) {
    tell(problems);
    #[cfg(windows)]
    crate::windows::show_if_no_console(problems);
}

// Unlike `println`, these two do not panic when the reader has gone away, as `head` does.

pub fn note(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

pub fn say(line: impl Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
