//! What a match takes from the progress between matches, and what it adds to it.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use super::Session;
use crate::bridge::progress as lua;
use crate::progress::{Progress, ProgressFolder};
use crate::vm::Serialized;
use crate::{Library, Problem, Problems, Severity, Simulation, Start};

fn as_warning(problem: Problem, consequence: &str) -> Problem {
    Problem { severity: Severity::Warning, message: format!("{consequence}: {}", problem.message), ..problem }
}

impl Session {
    /// As [`Self::begin`], from a copy of this progress. What the match earns is stored there, and so it is after
    /// [`Self::restart`] and [`Self::load`].
    pub fn begin_with_progress(
        library: Library,
        simulation: Simulation,
        start: Start,
        folder: ProgressFolder,
    ) -> Result<Self, Problems> {
        let (vm, mut warnings) = (&simulation.vm, Vec::new());
        for (owner, names) in lua::names(vm)? {
            let Some(name) = folder.find(&names) else { continue };
            let hint = "mend it, or it will be moved aside when there is something new to keep";
            let stored = folder.read(name, &simulation).map_err(|problem| problem.hint(hint));
            let opened =
                stored.and_then(|it| lua::open(vm, &owner, Serialized(&it.source), it.graph_handle()));
            warnings.extend(opened.err().map(|it| as_warning(it, "this match starts with no progress")));
        }
        let mut session = Self::begin(library, simulation, start)?;
        let match_id = format!("{:016x}", RandomState::new().hash_one(SystemTime::now()));
        session.progress = Progress { folder: Some(folder), match_id: Some(match_id), warnings };
        session.store_earnings(true);
        Ok(session)
    }

    /// Stores what a match that came from a save earns from now on. It keeps the copy that the save holds.
    pub fn keep_progress(&mut self, folder: ProgressFolder) {
        // A save that was made with no folder is the same match each time that it is opened.
        let beginning = &self.timeline.beginning().snapshot;
        self.progress.match_id.get_or_insert_with(|| beginning.unpack().checksum().to_string());
        self.progress.folder = Some(folder);
        self.store_earnings(true);
    }

    /// Takes what has been earned since the last call, and stores it unless it only happened again.
    pub(super) fn store_earnings(&mut self, is_new: bool) {
        let Progress { folder: Some(folder), match_id: Some(match_id), warnings } = &mut self.progress else {
            return;
        };
        let simulation = &self.cursor.simulation;
        for owner in lua::take_earners(&simulation.vm).unwrap_or_default().iter().filter(|_| is_new) {
            let names =
                lua::names(&simulation.vm).map(|mut all| all.remove(owner).unwrap_or(vec![owner.clone()]));
            let updated = names.and_then(|names| folder.update(&names, match_id, simulation));
            warnings.extend(updated.err().map(|it| as_warning(it, "what was just earned is not stored")));
        }
    }
}
